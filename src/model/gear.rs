//! The rules that only gear has: families, tiers, refining, salvage and the trade-in.

use serde::{Deserialize, Serialize};

use super::{BaseId, Cost, GradeId, Item, Noun, Origin};

/// How a family takes part in a full set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum SetRole {
    One,
    /// One piece, at the same position in every paired family.
    Paired,
    All,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Family {
    pub name: Noun,
    pub pieces: Vec<BaseId>,
    pub in_set: Option<SetRole>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Tiers {
    pub name: Noun,
    pub origin: Origin,
    /// Pieces of one tier that fuse into one of the next.
    pub takes: u64,
    /// For each grade, the fee to reach the second tier, the third, and so on.
    pub fees: Vec<(GradeId, Vec<Cost>)>,
    pub promotion: Option<Promotion>,
}

/// Fusing refined pieces of the top tier into the next grade.
#[derive(Debug, Serialize, Deserialize)]
pub struct Promotion {
    pub refinement: u8,
    /// By the grade of the pieces spent.
    pub fees: Vec<(GradeId, Cost)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Refining {
    /// The attempt to reach +1 comes first.
    pub levels: Vec<RefineLevel>,
    /// What each attempt costs.
    pub fees: Vec<(GradeId, Cost, Origin)>,
    pub protection: Option<Protection>,
}

/// An item that is spent in the piece's place when an attempt fails.
#[derive(Debug, Serialize, Deserialize)]
pub struct Protection {
    pub item: Item,
    /// The refinements that the attempts are to reach.
    pub levels: Vec<u8>,
    pub origin: Origin,
}

/// Taking a piece apart for some of what its recipe took.
#[derive(Debug, Serialize, Deserialize)]
pub struct Salvage {
    pub name: Noun,
    pub origin: Origin,
    /// Of each ingredient but the key, rounded down.
    pub percent: f64,
    pub key_chance: f64,
}

impl Refining {
    pub fn fee(&self, piece: Item) -> Option<(&Cost, Origin)> {
        self.fees.iter().find(|(grade, ..)| Some(*grade) == piece.grade).map(|(_, cost, origin)| (cost, *origin))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct RefineLevel {
    pub chance: f64,
    /// Whether a failure loses the piece, or only the attempt.
    pub destroys: bool,
    pub origin: Origin,
}

/// A well-worked piece of the grade below stands in for a craft's key.
#[derive(Debug, Serialize, Deserialize)]
pub struct TradeIn {
    pub origin: Origin,
    /// The grades of the crafts that allow it.
    pub grades: Vec<GradeId>,
    pub tier: u8,
    pub refinement: u8,
    pub same_family: bool,
}
