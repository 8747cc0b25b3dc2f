//! The commands that take goals and a player's day.

use super::goals::GoalOptions;
use super::routine::RoutineOptions;
use super::{Outcome, Printed};
use crate::api::typed::farm::{Question, Routine};
use crate::api::typed::{SEED, advice, farm_report, plan_report, terminal, worth};
use crate::i18n::Lang;
use crate::model::Character;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    goals: GoalOptions,
    #[command(flatten)]
    routine: RoutineOptions,
}

pub fn time(options: &Options, lang: Lang) -> Outcome<Printed> {
    options.goals.with_bill(lang, |names, plan, bag, _| {
        let (level, habits) = options.routine.read(names, options.goals.habits(names)?)?;
        let report = farm_report::report(
            names,
            plan,
            &Character { level, bag: bag.clone(), habits, ..Character::default() },
            SEED,
        );
        Ok(Printed::refusing_if(report.is_refused, terminal::write(lang, &report.blocks(names))))
    })
}

pub fn plan(options: &Options, lang: Lang) -> Outcome {
    options.goals.with_bill(lang, |names, plan, bag, _| {
        let (level, habits) = options.routine.read(names, options.goals.habits(names)?)?;
        let question = Question { rules: names.rules, plan, bag, routine: &Routine::new(names.rules, &habits, level) };
        let roadmap = question.roadmap(Some(SEED)).map_err(|error| vec![names.farm_error(&error)])?;
        let character = Character { level, bag: bag.clone(), habits: habits.clone(), ..Character::default() };
        let worth =
            advice::with_farm(names, plan, &character, |farm| worth::section(names, farm, roadmap.typical_days()));
        let blocks =
            [plan_report::blocks(names, question, &roadmap, false), worth.unwrap_or_default().blocks()].concat();
        Ok(terminal::write(lang, &blocks))
    })
}
