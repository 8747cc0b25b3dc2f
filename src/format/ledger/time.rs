//! Times as servers write them: ISO, with the day or the month first, or in seconds since 1970.

use jiff::Timestamp;
use jiff::civil::{Date, Time};
use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;

use super::fault::{Fault, Problem};
use crate::model::ledger::Moment;

const DATE_MARKS: [char; 3] = ['/', '-', '.'];

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// Takes the day to come first unless it is told otherwise, and has a doubt until some date shows that it does.
pub struct TimeReader {
    order: Option<DateOrder>,
    doubt: Option<Fault>,
}

impl TimeReader {
    pub fn new(order: Option<DateOrder>) -> Self {
        Self { order, doubt: None }
    }

    pub fn order(&self) -> Option<DateOrder> {
        self.order
    }

    pub fn doubt(&self) -> Option<Fault> {
        self.doubt.clone().filter(|_| self.order.is_none())
    }

    pub fn read(&mut self, text: &str, line: u64) -> Result<Moment, Problem> {
        let unreadable = || Problem::NotATime(text.to_owned());
        if let Some(moment) = unix(text).or_else(|| iso(text)) {
            return Ok(moment);
        }
        let (date, clock) = text.split_once([' ', 'T']).unwrap_or((text, ""));
        let [first, second, third] = numbers(date.trim_end_matches(','), &DATE_MARKS).ok_or_else(unreadable)?;
        let year = if third < 100 { third + 2000 } else { third };
        let on = |year: i16, month: i16, day: i16| Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok();
        let date = match (self.order, on(year, second, first), on(year, first, second)) {
            _ if first >= 1000 => on(first, second, third),
            _ if date.split(DATE_MARKS).count() < 3 || year < 1000 => None,
            (Some(DateOrder::DayFirst), date, _) | (Some(DateOrder::MonthFirst), _, date) => date,
            (None, None, Some(_)) => return Err(Problem::MonthFirst(text.to_owned())),
            (None, date, None) => date.inspect(|_| self.order = Some(DateOrder::DayFirst)),
            (None, date, other) => {
                if date != other {
                    self.doubt.get_or_insert_with(|| Fault { line, problem: Problem::DayOrMonth(text.to_owned()) });
                }
                date
            }
        };
        date.zip(time_of_day(clock)).and_then(|(date, time)| moment(date, time, Offset::UTC)).ok_or_else(unreadable)
    }
}

/// For a date that stands alone. It is refused if it could be either way round.
pub fn read_date(text: &str, order: Option<DateOrder>) -> Result<Date, Problem> {
    let mut reader = TimeReader::new(order);
    let moment = reader.read(text.trim(), 0)?;
    reader.doubt().map_or(Ok(moment.date), |fault| Err(fault.problem))
}

fn moment(date: Date, time: Time, offset: Offset) -> Option<Moment> {
    Some(Moment { date, seconds: offset.to_timestamp(date.to_datetime(time)).ok()?.as_second() })
}

/// In seconds or in milliseconds, by its length. Digits that start as a year does are more likely a date run together.
fn unix(text: &str) -> Option<Moment> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let seconds = whole.get(..if whole.len() >= 12 { whole.len() - 3 } else { whole.len() })?;
    let is_digits = whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    let seconds = seconds.parse().ok().filter(|_| is_digits && seconds.len() == 10 && !seconds.starts_with("20"))?;
    Some(Moment { date: Offset::UTC.to_datetime(Timestamp::from_second(seconds).ok()?).date(), seconds })
}

fn iso(text: &str) -> Option<Moment> {
    let text = Some(text).filter(|text| text.as_bytes().get(4) == Some(&b'-'))?;
    // Some servers put a space before the offset.
    let joined = || {
        text.rsplit_once(' ').filter(|(_, end)| end.starts_with(['+', '-'])).map(|(start, end)| [start, end].concat())
    };
    let pieces = Pieces::parse(text).ok().or_else(|| Some(Pieces::parse(&joined()?).ok()?.into_owned()))?;
    moment(pieces.date(), pieces.time().unwrap_or_default(), pieces.to_numeric_offset().unwrap_or(Offset::UTC))
}

/// Up to three, with zero for any that are left out.
fn numbers(text: &str, marks: &[char]) -> Option<[i16; 3]> {
    let (mut parts, mut numbers) = (text.split(marks), [0; 3]);
    for (number, part) in numbers.iter_mut().zip(&mut parts) {
        *number = part.parse().ok()?;
    }
    parts.next().is_none().then_some(numbers)
}

fn time_of_day(text: &str) -> Option<Time> {
    let text = text.trim().trim_end_matches(" UTC");
    if text.is_empty() {
        return Some(Time::MIN);
    }
    let (clock, half) = text.split_at(text.find(['A', 'a', 'P', 'p']).unwrap_or(text.len()));
    let [hour, minute, second] =
        numbers(clock.trim().split('.').next()?, &[':', 'h'])?.map(|number| i8::try_from(number).ok());
    let hour = match half {
        "" => hour?,
        "AM" | "am" | "PM" | "pm" if hour? <= 12 => hour? % 12 + if half.starts_with(['P', 'p']) { 12 } else { 0 },
        _ => return None,
    };
    Time::new(hour, minute?, second?, 0).ok()
}
