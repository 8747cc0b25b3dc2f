use crate::api::typed::export::{Export, Format, Subject};
use crate::api::typed::time::{self, TimeReport};
use crate::api::typed::{SEED, save};
use crate::i18n::{Lang, Names};
use crate::model::Ruleset;

/// Travels as a line for each field.
pub struct ExportOrder<'a> {
    pub subject: Subject,
    pub format: Format,
    pub lang: Lang,
    pub site: &'a str,
    /// Of one character, with the goals and the bag.
    pub save: &'a str,
}

impl<'a> ExportOrder<'a> {
    pub fn write(&self) -> String {
        format!(
            "{}\n{}\n{}\n{}\n{}",
            self.subject as usize,
            self.format as usize,
            self.lang.code(),
            self.site,
            self.save
        )
    }

    fn read(text: &'a str) -> Option<Self> {
        let mut lines = text.lines();
        Some(Self {
            subject: *Subject::ALL.get(lines.next()?.parse::<usize>().ok()?)?,
            format: *Format::ALL.get(lines.next()?.parse::<usize>().ok()?)?,
            lang: Lang::from_tag(lines.next()?)?,
            site: lines.next()?,
            save: lines.next()?,
        })
    }
}

pub fn export(rules: &Ruleset, order: &str) -> Option<String> {
    let ExportOrder { subject, format, lang, site, save } = ExportOrder::read(order)?;
    let (names, roster) = (Names { rules, lang }, save::read(rules, save).ok()?);
    let character = &roster.characters()[0];
    let export =
        Export { subject, format, plan: character.plan.as_ref()?, bag: &character.bag, site: Some(site), seed: SEED };
    Some(export.write(names).unwrap_or_else(|error| names.bill_error(error)))
}

pub fn time(names: Names, save: &str) -> Option<TimeReport> {
    let roster = save::read(names.rules, save).ok()?;
    let character = &roster.characters()[0];
    Some(time::report(names, character.plan.as_ref()?, character, SEED))
}
