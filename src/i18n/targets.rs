//! What is said of a designer's targets, and of rules that are too large to study.

use super::{Lang, Names};
use crate::engine::design::targets::Reading;
use crate::model::limits;
use crate::model::{Experience, Target, lowercase};

impl Lang {
    pub fn experience(self, player: Experience) -> &'static str {
        if player == Experience::New { self.new_one() } else { self.established_one() }
    }
}

impl Names<'_> {
    pub fn target(self, target: &Target) -> String {
        let lang = self.lang;
        let band = match [target.least_days, target.most_days].map(|days| days.map(|days| lang.decimal(days, 2))) {
            [Some(least), Some(most)] => Some(lang.days_between(&least, &most)),
            [least, most] => least.map(|days| lang.days_at_least(&days)).or(most.map(|days| lang.days_at_most(&days))),
        };
        let wishes =
            Vec::from_iter(band.into_iter().chain(target.key_holds_back.then(|| lang.by_its_key().to_owned())));
        format!("{} {} ({})", self.item(target.item), wishes.join(", "), lowercase(lang.experience(target.player)))
    }

    /// To a tenth of a day, so that it can be held against a band.
    pub fn reading(self, reading: &Reading) -> String {
        let lang = self.lang;
        let time = reading.days.map_or(lang.unreachable().to_owned(), |days| lang.exact_days(days));
        if reading.key_too_easy > 0.0 { lang.by_something_else(&time) } else { time }
    }
}

impl Lang {
    pub fn over_study_limit(self) -> String {
        self.too_large_to_study(&self.number(limits::STUDIED as u64))
    }
}
