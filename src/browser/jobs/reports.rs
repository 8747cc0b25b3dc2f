use serde::{Deserialize, Serialize};

use crate::api::typed::SEED;
use crate::api::typed::export::{Export, Format, Subject};
use crate::api::typed::odds::{Estimator, Need, OddsError, Trial};
use crate::api::typed::time::{self, TimeReport};
use crate::i18n::{Lang, Names};
use crate::model::{Bag, Character, Habits, Plan, Ruleset, Via};

#[derive(Serialize, Deserialize)]
pub struct ExportOrder {
    pub subject: Subject,
    pub format: Format,
    pub lang: Lang,
    pub site: String,
    pub plan: Plan,
    pub bag: Bag,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OddsOrder {
    pub via: Via,
    pub needs: Vec<Need>,
    /// The keys to start gambling with, if they are gambled.
    pub gambling: Option<Bag>,
}

pub fn percentiles(rules: &Ruleset, order: &OddsOrder) -> Result<[u64; 3], OddsError> {
    Ok(Trial::new(rules, order.via, &Habits::default())
        .odds(&order.needs, order.gambling.as_ref(), &mut Estimator::for_one_answer(SEED))?
        .spread()
        .percentiles)
}

pub fn export(rules: &Ruleset, order: &ExportOrder) -> String {
    let ExportOrder { subject, format, lang, ref site, ref plan, ref bag } = *order;
    let names = Names { rules, lang };
    let export =
        Export { subject, format, plan, bag, habits: &Habits::default(), level: None, site: Some(site), seed: SEED };
    export.write(names).unwrap_or_else(|error| names.farm_error(&error))
}

pub fn time(names: Names, character: &Character) -> TimeReport {
    character.plan.as_ref().map(|plan| time::report(names, plan, character, SEED)).unwrap_or_default()
}
