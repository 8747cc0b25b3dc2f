//! Links for other people. Each shows its reader the sender's figures, or lets the page say why not.

use super::state::Session;
use crate::api::typed::link::{self, Counting};
use crate::api::typed::pack::{self, Pack};
use crate::api::typed::{bill, lacking_keys, one_line};
use crate::app::odds_form::key_on_show;
use crate::app::route::{Place, Tab};
use crate::app::totals::Totals;
use crate::model::Item;

impl Session {
    /// A recipe's link has neither goals nor a bag.
    pub fn share_link(&self, with_bag: bool) -> String {
        let (rules, is_recipe) = (self.rules(), self.place.tab() == Tab::Recipes);
        let calculation = match (is_recipe, with_bag) {
            (true, _) => String::new(),
            (false, true) => link::write_plan(rules, self.plan(), self.counting()),
            (false, false) => self.calculation_keys(),
        };
        let character = (with_bag && !is_recipe).then(|| self.character().clone());
        let pack = Pack { rules_version: self.setup.version(), character };
        let place = match self.place {
            Place::Odds(asked) => self.odds_keys(asked),
            Place::Bag | Place::Make if !with_bag => String::new(),
            place => place.keys(rules),
        };
        self.link_to(&link::join([
            link::write_shared(rules, calculation, &pack, pack::compressed),
            place,
            self.file_key(),
        ]))
    }

    /// A few plain lines to go before the link in a chat. Only with the bag do they have the sender's figures.
    pub fn share_summary(&self, with_bag: bool) -> String {
        let (names, lang) = (self.names(), self.lang);
        let about = self.place.item().map_or_else(|| names.goals(&self.plan().goals), |item| names.item(item));
        let game = lang.noun(&self.rules().name);
        let mut lines = vec![if about.is_empty() { game.to_owned() } else { format!("{about} · {game}") }];
        if with_bag && self.place == Place::Plan {
            let planned = self.planned().answer().filter(|planned| !planned.is_stale);
            let headline = planned.as_ref().map(|planned| &planned.summary.headline);
            lines.extend(headline.map(|headline| format!("{} {}", headline.answer, headline.detail)));
            let bill = match self.counting() {
                Counting::Drops => planned.and_then(|planned| planned.summary.bill.clone()),
                Counting::From(_) => bill(self.rules(), self.plan(), &self.character().bag).ok(),
            };
            lines.extend(bill.iter().flat_map(|bill| names.missing_in_short(bill)));
        }
        Vec::from_iter(lines.iter().map(|line| one_line(line.trim()))).join("\n")
    }

    /// The reader's own ruleset, if it is small enough to travel.
    pub fn file_key(&self) -> String {
        link::write_file(self.setup.own_file().and_then(|file| file.packed).as_deref())
    }

    /// The goals and the assumptions, in keys that an editor can read.
    pub fn calculation_keys(&self) -> String {
        link::write_calculation(self.rules(), self.plan(), self.counting(), &self.character().assumptions())
    }

    /// What an embed shows, in the whole calculator.
    pub fn full_page_link(&self) -> String {
        let link = if self.character().bag.is_empty() {
            self.link_to(&link::join([self.calculation_keys(), link::write_rules(self.rules()), self.file_key()]))
        } else {
            self.share_link(true)
        };
        format!("{link}&lang={}", self.lang.code())
    }

    pub fn link_to(&self, fragment: &str) -> String {
        format!("{}#{fragment}", self.outside.address.site())
    }

    fn odds_keys(&self, asked: Option<Item>) -> String {
        let (rules, bag) = (self.rules(), &self.character().bag);
        let lacking = lacking_keys(rules, &Totals::billed(rules, &self.plan_as_counted(), bag, None).bill);
        let key = key_on_show(rules, asked, &lacking);
        let form = key.and_then(|key| self.odds.written(rules, key, &lacking, bag));
        link::join([Place::Odds(key).keys(rules), form.map(|form| format!("odds={form}")).unwrap_or_default()])
    }
}
