//! Wording for what can be wrong with counts, ids, goals, links and totals.

use super::{Lang, Names};
use crate::engine::BillError;
use crate::engine::Refusal;
use crate::format::advantages::AdvantageError;
use crate::format::assumptions::AssumptionError;
use crate::format::choices::ChoiceError;
use crate::format::count::CountError;
use crate::format::goals::GoalError;
use crate::format::item_id::Unknown;
use crate::format::link::LinkError;
use crate::format::pack::PackError;
use crate::model::{Item, limits};

/// Someone's text, cut to a length that fits in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() { shown + "…" } else { shown }
}

impl Lang {
    pub fn count_error(self, error: CountError) -> String {
        match error {
            CountError::NotANumber => self.not_a_number().to_owned(),
            CountError::Negative => self.negative().to_owned(),
            CountError::NotWhole => self.not_whole().to_owned(),
            CountError::Ambiguous => self.ambiguous_count().to_owned(),
            CountError::Scientific => self.scientific_count().to_owned(),
            CountError::TooPrecise => self.too_precise().to_owned(),
            CountError::Under(hundredths) => self.at_least(&self.fixed_point(hundredths, 2)),
            CountError::Over(limit) => self.over_limit(&self.number(limit)),
        }
    }

    pub fn unknown(self, unknown: &Unknown) -> String {
        let id = excerpt(&unknown.id);
        unknown.nearest.as_ref().map_or_else(|| self.no_such(&id), |nearest| self.no_such_but(&id, nearest))
    }

    pub fn pack_error(self, error: PackError) -> &'static str {
        if error == PackError::Newer { self.link_newer() } else { self.link_damaged() }
    }

    pub fn over_file_limit(self) -> String {
        self.file_too_large(&limits::FILE_MEGABYTES.to_string())
    }

    /// `name` gives an item's id or its name.
    pub fn bill_error(self, error: BillError, name: &dyn Fn(Item) -> String) -> String {
        match error {
            BillError::TooLarge(item) => self.total_too_large(&name(item), &self.number(limits::TOTAL)),
            BillError::Unreachable(item) => self.no_chance(&name(item)),
            BillError::Loop { chosen, through } => self.choice_loops(&name(chosen), &name(through)),
            BillError::TooInvolved => self.too_involved(&self.number(limits::EFFORT)),
        }
    }

    pub fn advantage_error(self, error: &AdvantageError) -> String {
        match error {
            AdvantageError::Unknown(unknown) => self.unknown(unknown),
            AdvantageError::Count(error) => self.count_error(*error),
        }
    }

    pub fn choice_error(self, error: &ChoiceError, name: &dyn Fn(Item) -> String) -> String {
        match error {
            ChoiceError::UnknownItem(unknown) | ChoiceError::UnknownRecipe(unknown) => self.unknown(unknown),
            ChoiceError::NotItsRecipe { item, recipe, own } if own.is_empty() => {
                self.not_its_recipe(recipe, &name(*item))
            }
            ChoiceError::NotItsRecipe { item, recipe, own } => {
                format!(
                    "{}; {}",
                    self.not_its_recipe(recipe, &name(*item)),
                    self.its_recipes(&excerpt(&own.join(", ")))
                )
            }
            ChoiceError::Repeated(item) => self.repeated(&name(*item)),
        }
    }
}

impl Names<'_> {
    pub fn bill_error(self, error: BillError) -> String {
        self.lang.bill_error(error, &|item| self.item(item))
    }

    pub fn goal_error(self, error: &GoalError) -> String {
        match error {
            GoalError::Item(unknown) => self.lang.unknown(unknown),
            GoalError::Count(item, error) => {
                format!("{}: {}", self.item(*item), self.lang.count_error(*error))
            }
        }
    }

    pub fn link_error(self, error: &LinkError) -> String {
        match error {
            LinkError::Goal(error) => format!("goal: {}", self.goal_error(error)),
            LinkError::Value(key, unknown) => format!("{key}: {}", self.lang.unknown(unknown)),
            LinkError::Recipes(error) => format!("recipes: {}", self.lang.choice_error(error, &|item| self.item(item))),
            LinkError::Assumption(AssumptionError(id, error)) => {
                let unknown = || self.lang.unknown(&Unknown { id: id.clone(), nearest: None });
                let bad_value = |error| format!("{}: {}", excerpt(id), self.lang.count_error(error));
                format!("assume: {}", error.map_or_else(unknown, bad_value))
            }
            LinkError::Pack(error) => self.lang.pack_error(*error).to_owned(),
            LinkError::MisspeltKey(unknown) => self.lang.unknown(unknown),
        }
    }
}

impl Names<'_> {
    pub fn refusal(self, refusal: &Refusal) -> String {
        let lang = self.lang;
        let have_need = |&(item, have, need): &(Item, u64, u64)| {
            format!("{} {}/{}", self.item(item), lang.number(have), lang.number(need))
        };
        match refusal {
            Refusal::Short(lacks) => lang.bag_is_short(&lacks.iter().map(have_need).collect::<Vec<_>>().join("; ")),
            Refusal::Overfull(item) => {
                format!("{}: {}", self.item(*item), lang.over_limit(&lang.number(limits::STOCK)))
            }
        }
    }
}
