//! Counts as people type and paste them, with either decimal mark.

use crate::model::lowercase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountError {
    NotANumber,
    Negative,
    NotWhole,
    /// `1.500k`: the separator could group thousands or start the decimals.
    Ambiguous,
    /// `1.23E+11`: a spreadsheet may have rounded the count.
    Scientific,
    Over(u64),
    /// For amounts with decimals: more of them than are kept, or less than this many hundredths.
    TooPrecise,
    Under(u64),
}

/// Numbers of zeros, and the suffixes that stand for them.
const SUFFIXES: [(usize, &[&str]); 4] = [
    (0, &[""]),
    (3, &["k", "mil"]),
    (6, &["kk", "m", "mi", "milhão", "milhao", "milhões", "milhoes", "million"]),
    (9, &["kkk", "bi"]),
];

/// Reads a whole count of at most `limit`. Because it is whole, `1.500` and `1,500` are both 1500.
pub fn parse(text: &str, limit: u64) -> Result<u64, CountError> {
    let text = lowercase(text.trim());
    if let Some(rest) = text.strip_prefix(['-', '−']).filter(|rest| !rest.starts_with(['-', '−'])) {
        return Err(match parse(rest, limit) {
            Err(CountError::NotANumber) => CountError::NotANumber,
            _ => CountError::Negative,
        });
    }
    let (number, suffix) = text.split_at(text.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(text.len()));
    let number: String = number.trim_end().chars().map(|c| if is_spacer(c) { ' ' } else { c }).collect();
    let Some(&(zeros, _)) = SUFFIXES.iter().find(|(_, names)| names.contains(&suffix)) else {
        return scientific(&number, suffix, limit);
    };

    let (whole, decimals) = match (ungrouped(&number), with_decimals(&number)) {
        (Some(_), Some(_)) if zeros > 0 => return Err(CountError::Ambiguous),
        (Some(whole), _) => (whole, ""),
        (None, Some(parts)) => parts,
        (None, None) => return Err(CountError::NotANumber),
    };
    shifted(&whole, decimals, zeros, limit)
}

/// Reads an amount with up to two decimals, with either mark, as a number of hundredths in a range.
pub fn parse_hundredths(text: &str, decimal_mark: &str, (least, most): (u64, u64)) -> Result<u64, CountError> {
    // On the digits, since reading floats would add their tables to the page.
    let whole = parse(text, most / 100);
    let hundredths = match with_decimals(text.trim())
        .filter(|_| whole == Err(CountError::NotWhole) || ends_in_decimals(text, decimal_mark))
    {
        None => whole? * 100,
        Some((whole, decimals)) => shifted(&whole, decimals, 2, most).map_err(|error| {
            if error == CountError::NotWhole { CountError::TooPrecise } else { CountError::Over(most / 100) }
        })?,
    };
    if hundredths < least { Err(CountError::Under(least)) } else { Ok(hundredths) }
}

/// Reads hours as [`parse_hundredths`] does, or as a clock writes them: `1:30`, `1h30` or `2h`.
pub fn parse_hours(text: &str, decimal_mark: &str, (least, most): (u64, u64)) -> Result<u64, CountError> {
    const MINUTES: u64 = 60;
    let Some((hours, minutes)) = text.trim().split_once([':', 'h', 'H']) else {
        return parse_hundredths(text, decimal_mark, (least, most));
    };
    let minutes = match minutes.trim_end_matches("min").trim() {
        "" => return parse_hundredths(hours, decimal_mark, (least, most)),
        minutes => parse(minutes, MINUTES - 1)?,
    };
    match parse(hours, most / 100)? * 100 + (minutes * 100 + MINUTES / 2) / MINUTES {
        hundredths if hundredths < least => Err(CountError::Under(least)),
        hundredths if hundredths > most => Err(CountError::Over(most / 100)),
        hundredths => Ok(hundredths),
    }
}

/// Reads any number that is not negative. Where `1.500` could be either, the reader's decimal mark decides.
pub fn parse_decimal(text: &str, decimal_mark: &str) -> Result<f64, CountError> {
    let whole = parse(text, u64::MAX);
    match with_decimals(text.trim())
        .filter(|_| whole == Err(CountError::NotWhole) || ends_in_decimals(text, decimal_mark))
    {
        Some((whole, decimals)) => format!("{whole}.{decimals}").parse().map_err(|_| CountError::NotANumber),
        None => whole.map(|whole| whole as f64),
    }
}

fn ends_in_decimals(text: &str, decimal_mark: &str) -> bool {
    text.rfind(['.', ',']).is_some_and(|at| text[at..].starts_with(decimal_mark))
}

/// `1.80E+02` shows every digit of its count; `1.23E+11` does not.
fn scientific(mantissa: &str, suffix: &str, limit: u64) -> Result<u64, CountError> {
    let zeros: usize = suffix.strip_prefix('e').and_then(|power| power.parse().ok()).ok_or(CountError::NotANumber)?;
    let parts = with_decimals(mantissa).or_else(|| Some((ungrouped(mantissa)?, "")));
    let (whole, decimals) = parts.ok_or(CountError::NotANumber)?;
    if decimals.len() < zeros { Err(CountError::Scientific) } else { shifted(&whole, decimals, zeros, limit) }
}

/// `whole.decimals × 10^zeros`, worked on the digits so that nothing is rounded.
fn shifted(whole: &str, decimals: &str, zeros: usize, limit: u64) -> Result<u64, CountError> {
    let decimals = decimals.trim_end_matches('0');
    let padding = zeros.checked_sub(decimals.len()).ok_or(CountError::NotWhole)?;
    within([whole, decimals, &"0".repeat(padding)].concat().parse().unwrap_or(u64::MAX), limit)
}

/// Reads the text of a JSON value, where a dot always starts decimals.
pub fn from_json(json: &str, limit: u64) -> Result<u64, CountError> {
    from_number(json.parse().map_err(|_| CountError::NotANumber)?, limit)
}

/// Checks a count that came as a JSON number. Every limit is small enough to be exact as a float.
pub fn from_number(number: f64, limit: u64) -> Result<u64, CountError> {
    if number < 0.0 {
        Err(CountError::Negative)
    } else if number.is_finite() && number.fract() != 0.0 {
        Err(CountError::NotWhole)
    } else if number > limit as f64 {
        Err(CountError::Over(limit))
    } else {
        Ok(number as u64)
    }
}

pub fn within(count: u64, limit: u64) -> Result<u64, CountError> {
    if count <= limit { Ok(count) } else { Err(CountError::Over(limit)) }
}

fn is_spacer(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\'' | '’')
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits of a number with no decimals, bare or in groups of three with one kind of separator.
fn ungrouped(number: &str) -> Option<String> {
    let Some(separator) = number.chars().find(|c| !c.is_ascii_digit()) else {
        return (!number.is_empty()).then(|| number.to_owned());
    };
    let mut groups = number.split(separator);
    let leads = groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'));
    let is_grouped = leads && groups.all(|group| group.len() == 3 && is_digits(group));
    (is_grouped && matches!(separator, '.' | ',' | ' ')).then(|| number.replace(separator, ""))
}

fn with_decimals(number: &str) -> Option<(String, &str)> {
    let point = number.rfind(['.', ','])?;
    let (whole, mark, decimals) = (&number[..point], &number[point..=point], &number[point + 1..]);
    if whole.contains(mark) {
        // A trailing separator is a count still being typed.
        return ungrouped(whole).filter(|_| decimals.is_empty()).map(|whole| (whole, ""));
    }
    Some((ungrouped(whole)?, decimals)).filter(|_| is_digits(decimals))
}

#[cfg(test)]
mod tests {
    use super::CountError::*;
    use super::*;

    const LIMIT: u64 = 1_000_000_000_000;

    #[test]
    fn an_amount_has_up_to_two_decimals_in_either_language() {
        let hours = |text| parse_hundredths(text, ".", (1, 2400));
        assert_eq!(["1,5", "1.5", " 0.25", "24", "2,", "2,50"].map(hours), [150, 150, 25, 2400, 200, 250].map(Ok));
        assert_eq!(
            ["0", "24,01", "0,125", "-1", "x"].map(hours),
            [Under(1), Over(24), TooPrecise, Negative, NotANumber].map(Err)
        );
    }

    #[test]
    fn where_decimals_are_allowed_the_readers_mark_starts_them() {
        let texts = ["2.125", "2,125", "0,075", "1.234,5", "1,5k"];
        assert_eq!(texts.map(|text| parse_decimal(text, ".")), [2.125, 2125.0, 0.075, 1234.5, 1500.0].map(Ok));
        assert_eq!(texts.map(|text| parse_decimal(text, ",")), [2125.0, 2.125, 0.075, 1234.5, 1500.0].map(Ok));
    }

    #[test]
    fn a_separator_before_three_digits_groups_thousands_in_either_language() {
        for text in ["2000", "2.000", "2,000", "2 000", "2\u{a0}000", "2\u{202f}000", "2'000", " 2.000,00 ", "2,000.00"]
        {
            assert_eq!(parse(text, LIMIT), Ok(2000), "{text}");
        }
    }

    #[test]
    fn zero_decimals_and_suffixes_are_read() {
        let cases = [
            ("7,00", 7),
            ("7.0", 7),
            ("007", 7),
            ("0", 0),
            ("2.", 2),
            ("1.200.000.", 1_200_000),
            ("1234.000", 1234),
            ("1,80E+02", 180),
            ("3k", 3000),
            ("1,5 K", 1500),
            ("1,2kk", 1_200_000),
            ("1.25M", 1_250_000),
            ("300,05 mi", 300_050_000),
            ("375 mil", 375_000),
            ("0.500k", 500),
            ("1 500k", 1_500_000),
            ("1.000.000.000.000", LIMIT),
        ];
        for (text, count) in cases {
            assert_eq!(parse(text, LIMIT), Ok(count), "{text}");
        }
    }

    #[test]
    fn anything_doubtful_is_refused_with_its_cause() {
        let cases = [
            ("1,5", NotWhole),
            ("0.500", NotWhole),
            ("1.234,5", NotWhole),
            ("1,2345k", NotWhole),
            ("1.500k", Ambiguous),
            ("1,500kk", Ambiguous),
            ("-3", Negative),
            ("−1,5", Negative),
            ("1,23E+11", Scientific),
            ("1000000000001", Over(LIMIT)),
            ("99999999999999999999999999", Over(LIMIT)),
            ("", NotANumber),
            ("k", NotANumber),
            ("-", NotANumber),
            ("--3", NotANumber),
            ("+8", NotANumber),
            ("12 34", NotANumber),
            ("1.20.000", NotANumber),
            ("25/12/2026", NotANumber),
            ("muito", NotANumber),
        ];
        for (text, error) in cases {
            assert_eq!(parse(text, LIMIT), Err(error), "{text}");
        }
    }
}
