//! Many players, each jumping from one useful outcome to the next, however many tries lie between.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::cascade::{Cascade, Timeline};
use super::drops::{Line, TryModel};
use super::{Need, OddsError, Via};
use crate::model::{Item, Ruleset, limits};

pub type Random = Xoshiro256PlusPlus;

/// The supply of gambles varies far less than their outcomes do, so players share these many histories of it.
const TIMELINES: u64 = 2000;
const MOST_PLAYERS: u64 = 100_000;
/// Useful outcomes to draw in all. Larger needs vary less, and so get by with fewer players.
const OUTCOMES: u64 = 1_500_000;

/// A sequence of like trials: the tries themselves, or the last gambles of the cascade.
struct Stream {
    model: TryModel,
    /// The stream's place in the timeline, if it is of gambles.
    gambles: Option<usize>,
    is_supplied: bool,
    /// The trial of its next useful outcome, the try on which that falls, and what it gives.
    trial: u64,
    due: Option<u64>,
    gives: Vec<(usize, u64)>,
}

/// The tries that each player took, sorted.
pub fn players(
    rules: &Ruleset,
    via: Via,
    needs: &[Need],
    cascade: Option<&Cascade>,
    seed: u64,
) -> Result<Vec<u64>, OddsError> {
    let slots: Vec<(Item, usize)> = needs
        .iter()
        .zip(0..)
        .flat_map(|(need, slot)| need.items.iter().map(move |item| (*item, slot)))
        .collect();
    let wanted: Vec<Item> = slots.iter().map(|(item, _)| *item).collect();
    let stream = |model, gambles, is_supplied| Stream {
        model,
        gambles,
        is_supplied,
        trial: 0,
        due: None,
        gives: Vec::new(),
    };
    let of_gambles = cascade.into_iter().flat_map(|cascade| cascade.streams(&slots)).zip(0..);
    let mut streams: Vec<Stream> =
        of_gambles.map(|((model, rate), place)| stream(model, Some(place), rate > 0.0)).collect();
    streams.push(stream(TryModel::new(rules, via, &slots, &wanted), None, true));
    let is_given = |slot: usize| {
        streams.iter().any(|stream| stream.is_supplied && stream.model.rate(slot) > 0.0)
    };
    if let Some(slot) = (0..needs.len()).find(|slot| !is_given(*slot)) {
        return Err(OddsError::Unreachable(needs[slot].items[0]));
    }

    let random = &mut Random::seed_from_u64(seed);
    let players = (OUTCOMES / needs.iter().map(|need| need.count).sum::<u64>()).min(MOST_PLAYERS);
    let (mut taken, mut short) = (Vec::new(), Vec::new());
    for _ in 0..TIMELINES {
        let mut timeline = cascade.map(|cascade| Timeline::new(cascade, random));
        for _ in 0..players.div_ceil(TIMELINES) {
            short.clear();
            short.extend(needs.iter().map(|need| need.count));
            taken.push(
                play(&mut streams, &mut short, &mut timeline, random)
                    .ok_or(OddsError::TooLarge(wanted[0]))?,
            );
        }
    }
    taken.sort_unstable();
    Ok(taken)
}

/// The tries until nothing is short; nothing if they pass the limit on totals.
fn play(
    streams: &mut [Stream],
    short: &mut [u64],
    timeline: &mut Option<Timeline>,
    random: &mut Random,
) -> Option<u64> {
    for stream in streams.iter_mut() {
        stream.trial = 0;
        stream.draw_next(short, timeline, random);
    }
    loop {
        let stream = streams.iter_mut().min_by_key(|stream| stream.due.unwrap_or(u64::MAX))?;
        let now = stream.due.filter(|now| *now <= limits::TOTAL)?;
        for &(slot, amount) in &stream.gives {
            short[slot] = short[slot].saturating_sub(amount);
        }
        if short.iter().all(|count| *count == 0) {
            return Some(now);
        }
        stream.draw_next(short, timeline, random);
    }
}

impl Stream {
    fn draw_next(&mut self, short: &[u64], timeline: &mut Option<Timeline>, random: &mut Random) {
        let is_useful = |slot: usize| short[slot] > 0;
        let of_roll = |lines: &[Line]| {
            lines.iter().fold(0.0, |any, line| any + (1.0 - any) * line.chance(is_useful))
        };
        let useful: f64 = self.model.0.iter().map(|(chance, lines)| chance * of_roll(lines)).sum();
        self.gives.clear();
        if useful <= 0.0 {
            self.due = None;
            return;
        }
        let misses = (1.0 - random.random::<f64>()).ln() / (-useful.min(1.0)).ln_1p();
        self.trial = self.trial.saturating_add(misses as u64).saturating_add(1);
        self.due = match (self.gambles, timeline) {
            (Some(place), Some(timeline)) => {
                timeline.time_of(place, self.is_supplied, self.trial, random)
            }
            _ => Some(self.trial),
        };

        // One draw picks the roll and the first line that hits; the lines after it are then free.
        let mut draw = random.random::<f64>() * useful;
        for (chance, lines) in &self.model.0 {
            let mut reach = *chance;
            for line in lines {
                if !self.gives.is_empty() {
                    (draw, reach) = (random.random(), 1.0);
                }
                let mut hits = line.hits.iter().filter(|(slot, _)| is_useful(*slot));
                let hit = hits.find(|(_, chance)| {
                    draw -= reach * chance;
                    draw < 0.0
                });
                self.gives.extend(
                    hit.map(|(slot, _)| (*slot, random.random_range(line.least..=line.most))),
                );
                reach *= 1.0 - line.chance(is_useful);
            }
            if !self.gives.is_empty() {
                return;
            }
        }
    }
}
