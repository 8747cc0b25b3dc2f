//! What the worker does for the page, so that the code for it stays out of the page's wasm.

mod bag;
mod design;
mod reports;
mod rules;

use std::cell::RefCell;
use std::sync::Arc;

pub(crate) use bag::FileContent;
pub(crate) use design::{DesignOrder, Study};
pub(crate) use reports::ExportOrder;
pub(crate) use rules::RulesReply;

use crate::api::typed::json;
use crate::api::typed::ruleset::{Choice, Given, Refusal};
use crate::api::{self, Reply};
use crate::i18n::{Lang, Names};
use crate::model::Ruleset;

/// Each says what its input is and what it gives.
#[derive(Clone, Copy)]
pub(crate) enum Job {
    /// Nothing; a [`RulesReply`] with the chosen rules' file, patched.
    LoadRules,
    /// Nothing; a [`RulesReply`] that lists the built-in rulesets.
    ListRulesets,
    /// Nothing; a [`RulesReply`] that lists the built-in patches for the chosen ruleset.
    ListPatches,
    /// Nothing; a [`RulesReply`] that lists what the chosen patch changes, with its file.
    ListChanges,
    /// Nothing; a [`RulesReply`] that lists the unknown figures.
    ListUnknowns,
    /// A line of `path=count` for each figure; a [`RulesReply`] with the patch that sets them.
    FillUnknowns,
    /// A ruleset or patch file; a [`RulesReply`] with its faults, or with what chooses it.
    ReadRules,
    /// A file's bytes; a [`FileContent`].
    ReadFile,
    /// A bag as JSON; the same bag as CSV.
    WriteCsv,
    /// A request; its answer.
    Query,
    /// A save of one character; the report on the time that its goals take.
    Time,
    /// An [`ExportOrder`]; the text, or why there is none.
    Export,
    /// A [`DesignOrder`]; what its study gives.
    Design,
}

/// In the order of their numbers.
const JOBS: [Job; 13] = [
    Job::LoadRules,
    Job::ListRulesets,
    Job::ListPatches,
    Job::ListChanges,
    Job::ListUnknowns,
    Job::FillUnknowns,
    Job::ReadRules,
    Job::ReadFile,
    Job::WriteCsv,
    Job::Query,
    Job::Time,
    Job::Export,
    Job::Design,
];

/// `ruleset` is an id or a file's text, and `patch` is an id, a packed patch or nothing.
pub fn work(job: usize, lang: &str, ruleset: &str, patch: &str, input: &[u8]) -> String {
    let lang = Lang::from_tag(lang).unwrap_or(Lang::En);
    let choice = Choice { ruleset: Given::from_text(ruleset), patch: None }.with_patch(patch);
    let text = String::from_utf8_lossy(input);
    let about_rules = |reply: Result<RulesReply, Refusal>| {
        json::write(&reply.unwrap_or_else(|refusal| RulesReply::refused(lang, &refusal)))
    };
    let under_rules = |work: &dyn Fn(Names) -> String| {
        chosen(choice, [ruleset, patch]).map(|rules| work(Names { rules: &rules, lang })).unwrap_or_default()
    };
    match JOBS[job] {
        Job::LoadRules => about_rules(rules::load(lang, choice)),
        Job::ListRulesets => about_rules(rules::rulesets(lang)),
        Job::ListPatches => about_rules(rules::patches(lang, choice)),
        Job::ListChanges => about_rules(rules::changes(lang, choice)),
        Job::ListUnknowns => about_rules(rules::unknowns(lang, choice)),
        Job::FillUnknowns => about_rules(rules::fill(choice, &text)),
        Job::ReadRules => about_rules(rules::read(lang, choice, input)),
        Job::Design => design::study(lang, choice, &text).unwrap_or_default(),
        Job::ReadFile => under_rules(&|names| json::write(&bag::read_file(names, input))),
        Job::WriteCsv => under_rules(&|names| bag::write_csv(names, &text)),
        Job::Query => under_rules(&|names| Reply::of(api::answer(&text, Some(names.rules))).json),
        Job::Time => under_rules(&|names| json::write(&reports::time(names, &text))),
        Job::Export => under_rules(&|names| reports::export(names.rules, &text).unwrap_or_default()),
    }
}

/// One page asks about the same rules again and again.
fn chosen(choice: Choice, texts: [&str; 2]) -> Option<Arc<Ruleset>> {
    thread_local! {
        static LAST: RefCell<Option<([String; 2], Arc<Ruleset>)>> = const { RefCell::new(None) };
    }
    LAST.with_borrow_mut(|last| {
        if last.as_ref().is_none_or(|(known, _)| *known != texts) {
            *last = Some((texts.map(str::to_owned), choice.rules().ok()?));
        }
        last.as_ref().map(|(_, rules)| Arc::clone(rules))
    })
}
