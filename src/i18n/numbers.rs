use super::Lang;
use crate::model::Price;

impl Lang {
    pub fn number(self, number: u64) -> String {
        let digits = number.to_string();
        let mut grouped = String::new();
        for (position, digit) in digits.chars().enumerate() {
            if position > 0 && (digits.len() - position).is_multiple_of(3) {
                grouped.push_str(self.thousands_mark());
            }
            grouped.push(digit);
        }
        grouped
    }

    /// A total that may lack a part that nobody has published.
    pub fn money(self, price: &Price, hundredths: u64) -> String {
        format!(
            "{}\u{a0}{}{}{:02}",
            price.currency,
            self.number(hundredths / 100),
            self.decimal_mark(),
            hundredths % 100
        )
    }

    pub fn signed(self, change: i64) -> String {
        format!("{}{}", if change < 0 { "−" } else { "+" }, self.number(change.unsigned_abs()))
    }

    pub fn partly_known(self, known: u64, has_unknown: bool) -> String {
        self.with_unknown(known, has_unknown, Self::number)
    }

    pub fn with_unknown(self, known: u64, has_unknown: bool, figure: fn(Self, u64) -> String) -> String {
        match (known, has_unknown) {
            (_, false) => figure(self, known),
            (0, true) => "?".to_owned(),
            (_, true) => format!("{}\u{a0}+\u{a0}?", figure(self, known)),
        }
    }

    /// A large number in a few characters. It rounds up, so that a cost is never understated.
    pub fn short(self, number: u64) -> String {
        if number < 100_000 {
            return self.number(number);
        }
        let (mut hundredths, mut unit) = (number.div_ceil(100) * 10, self.thousand());
        for larger in [self.million(), self.billion(), self.trillion()] {
            if hundredths >= 100_000 {
                (hundredths, unit) = (hundredths.div_ceil(1000), larger);
            }
        }
        self.fixed_point(hundredths, 2) + unit
    }

    /// An estimate, rounded up to the three digits that mean something.
    pub fn roughly(self, number: u64) -> String {
        let unit = 10_u64.pow(number.max(100).ilog10() - 2);
        format!("≈\u{a0}{}", self.short(number.div_ceil(unit) * unit))
    }

    /// Rounds to at most `places` decimals.
    pub fn decimal(self, number: f64, places: u32) -> String {
        self.fixed_point((number * f64::from(10_u32.pow(places))).round() as u64, places)
    }

    /// A ratio as a rise or a fall; from a doubling up, as a multiple.
    pub fn change(self, ratio: f64) -> String {
        match ratio - 1.0 {
            rise if rise >= 1.0 => format!("×{}", self.estimate(ratio)),
            step if step.abs() < 0.0005 => "≈\u{a0}0%".to_owned(),
            step => format!("{}{}%", if step > 0.0 { '+' } else { '−' }, self.decimal(step.abs() * 100.0, 1)),
        }
    }

    /// A chance as a percentage, with three significant digits. Only 0 and 1 come out as 0% and 100%.
    pub fn percent(self, chance: f64) -> String {
        let percent = chance * 100.0;
        let places = [100.0, 10.0, 1.0, 0.1, 0.01, 0.001].iter().filter(|step| percent < **step).count() as u32;
        match percent {
            high if high > 99.9 && chance < 1.0 => format!(">{}%", self.decimal(99.9, 1)),
            low if low < 0.0001 && chance > 0.0 => format!("<{}%", self.decimal(0.0001, 4)),
            _ => self.decimal(percent, places) + "%",
        }
    }

    pub fn fixed_point(self, units: u64, places: u32) -> String {
        let scale = 10_u64.pow(places);
        let decimals = (scale + units % scale).to_string();
        match decimals[1..].trim_end_matches('0') {
            "" => self.number(units / scale),
            decimals => [&self.number(units / scale), self.decimal_mark(), decimals].concat(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Lang::{En, Pt};

    #[test]
    fn each_language_groups_thousands_its_own_way() {
        assert_eq!([En.number(0), En.number(999), En.number(4_800_960_000)], ["0", "999", "4,800,960,000"]);
        assert_eq!([Pt.number(1000), Pt.number(300_050_000)], ["1.000", "300.050.000"]);
    }

    #[test]
    fn short_numbers_round_up_and_move_to_the_next_unit() {
        let short = |lang: super::Lang, number| lang.short(number).replace('\u{a0}', " ");
        assert_eq!(short(En, 99_999), "99,999");
        assert_eq!(short(En, 375_000), "375k");
        assert_eq!(short(En, 151_501), "151.6k");
        assert_eq!(short(En, 999_999), "1 M");
        assert_eq!(short(En, 4_800_960_000), "4.81 B");
        assert_eq!(short(Pt, 300_050_000), "300,05 mi");
        assert_eq!(short(Pt, (1 << 53) - 1), "9.007,2 tri");
    }

    #[test]
    fn a_percentage_is_never_rounded_to_certain_or_impossible() {
        let percents = [0.0, 1e-9, 0.00075, 0.049_375, 0.651_32, 0.999_99, 1.0].map(|chance| En.percent(chance));
        assert_eq!(percents, ["0%", "<0.0001%", "0.075%", "4.94%", "65.1%", ">99.9%", "100%"]);
    }

    #[test]
    fn an_estimate_keeps_three_digits() {
        let estimates = [0, 163, 1555, 381_507_570].map(|number| En.roughly(number).replace('\u{a0}', " "));
        assert_eq!(estimates, ["≈ 0", "≈ 163", "≈ 1,560", "≈ 382 M"]);
    }

    #[test]
    fn decimals_drop_trailing_zeros() {
        assert_eq!([Pt.decimal(0.075, 3), En.decimal(48.0, 2), En.decimal(1234.5, 2)], ["0,075", "48", "1,234.5"]);
    }
}
