//! A server's ledger, summed as its rows go by, so that its memory grows with the accounts and days and not the rows.

pub mod accounts;
pub mod observed;
pub mod periods;

use std::collections::{BTreeMap, HashMap};

use jiff::civil::Date;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::model::ledger::{Balance, Entry, Moment, Money, Movement, Uncounted};
use crate::model::limits;

/// Keeps every sum, and the difference of any two, far from overflowing.
const MOST_TURNOVER: Money = Money::MAX / 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sums {
    pub created: Money,
    pub removed: Money,
    pub transferred: Money,
}

impl Sums {
    pub fn net(self) -> Money {
        self.created - self.removed
    }
}

impl std::ops::AddAssign for Sums {
    fn add_assign(&mut self, other: Self) {
        self.created += other.created;
        self.removed += other.removed;
        self.transferred += other.transferred;
    }
}

/// Things by their names, in the order that they first came.
struct Register<T> {
    positions: HashMap<Box<str>, u32>,
    entries: Vec<T>,
}

impl<T: Default> Register<T> {
    fn new() -> Self {
        Self { positions: HashMap::new(), entries: Vec::new() }
    }

    /// Nothing for a new name once there are `most`.
    fn position(&mut self, name: &str, most: usize) -> Option<u32> {
        if let Some(position) = self.positions.get(name) {
            return Some(*position);
        }
        // An accent may be written as one character or as two.
        if !is_nfc(name) {
            return self.position(&String::from_iter(name.nfc()), most);
        }
        let position = Some(self.entries.len()).filter(|known| *known < most)? as u32;
        self.entries.push(T::default());
        self.positions.insert(name.into(), position);
        Some(position)
    }

    /// Each with its position, by name.
    fn sorted(&self) -> Vec<(&str, usize)> {
        let mut names = Vec::from_iter(self.positions.iter().map(|(name, position)| (&**name, *position as usize)));
        names.sort_unstable();
        names
    }
}

#[derive(Default)]
struct Account {
    net: Money,
    /// Positions among the origins. It is empty until the account has a flow.
    net_by_origin: Vec<(u32, Money)>,
    /// In seconds: its first flow, its last, and the first after which its net was at the milestone.
    first: i64,
    last: i64,
    reached: Option<i64>,
    stored: Option<Balance>,
}

#[derive(Default)]
struct Origin {
    /// Whether its one-sided rows are the two legs of transfers.
    is_transfer: bool,
    payouts: observed::Payouts,
}

/// An origin's day.
#[derive(Clone, Copy, Default)]
struct Tally {
    sums: Sums,
    /// The legs of one-sided transfers.
    paid: Money,
    received: Money,
}

pub struct Books {
    accounts: Register<Account>,
    origins: Register<Origin>,
    days: BTreeMap<(Date, u32), Tally>,
    /// In lowercase.
    transfers: Vec<String>,
    pub milestone: Option<Money>,
    pub rows: u64,
    turnover: Money,
}

impl Books {
    /// `transfers` names the origins that are transfers in a one-sided log.
    pub fn new(transfers: &[String], milestone: Option<Money>) -> Self {
        let transfers =
            transfers.iter().map(|name| name.trim().to_lowercase()).filter(|name| !name.is_empty()).collect();
        Self {
            accounts: Register::new(),
            origins: Register::new(),
            days: BTreeMap::new(),
            transfers,
            milestone,
            rows: 0,
            turnover: 0,
        }
    }

    pub fn store(&mut self, account: &str, balance: Balance) -> Result<(), Uncounted> {
        self.count_money(balance.opening.abs().max(balance.closing.abs()))?;
        let position = self.accounts.position(account, limits::ACCOUNTS).ok_or(Uncounted::TooManyAccounts)?;
        self.accounts.entries[position as usize]
            .stored
            .replace(balance)
            .map_or(Ok(()), |_| Err(Uncounted::SecondBalance))
    }

    pub fn enter(&mut self, Entry { moment, origin: name, movement }: Entry) -> Result<(), Uncounted> {
        let known = self.origins.entries.len();
        let origin = self.origins.position(name, limits::ORIGINS).ok_or(Uncounted::TooManyOrigins)?;
        let own = &mut self.origins.entries[origin as usize];
        if origin as usize == known {
            own.is_transfer = self.transfers.contains(&name.to_lowercase());
        }
        let (mut sums, mut legs) = (Sums::default(), (0, 0));
        match movement {
            Movement::Created { amount, .. } => sums.created = amount,
            Movement::Removed { amount, .. } => sums.removed = amount,
            Movement::Transfer { amount, fee, .. } => (sums.transferred, sums.removed) = (amount - fee, fee),
            Movement::OneSided { change, .. } if own.is_transfer => legs = ((-change).max(0), change.max(0)),
            Movement::OneSided { change, .. } => (sums.removed, sums.created) = ((-change).max(0), change.max(0)),
        }
        own.payouts.add(sums.created);
        self.count_money(sums.created + sums.removed + sums.transferred + legs.0 + legs.1)?;
        if self.days.len() >= limits::ORIGIN_DAYS && !self.days.contains_key(&(moment.date, origin)) {
            return Err(Uncounted::TooManyDays);
        }
        let tally = self.days.entry((moment.date, origin)).or_default();
        tally.sums += sums;
        (tally.paid, tally.received) = (tally.paid + legs.0, tally.received + legs.1);
        self.rows += 1;
        match movement {
            Movement::Created { to: account, amount: change } | Movement::OneSided { account, change } => {
                self.change(account, change, origin, moment)
            }
            Movement::Removed { from, amount } => self.change(from, -amount, origin, moment),
            Movement::Transfer { from, to, amount, fee } => {
                self.change(from, -amount, origin, moment).and_then(|()| self.change(to, amount - fee, origin, moment))
            }
        }
    }

    fn count_money(&mut self, amount: Money) -> Result<(), Uncounted> {
        self.turnover = self.turnover.saturating_add(amount);
        if self.turnover > MOST_TURNOVER { Err(Uncounted::TooMuchMoney) } else { Ok(()) }
    }

    fn change(&mut self, name: &str, change: Money, origin: u32, moment: Moment) -> Result<(), Uncounted> {
        let position = self.accounts.position(name, limits::ACCOUNTS).ok_or(Uncounted::TooManyAccounts)?;
        let account = &mut self.accounts.entries[position as usize];
        if account.net_by_origin.is_empty() {
            account.first = moment.seconds;
        } else if self.milestone.is_some() && moment.seconds < account.last {
            return Err(Uncounted::OutOfOrder);
        }
        account.last = moment.seconds;
        account.net += change;
        match account.net_by_origin.iter_mut().find(|(known, _)| *known == origin) {
            Some((_, net)) => *net += change,
            None => account.net_by_origin.push((origin, change)),
        }
        if self.milestone.is_some_and(|milestone| account.net >= milestone) {
            account.reached.get_or_insert(moment.seconds);
        }
        Ok(())
    }

    /// Those of `transfers` that no row has, and the origins that there are.
    pub fn unseen_transfers(&self) -> (Vec<&str>, Vec<String>) {
        let seen = Vec::from_iter(self.origins.sorted().into_iter().map(|(name, _)| name.to_lowercase()));
        (self.transfers.iter().filter(|name| !seen.contains(name)).map(String::as_str).collect(), seen)
    }
}
