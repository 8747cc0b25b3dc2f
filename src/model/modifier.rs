//! Whatever changes a source's drops: its own bonus, a condition on its time, or a player's bonus.

use serde::{Deserialize, Serialize};

use super::{DropLine, Noun, Origin, Rounding};

/// Something that a player has some level or count of.
#[derive(Debug, Serialize, Deserialize)]
pub struct Bonus {
    pub id: String,
    pub name: Noun,
    /// The least is the default, and changes nothing.
    pub least: u32,
    pub most: u32,
    /// Levels that have an id and a name.
    pub presets: Vec<(String, Noun, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Scaled {
    Quantity,
    Chance,
    /// The chance that the lines are rolled a second time, with a pick of their own.
    Rolls,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Modifier {
    pub origin: Origin,
    /// The positions of the sources whose own drops it touches.
    pub sources: Vec<usize>,
    /// The keys of the lines that it touches; none stands for all.
    pub lines: Vec<String>,
    pub except: Vec<String>,
    pub scales: Scaled,
    /// What it adds, or with a bonus what each level of that does.
    pub percent: f64,
    pub rounding: Rounding,
    /// A position in the ruleset's bonuses.
    pub bonus: Option<usize>,
    /// It holds only where a try takes no longer.
    pub within_seconds: Option<f64>,
}

impl Modifier {
    pub fn touches(&self, line: &DropLine) -> bool {
        (self.lines.is_empty() || self.lines.contains(&line.key)) && !self.except.contains(&line.key)
    }
}
