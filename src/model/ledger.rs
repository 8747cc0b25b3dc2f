//! A server's record of its money.

use jiff::civil::Date;

/// In hundredths.
pub type Money = i64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// As the log writes it, whatever its time zone.
    pub date: Date,
    /// Since 1970.
    pub seconds: i64,
}

/// One row of the log.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    pub moment: Moment,
    pub origin: &'a str,
    pub movement: Movement<'a>,
}

#[derive(Clone, Copy, Debug)]
pub enum Movement<'a> {
    Created {
        to: &'a str,
        amount: Money,
    },
    Removed {
        from: &'a str,
        amount: Money,
    },
    /// The payer loses the amount, of which the fee is removed.
    Transfer {
        from: &'a str,
        to: &'a str,
        amount: Money,
        fee: Money,
    },
    /// One account's gain or loss, in a log that doesn't name the other side.
    OneSided {
        account: &'a str,
        change: Money,
    },
}

/// What the server has stored for an account.
#[derive(Clone, Copy, Debug)]
pub struct Balance {
    pub opening: Money,
    pub closing: Money,
    pub is_organisation: bool,
    pub joined: Option<Date>,
}

/// Why a sound row can't be counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Uncounted {
    TooManyAccounts,
    TooManyOrigins,
    TooManyDays,
    TooMuchMoney,
    /// It is earlier than one before it for the same account, and a milestone needs their order.
    OutOfOrder,
    SecondBalance,
}
