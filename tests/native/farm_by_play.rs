//! The batched simulation, against players who roll every line of every try.

use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::farm::farm;
use crate::odds::assert_near;

const TOLERANCE: f64 = 0.03;
const SYNTHESES: [[u64; 3]; 2] = [[2000, 1000, 2], [20_000, 5000, 25]];
const RARE: Weapon = Weapon { colour: 2, materials: [300, 100, 100], currencies: [10_000, 8000, 0] };

struct Weapon {
    colour: usize,
    materials: [u64; 3],
    currencies: [u64; 3],
}

/// Steel and the two secondaries by colour; copper, darksteel and powder; the Scale.
#[derive(Default)]
struct Bag {
    materials: [[u64; 3]; 3],
    currencies: [u64; 3],
    has_key: bool,
}

impl Bag {
    fn pays_for(&self, weapon: &Weapon) -> bool {
        let mut fees = weapon.currencies;
        for (held, mut need) in self.materials.iter().zip(weapon.materials) {
            for colour in (1..=weapon.colour).rev() {
                let batches = need.saturating_sub(held[colour]);
                fees.iter_mut().zip(SYNTHESES[colour - 1]).for_each(|(fee, each)| *fee += each * batches);
                need = batches * 10;
            }
            if held[0] < need {
                return false;
            }
        }
        fees.iter().zip(self.currencies).all(|(fee, held)| held >= *fee)
    }

    fn gather(&mut self, grey_and_green: [f64; 2], dice: &mut Dice) {
        // The purple stone alone gives blue, and half as much again of everything.
        let is_purple = grey_and_green[0] + grey_and_green[1] < 0.9;
        let with_extra = |count: u64| if is_purple { count + count.div_ceil(2) } else { count };
        let roll: f64 = dice.random();
        let colour =
            usize::from(roll >= grey_and_green[0]) + usize::from(roll >= grey_and_green[0] + grey_and_green[1]);
        for (held, (chance, least, most)) in self.materials.iter_mut().zip([(0.55, 3, 6), (0.12, 2, 4), (0.12, 2, 4)]) {
            held[colour] += with_extra(line(chance, least, most, dice));
        }
        for (held, (chance, least, most)) in
            self.currencies.iter_mut().zip([(1.0, 40, 120), (0.35, 10, 25), (0.03, 1, 1)])
        {
            *held += with_extra(line(chance, least, most, dice));
        }
    }

    fn run_blue_dungeon(&mut self, dice: &mut Dice) {
        self.has_key |= dice.random_bool(0.06) && dice.random_range(0..4) == 0;
        for (held, (chance, least, most)) in
            self.currencies.iter_mut().zip([(1.0, 1100, 1100), (1.0, 1000, 2000), (0.4, 1, 2)])
        {
            *held += line(chance, least, most, dice);
        }
        if let Some(held) = self.materials.get_mut(dice.random_range(0..8)) {
            held[if dice.random_bool(0.8) { 1 } else { 2 }] += dice.random_range(20..=40);
        }
    }
}

pub fn line(chance: f64, least: u64, most: u64, dice: &mut Dice) -> u64 {
    if dice.random_bool(chance) { dice.random_range(least..=most) } else { 0 }
}

#[track_caller]
pub fn assert_agrees(request: Value, players: usize, mut play: impl FnMut(&mut Dice) -> f64) {
    let dice = &mut Dice::seed_from_u64(5);
    let mut days: Vec<f64> = (0..players).map(|_| play(dice)).collect();
    days.sort_by(f64::total_cmp);
    let answer = farm(request);
    assert_near(&answer["days_p50"], days[players / 2], TOLERANCE);
    assert_near(&answer["days_p90"], days[players * 9 / 10], TOLERANCE);
}

#[test]
fn a_weapon_from_one_stone() {
    let fine = Weapon { colour: 1, materials: [90, 30, 30], currencies: [2000, 1500, 0] };
    let common = Weapon { colour: 0, materials: [30, 10, 10], currencies: [300, 200, 0] };
    let cases = [
        ("blue", &RARE, "purple", [0.55, 0.27], 3000),
        ("green", &fine, "green", [0.8, 0.2], 6000),
        ("green", &fine, "grey", [1.0, 0.0], 1000),
        ("grey", &common, "grey", [1.0, 0.0], 20_000),
    ];
    for (colour, weapon, stone, roll, players) in cases {
        let request = json!({
            "goals": {format!("katana.{colour}"): 1}, "bag": {format!("scale.{colour}"): 1},
            "sources": {format!("stone.{stone}"): {"seconds": 3600}}, "hours_per_day": 1,
        });
        assert_agrees(request, players, |dice| {
            let (mut bag, mut gathers) = (Bag::default(), 0.0);
            while !bag.pays_for(weapon) {
                bag.gather(roll, dice);
                gathers += 1.0;
            }
            gathers
        });
    }
}

/// Stones so slow that the key and the materials each hold back some of the players.
#[test]
fn dungeon_runs_come_first_until_the_key_drops_and_the_rest_of_the_day_goes_to_stones() {
    let sources = json!({"stone.purple": {"seconds": 100}, "dungeon.blue": {"seconds": 3000, "per_day": 2}});
    assert_agrees(json!({"goals": {"katana.blue": 1}, "sources": sources, "hours_per_day": 4}), 12_000, |dice| {
        let (mut bag, mut days) = (Bag::default(), 0.0);
        while !bag.has_key {
            // Half a day is a run and 42 gathers.
            bag.run_blue_dungeon(dice);
            if !bag.pays_for(&RARE) {
                (0..42).for_each(|_| bag.gather([0.55, 0.27], dice));
            }
            days += 0.5;
        }
        while !bag.pays_for(&RARE) {
            bag.gather([0.55, 0.27], dice);
            days += 1.0 / 144.0;
        }
        days
    });
}

#[test]
fn a_player_leaves_each_mob_once_it_has_nothing_more_to_give() {
    let sources = json!({"mob.tiger": {"seconds": 3600}, "mob.bear": {"seconds": 3600}});
    let request = json!({"goals": {"steel.grey": 60, "quintessence.grey": 12}, "sources": sources, "hours_per_day": 1});
    assert_agrees(request, 20_000, |dice| {
        let mut kills = 0.0;
        for (need, chance, most) in [(60, 0.25, 3), (12, 0.2, 2)] {
            let mut held = 0;
            while held < need {
                (held, kills) = (held + line(chance, 1, most, dice), kills + 1.0);
            }
        }
        kills
    });
}

#[test]
fn the_keys_of_a_set_after_the_bags_chests() {
    let goals = json!({"scale.blue": 1, "claw.blue": 1, "leather.blue": 1, "horn.blue": 4});
    let sources = json!({"key-chest": {"seconds": 0}, "dungeon.blue": {"seconds": 900, "per_day": 2}});
    assert_agrees(json!({"goals": goals, "bag": {"tp": 4800}, "sources": sources}), 40_000, |dice| {
        let (mut short, mut tries) = ([1_u64, 1, 1, 4], 0.0);
        while short != [0; 4] {
            if dice.random_bool(if tries < 40.0 { 0.12 } else { 0.06 }) {
                let family = &mut short[dice.random_range(0..4)];
                *family = family.saturating_sub(1);
            }
            tries += 1.0;
        }
        (tries - 40.0) / 2.0
    });
}

#[test]
fn a_key_gambled_up_from_the_colour_below() {
    let request = json!({"goals": {"scale.green": 1}, "sources": {"dungeon.grey": {"seconds": 900, "per_day": 2}}, "gamble": true});
    assert_agrees(request, 20_000, |dice| {
        let (mut held, mut days) = ([0; 4], 0.0);
        loop {
            days += 0.5;
            if dice.random_bool(0.3) {
                let family = &mut held[dice.random_range(0..4)];
                *family = (*family + 1) % 5;
                if *family == 0 && dice.random_bool(0.025) {
                    return days;
                }
            }
        }
    });
}
