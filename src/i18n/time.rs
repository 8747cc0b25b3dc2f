//! What the page and the command line both say about time.

use super::Lang;
use crate::model::limits;

const DAYS_PER_YEAR: f64 = 365.25;
const MINUTES_PER_HOUR: f64 = 60.0;

impl Lang {
    /// One decimal while that matters, and whole numbers after.
    pub fn estimate(self, number: f64) -> String {
        match number {
            small if small < 9.95 => self.decimal(if small > 0.0 { small.max(0.1) } else { 0.0 }, 1),
            vast if vast > limits::TOTAL as f64 => format!(">{}", self.short(limits::TOTAL)),
            _ => self.short(number.round() as u64),
        }
    }

    fn measure(self, number: f64, one: fn(Self, &str) -> String, many: fn(Self, &str) -> String) -> String {
        let unit =
            if self.is_singular((number * 10.0).round().max(number.ceil().min(1.0)) / 10.0) { one } else { many };
        unit(self, &self.estimate(number))
    }

    pub fn play_time(self, hours: f64) -> String {
        if hours < 1.0 {
            self.measure((hours * MINUTES_PER_HOUR).ceil(), Self::one_minute, Self::many_minutes)
        } else {
            self.measure(hours, Self::one_hour, Self::many_hours)
        }
    }

    pub fn days(self, days: f64) -> String {
        self.measure(days, Self::one_day, Self::many_days)
    }

    pub fn exact_days(self, days: f64) -> String {
        if days < 10.0 { self.days(days) } else { self.many_days(&self.decimal(days, 1)) }
    }

    /// In days or years, and with no fraction of a first day.
    pub fn duration(self, days: f64) -> String {
        if days < 0.95 { self.first_day().to_owned() } else { self.years(days).unwrap_or_else(|| self.days(days)) }
    }

    /// Nothing for less than a year.
    pub fn years(self, days: f64) -> Option<String> {
        (days >= DAYS_PER_YEAR).then(|| self.measure(days / DAYS_PER_YEAR, Self::one_year, Self::many_years))
    }
}
