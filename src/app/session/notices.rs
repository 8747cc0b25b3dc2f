//! What the player must know wherever they are: about the rules, the link, the save and the release.

use super::state::{Session, Whose};
use crate::api::typed::save::SaveError;
use crate::app::command::{Command, RulesCommand};
use crate::app::outside::Refused;
use crate::app::route::Mode;
use crate::app::setup::OWN_FILE_MARK;
use crate::app::store::Saving;
use crate::i18n::{excerpt, sentence};

/// Faults past these would bury the page.
const PROBLEMS_SHOWN: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Info,
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
    /// Each with its button's label.
    pub actions: Vec<(&'static str, Command)>,
}

fn info(text: &str, actions: Vec<(&'static str, Command)>) -> Option<Notice> {
    Some(Notice { tone: Tone::Info, text: text.to_owned(), actions })
}

fn warning(text: &str, actions: Vec<(&'static str, Command)>) -> Option<Notice> {
    Some(Notice { tone: Tone::Warning, text: text.to_owned(), actions })
}

impl Session {
    pub fn notices(&self) -> Vec<Notice> {
        let mut notices = vec![self.rules_problems(), self.borrowed_file()];
        if self.mode == Mode::Workbench {
            notices.push(self.borrowed_player());
        } else {
            notices.extend([self.rules_warnings(), self.other_rules(), self.bad_link(), self.link_version()]);
        }
        if self.mode == Mode::Page {
            notices.extend([self.visit(), self.not_saving(), self.release()]);
            notices.extend(self.removed_rulesets.iter().map(|id| self.removed_file(id)));
        }
        let mut notices: Vec<Notice> = notices.into_iter().flatten().collect();
        if self.mode == Mode::Embed {
            notices.iter_mut().for_each(|notice| notice.actions.clear());
        }
        notices
    }

    fn use_patch(&self, patch: &str) -> Command {
        Command::Rules(RulesCommand::UsePatch { ruleset: self.rules().id.clone(), patch: patch.to_owned() })
    }

    fn rules_problems(&self) -> Option<Notice> {
        let (lang, problems, wanted) = (self.lang, &self.setup.problems, &self.setup.wanted);
        if problems.is_empty() {
            return None;
        }
        let causes = problems[..problems.len().min(PROBLEMS_SHOWN)].join("; ");
        let is_own_patch =
            wanted.ruleset == self.rules().id && !wanted.patch.is_empty() && wanted.patch == self.saved_patch;
        let remove = is_own_patch.then(|| (lang.remove_patch(), self.use_patch("")));
        let reload = (causes == lang.part_failed()).then(|| (lang.reload(), Command::Reload));
        warning(&lang.rules_not_loaded(&causes, &self.names().rules_version()), reload.or(remove).into_iter().collect())
    }

    fn rules_warnings(&self) -> Option<Notice> {
        let warnings = &self.setup.warnings;
        if warnings.is_empty() { None } else { warning(&warnings.join(" · "), Vec::new()) }
    }

    fn borrowed_file(&self) -> Option<Notice> {
        if !self.setup.is_borrowed() {
            return None;
        }
        let lang = self.lang;
        let keep = match (&self.setup.wanted.file, self.setup.hides_published) {
            (Some(_), _) => lang.replace_my_file(),
            (None, true) => lang.use_instead_of_published(),
            (None, false) => lang.keep_these_rules(),
        };
        let actions = vec![
            (keep, Command::Rules(RulesCommand::KeepCarriedFile)),
            (lang.back_to_my_rules(), Command::Rules(RulesCommand::BackToOwn)),
        ];
        // A guest's own notice asks first, and two rows of buttons would fill a phone.
        info(&lang.rules_from_link(lang.noun(&self.rules().name)), if self.is_guest() { Vec::new() } else { actions })
    }

    /// Says so wherever the rules are not the game's own, or not the player's.
    fn other_rules(&self) -> Option<Notice> {
        let (lang, rules) = (self.lang, self.rules());
        let back = (lang.back_to_my_rules(), Command::Rules(RulesCommand::BackToOwn));
        match &rules.patch {
            // A patch that only has targets leaves every figure as it is.
            Some(patch) if patch.changes == 0 && self.setup.warnings.is_empty() && patch.key == self.saved_patch => {
                None
            }
            Some(patch) => {
                let actions = if self.setup.is_borrowed() {
                    Vec::new()
                } else if patch.key == self.saved_patch {
                    vec![(lang.remove_patch(), self.use_patch(""))]
                } else {
                    vec![(lang.keep_patch(), self.use_patch(&patch.key)), back]
                };
                info(&lang.patched_rules(&lang.number(patch.changes as u64)), actions)
            }
            None if !self.saved_patch.is_empty() && self.setup.problems.is_empty() => {
                info(lang.patch_left_out(), vec![back])
            }
            None if self.setup.file.is_some() && !self.setup.is_borrowed() => {
                let remove = (lang.back_to_published(), Command::Rules(RulesCommand::RemoveFile(rules.id.clone())));
                info(
                    &lang.rules_from_file(lang.noun(&rules.name)),
                    Vec::from_iter(self.setup.hides_published.then_some(remove)),
                )
            }
            None => None,
        }
    }

    fn bad_link(&self) -> Option<Notice> {
        // A link for rules that did not load is wrong throughout, and their notice says why.
        if self.setup.wanted.ruleset != self.rules().id {
            return None;
        }
        let cause = self.names().link_error(self.link_error.as_ref()?);
        warning(&if self.mode == Mode::Embed { sentence(&cause) } else { self.lang.bad_link(&cause) }, Vec::new())
    }

    fn link_version(&self) -> Option<Notice> {
        let (lang, theirs) = (self.lang, self.link_version.as_ref()?);
        let text = if theirs.contains(OWN_FILE_MARK) {
            lang.link_from_their_file().to_owned()
        } else if self.setup.file.is_some() {
            lang.link_under_your_file().to_owned()
        } else {
            lang.other_rules(&lang.version(&excerpt(theirs)), &lang.version(&self.setup.version()))
        };
        warning(&text, Vec::new())
    }

    fn visit(&self) -> Option<Notice> {
        let (lang, own) = (self.lang, self.own());
        let goal_actions =
            || vec![(lang.keep_goals(), Command::KeepLink), (lang.back_to_my_goals(), Command::LeaveLink)];
        match &self.whose {
            Whose::Guest { character, .. } => {
                let text = match excerpt(character.name.trim()) {
                    name if name.is_empty() => lang.guest_view().to_owned(),
                    name => lang.guest_view_of(&name),
                };
                info(&text, vec![(lang.keep_this(), Command::KeepLink), (lang.back_to_my_bag(), Command::LeaveLink)])
            }
            Whose::Link { .. } if self.is_new_player() => None,
            Whose::Link { assumptions: Some(_), .. } => info(lang.visiting_goals_and_habits(), goal_actions()),
            Whose::Link { .. } if own.plan.is_some() => info(lang.visiting_goals(), goal_actions()),
            _ => None,
        }
    }

    fn borrowed_player(&self) -> Option<Notice> {
        let lang = self.lang;
        let Whose::Link { assumptions: Some(_), .. } = self.whose else { return None };
        info(
            lang.links_player(),
            vec![(lang.keep_player(), Command::KeepLink), (lang.use_my_player(), Command::LeaveLink)],
        )
    }

    fn not_saving(&self) -> Option<Notice> {
        let lang = self.lang;
        let backup = || vec![(lang.download_backup(), Command::DownloadBackup)];
        let rescue = || {
            vec![(lang.download_old_save(), Command::DownloadUnreadableSave), (lang.set_aside(), Command::SetSaveAside)]
        };
        match self.store.saving() {
            Saving::On => None,
            Saving::Refused(Refused::Denied) => warning(lang.storage_denied(), backup()),
            Saving::Refused(Refused::Full) => warning(lang.storage_full(), backup()),
            Saving::Blocked(SaveError::Newer) => warning(lang.save_newer(), rescue()),
            Saving::Blocked(_) => warning(lang.save_unreadable(), rescue()),
        }
    }

    fn removed_file(&self, id: &str) -> Option<Notice> {
        let lang = self.lang;
        let actions = vec![
            (lang.undo(), Command::Rules(RulesCommand::RestoreFile(id.to_owned()))),
            (lang.delete_for_good(), Command::Rules(RulesCommand::ForgetRemovedFile(id.to_owned()))),
        ];
        info(&lang.file_removed(id), actions)
    }

    fn release(&self) -> Option<Notice> {
        if self.is_outdated { info(self.lang.new_release(), vec![(self.lang.reload(), Command::Reload)]) } else { None }
    }
}
