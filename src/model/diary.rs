use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Item, Ruleset};

const DAYS_KEPT: usize = 366;
const DAY_DIGITS: usize = 5;
const MOST_BYTES: usize = 195_000;

/// A character's dated history, as lines that start with their day and their kind. They stay text until they are
/// shown, so that saving a keystroke doesn't rewrite a year, and every edition keeps what only another knows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diary(Arc<Vec<String>>);

impl Diary {
    /// The kind of line that says what the player did.
    pub const PLAY: &str = "play";

    /// The kind that says what the plan was. Each edition has its own, so that a look at another spoils no chart.
    pub fn forecast_under(rules: &Ruleset) -> String {
        format!("forecast:{}", rules.id)
    }

    /// Oldest first.
    pub fn lines(&self) -> &[String] {
        &self.0
    }

    /// Each line of one kind, as its day and the rest of it.
    pub fn of_kind<'a>(&'a self, kind: &'a str) -> impl DoubleEndedIterator<Item = (u32, &'a str)> {
        self.0.iter().filter_map(move |line| {
            let (day, rest) = line.split_once(' ').filter(|(day, _)| day.len() == DAY_DIGITS)?;
            Some((day.parse().ok()?, rest.strip_prefix(kind)?.strip_prefix(' ')?))
        })
    }

    /// Replaces that day's line of the kind, and lets the oldest go. Days count from 1970.
    pub fn write(&mut self, day: u32, kind: &str, text: &str) {
        self.put(format!("{day:0DAY_DIGITS$} {kind} {text}"));
        // Days are counted as they were written, so that one wrong date can't push out all the others.
        let days = |lines: &[String]| lines.chunk_by(|a, b| a.get(..DAY_DIGITS) == b.get(..DAY_DIGITS)).count();
        let lines = Arc::make_mut(&mut self.0);
        while days(lines) > DAYS_KEPT || lines.iter().map(|line| line.len() + 3).sum::<usize>() > MOST_BYTES {
            lines.remove(0);
        }
    }

    /// Takes the place of any line of the same day and kind.
    pub fn put(&mut self, line: String) {
        let (lines, head) = (Arc::make_mut(&mut self.0), line.split_inclusive(' ').take(2).collect::<String>());
        let position = lines.partition_point(|known| *known < head);
        match lines.get_mut(position).filter(|known| known.starts_with(&head)) {
            Some(known) => *known = line,
            None => lines.insert(position, line),
        }
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(Arc::new(self.0.iter().filter(|line| other.0.binary_search(line).is_err()).cloned().collect()))
    }
}

/// What the plan said on one day.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    /// Until a typical player has every goal, to a tenth.
    pub days: f64,
    pub first_goal: Option<Item>,
    /// The scarcest first.
    pub missing: Vec<(Item, u64)>,
}

/// What a player logged on one day.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Play {
    pub stints: Vec<Stint>,
    pub gains: Vec<Gain>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stint {
    pub source: usize,
    pub tries: u64,
    /// The hundredths of a second that the plan took a try to last.
    pub length: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gain {
    pub item: Item,
    /// Negative where it corrects earlier estimates.
    pub got: i64,
    pub expected: u64,
    pub is_estimate: bool,
}

impl Forecast {
    pub fn missing_of(&self, item: Item) -> Option<u64> {
        self.missing.iter().find(|(missing, _)| *missing == item).map(|(_, count)| *count)
    }
}

impl Play {
    pub fn gain_of(&self, item: Item) -> Option<&Gain> {
        self.gains.iter().find(|gain| gain.item == item)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_has_one_line_of_each_kind_and_a_wrong_date_loses_nothing() {
        let mut diary = Diary::default();
        for (day, kind, text) in [(900, "play", "old"), (9300, "play", "a"), (9300, "note", "b"), (9300, "play", "c")] {
            diary.write(day, kind, text);
        }
        assert_eq!(diary.lines(), ["00900 play old", "09300 note b", "09300 play c"]);
    }
}
