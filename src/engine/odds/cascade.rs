//! What there is to gamble upward, and how fast it comes.

use super::drops::TryModel;
use super::sure_wins::SureWins;
use super::{OddsError, Trial};
use crate::model::{Bag, BaseId, Item, Recipe};

/// The keys that can be gambled towards the wanted grade, as slots: the lowest grade's families first.
#[derive(PartialEq)]
pub struct Cascade {
    pub families: Vec<BaseId>,
    /// The keys that a gamble stakes.
    pub takes: u64,
    pub keeps_family: bool,
    /// The chance of winning at each grade. The gambles of the last give the wanted grade.
    pub chances: Vec<f64>,
    pub sure_wins: Vec<Option<SureWins>>,
    pub drops: TryModel,
    /// Whether a try gives lower keys or a wanted one, never both, as a chest does. `drops` and the
    /// timeline then count only the tries that gave no wanted key.
    pub excludes_wanted: bool,
    pub stock: Vec<u64>,
    /// How many last gambles of each family a try leads to, on average.
    pub rates: Vec<f64>,
}

impl Cascade {
    /// Nothing if no gamble can ever happen that might give a wanted key.
    pub fn new(trial: &Trial, wanted: &[Item], bag: &Bag) -> Result<Option<Self>, OddsError> {
        let (rules, book) = (trial.rules, &trial.rules.recipes);
        let Some(((lowest, takes), _)) = book.gambles().next() else { return Ok(None) };
        let stakes = book.gambles().map(|((key, _), _)| key);
        let families: Vec<BaseId> = stakes.filter(|key| key.grade == lowest.grade).map(|key| key.base).collect();
        let keys: Vec<Item> = wanted.iter().copied().filter(|item| families.contains(&item.base)).collect();
        let Some(&top) = keys.first() else { return Ok(None) };
        if keys.iter().any(|key| key.grade != top.grade) {
            return Err(OddsError::MixedGrades);
        }
        let below = std::iter::successors(rules.catalogue.below(top), |key| rules.catalogue.below(*key));
        let mut grades: Vec<(Item, f64)> = below
            .map_while(|key| {
                Some((key, book.gamble_staking(key).map(Recipe::chance_of_any).filter(|chance| *chance > 0.0)?))
            })
            .collect();
        grades.reverse();

        let staked = grades.iter().flat_map(|(key, _)| families.iter().map(|base| Item::new(*base, key.grade)));
        let slots: Vec<(Item, usize)> = staked.zip(0..).collect();
        let mut drops = trial.averaged(&slots, wanted);
        let excludes_wanted = exclude_wanted(
            &mut drops,
            &trial.averaged(&wanted.iter().copied().zip(0..).collect::<Vec<_>>(), wanted),
            wanted.len(),
        );
        let mut cascade = Self {
            families,
            takes,
            keeps_family: book.gamble_keeps_family(),
            chances: grades.iter().map(|(_, chance)| *chance).collect(),
            sure_wins: grades.iter().map(|(key, _)| SureWins::of(book.gamble_staking(*key)?, trial.habits)).collect(),
            drops,
            excludes_wanted,
            stock: slots.iter().map(|(key, _)| bag.count(*key)).collect(),
            rates: Vec::new(),
        };
        cascade.rates = cascade.average_rates();
        let can_happen =
            cascade.rates.iter().any(|rate| *rate > 0.0) || cascade.stock.iter().any(|held| *held >= takes);
        Ok(can_happen.then_some(cascade))
    }

    fn average_rates(&self) -> Vec<f64> {
        let families = self.families.len();
        let (mut won, mut gambles) = (vec![0.0; families], Vec::new());
        for (grade, chance) in self.chances.iter().enumerate() {
            gambles = (0..families)
                .map(|family| (won[family] + self.drops.rate(grade * families + family)) / self.takes as f64)
                .collect();
            let chance = self.sure_wins[grade].map_or(*chance, SureWins::long_run_chance);
            let shared = gambles.iter().sum::<f64>() / families as f64;
            won = gambles.iter().map(|own| chance * if self.keeps_family { *own } else { shared }).collect();
        }
        gambles
    }

    /// The last gambles as streams of tries: one for each family if that is kept, else one for all.
    /// Each comes with its average rate.
    pub fn streams(&self, slots: &[(Item, usize)]) -> Vec<(TryModel, f64)> {
        let chance = self.chances[self.chances.len() - 1];
        let keys = &self.families;
        let hits = |bases: &[_], chance: f64| {
            let won = slots.iter().filter(|(item, _)| bases.contains(&item.base));
            TryModel::single(won.map(|(_, slot)| (*slot, chance)).collect())
        };
        if self.keeps_family {
            keys.iter().zip(&self.rates).map(|(base, rate)| (hits(&[*base], chance), *rate)).collect()
        } else {
            vec![(hits(keys, chance / keys.len() as f64), self.rates.iter().sum())]
        }
    }
}

/// Conditions `lower` on the try having given nothing wanted, if the two exclude each other.
///
/// Every wanted key must then be drawn, needed or not, so this is left undone where one of them is
/// commoner than another and would flood the simulation.
fn exclude_wanted(lower: &mut TryModel, direct: &TryModel, wanted: usize) -> bool {
    let ([own], [theirs]) = (&lower.0[..], &direct.0[..]) else { return false };
    let is_apart = own.0.iter().zip(&theirs.0).all(|(lower, direct)| lower.1.is_empty() || direct.1.is_empty());
    let is_even = (1..wanted).all(|slot| direct.rate(slot) == direct.rate(0));
    let misses = 1.0 - direct.chance(|_| true);
    let applies = is_apart && is_even && misses > 0.0;
    if applies {
        lower.0[0].0.iter_mut().for_each(|(chance, _)| *chance /= misses);
    }
    applies
}
