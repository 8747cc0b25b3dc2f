use super::Outcome;
use super::input::{BagOption, RulesOption};
use crate::api::typed::{bill, bill_report, goals, item_id, terminal};
use crate::i18n::{Lang, Names};
use crate::model::{GradeId, Plan};

#[derive(clap::Args)]
pub struct Options {
    /// What to end up holding: <item>.<colour>, then .t2 and so on for a tier, then :<count>
    #[arg(required = true, value_name = "GOAL")]
    goals: Vec<String>,
    /// The colour in which you gather materials [default: the lowest]
    #[arg(long, value_name = "COLOUR")]
    from: Option<String>,
    /// Let well-worked old gear in the bag replace a key
    #[arg(long)]
    trade_in: bool,
    #[command(flatten)]
    bag: BagOption,
    #[command(flatten)]
    rules: RulesOption,
}

pub fn run(options: &Options, lang: Lang) -> Outcome {
    options.rules.with_rules(lang, |rules| {
        let names = Names { rules, lang };
        let goals = goals::parse(rules, &options.goals.join(", "))
            .map_err(|error| vec![names.goal_error(&error)])?;
        goals::check_totals(&goals).map_err(|error| vec![names.goal_error(&error)])?;
        if goals.is_empty() {
            return Err(vec![lang.no_goal().to_owned()]);
        }
        let from =
            options.from.as_ref().map(|id| item_id::parse_grade(&rules.catalogue, id)).transpose();
        let from = from.map_err(|unknown| vec![format!("--from: {}", lang.unknown(&unknown))])?;
        let plan = Plan { goals, from: from.unwrap_or(GradeId(0)), trade_in: options.trade_in };
        let bag = options.bag.read(names)?;
        let bill = bill(rules, &plan, &bag).map_err(|error| vec![names.bill_error(error)])?;
        Ok(terminal::write(lang, &bill_report::blocks(names, &plan, &bag, &bill)))
    })
}
