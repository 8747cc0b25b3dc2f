//! Many players, each jumping from one useful outcome to the next, however many tries lie between.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::cascade::Cascade;
use super::drops::TryModel;
use super::sure_wins::SureWins;
use super::timeline::Timeline;
use super::{Need, OddsError, Trial};
use crate::model::{Item, limits};

pub type Random = Xoshiro256PlusPlus;

/// Batches to draw in all. The supply of gambles varies far less than their outcomes do, so where
/// a timeline is long several players share it.
const BATCHES: u64 = 120_000;
const MOST_PLAYERS: u64 = 100_000;
/// Useful outcomes to draw in all. Larger needs vary less, and so get by with fewer players.
const OUTCOMES: u64 = 1_500_000;

/// A sequence of like trials: the tries themselves, or the last gambles of the cascade.
struct Stream {
    model: TryModel,
    sure_wins: Option<SureWins>,
    /// The stream's place in the timeline, if it is of gambles.
    place: Option<usize>,
    is_supplied: bool,
    /// Whether each of its outcomes is a try that the timeline leaves out.
    delays_gambles: bool,
    /// The trial of its next useful outcome, the try on which that falls, and what it gives.
    trial: u64,
    due: Option<u64>,
    gives: Vec<(usize, u64)>,
}

/// The tries that each player took, sorted.
pub fn players(
    trial: &Trial,
    needs: &[Need],
    slots: &[(Item, usize)],
    cascade: Option<&Cascade>,
    seed: u64,
) -> Result<Vec<u64>, OddsError> {
    let wanted: Vec<Item> = slots.iter().map(|(item, _)| *item).collect();
    let stream = |model, sure_wins, place, is_supplied| Stream {
        model,
        sure_wins,
        place,
        is_supplied,
        delays_gambles: false,
        trial: 0,
        due: None,
        gives: Vec::new(),
    };
    // The tries themselves come first, and so win a tie.
    let delays_gambles = cascade.is_some_and(|cascade| cascade.excludes_wanted);
    let own_sure_wins = trial.gamble().and_then(|gamble| SureWins::of(gamble, trial.habits));
    let last_sure_wins = cascade.and_then(|cascade| *cascade.sure_wins.last()?);
    let mut streams =
        vec![Stream { delays_gambles, ..stream(trial.natural(slots, &wanted), own_sure_wins, None, true) }];
    let of_gambles = cascade.into_iter().flat_map(|cascade| cascade.streams(slots)).zip(0..);
    streams.extend(of_gambles.map(|((model, rate), place)| stream(model, last_sure_wins, Some(place), rate > 0.0)));
    let is_given = |slot: usize| streams.iter().any(|stream| stream.is_supplied && stream.model.rate(slot) > 0.0);
    if let Some(slot) = (0..needs.len()).find(|slot| !is_given(*slot)) {
        return Err(OddsError::Unreachable(needs[slot].items[0]));
    }

    let random = &mut Random::seed_from_u64(seed);
    let players = (OUTCOMES / needs.iter().map(|need| need.count).sum::<u64>()).min(MOST_PLAYERS);
    let (mut taken, mut short) = (Vec::new(), Vec::new());
    let (mut timelines, mut batches) = (0, 0);
    while (taken.len() as u64) < players {
        let mut timeline = cascade.map(|cascade| Timeline::new(cascade, random));
        // Going by earlier timelines, so that one's own length has no say in how much it counts.
        for _ in 0..(players * batches / timelines.max(1) / BATCHES).max(1) {
            short.clear();
            short.extend(needs.iter().map(|need| need.count));
            taken.push(play(&mut streams, &mut short, &mut timeline, random).ok_or(OddsError::TooLarge(wanted[0]))?);
        }
        (timelines, batches) = (timelines + 1, batches + timeline.map_or(0, |timeline| timeline.batches()));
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
    let mut delay = 0;
    loop {
        let due =
            |stream: &Stream| stream.due.map_or(u64::MAX, |due| due.saturating_add(stream.place.map_or(0, |_| delay)));
        let stream = streams.iter_mut().min_by_key(|stream| due(stream))?;
        let now = Some(due(stream)).filter(|now| *now <= limits::TOTAL)?;
        delay += u64::from(stream.delays_gambles);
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
        let draws_all = self.delays_gambles;
        let is_useful = |slot: usize| draws_all || short[slot] > 0;
        let useful = self.model.chance(is_useful);
        self.gives.clear();
        if useful <= 0.0 {
            self.due = None;
            return;
        }
        let misses = (1.0 - random.random::<f64>()).ln() / (-useful.min(1.0)).ln_1p();
        let by_luck = self.trial.saturating_add(misses as u64).saturating_add(1);
        self.trial = self.sure_wins.map_or(by_luck, |sure| by_luck.min(sure.next_of_use(self.trial, useful, random)));
        self.due = match (self.place, timeline) {
            (Some(place), Some(timeline)) => timeline.time_of(place, self.is_supplied, self.trial, random),
            _ => Some(self.trial),
        };
        self.model.draw_hit(is_useful, random, &mut |slot, amount| self.gives.push((slot, amount)));
    }
}
