//! Modifiers, further tables, sure wins and wards, against players who roll each try.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Dice;
use serde_json::{Value, json};

use crate::editions::november;
use crate::farm_by_play::{self, line};
use crate::odds::{any_key, assert_near, odds};
use crate::odds_by_play::{TOLERANCE, assert_agrees, assert_percentile, mean, pick, sorted};
use crate::support::ask;

fn tries_for(need: u64, dice: &mut Dice, mut one_try: impl FnMut(&mut Dice) -> u64) -> u64 {
    let (mut held, mut tries) = (0, 0);
    while held < need {
        (held, tries) = (held + one_try(dice), tries + 1);
    }
    tries
}

fn of_one_family(dice: &mut Dice, chance: f64) -> u64 {
    u64::from(dice.random_bool(chance) && dice.random_range(0..4) == 0)
}

#[test]
fn a_purple_stone_gives_5_6_8_or_9_steel_and_never_7() {
    let at_least = |count: u64| {
        odds(json!({"want": ["steel.blue"], "via": "stone.purple", "count": count, "tries": 1}))["chance"].clone()
    };
    for (count, outcomes) in [(5, 4.0), (6, 3.0), (7, 2.0), (8, 2.0), (9, 1.0), (10, 0.0)] {
        assert_near(&at_least(count), 0.18 * 0.55 * outcomes / 4.0, 1e-9);
    }
}

#[test]
fn bonuses_apply_in_order_after_the_stones_own() {
    let bonuses = json!({"luck-potion": 1, "ore-accessories": 2, "place": 50, "darksteel-accessories": 1});
    let request = |item: &str, count: u64| {
        november(json!({"want": [item], "count": count, "via": "stone.purple", "bonuses": bonuses}))
    };
    let rich = |count: u64| count + count.div_ceil(2);
    assert_agrees(request("steel.grey", 30), |dice| {
        tries_for(30, dice, |dice| {
            let raised = rich(line(0.55 * 0.66, 3, 6, dice)) as f64 * 1.3;
            raised as u64 + u64::from(dice.random_bool(raised.fract()))
        })
    });
    assert_agrees(request("darksteel", 900), |dice| {
        tries_for(900, dice, |dice| ((rich(line(0.42, 10, 25, dice)) as f64 * 3.45).round() * 1.15).round() as u64)
    });
}

#[test]
fn only_a_quick_run_rolls_its_material_twice() {
    let runs = |seconds: u64| {
        let sources = json!({"dungeon.grey": {"seconds": seconds}});
        ask(json!({"ask": "farm", "goals": {"steel.grey": 3000}, "sources": sources, "simulate": false}))["tries"]
            ["dungeon.grey"]
            .clone()
    };
    assert_near(&runs(901), 2.0 * runs(900).as_f64().unwrap(), 1e-6);
    assert_agrees(json!({"want": ["steel.blue"], "count": 50, "via": "dungeon.blue"}), |dice| {
        tries_for(50, dice, |dice| (0..2).map(|_| line(0.2 / 8.0, 20, 40, dice)).sum())
    });
}

fn scales_from_a_boss(dice: &mut Dice) -> u64 {
    let chests = pick(dice, &[0.4, 0.4]).unwrap_or(2) + 1;
    let from_chest = |dice: &mut Dice| {
        let chance = [0.1, 0.25, 0.5][pick(dice, &[0.55, 0.33]).unwrap_or(2)];
        of_one_family(dice, chance)
    };
    of_one_family(dice, 0.01) + (0..chests).map(|_| from_chest(dice)).sum::<u64>()
}

#[test]
fn keys_from_one_to_three_chests_and_the_ground() {
    let boss = "boss.archer-of-the-waste";
    assert_agrees(november(json!({"want": ["scale.purple"], "count": 3, "via": boss})), |dice| {
        tries_for(3, dice, scales_from_a_boss)
    });
    let request = json!({"goals": {"scale.purple": 4}, "sources": {boss: {"seconds": 3600}}, "hours_per_day": 1});
    farm_by_play::assert_agrees(november(request), 20_000, |dice| tries_for(4, dice, scales_from_a_boss) as f64);
}

#[test]
fn every_25th_gamble_wins_whatever_came_before() {
    for (want, families, counted) in [(json!(["scale.purple"]), 1, 20), (any_key("purple"), 4, 0)] {
        let request = json!({"want": want, "count": 3, "via": "gamble.blue", "pity": {"gamble.blue": counted}});
        assert_agrees(november(request), |dice| {
            let mut made = counted;
            tries_for(3, dice, |dice| {
                made += 1;
                u64::from((made % 25 == 0 || dice.random_bool(0.1)) && dice.random_range(0..4) < families)
            })
        });
    }
}

#[test]
fn a_sure_gamble_is_still_of_a_random_family_in_a_plan() {
    let request = json!({"ask": "farm", "goals": {"scale.green": 1}, "bag": {"scale.grey": 5}, "gamble": true, "pity": {"gamble.grey": 24}, "sources": {}});
    assert_near(&ask(november(request))["chance"], 0.25, 0.05);

    let request = json!({"goals": {"scale.green": 5}, "income": {"scale.grey": 5}, "gamble": true, "sources": {}});
    farm_by_play::assert_agrees(november(request), 20_000, |dice| {
        let mut made = 0;
        let gambles = tries_for(5, dice, |dice| {
            made += 1;
            of_one_family(dice, if made % 25 == 0 { 1.0 } else { 0.1 })
        });
        gambles as f64
    });
}

#[test]
fn the_cascade_counts_the_sure_gambles() {
    let request =
        json!({"want": any_key("green"), "via": "cellar.shipwreck", "gamble": true, "pity": {"gamble.grey": 15}});
    assert_agrees(november(request), |dice| {
        let (mut held, mut made) = ([0; 4], 15);
        tries_for(1, dice, |dice| {
            let mut won = 0;
            for chance in [0.3, 0.12] {
                if dice.random_bool(chance) {
                    let family = &mut held[dice.random_range(0..4)];
                    *family = (*family + 1) % 5;
                    made += u64::from(*family == 0);
                    won += u64::from(*family == 0 && (made % 25 == 0 || dice.random_bool(0.1)));
                }
            }
            won
        })
    });
}

/// The pieces, attempts and wards that it takes to end with `count` at `target`.
fn refine_with_wards(dice: &mut Dice, target: usize, count: u64) -> [u64; 3] {
    let (mut pieces, mut attempts, mut wards) = (count, 0, 0);
    for _ in 0..count {
        let mut level = 0;
        while level < target {
            attempts += 1;
            match (dice.random_bool([1.0, 1.0, 1.0, 0.8, 0.5, 0.3, 0.2, 0.15][level]), level) {
                (true, _) => level += 1,
                (false, 5 | 6) => wards += 1,
                (false, 7) => (level, pieces) = (0, pieces + 1),
                (false, _) => {}
            }
        }
    }
    [pieces, attempts, wards]
}

#[test]
fn wards_in_odds_and_in_bills() {
    for (target, count) in [(7, 2), (8, 1), (8, 3)] {
        let id = format!("belt.blue.r{target}");
        let request = november(json!({"want": [&id], "via": "refine", "count": count, "ward": true}));
        assert_agrees(request.clone(), |dice| refine_with_wards(dice, target, count)[0]);

        let [attempts, wards] = [1, 2].map(|which| sorted(|dice| refine_with_wards(dice, target, count)[which]));
        assert_near(&odds(request)["cost"]["ward-charm"], mean(&wards), TOLERANCE);
        for percent in [50, 90, 99] {
            let luck = format!("p{percent}");
            let bill = ask(november(json!({"ask": "bill", "goals": {&id: count}, "luck": luck, "ward": true})));
            let refining: &Value = bill["steps"].as_array().unwrap().last().unwrap();
            assert_percentile(&refining["attempts"], &attempts, percent);
            assert_percentile(&bill["missing"]["ward-charm"], &wards, percent);
        }
    }
}
