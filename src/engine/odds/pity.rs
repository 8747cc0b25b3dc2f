//! Tries with a guarantee: so many in a row without a grade and the last is that grade, or else a win on
//! every try of some number.

use rand::{RngExt, SeedableRng};

use super::drops::Roll;
use super::waiting::{NEGLIGIBLE, Never};
use super::{Random, Trial, TryModel, Waiting};
use crate::model::{DropGrade, Item, Via};

/// Following stops once the chance of still waiting is below this.
const SETTLED: f64 = 1e-13;
/// States times tries to follow, and tries to simulate, before the question is refused.
const MOST_WORK: u64 = 300_000_000;
/// Each try that is followed is also kept, so it counts for no less than this.
const LEAST_WORK_A_TRY: usize = 200;
const SIMULATED_TRIES: u64 = 4_000_000;
const PLAYERS: (usize, usize) = (2000, 100_000);

#[derive(Clone, Debug)]
pub struct Guarantee {
    /// The try that can't miss.
    pub tries: u64,
    /// Whether a hit by luck starts the count again.
    pub restarts: bool,
    /// Where the count stands before the first try.
    pub counted: u64,
    /// The natural chance of the guaranteed grade, what a try gives with it, and what a try gives without.
    chance: f64,
    pub hit: TryModel,
    miss: TryModel,
}

impl Guarantee {
    /// Nothing if there is no pity, or if none of the slots depends on it.
    pub fn new(trial: &Trial, slots: &[(Item, usize)], wanted: &[Item]) -> Option<Self> {
        let counted = trial.habits.counted_toward_pity(trial.via);
        if let Via::Gamble(grade) = trial.via {
            let gamble = trial.gamble()?;
            let (tries, chance) = (gamble.sure_every?, gamble.chance_of_any());
            let hit = trial.gamble_model(grade, slots, wanted, |gamble, _| 1.0 / gamble.outputs.len() as f64);
            let miss = TryModel::single(Vec::new());
            let guarantee = Self { tries, restarts: false, counted: counted % tries, chance, hit, miss };
            return Some(guarantee).filter(|guarantee| guarantee.hit.chance(|_| true) > 0.0);
        }
        let table = &trial.tables[0];
        let is_wanted = |base| slots.iter().any(|(item, _)| item.base == base);
        let mut rolled = table.lines.iter().filter(|line| line.grade == DropGrade::Rolled);
        let pity = table.pity.filter(|_| rolled.any(|line| line.choices.iter().copied().any(is_wanted)))?;
        let mut miss = trial.natural(slots, wanted);
        let (mut hit, Roll(others)) = (miss.clone(), &mut miss.0[0]);
        let (chance, lines) = others.remove(table.picks.iter().position(|pick| pick.grade == Some(pity.grade))?);
        others.iter_mut().for_each(|(other, _)| *other = if chance < 1.0 { *other / (1.0 - chance) } else { 0.0 });
        hit.0[0] = Roll(vec![(1.0, lines)]);
        Some(Self { tries: pity.tries, restarts: true, counted: counted.min(pity.tries - 1), chance, hit, miss })
    }

    fn count_after_hit(&self, count: u64) -> u64 {
        if self.restarts { 0 } else { (count + 1) % self.tries }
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
        if self.restarts && self.miss.rate(0) == 0.0 {
            return self.waiting_for_hits(&on_hit, count);
        }
        let (mut now, mut next) = (vec![0.0; count * width], vec![0.0; count * width]);
        now[self.counted as usize] = 1.0;
        let (mut done_by, mut waiting, mut work) = (vec![0.0], 1.0, 0);
        let mut hits = vec![0.0; width];
        while waiting > SETTLED {
            for (held, row) in
                now.chunks(width).enumerate().filter(|(_, row)| row.iter().any(|chance| *chance > NEGLIGIBLE))
            {
                hits.fill(0.0);
                for (chance, misses) in row.iter().zip(0..) {
                    hits[self.count_after_hit(misses) as usize] += chance * self.chance_after(misses);
                }
                for (misses, hits) in hits.iter().enumerate().filter(|(_, hits)| **hits > 0.0) {
                    (held..count).zip(&on_hit).for_each(|(sum, chance)| next[sum * width + misses] += hits * chance);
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
            work += (now.len() * on_miss.len()).max(LEAST_WORK_A_TRY) as u64;
            if work > MOST_WORK {
                return Err(Never::TooInvolved);
            }
        }
        Ok(Waiting::from_chances(done_by))
    }

    /// Where a miss gives nothing, the runs of misses need not be told apart: it is enough to know how many of
    /// those who hold each amount come to their guarantee on each try.
    fn waiting_for_hits(&self, on_hit: &[f64], count: usize) -> Result<Waiting, Never> {
        let width = self.tries as usize;
        let all_miss = |tries: u64| (1.0 - self.chance).powf(tries as f64);
        let (mut holding, mut due) = (vec![0.0; count], vec![0.0; count * width]);
        let first_due = self.tries - self.counted;
        (holding[0], due[first_due as usize % width * count]) = (1.0, all_miss(first_due - 1));
        let (mut done_by, mut waiting, reaches_guarantee) = (vec![0.0], 1.0, all_miss(self.tries - 1));
        while waiting > SETTLED {
            let due = &mut due[done_by.len() % width * count..][..count];
            // From the top down, so that nobody hits twice on one try.
            for held in (0..count).rev() {
                let sure = std::mem::take(&mut due[held]).min(holding[held]);
                let hits = sure + (holding[held] - sure) * self.chance;
                holding[held] -= hits;
                for (sum, chance) in (held..count).zip(on_hit) {
                    holding[sum] += hits * chance;
                    due[sum] += hits * chance * reaches_guarantee;
                }
            }
            waiting = holding.iter().sum();
            done_by.push((1.0 - waiting).max(0.0));
            if (done_by.len() * (count * on_hit.len()).max(LEAST_WORK_A_TRY)) as u64 > MOST_WORK {
                return Err(Never::TooInvolved);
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
            let (mut short, mut tries, mut misses) = (needs.to_vec(), 0, self.counted);
            while let Some(slot) = short.iter().position(|count| *count > 0) {
                let is_hit = random.random::<f64>() < self.chance_after(misses);
                (tries, misses, total) =
                    (tries + 1, if is_hit { self.count_after_hit(misses) } else { misses + 1 }, total + 1);
                if random.random::<f64>() < gives_any[usize::from(is_hit)] {
                    let model = if is_hit { &self.hit } else { &self.miss };
                    model.draw_hit(|_| true, random, &mut |slot, amount| {
                        short[slot] = short[slot].saturating_sub(amount)
                    });
                }
                if total > MOST_WORK / 10 {
                    return Err((slot, Never::TooInvolved));
                }
            }
            taken.push(tries);
        }
        taken.sort_unstable();
        Ok(taken)
    }
}
