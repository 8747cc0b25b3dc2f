//! Whatever a plan can try: a source, a gamble or an exchange.

use std::sync::Arc;

use super::Routine;
use crate::model::{Cost, Method, Recipe, Ruleset, Via};

/// By its position in the ruleset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Source(usize),
    Recipe(usize),
}

impl Action {
    /// All that the routine allows at this level: the sources, the gambles from the lowest grade up, and
    /// the exchanges.
    pub fn allowed(rules: &Ruleset, routine: &Routine, level: u32) -> Vec<Self> {
        let is_used = |source: &usize| {
            let practice = routine.sources[*source];
            practice.is_on && practice.level <= level && routine.has_room_for(rules, *source)
        };
        let mut actions: Vec<Self> = (0..rules.sources.len()).filter(is_used).map(Self::Source).collect();
        let is_allowed = |method: Method| method == Method::Exchange || method == Method::Gamble && routine.gamble;
        let recipes = rules.recipes.iter().enumerate().filter(|(_, recipe)| is_allowed(recipe.method));
        actions.extend(recipes.map(|(position, _)| Self::Recipe(position)));
        actions
    }

    /// Nothing for an exchange.
    pub fn via(self, rules: &Ruleset) -> Option<Via> {
        match self {
            Self::Source(source) => Some(Via::Source(source)),
            Self::Recipe(position) => {
                let gamble = Some(rules.recipes.get(position)).filter(|recipe| recipe.method == Method::Gamble)?;
                gamble.cost.inputs[0].0.grade.map(Via::Gamble)
            }
        }
    }

    /// Nothing for a source.
    pub fn recipe(self, rules: &Ruleset) -> Option<&Arc<Recipe>> {
        if let Self::Recipe(position) = self { Some(rules.recipes.get(position)) } else { None }
    }

    /// An exchange that never fails, and so can be a step.
    pub fn certain_recipe(self, rules: &Ruleset) -> Option<&Arc<Recipe>> {
        self.recipe(rules).filter(|recipe| recipe.method == Method::Exchange && recipe.is_certain())
    }

    pub fn cost(self, rules: &Ruleset) -> &Cost {
        match self {
            Self::Source(source) => &rules.sources[source].cost,
            Self::Recipe(position) => &rules.recipes.get(position).cost,
        }
    }
}
