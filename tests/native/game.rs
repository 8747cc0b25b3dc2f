//! Tempest's raw recipes, written out apart from the ruleset file and the engine, and a player who follows them.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::support::{Counts, counts};

pub const COLOURS: [&str; 5] = ["grey", "green", "blue", "purple", "orange"];
pub const CURRENCIES: [&str; 3] = ["copper", "darksteel", "powder"];
pub const KEYS: [&str; 4] = ["scale", "claw", "leather", "horn"];
pub const LEVELS: [u64; 5] = [1, 20, 30, 40, 50];
pub const MATERIALS: [&str; 8] = [
    "steel",
    "blackheart-stone",
    "moonshadow-stone",
    "quintessence",
    "exorcism-charm",
    "platinum",
    "illuminating-shard",
    "anima-stone",
];
/// Each piece with its family.
pub const PIECES: [(&str, usize); 15] = [
    ("sword-and-shield", 0),
    ("katana", 0),
    ("twin-pistols", 0),
    ("magic-ring", 0),
    ("warrior-mantle", 1),
    ("scabbard", 1),
    ("holster", 1),
    ("mage-mantle", 1),
    ("light-armour", 2),
    ("medium-armour", 2),
    ("heavy-armour", 2),
    ("earring", 3),
    ("amulet", 3),
    ("bracelet", 3),
    ("belt", 3),
];
/// A family's main material and its two secondaries.
const FAMILY_MATERIALS: [[usize; 3]; 4] = [[0, 1, 2], [0, 1, 2], [0, 3, 4], [5, 6, 7]];
/// Main, each secondary, darksteel, copper.
const CRAFTS: [[u64; 4]; 5] = [
    [30, 10, 200, 300],
    [90, 30, 1500, 2000],
    [300, 100, 8000, 10_000],
    [300, 100, 60_000, 50_000],
    [600, 200, 150_000, 120_000],
];
const SYNTHESES: [[u64; 3]; 3] = [[2000, 1000, 2], [20_000, 5000, 25], [200_000, 25_000, 300]];

pub struct Id {
    pub base: String,
    pub colour: usize,
    pub tier: u32,
    pub refinement: u32,
}

pub fn split(id: &str) -> Id {
    let parts: Vec<&str> = id.split('.').collect();
    let number = |letter: char| parts.iter().skip(2).find_map(|part| part.strip_prefix(letter)?.parse().ok());
    Id {
        base: parts[0].to_owned(),
        colour: COLOURS.iter().position(|colour| Some(colour) == parts.get(1)).unwrap_or(0),
        tier: number('t').unwrap_or(1),
        refinement: number('r').unwrap_or(0),
    }
}

pub fn piece_id(piece: &str, colour: usize, tier: u32) -> String {
    let plain = format!("{piece}.{}", COLOURS[colour]);
    if tier > 1 { format!("{plain}.t{tier}") } else { plain }
}

pub fn is_piece(id: &str) -> bool {
    family(&split(id).base).is_some()
}

fn family(base: &str) -> Option<usize> {
    PIECES.iter().find(|(piece, _)| *piece == base).map(|(_, family)| *family)
}

/// What one of the item takes.
pub fn recipe(id: &str) -> Counts {
    let Id { base, colour, tier, .. } = split(id);
    let Some(family) = family(&base) else {
        let fees = CURRENCIES.iter().map(|currency| currency.to_string()).zip(SYNTHESES[colour - 1]);
        return fees.chain([(format!("{base}.{}", COLOURS[colour - 1]), 10)]).collect();
    };
    if tier > 1 {
        let copper = 500 * 4_u64.pow(tier - 2 + colour as u32);
        return [(piece_id(&base, colour, tier - 1), 2), ("copper".into(), copper)].into();
    }
    let [main, secondary, darksteel, copper] = CRAFTS[colour];
    let materials =
        FAMILY_MATERIALS[family].map(|material| format!("{}.{}", MATERIALS[material], COLOURS[colour.min(3)]));
    let rest = [
        (format!("{}.{}", KEYS[family], COLOURS[colour]), 1),
        ("darksteel".into(), darksteel),
        ("copper".into(), copper),
    ];
    materials.into_iter().zip([main, secondary, secondary]).chain(rest).collect()
}

pub fn level(id: &str) -> u64 {
    let Id { base, colour, tier, .. } = split(id);
    if family(&base).is_some() && tier == 1 { LEVELS[colour] } else { 1 }
}

/// What one run of a step takes: its recipe, with the key swapped for the piece it trades in, if that is legal.
pub fn inputs(step: &Value) -> Counts {
    let make = step["make"].as_str().unwrap();
    let mut inputs = recipe(make);
    if let Some(traded) = counts(&step["cost"]).into_keys().find(|id| split(id).refinement > 0) {
        let (made, old) = (split(make), split(&traded));
        assert!(made.colour >= 2 && old.colour + 1 == made.colour && old.tier == 4 && old.refinement >= 8, "{step}");
        assert_eq!(family(&old.base), family(&made.base), "{step}");
        inputs.remove(&format!("{}.{}", KEYS[family(&made.base).unwrap()], COLOURS[made.colour])).unwrap();
        inputs.insert(traded, 1);
    }
    inputs
}

/// The bag after the steps, or nothing if one of them can't be paid for.
pub fn play(mut bag: Counts, steps: &Value) -> Option<Counts> {
    for step in steps.as_array().unwrap() {
        let times = step["times"].as_u64().unwrap();
        for (id, each) in inputs(step) {
            let held = bag.entry(id).or_default();
            *held = held.checked_sub(each * times)?;
        }
        *bag.entry(step["make"].as_str().unwrap().to_owned()).or_default() += times;
    }
    bag.retain(|_, count| *count > 0);
    Some(bag)
}

pub fn together(first: &Counts, second: &Counts) -> Counts {
    let mut sum = first.clone();
    second.iter().for_each(|(id, count)| *sum.entry(id.clone()).or_default() += count);
    sum
}

/// Few pieces, so that goals and stock often meet.
fn any_piece() -> impl Strategy<Value = String> {
    let pieces = select(&["katana", "twin-pistols", "scabbard", "light-armour", "belt"][..]);
    (pieces, 0..5_usize, prop_oneof![3 => Just(1), 2 => 2..=4_u32])
        .prop_map(|(piece, colour, tier)| piece_id(piece, colour, tier))
}

fn coloured(bases: &'static [&str], colours: usize) -> impl Strategy<Value = String> {
    (select(bases), select(&COLOURS[..colours])).prop_map(|(base, colour)| format!("{base}.{colour}"))
}

/// As likely to have two digits as six.
fn up_to_digits(digits: u32) -> impl Strategy<Value = u64> {
    (1..=digits).prop_flat_map(|digits| 1..10_u64.pow(digits))
}

fn any_counts(
    entry: impl Strategy<Value = (String, u64)>,
    size: std::ops::Range<usize>,
) -> impl Strategy<Value = Counts> {
    proptest::collection::vec(entry, size).prop_map(Counts::from_iter)
}

pub fn any_goals() -> impl Strategy<Value = Counts> {
    let goal = prop_oneof![
        6 => (any_piece(), 1..4_u64),
        3 => (coloured(&MATERIALS, 4), up_to_digits(3)),
        1 => (coloured(&KEYS, 5), 1..3_u64),
        1 => (select(&CURRENCIES[..]).prop_map(String::from), up_to_digits(6)),
    ];
    any_counts(goal, 1..6)
}

pub fn any_bag() -> impl Strategy<Value = Counts> {
    let refined = (any_piece(), 6..=10).prop_map(|(id, refinement)| {
        let Id { base, colour, .. } = split(&id);
        format!("{}.r{refinement}", piece_id(&base, colour, 4))
    });
    let stock = prop_oneof![
        10 => (coloured(&MATERIALS, 4), up_to_digits(6)),
        2 => (coloured(&KEYS, 5), 1..6_u64),
        2 => (select(&CURRENCIES[..]).prop_map(String::from), up_to_digits(9)),
        3 => (any_piece(), 1..4_u64),
        3 => (refined, 1..3_u64),
    ];
    any_counts(stock, 0..70)
}
