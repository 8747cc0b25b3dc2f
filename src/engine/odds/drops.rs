//! What one try can give of the items that a question is about.

use rand::RngExt;

use super::{Random, Via};
use crate::model::{DropGrade, Item, Output, Recipe, Ruleset};

/// A drop line that gives at most one of its hits.
#[derive(Clone, Debug)]
pub struct Line {
    /// The slot that each outcome fills, and its chance.
    pub hits: Vec<(usize, f64)>,
    pub least: u64,
    pub most: u64,
}

/// A try first makes one of these rolls, by its chance, and then rolls each of its lines on its own.
#[derive(Clone, Debug)]
pub struct TryModel(pub Vec<(f64, Vec<Line>)>);

impl TryModel {
    /// `slots` gives the slot of each item that matters. Where a gamble keeps the family, the player
    /// stakes the families of `wanted`, evenly.
    pub fn new(rules: &Ruleset, via: Via, slots: &[(Item, usize)], wanted: &[Item]) -> Self {
        let slot = |item: Item| slots.iter().find(|(known, _)| *known == item).map(|(_, slot)| *slot);
        match via {
            Via::Source(source) => {
                let source = &rules.sources[source];
                let lines = |rolled| {
                    let lines = source.drops.iter().map(|line| {
                        let grade = if let DropGrade::Fixed(grade) = line.grade { grade } else { rolled };
                        let hit =
                            |base: &_| Some((slot(Item::new(*base, grade))?, line.chance / line.choices.len() as f64));
                        Line { hits: line.choices.iter().filter_map(hit).collect(), least: line.least, most: line.most }
                    });
                    lines.filter(|line| !line.hits.is_empty()).collect()
                };
                let rolls = source.roll.iter().map(|&(grade, chance)| (chance, lines(Some(grade))));
                Self(if source.roll.is_empty() { vec![(1.0, lines(None))] } else { rolls.collect() })
            }
            Via::Gamble(grade) => {
                let gambles = rules.recipes.gambles().filter(|((key, _), _)| key.grade == Some(grade));
                // Where the family is forgotten, it is all the same which one is staked.
                let staked: Vec<_> = if rules.recipes.gamble_keeps_family() {
                    gambles.filter(|((key, _), _)| wanted.iter().any(|item| item.base == key.base)).collect()
                } else {
                    gambles.take(1).collect()
                };
                let hit = |won: &Output| Some((slot(won.item)?, won.chance / staked.len() as f64));
                Self::single(staked.iter().flat_map(|(_, gamble)| &gamble.outputs).filter_map(hit).collect())
            }
        }
    }

    /// One run of a recipe.
    pub fn of_recipe(recipe: &Recipe, slot: &dyn Fn(Item) -> Option<usize>) -> Self {
        let mut lines: Vec<Line> = Vec::new();
        let mut by_luck = Line { hits: Vec::new(), least: 1, most: 1 };
        for &Output { item, count, chance } in &recipe.outputs {
            match slot(item) {
                Some(slot) if chance == 1.0 => lines.push(Line { hits: vec![(slot, 1.0)], least: count, most: count }),
                Some(slot) => by_luck.hits.push((slot, chance)),
                None => {}
            }
        }
        lines.extend(Some(by_luck).filter(|line| !line.hits.is_empty()));
        Self(vec![(1.0, lines)])
    }

    /// One line of single items.
    pub fn single(hits: Vec<(usize, f64)>) -> Self {
        Self(vec![(1.0, vec![Line { hits, least: 1, most: 1 }])])
    }

    /// As one of several players sees it, where each drop goes to one of them at random.
    pub fn shared_by(mut self, players: f64) -> Self {
        let hits = self.0.iter_mut().flat_map(|(_, lines)| lines).flat_map(|line| &mut line.hits);
        hits.for_each(|(_, chance)| *chance /= players);
        self
    }

    /// Draws what a try gives of the slots that count, knowing that it gives something.
    pub fn draw_hit(
        &self,
        counts: impl Fn(usize) -> bool + Copy,
        random: &mut Random,
        give: &mut dyn FnMut(usize, u64),
    ) {
        // One draw picks the roll and the first line that hits; the lines after it are then free.
        let (mut draw, mut has_hit) = (random.random::<f64>() * self.chance(counts), false);
        for (chance, lines) in &self.0 {
            let mut reach = *chance;
            for line in lines {
                if has_hit {
                    (draw, reach) = (random.random(), 1.0);
                }
                let hit = line.hits.iter().filter(|(slot, _)| counts(*slot)).find(|(_, chance)| {
                    draw -= reach * chance;
                    draw < 0.0
                });
                if let Some((slot, _)) = hit {
                    has_hit = true;
                    give(*slot, random.random_range(line.least..=line.most));
                }
                reach *= 1.0 - line.chance(counts);
            }
            if has_hit {
                return;
            }
        }
    }

    /// The chance that a try fills any slot that counts.
    pub fn chance(&self, counts: impl Fn(usize) -> bool + Copy) -> f64 {
        let of_roll = |lines: &[Line]| lines.iter().fold(0.0, |any, line| any + (1.0 - any) * line.chance(counts));
        self.0.iter().map(|(chance, lines)| chance * of_roll(lines)).sum()
    }

    /// How much of a slot a try gives on average.
    pub fn rate(&self, slot: usize) -> f64 {
        let of_line = |line: &Line| line.chance(|hit| hit == slot) * (line.least + line.most) as f64 / 2.0;
        self.0.iter().map(|(chance, lines)| chance * lines.iter().map(of_line).sum::<f64>()).sum()
    }

    /// The chance of each amount that a try gives over all slots, any amount past `cap` counting as `cap`.
    pub fn amounts(&self, cap: u64) -> Vec<f64> {
        let mut amounts = vec![0.0];
        for (chance, lines) in &self.0 {
            let of_roll = lines.iter().fold(vec![*chance], |before, line| line.added_to(&before, cap));
            amounts.resize(amounts.len().max(of_roll.len()), 0.0);
            amounts.iter_mut().zip(of_roll).for_each(|(sum, chance)| *sum += chance);
        }
        amounts
    }
}

impl Line {
    /// The chance of filling a slot that counts.
    pub fn chance(&self, counts: impl Fn(usize) -> bool) -> f64 {
        self.hits.iter().filter(|(slot, _)| counts(*slot)).map(|(_, chance)| chance).sum::<f64>().min(1.0)
    }

    fn added_to(&self, before: &[f64], cap: u64) -> Vec<f64> {
        let hit = self.chance(|_| true);
        let each = hit / (self.most - self.least + 1) as f64;
        let mut after = vec![0.0; (before.len() as u64 + self.most).min(cap + 1) as usize];
        for (&chance, held) in before.iter().zip(0..).filter(|(chance, _)| **chance > 0.0) {
            after[held as usize] += chance * (1.0 - hit);
            let (least, most) = (held + self.least, held + self.most);
            (least..(most + 1).min(cap)).for_each(|sum| after[sum as usize] += chance * each);
            if most >= cap {
                after[cap as usize] += chance * each * (most + 1 - least.max(cap)) as f64;
            }
        }
        after
    }
}
