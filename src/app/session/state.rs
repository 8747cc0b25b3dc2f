use std::sync::Arc;

use serde::Serialize;

use crate::api::typed::link::{Counting, LinkError};
use crate::api::typed::plan_summary::PlanSummary;
use crate::app::command::{Effect, Theme, Toast};
use crate::app::goals::first_plan;
use crate::app::history::History;
use crate::app::jobs::plan::Record;
use crate::app::odds_form::OddsForm;
use crate::app::outside::{Key, Outside, Storage};
use crate::app::questions::{Questions, WorkerQuestion};
use crate::app::route::{Mode, Place, is_timed};
use crate::app::setup::Setup;
use crate::app::store::Store;
use crate::i18n::{Lang, Names};
use crate::model::{Assumptions, Character, Diary, Item, Luck, Plan, Roster, Ruleset};

/// Whose bag and goals are on show, and so which edits are saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Whose {
    Own,
    /// The player's bag, which is saved, under a link's goals and perhaps its assumptions, which stay in the address.
    Link {
        plan: Plan,
        assumptions: Option<Assumptions>,
    },
    /// A link's character. Edits stay in the address.
    Guest {
        character: Character,
        history: History,
    },
    /// Edits are kept nowhere.
    Embed(Character),
}

pub(super) struct PlanAsked {
    pub question: WorkerQuestion,
    /// The same with the record of earlier dates, as the worker gets it.
    pub sent: WorkerQuestion,
}

/// The last plan that came, and what it was for.
pub(super) struct LastPlan {
    pub summary: Arc<PlanSummary>,
    pub question: WorkerQuestion,
    pub record: Record,
    pub subject: PlanSubject,
}

/// While this stays the same, an old plan may hold the place of the one on its way.
#[derive(PartialEq, Serialize)]
pub(super) struct PlanSubject {
    pub is_guest: bool,
    pub character: u32,
    pub lang: Lang,
    pub goals: Vec<Item>,
}

pub struct Session {
    pub(super) setup: &'static Setup,
    pub(super) outside: Outside,
    pub(super) mode: Mode,
    pub(super) lang: Lang,
    /// What the page speaks where the address names no language.
    pub(super) usual_lang: Lang,
    /// Once it is, going back to a link doesn't bring back that link's language.
    pub(super) is_lang_switched: bool,
    pub(super) theme: Option<Theme>,
    pub(super) place: Place,
    pub(super) counting: Counting,
    pub(super) odds: OddsForm,
    /// The patch that the address names.
    pub(super) patch: String,
    pub(super) link_error: Option<LinkError>,
    /// The version of the rules that the open link was made under, if it is not ours.
    pub(super) link_version: Option<String>,
    pub(super) removed_rulesets: Vec<String>,
    pub(super) saved_patch: String,

    pub(super) whose: Whose,
    pub(super) active: u32,
    pub(super) store: Store,
    pub(super) history: History,
    /// The history as storage last had it.
    pub(super) stored_history: History,
    /// Follows from the fields above, by [`Self::show`].
    shown: Character,
    plan: Plan,

    pub(super) questions: Questions,
    /// For the plan on show, without a record of earlier dates, so that any visit arrives at the same bytes.
    pub(super) plan_question: Option<WorkerQuestion>,
    /// It outlasts a visit to another tab.
    pub(super) plan_asked: Option<PlanAsked>,
    pub(super) last_plan: Option<LastPlan>,
    pub(super) keystrokes: u32,
    pub(super) is_typing: bool,
    /// When the last button that changes the bag was pressed.
    pub(super) pressed_at: Option<u64>,
    pub(super) has_asked_to_persist: bool,
    pub(super) may_be_evicted: bool,
    pub(super) is_outdated: bool,
    pub(super) effects: Vec<Effect>,
}

impl Session {
    /// As it is before it has read its address or its save.
    pub(super) fn blank(setup: &'static Setup, outside: Outside, mode: Mode, usual_lang: Lang) -> Self {
        let (storage, rules) = (&*outside.storage, &setup.rules);
        Self {
            setup,
            mode,
            lang: usual_lang,
            usual_lang,
            is_lang_switched: false,
            theme: storage.text(Key::Theme).and_then(|id| Theme::find(&id)),
            place: Place::Plan,
            counting: Counting::Drops,
            odds: OddsForm::default(),
            // One that failed to load stays in the address, so that a reload tries it again.
            patch: if setup.wanted.ruleset == rules.id { setup.wanted.patch.clone() } else { String::new() },
            link_error: None,
            link_version: None,
            removed_rulesets: Vec::new(),
            saved_patch: String::new(),
            whose: if mode == Mode::Embed { Whose::Embed(Character::default()) } else { Whose::Own },
            active: storage.text(Key::LastCharacter(&rules.game)).and_then(|id| id.parse().ok()).unwrap_or(0),
            store: Store::default(),
            history: History::default(),
            stored_history: History::default(),
            shown: Character::default(),
            plan: first_plan(rules),
            questions: Questions::default(),
            plan_question: None,
            plan_asked: None,
            last_plan: None,
            keystrokes: 0,
            is_typing: false,
            pressed_at: None,
            has_asked_to_persist: false,
            may_be_evicted: false,
            is_outdated: false,
            effects: Vec::new(),
            outside,
        }
    }

    /// Works out the character and the plan on show.
    pub(super) fn show(&mut self) {
        let mut shown = match &self.whose {
            Whose::Own | Whose::Link { .. } => self.own().clone(),
            Whose::Guest { character, .. } | Whose::Embed(character) => character.clone(),
        };
        if let Whose::Link { plan, assumptions } = &self.whose {
            shown.plan = Some(plan.clone());
            if let Some(Assumptions { level, habits }) = assumptions.clone() {
                (shown.level, shown.habits) = (level, habits);
            }
        }
        self.plan = shown.plan.take().unwrap_or_else(|| first_plan(self.rules()));
        if let Counting::From(grade) = self.counting {
            self.plan.from = grade;
        }
        self.shown = shown;
    }

    /// The player's own character, whoever is on show.
    pub(super) fn own(&self) -> &Character {
        self.store.roster.get(self.active)
    }

    /// Whether the player's own character has nothing yet that a link could displace.
    pub(super) fn is_new_player(&self) -> bool {
        let own = self.own();
        own.plan.is_none() && own.bag.is_empty() && own.assumptions() == Assumptions::default()
    }

    pub(super) fn storage(&self) -> &dyn Storage {
        &*self.outside.storage
    }

    pub(super) fn say(&mut self, text: String) {
        self.effects.push(Effect::Say(Toast { text, offer: None }));
    }

    /// For what the page can do without. If storage refuses these, it refuses the save too, and that is told.
    pub(super) fn remember(&self, key: Key, value: &str) {
        self.storage().set(key, value).ok();
    }

    pub fn setup(&self) -> &'static Setup {
        self.setup
    }

    pub fn outside(&self) -> &Outside {
        &self.outside
    }

    pub fn rules(&self) -> &'static Ruleset {
        &self.setup.rules
    }

    pub fn names(&self) -> Names<'static> {
        Names { rules: self.rules(), lang: self.lang }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn theme(&self) -> Option<Theme> {
        self.theme
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn counting(&self) -> Counting {
        if is_timed(self.rules()) { self.counting } else { Counting::From(self.plan.from) }
    }

    pub fn odds(&self) -> OddsForm {
        self.odds
    }

    /// Whether the character and the goals on show are both the player's.
    pub fn is_own(&self) -> bool {
        self.whose == Whose::Own
    }

    pub fn has_logged_today(&self) -> bool {
        self.shown.diary.of_kind(Diary::PLAY).any(|(day, _)| day == self.outside.clock.today())
    }

    pub fn is_typing(&self) -> bool {
        self.is_typing
    }

    pub fn is_guest(&self) -> bool {
        matches!(self.whose, Whose::Guest { .. })
    }

    /// Whoever is on show. Their goals are in [`Self::plan`].
    pub fn character(&self) -> &Character {
        &self.shown
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// As the totals on show have it: what drops is counted at average luck.
    pub fn plan_as_counted(&self) -> Plan {
        let luck = if self.counting() == Counting::Drops { Luck::Mean } else { self.plan.luck };
        Plan { luck, ..self.plan.clone() }
    }

    /// Whether the level and the habits on show are the player's own, and so are saved.
    pub fn saves_assumptions(&self) -> bool {
        matches!(self.whose, Whose::Own | Whose::Link { assumptions: None, .. })
            || self.is_new_player() && !self.is_guest()
    }

    pub fn roster(&self) -> &Roster {
        &self.store.roster
    }

    pub fn name_of(&self, character: &Character) -> String {
        let name = character.name.trim();
        if name.is_empty() { self.lang.unnamed() } else { name }.to_owned()
    }

    /// Whether the browser has refused to promise that it keeps the save.
    pub fn may_be_evicted(&self) -> bool {
        self.may_be_evicted && !self.is_guest()
    }

    /// False if what is on show is not what the address asks for.
    pub fn is_sound(&self) -> bool {
        self.link_error.is_none() && self.setup.problems.is_empty()
    }
}
