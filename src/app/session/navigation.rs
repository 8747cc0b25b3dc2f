//! Keeps the page and its address in step. The address holds a place, and goals only if they came in a link:
//! so a bookmark always opens the player's own plan, and Back changes nothing that is saved.

use super::state::{Session, Whose};
use crate::api::typed::link::{self, Counting, Inputs, Link, LinkError};
use crate::api::typed::pack::{self, Pack};
use crate::app::command::{Effect, Theme};
use crate::app::goals::first_plan;
use crate::app::history::History;
use crate::app::kept_rules;
use crate::app::odds_form::{OddsEdit, OddsForm};
use crate::app::outside::Key;
use crate::app::route::{Mode, Place, is_timed};
use crate::app::setup::Wanted;
use crate::i18n::Lang;
use crate::model::{Assumptions, Character, Plan};

const WORKBENCH: &str = "view=workbench";

impl Session {
    pub(super) fn go(&mut self, place: Place) {
        if matches!(place, Place::Odds(Some(_))) && place != self.place {
            self.odds.apply(OddsEdit::Count(None));
        }
        self.place = place;
        self.write_address(true);
        self.effects.push(Effect::Arrive);
    }

    pub(super) fn count(&mut self, counting: Counting) {
        self.counting = counting;
        if let (Counting::From(grade), Whose::Own) = (counting, &self.whose) {
            let id = self.own().id;
            if let Some(plan) = self.store.roster.find_mut(id).and_then(|own| own.plan.as_mut()) {
                plan.from = grade;
            }
            self.ask_to_save();
        }
        self.write_address(false);
    }

    pub(super) fn switch_lang(&mut self, lang: Lang) {
        self.lang = lang;
        self.is_lang_switched = true;
        self.effects.push(Effect::HideToast);
        if self.storage().set(Key::Lang, self.lang.code()).is_ok() {
            self.usual_lang = self.lang;
        }
        if self.link_error.is_none() {
            self.write_address(false);
        }
    }

    pub(super) fn follow_draft(&mut self, patch: String) {
        self.patch = patch;
        self.write_address(false);
    }

    pub(super) fn follow_address(&mut self) {
        let link = Link::read(&self.outside.address.fragment());
        let has_other_rules = Wanted::by(&link, self.storage(), &self.setup.home) != self.setup.wanted;
        if Mode::of(&link) != self.mode || self.mode == Mode::Workbench || has_other_rules {
            return self.reload();
        }
        self.open_link(&link);
        self.effects.push(Effect::HideToast);
    }

    pub(super) fn open_link(&mut self, link: &Link) {
        self.theme = link.value("theme").and_then(Theme::find).or(self.theme);
        if !self.is_lang_switched {
            self.lang = link.lang().filter(|lang| lang.is_loaded()).unwrap_or(self.lang);
        }
        self.link_error = self.read_link(link).err();
    }

    /// Changes nothing unless all of the link can be read.
    fn read_link(&mut self, link: &Link) -> Result<(), LinkError> {
        let rules = self.rules();
        let own_plan = self.own().plan.clone().unwrap_or_else(|| first_plan(rules));
        let Inputs { plan, counting, assumptions, pack } = link.inputs(rules, &own_plan)?;
        self.place = Place::read(rules, link)?;
        self.counting = match link.value("view") {
            Some("time") => Counting::Drops,
            Some("cost") => counting.unwrap_or(Counting::From(own_plan.from)),
            _ if self.mode == Mode::Embed => counting.unwrap_or(Counting::From(own_plan.from)),
            _ => counting.unwrap_or_default(),
        };
        if let Some(text) = link.value("odds") {
            self.odds = OddsForm::read(rules, text);
        }
        self.link_version = pack.as_ref().map(|pack| pack.rules_version.clone());
        self.link_version.take_if(|version| *version == self.setup.version());
        // A share link has all of its sender's assumptions, so where it names none they were the usual ones.
        let assumptions = assumptions.or_else(|| (pack.is_some() && plan.is_some()).then(Assumptions::default));
        let assumptions = assumptions.filter(|assumed| *assumed != self.own().assumptions());
        let is_own_plan = |plan: &Plan| Plan { from: own_plan.from, ..plan.clone() } == own_plan;
        self.whose = match pack.and_then(|pack| pack.character) {
            Some(guest) if self.mode == Mode::Embed => Whose::Embed(Character { plan, ..guest }),
            Some(guest) => Whose::Guest { character: Character { plan, ..guest }, history: History::default() },
            None if self.mode == Mode::Embed => {
                let Assumptions { level, habits } = assumptions.unwrap_or_default();
                Whose::Embed(Character { plan, level, habits, ..Character::default() })
            }
            None if assumptions.is_none() && plan.as_ref().is_none_or(is_own_plan) => Whose::Own,
            None => Whose::Link { plan: plan.unwrap_or(own_plan), assumptions },
        };
        Ok(())
    }

    pub(super) fn write_address(&mut self, is_new_entry: bool) {
        self.show();
        self.link_error = None;
        let fragment = match self.mode {
            Mode::Embed => return,
            Mode::Page => self.fragment(self.place),
            Mode::Workbench => self.workbench_fragment(),
        };
        if fragment != self.outside.address.fragment() {
            self.effects.push(Effect::Address { fragment, is_new_entry });
        }
    }

    /// Leads to the place, with whatever is on show.
    pub fn fragment(&self, place: Place) -> String {
        self.fragment_under((&self.rules().id, &self.patch), &self.whose, place.keys(self.rules()))
    }

    /// Leads to the place with the player's own character, as a new tab should.
    pub fn own_fragment(&self, place: Place) -> String {
        let rules = self.own_rules_keys((&self.rules().id, &self.patch));
        link::join([rules, place.keys(self.rules()), self.lang_key(), link::write_file(self.setup.carried())])
    }

    pub fn workbench_fragment(&self) -> String {
        self.fragment_under((&self.rules().id, &self.patch), &self.whose, WORKBENCH.to_owned())
    }

    /// `choice` is a ruleset's id, and what stands for a patch.
    pub(super) fn fragment_under(&self, choice: (&str, &str), whose: &Whose, place: String) -> String {
        let rules = self.rules();
        let plan = || link::write_plan(rules, self.plan(), self.counting());
        let calculation = match whose {
            Whose::Own | Whose::Embed(_) => {
                let is_usual = self.counting == Counting::Drops || !is_timed(rules) && self.own().plan.is_some();
                let counting = if is_usual { String::new() } else { link::write_counting(rules, self.counting) };
                link::join([counting, self.own_rules_keys(choice)])
            }
            Whose::Link { assumptions, .. } => match self.link_version.clone() {
                None => {
                    let assumed = assumptions.as_ref().map(|assumptions| link::write_assumptions(rules, assumptions));
                    link::join([plan(), assumed.unwrap_or_default(), link::write_choice(choice.0, choice.1)])
                }
                // The pack keeps the warning that the link was made under other rules.
                Some(rules_version) => {
                    let pack = Pack { rules_version, character: None };
                    link::write_shared_under(rules, choice, self.calculation_keys(), &pack, pack::uncompressed)
                }
            },
            Whose::Guest { character, .. } => {
                let rules_version = self.link_version.clone().unwrap_or_else(|| self.setup.version());
                let pack = Pack { rules_version, character: Some(character.clone()) };
                link::write_shared_under(rules, choice, plan(), &pack, pack::uncompressed)
            }
        };
        link::join([calculation, place, self.lang_key(), link::write_file(self.setup.carried())])
    }

    /// Only those that an address would not take from storage anyway.
    pub(super) fn own_rules_keys(&self, (id, patch): (&str, &str)) -> String {
        let is_usual = id == self.setup.home.id && self.setup.home.last_picked(self.storage()) == id;
        let keys = [
            (patch != kept_rules::patch(self.storage(), id)).then(|| format!("patch={patch}")),
            (!is_usual).then(|| format!("ruleset={id}")),
        ];
        link::join(keys.into_iter().flatten())
    }

    pub(super) fn lang_key(&self) -> String {
        if self.lang == self.usual_lang { String::new() } else { format!("lang={}", self.lang.code()) }
    }
}
