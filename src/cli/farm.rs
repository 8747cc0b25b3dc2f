//! The commands that take goals and a player's day.

use super::goals::GoalOptions;
use super::routine::RoutineOptions;
use super::{Outcome, Printed};
use crate::api::typed::farm::{Question, Routine};
use crate::api::typed::{SEED, farm_report, plan_report, terminal};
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
        Ok(terminal::write(lang, &plan_report::blocks(names, question, &roadmap, false)))
    })
}
