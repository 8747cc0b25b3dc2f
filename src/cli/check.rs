use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::Outcome;
use super::input::{RulesOption, about_path, read_text};
use super::routine::RoutineOptions;
use crate::api::typed::design::findings::{self, Finding, Status};
use crate::api::typed::{Block, is_too_large_to_study, terminal, write_check};
use crate::i18n::{Lang, Names};

/// Further cases of one cause tell nothing new.
const CASES_SHOWN: usize = 4;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    rules: RulesOption,
    /// Print every finding, with the notes and what holds
    #[arg(long)]
    all: bool,
    /// Print the answer that `query` gives
    #[arg(long)]
    json: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Don't fail on this finding, or on any whose id starts with it and a colon
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    allow: Vec<String>,
    /// Fail only on what is new or graver since this output of --json
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    #[command(flatten, next_help_heading = "The player of a patch's targets")]
    routine: RoutineOptions,
}

/// The text, and whether the ruleset passes.
pub fn run(options: &Options, lang: Lang) -> Outcome<(String, bool)> {
    let rules = &*options.rules.with_choice(lang, |choice| choice.rules())?;
    if is_too_large_to_study(rules) {
        return Err(vec![lang.over_study_limit()]);
    }
    let baseline = options.baseline.as_deref().map(|path| read_baseline(path, lang)).transpose()?.unwrap_or_default();
    let names = Names { rules, lang };
    let findings = findings::all(names, &options.routine.for_targets(names)?);
    let is_known = |finding: &&Finding| baseline.iter().any(|old| old.id == finding.id && old.status <= finding.status);
    let is_allowed = |finding: &Finding| {
        let mut rests = options.allow.iter().filter_map(|allowed| finding.id.strip_prefix(allowed));
        rests.any(|rest| rest.is_empty() || rest.starts_with(':'))
    };
    let (known, new): (Vec<&Finding>, Vec<&Finding>) =
        findings.iter().filter(|finding| finding.status <= Status::Warning).partition(is_known);
    let passes = new.iter().all(|finding| finding.status == Status::Warning && !options.strict || is_allowed(finding));
    if options.json {
        return Ok((write_check(rules, &findings), passes));
    }
    let mut blocks = if options.all {
        by_cause(lang, findings.iter().collect(), usize::MAX)
    } else {
        by_cause(lang, new, CASES_SHOWN)
    };
    let mut footer = vec![findings::tally(lang, &findings)];
    footer.extend(options.baseline.as_ref().map(|_| lang.known_in_baseline(&lang.number(known.len() as u64))));
    footer.extend((!options.all).then(|| lang.all_has_the_rest().to_owned()));
    blocks.push(Block::Lines([footer, vec![names.rules_version()]].concat()));
    Ok((terminal::write(lang, &blocks), passes))
}

/// A block for each check or intention and status, which says the claim once.
fn by_cause(lang: Lang, mut left: Vec<&Finding>, most_cases: usize) -> Vec<Block> {
    let mut blocks = Vec::new();
    while let Some(&first) = left.first() {
        let is_alike = |other: &mut &Finding| other.cause() == first.cause() && other.status == first.status;
        let cases = Vec::from_iter(left.extract_if(.., is_alike));
        let mut lines =
            vec![format!("{} [{}] {}", first.status.name(lang), first.cause(), first.claim).trim_end().to_owned()];
        lines.extend(cases.iter().take(most_cases).map(|case| match case.id.split_once(':') {
            Some((_, about)) => format!("  {about}: {}", case.evidence()),
            None => format!("  {}", case.evidence()),
        }));
        let others = cases.len().saturating_sub(most_cases);
        lines.extend((others > 0).then(|| format!("  {}", lang.and_more("…", &lang.number(others as u64)))));
        blocks.push(Block::Lines(lines));
    }
    blocks
}

#[derive(Deserialize)]
struct Known {
    id: String,
    status: Status,
}

fn read_baseline(path: &Path, lang: Lang) -> Outcome<Vec<Known>> {
    #[derive(Deserialize)]
    struct Baseline {
        findings: Vec<Known>,
    }

    let baseline = serde_json::from_str(&read_text(path, lang)?);
    baseline.map(|Baseline { findings }| findings).map_err(|_| about_path(path, vec![lang.not_a_baseline().to_owned()]))
}
