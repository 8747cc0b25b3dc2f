use super::Outcome;
use super::goals::GoalOptions;
use super::routine::RoutineOptions;
use crate::api::typed::SEED;
use crate::api::typed::export::{Export, Format, Subject};
use crate::i18n::{Lang, Names};
use crate::model::{Bag, Plan};

#[derive(clap::Args)]
#[command(mut_arg("goals", |goals| goals.required(false)))]
pub struct Options {
    /// What to write; the recipe book takes no goals
    subject: Subject,
    #[command(flatten)]
    plan: GoalOptions,
    #[command(flatten, next_help_heading = "For the plan")]
    routine: RoutineOptions,
    #[arg(long, default_value = "wikitext", help_heading = None)]
    format: Format,
    /// Where the calculator is hosted, for the link that reopens the calculation
    #[arg(long, value_name = "URL", value_parser = parse_site, help_heading = None)]
    site: Option<String>,
}

pub fn run(options: &Options, lang: Lang) -> Outcome {
    let Options { subject, format, .. } = *options;
    if subject != Subject::Plan && options.routine != RoutineOptions::default() {
        return Err(vec![lang.routine_is_for_plan().to_owned()]);
    }
    let write = |names: Names, plan: &Plan, bag: &Bag| {
        let (level, ref habits) = options.routine.read(names, options.plan.habits(names)?)?;
        let export = Export {
            subject,
            format,
            plan,
            bag,
            habits,
            level,
            site: options.site.as_deref(),
            own_version: None,
            seed: SEED,
        };
        export
            .write(names)
            .map(|text| text.trim_end_matches('\n').to_owned())
            .map_err(|error| vec![names.farm_error(&error)])
    };
    match subject {
        Subject::Recipes => options.plan.rules.with_rules(lang, |rules| {
            let names = Names { rules, lang };
            let choices = options.plan.choices(names).map_err(|problem| vec![problem])?;
            write(names, &Plan { choices, ..Plan::new(Vec::new()) }, &Bag::default())
        }),
        _ => options.plan.with_bill(lang, |names, plan, bag, _| write(names, plan, bag)),
    }
}

fn parse_site(address: &str) -> Result<String, &'static str> {
    let is_web = address.starts_with("https://") || address.starts_with("http://");
    Some(address.split('#').next().unwrap_or_default().to_owned())
        .filter(|_| is_web)
        .ok_or("start it with https:// or http://")
}
