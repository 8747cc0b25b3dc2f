//! What one try can give of the items that a question is about.

use rand::RngExt;

use super::Random;
use crate::model::{Amount, DropTable, Item, Output, Pick, Recipe};

/// A drop line that gives at most one of its hits.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The slot that each outcome fills, and its chance.
    pub hits: Vec<(usize, f64)>,
    pub amount: Amount,
}

/// One of these sets of lines is picked, by its chance, and each of its lines is then rolled on its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Roll(pub Vec<(f64, Vec<Line>)>);

/// A try makes each of these rolls on its own. There is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct TryModel(pub Vec<Roll>);

pub type Slots<'a> = &'a dyn Fn(Item) -> Option<usize>;

fn draw_amount(amount: &Amount, random: &mut Random) -> u64 {
    let drawn = random.random_range(amount.drawn_from.0..=amount.drawn_from.1);
    amount.settle(drawn, |chance| random.random::<f64>() < chance)
}

impl TryModel {
    /// The first table gives the first roll, with a set of lines for each of its picks.
    pub fn of_tables(tables: &[DropTable], slot: Slots) -> Self {
        let mut rolls = Vec::new();
        for table in tables {
            let once = Roll::of_table(table, slot);
            match table.times[..] {
                _ if !rolls.is_empty() && once.0.iter().all(|(_, lines)| lines.is_empty()) => {}
                [(times, 1.0)] => rolls.extend(std::iter::repeat_n(once, times as usize)),
                _ => rolls.push(once.repeated_by_luck(&table.times)),
            }
        }
        Self(rolls)
    }

    /// One run of a recipe.
    pub fn of_recipe(recipe: &Recipe, slot: Slots) -> Self {
        let mut lines: Vec<Line> = Vec::new();
        let mut by_luck = Line { hits: Vec::new(), amount: Amount::exactly(1) };
        for &Output { item, count, chance } in &recipe.outputs {
            match slot(item) {
                Some(slot) if chance == 1.0 => {
                    lines.push(Line { hits: vec![(slot, 1.0)], amount: Amount::exactly(count) })
                }
                Some(slot) => by_luck.hits.push((slot, chance)),
                None => {}
            }
        }
        lines.extend(Some(by_luck).filter(|line| !line.hits.is_empty()));
        Self(vec![Roll(vec![(1.0, lines)])])
    }

    /// One line of single items.
    pub fn single(hits: Vec<(usize, f64)>) -> Self {
        Self(vec![Roll(vec![(1.0, vec![Line { hits, amount: Amount::exactly(1) }])])])
    }

    /// As one of several players sees it, where each drop goes to one of them at random.
    pub fn shared_by(mut self, players: f64) -> Self {
        let hits =
            self.0.iter_mut().flat_map(|roll| &mut roll.0).flat_map(|(_, lines)| lines).flat_map(|line| &mut line.hits);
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
        if let [only] = &self.0[..] {
            return only.draw_hit(counts, random, give);
        }
        // One draw picks the first roll that hits; those after it are then free.
        let (mut draw, mut reach, mut has_hit) = (random.random::<f64>() * self.chance(counts), 1.0, false);
        for roll in &self.0 {
            let chance = roll.chance(counts);
            draw -= reach * chance;
            reach *= 1.0 - chance;
            if if has_hit { random.random::<f64>() < chance } else { draw < 0.0 } {
                has_hit = true;
                roll.draw_hit(counts, random, give);
            }
        }
    }

    /// The chance that a try fills any slot that counts.
    pub fn chance(&self, counts: impl Fn(usize) -> bool + Copy) -> f64 {
        self.0.iter().fold(0.0, |any, roll| any + (1.0 - any) * roll.chance(counts))
    }

    /// How much of a slot a try gives on average.
    pub fn rate(&self, slot: usize) -> f64 {
        self.0.iter().map(|roll| roll.rate(slot)).sum()
    }

    /// The chance of each amount that a try gives over all slots, any amount past `cap` counting as `cap`.
    pub fn amounts(&self, cap: u64) -> Vec<f64> {
        self.0.iter().fold(vec![1.0], |before, roll| roll.added_to(&before, cap))
    }
}

impl Roll {
    fn of_table(table: &DropTable, slot: Slots) -> Self {
        let lines_of = |(position, pick): (usize, &Pick)| {
            let lines = table.lines_of(position).map(|line| {
                let each = line.chance / line.choices.len() as f64;
                let hits = line.items_under(*pick).filter_map(|item| Some((slot(item)?, each))).collect();
                Line { hits, amount: line.amount.clone() }
            });
            (pick.chance, lines.filter(|line| !line.hits.is_empty()).collect())
        };
        Self(table.picks.iter().enumerate().map(lines_of).collect())
    }

    /// Every way that its picks can fall over a random number of rolls.
    fn repeated_by_luck(&self, times: &[(u32, f64)]) -> Self {
        let mut ways = vec![((1.0 - times.iter().map(|(_, chance)| chance).sum::<f64>()).max(0.0), Vec::new())];
        for &(times, chance) in times {
            let mut so_far = vec![(chance, Vec::new())];
            for _ in 0..times {
                let mut longer = Vec::new();
                for (chance, lines) in &so_far {
                    longer.extend(self.0.iter().map(|(share, more)| (chance * share, [&lines[..], more].concat())));
                }
                so_far = longer;
            }
            ways.extend(so_far);
        }
        Self(ways)
    }

    fn draw_hit(&self, counts: impl Fn(usize) -> bool + Copy, random: &mut Random, give: &mut dyn FnMut(usize, u64)) {
        // One draw picks the set and the first line that hits; the lines after it are then free.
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
                    give(*slot, draw_amount(&line.amount, random));
                }
                reach *= 1.0 - line.chance(counts);
            }
            if has_hit {
                return;
            }
        }
    }

    fn chance(&self, counts: impl Fn(usize) -> bool + Copy) -> f64 {
        let of_roll = |lines: &[Line]| lines.iter().fold(0.0, |any, line| any + (1.0 - any) * line.chance(counts));
        self.0.iter().map(|(chance, lines)| chance * of_roll(lines)).sum()
    }

    fn rate(&self, slot: usize) -> f64 {
        let of_line = |line: &Line| line.chance(|hit| hit == slot) * line.amount.mean;
        self.0.iter().map(|(chance, lines)| chance * lines.iter().map(of_line).sum::<f64>()).sum()
    }

    fn added_to(&self, before: &[f64], cap: u64) -> Vec<f64> {
        let mut amounts = vec![0.0];
        for (chance, lines) in &self.0 {
            let of_roll =
                lines.iter().fold(before.iter().map(|held| held * chance).collect(), |before: Vec<f64>, line| {
                    line.added_to(&before, cap)
                });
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
        let mut sizes = vec![0.0; self.amount.most.min(cap) as usize + 1];
        self.amount.each_outcome(cap, &mut |count, chance| sizes[count as usize] += hit * chance);
        let mut after = vec![0.0; (before.len() + sizes.len() - 1).min(cap as usize + 1)];
        for (held, chance) in before.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            after[held] += chance * (1.0 - hit);
            for (size, share) in sizes.iter().enumerate().skip(self.amount.least.min(cap) as usize) {
                after[(held + size).min(cap as usize)] += chance * share;
            }
        }
        after
    }
}
