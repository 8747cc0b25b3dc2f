//! Every closed form and the batched sampler, against players who roll each try.

use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::odds::{any_key, assert_near, odds};
use crate::support::{ask, edited, tempest};

const PLAYERS: usize = 60_000;
pub const TOLERANCE: f64 = 0.03;
const CHEST: [f64; 4] = [0.55, 0.28, 0.12, 0.05];

/// Keys by colour and family.
type Keys = [[u64; 4]; 5];

pub fn sorted(mut play: impl FnMut(&mut Dice) -> u64) -> Vec<u64> {
    let dice = &mut Dice::seed_from_u64(7);
    let mut outcomes: Vec<u64> = (0..PLAYERS).map(|_| play(dice)).collect();
    outcomes.sort_unstable();
    outcomes
}

pub fn mean(outcomes: &[u64]) -> f64 {
    outcomes.iter().sum::<u64>() as f64 / PLAYERS as f64
}

/// A small percentile may fall on either side of a whole number.
#[track_caller]
pub fn assert_percentile(got: &Value, outcomes: &[u64], percent: usize) {
    let expected = outcomes[PLAYERS * percent / 100 - 1] as f64;
    assert_near(got, expected, TOLERANCE.max(1.0 / expected.max(1.0)));
}

#[track_caller]
pub fn assert_agrees(mut request: Value, play: impl FnMut(&mut Dice) -> u64) {
    let outcomes = sorted(play);
    let tries = outcomes[PLAYERS / 2];
    request["tries"] = json!(tries);
    let answer = odds(request);
    assert_near(&answer["mean"], mean(&outcomes), TOLERANCE);
    assert_near(
        &answer["chance"],
        outcomes.partition_point(|taken| *taken <= tries) as f64 / PLAYERS as f64,
        TOLERANCE,
    );
    for percent in [50, 90, 99] {
        assert_percentile(&answer[format!("p{percent}")], &outcomes, percent);
    }
}

pub fn pick(dice: &mut Dice, chances: &[f64]) -> Option<usize> {
    let mut roll: f64 = dice.random();
    chances.iter().position(|chance| {
        roll -= chance;
        roll < 0.0
    })
}

/// One who collects keys, with these chances a try for each colour.
#[derive(Clone, Copy, Default)]
struct Collector {
    chances: [f64; 4],
    bag: Keys,
    gambles_below: usize,
    keeps_family: bool,
}

impl Collector {
    fn tries(self, dice: &mut Dice, is_done: impl Fn(&Keys) -> bool) -> u64 {
        let (mut keys, mut tries) = (self.bag, 0);
        loop {
            for (colour, family) in
                (0..self.gambles_below).flat_map(|colour| (0..4).map(move |family| (colour, family)))
            {
                while keys[colour][family] >= 5 {
                    keys[colour][family] -= 5;
                    let won = if self.keeps_family { family } else { dice.random_range(0..4) };
                    keys[colour + 1][won] += u64::from(dice.random_bool(0.1));
                }
            }
            if is_done(&keys) {
                return tries;
            }
            tries += 1;
            if let Some(colour) = pick(dice, &self.chances) {
                keys[colour][dice.random_range(0..4)] += 1;
            }
        }
    }
}

fn collector(chances: [f64; 4]) -> Collector {
    Collector { chances, ..Collector::default() }
}

#[test]
fn several_keys_from_a_boss_the_chest_and_the_gamble() {
    let request = |via: &str, want: Value, count: u64| json!({"via": via, "want": want, "count": count});
    assert_agrees(request("dungeon.blue", json!(["scale.blue"]), 2), |dice| {
        collector([0.0, 0.0, 0.06, 0.0]).tries(dice, |keys| keys[2][0] == 2)
    });
    assert_agrees(request("world-boss.green", any_key("green"), 3), |dice| {
        collector([0.0, 0.03, 0.0, 0.0]).tries(dice, |keys| keys[1].iter().sum::<u64>() == 3)
    });
    assert_agrees(request("key-chest", json!(["horn.blue", "horn.purple"]), 4), |dice| {
        collector(CHEST).tries(dice, |keys| keys[2][3] + keys[3][3] == 4)
    });
    assert_agrees(request("gamble.blue", json!(["claw.purple"]), 2), |dice| {
        collector([0.0, 0.0, 0.0, 0.1]).tries(dice, |keys| keys[3][1] == 2)
    });
}

#[test]
fn the_keys_of_a_full_set_come_from_their_joint_distribution() {
    let all = json!({"scale.blue": 1, "claw.blue": 1, "leather.blue": 1, "horn.blue": 4});
    let is_full = |keys: &Keys| keys[2].iter().zip([1, 1, 1, 4]).all(|(held, needed)| *held >= needed);
    assert_agrees(json!({"all": all, "via": "key-chest"}), |dice| collector(CHEST).tries(dice, is_full));
    assert_agrees(json!({"all": all, "via": "key-chest", "gamble": true}), |dice| {
        Collector { gambles_below: 2, ..collector(CHEST) }.tries(dice, is_full)
    });
}

#[test]
fn the_cascade_with_a_bag_over_one_and_two_colours() {
    let bag = [[4, 14, 3, 0], [0, 0, 0, 9], [0; 4], [0; 4], [0; 4]];
    let ids = json!({"scale.grey": 4, "claw.grey": 14, "leather.grey": 3, "horn.green": 9});
    let request = |via: &str, want: Value| json!({"want": want, "via": via, "gamble": true, "bag": ids});
    let player = |chances, gambles_below| Collector { chances, bag, gambles_below, keeps_family: false };
    assert_agrees(request("dungeon.grey", any_key("green")), |dice| {
        player([0.3, 0.0, 0.0, 0.0], 1).tries(dice, |keys| keys[1].iter().sum::<u64>() > 9)
    });
    assert_agrees(request("key-chest", json!(["scale.purple"])), |dice| {
        player(CHEST, 3).tries(dice, |keys| keys[3][0] > 0)
    });

    // With a key on every try, two whole colours of gambling are within a plain player's reach.
    let mut generous = request("dungeon.grey", any_key("blue"));
    generous["ruleset"] = edited(tempest(), "/sources/dungeon/rows/grey/drops/keys.grey/percent", json!(100));
    assert_agrees(generous, |dice| player([1.0, 0.0, 0.0, 0.0], 2).tries(dice, |keys| keys[2] != [0; 4]));
}

#[test]
fn the_cascade_when_the_gamble_keeps_the_family() {
    let ruleset = edited(tempest(), "/gamble/keeps_family", json!(true));
    let mut player = Collector { gambles_below: 2, keeps_family: true, ..collector(CHEST) };
    (player.bag[1][0], player.bag[1][1]) = (24, 500);
    let request = json!({"ruleset": ruleset, "all": {"scale.blue": 2, "horn.blue": 1}, "via": "key-chest", "gamble": true, "bag": {"scale.green": 24, "claw.green": 500}});
    assert_agrees(request, |dice| player.tries(dice, |keys| keys[2][0] >= 2 && keys[2][3] >= 1));
}

#[test]
fn amounts_from_lines_that_share_a_roll() {
    let gathers = |dice: &mut Dice, is_done: fn(u64, u64) -> bool| {
        let (mut steel, mut platinum, mut gathers) = (0, 0, 0);
        while !is_done(steel, platinum) {
            gathers += 1;
            if dice.random_bool(0.18) {
                steel += u64::from(dice.random_bool(0.55)) * [5, 6, 8, 9][dice.random_range(0..4)];
                platinum += u64::from(dice.random_bool(0.3)) * [5, 6, 8, 9][dice.random_range(0..4)];
            }
        }
        gathers
    };
    let either = json!({"want": ["steel.blue", "platinum.blue"], "count": 40, "via": "stone.purple"});
    assert_agrees(either, |dice| gathers(dice, |steel, platinum| steel + platinum >= 40));
    let both = json!({"all": {"steel.blue": 20, "platinum.blue": 12}, "via": "stone.purple"});
    assert_agrees(both, |dice| gathers(dice, |steel, platinum| steel >= 20 && platinum >= 12));
}

/// The pieces and the attempts that it takes to end with `count` at `target`.
fn refine(dice: &mut Dice, target: usize, count: u64) -> (u64, u64) {
    let (mut pieces, mut attempts) = (count, 0);
    for _ in 0..count {
        let mut level = 0;
        while level < target {
            attempts += 1;
            if dice.random_bool([1.0, 1.0, 1.0, 0.8, 0.5, 0.3, 0.2, 0.15][level]) {
                level += 1;
            } else if level >= 5 {
                (level, pieces) = (0, pieces + 1);
            }
        }
    }
    (pieces, attempts)
}

#[test]
fn refining_with_destruction_in_odds_and_in_bills() {
    for (target, count) in [(5, 3), (6, 1), (7, 2), (8, 1), (6, 40)] {
        let id = format!("belt.blue.r{target}");
        let request = json!({"want": [&id], "via": "refine", "count": count});
        assert_agrees(request.clone(), |dice| refine(dice, target, count).0);

        let attempts = sorted(|dice| refine(dice, target, count).1);
        assert_near(&odds(request)["cost"]["darksteel"], 1200.0 * mean(&attempts), TOLERANCE);
        for percent in [50, 90, 99] {
            let bill = ask(json!({"ask": "bill", "goals": {&id: count}, "luck": format!("p{percent}")}));
            assert_percentile(&bill["steps"].as_array().unwrap().last().unwrap()["attempts"], &attempts, percent);
        }
    }
}
