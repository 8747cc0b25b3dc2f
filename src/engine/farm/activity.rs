//! An action as one player has it, in the slots of a network.

use std::borrow::Cow;

use super::Routine;
use super::action::Action;
use super::loot::{Drop, Loot};
use crate::engine::odds::{Guarantee, Trial, TryModel};
use crate::model::{Item, Ruleset};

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
        loot: &Loot,
        action: Action,
        slot: &dyn Fn(Item) -> Option<usize>,
        is_kept: &dyn Fn(Item) -> bool,
    ) -> Self {
        let (mut drops, mut slots, mut yields) = (Vec::new(), Vec::new(), Vec::<(usize, f64)>::new());
        let haul = loot.of(action, is_kept);
        let slot = &|item: Item| slot(item).filter(|_| is_kept(item) || !rules.is_salvageable(item));
        for &Drop { of: item, rolls, chance, ref amount } in &haul.drops {
            let Some(of) = slot(item) else { continue };
            let drop = Drop { of, rolls, chance, amount: amount.clone() };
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
                let trial = Trial { rules, via, habits: &routine.habits, tables: Cow::Borrowed(&haul.tables) };
                let staked = Vec::from_iter(action.cost(rules).items());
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
