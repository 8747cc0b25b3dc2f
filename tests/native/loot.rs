use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{ask, edited, error};

const PIECES: [&str; 4] = ["longsword.common", "battle-axe.common", "bow.common", "breastplate.common"];

fn odds(via: &str, fields: Value) -> Value {
    let mut request = json!({"ask": "odds", "ruleset": "toms-forge", "want": PIECES, "via": via});
    request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    ask(request)
}

fn mean(answer: &Value) -> f64 {
    answer["mean"].as_f64().unwrap_or_else(|| panic!("{answer}"))
}

#[test]
fn a_roll_is_waited_for_exactly() {
    let answer = odds("monster.l30", json!({"want": ["longsword.common"], "having": {"strength": 7}}));
    assert_eq!([&answer["mean"], &answer["p50"], &answer["p99"]], [&json!(1680.0), &json!(1165), &json!(7735)]);
    assert_eq!(answer["exact"], true);
    assert!((mean(&odds("monster.l50", json!({"spoils": true}))) - 76.460_176_991).abs() < 1e-6);
}

#[test]
fn a_party_waits_its_size_times_as_long_in_any_game() {
    assert_eq!(mean(&odds("monster.l10", json!({"shared_by": 4}))), 80.0);
    let key =
        |party: u64| ask(json!({"ask": "odds", "want": ["scale.blue"], "via": "dungeon.blue", "shared_by": party}));
    assert!((mean(&key(5)) / mean(&key(1)) - 5.0).abs() < 1e-9);
}

#[test]
fn conditions_together_agree_with_play() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let values = Vec::from_iter((5..=12_u64).flat_map(|value| vec![value; 13 - value as usize]));
    let mut pick = |among: usize| random.random_range(0..among);
    let drops = Vec::from_iter((0..400_000).map(|_| (values[pick(36)], pick(3), values[pick(36)])));
    let attributes = [("strength", 8), ("dexterity", 10), ("vitality", 99)];
    for (least_prefix, attribute, least, spoils) in
        [(7, 0, 6, false), (0, 2, 6, true), (9, 1, 7, true), (0, 0, 9, true)]
    {
        let counts = |&&(prefix, own, value): &&(u64, usize, u64)| {
            let is_spoils = prefix >= 11 || value >= attributes[own].1;
            prefix >= least_prefix && own == attribute && value >= least && (is_spoils || !spoils)
        };
        let played = 20.0 * drops.len() as f64 / drops.iter().filter(counts).count() as f64;
        let having = json!({"prefix": least_prefix, attributes[attribute].0: least});
        let answer = odds("monster.l50", json!({"having": having, "spoils": spoils}));
        assert!((mean(&answer) / played - 1.0).abs() < 0.03, "{having} {answer} {played}");
    }
}

#[test]
fn what_cannot_roll_or_is_misspelt_is_refused() {
    let refusals = [
        odds("monster.l10", json!({"having": {"strength": 5}})),
        odds("monster.l10", json!({"spoils": true})),
        odds("monster.l50", json!({"having": {"strength": 5, "dexterity": 5}})),
        odds("monster.l50", json!({"having": {"strenght": 5}})),
        odds("monster.l50", json!({"having": {"strength": -1}})),
        odds("monster.l50", json!({"shared_by": 0})),
        ask(json!({"ask": "odds", "want": ["scale.blue"], "via": "dungeon.blue", "spoils": true})),
        ask(json!({"ask": "odds", "want": ["scale.blue"], "via": "gamble.green", "shared_by": 2})),
    ];
    insta::assert_snapshot!(refusals.map(|answer| error(&answer)).join("\n"));
}

#[test]
fn a_wrong_quality_is_named() {
    let forge: Value = serde_json::from_str(include_str!("../../public/rulesets/toms-forge.json")).unwrap();
    let edits = [
        ("/sources/monster/rows/l30/quality/ceiling", json!(2), "sources.monster.rows.l30.quality.ceiling"),
        ("/loot/rolls/attribute/strength/cut_off", json!(0.5), "loot.rolls.attribute.strength.cut_off"),
        ("/loot/rolls/affix", json!({}), "loot.rolls.affix"),
        ("/loot", json!(null), "loot"),
    ];
    for (pointer, value, path) in edits {
        let message = error(&odds("monster.l10", json!({"ruleset": edited(forge.clone(), pointer, value)})));
        assert!(message.contains(&format!("{path}: ")), "{message}");
    }
}
