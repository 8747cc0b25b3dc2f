use serde::{Deserialize, Serialize};

use super::job::{Context, Job, Outcome};
use super::plan::MakePlan;
use crate::api::typed::advice::{self, Section};
use crate::api::typed::export::{Export, Format, Subject, safe_address};
use crate::api::typed::link::OwnFile;
use crate::api::typed::odds::{Estimator, Need, OddsError, Trial};
use crate::api::typed::wiki_data::{self, Package};
use crate::api::typed::{SEED, worth};
use crate::i18n::{Lang, Names};
use crate::model::{Bag, Character, Habits, Plan, Via};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Advise {
    pub subject: MakePlan,
    /// The days on show.
    pub typical: Option<f64>,
}

impl Job for Advise {
    const NAME: &str = "advise";
    /// What each choice is worth, and then the sections that explain the time.
    type Answer = Vec<Section>;

    fn run(self, context: Context) -> Outcome<Vec<Section>> {
        context.with_names(|names| {
            let sections = advice::with_farm(names, &self.subject.plan, &self.subject.character, |farm| {
                let (worth, completed) =
                    (worth::section(names, farm, self.typical), advice::resources(names, &farm.completed(SEED)));
                vec![worth, completed, advice::schedule(names, farm), advice::left_over(names, farm)]
            });
            sections.unwrap_or_default()
        })
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct EstimateOdds {
    pub via: Via,
    pub needs: Vec<Need>,
    /// The keys to start gambling with, if they are gambled.
    pub gambling: Option<Bag>,
    pub habits: Habits,
}

impl Job for EstimateOdds {
    const NAME: &str = "odds";
    /// The percentiles of the tries, or why there are none.
    type Answer = Result<[u64; 3], OddsError>;

    fn run(self, context: Context) -> Outcome<Self::Answer> {
        context.with_names(|names| {
            let trial = Trial::new(names.rules, self.via, &self.habits);
            let odds = trial.odds(&self.needs, self.gambling.as_ref(), &mut Estimator::for_one_answer(SEED))?;
            Ok(odds.spread().percentiles)
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct WriteTable {
    pub subject: Subject,
    pub format: Format,
    /// That of the table, whatever the page's.
    pub lang: Lang,
    pub site: String,
    pub own_file: Option<OwnFile>,
    pub plan: Plan,
    pub character: Character,
}

impl Job for WriteTable {
    const NAME: &str = "write-table";
    type Answer = String;

    fn run(self, context: Context) -> Outcome<String> {
        let Self { subject, format, lang, site, own_file, plan, character: Character { bag, habits, level, .. } } =
            &self;
        let (format, level) = (*format, *level);
        let export = Export {
            subject,
            format,
            plan,
            bag,
            habits,
            level,
            site: Some(site),
            own_file: own_file.as_ref(),
            seed: SEED,
        };
        context.with_names(|names| {
            export.write(Names { lang: *lang, ..names }).map_err(|error| vec![names.farm_error(&error)])
        })?
    }
}

#[derive(Serialize, Deserialize)]
pub struct WriteWikiData {
    pub package: Package,
    /// That of the wiki, whatever the page's.
    pub lang: Lang,
    pub site: Option<String>,
}

impl Job for WriteWikiData {
    const NAME: &str = "write-wiki-data";
    type Answer = String;

    fn run(self, context: Context) -> Outcome<String> {
        let site = self.site.as_deref().map(safe_address);
        context.with_names(|names| {
            wiki_data::write(Names { lang: self.lang, ..names }, self.package, site.as_deref())
                .map_err(|error| vec![names.bill_error(error)])
        })?
    }
}
