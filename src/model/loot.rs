//! The values that a dropped piece rolls, and the further words of its name.

use serde::{Deserialize, Serialize};

use super::{Adjective, Noun, Origin};

#[derive(Debug)]
pub struct Loot {
    /// Where the best pieces go.
    pub spoils: Noun,
    pub origin: Origin,
    pub attributes: Vec<Attribute>,
    pub properties: Vec<Adjective>,
    pub prefixes: Vec<Noun>,
}

#[derive(Debug)]
pub struct Attribute {
    pub id: String,
    pub name: Noun,
    /// A piece gets one attribute of each roll, evenly, and a value for it.
    pub roll: usize,
    /// The value from which it sends a piece to the spoils.
    pub cut_off: Option<u32>,
}

/// The values that one source's pieces roll. The floor is the commonest, and each next one has a step less of weight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quality {
    pub floor: u32,
    pub ceiling: u32,
}

impl Quality {
    pub fn chance_of_at_least(self, value: u32) -> f64 {
        let weight_from = |least: u32| {
            let values = f64::from((self.ceiling + 1).saturating_sub(least));
            values * (values + 1.0)
        };
        weight_from(value.max(self.floor)) / weight_from(self.floor)
    }
}

/// Which dropped pieces count.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standard {
    /// Positions among the attributes, each with its least value.
    pub having: Vec<(usize, u32)>,
    pub is_spoils: bool,
}
