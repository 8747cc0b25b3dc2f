use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{
    Base, BaseId, Cap, Cost, Exchange, Family, Gamble, Grade, GradeId, Income, Intention, Item, Kind, Method, Noun,
    Player, Recipe, Refining, Source, Tiers, TradeIn,
};

/// The items and grades that exist.
#[derive(Debug, Serialize, Deserialize)]
pub struct Catalogue {
    pub grades: Vec<Grade>,
    pub bases: Vec<Base>,
    by_id: Vec<BaseId>,
}

impl Catalogue {
    pub fn new(grades: Vec<Grade>, bases: Vec<Base>) -> Self {
        let mut by_id: Vec<BaseId> = (0..bases.len() as u32).map(BaseId).collect();
        by_id.sort_unstable_by_key(|base| &bases[base.0 as usize].id);
        Self { grades, bases, by_id }
    }

    pub fn base(&self, base: BaseId) -> &Base {
        &self.bases[base.0 as usize]
    }

    pub fn grade(&self, grade: GradeId) -> &Grade {
        &self.grades[usize::from(grade.0)]
    }

    pub fn kind(&self, item: Item) -> Kind {
        self.base(item.base).kind
    }

    pub fn find_base(&self, id: &str) -> Option<BaseId> {
        let position = self.by_id.binary_search_by(|base| self.base(*base).id.as_str().cmp(id)).ok()?;
        Some(self.by_id[position])
    }

    pub fn find_grade(&self, id: &str) -> Option<GradeId> {
        self.grade_ids().find(|grade| self.grade(*grade).id == id)
    }

    pub fn base_ids(&self) -> impl Iterator<Item = BaseId> + use<> {
        (0..self.bases.len() as u32).map(BaseId)
    }

    pub fn grade_ids(&self) -> impl DoubleEndedIterator<Item = GradeId> + use<> {
        (0..self.grades.len() as u8).map(GradeId)
    }

    /// The base in each of its grades, or alone if it has none.
    pub fn variants(&self, base: BaseId) -> impl Iterator<Item = Item> + '_ {
        let grades = &self.base(base).grades;
        let ungraded = grades.is_empty().then_some(None);
        grades.iter().copied().map(Some).chain(ungraded).map(move |grade| Item::new(base, grade))
    }

    /// Every item of the first tier, unrefined.
    pub fn items(&self) -> impl Iterator<Item = Item> + '_ {
        self.base_ids().flat_map(|base| self.variants(base))
    }

    /// Whether the item's base exists in the item's grade.
    pub fn has(&self, item: Item) -> bool {
        self.variants(item.base).any(|variant| variant.grade == item.grade)
    }

    /// The same item one grade down.
    pub fn below(&self, item: Item) -> Option<Item> {
        let lower = self.variants(item.base).take_while(|variant| variant.grade < item.grade).last()?;
        Some(Item { grade: lower.grade, ..item })
    }

    /// The same item one grade up.
    pub fn above(&self, item: Item) -> Option<Item> {
        let higher = self.variants(item.base).find(|variant| variant.grade > item.grade)?;
        Some(Item { grade: higher.grade, ..item })
    }
}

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
    pub version: String,
    pub name: Noun,
    pub about: Option<Noun>,
    pub patch: Option<Patched>,
    /// What the page shows a first-time visitor.
    pub first_goal: Option<Item>,
    pub catalogue: Catalogue,
    pub families: Vec<Family>,
    /// The names of the recipe tables.
    pub tables: Vec<Noun>,
    pub table_ids: Vec<String>,
    /// Sorted by what they make; at most one for an item.
    pub recipes: Vec<Recipe>,
    pub notes: Vec<Noun>,
    pub exchanges: Vec<Exchange>,
    pub income: Vec<Income>,
    pub tiers: Option<Tiers>,
    pub refining: Option<Refining>,
    pub trade_in: Option<TradeIn>,
    pub gamble: Option<Gamble>,
    pub sources: Vec<Source>,
    pub caps: Vec<Cap>,
    pub player: Player,
    /// Only the checks read these, so the page goes without.
    #[serde(skip)]
    pub intentions: Vec<Intention>,
}

impl Ruleset {
    /// The certain way to make an item. Refining is not one.
    pub fn recipe(&self, item: Item) -> Option<Cow<'_, Recipe>> {
        if item.refinement > 0 {
            None
        } else if item.tier > 1 {
            self.tier_upgrade(item).map(Cow::Owned)
        } else {
            let position = self.recipes.binary_search_by(|recipe| recipe.makes.cmp(&item)).ok()?;
            Some(Cow::Borrowed(&self.recipes[position]))
        }
    }

    /// The recipe that raises a material to this grade.
    pub fn synthesis(&self, item: Item) -> Option<Cow<'_, Recipe>> {
        self.recipe(item).filter(|recipe| self.catalogue.kind(item) == Kind::Material && recipe.raises().is_some())
    }

    pub fn has_synthesis(&self) -> bool {
        self.recipes
            .iter()
            .any(|recipe| self.catalogue.kind(recipe.makes) == Kind::Material && recipe.raises().is_some())
    }

    pub fn top_tier(&self, item: Item) -> u8 {
        1 + self.tier_fees(item).len() as u8
    }

    pub fn top_refinement(&self, item: Item) -> u8 {
        let applies = |refining: &&Refining| self.catalogue.kind(item) == Kind::Gear && refining.fee(item).is_some();
        self.refining.as_ref().filter(applies).map_or(0, |refining| refining.levels.len() as u8)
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

    /// The least that pieces must be to fuse into this one's grade, and the fee.
    pub fn promotion(&self, makes: Item) -> Option<(Item, &Cost)> {
        let promotion = self.tiers.as_ref()?.promotion.as_ref()?;
        let below = self.catalogue.below(makes).filter(|_| self.catalogue.kind(makes) == Kind::Gear)?;
        let (_, fee) = promotion.fees.iter().find(|(grade, _)| Some(*grade) == below.grade)?;
        Some((Item { tier: self.top_tier(below), refinement: promotion.refinement, ..below }, fee))
    }

    pub fn family_of(&self, piece: BaseId) -> Option<&Family> {
        self.families.iter().find(|family| family.pieces.contains(&piece))
    }

    fn tier_fees(&self, item: Item) -> &[Cost] {
        let tiers = self.tiers.as_ref().filter(|_| self.catalogue.kind(item) == Kind::Gear);
        let fees = tiers.and_then(|tiers| tiers.fees.iter().find(|(grade, _)| Some(*grade) == item.grade));
        fees.map_or(&[], |(_, fees)| fees)
    }

    fn tier_upgrade(&self, item: Item) -> Option<Recipe> {
        let tiers = self.tiers.as_ref()?;
        let mut cost = self.tier_fees(item).get(usize::from(item.tier) - 2)?.clone();
        cost.inputs.insert(0, (Item { tier: item.tier - 1, ..item }, tiers.takes));
        let depth = self.recipes.len() as u32 + u32::from(item.tier);
        Some(Recipe { cost, ..Recipe::bare(item, Method::TierUpgrade, tiers.origin, depth) })
    }
}
