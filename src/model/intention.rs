//! What a ruleset's authors mean it to do, in a form that can be tested.

use super::{Cost, GradeId, Item, Noun};

#[derive(Debug)]
pub struct Intention {
    pub id: String,
    pub claim: Noun,
    pub test: Test,
}

/// Sources go by their positions in the ruleset, and ranges include their ends.
#[derive(Debug)]
pub enum Test {
    /// These sources give each craft's materials at least in the proportion of its main one to the others.
    DropsInProportion(Vec<usize>),
    KeyIsBottleneck,
    /// A craft needs the level from which its key drops.
    LevelMatchesKey,
    /// Without these sources, the materials of crafts of these grades take longer.
    Worthwhile(Vec<usize>, Vec<GradeId>),
    /// Making a piece to trade in burns no more keys than gambling for the key does.
    TradeInPays,
    /// The item's recipe takes these amounts.
    Reference(Item, Cost),
    /// What these sources give of the item in so many hours of the clock; with no item, their tries.
    Yield {
        item: Option<Item>,
        sources: Vec<usize>,
        hours: f64,
        range: (f64, f64),
    },
    /// The hours of play that the item takes.
    Hours(Item, (f64, f64)),
}
