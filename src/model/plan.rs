use super::{GradeId, Item};

/// End up holding `count` of exactly this item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub item: Item,
    pub count: u64,
}

/// What a player wants, and the ways they accept of getting it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Lines of the same item add up.
    pub goals: Vec<Goal>,
    /// The grade in which materials are gathered.
    pub from: GradeId,
    pub trade_in: bool,
}

impl Plan {
    /// From the lowest grade, with no trade-in.
    pub fn new(goals: Vec<Goal>) -> Self {
        Self { goals, from: GradeId(0), trade_in: false }
    }
}
