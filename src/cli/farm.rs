use super::Outcome;
use super::plan::PlanOptions;
use crate::api::typed::item_id::{self, Unknown};
use crate::api::typed::{SEED, count, terminal, time};
use crate::i18n::{Lang, Names};
use crate::model::{Character, Habit, Habits, limits};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    plan: PlanOptions,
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

pub fn run(options: &Options, lang: Lang) -> Outcome {
    options.plan.with_bill(lang, |names, plan, bag, _| {
        let level = options.level.as_ref().map(|text| count::parse(text, limits::LEVEL.into())).transpose();
        let character = Character {
            level: level
                .map_err(|error| vec![format!("--level: {}", lang.count_error(error))])?
                .map(|level| level as u32),
            bag: bag.clone(),
            habits: habits(options, names, options.plan.habits(names)?).map_err(|problem| vec![problem])?,
            ..Character::default()
        };
        Ok(terminal::write(lang, &time::report(names, plan, &character, SEED).blocks(names)))
    })
}

fn habits(options: &Options, Names { rules, lang }: Names, mut habits: Habits) -> Result<Habits, String> {
    habits.set(Habit::Gamble, options.gamble.then_some(Habit::ONE));
    let value = |flag: &str, habit: Habit, text: &str| {
        count::parse_hundredths(text, lang.decimal_mark(), habit.range())
            .map(Some)
            .map_err(|error| format!("--{flag}: {}", lang.count_error(error)))
    };
    if let Some(hours) = &options.hours {
        habits.set(Habit::HoursPerDay, value("hours", Habit::HoursPerDay, hours)?);
    }
    for entry in &options.income {
        let (id, amount) = entry.split_once(':').unwrap_or((entry, ""));
        let item = item_id::parse(rules, id).map_err(|unknown| format!("--income: {}", lang.unknown(&unknown)))?;
        habits.set(Habit::Income(item), value("income", Habit::Income(item), amount)?);
    }
    for (flag, words, value) in [("with", &options.with, Habit::ONE), ("without", &options.without, 0)] {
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
