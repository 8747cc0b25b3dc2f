//! Creation, removal and transfer, by day and by origin.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Books, Sums};
use crate::model::ledger::Money;

pub struct Period<'a> {
    pub total: Sums,
    /// Every origin of the log, by name.
    pub by_origin: Vec<(&'a str, Sums)>,
    /// Those that have a row.
    pub by_day: BTreeMap<Date, Sums>,
}

/// Two periods of as many days, the second starting on the day of a change.
pub struct Split<'a> {
    pub days: i32,
    pub before: Period<'a>,
    pub after: Period<'a>,
}

impl Books {
    pub fn dates(&self) -> Option<RangeInclusive<Date>> {
        Some(self.days.first_key_value()?.0.0..=self.days.last_key_value()?.0.0)
    }

    pub fn whole(&self) -> Period<'_> {
        self.period(Date::MIN..=Date::MAX)
    }

    /// The longest that the log allows. Nothing unless it has a day before the date, and one from it on.
    pub fn split(&self, date: Date) -> Option<Split<'_>> {
        let dates = self.dates()?;
        let days = (date - *dates.start()).get_days().min((*dates.end() - date).get_days() + 1);
        (days > 0).then(|| Split {
            days,
            before: self.period(date - days.days()..=date - 1.day()),
            after: self.period(date..=date + (days - 1).days()),
        })
    }

    /// For each origin, what its one-sided transfers gave beyond what they took.
    fn surpluses(&self) -> Vec<Money> {
        let mut surpluses = vec![0; self.origins.entries.len()];
        self.days.iter().for_each(|((_, origin), tally)| surpluses[*origin as usize] += tally.received - tally.paid);
        surpluses
    }

    /// The transfers that gave more than they took, each with how much.
    pub fn overpaid_transfers(&self) -> Vec<(&str, Money)> {
        let surpluses = self.surpluses();
        self.origins
            .sorted()
            .into_iter()
            .map(|(name, origin)| (name, surpluses[origin]))
            .filter(|(_, surplus)| *surplus > 0)
            .collect()
    }

    /// What one-sided transfers took and didn't give is their fee. Two legs may fall on two days, so that is settled
    /// over the whole log.
    fn period(&self, dates: RangeInclusive<Date>) -> Period<'_> {
        let surpluses = self.surpluses();
        let (mut total, mut by_origin, mut by_day) =
            (Sums::default(), vec![Sums::default(); surpluses.len()], BTreeMap::new());
        for (&(date, origin), tally) in self.days.iter().filter(|((date, _), _)| dates.contains(date)) {
            let (mut sums, gap) = (tally.sums, tally.received - tally.paid);
            sums += match surpluses[origin as usize] > 0 {
                true => Sums { created: gap, removed: 0, transferred: tally.paid },
                false => Sums { created: 0, removed: -gap, transferred: tally.received },
            };
            total += sums;
            by_origin[origin as usize] += sums;
            *by_day.entry(date).or_default() += sums;
        }
        let by_origin = self.origins.sorted().into_iter().map(|(name, origin)| (name, by_origin[origin])).collect();
        Period { total, by_origin, by_day }
    }
}
