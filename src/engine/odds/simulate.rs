//! Many players, each jumping from one useful outcome to the next, however many tries lie between.

use std::rc::Rc;

use super::cascade::Cascade;
use super::drops::TryModel;
use super::sure_wins::SureWins;
use super::timeline::Timeline;
use super::{Dice, Need, OddsError, Trial};
use crate::model::{Item, limits};

/// Useful outcomes to draw for each of the most players. Larger needs vary less, and so get by with fewer.
const OUTCOMES: u64 = 16;

/// Simulates players. The supply of gambles varies far less than their outcomes do, so several players share each
/// timeline, and so do questions with the same cascade.
pub struct Estimator {
    pub seed: u64,
    most_players: u64,
    most_timelines: u64,
    timelines: Vec<(Rc<Cascade>, Vec<Timeline>)>,
}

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

impl Estimator {
    pub fn for_one_answer(seed: u64) -> Self {
        Self { seed, most_players: 1 << 16, most_timelines: 1 << 11, timelines: Vec::new() }
    }

    pub fn for_a_table(seed: u64) -> Self {
        Self { seed, most_players: 1 << 11, most_timelines: 1 << 8, timelines: Vec::new() }
    }

    /// The tries that each player took, sorted.
    pub(super) fn players(
        &mut self,
        trial: &Trial,
        needs: &[Need],
        slots: &[(Item, usize)],
        cascade: Option<Cascade>,
    ) -> Result<Vec<u64>, OddsError> {
        let mut streams = streams(trial, slots, cascade.as_ref());
        let is_given = |slot: usize| streams.iter().any(|stream| stream.is_supplied && stream.model.rate(slot) > 0.0);
        if let Some(slot) = (0..needs.len()).find(|slot| !is_given(*slot)) {
            return Err(OddsError::Unreachable(needs[slot].items[0]));
        }
        let in_all: u64 = needs.iter().map(|need| need.count).sum();
        let players = (self.most_players / in_all.div_ceil(OUTCOMES).next_power_of_two()).max(self.most_timelines);
        let (seed, sharing) = (self.seed, players / self.most_timelines);
        let mut timelines = cascade.map(|cascade| self.timelines_of(cascade));

        let (mut taken, mut short) = (Vec::new(), Vec::new());
        for player in 0..players {
            let (mut dice, place) = (Dice::new(seed, player as u32), (player / sharing) as usize);
            let timeline = timelines.as_mut().map(|(cascade, timelines)| {
                timelines.extend((place == timelines.len()).then(|| Timeline::new(cascade, &mut dice.random)));
                &mut timelines[place]
            });
            short.clear();
            short.extend(needs.iter().map(|need| need.count));
            taken.push(play(&mut streams, &mut short, timeline, &mut dice).ok_or(OddsError::TooLarge(slots[0].0))?);
        }
        taken.sort_unstable();
        Ok(taken)
    }

    fn timelines_of(&mut self, cascade: Cascade) -> &mut (Rc<Cascade>, Vec<Timeline>) {
        let place = self.timelines.iter().position(|(known, _)| **known == cascade).unwrap_or_else(|| {
            self.timelines.push((Rc::new(cascade), Vec::new()));
            self.timelines.len() - 1
        });
        &mut self.timelines[place]
    }
}

fn streams(trial: &Trial, slots: &[(Item, usize)], cascade: Option<&Cascade>) -> Vec<Stream> {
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
    streams
}

/// The tries until nothing is short; nothing if they pass the limit on totals.
fn play(
    streams: &mut [Stream],
    short: &mut [u64],
    mut timeline: Option<&mut Timeline>,
    dice: &mut Dice,
) -> Option<u64> {
    let mut draws = 0;
    let mut draw_next = |stream: &mut Stream, short: &[u64]| {
        draws += 1;
        stream.draw_next(short, timeline.as_deref_mut(), dice, draws - 1);
    };
    for stream in streams.iter_mut() {
        stream.trial = 0;
        draw_next(stream, short);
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
        draw_next(stream, short);
    }
}

impl Stream {
    fn draw_next(&mut self, short: &[u64], timeline: Option<&mut Timeline>, dice: &mut Dice, dice_place: usize) {
        let draws_all = self.delays_gambles;
        let is_useful = |slot: usize| draws_all || short[slot] > 0;
        let useful = self.model.chance(is_useful);
        self.gives.clear();
        if useful <= 0.0 {
            self.due = None;
            return;
        }
        let misses = dice.wait(dice_place) / -(-useful.min(1.0)).ln_1p();
        let random = &mut dice.random;
        let by_luck = self.trial.saturating_add(misses as u64).saturating_add(1);
        self.trial = self.sure_wins.map_or(by_luck, |sure| by_luck.min(sure.next_of_use(self.trial, useful, random)));
        self.due = match (self.place, timeline) {
            (Some(place), Some(timeline)) => timeline.time_of(place, self.is_supplied, self.trial, random),
            _ => Some(self.trial),
        };
        self.model.draw_hit(is_useful, random, &mut |slot, amount| self.gives.push((slot, amount)));
    }
}
