//! Reads the fields of a request, naming the field in every error.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Error;
use crate::format::advantages::{self, Setter};
use crate::format::entries::Entries;
use crate::format::item_id::{self, Unknown};
use crate::format::json::{self, ShapeError};
use crate::format::ruleset::{Choice, Given};
use crate::format::{choices, count};
use crate::model::{Bag, Choices, Goal, GradeId, Habits, Reuse, Ruleset, limits};

const COMMON_FIELDS: [&str; 3] = ["ask", "ruleset", "patch"];

pub struct Request<'a>(Entries<&'a RawValue>);

impl<'a> Request<'a> {
    pub fn read(json: &'a str) -> Result<Self, Error> {
        serde_json::from_str(json).map(Self).map_err(|error| Error::not_json(&error))
    }

    pub fn allow_only(&self, fields: &[&str]) -> Result<(), Error> {
        let known = || COMMON_FIELDS.iter().chain(fields).copied();
        for (position, (field, _)) in self.0.iter().enumerate() {
            if !known().any(|name| name == field) {
                return Err(Error::unknown_word("field", &Unknown::among(field, known().map(str::to_owned))));
            }
            if self.0.iter().take(position).any(|(earlier, _)| earlier == field) {
                return Err(Error::bad_field(field, "given more than once"));
            }
        }
        Ok(())
    }

    /// Null stands for a field left out.
    fn raw(&self, field: &str) -> Option<&'a str> {
        self.0.get(field).map(|value| value.get()).filter(|json| *json != "null")
    }

    pub fn optional<T: Deserialize<'a>>(&self, field: &str) -> Result<Option<T>, Error> {
        self.raw(field).map(json::read).transpose().map_err(|ShapeError { path, reason }| {
            // The position would be within the field's value, which helps nobody.
            let reason = reason.rsplit_once(" at line ").map_or(reason.as_str(), |(reason, _)| reason);
            let dot = if path.is_empty() || path.starts_with('[') { "" } else { "." };
            Error::bad_field(&format!("{field}{dot}{path}"), reason)
        })
    }

    pub fn required<T: Deserialize<'a>>(&self, field: &str) -> Result<T, Error> {
        self.optional(field)?.ok_or_else(|| Error::missing(field))
    }

    /// Gives `answer` the rules that the request chooses.
    pub fn with_choice<T>(&self, answer: impl FnOnce(Choice) -> Result<T, Error>) -> Result<T, Error> {
        let file = |field: &str| self.raw(field).filter(|json| json.starts_with('{'));
        let name = |field: &str| if file(field).is_some() { Ok(None) } else { self.optional::<String>(field) };
        let (ruleset, patch) = (name("ruleset")?, name("patch")?);
        answer(Choice {
            ruleset: file("ruleset").map(Given::File).or(ruleset.as_deref().map(Given::Name)),
            patch: file("patch").map(Given::File).or(patch.as_deref().map(Given::Name)),
        })
    }

    pub fn grade(&self, rules: &Ruleset, field: &str) -> Result<Option<GradeId>, Error> {
        let grade = self.optional::<String>(field)?.map(|id| item_id::parse_grade(&rules.catalogue, &id));
        grade.transpose().map_err(|unknown| Error::unknown_item(field, &unknown))
    }

    pub fn count(&self, field: &str, limit: u64) -> Result<Option<u64>, Error> {
        self.raw(field)
            .map(|json| count::from_json(json, limit))
            .transpose()
            .map_err(|error| Error::count(field, error))
    }

    pub fn goals(&self, rules: &Ruleset) -> Result<Vec<Goal>, Error> {
        let counts = self.counts(rules, "goals", limits::GOAL)?.ok_or_else(|| Error::missing("goals"))?;
        Ok(counts.iter().map(|(item, count)| Goal { item, count }).collect())
    }

    /// A count that is left out is 1.
    pub fn ordered_goals(&self, rules: &Ruleset) -> Result<Vec<Goal>, Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields, expecting = "an item and its count")]
        struct Listed<'a> {
            item: String,
            #[serde(borrow)]
            count: Option<&'a RawValue>,
        }
        let goal = |(position, listed): (usize, &Listed)| {
            let field = |name: &str| format!("goals[{position}].{name}");
            let item = item_id::parse(rules, &listed.item);
            let count = listed.count.map_or(Ok(1), |number| count::from_json(number.get(), limits::GOAL));
            Ok(Goal {
                item: item.map_err(|unknown| Error::unknown_item(&field("item"), &unknown))?,
                count: count.map_err(|error| Error::count(&field("count"), error))?,
            })
        };
        self.required::<Vec<Listed>>("goals")?.iter().enumerate().map(goal).collect()
    }

    pub fn bag(&self, rules: &Ruleset) -> Result<Bag, Error> {
        Ok(self.counts(rules, "bag", limits::STOCK)?.unwrap_or_default())
    }

    pub fn choices(&self, rules: &Ruleset) -> Result<Choices, Error> {
        let entries: Entries<Option<String>> = self.optional("use")?.unwrap_or_default();
        choices::read(rules, entries.iter().map(|(item, recipe)| (item, recipe.as_deref())))
            .map_err(|error| Error::choice(rules, &error))
    }

    /// The bonuses and the pity counters.
    pub fn habits(&self, rules: &Ruleset) -> Result<Habits, Error> {
        let mut habits = Habits::default();
        for (field, set) in [("bonuses", advantages::set_bonus as Setter), ("pity", advantages::set_pity)] {
            for (id, number) in self.optional::<Entries<&RawValue>>(field)?.unwrap_or_default().iter() {
                set(rules, &mut habits, id, number.get()).map_err(|error| Error::advantage(field, id, &error))?;
            }
        }
        Ok(habits)
    }

    /// False if it is left out.
    pub fn switch(&self, field: &str) -> Result<bool, Error> {
        Ok(self.optional(field)?.unwrap_or(false))
    }

    pub fn reuse(&self) -> Result<Reuse, Error> {
        Ok(if self.switch("reuse")? { Reuse::HardestFirst } else { Reuse::Never })
    }

    /// An id given twice adds up.
    pub fn counts(&self, rules: &Ruleset, field: &str, limit: u64) -> Result<Option<Bag>, Error> {
        let Some(entries) = self.optional::<Entries<&RawValue>>(field)? else { return Ok(None) };
        let mut counts = Bag::default();
        for (id, number) in entries.iter() {
            let item = item_id::parse(rules, id).map_err(|unknown| Error::unknown_item(field, &unknown))?;
            let total = count::from_json(number.get(), limit)
                .and_then(|count| count::within(count + counts.count(item), limit));
            counts.set(item, total.map_err(|error| Error::count(&format!("{field}.{id}"), error))?);
        }
        Ok(Some(counts))
    }
}
