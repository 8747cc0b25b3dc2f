use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use encoding_rs_io::DecodeReaderBytes;
use indicatif::{ProgressBar, ProgressStyle};

use super::input::{RulesOption, about_path, unreadable, write};
use super::{Outcome, Printed};
use crate::api::typed::design::Sheet;
use crate::api::typed::figure_names::FigureNames;
use crate::api::typed::item_id::{self, Unknown};
use crate::api::typed::ledger::{self, Audit, Ledger, observed, sections};
use crate::api::typed::{Block, Cell, DateOrder, terminal, write_ledger};
use crate::i18n::{Lang, Names};
use crate::model::{Item, Ruleset};

const PIECE: usize = 1 << 20;
const LONGEST_BAR: f64 = 20.0;

#[derive(clap::Args)]
pub struct Options {
    /// A log with time, origin, from, to, amount and perhaps fee; or with time, reason, account and a signed amount
    flows: PathBuf,
    /// Each account's opening and closing balance, and perhaps its kind and the day that it joined
    #[arg(long, value_name = "FILE")]
    balances: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    /// The heading of a column that has none of the usual ones
    #[arg(long, value_name = "FIELD=HEADING", value_delimiter = ',')]
    column: Vec<String>,
    /// Which comes first in a date such as 02/11/2026
    #[arg(long, value_name = "ORDER")]
    dates: Option<DateOrder>,
    /// In a log with one account a row, the reasons that move money between accounts
    #[arg(long, alias = "transfers", value_name = "REASON", value_delimiter = ',')]
    transfer: Vec<String>,
    /// Show how long each cohort takes to gain this much
    #[arg(long, value_name = "AMOUNT")]
    milestone: Option<String>,
    /// Compare equal periods before this day and from it on
    #[arg(long, value_name = "DATE")]
    split: Option<String>,
    #[command(flatten, next_help_heading = "Observed against designed")]
    rules: RulesOption,
    /// What the log counts [default: the ruleset's first currency]
    #[arg(long, value_name = "ITEM")]
    currency: Option<String>,
    /// Write the differences to this file, as a patch
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(options: &Options, lang: Lang) -> Outcome<Printed> {
    let opened = options.rules.with_choice(lang, |choice| {
        Ok((choice.rules()?, choice.patched_file()?, choice.file()?, choice.read_patch()?))
    });
    let (rules, file, published, mut patch) = opened?;
    let names = FigureNames { names: Names { rules: &rules, lang }, file: &file };
    let currency = currency(&rules, options.currency.as_deref())
        .map_err(|unknown| vec![format!("--currency: {}", lang.unknown(&unknown))])?;
    let ledger = read(options, lang)?;
    let comparison = currency.map(|currency| observed::compare(names, &ledger.books, currency));
    if let Some(path) = &options.output {
        let changes = comparison.iter().flat_map(|comparison| &comparison.changes);
        changes.for_each(|change| patch.set(&published, &change.path, change.to.clone()));
        write(path, format!("{}\n", patch.written()).as_bytes())?;
    }
    let text = if options.json {
        write_ledger(&ledger, comparison.as_ref())
    } else {
        let compared =
            comparison.zip(currency).into_iter().flat_map(|(comparison, currency)| comparison.blocks(names, currency));
        terminal::write(
            lang,
            &Vec::from_iter(sections::all(&ledger, lang).into_iter().flat_map(with_bars).chain(compared)),
        )
    };
    Ok(Printed {
        text,
        status: if ledger.books.mismatches().is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE },
    })
}

fn currency(rules: &Ruleset, id: Option<&str>) -> Result<Option<Item>, Unknown> {
    id.map_or(Ok(observed::currencies(rules).first().copied()), |id| item_id::parse(rules, id).map(Some))
}

fn read(options: &Options, lang: Lang) -> Outcome<Ledger> {
    let asked = ledger::Options {
        columns: options.column.clone(),
        date_order: options.dates,
        transfers: options.transfer.clone(),
        milestone: options.milestone.clone(),
        split: options.split.clone(),
    };
    let mut audit = Audit::new(&asked, lang)?;
    for path in [&options.flows].into_iter().chain(&options.balances) {
        feed(&mut audit, path).map_err(|error| about_path(path, vec![unreadable(&error, path, lang)]))?;
        audit.end_file().map_err(|faults| about_path(path, faults))?;
    }
    audit.finish()
}

/// The bar is drawn only on a terminal.
fn feed(audit: &mut Audit, path: &Path) -> io::Result<()> {
    let (input, bar): (Box<dyn Read>, _) = if path == Path::new("-") {
        (Box::new(io::stdin()), ProgressBar::new_spinner())
    } else {
        let file = File::open(path)?;
        let bar = ProgressBar::new(file.metadata()?.len());
        (
            Box::new(file),
            bar.with_style(ProgressStyle::with_template("{wide_bar} {percent}%").expect("the template is sound")),
        )
    };
    let (mut input, mut piece) = (DecodeReaderBytes::new(bar.wrap_read(input)), Vec::with_capacity(PIECE));
    loop {
        piece.clear();
        input.by_ref().take(PIECE as u64).read_to_end(&mut piece)?;
        if !audit.feed(&piece) {
            bar.finish_and_clear();
            return Ok(());
        }
    }
}

/// The chart, as one more column of its table: a full bar for the first series, and a light one for the second.
fn with_bars(Sheet { mut blocks, series, points }: Sheet) -> Vec<Block> {
    let largest = points.iter().flat_map(|point| point.values.iter().flatten().copied()).fold(0.0, f64::max);
    if let Some(Block::Table(table)) = blocks.get_mut(1).filter(|_| largest > 0.0) {
        table
            .headings
            .push(Vec::from_iter(series.iter().zip(["█", "░"]).map(|(name, mark)| format!("{mark} {name}"))).join(" "));
        for (row, point) in table.rows.iter_mut().zip(&points) {
            let bar = |(value, mark): (&f64, &str)| mark.repeat((value / largest * LONGEST_BAR).ceil() as usize);
            row.push(Cell::Text(point.values.iter().flatten().zip(["█", "░"]).map(bar).collect()));
        }
    }
    blocks
}
