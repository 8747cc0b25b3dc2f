//! Whatever a plan can try: a source as the player uses it, or the gamble of one key.

use super::Routine;
use crate::engine::odds::{Guarantee, TryModel};
use crate::model::{Cost, ExchangeKind, GradeId, Item, Ruleset, Via};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Source(usize),
    /// Staking this key.
    Gamble(Item),
    /// A position in [`Ruleset::exchanges`].
    Exchange(usize),
}

impl Doing {
    /// All that the routine allows at this level: the sources, the gambles from the lowest grade up, and
    /// the other recipes.
    pub fn allowed(rules: &Ruleset, routine: &Routine, level: u32) -> Vec<Self> {
        let is_used = |source: &usize| {
            let practice = routine.sources[*source];
            practice.is_on && practice.level <= level && routine.has_room_for(rules, *source)
        };
        let mut doings: Vec<Self> = (0..rules.sources.len()).filter(is_used).map(Self::Source).collect();
        if let Some(gamble) = rules.gamble.as_ref().filter(|_| routine.gamble) {
            let grades = rules.catalogue.grade_ids();
            let keys = grades.flat_map(|grade| gamble.keys.iter().map(move |key| Item::new(*key, Some(grade))));
            doings.extend(keys.filter(|key| gamble.chance(*key).is_some()).map(Self::Gamble));
        }
        let recipes =
            (0..rules.exchanges.len()).filter(|exchange| rules.exchanges[*exchange].kind == ExchangeKind::Recipe);
        doings.extend(recipes.map(Self::Exchange));
        doings
    }

    pub fn via(self) -> Option<Via> {
        match self {
            Self::Source(source) => Some(Via::Source(source)),
            Self::Gamble(key) => key.grade.map(Via::Gamble),
            Self::Exchange(_) => None,
        }
    }

    pub fn cost(self, rules: &Ruleset) -> Cost {
        match self {
            Self::Source(source) => rules.sources[source].cost.clone(),
            Self::Gamble(key) => {
                Cost { inputs: rules.gamble.iter().map(|gamble| (key, gamble.takes)).collect(), unknown: Vec::new() }
            }
            Self::Exchange(exchange) => rules.exchanges[exchange].cost.clone(),
        }
    }

    /// Every way that a try can give something to this player.
    pub fn drops(self, rules: &Ruleset, routine: &Routine) -> Vec<Drop<Item>> {
        let mut drops = Vec::new();
        match (self, &rules.gamble) {
            (Self::Source(position), _) => {
                let source = &rules.sources[position];
                for line in &source.drops {
                    for of in line.choices.iter().flat_map(|base| rules.catalogue.variants(*base)) {
                        let chance = source.long_run_chance_of(line, of) / routine.sources[position].shared_by;
                        drops.push(Drop { of, chance, least: line.least, most: line.most });
                    }
                }
            }
            (Self::Gamble(key), Some(gamble)) => {
                let families = if gamble.keeps_family { &[key.base][..] } else { &gamble.keys };
                let chance = gamble.chance(key).unwrap_or(0.0) / families.len() as f64;
                let won = families.iter().filter_map(|&base| rules.catalogue.above(Item { base, ..key }));
                drops.extend(won.map(|of| Drop { of, chance, least: 1, most: 1 }));
            }
            (Self::Gamble(_), None) => {}
            (Self::Exchange(exchange), _) => {
                drops.extend(rules.exchanges[exchange].gives.iter().map(|&(of, count)| Drop {
                    of,
                    chance: 1.0,
                    least: count,
                    most: count,
                }));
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
        let costs = doing.cost(rules).inputs.into_iter().filter_map(|(item, each)| Some((slot(item)?, each as f64)));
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
            Doing::Gamble(key) => TryModel::new(rules, Via::Gamble(key.grade.unwrap_or(GradeId(0))), &slots, &[key]),
            Doing::Exchange(_) => TryModel::certain(drops.iter().map(|drop| (drop.of, drop.least))),
        };
        Self { doing, seconds, cap, cost, upkeep, drops, yields, outcomes, pity }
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
