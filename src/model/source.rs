//! The ways of getting items by luck.

use serde::{Deserialize, Serialize};

use super::{BaseId, Cost, GradeId, Item, Noun, Origin, TryNames};

/// What is tried again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Via {
    /// A position in [`Ruleset::sources`](super::Ruleset::sources).
    Source(usize),
    /// The gamble that stakes keys of this grade.
    Gamble(GradeId),
}

/// Something a player does again and again for its drops.
#[derive(Debug, Serialize, Deserialize)]
pub struct Source {
    pub id: String,
    pub name: Noun,
    /// The name of the table that it shares with its like.
    pub table: Noun,
    pub tries: Option<TryNames>,
    /// Qualifies the name.
    pub grade: Option<GradeId>,
    /// The level that a player needs.
    pub level: u32,
    /// The level of the content itself, where it has one.
    pub content_level: Option<u64>,
    /// What a try costs.
    pub cost: Cost,
    /// The chance of each grade, rolled once a try for all lines with [`DropGrade::Rolled`].
    pub roll: Vec<(GradeId, f64)>,
    pub pity: Option<Pity>,
    /// Each line is rolled on its own.
    pub drops: Vec<DropLine>,
    pub seconds: Option<(f64, Origin)>,
    /// The tries after which the player walks to the next spot.
    pub tries_per_spot: Option<u64>,
    /// A position in [`Ruleset::caps`](super::Ruleset::caps).
    pub cap: Option<usize>,
    /// How much of the cap a try uses.
    pub cap_use: f64,
    /// Whether the default player uses it.
    pub is_usual: bool,
}

/// So many tries in a row without this grade, and the last of them has it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pity {
    pub grade: GradeId,
    pub tries: u64,
}

/// A daily limit on tries, which several sources may share.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cap {
    pub id: String,
    pub name: Option<Noun>,
    pub per_day: f64,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DropGrade {
    Fixed(Option<GradeId>),
    Rolled,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DropLine {
    /// One of these drops, each as likely as the others.
    pub choices: Vec<BaseId>,
    pub grade: DropGrade,
    pub chance: f64,
    /// The amount is uniform from `least` to `most`, inclusive.
    pub least: u64,
    pub most: u64,
    pub origin: Origin,
}

impl Source {
    /// The chance that one try gives `item` through `line`, pity apart.
    pub fn chance_of(&self, line: &DropLine, item: Item) -> f64 {
        self.chance_with(line, item, |_, chance| chance)
    }

    /// The same over many tries, pity included.
    pub fn long_run_chance_of(&self, line: &DropLine, item: Item) -> f64 {
        self.chance_with(line, item, |grade, chance| self.long_run_share(grade, chance))
    }

    /// The share of many tries that roll a grade of this natural chance.
    pub fn long_run_share(&self, grade: GradeId, chance: f64) -> f64 {
        let Some(pity) = self.pity else { return chance };
        let natural = self.roll.iter().find(|(grade, _)| *grade == pity.grade).map_or(0.0, |(_, chance)| *chance);
        let tries = pity.tries as f64;
        let share = if natural > 0.0 { natural / -(tries * (-natural).ln_1p()).exp_m1() } else { 1.0 / tries };
        if grade == pity.grade {
            share
        } else if natural < 1.0 {
            chance * (1.0 - share) / (1.0 - natural)
        } else {
            0.0
        }
    }

    fn chance_with(&self, line: &DropLine, item: Item, share: impl Fn(GradeId, f64) -> f64) -> f64 {
        if item != item.plain() || !line.choices.contains(&item.base) {
            return 0.0;
        }
        let of_grade = match line.grade {
            DropGrade::Fixed(grade) => f64::from(u8::from(grade == item.grade)),
            DropGrade::Rolled => self
                .roll
                .iter()
                .find(|(grade, _)| Some(*grade) == item.grade)
                .map_or(0.0, |&(grade, chance)| share(grade, chance)),
        };
        line.chance * of_grade / line.choices.len() as f64
    }

    /// By its own id, or by that of its table.
    pub fn is_called(&self, id: &str) -> bool {
        self.id == id || self.id.split('.').next() == Some(id)
    }

    pub fn gives(&self, item: Item) -> bool {
        self.drops.iter().any(|line| self.long_run_chance_of(line, item) > 0.0)
    }
}
