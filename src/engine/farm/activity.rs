//! Whatever a plan can try: a source as the player uses it, a gamble or an exchange.

use std::sync::Arc;

use super::{Routine, salvage};
use crate::engine::odds::{Guarantee, Trial, TryModel};
use crate::model::{Amount, Cost, DropTable, Item, Method, Recipe, Ruleset, Via};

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

    /// A source's, with what comes of salvaging the pieces that are not kept.
    fn tables(self, rules: &Ruleset, routine: &Routine, is_kept: &dyn Fn(Item) -> bool) -> Vec<DropTable> {
        let Self::Source(source) = self else { return Vec::new() };
        let mut tables = rules.loot(source, routine.sources[source].seconds, &routine.habits);
        tables.iter_mut().for_each(|table| salvage::add_to(table, rules, is_kept));
        tables
    }

    /// Every way that a try can give something to this player.
    pub fn drops(self, rules: &Ruleset, routine: &Routine, is_kept: &dyn Fn(Item) -> bool) -> Vec<Drop<Item>> {
        self.drops_from(rules, routine, &self.tables(rules, routine, is_kept))
    }

    fn drops_from(self, rules: &Ruleset, routine: &Routine, tables: &[DropTable]) -> Vec<Drop<Item>> {
        let mut drops = Vec::new();
        match self {
            Self::Source(source) => {
                for table in tables.iter().cloned().map(DropTable::averaged) {
                    let rolls = f64::from(table.most_times());
                    for (line, of, chance) in table.chances(&rules.catalogue) {
                        let chance = chance * (table.mean_times() / rolls) / routine.sources[source].shared_by;
                        drops.push(Drop { of, rolls, chance, amount: line.amount.clone() });
                    }
                }
            }
            Self::Recipe(position) => {
                let recipe = rules.recipes.get(position);
                for output in &recipe.outputs {
                    let (chance, amount) = (recipe.long_run_chance(output), Amount::exactly(output.count));
                    drops.push(Drop { of: output.item, rolls: 1.0, chance, amount });
                }
            }
        }
        drops.retain(|drop| drop.chance > 0.0);
        drops
    }
}

/// One line's chance of one item, or of its slot, on each of a try's rolls.
#[derive(Clone, Debug)]
pub struct Drop<T> {
    pub of: T,
    pub rolls: f64,
    pub chance: f64,
    pub amount: Amount,
}

impl<T> Drop<T> {
    pub fn mean(&self) -> f64 {
        self.rolls * self.chance * self.amount.mean
    }
}

/// Something to try, in the slots of a network.
#[derive(Clone, Debug)]
pub struct Activity {
    pub action: Action,
    pub level: u32,
    pub seconds: f64,
    /// A position in the caps, and how much of that cap a try uses.
    pub cap: Option<(usize, f64)>,
    /// What must be in the bag first.
    pub cost: Vec<(usize, f64)>,
    /// Costs that the activity's own drops repay, such as a job's supplies.
    pub upkeep: Vec<(usize, f64)>,
    pub drops: Vec<Drop<usize>>,
    /// The mean of each slot's drops.
    pub yields: Vec<(usize, f64)>,
    /// The same drops, with the ties between them.
    pub outcomes: TryModel,
    /// Where it has pity: that, and the drops without it.
    pub pity: Option<(Guarantee, TryModel)>,
    /// The same for all the activities that share a count toward pity.
    pub counter: usize,
}

impl Activity {
    /// A piece that drops and is not kept is salvaged, if it can be.
    pub fn new(
        rules: &Ruleset,
        routine: &Routine,
        action: Action,
        slot: &dyn Fn(Item) -> Option<usize>,
        is_kept: &dyn Fn(Item) -> bool,
    ) -> Self {
        let (mut drops, mut slots, mut yields) = (Vec::new(), Vec::new(), Vec::<(usize, f64)>::new());
        let tables = action.tables(rules, routine, is_kept);
        let slot = &|item: Item| slot(item).filter(|_| is_kept(item) || rules.salvaging(item).is_none());
        for Drop { of: item, rolls, chance, amount } in action.drops_from(rules, routine, &tables) {
            let Some(of) = slot(item) else { continue };
            let drop = Drop { of, rolls, chance, amount };
            match yields.iter_mut().find(|(known, _)| *known == of) {
                Some((_, mean)) => *mean += drop.mean(),
                None => yields.push((of, drop.mean())),
            }
            slots.push((item, of));
            drops.push(drop);
        }
        let costs = action.cost(rules).inputs.iter().filter_map(|&(item, each)| Some((slot(item)?, each as f64)));
        let (upkeep, cost) = costs.partition(|(paid, each)| yields.iter().any(|(of, mean)| of == paid && mean > each));
        let practice = if let Action::Source(source) = action { Some(routine.sources[source]) } else { None };
        let (outcomes, pity) = match (action.via(rules), action) {
            (None, Action::Recipe(position)) => (TryModel::of_recipe(rules.recipes.get(position), slot), None),
            (via, _) => {
                let via = via.expect("only an exchange is no route");
                let (trial, staked) =
                    (Trial { rules, via, habits: &routine.habits, tables }, Vec::from_iter(action.cost(rules).items()));
                let players = practice.map_or(1.0, |practice| practice.shared_by);
                let guarantee = Guarantee::new(&trial, &slots, &staked).filter(|_| players == 1.0);
                let pity = guarantee.map(|guarantee| (guarantee, trial.natural(&slots, &staked)));
                (trial.averaged(&slots, &staked).shared_by(players), pity)
            }
        };
        let seconds = practice.map_or(0.0, |practice| practice.seconds);
        let cap = practice.and_then(|practice| Some((practice.cap?, practice.cap_use)));
        let level = match action {
            Action::Source(source) => routine.sources[source].level,
            Action::Recipe(position) => rules.recipes.get(position).level,
        };
        Self { action, level, seconds, cap, cost, upkeep, drops, yields, outcomes, pity, counter: 0 }
    }

    pub fn yield_of(&self, slot: usize) -> f64 {
        self.yields.iter().find(|(of, _)| *of == slot).map_or(0.0, |(_, mean)| *mean)
    }

    pub fn is_source(&self) -> bool {
        matches!(self.action, Action::Source(_))
    }

    /// What a try uses up, for comparing it with others: its time, or else a speck for its share of a cap.
    pub fn effort(&self) -> f64 {
        if self.seconds > 0.0 { self.seconds } else { self.cap.map_or(1.0, |(_, each)| each) * 1e-9 }
    }

    /// Only its cost holds it back.
    pub fn is_instant(&self) -> bool {
        self.seconds == 0.0 && self.cap.is_none()
    }
}
