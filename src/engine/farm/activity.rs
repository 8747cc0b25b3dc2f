//! Whatever a plan can try: a source as the player uses it, a gamble or an exchange.

use super::Routine;
use crate::engine::odds::{Guarantee, TryModel};
use crate::model::{Cost, Item, Method, Ruleset, Via};

/// By its position in the ruleset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Source(usize),
    Recipe(usize),
}

impl Doing {
    /// All that the routine allows at this level: the sources, the gambles from the lowest grade up, and
    /// the exchanges.
    pub fn allowed(rules: &Ruleset, routine: &Routine, level: u32) -> Vec<Self> {
        let is_used = |source: &usize| {
            let practice = routine.sources[*source];
            practice.is_on && practice.level <= level && routine.has_room_for(rules, *source)
        };
        let mut doings: Vec<Self> = (0..rules.sources.len()).filter(is_used).map(Self::Source).collect();
        let is_allowed = |method: Method| method == Method::Exchange || method == Method::Gamble && routine.gamble;
        let recipes = rules.recipes.iter().enumerate().filter(|(_, recipe)| is_allowed(recipe.method));
        doings.extend(recipes.map(|(position, _)| Self::Recipe(position)));
        doings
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

    pub fn cost(self, rules: &Ruleset) -> &Cost {
        match self {
            Self::Source(source) => &rules.sources[source].cost,
            Self::Recipe(position) => &rules.recipes.get(position).cost,
        }
    }

    /// Every way that a try can give something to this player.
    pub fn drops(self, rules: &Ruleset, routine: &Routine) -> Vec<Drop<Item>> {
        let mut drops = Vec::new();
        match self {
            Self::Source(position) => {
                let source = &rules.sources[position];
                for line in &source.drops {
                    for of in line.choices.iter().flat_map(|base| rules.catalogue.variants(*base)) {
                        let chance = source.long_run_chance_of(line, of) / routine.sources[position].shared_by;
                        drops.push(Drop { of, chance, least: line.least, most: line.most });
                    }
                }
            }
            Self::Recipe(position) => {
                for output in &rules.recipes.get(position).outputs {
                    drops.push(Drop {
                        of: output.item,
                        chance: output.chance,
                        least: output.count,
                        most: output.count,
                    });
                }
            }
        }
        drops.retain(|drop| drop.chance > 0.0);
        drops
    }
}

/// One line's chance of one item, or of its slot.
#[derive(Clone, Copy, Debug)]
pub struct Drop<T> {
    pub of: T,
    pub chance: f64,
    pub least: u64,
    pub most: u64,
}

impl<T> Drop<T> {
    pub fn mean(&self) -> f64 {
        self.chance * (self.least + self.most) as f64 / 2.0
    }
}

/// Something to try, in the slots of a network.
#[derive(Clone, Debug)]
pub struct Activity {
    pub doing: Doing,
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
    /// Where the source has pity: that, and the drops without it.
    pub pity: Option<(Guarantee, TryModel)>,
}

impl Activity {
    pub fn new(rules: &Ruleset, routine: &Routine, doing: Doing, slot: &dyn Fn(Item) -> Option<usize>) -> Self {
        let (mut drops, mut slots, mut yields) = (Vec::new(), Vec::new(), Vec::<(usize, f64)>::new());
        for Drop { of: item, chance, least, most } in doing.drops(rules, routine) {
            let Some(of) = slot(item) else { continue };
            let drop = Drop { of, chance, least, most };
            match yields.iter_mut().find(|(known, _)| *known == of) {
                Some((_, mean)) => *mean += drop.mean(),
                None => yields.push((of, drop.mean())),
            }
            slots.push((item, of));
            drops.push(drop);
        }
        let costs = doing.cost(rules).inputs.iter().filter_map(|&(item, each)| Some((slot(item)?, each as f64)));
        let (upkeep, cost) = costs.partition(|(paid, each)| yields.iter().any(|(of, mean)| of == paid && mean > each));
        let (mut seconds, mut cap, mut pity) = (0.0, None, None);
        let outcomes = match doing {
            Doing::Source(position) => {
                let (source, practice, via) =
                    (&rules.sources[position], routine.sources[position], Via::Source(position));
                let mut outcomes = TryModel::new(rules, via, &slots, &[]).shared_by(practice.shared_by);
                (seconds, cap) = (practice.seconds, practice.cap.map(|cap| (cap, practice.cap_use)));
                pity = Guarantee::new(rules, via, &slots)
                    .filter(|_| practice.shared_by == 1.0)
                    .map(|guarantee| (guarantee, outcomes.clone()));
                outcomes
                    .0
                    .iter_mut()
                    .zip(&source.roll)
                    .for_each(|((share, _), &(grade, chance))| *share = source.long_run_share(grade, chance));
                outcomes
            }
            Doing::Recipe(position) => TryModel::of_recipe(rules.recipes.get(position), slot),
        };
        Self { doing, seconds, cap, cost, upkeep, drops, yields, outcomes, pity }
    }

    pub fn yield_of(&self, slot: usize) -> f64 {
        self.yields.iter().find(|(of, _)| *of == slot).map_or(0.0, |(_, mean)| *mean)
    }

    pub fn is_source(&self) -> bool {
        matches!(self.doing, Doing::Source(_))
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
