//! The arguments that spell a player's day.

use crate::api::typed::count;
use crate::api::typed::item_id::{self, Unknown};
use crate::i18n::Names;
use crate::model::{Habit, Habits, limits};

#[derive(clap::Args, Default, PartialEq)]
pub struct RoutineOptions {
    /// Hours of play a day [default: the ruleset's]
    #[arg(long)]
    hours: Option<String>,
    /// Your level [default: the least that the goals need]
    #[arg(long)]
    level: Option<String>,
    /// Let the plan gamble keys upward
    #[arg(long)]
    gamble: bool,
    /// Switch on a source, or all whose ids start with this word
    #[arg(long, value_name = "SOURCE", value_delimiter = ',')]
    with: Vec<String>,
    /// Switch off a source, or all whose ids start with this word
    #[arg(long, value_name = "SOURCE", value_delimiter = ',')]
    without: Vec<String>,
    /// What you get each day from anywhere else
    #[arg(long, value_name = "ITEM:AMOUNT")]
    income: Vec<String>,
}

impl RoutineOptions {
    /// The level, and these habits with the day's.
    pub fn read(&self, names: Names, habits: Habits) -> Result<(Option<u32>, Habits), Vec<String>> {
        let level = self.level.as_ref().map(|text| count::parse(text, limits::LEVEL.into())).transpose();
        let level = level.map_err(|error| vec![format!("--level: {}", names.lang.count_error(error))])?;
        Ok((level.map(|level| level as u32), self.habits(names, habits).map_err(|problem| vec![problem])?))
    }

    /// Each target says its player's level itself.
    pub fn for_targets(&self, names: Names) -> Result<Habits, Vec<String>> {
        match self.read(names, Habits::default())? {
            (None, habits) => Ok(habits),
            (Some(_), _) => Err(vec![names.lang.level_is_the_targets().to_owned()]),
        }
    }

    fn habits(&self, Names { rules, lang }: Names, mut habits: Habits) -> Result<Habits, String> {
        habits.set(Habit::Gamble, self.gamble.then_some(Habit::ONE));
        let value = |flag: &str, habit: Habit, text: &str| {
            count::parse_hundredths(text, lang.decimal_mark(), habit.range())
                .map(Some)
                .map_err(|error| format!("--{flag}: {}", lang.count_error(error)))
        };
        if let Some(hours) = &self.hours {
            habits.set(Habit::HoursPerDay, value("hours", Habit::HoursPerDay, hours)?);
        }
        for entry in &self.income {
            let (id, amount) = entry.split_once(':').unwrap_or((entry, ""));
            let item = item_id::parse(rules, id).map_err(|unknown| format!("--income: {}", lang.unknown(&unknown)))?;
            habits.set(Habit::Income(item), value("income", Habit::Income(item), amount)?);
        }
        for (flag, words, value) in [("with", &self.with, Habit::ONE), ("without", &self.without, 0)] {
            for word in words {
                let named: Vec<usize> =
                    (0..rules.sources.len()).filter(|source| rules.sources[*source].is_called(word)).collect();
                if named.is_empty() {
                    let ids = rules
                        .sources
                        .iter()
                        .flat_map(|source| [source.id.split('.').next().unwrap_or_default(), &source.id]);
                    return Err(format!("--{flag}: {}", lang.unknown(&Unknown::among(word, ids.map(str::to_owned)))));
                }
                named.into_iter().for_each(|source| habits.set(Habit::Uses(source), Some(value)));
            }
        }
        Ok(habits)
    }
}
