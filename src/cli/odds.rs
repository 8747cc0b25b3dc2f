use super::goals::GoalOptions;
use super::{Outcome, Printed};
use crate::api::typed::odds_report::{self, Asked};
use crate::api::typed::{SEED, count, terminal, via_id};
use crate::i18n::Lang;
use crate::model::limits;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    plan: GoalOptions,
    /// Show one route only: a source's id, gamble.<colour staked> or refine
    #[arg(long, value_name = "ROUTE")]
    via: Option<String>,
    /// Also show the chance within this many tries
    #[arg(long, value_name = "COUNT")]
    tries: Option<String>,
    /// Gamble lower keys upward as they come, the bag's too
    #[arg(long)]
    gamble: bool,
}

pub fn run(options: &Options, lang: Lang) -> Outcome<Printed> {
    options.plan.with_bill(lang, |names, plan, bag, bill| {
        let is_refining_only = options.via.as_deref() == Some(via_id::REFINE);
        let via =
            options.via.as_ref().filter(|_| !is_refining_only).map(|id| via_id::parse(names.rules, id)).transpose();
        let tries = options.tries.as_ref().map(|text| count::parse(text, limits::TOTAL)).transpose();
        let habits = options.plan.habits(names)?;
        let asked = Asked {
            via: via.map_err(|unknown| vec![format!("--via: {}", lang.unknown(&unknown))])?,
            tries: tries.map_err(|error| vec![format!("--tries: {}", lang.count_error(error))])?,
            is_refining_only,
            gamble: options.gamble,
            ..Asked::new(&habits, SEED)
        };
        let answer = odds_report::answer(names, plan, bag, bill, asked);
        Ok(Printed::refusing_if(answer.is_refused, terminal::write(lang, &answer.blocks)))
    })
}
