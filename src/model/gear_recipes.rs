//! What the tables of gear mean, as recipes. There would be thousands, so each is made when it is asked for.

use super::{Cost, Item, Kind, Method, Output, Recipe, Ruleset};

impl Ruleset {
    pub fn top_tier(&self, item: Item) -> u8 {
        1 + self.tier_fees(item).len() as u8
    }

    pub fn top_refinement(&self, item: Item) -> u8 {
        let refining = self.refining.as_ref().filter(|_| self.catalogue.kind(item) == Kind::Gear);
        refining.filter(|refining| refining.fee(item).is_some()).map_or(0, |refining| refining.levels.len() as u8)
    }

    fn tier_fees(&self, item: Item) -> &[Cost] {
        let tiers = self.tiers.as_ref().filter(|_| self.catalogue.kind(item) == Kind::Gear);
        let fees = tiers.and_then(|tiers| tiers.fees.iter().find(|(grade, _)| Some(*grade) == item.grade));
        fees.map_or(&[], |(_, fees)| fees)
    }

    /// Fusing pieces of the tier below into this one.
    pub fn fusing(&self, piece: Item) -> Option<Recipe> {
        let fee = self.tier_fees(piece).get(usize::from(piece.tier.checked_sub(2)?))?;
        Some(Recipe { is_default: true, ..self.fusing_from(Item { tier: piece.tier - 1, ..piece }, fee, piece)? })
    }

    /// Fusing pieces of the grade below into this one. Its first input is the least that they must be.
    pub fn promotion(&self, piece: Item) -> Option<Recipe> {
        let promotion = self.tiers.as_ref()?.promotion.as_ref()?;
        let below = self.catalogue.below(piece).filter(|_| self.catalogue.kind(piece) == Kind::Gear)?;
        let (_, fee) = promotion.fees.iter().find(|(grade, _)| Some(*grade) == below.grade)?;
        let least = Item { tier: self.top_tier(below), refinement: promotion.refinement, ..below };
        Some(Recipe { level: self.catalogue.grade(piece.grade?).level, ..self.fusing_from(least, fee, piece)? })
    }

    fn fusing_from(&self, spent: Item, fee: &Cost, made: Item) -> Option<Recipe> {
        let tiers = self.tiers.as_ref()?;
        Some(Recipe::new(Method::Fusing, tiers.origin, fee.after(spent, tiers.takes), vec![Output::certain(made, 1)]))
    }

    /// The attempt that gives a piece its last level, protected if it can be and `ward` says so. Its first
    /// input is the piece before it.
    pub fn refining_attempt(&self, piece: Item, ward: bool) -> Option<Recipe> {
        let refining = self.refining.as_ref().filter(|_| piece.refinement <= self.top_refinement(piece))?;
        let before = Item { refinement: piece.refinement.checked_sub(1)?, ..piece };
        let level = &refining.levels[usize::from(before.refinement)];
        let (fee, fee_origin) = refining.fee(piece)?;
        let mut outputs = vec![Output::one(piece, level.chance)];
        let protection = refining.protection.as_ref();
        let protection = protection.filter(|rule| ward && level.destroys && rule.levels.contains(&piece.refinement));
        if !level.destroys || protection.is_some() {
            outputs.push(Output::one(before, 1.0 - level.chance));
        }
        let origin = protection.map_or(fee_origin, |rule| rule.origin.max(fee_origin)).max(level.origin);
        let attempt = Recipe::new(Method::Refining, origin, fee.after(before, 1), outputs);
        Some(Recipe { spent_on_failure: protection.map(|rule| rule.item), ..attempt })
    }

    pub fn salvaging(&self, piece: Item) -> Option<Recipe> {
        let salvage = self.salvage.as_ref().filter(|_| self.is_salvageable(piece))?;
        let craft = self.recipes.default_for(piece)?;
        let returned = |&(item, each): &(Item, u64)| match self.key_of(craft) {
            Some((key, _)) if key == item => Output::one(key, salvage.key_chance),
            _ => Output::certain(item, (each as f64 * salvage.percent / 100.0) as u64),
        };
        let outputs = craft.cost.inputs.iter().map(returned).filter(|output| output.count > 0 && output.chance > 0.0);
        Some(Recipe::new(Method::Salvage, salvage.origin, Cost::default().after(piece, 1), outputs.collect()))
    }

    /// Whether [`Self::salvaging`] has a recipe for it, which is quicker to know.
    pub fn is_salvageable(&self, piece: Item) -> bool {
        self.salvage.is_some() && self.catalogue.kind(piece) == Kind::Gear && self.recipes.default_for(piece).is_some()
    }

    /// The least that each piece must be to stand in for the key of this craft.
    pub fn trade_in_pieces(&self, craft: Item) -> Vec<Item> {
        let rule = self.trade_in.as_ref().filter(|rule| craft.grade.is_some_and(|grade| rule.grades.contains(&grade)));
        let (Some(rule), Some(family), Some(below)) = (rule, self.family_of(craft.base), self.catalogue.below(craft))
        else {
            return Vec::new();
        };
        let families = if rule.same_family { std::slice::from_ref(family) } else { &self.families };
        let pieces = families.iter().flat_map(|family| &family.pieces);
        pieces
            .map(|&base| Item { base, grade: below.grade, tier: rule.tier, refinement: rule.refinement })
            .filter(|piece| self.has(*piece))
            .collect()
    }

    /// The craft with this piece in the place of its key.
    pub fn trading_in(&self, craft: &Recipe, piece: Item) -> Option<Recipe> {
        let key = self.key_of(craft)?;
        let mut traded = Recipe { traded_in: Some(piece), ..craft.clone() };
        *traded.cost.inputs.iter_mut().find(|input| **input == key)? = (piece, 1);
        Some(traded)
    }

    /// With how many of it a run spends.
    pub fn key_of(&self, craft: &Recipe) -> Option<(Item, u64)> {
        let is_key = |&(item, _): &(Item, u64)| self.catalogue.kind(item) == Kind::Key && craft.flow(item).kept == 0;
        craft.cost.inputs.iter().copied().find(is_key)
    }
}
