//! Lower keys gambled upward, simulated in batches of tries.

use rand::RngExt;
use rand_distr::{Binomial, Distribution};

use super::drops::TryModel;
use super::simulate::Random;
use super::{OddsError, Via};
use crate::model::{Bag, Gamble, Item, Ruleset, limits};

/// Each batch is this share of the time gone by, or at first of the time between two last gambles.
const BATCH_SHARE: f64 = 0.1;

/// The keys that can be gambled towards the wanted grade, as slots: the lowest grade's families first.
pub struct Cascade<'a> {
    gamble: &'a Gamble,
    /// The chance of winning at each grade. The gambles of the last give the wanted grade.
    chances: Vec<f64>,
    drops: TryModel,
    stock: Vec<u64>,
    /// How many last gambles of each family a try leads to, on average.
    rates: Vec<f64>,
}

impl<'a> Cascade<'a> {
    /// Nothing if no gamble can ever happen that might give a wanted key.
    pub fn new(
        rules: &'a Ruleset,
        via: Via,
        wanted: &[Item],
        bag: &Bag,
    ) -> Result<Option<Self>, OddsError> {
        let Some(gamble) = &rules.gamble else { return Ok(None) };
        let keys: Vec<Item> =
            wanted.iter().copied().filter(|item| gamble.keys.contains(&item.base)).collect();
        let Some(&top) = keys.first() else { return Ok(None) };
        if keys.iter().any(|key| key.grade != top.grade) {
            return Err(OddsError::MixedGrades);
        }
        let below =
            std::iter::successors(rules.catalogue.below(top), |key| rules.catalogue.below(*key));
        let mut grades: Vec<(Item, f64)> = below
            .map_while(|key| Some((key, gamble.chance(key).filter(|chance| *chance > 0.0)?)))
            .collect();
        grades.reverse();

        let staked = grades
            .iter()
            .flat_map(|(key, _)| gamble.keys.iter().map(|base| Item::new(*base, key.grade)));
        let slots: Vec<(Item, usize)> = staked.zip(0..).collect();
        let mut cascade = Self {
            gamble,
            chances: grades.iter().map(|(_, chance)| *chance).collect(),
            drops: TryModel::new(rules, via, &slots, wanted),
            stock: slots.iter().map(|(key, _)| bag.count(*key)).collect(),
            rates: Vec::new(),
        };
        cascade.rates = cascade.average_rates();
        let can_happen = cascade.rates.iter().any(|rate| *rate > 0.0)
            || cascade.stock.iter().any(|held| *held >= gamble.takes);
        Ok(can_happen.then_some(cascade))
    }

    fn average_rates(&self) -> Vec<f64> {
        let families = self.gamble.keys.len();
        let (mut won, mut gambles) = (vec![0.0; families], Vec::new());
        for (grade, chance) in self.chances.iter().enumerate() {
            gambles = (0..families)
                .map(|family| {
                    (won[family] + self.drops.rate(grade * families + family))
                        / self.gamble.takes as f64
                })
                .collect();
            let shared = gambles.iter().sum::<f64>() / families as f64;
            won = gambles
                .iter()
                .map(|own| chance * if self.gamble.keeps_family { *own } else { shared })
                .collect();
        }
        gambles
    }

    /// The last gambles as streams of tries: one for each family if that is kept, else one for all.
    /// Each comes with its average rate.
    pub fn streams(&self, slots: &[(Item, usize)]) -> Vec<(TryModel, f64)> {
        let chance = self.chances[self.chances.len() - 1];
        let keys = &self.gamble.keys;
        let hits = |bases: &[_], chance: f64| {
            let won = slots.iter().filter(|(item, _)| bases.contains(&item.base));
            TryModel::single(won.map(|(_, slot)| (*slot, chance)).collect())
        };
        if self.gamble.keeps_family {
            keys.iter()
                .zip(&self.rates)
                .map(|(base, rate)| (hits(&[*base], chance), *rate))
                .collect()
        } else {
            vec![(hits(keys, chance / keys.len() as f64), self.rates.iter().sum())]
        }
    }
}

/// One history of when the last gambles happen, drawn only as far as it is asked about.
pub struct Timeline<'a> {
    cascade: &'a Cascade<'a>,
    held: Vec<u64>,
    /// The try on which each batch ends.
    ends: Vec<u64>,
    /// For each stream, its gambles so far at the end of each batch.
    gambles: Vec<Vec<u64>>,
}

impl<'a> Timeline<'a> {
    pub fn new(cascade: &'a Cascade<'a>, random: &mut Random) -> Self {
        let streams = if cascade.gamble.keeps_family { cascade.gamble.keys.len() } else { 1 };
        let mut timeline = Self {
            cascade,
            held: cascade.stock.clone(),
            ends: Vec::new(),
            gambles: vec![Vec::new(); streams],
        };
        timeline.advance(0, random);
        timeline
    }

    /// The try on which a stream's `number`th gamble happens, if it ever does.
    pub fn time_of(
        &mut self,
        stream: usize,
        is_supplied: bool,
        number: u64,
        random: &mut Random,
    ) -> Option<u64> {
        while self.gambles[stream][self.ends.len() - 1] < number {
            let now = Some(self.ends[self.ends.len() - 1])
                .filter(|now| is_supplied && *now < limits::TOTAL)?;
            let span = (now as f64).max(1.0 / self.cascade.rates.iter().sum::<f64>());
            self.advance(((span * BATCH_SHARE) as u64).clamp(1, limits::TOTAL), random);
        }
        let counts = &self.gambles[stream];
        let batch = counts.partition_point(|count| *count < number);
        let Some(before) = batch.checked_sub(1) else { return Some(0) };
        // A batch's gambles are spread evenly over its tries.
        let share = ((number - counts[before]) as f64 - random.random::<f64>())
            / (counts[batch] - counts[before]) as f64;
        Some(
            self.ends[before]
                + (share * (self.ends[batch] - self.ends[before]) as f64).ceil() as u64,
        )
    }

    fn advance(&mut self, tries: u64, random: &mut Random) {
        let Cascade { gamble, chances, drops, .. } = self.cascade;
        let held = &mut self.held;
        let mut rolls = Split::new(tries);
        for (chance, lines) in drops.0.iter().filter(|(_, lines)| !lines.is_empty()) {
            let rolled = rolls.take(*chance, random);
            for line in lines {
                let mut outcomes = Split::new(rolled);
                for &(slot, chance) in &line.hits {
                    let keys =
                        outcomes.take(chance, random).saturating_mul(line.least + line.most) / 2;
                    held[slot] = (held[slot] + keys).min(limits::TOTAL);
                }
            }
        }

        let families = gamble.keys.len();
        self.gambles.iter_mut().for_each(|counts| counts.push(counts.last().copied().unwrap_or(0)));
        for (grade, &chance) in chances.iter().enumerate() {
            let mut pooled = 0;
            for (family, slot) in (grade * families..(grade + 1) * families).enumerate() {
                let gambles = held[slot] / gamble.takes;
                held[slot] %= gamble.takes;
                match (grade + 1 == chances.len(), gamble.keeps_family) {
                    (true, keeps_family) => {
                        self.gambles[if keeps_family { family } else { 0 }][self.ends.len()] +=
                            gambles
                    }
                    (false, true) => {
                        held[slot + families] += Split::new(gambles).take(chance, random)
                    }
                    (false, false) => pooled += gambles,
                }
            }
            let mut outcomes = Split::new(pooled);
            held.iter_mut()
                .skip((grade + 1) * families)
                .take(families)
                .for_each(|keys| *keys += outcomes.take(chance / families as f64, random));
        }
        self.ends.push(self.ends.last().unwrap_or(&0) + tries);
    }
}

/// Deals a number of trials out among outcomes that exclude each other.
struct Split {
    trials: u64,
    chance_left: f64,
}

impl Split {
    fn new(trials: u64) -> Self {
        Self { trials, chance_left: 1.0 }
    }

    fn take(&mut self, chance: f64, random: &mut Random) -> u64 {
        if self.trials == 0 || chance <= 0.0 {
            return 0;
        }
        let share = if chance < self.chance_left { chance / self.chance_left } else { 1.0 };
        let taken = Binomial::new(self.trials, share).map_or(0, |binomial| binomial.sample(random));
        (self.trials, self.chance_left) = (self.trials - taken, self.chance_left - chance);
        taken
    }
}
