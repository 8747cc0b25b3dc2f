use std::path::PathBuf;

use clap::ValueEnum;

use super::goals::GoalOptions;
use super::routine::RoutineOptions;
use super::{Outcome, input};
use crate::api::typed::design::{figure_book, notes};
use crate::api::typed::export::{Export, Format, Subject, safe_address};
use crate::api::typed::figure_names::FigureNames;
use crate::api::typed::wiki_data::{self, Package};
use crate::api::typed::{SEED, workbook_writer};
use crate::i18n::{Lang, Names};
use crate::model::{Bag, Plan};

#[derive(clap::Args)]
#[command(mut_arg("goals", |goals| goals.required(false)))]
pub struct Options {
    subject: What,
    #[command(flatten)]
    plan: GoalOptions,
    #[command(flatten, next_help_heading = "For the plan")]
    routine: RoutineOptions,
    /// wikitext, markdown, html, csv or text (also discord); for data, lua or xml [default: the first]
    #[arg(long, value_parser = parse_output, help_heading = None)]
    format: Option<Output>,
    /// Keep only the recipes whose products this finds
    #[arg(long, value_name = "WORDS", help_heading = None)]
    search: Option<String>,
    /// The xlsx file to write the figures to
    #[arg(long, value_name = "FILE", help_heading = None)]
    output: Option<PathBuf>,
    /// Where the calculator is hosted, for the link that reopens the calculation
    #[arg(long, value_name = "URL", value_parser = parse_site, help_heading = None)]
    site: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum What {
    /// The goals' dates, what to do, and what is missing
    Plan,
    /// What the goals take
    Bill,
    /// The tries that the goals' keys and refining take
    Odds,
    /// All about the one item that is given as a goal
    Item,
    /// The recipe book
    Recipes,
    /// Each refinement's chance and fee
    Refining,
    /// The rules and every item's cost, for a wiki's templates
    Data,
    /// A patch's notes for players: what changed, the expected effect, and whom it helps
    Notes,
    /// Every figure as a workbook, to edit and give back as a patch
    Figures,
}

#[derive(Clone, Copy)]
enum Output {
    Table(Format),
    Data(Package),
}

pub fn run(options: &Options, lang: Lang) -> Outcome {
    if !matches!(options.subject, What::Plan | What::Notes) && options.routine != RoutineOptions::default() {
        return Err(vec![lang.routine_is_for_plan().to_owned()]);
    }
    if options.subject != What::Recipes && options.search.is_some() {
        return Err(vec![lang.search_is_for_recipes().to_owned()]);
    }
    if options.subject != What::Figures && options.output.is_some() {
        return Err(vec![lang.output_is_for_figures().to_owned()]);
    }
    match (options.subject, options.format) {
        (What::Figures, _) => figures(options, lang),
        (What::Data, None) => data(options, Package::Lua, lang),
        (What::Data, Some(Output::Data(package))) => data(options, package, lang),
        (What::Data, Some(Output::Table(_))) | (_, Some(Output::Data(_))) => {
            Err(vec![lang.data_has_own_formats().to_owned()])
        }
        (_, None) => table(options, Format::Wikitext, lang),
        (_, Some(Output::Table(format))) => table(options, format, lang),
    }
}

fn data(options: &Options, package: Package, lang: Lang) -> Outcome {
    options.plan.rules.with_rules(lang, |rules| {
        let (names, site) = (Names { rules, lang }, options.site.as_deref().map(safe_address));
        wiki_data::write(names, package, site.as_deref()).map_err(|error| vec![names.bill_error(error)])
    })
}

fn figures(options: &Options, lang: Lang) -> Outcome {
    let Some(path) = options.output.as_ref().filter(|_| options.format.is_none()) else {
        return Err(vec![lang.figures_need_output().to_owned()]);
    };
    let pages = options.plan.rules.with_choice(lang, |choice| {
        let (rules, file) = (&*choice.with_patch("").rules()?, &choice.file()?);
        Ok(figure_book::pages(FigureNames { names: Names { rules, lang }, file }, &choice.patched_file()?))
    })?;
    input::write(path, &workbook_writer::write(&pages).ok_or_else(|| vec![lang.over_file_limit()])?)?;
    Ok(lang.wrote_figures(&path.display().to_string()))
}

fn patch_notes(options: &Options, format: Format, lang: Lang) -> Outcome {
    options.plan.rules.with_choice(lang, |choice| {
        let names = Names { rules: &*choice.rules()?, lang };
        Ok(match options.plan.habits(names).and_then(|habits| options.routine.read(names, habits)) {
            Ok((None, habits)) => Ok(format.write(lang, &notes::of(choice, lang, &habits)?).trim_end().to_owned()),
            Ok((Some(_), _)) => Err(vec![lang.level_is_the_targets().to_owned()]),
            Err(problems) => Err(problems),
        })
    })?
}

fn table(options: &Options, format: Format, lang: Lang) -> Outcome {
    let write = |names: Names, subject: Subject, plan: &Plan, bag: &Bag| {
        let (level, ref habits) = options.routine.read(names, options.plan.habits(names)?)?;
        let site = options.site.as_deref();
        let export = Export { subject: &subject, format, plan, bag, habits, level, site, own_file: None, seed: SEED };
        export
            .write(names)
            .map(|text| text.trim_end_matches('\n').to_owned())
            .map_err(|error| vec![names.farm_error(&error)])
    };
    let without_goals = |subject: Subject| {
        options.plan.rules.with_rules(lang, |rules| {
            let names = Names { rules, lang };
            let choices = options.plan.choices(names).map_err(|problem| vec![problem])?;
            write(names, subject, &Plan { choices, ..Plan::new(Vec::new()) }, &Bag::default())
        })
    };
    let with_goals =
        |subject: Subject| options.plan.with_bill(lang, |names, plan, bag, _| write(names, subject, plan, bag));
    match options.subject {
        What::Plan => with_goals(Subject::Plan),
        What::Bill => with_goals(Subject::Bill),
        What::Odds => with_goals(Subject::Odds),
        What::Item => options.plan.with_bill(lang, |names, plan, bag, _| match plan.goals[..] {
            [goal] if goal.count == 1 => write(names, Subject::Entry(goal.item), plan, bag),
            _ => Err(vec![lang.name_one_item().to_owned()]),
        }),
        What::Recipes => without_goals(Subject::Recipes(options.search.clone().unwrap_or_default())),
        What::Refining => without_goals(Subject::Refining),
        What::Notes => patch_notes(options, format, lang),
        What::Data | What::Figures => unreachable!("neither is a table"),
    }
}

fn parse_output(name: &str) -> Result<Output, &'static str> {
    match name {
        "lua" => Ok(Output::Data(Package::Lua)),
        "xml" => Ok(Output::Data(Package::Xml)),
        _ => Format::from_str(name, false)
            .map(Output::Table)
            .map_err(|_| "the formats are wikitext, markdown, html, csv, text, lua and xml"),
    }
}

pub fn parse_site(address: &str) -> Result<String, &'static str> {
    let is_web = address.starts_with("https://") || address.starts_with("http://");
    Some(address.split('#').next().unwrap_or_default().to_owned())
        .filter(|_| is_web)
        .ok_or("start it with https:// or http://")
}
