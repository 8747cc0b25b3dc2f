use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Adjective, Noun};

/// A position in [`Catalogue::bases`](super::Catalogue::bases).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BaseId(pub u32);

/// A position in [`Catalogue::grades`](super::Catalogue::grades); a higher grade compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GradeId(pub u8);

/// Anything a bag can hold. Items sort in the order that the ruleset lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Item {
    pub base: BaseId,
    pub grade: Option<GradeId>,
    pub tier: u8,
    pub refinement: u8,
}

impl Item {
    /// The item as a recipe makes it: first tier, unrefined.
    pub fn new(base: BaseId, grade: Option<GradeId>) -> Self {
        Self { base, grade, tier: 1, refinement: 0 }
    }

    pub fn plain(self) -> Self {
        Self::new(self.base, self.grade)
    }

    /// Whether it is the same item in the same grade, with no lower a tier or refinement.
    pub fn meets(self, least: Self) -> bool {
        self.plain() == least.plain() && self.tier >= least.tier && self.refinement >= least.refinement
    }

    /// Comparing items is most of a bill's work, and one number compares quicker than four fields.
    #[inline(always)]
    fn rank(self) -> u64 {
        let grade = self.grade.map_or(0, |grade| 1 + u64::from(grade.0));
        u64::from(self.base.0) << 32 | grade << 16 | u64::from(self.tier) << 8 | u64::from(self.refinement)
    }
}

impl Ord for Item {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Item {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Currency,
    Material,
    Key,
    Gear,
    /// Both something to make and something to make others from, with no rule of its own.
    #[default]
    Other,
}

impl Kind {
    /// Whether players make it for its own sake.
    pub fn is_product(self) -> bool {
        matches!(self, Self::Gear | Self::Other)
    }

    /// Whether it is listed among the materials.
    pub fn is_ingredient(self) -> bool {
        matches!(self, Self::Material | Self::Other)
    }
}

/// An item apart from its grade, tier and refinement.
#[derive(Debug, Serialize, Deserialize)]
pub struct Base {
    pub id: String,
    pub kind: Kind,
    pub name: Noun,
    pub aliases: Vec<String>,
    /// Lowest first; empty for an item that has no grade.
    pub grades: Vec<GradeId>,
    pub game_id: Option<u64>,
    pub icon: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Grade {
    pub id: String,
    /// Where the grade's level band starts.
    pub level: u32,
    /// A CSS hex colour.
    pub tint: String,
    /// Qualifies gear.
    pub name: Adjective,
    /// Qualifies everything else.
    pub colour: Adjective,
    pub aliases: Vec<String>,
}
