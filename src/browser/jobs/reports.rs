use serde::{Deserialize, Serialize};

use crate::api::typed::SEED;
use crate::api::typed::export::{Export, Format, Subject};
use crate::api::typed::time::{self, TimeReport};
use crate::i18n::{Lang, Names};
use crate::model::{Bag, Character, Plan, Ruleset};

#[derive(Serialize, Deserialize)]
pub struct ExportOrder {
    pub subject: Subject,
    pub format: Format,
    pub lang: Lang,
    pub site: String,
    pub plan: Plan,
    pub bag: Bag,
}

pub fn export(rules: &Ruleset, order: &ExportOrder) -> String {
    let ExportOrder { subject, format, lang, ref site, ref plan, ref bag } = *order;
    let names = Names { rules, lang };
    let export = Export { subject, format, plan, bag, site: Some(site), seed: SEED };
    export.write(names).unwrap_or_else(|error| names.bill_error(error))
}

pub fn time(names: Names, character: &Character) -> TimeReport {
    character.plan.as_ref().map(|plan| time::report(names, plan, character, SEED)).unwrap_or_default()
}
