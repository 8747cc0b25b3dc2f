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
    /// Whether they take in the log's first or last day.
    pub has_ends: bool,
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

    /// The longest that the log allows, without its first and last days if it can, since those may not be whole.
    /// Nothing unless it has a day before the date, and one from it on.
    pub fn split(&self, date: Date) -> Option<Split<'_>> {
        let dates = self.dates()?;
        let most = (date - *dates.start()).get_days().min((*dates.end() - date).get_days() + 1);
        let days = (most - 1).max(1);
        (most > 0).then(|| Split {
            days,
            has_ends: most == 1,
            before: self.period(date - days.days()..=date - 1.day()),
            after: self.period(date..=date + (days - 1).days()),
        })
    }

    /// By origin, what the one-sided transfers settled under it took and gave.
    fn legs(&self, settlers: &[usize]) -> Vec<(Money, Money)> {
        let mut legs = vec![(0, 0); settlers.len()];
        for ((_, origin), tally) in &self.days {
            let (paid, received) = &mut legs[settlers[*origin as usize]];
            (*paid, *received) = (*paid + tally.paid, *received + tally.received);
        }
        legs
    }

    /// For each origin, the one that its transfers are settled under. Case doesn't part two, and reasons that only
    /// take or only give, such as buying and selling, are each other's legs.
    fn settlers(&self) -> Vec<usize> {
        let (mut settlers, mut by_name) = (vec![0; self.origins.entries.len()], BTreeMap::new());
        for (name, origin) in self.origins.sorted() {
            settlers[origin] = *by_name.entry(name.to_lowercase()).or_insert(origin);
        }
        let legs = self.legs(&settlers);
        if let Some(payer) = legs.iter().position(|&(paid, received)| paid > 0 && received == 0) {
            let is_one_way = |origin: usize| (legs[origin].0 == 0) != (legs[origin].1 == 0);
            settlers.iter_mut().filter(|settler| is_one_way(**settler)).for_each(|settler| *settler = payer);
        }
        settlers
    }

    /// For each origin, what the transfers settled under it gave beyond what they took.
    fn surpluses(&self) -> Vec<Money> {
        self.legs(&self.settlers()).into_iter().map(|(paid, received)| received - paid).collect()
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
        let (settlers, surpluses) = (self.settlers(), self.surpluses());
        let (mut total, mut by_origin, mut by_day) =
            (Sums::default(), vec![Sums::default(); surpluses.len()], BTreeMap::new());
        for (&(date, origin), tally) in self.days.iter().filter(|((date, _), _)| dates.contains(date)) {
            let (settler, gap) = (settlers[origin as usize], tally.received - tally.paid);
            let of_legs = match surpluses[settler] > 0 {
                true => Sums { created: gap, removed: 0, transferred: tally.paid },
                false => Sums { created: 0, removed: -gap, transferred: tally.received },
            };
            for (origin, sums) in [(origin as usize, tally.sums), (settler, of_legs)] {
                total += sums;
                by_origin[origin] += sums;
                *by_day.entry(date).or_default() += sums;
            }
        }
        let by_origin = self.origins.sorted().into_iter().map(|(name, origin)| (name, by_origin[origin])).collect();
        Period { total, by_origin, by_day }
    }
}
