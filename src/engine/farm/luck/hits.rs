//! Waiting for rare items hit by hit, by drawing the gap to the next.

use rand::RngExt;

use crate::engine::farm::activity::Activity;
use crate::engine::odds::{Dice, Guarantee, TryModel};

/// An activity's odds of the rare items that are short.
#[derive(Clone, Copy)]
pub struct Chase {
    /// How much of a wait one try uses up.
    hazard: f64,
    /// Pity is followed try by try while what it guarantees is rare; otherwise it is in the averages.
    follows_pity: bool,
}

impl Chase {
    /// Nothing if it gives none of them.
    pub fn of(activity: &Activity, is_rare: &[bool]) -> Option<Self> {
        activity.yields.iter().find(|(slot, _)| is_rare[*slot])?;
        let chance = |model: &TryModel| model.chance(|slot| is_rare[slot]);
        let follows_pity = activity.pity.as_ref().is_some_and(|(guarantee, _)| chance(&guarantee.hit) > 0.0);
        let chase = Self { hazard: 0.0, follows_pity };
        Some(Self { hazard: -(-chance(chase.odds(activity).0).min(1.0)).ln_1p(), ..chase })
    }

    fn odds(self, activity: &Activity) -> (&TryModel, Option<&Guarantee>) {
        match &activity.pity {
            Some((guarantee, natural)) if self.follows_pity => (natural, Some(guarantee)),
            _ => (&activity.outcomes, None),
        }
    }
}

/// Where one player's waits stand.
pub struct Hits<'a> {
    activities: &'a [Activity],
    /// By activity, the luck to use up before its next hit, and the hits so far.
    waits: Vec<(Option<f64>, usize)>,
    /// By [`Activity::counter`], the tries counted toward pity.
    counts: Vec<f64>,
    /// By activity, the dice's place for its first wait, and how far on each next one is.
    places: Vec<usize>,
    stride: usize,
}

impl<'a> Hits<'a> {
    /// The waits take the dice's places from `first_place` on.
    pub fn new(activities: &'a [Activity], can_be_rare: &[bool], first_place: usize) -> Self {
        let (mut places, mut stride) = (Vec::new(), 0);
        for activity in activities {
            places.push(first_place + stride);
            stride += usize::from(activity.yields.iter().any(|(slot, _)| can_be_rare[*slot]));
        }
        let counters = activities.iter().map(|activity| activity.counter + 1).max().unwrap_or(0);
        Self { activities, waits: vec![(None, 0); activities.len()], counts: vec![0.0; counters], places, stride }
    }

    pub fn restart(&mut self) {
        self.waits.fill((None, 0));
        for activity in self.activities {
            activity.pity.iter().for_each(|(guarantee, _)| self.counts[activity.counter] = guarantee.counted as f64);
        }
    }

    pub fn tries_to_next(&mut self, position: usize, chase: Chase, dice: &Dice) -> f64 {
        let (by_luck, by_pity) = self.tries_to_either(position, chase, dice);
        by_luck.min(by_pity)
    }

    fn tries_to_either(&mut self, position: usize, chase: Chase, dice: &Dice) -> (f64, f64) {
        let (activity, (wait, hits)) = (&self.activities[position], &mut self.waits[position]);
        let wait = *wait.get_or_insert_with(|| dice.wait(self.places[position] + *hits * self.stride));
        let to_pity = |guarantee: &Guarantee| (guarantee.tries as f64 - self.counts[activity.counter]).max(1.0);
        ((wait / chase.hazard).ceil().max(1.0), chase.odds(activity).1.map_or(f64::INFINITY, to_pity))
    }

    /// Makes some whole tries, no more than lead to the next hit, and adds what that gives to `held`.
    pub fn make(
        &mut self,
        position: usize,
        chase: Chase,
        tries: f64,
        is_rare: &[bool],
        dice: &mut Dice,
        held: &mut [f64],
    ) {
        let (by_luck, by_pity) = self.tries_to_either(position, chase, dice);
        let (activity, (wait, hits)) = (&self.activities[position], &mut self.waits[position]);
        let ((outcomes, guarantee), counted) = (chase.odds(activity), &mut self.counts[activity.counter]);
        *counted += guarantee.map_or(0.0, |_| tries);
        if tries < by_luck.min(by_pity) {
            *wait = wait.map(|wait| wait - tries * chase.hazard);
            return;
        }
        (*wait, *hits) = (None, *hits + 1);
        let is_rare = |slot: usize| is_rare[slot];
        let sure = guarantee.filter(|_| by_pity <= by_luck).map(|guarantee| &guarantee.hit);
        if sure.is_none_or(|hit| dice.random.random::<f64>() < hit.chance(is_rare)) {
            sure.unwrap_or(outcomes).draw_hit(is_rare, &mut dice.random, &mut |slot, amount| {
                held[slot] += amount as f64;
                if guarantee.is_some_and(|guarantee| guarantee.restarts && guarantee.hit.rate(slot) > 0.0) {
                    *counted = 0.0;
                }
            });
        }
        // The guaranteed grade came, even if it gave nothing of use.
        if by_pity <= by_luck {
            *counted = 0.0;
        }
    }
}
