use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    BaseId, Bonus, Cap, Catalogue, Family, Income, Intention, Item, Kind, Loot, Modifier, Noun, Player, Price, Recipe,
    RecipeBook, RecipeTable, Refining, Salvage, Source, Target, Tiers, TradeIn,
};

/// The patch that a ruleset has been through.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Patched {
    /// What stands for it in a link.
    pub key: String,
    pub changes: usize,
}

/// A game's rules, checked and expanded.
#[derive(Debug, Serialize, Deserialize)]
pub struct Ruleset {
    pub id: String,
    /// The id under which bags are saved, which the editions of one game share.
    pub game: String,
    pub version: String,
    pub name: Noun,
    pub about: Option<Noun>,
    /// Said wherever the version is.
    pub caution: Option<Noun>,
    pub patch: Option<Patched>,
    /// What the page shows a first-time visitor.
    pub first_goal: Option<Item>,
    pub catalogue: Catalogue,
    pub families: Vec<Family>,
    pub tables: Vec<RecipeTable>,
    pub recipes: RecipeBook,
    pub income: Vec<Income>,
    pub tiers: Option<Tiers>,
    pub refining: Option<Refining>,
    pub trade_in: Option<TradeIn>,
    pub salvage: Option<Salvage>,
    pub prices: Vec<Price>,
    pub sources: Vec<Source>,
    /// Only the worker has it.
    #[serde(skip)]
    pub loot: Option<Loot>,
    pub bonuses: Vec<Bonus>,
    /// In the order that they apply.
    pub modifiers: Vec<Modifier>,
    pub caps: Vec<Cap>,
    pub player: Player,
    /// Only the checks read these, so the page goes without.
    #[serde(skip)]
    pub intentions: Vec<Intention>,
    /// Those of its patch.
    #[serde(skip)]
    pub targets: Vec<Target>,
}

impl Ruleset {
    /// The default way to make an item. Refining is not one, since it is not certain.
    pub fn recipe(&self, item: Item) -> Option<Arc<Recipe>> {
        if item.refinement > 0 {
            None
        } else if item.tier > 1 {
            self.fusing(item).map(Arc::new)
        } else {
            self.recipes.default_for(item).cloned()
        }
    }

    /// Whether the recipe raises a material to a higher grade.
    pub fn is_synthesis(&self, recipe: &Recipe) -> bool {
        recipe.is_default && self.catalogue.kind(recipe.makes()) == Kind::Material && recipe.raises().is_some()
    }

    pub fn synthesis(&self, item: Item) -> Option<Arc<Recipe>> {
        self.recipe(item).filter(|recipe| self.is_synthesis(recipe))
    }

    pub fn has_synthesis(&self) -> bool {
        self.recipes.iter().any(|recipe| self.is_synthesis(recipe))
    }

    pub fn has(&self, item: Item) -> bool {
        self.catalogue.has(item)
            && (1..=self.top_tier(item)).contains(&item.tier)
            && item.refinement <= self.top_refinement(item)
    }

    /// The item itself if it exists; else without its tier and refinement; else in its lowest grade.
    pub fn nearest_existing(&self, item: Item) -> Item {
        let fallbacks = [item, item.plain()].into_iter().chain(self.catalogue.variants(item.base));
        fallbacks.into_iter().find(|fallback| self.has(*fallback)).unwrap_or(item)
    }

    pub fn family_of(&self, piece: BaseId) -> Option<&Family> {
        self.families.iter().find(|family| family.pieces.contains(&piece))
    }
}
