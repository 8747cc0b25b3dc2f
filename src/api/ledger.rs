//! A ledger as `bigorna ledger --json` prints it.

use serde::Serialize;
use serde_json::value::RawValue;

use crate::engine::ledger::Sums;
use crate::engine::ledger::accounts::{Cohort, PERCENTILES};
use crate::engine::ledger::periods::Period;
use crate::format::entries::Entries;
use crate::format::json;
use crate::model::ledger::Money;
use crate::report::ledger::Ledger;
use crate::report::ledger::observed::Comparison;

/// Written digit for digit, which a float can't be for the largest sums.
struct Exact(Money);

impl Serialize for Exact {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (sign, size) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        let cents = format!(".{:02}", size % 100);
        let digits = format!("{sign}{}{}", size / 100, cents.trim_end_matches('0').trim_end_matches('.'));
        RawValue::from_string(digits).map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

#[derive(Serialize)]
struct Flows {
    created: Exact,
    removed: Exact,
    transferred: Exact,
}

impl From<Sums> for Flows {
    fn from(sums: Sums) -> Self {
        Self { created: Exact(sums.created), removed: Exact(sums.removed), transferred: Exact(sums.transferred) }
    }
}

#[derive(Serialize)]
struct Totals {
    created: Exact,
    removed: Exact,
    transferred: Exact,
    net: Exact,
    by_origin: Entries<Flows>,
    by_day: Entries<Flows>,
}

impl From<Period<'_>> for Totals {
    fn from(Period { total, by_origin, by_day }: Period) -> Self {
        let Flows { created, removed, transferred } = total.into();
        let by_origin = Entries(by_origin.into_iter().map(|(origin, sums)| (origin.to_owned(), sums.into())).collect());
        let by_day = Entries(by_day.into_iter().map(|(date, sums)| (date.to_string(), sums.into())).collect());
        Self { created, removed, transferred, net: Exact(total.net()), by_origin, by_day }
    }
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    totals: Totals,
    median_net: Option<f64>,
    mismatches: Vec<Mismatch<'a>>,
    rows: u64,
    accounts_without_balance: usize,
    cohorts: Entries<Group>,
    balances: Option<Spread>,
    outliers: Vec<Outlier<'a>>,
    split: Option<Split>,
    observed: Vec<Observed<'a>>,
}

#[derive(Serialize)]
struct Mismatch<'a> {
    account: &'a str,
    expected: Exact,
    stored: Exact,
}

#[derive(Serialize)]
struct Group {
    accounts: usize,
    net: Exact,
    median_net: Option<f64>,
    reached_milestone: Option<usize>,
    median_hours_to_milestone: Option<f64>,
}

#[derive(Serialize)]
struct Spread {
    percentiles: Entries<Exact>,
    share_of_richest_tenth: Option<f64>,
}

#[derive(Serialize)]
struct Outlier<'a> {
    account: &'a str,
    net: Exact,
    origin: &'a str,
    net_of_origin: Exact,
}

#[derive(Serialize)]
struct Split {
    days: i32,
    before: Totals,
    after: Totals,
}

#[derive(Serialize)]
struct Observed<'a> {
    origin: &'a str,
    tries: u64,
    observed: f64,
    interval: Option<(f64, f64)>,
    designed: f64,
    differs: bool,
}

pub fn write(Ledger { books, split, .. }: &Ledger, comparison: Option<&Comparison>) -> String {
    let in_units = |hundredths: f64| hundredths / 100.0;
    let tidy = |figure: f64| super::tidy(figure, 8);
    let cohorts = books.groups().map(|own| {
        let id = match own.cohort {
            Cohort::New => "new",
            Cohort::Established => "established",
            Cohort::Organisations => "organisations",
        };
        let group = Group {
            accounts: own.accounts,
            net: Exact(own.net),
            median_net: own.median_net.map(in_units),
            reached_milestone: books.milestone.map(|_| own.reached),
            median_hours_to_milestone: own.median_hours.map(tidy),
        };
        (id.to_owned(), group)
    });
    let balances = books.spread().map(|own| Spread {
        percentiles: Entries(
            PERCENTILES
                .iter()
                .zip(own.percentiles)
                .map(|(percent, balance)| (format!("p{percent}"), Exact(balance)))
                .collect(),
        ),
        share_of_richest_tenth: own.top_tenth.map(tidy),
    });
    let observed = comparison.iter().flat_map(|comparison| &comparison.observations).map(|own| Observed {
        origin: own.origin,
        tries: own.tries,
        observed: tidy(own.observed),
        interval: own.interval.map(|(least, most)| (tidy(least), tidy(most))),
        designed: tidy(own.designed),
        differs: own.differs(),
    });
    let mismatches = books.mismatches().into_iter();
    let outliers = books.outliers().into_iter();
    json::write(&Answer {
        totals: books.whole().into(),
        median_net: books.median_net().map(in_units),
        mismatches: mismatches
            .map(|own| Mismatch { account: own.account, expected: Exact(own.expected), stored: Exact(own.stored) })
            .collect(),
        rows: books.rows,
        accounts_without_balance: books.listed().1,
        cohorts: Entries(cohorts.into()),
        balances,
        outliers: outliers
            .map(|own| Outlier {
                account: own.account,
                net: Exact(own.net),
                origin: own.origin,
                net_of_origin: Exact(own.of_origin),
            })
            .collect(),
        split: split.and_then(|date| books.split(date)).map(|own| Split {
            days: own.days,
            before: own.before.into(),
            after: own.after.into(),
        }),
        observed: observed.collect(),
    })
}
