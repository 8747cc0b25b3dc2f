//! Tries with a guarantee: so many in a row without a grade, and the last is that grade.

use rand::{RngExt, SeedableRng};

use super::waiting::{NEGLIGIBLE, Never};
use super::{Random, TryModel, Waiting};
use crate::model::{DropGrade, Item, Ruleset, Via};

/// Following stops once the chance of still waiting is below this.
const SETTLED: f64 = 1e-13;
/// States times tries to follow, and tries to simulate, before the wait counts as too long.
const MOST_WORK: u64 = 300_000_000;
const SIMULATED_TRIES: u64 = 4_000_000;
const PLAYERS: (usize, usize) = (2000, 100_000);

#[derive(Clone, Debug)]
pub struct Guarantee {
    /// The try that can't miss.
    pub tries: u64,
    /// The natural chance of the guaranteed grade, what a try gives with it, and what a try gives without.
    chance: f64,
    pub hit: TryModel,
    miss: TryModel,
}

impl Guarantee {
    /// Nothing if the source has no pity, or if none of the slots depends on its roll.
    pub fn new(rules: &Ruleset, via: Via, slots: &[(Item, usize)]) -> Option<Self> {
        let Via::Source(position) = via else { return None };
        let source = &rules.sources[position];
        let is_wanted = |base| slots.iter().any(|(item, _)| item.base == base);
        let mut rolled = source.drops.iter().filter(|line| line.grade == DropGrade::Rolled);
        let pity = source.pity.filter(|_| rolled.any(|line| line.choices.iter().copied().any(is_wanted)))?;
        let mut rolls = TryModel::new(rules, via, slots, &[]).0;
        let (chance, lines) = rolls.remove(source.roll.iter().position(|(grade, _)| *grade == pity.grade)?);
        rolls.iter_mut().for_each(|(other, _)| *other = if chance < 1.0 { *other / (1.0 - chance) } else { 0.0 });
        Some(Self { tries: pity.tries, chance, hit: TryModel(vec![(1.0, lines)]), miss: TryModel(rolls) })
    }

    fn chance_after(&self, misses: u64) -> f64 {
        if misses + 1 >= self.tries { 1.0 } else { self.chance }
    }

    fn gives(&self, slot: usize) -> bool {
        self.hit.rate(slot) > 0.0 || self.tries > 1 && self.miss.rate(slot) > 0.0
    }

    /// Follows the chance of each (amount held, misses in a row) from one try to the next.
    pub fn waiting(&self, count: u64) -> Result<Waiting, Never> {
        if !self.gives(0) {
            return Err(Never::NoChance);
        }
        let (on_hit, on_miss) = (self.hit.amounts(count), self.miss.amounts(count));
        let (count, width) = (count as usize, self.tries as usize);
        let (mut now, mut next) = (vec![0.0; count * width], vec![0.0; count * width]);
        now[0] = 1.0;
        let (mut done_by, mut waiting, mut work) = (vec![0.0], 1.0, 0);
        while waiting > SETTLED {
            for (held, row) in
                now.chunks(width).enumerate().filter(|(_, row)| row.iter().any(|chance| *chance > NEGLIGIBLE))
            {
                let hits: f64 = row.iter().zip(0..).map(|(chance, misses)| chance * self.chance_after(misses)).sum();
                for (sum, chance) in (held..count).zip(&on_hit) {
                    next[sum * width] += hits * chance;
                }
                for (sum, chance) in (held..count).zip(&on_miss).filter(|(_, chance)| **chance > 0.0) {
                    let later = &mut next[sum * width + 1..(sum + 1) * width];
                    later
                        .iter_mut()
                        .zip(row)
                        .for_each(|(after, before)| *after += before * (1.0 - self.chance) * chance);
                }
            }
            (now, next) = (next, now);
            next.fill(0.0);
            waiting = now.iter().sum();
            done_by.push((1.0 - waiting).max(0.0));
            work += (now.len() * on_miss.len()).max(PLAYERS.0 / 10) as u64;
            if work > MOST_WORK {
                return Err(Never::TooLong);
            }
        }
        Ok(Waiting::from_chances(done_by))
    }

    /// The tries that each simulated player took to meet every need, sorted. Fails with a slot.
    pub fn players(&self, needs: &[u64], seed: u64) -> Result<Vec<u64>, (usize, Never)> {
        if let Some(slot) = (0..needs.len()).find(|slot| !self.gives(*slot)) {
            return Err((slot, Never::NoChance));
        }
        let (random, mut taken, mut total) = (&mut Random::seed_from_u64(seed), Vec::new(), 0);
        let gives_any = [&self.miss, &self.hit].map(|model| model.chance(|_| true));
        while taken.len() < PLAYERS.0 || taken.len() < PLAYERS.1 && total < SIMULATED_TRIES {
            let (mut short, mut tries, mut misses) = (needs.to_vec(), 0, 0);
            while let Some(slot) = short.iter().position(|count| *count > 0) {
                let is_hit = random.random::<f64>() < self.chance_after(misses);
                (tries, misses, total) = (tries + 1, if is_hit { 0 } else { misses + 1 }, total + 1);
                if random.random::<f64>() < gives_any[usize::from(is_hit)] {
                    let model = if is_hit { &self.hit } else { &self.miss };
                    model.draw_hit(|_| true, random, &mut |slot, amount| {
                        short[slot] = short[slot].saturating_sub(amount)
                    });
                }
                if total > MOST_WORK / 10 {
                    return Err((slot, Never::TooLong));
                }
            }
            taken.push(tries);
        }
        taken.sort_unstable();
        Ok(taken)
    }
}
