//! What a site starts from, and a copy of this one for the reader's own game.

use serde::{Deserialize, Serialize};

use super::job::{Context, Job, Outcome};
use super::reports::MakePlan;
use crate::api::typed::archive::File;
use crate::api::typed::site::own::OwnSite;
use crate::app::goals::first_plan;
use crate::app::route::is_timed;
use crate::app::setup::Prepared;
use crate::app::wire;
use crate::i18n::Lang;
use crate::model::Character;

/// The bytes of what a page starts from, under the default rules or those in an author's file.
pub fn prepared(file: Option<&str>, lang: Lang) -> Outcome<Vec<u8>> {
    let context = Context { lang, ruleset: file.unwrap_or_default(), patch: "" };
    let rules = context.worded(context.choice().rules())?;
    let job = MakePlan::new(&first_plan(&rules), &Character::default());
    let answer = |lang: Lang| (job.question(lang), wire::write(&job.clone().run(Context { lang, ..context })));
    let has_plan = is_timed(&rules) && rules.first_goal.is_some();
    let answers = if has_plan { [Lang::En, Lang::Pt].map(answer).into() } else { Vec::new() };
    Ok(wire::write(&Prepared { rules, file: file.map(str::to_owned), answers }))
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
        context.with_names(|names| {
            OwnSite { rules: names.rules, file: &file, prepared, release, folder: &folder, icons }.files(names.lang)
        })?
    }
}
