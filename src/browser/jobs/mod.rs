//! What the worker does for the page, so that the code for it stays out of the page's wasm.

mod bag;
mod design;
mod reports;
mod rules;

use std::cell::RefCell;
use std::sync::Arc;

pub(crate) use bag::FileContent;
pub(crate) use design::{DesignOrder, Study};
pub(crate) use reports::{ExportOrder, OddsOrder};
use rules::worded;
pub(crate) use rules::{Changes, ExamplePatch, Game, Loaded, Opened, Reply, RulesFile, Unknown};
use serde::{Deserialize, Serialize};

use super::wire;
use crate::api::typed::ruleset::{Choice, Given};
use crate::api::typed::upload::Upload;
use crate::i18n::{Lang, Names};
use crate::model::{Bag, Character, Ruleset};

/// Each says what it gives.
#[derive(Serialize, Deserialize)]
pub(crate) enum Job {
    /// A [`Reply`] with the chosen rules, [`Loaded`] and patched.
    LoadRules,
    /// A [`Reply`] with each built-in [`Game`].
    ListGames,
    /// A [`Reply`] with each [`ExamplePatch`] that fits the chosen ruleset.
    ListPatches,
    /// A [`Reply`] with the chosen patch's [`Changes`].
    ListChanges,
    /// A [`Reply`] with each [`Unknown`] figure.
    ListUnknowns,
    /// A [`Reply`] with the packed patch that sets each of these paths.
    FillUnknowns(Vec<(String, Option<u64>)>),
    /// A [`Reply`] with the file of this name, [`Opened`].
    ReadRules(String, Upload),
    /// A line for each of these ids and counts, which the rules lack.
    NameElsewhere(Vec<(String, u64)>),
    /// A [`FileContent`].
    ReadFile(Upload),
    /// The file's text.
    WriteCsv(Bag),
    /// The percentiles of the tries, or why there are none.
    Odds(OddsOrder),
    /// The report on the time that this character's goals take.
    Time(Character),
    /// The text, or why there is none.
    Export(ExportOrder),
    /// The bytes of what its study gives, if it gives anything.
    Design(DesignOrder),
}

/// `ruleset` is an id or a file's text, and `patch` is an id, a packed patch or nothing. A job that
/// can't be done gives no bytes.
pub fn work(job: &[u8], lang: &str, ruleset: &str, patch: &str) -> Vec<u8> {
    let lang = Lang::from_tag(lang).unwrap_or(Lang::En);
    let choice = Choice { ruleset: Given::from_storage(ruleset), patch: None }.with_patch(patch);
    let under_rules = |work: &dyn Fn(Names) -> Vec<u8>| {
        chosen(choice, [ruleset, patch]).map(|rules| work(Names { rules: &rules, lang })).unwrap_or_default()
    };
    let Some(job) = wire::read(job) else { return Vec::new() };
    match job {
        Job::LoadRules => wire::write(&worded(lang, rules::load(lang, choice))),
        Job::ListGames => wire::write(&worded(lang, rules::games(lang))),
        Job::ListPatches => wire::write(&worded(lang, rules::patches(lang, choice))),
        Job::ListChanges => wire::write(&worded(lang, rules::changes(lang, choice))),
        Job::ListUnknowns => wire::write(&worded(lang, rules::unknowns(lang, choice))),
        Job::FillUnknowns(counts) => wire::write(&worded(lang, rules::fill(choice, &counts))),
        Job::ReadRules(name, file) => wire::write(&worded(lang, rules::read(lang, choice, &name, &file))),
        Job::Design(order) => wire::write(&design::study(lang, choice, order)),
        Job::NameElsewhere(counts) => under_rules(&|names| wire::write(&rules::name_elsewhere(names, &counts))),
        Job::ReadFile(file) => under_rules(&|names| wire::write(&bag::read_file(names, &file))),
        Job::WriteCsv(bag) => under_rules(&|names| wire::write(&bag::write_csv(names, &bag))),
        Job::Odds(order) => under_rules(&|names| wire::write(&reports::percentiles(names.rules, &order))),
        Job::Time(character) => under_rules(&|names| wire::write(&reports::time(names, &character))),
        Job::Export(order) => under_rules(&|names| wire::write(&reports::export(names.rules, &order))),
    }
}

/// The build puts these beside the page, which so needs no code to read or check a ruleset.
pub fn default_rules() -> Vec<u8> {
    Choice::DEFAULT.rules().map(|rules| wire::write(&*rules)).unwrap_or_default()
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
