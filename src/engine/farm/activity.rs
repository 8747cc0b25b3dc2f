//! Whatever a plan can try: a source as the player uses it, or the gamble of one key.

use super::Routine;
use crate::engine::odds::TryModel;
use crate::model::{Item, Ruleset, Via};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Source(usize),
    /// Staking this key.
    Gamble(Item),
}

impl Doing {
    /// All that the routine allows at this level: the sources, then the gambles from the lowest grade up.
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
        doings
    }

    pub fn via(self) -> Via {
        match self {
            Self::Source(source) => Via::Source(source),
            Self::Gamble(key) => Via::Gamble(key.grade.expect("a gamble's keys are checked to have grades")),
        }
    }

    pub fn cost(self, rules: &Ruleset) -> Vec<(Item, u64)> {
        match self {
            Self::Source(source) => rules.sources[source].cost.inputs.clone(),
            Self::Gamble(key) => rules.gamble.iter().map(|gamble| (key, gamble.takes)).collect(),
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
                        let chance = source.chance_of(line, of) / routine.sources[position].shared_by;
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
    pub cap: Option<usize>,
    /// What must be in the bag first.
    pub cost: Vec<(usize, f64)>,
    /// Costs that the activity's own drops repay, such as a job's supplies.
    pub upkeep: Vec<(usize, f64)>,
    pub drops: Vec<Drop<usize>>,
    /// The mean of each slot's drops.
    pub yields: Vec<(usize, f64)>,
    /// The same drops, with the ties between them.
    pub outcomes: TryModel,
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
        let costs = doing.cost(rules).into_iter().filter_map(|(item, each)| Some((slot(item)?, each as f64)));
        let (upkeep, cost) = costs.partition(|(paid, each)| yields.iter().any(|(of, mean)| of == paid && mean > each));
        let (seconds, cap, outcomes) = match doing {
            Doing::Source(source) => {
                let practice = routine.sources[source];
                let outcomes = TryModel::new(rules, doing.via(), &slots, &[]).shared_by(practice.shared_by);
                (practice.seconds, practice.cap, outcomes)
            }
            Doing::Gamble(key) => (0.0, None, TryModel::new(rules, doing.via(), &slots, &[key])),
        };
        Self { doing, seconds, cap, cost, upkeep, drops, yields, outcomes }
    }

    pub fn is_source(&self) -> bool {
        matches!(self.doing, Doing::Source(_))
    }

    /// Only its cost holds it back.
    pub fn is_instant(&self) -> bool {
        self.seconds == 0.0 && self.cap.is_none()
    }
}
