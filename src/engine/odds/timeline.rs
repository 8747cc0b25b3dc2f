//! The cascade's lower gambles, simulated in batches of tries.

use std::rc::Rc;

use rand::RngExt;
use rand_distr::{Binomial, Distribution};

use super::Random;
use super::cascade::Cascade;
use super::drops::Roll;
use crate::model::limits;

/// Each batch is this share of the time gone by.
const BATCH_SHARE: f64 = 0.15;
/// No batch is shorter than this share of the time between two last gambles.
const LEAST_SHARE: f64 = 0.1;

/// One history of when the last gambles happen, drawn only as far as it is asked about.
pub struct Timeline {
    cascade: Rc<Cascade>,
    held: Vec<u64>,
    /// The gambles so far at each grade.
    made: Vec<u64>,
    /// The try on which each batch ends.
    ends: Vec<u64>,
    /// For each stream, its gambles so far at the end of each batch.
    gambles: Vec<Vec<u64>>,
}

impl Timeline {
    pub fn new(cascade: &Rc<Cascade>, random: &mut Random) -> Self {
        let streams = if cascade.keeps_family { cascade.families.len() } else { 1 };
        let mut timeline = Self {
            cascade: Rc::clone(cascade),
            held: cascade.stock.clone(),
            made: vec![0; cascade.chances.len()],
            ends: Vec::new(),
            gambles: vec![Vec::new(); streams],
        };
        timeline.advance(0, random);
        timeline
    }

    /// The try on which a stream's `number`th gamble happens, if it ever does.
    pub fn time_of(&mut self, stream: usize, is_supplied: bool, number: u64, random: &mut Random) -> Option<u64> {
        while self.gambles[stream][self.ends.len() - 1] < number {
            let now = Some(self.ends[self.ends.len() - 1]).filter(|now| is_supplied && *now < limits::TOTAL)?;
            let batch = (now as f64 * BATCH_SHARE).max(LEAST_SHARE / self.cascade.rates.iter().sum::<f64>());
            self.advance((batch as u64).clamp(1, limits::TOTAL), random);
        }
        let counts = &self.gambles[stream];
        let batch = counts.partition_point(|count| *count < number);
        let Some(before) = batch.checked_sub(1) else { return Some(0) };
        // A batch's gambles are spread evenly over its tries.
        let share =
            ((number - counts[before]) as f64 - random.random::<f64>()) / (counts[batch] - counts[before]) as f64;
        Some(self.ends[before] + (share * (self.ends[batch] - self.ends[before]) as f64).ceil() as u64)
    }

    fn advance(&mut self, tries: u64, random: &mut Random) {
        let Cascade { takes, keeps_family, chances, sure_wins, drops, .. } = &*self.cascade;
        let held = &mut self.held;
        drops.0.iter().for_each(|roll| add_drops(roll, tries, held, random));

        let families = self.cascade.families.len();
        self.gambles.iter_mut().for_each(|counts| counts.push(counts.last().copied().unwrap_or(0)));
        for (grade, &chance) in chances.iter().enumerate() {
            let (mut pooled, mut pooled_sure) = (0, 0);
            for (family, slot) in (grade * families..(grade + 1) * families).enumerate() {
                let gambles = held[slot] / takes;
                held[slot] %= takes;
                let before = self.made[grade];
                self.made[grade] += gambles;
                let sure = sure_wins[grade].map_or(0, |wins| wins.among(before + gambles) - wins.among(before));
                match (grade + 1 == chances.len(), *keeps_family) {
                    (true, keeps_family) => {
                        self.gambles[if keeps_family { family } else { 0 }][self.ends.len()] += gambles
                    }
                    (false, true) => held[slot + families] += sure + Split::new(gambles - sure).take(chance, random),
                    (false, false) => (pooled, pooled_sure) = (pooled + gambles - sure, pooled_sure + sure),
                }
            }
            let (mut by_luck, mut sure) = (Split::new(pooled), Split::new(pooled_sure));
            for keys in held.iter_mut().skip((grade + 1) * families).take(families) {
                *keys += by_luck.take(chance / families as f64, random) + sure.take(1.0 / families as f64, random);
            }
        }
        self.ends.push(self.ends.last().unwrap_or(&0) + tries);
    }
}

fn add_drops(roll: &Roll, tries: u64, held: &mut [u64], random: &mut Random) {
    let mut picks = Split::new(tries);
    for (chance, lines) in roll.0.iter().filter(|(_, lines)| !lines.is_empty()) {
        let picked = picks.take(*chance, random);
        for line in lines {
            let mut outcomes = Split::new(picked);
            for &(slot, chance) in &line.hits {
                let keys = (outcomes.take(chance, random) as f64 * line.amount.mean) as u64;
                held[slot] = held[slot].saturating_add(keys).min(limits::TOTAL);
            }
        }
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
        let share = if chance < self.chance_left * (1.0 - 1e-12) { chance / self.chance_left } else { 1.0 };
        let taken = Binomial::new(self.trials, share).map_or(0, |binomial| binomial.sample(random));
        (self.trials, self.chance_left) = (self.trials - taken, self.chance_left - chance);
        taken
    }
}
