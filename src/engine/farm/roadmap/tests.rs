//! A player who does what the plan says, gets average drops, and asks again each day.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::engine::farm::Routine;
use crate::engine::odds::Random;
use crate::format::item_id;
use crate::format::ruleset::Choice;
use crate::model::{Bag, Habits, Plan, Ruleset};

const CASES: usize = 60;
const LONGEST_DAYS: f64 = 100.0;

fn random_case(rules: &Ruleset, pieces: u64, random: &mut Random) -> (Plan, Bag, Routine) {
    let mut pick = |ids: &[&str], colours: &[&str]| {
        item_id::find(rules, &format!("{}{}", ids.choose(random).unwrap(), colours.choose(random).unwrap())).unwrap()
    };
    let (colours, materials) = ([".grey", ".green", ".blue"], ["steel", "platinum", "quintessence", "anima-stone"]);
    let wanted = [["katana", "belt", "amulet"], ["light-armour", "belt", "steel"], ["scabbard", "horn", "platinum"]];
    let wanted = wanted.map(|ids| pick(&ids, &colours));
    let mut stock: Vec<(Item, u64)> = (0..6).map(|_| (pick(&materials, &colours), 400)).collect();
    stock.extend((0..4).map(|_| (pick(&["scale", "horn", "claw", "leather"], &colours), 1)));
    stock.extend((0..2).map(|_| (pick(&["copper", "darksteel", "powder"], &[""]), 50_000)));

    let goal = |item: &Item| Goal { item: *item, count: if rules.family_of(item.base).is_some() { pieces } else { 3 } };
    let goals = wanted[..random.random_range(1..=3)].iter().map(goal).collect();
    let bag = stock.into_iter().map(|(item, most)| (item, random.random_range(0..=most))).collect();
    let mut routine = Routine::new(rules, &Habits::default(), Some(random.random_range(30..60)));
    routine.set_hours(*[0.5, 1.0, 3.0].choose(random).unwrap());
    (Plan::new(goals), bag, routine)
}

fn assert_fits_the_day(today: &[(Action, u64)], routine: &Routine) {
    let (mut seconds, mut caps) = (routine.hours_per_day * 3600.0, routine.caps.clone());
    for &(action, tries) in today {
        let Action::Source(source) = action else { continue };
        let practice = routine.sources[source];
        assert!(practice.is_on && Some(practice.level) <= routine.level && tries > 0);
        seconds -= practice.seconds * tries as f64;
        practice.cap.into_iter().for_each(|cap| caps[cap] -= practice.cap_use * tries as f64);
    }
    assert!(caps.into_iter().chain([seconds]).all(|left| left > -1e-6), "{today:?}");
}

/// The day on which each goal is first shown as done. The bag holds fractions, of which the plan sees none.
fn follow(question: Question, most_days: usize) -> Vec<Option<usize>> {
    let Question { rules, routine, .. } = question;
    let mut held: BTreeMap<Item, f64> = question.bag.iter().map(|(item, count)| (item, count as f64)).collect();
    let mut done = vec![None; question.plan.goals.len()];
    for day in 0..=most_days {
        let bag: Bag = held.iter().map(|(item, amount)| (*item, (amount + 1e-9) as u64)).collect();
        let roadmap = Question { bag: &bag, ..question }.roadmap(None).unwrap();
        for (done, _) in done.iter_mut().zip(&roadmap.goals).filter(|(_, goal)| goal.days == Some(0.0)) {
            done.get_or_insert(day);
        }
        if done.iter().all(Option::is_some) {
            break;
        }
        assert_fits_the_day(&roadmap.today, routine);
        let mut add = |item: Item, amount: f64| {
            let held = held.entry(item).or_default();
            *held += amount;
            assert!(*held > -1e-6, "{item:?} is not paid for on day {day}");
        };
        for step in &roadmap.now {
            step.cost.iter().for_each(|&(item, count)| add(item, -(count as f64)));
            step.gains().for_each(|(item, count)| add(item, count as f64));
        }
        routine.daily(rules).for_each(|(item, amount)| add(item, amount));
        for &(action, tries) in &roadmap.today {
            action.cost(rules).inputs.iter().for_each(|&(item, each)| add(item, -((each * tries) as f64)));
            let is_kept = |piece: Item| question.plan.goals.iter().any(|goal| goal.item == piece);
            action.drops(rules, routine, &is_kept).iter().for_each(|drop| add(drop.of, drop.mean() * tries as f64));
        }
    }
    done
}

#[test]
fn a_player_who_follows_the_plan_each_day_finishes_when_it_said() {
    let mut late = Vec::new();
    // In November whole pieces drop. On average yields, part of one and part of a key never add up to either,
    // so there the goals are for many, and may take one more.
    for (edition, pieces, slack) in [("tempest", 1, 1.02), ("tempest-2026-11", 15, 1.12)] {
        let (rules, random) = (&Choice::named(edition).rules().unwrap(), &mut Random::seed_from_u64(3));
        for case in 0..CASES {
            let (plan, bag, routine) = random_case(rules, pieces, random);
            let question = Question { rules, plan: &plan, bag: &bag, routine: &routine };
            let said: Vec<f64> = question.roadmap(None).unwrap().goals.iter().map(|goal| goal.days.unwrap()).collect();
            let longest = said.iter().copied().fold(0.0, f64::max);
            if longest <= LONGEST_DAYS {
                let taken = follow(question, 2 * longest as usize + 10);
                let is_on_time = |(said, taken): (&f64, &Option<usize>)| {
                    taken.is_some_and(|taken| taken as f64 <= said * slack + 2.0)
                };
                if !said.iter().zip(&taken).all(is_on_time) {
                    late.push(format!(
                        "{edition} {case} {}: {said:?} {taken:?}",
                        crate::format::goals::write(&rules.catalogue, &plan.goals)
                    ));
                }
            }
        }
    }
    assert!(late.is_empty(), "{}", late.join("\n"));
}
