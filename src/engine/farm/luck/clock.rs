//! Finds when something first holds, on one grid of days for everybody. Two players with nearly the same bag so
//! stop on the very same days, and the search leaves no noise between them.

/// The grid keeps this many binary digits of a day's number, so it has a step of a thousandth or less.
const DIGITS: u32 = 11;
const SHIFT: u32 = f64::MANTISSA_DIGITS - DIGITS;
const FIRST_DAY: f64 = 1e-7;
pub const LAST_DAY: f64 = 1e18;
const LONGEST_FIRST_STRIDE: u64 = 64;

/// The first day after `from` on which `holds` does, or else `until`. The guess only saves time.
pub fn first_day(from: f64, until: f64, guess: f64, mut holds: impl FnMut(f64) -> bool) -> f64 {
    let mark = |day: f64| day.max(FIRST_DAY).to_bits() >> SHIFT;
    let day = |mark: u64| f64::from_bits(mark << SHIFT).min(until);
    // It fails at `low`, and holds at `high` unless that is past the end.
    let (mut low, end) = (mark(from), mark(until) + 1);
    let mut high = end + 1;
    let mut probe = mark(guess).clamp(low + 1, end);
    let mut stride = ((probe - low) / 4).clamp(1, LONGEST_FIRST_STRIDE);
    while high - low > 1 {
        let towards = if holds(day(probe)) {
            high = probe;
            probe.saturating_sub(stride)
        } else {
            low = probe;
            (probe + stride).min(end)
        };
        probe = if low < towards && towards < high { towards } else { low.midpoint(high) };
        stride = (stride * 4).min(end);
    }
    day(high)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guess_has_no_say() {
        for guess in [0.0, 1.0, 7.5, 7.51, 900.0, f64::INFINITY] {
            assert_eq!(first_day(0.0, LAST_DAY, guess, |day| day >= 7.5), 7.5);
            assert_eq!(first_day(2.0, 7.3, guess, |day| day >= 7.5), 7.3);
            assert_eq!(first_day(2.0, 7.3, guess, |_| true), 2.0 + 2.0 / 1024.0);
        }
    }
}
