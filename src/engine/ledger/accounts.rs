//! What the ledger says of its accounts: whether they reconcile, how each cohort fares, and who stands out.

use super::{Account, Books};
use crate::engine::farm::SECONDS_PER_HOUR;
use crate::model::ledger::Money;

/// In robust standard deviations from the median.
const FAR_OUT: f64 = 5.0;
/// For a normal curve, the standard deviation over the median deviation, and over the mean one.
const PER_MEDIAN_DEVIATION: f64 = 1.4826;
const PER_MEAN_DEVIATION: f64 = 1.2533;
pub const PERCENTILES: [u8; 7] = [10, 25, 50, 75, 90, 99, 100];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cohort {
    /// Players who joined on or after the log's first day.
    New,
    Established,
    Organisations,
}

pub struct Mismatch<'a> {
    pub account: &'a str,
    pub expected: Money,
    pub stored: Money,
}

/// Of the accounts that have a flow.
pub struct Group {
    pub cohort: Cohort,
    pub accounts: usize,
    pub net: Money,
    /// It may fall between two hundredths.
    pub median_net: Option<f64>,
    /// Those whose net came to the milestone, and the median hours from their first flow.
    pub reached: usize,
    pub median_hours: Option<f64>,
}

pub struct Outlier<'a> {
    pub account: &'a str,
    pub net: Money,
    /// The one that moved it furthest that way, and by how much.
    pub origin: &'a str,
    pub of_origin: Money,
}

/// Of the players' stored closing balances.
pub struct Spread {
    pub percentiles: [Money; 7],
    /// Of all that those above zero hold, the part of the richest tenth.
    pub top_tenth: Option<f64>,
    /// How many are below each power of ten and not below the one before.
    pub bands: Vec<(Money, usize)>,
}

impl Account {
    fn is_player(&self) -> bool {
        self.stored.is_none_or(|stored| !stored.is_organisation)
    }

    fn has_flow(&self) -> bool {
        !self.net_by_origin.is_empty()
    }
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable_by(f64::total_cmp);
    Some(values.get(values.len().checked_sub(1)? / 2)?.midpoint(values[values.len() / 2]))
}

impl Books {
    fn named_accounts(&self) -> impl Iterator<Item = (&str, &Account)> {
        self.accounts.sorted().into_iter().map(|(name, position)| (name, &self.accounts.entries[position]))
    }

    fn players_nets(&self) -> impl Iterator<Item = f64> {
        self.accounts
            .entries
            .iter()
            .filter(|account| account.is_player() && account.has_flow())
            .map(|account| account.net as f64)
    }

    pub fn mismatches(&self) -> Vec<Mismatch<'_>> {
        let of = |(name, account): (_, &Account)| {
            let stored = account.stored?;
            let expected = stored.opening + account.net;
            (expected != stored.closing).then_some(Mismatch { account: name, expected, stored: stored.closing })
        };
        self.named_accounts().filter_map(of).collect()
    }

    /// How many accounts have a stored balance, and how many don't.
    pub fn listed(&self) -> (usize, usize) {
        let listed = self.accounts.entries.iter().filter(|account| account.stored.is_some()).count();
        (listed, self.accounts.entries.len() - listed)
    }

    pub fn median_net(&self) -> Option<f64> {
        median(self.players_nets())
    }

    pub fn groups(&self) -> [Group; 3] {
        let start = self.dates().map(|dates| *dates.start());
        let cohort_of = |account: &Account| match account.stored {
            Some(stored) if stored.is_organisation => Cohort::Organisations,
            Some(stored) if stored.joined.is_some() && stored.joined >= start => Cohort::New,
            _ => Cohort::Established,
        };
        [Cohort::New, Cohort::Established, Cohort::Organisations].map(|cohort| {
            let own =
                || self.accounts.entries.iter().filter(|account| account.has_flow() && cohort_of(account) == cohort);
            let hours =
                || own().filter_map(|account| Some((account.reached? - account.first) as f64 / SECONDS_PER_HOUR));
            Group {
                cohort,
                accounts: own().count(),
                net: own().map(|account| account.net).sum(),
                median_net: median(own().map(|account| account.net as f64)),
                reached: hours().count(),
                median_hours: median(hours()),
            }
        })
    }

    /// The players whose net is far from the median, the furthest first.
    pub fn outliers(&self) -> Vec<Outlier<'_>> {
        let Some(middle) = self.median_net() else { return Vec::new() };
        let deviations = || self.players_nets().map(|net| (net - middle).abs());
        let scale = match median(deviations()).unwrap_or(0.0) {
            // Over half of the players have the very same net. The furthest must not widen its own yardstick.
            0.0 => {
                let of_others =
                    (deviations().sum::<f64>() - deviations().fold(0.0, f64::max)) / deviations().count() as f64;
                (of_others * PER_MEAN_DEVIATION).max(middle.abs() / FAR_OUT)
            }
            deviation => deviation * PER_MEDIAN_DEVIATION,
        };
        let mut origins = vec![""; self.origins.entries.len()];
        self.origins.sorted().into_iter().for_each(|(name, position)| origins[position] = name);
        let distance = |net: Money| net as f64 - middle;
        let of = |(name, account): (_, &Account)| {
            let direction = Some(distance(account.net)).filter(|own| own.abs() > FAR_OUT * scale)?.signum() as Money;
            let &(origin, of_origin) = account.net_by_origin.iter().max_by_key(|(_, net)| net * direction)?;
            Some(Outlier { account: name, net: account.net, origin: origins[origin as usize], of_origin })
        };
        let mut outliers =
            Vec::from_iter(self.named_accounts().filter(|(_, account)| account.is_player()).filter_map(of));
        outliers.sort_by(|a, b| distance(b.net).abs().total_cmp(&distance(a.net).abs()));
        outliers
    }

    pub fn spread(&self) -> Option<Spread> {
        let players = self.accounts.entries.iter().filter(|account| account.is_player());
        let mut balances = Vec::from_iter(players.filter_map(|account| Some(account.stored?.closing)));
        balances.sort_unstable();
        let (count, richest) = (balances.len(), *balances.last()?);
        let held = |from: usize| balances[from..].iter().map(|balance| (*balance).max(0) as f64).sum::<f64>();
        let (mut bands, mut counted, mut limit) = (Vec::new(), 0, 100);
        while counted < count {
            let below = balances.partition_point(|balance| *balance < limit);
            bands.extend((below > 0).then_some((limit, below - counted)));
            (counted, limit) = (below, limit.saturating_mul(10));
        }
        Some(Spread {
            percentiles: PERCENTILES.map(|percent| balances[(count * usize::from(percent)).div_ceil(100) - 1]),
            top_tenth: (richest > 0).then(|| held(count - count.div_ceil(10)) / held(0)),
            bands,
        })
    }
}
