//! A player's own results beside what the plan took for granted.

use super::odds::{Need, Trial};
use crate::model::{Forecast, Habit, Habits, Item, Play, Ruleset, Via};

/// A rate is taken over these last days, and needs at least this many.
const RATE_DAYS: u32 = 30;
const FEWEST_DAYS: u32 = 2;
/// With less than this a day, a rate is mostly luck.
const BULK: f64 = 5.0;
/// A pace further off than this is more likely a slip in typing.
const FURTHEST: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rate {
    pub item: Item,
    /// Each a day.
    pub real: f64,
    pub assumed: f64,
    pub days: u32,
}

/// `plays` are each with their day, oldest first.
fn lately(plays: &[(u32, Play)], today: u32) -> &[(u32, Play)] {
    &plays[plays.partition_point(|(day, _)| day + RATE_DAYS < today)..]
}

/// Over the days logged, from after an item's first, which may hold a whole bag, to its last count, which corrects the
/// estimates before it.
pub fn rates(plays: &[(u32, Play)], today: u32) -> Vec<Rate> {
    let plays = lately(plays, today);
    let rate = |item: Item| {
        let gains = Vec::from_iter(plays.iter().filter_map(|(_, play)| play.gain_of(item)));
        let counted = gains.get(1..=gains.iter().rposition(|gain| !gain.is_estimate)?)?;
        let days = counted.len() as u32;
        let assumed = counted.iter().map(|gain| gain.expected as f64).sum::<f64>() / f64::from(days);
        let real = counted.iter().map(|gain| gain.got as f64).sum::<f64>() / f64::from(days);
        (days >= FEWEST_DAYS && assumed >= BULK && real >= 0.0).then_some(Rate { item, real, assumed, days })
    };
    let mut items = Vec::from_iter(plays.iter().flat_map(|(_, play)| &play.gains).map(|gain| gain.item));
    items.sort_unstable();
    items.dedup();
    items.into_iter().filter_map(rate).collect()
}

/// The seconds a try that would give these rates, for each logged source that only time limits.
pub fn own_pace(rules: &Ruleset, plays: &[(u32, Play)], today: u32, rates: &[Rate]) -> Vec<(Habit, u64)> {
    let ratio = rates.iter().map(|rate| rate.real / rate.assumed).sum::<f64>() / rates.len() as f64;
    if !(1.0 / FURTHEST..=FURTHEST).contains(&ratio) {
        return Vec::new();
    }
    let stints = || lately(plays, today).iter().flat_map(|(_, play)| &play.stints);
    let pace = |source: usize| {
        let lengths = Vec::from_iter(stints().filter(|stint| stint.source == source).map(|stint| stint.length as f64));
        let (mean, habit) = (lengths.iter().sum::<f64>() / lengths.len() as f64, Habit::Seconds(source));
        // The walk between spots is a habit of its own, so the try's seconds make up for it.
        let walk = rules.sources[source].tries_per_spot.map_or(0.0, |tries| rules.player.walk_seconds / tries)
            * Habit::ONE as f64;
        let length = ((mean + walk) / ratio - walk).round() as u64;
        (mean > 0.0 && rules.sources[source].cap.is_none())
            .then(|| (habit, length.clamp(habit.range().0, habit.range().1)))
    };
    (0..rules.sources.len()).filter_map(pace).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct DrySpell {
    /// Since the item last came.
    pub tries: Vec<(Via, u64)>,
    /// Of players, those who go so long without it.
    pub share: f64,
}

/// The item last came on a day that logged one, or on which fewer were missing than the day before.
pub fn dry_spell(
    rules: &Ruleset,
    habits: &Habits,
    forecasts: &[(u32, Forecast)],
    plays: &[(u32, Play)],
    item: Item,
) -> Option<DrySpell> {
    let missing =
        Vec::from_iter(forecasts.iter().filter_map(|(day, forecast)| Some((*day, forecast.missing_of(item)?))));
    let last_fall = missing.windows(2).rfind(|pair| pair[1].1 < pair[0].1).map(|pair| pair[1].0);
    let is_dry =
        |(day, play): &&(u32, Play)| Some(*day) > last_fall && play.gain_of(item).is_none_or(|gain| gain.got <= 0);
    let dry = || plays.iter().rev().take_while(is_dry);
    let (mut spell, need) = (DrySpell { tries: Vec::new(), share: 1.0 }, Need { items: vec![item], count: 1 });
    for source in (0..rules.sources.len()).filter(|source| rules.sources[*source].gives(item)) {
        let stints = dry().flat_map(|(_, play)| &play.stints).filter(|stint| stint.source == source);
        let (via, tries) = (Via::Source(source), stints.fold(0, |sum: u64, stint| sum.saturating_add(stint.tries)));
        if tries > 0 {
            // The counter holds these very tries.
            let mut habits = habits.clone();
            habits.set(Habit::Pity(via), None);
            spell.share *= 1.0 - Trial::new(rules, via, &habits).waiting(&need).ok()?.chance(tries);
            spell.tries.push((via, tries));
        }
    }
    (!spell.tries.is_empty()).then_some(spell)
}
