//! What a site starts from, and a copy of this one for the reader's own game.

use serde::{Deserialize, Serialize};

use super::job::{Context, Job, Outcome};
use super::plan::MakePlan;
use crate::api::typed::archive::File;
use crate::api::typed::site::own::OwnSite;
use crate::app::goals::first_plan;
use crate::app::questions::RulesInForce;
use crate::app::route::is_timed;
use crate::app::setup::{Home, Prepared};
use crate::app::wire;
use crate::i18n::{Lang, Names};
use crate::model::Character;

/// The bytes of what the build puts beside the page.
pub fn prepare() -> Vec<u8> {
    prepared(None, Lang::En).expect("the built-in rules are tested")
}

/// What a page starts from, under the default rules or those in an author's file. Every language must be loaded.
fn prepared(file: Option<&str>, lang: Lang) -> Outcome<Vec<u8>> {
    let unread = RulesInForce { ruleset: file.unwrap_or_default(), patch: "", checked: &[] };
    Context { lang, rules: unread }.with_whole_rules(|Names { rules, .. }| {
        let (checked, job) = (wire::write(rules), MakePlan::new(&first_plan(rules), &Character::default()));
        let context = |lang| Context { lang, rules: RulesInForce { checked: &checked, ..unread } };
        let answer = |lang: Lang| (job.question(lang), wire::write(&job.clone().run(context(lang))));
        let has_plan = is_timed(rules) && rules.first_goal.is_some();
        let answers = if has_plan { Lang::ALL.map(answer).into() } else { Vec::new() };
        let home = Home { id: rules.id.clone(), file: file.map(str::to_owned) };
        wire::write(&Prepared { rules: checked, home, answers })
    })
}

#[derive(Serialize, Deserialize)]
pub struct CopySite {
    pub release: Vec<File>,
    pub folder: String,
    pub icons: Vec<File>,
}

impl Job for CopySite {
    const NAME: &str = "copy-site";
    type Answer = Vec<File>;

    /// A patch becomes part of the site's rules.
    fn run(self, context: Context) -> Outcome<Vec<File>> {
        let Self { release, folder, icons } = self;
        let file = context.worded(context.choice().patched_file())?.to_string();
        let prepared = prepared(Some(&file), context.lang)?;
        context.with_whole_rules(|names| {
            OwnSite { rules: names.rules, file: &file, prepared, release, folder: &folder, icons }.files(names.lang)
        })?
    }
}
