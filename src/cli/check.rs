use super::input::RulesOption;
use crate::api::typed::design::findings::{self, Status};
use crate::api::typed::{Block, is_too_large_to_study, terminal, write_check};
use crate::i18n::{Lang, Names};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    rules: RulesOption,
    /// Print the answer that `query` gives
    #[arg(long)]
    json: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Don't fail on this finding, or on any whose id starts with it and a colon
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    allow: Vec<String>,
}

/// The text, and whether the ruleset passes.
pub fn run(options: &Options, lang: Lang) -> Result<(String, bool), Vec<String>> {
    let rules = &*options.rules.with_choice(lang, |choice| choice.rules())?;
    if is_too_large_to_study(rules) {
        return Err(vec![lang.over_study_limit()]);
    }
    let names = Names { rules, lang };
    let findings = findings::all(names);
    let is_allowed = |id: &str| {
        options
            .allow
            .iter()
            .any(|allowed| id.strip_prefix(allowed).is_some_and(|rest| rest.is_empty() || rest.starts_with(':')))
    };
    let gravest_allowed = if options.strict { Status::Note } else { Status::Warning };
    let passes = findings.iter().all(|finding| finding.status >= gravest_allowed || is_allowed(&finding.id));
    if options.json {
        return Ok((write_check(rules, &findings), passes));
    }
    let lines = findings.iter().flat_map(|finding| {
        [format!("{} [{}]", finding.status.name(lang), finding.id), format!("  {}", finding.message)]
    });
    let blocks =
        [Block::Lines(lines.collect()), Block::Lines(vec![findings::tally(lang, &findings), names.rules_version()])];
    Ok((terminal::write(lang, &blocks), passes))
}
