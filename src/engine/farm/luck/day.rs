//! How a player divides the day in one situation.

use std::cell::Cell;

use super::hits::Chase;
use super::setting::Setting;
use super::total::Total;
use super::turns::{Situation, Turn, Turns};

/// Tries that others pay for take time from those others, so their pace is found by this many corrections.
const CORRECTIONS: u32 = 30;
/// Less than this share of the hours or of a cap is none.
const CRUMB: f64 = 1e-9;

pub struct Day {
    /// Each after those that give what it costs.
    pub shifts: Vec<Shift>,
    /// The slots that the shifts give in bulk.
    pub bulk: Vec<usize>,
    /// The wanted slots whose completion calls for another day.
    pub watched: Vec<usize>,
    pub has_instants: bool,
    /// How long the last player kept to it.
    pub lasted: Cell<f64>,
}

/// One activity's part in the day.
pub struct Shift {
    pub activity: usize,
    /// Tries a day, as far as their cost allows.
    pub rate: f64,
    /// Its part of what the shifts before it leave of that cost.
    pub share: f64,
    /// Of one try, in the bulk slots.
    pub totals: Vec<(usize, Total)>,
    pub chase: Option<Chase>,
}

impl Day {
    pub fn new(setting: &Setting, situation: &Situation) -> Self {
        let (network, turns) = (setting.network, Turns::new(setting, situation));
        let (rates, supplied) = paces(setting, situation, &turns);
        let is_bulk = |slot: usize| !situation.is_rare[slot] && (situation.is_wanted[slot] || setting.is_cost[slot]);
        let mut is_watched: Vec<bool> =
            (0..network.items.len()).map(|slot| network.is_key(slot) || turns.planned_prices[slot] > 0.0).collect();
        let mut shifts = Vec::new();
        for (place, &position) in setting.feeders_first.iter().enumerate() {
            let activity = &network.activities[position];
            let Some((turn, _)) = turns.order.iter().find(|(_, known)| *known == position) else { continue };
            if rates[position] == 0.0 && !activity.is_instant() {
                continue;
            }
            activity.yields.iter().for_each(|(slot, _)| is_watched[*slot] |= *turn == Turn::Spare);
            // A try that waits for its cost is made as soon as that comes.
            let is_waiting = activity.is_instant() || rates[position] >= supplied[position] * (1.0 - CRUMB);
            shifts.push(Shift {
                activity: position,
                rate: if is_waiting { network.most_a_day(activity) } else { rates[position] },
                share: share_among(&setting.feeders_first[place..], position, setting, &turns),
                totals: setting.terms[position].totals.iter().copied().filter(|(slot, _)| is_bulk(*slot)).collect(),
                chase: Chase::of(activity, &situation.is_rare),
            });
        }
        let is_given = |slot: &usize| shifts.iter().any(|shift| shift.totals.iter().any(|(given, _)| given == slot));
        Self {
            bulk: (0..network.items.len()).filter(|slot| is_bulk(*slot)).filter(is_given).collect(),
            watched: (0..network.items.len()).filter(|slot| is_watched[*slot] && situation.is_wanted[*slot]).collect(),
            has_instants: shifts.iter().any(|shift| shift.rate.is_infinite()),
            lasted: Cell::new(setting.days),
            shifts,
        }
    }
}

/// By activity, the tries a day that are given time, and those that what comes each day would pay for.
fn paces(setting: &Setting, situation: &Situation, turns: &Turns) -> (Vec<f64>, Vec<f64>) {
    let network = setting.network;
    let mut supplied = vec![f64::INFINITY; network.activities.len()];
    let waits_for = |position: usize| {
        let is_instant = network.activities[position].is_instant();
        setting.terms[position].paid.iter().filter(move |(slot, _)| is_instant || !situation.is_stocked[*slot])
    };
    let in_turn = |position: &&usize| turns.order.iter().any(|(_, known)| known == *position);
    let waiting: Vec<usize> = setting
        .feeders_first
        .iter()
        .filter(|position| waits_for(**position).next().is_some())
        .filter(in_turn)
        .copied()
        .collect();
    waiting.iter().for_each(|position| supplied[*position] = 0.0);
    let mut rates = divide(setting, turns, &supplied);
    let takes_room = waiting.iter().any(|position| !network.activities[*position].is_instant());
    for round in (1..=CORRECTIONS).filter(|_| takes_room) {
        let mut daily = network.supply(&rates, 1.0);
        daily.iter_mut().zip(&network.stock).for_each(|(daily, held)| *daily = (*daily - held).max(0.0));
        let mut has_moved = false;
        for &position in &waiting {
            let (activity, share) = (&network.activities[position], share_among(&waiting, position, setting, turns));
            let paid = waits_for(position).map(|&(slot, each)| share * daily[slot] / each);
            let paid = paid.fold(network.most_a_day(activity), f64::min);
            if activity.is_instant() {
                activity.yields.iter().for_each(|&(slot, mean)| daily[slot] += mean * paid);
            } else {
                has_moved |= (paid - supplied[position]).abs() > paid * 1e-3;
                supplied[position] += (paid - supplied[position]) / f64::from(round);
            }
        }
        if !has_moved {
            break;
        }
        rates = divide(setting, turns, &supplied);
    }
    (rates, supplied)
}

/// An activity's part of its scarce costs, where the plan has others among `rivals` spend them too.
fn share_among(rivals: &[usize], position: usize, setting: &Setting, turns: &Turns) -> f64 {
    let spends = |position: usize, slot: usize| {
        let paid = setting.terms[position].paid.iter().find(|(paid, _)| *paid == slot);
        let is_planned = || turns.order.iter().any(|(turn, known)| *known == position && turn.is_planned());
        paid.filter(|_| is_planned()).map_or(0.0, |(_, each)| each * turns.guide.tries[position])
    };
    let scarce =
        setting.terms[position].paid.iter().map(|(slot, _)| *slot).filter(|slot| turns.guide.prices[*slot] > 0.0);
    let share = |slot: usize| spends(position, slot) / rivals.iter().map(|rival| spends(*rival, slot)).sum::<f64>();
    scarce.map(share).filter(|share| *share > 0.0).fold(1.0, f64::min)
}

/// The tries a day of each activity, none past its `most`.
fn divide(setting: &Setting, turns: &Turns, most: &[f64]) -> Vec<f64> {
    let network = setting.network;
    let (mut seconds, mut caps, mut rates) = (network.seconds_per_day, network.caps.clone(), vec![0.0; most.len()]);
    for turn in turns.order.chunk_by(|a, b| a.0 == b.0 && a.0.is_planned()) {
        let part = |position: usize| if turn.len() > 1 { turns.guide.tries[position] } else { 1.0 };
        let mut growing: Vec<usize> = turn.iter().map(|(_, position)| *position).collect();
        // All grow together, and each stops as it meets a limit.
        loop {
            growing.retain(|&position| {
                let activity = &network.activities[position];
                let has_time = activity.seconds == 0.0 || seconds > network.seconds_per_day * CRUMB;
                let has_cap = activity.cap.is_none_or(|(cap, _)| caps[cap] > network.caps[cap] * CRUMB);
                !activity.is_instant() && has_time && has_cap && rates[position] < most[position] * (1.0 - CRUMB)
            });
            if growing.is_empty() {
                break;
            }
            let (mut seconds_taken, mut caps_taken) = (0.0, vec![0.0; caps.len()]);
            for &position in &growing {
                let activity = &network.activities[position];
                seconds_taken += activity.seconds * part(position);
                activity.cap.into_iter().for_each(|(cap, each)| caps_taken[cap] += each * part(position));
            }
            let limits = caps.iter().copied().zip(caps_taken.iter().copied()).chain([(seconds, seconds_taken)]);
            let limits =
                limits.chain(growing.iter().map(|&position| (most[position] - rates[position], part(position))));
            let growth =
                limits.filter(|(_, taken)| *taken > 0.0).map(|(left, taken)| left / taken).fold(f64::MAX, f64::min);
            seconds -= seconds_taken * growth;
            caps.iter_mut().zip(caps_taken).for_each(|(left, taken)| *left -= taken * growth);
            growing.iter().for_each(|&position| rates[position] += part(position) * growth);
        }
    }
    rates
}
