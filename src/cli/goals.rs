//! The arguments that spell a plan and a bag, which several commands take.

use super::Outcome;
use super::input::{BagOption, RulesOption};
use crate::api::typed::advantages::{self, Setter};
use crate::api::typed::{Bill, bill, choices, goals, item_id};
use crate::i18n::{Lang, Names};
use crate::model::{Bag, Choices, GradeId, Habits, Plan};

#[derive(clap::Args)]
pub struct GoalOptions {
    /// What to end up holding: <item>.<colour>, then .t2 for a tier, .r7 for a refinement, and :<count>
    #[arg(required = true, value_name = "GOAL")]
    goals: Vec<String>,
    /// The colour in which a bill gathers materials; a plan chooses its own [default: the lowest]
    #[arg(long, value_name = "COLOUR")]
    from: Option<String>,
    /// Let well-worked old gear in the bag replace a key
    #[arg(long)]
    trade_in: bool,
    /// The luck at which a bill counts refining: p50, p90, p99 or mean; a plan takes the mean
    #[arg(long, default_value = "p50")]
    luck: String,
    /// Spend a protective item on every refining attempt that allows one
    #[arg(long)]
    ward: bool,
    /// The tries already counted toward a route's pity
    #[arg(long, value_name = "ROUTE:TRIES", value_delimiter = ',')]
    pity: Vec<String>,
    /// A bonus that you have, with its level or count [default level: 1]
    #[arg(long, alias = "bonuses", value_name = "ID[:LEVEL]", value_delimiter = ',')]
    bonus: Vec<String>,
    /// Make an item by another of its recipes; with nothing after the =, count it as missing
    #[arg(long = "use", value_name = "ITEM=RECIPE", value_delimiter = ',')]
    uses: Vec<String>,
    #[command(flatten)]
    bag: BagOption,
    #[command(flatten)]
    pub rules: RulesOption,
}

impl GoalOptions {
    pub fn with_bill<T>(
        &self,
        lang: Lang,
        command: impl FnOnce(Names, &Plan, &Bag, &Bill) -> Outcome<T>,
    ) -> Outcome<T> {
        self.rules.with_rules(lang, |rules| {
            let names = Names { rules, lang };
            let plan = self.plan(names).map_err(|problem| vec![problem])?;
            self.habits(names)?;
            let bag = self.bag.read(names)?;
            let bill = bill(rules, &plan, &bag).map_err(|error| vec![names.bill_error(error)])?;
            command(names, &plan, &bag, &bill)
        })
    }

    fn plan(&self, names: Names) -> Result<Plan, String> {
        let Names { rules, lang } = names;
        let goals =
            goals::parse(rules, &self.goals.join(", ")).and_then(|goals| goals::check_totals(&goals).map(|()| goals));
        let goals = goals.map_err(|error| names.goal_error(&error))?;
        if goals.is_empty() {
            return Err(lang.no_goal().to_owned());
        }
        let from = self.from.as_ref().map(|id| item_id::parse_grade(&rules.catalogue, id)).transpose();
        Ok(Plan {
            from: from.map_err(|unknown| format!("--from: {}", lang.unknown(&unknown)))?.unwrap_or(GradeId(0)),
            trade_in: self.trade_in,
            ward: self.ward,
            luck: item_id::parse_luck(&self.luck).map_err(|unknown| format!("--luck: {}", lang.unknown(&unknown)))?,
            choices: self.choices(names)?,
            ..Plan::reusing(goals)
        })
    }

    /// The bonuses and the pity counters.
    pub fn habits(&self, Names { rules, lang }: Names) -> Result<Habits, Vec<String>> {
        let mut habits = Habits::default();
        for (flag, entries, set) in
            [("bonus", &self.bonus, advantages::set_bonus as Setter), ("pity", &self.pity, advantages::set_pity)]
        {
            for entry in entries {
                let (id, number) =
                    entry.split_once([':', '=']).unwrap_or((entry, if flag == "bonus" { "1" } else { "" }));
                set(rules, &mut habits, id, number)
                    .map_err(|error| vec![format!("--{flag} {id}: {}", lang.advantage_error(&error))])?;
            }
        }
        Ok(habits)
    }

    pub fn choices(&self, names: Names) -> Result<Choices, String> {
        let entries = self.uses.iter().map(|entry| entry.split_once('=').unwrap_or((entry, "")));
        choices::read(names.rules, entries.map(|(item, recipe)| (item, Some(recipe).filter(|id| !id.is_empty()))))
            .map_err(|error| format!("--use: {}", names.lang.choice_error(&error, &|item| names.item(item))))
    }
}
