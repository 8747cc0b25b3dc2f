//! The `bigorna` program.

mod bag;
mod check;
mod diff;
mod export;
mod farm;
mod goals;
mod import;
mod input;
mod ledger;
mod odds;
mod query;
mod routine;
mod seek;
mod site;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::api::typed::{bill_report, one_line, terminal};
use crate::i18n::Lang;

const BAD_INPUT: u8 = 2;

#[derive(Parser)]
#[command(name = "bigorna", version, about = "The full cost of any piece of gear")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Language of tables and messages, by its code, such as en, pt or es [default: the system's]
    #[arg(long, global = true, value_parser = parse_lang)]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
enum Command {
    /// Show one plan for goals in order: when each is done, what to do now and today, and what is missing
    Plan(farm::Options),
    /// Show what the goals take: materials, currencies and steps
    Cost(goals::GoalOptions),
    /// Show how many tries the goals' keys and refining take, by each route
    Odds(odds::Options),
    /// Show how long the goals take, where to spend the time, and what holds them back
    Farm(farm::Options),
    /// Write a finished table for a wiki or a chat, or the data for a wiki's templates
    Export(export::Options),
    /// Test a ruleset against its intentions and for common flaws; exits with 1 if any fails
    Check(check::Options),
    /// Find the smallest change of some figures that meets some targets; exits with 1 if they conflict
    Seek(seek::Options),
    /// Show the figures in which two rulesets or patches differ, and what that does to costs and days
    Diff(diff::Options),
    /// Reconcile a server's log of money with its balances, and show who gains it; exits with 1 on a mismatch
    Ledger(ledger::Options),
    /// Read a bag file and print what it holds
    Bag(bag::Options),
    /// Print a spreadsheet of recipes as a ruleset, or a workbook of figures as a patch
    Import(import::Options),
    /// Answer a JSON request, or an array of them, from standard input
    Query,
    /// Write the reference pages and the default answer into a built site
    #[command(hide = true)]
    Site(site::Options),
}

/// The text to print, or a line for each thing wrong with the input.
type Outcome<T = String> = Result<T, Vec<String>>;

struct Printed {
    text: String,
    status: ExitCode,
}

impl Printed {
    fn success(text: String) -> Self {
        Self { text, status: ExitCode::SUCCESS }
    }

    /// For a report that may say why it has no answer.
    fn refusing_if(is_refused: bool, text: String) -> Self {
        Self { text, status: if is_refused { BAD_INPUT.into() } else { ExitCode::SUCCESS } }
    }
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let lang = arguments.lang.or_else(system_lang).unwrap_or(Lang::En);
    let outcome = match arguments.command {
        Command::Plan(options) => farm::plan(&options, lang).map(Printed::success),
        Command::Cost(options) => options.with_bill(lang, |names, plan, bag, bill| {
            Ok(Printed::success(terminal::write(lang, &bill_report::blocks(names, plan, bag, bill))))
        }),
        Command::Odds(options) => odds::run(&options, lang),
        Command::Farm(options) => farm::time(&options, lang),
        Command::Export(options) => export::run(&options, lang).map(Printed::success),
        Command::Check(options) => check::run(&options, lang)
            .map(|(text, passes)| Printed { text, status: if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE } }),
        Command::Seek(options) => seek::run(&options, lang),
        Command::Diff(options) => diff::run(&options, lang).map(Printed::success),
        Command::Ledger(options) => ledger::run(&options, lang),
        Command::Bag(options) => bag::run(&options, lang).map(Printed::success),
        Command::Import(options) => import::run(&options, lang).map(Printed::success),
        Command::Site(options) => site::run(&options, lang).map(Printed::success),
        Command::Query => {
            return match query::run(io::stdin().lock(), &mut io::stdout().lock()) {
                Ok(false) => ExitCode::SUCCESS,
                Ok(true) => BAD_INPUT.into(),
                Err(error) => write_failed(&error, ExitCode::SUCCESS),
            };
        }
    };
    match outcome {
        Ok(Printed { text, status }) => print(&text, status),
        Err(problems) => {
            problems.iter().for_each(|problem| eprintln!("bigorna: {}", one_line(problem)));
            BAD_INPUT.into()
        }
    }
}

fn print(text: &str, status: ExitCode) -> ExitCode {
    match writeln!(io::stdout(), "{text}") {
        Ok(()) => status,
        Err(error) => write_failed(&error, status),
    }
}

fn write_failed(error: &io::Error, status: ExitCode) -> ExitCode {
    // A reader such as `head` may leave early.
    if error.kind() == io::ErrorKind::BrokenPipe {
        return status;
    }
    eprintln!("bigorna: {error}");
    ExitCode::FAILURE
}

fn parse_lang(tag: &str) -> Result<Lang, String> {
    let codes = Lang::ALL.map(|lang| lang.code().to_owned());
    Lang::from_tag(tag).ok_or_else(|| format!("the languages are {}", Lang::En.list(&codes)))
}

fn system_lang() -> Option<Lang> {
    let locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    locales.into_iter().find(|locale| !locale.is_empty()).and_then(|locale| Lang::from_tag(&locale))
}
