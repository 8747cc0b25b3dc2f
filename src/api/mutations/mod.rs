//! Every reader gets damaged input. It must accept it whole or word a refusal, and never panic.

mod edits;

use edits::{damaged_json, damaged_text, edits};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use super::query;
use crate::engine::bill;
use crate::format::link::{self, Link};
use crate::format::ruleset::{Choice, Given, built_in_ids, built_in_patches, default_rules};
use crate::format::upload::Upload;
use crate::format::{bag_file, item_id, pack, ruleset, save};
use crate::i18n::{Lang, Names};
use crate::model::{Plan, Roster, limits};
use crate::report::plan_summary;

const SAVES: [&str; 3] = [
    include_str!("../../../tests/fixtures/save-v1.json"),
    include_str!("../../../tests/fixtures/save-v2.json"),
    include_str!("../../../tests/fixtures/save-v4.json"),
];
const LINKS: [&str; 2] = [
    include_str!("../../../tests/fixtures/link-v1.txt"),
    "goal=katana.purple.t2.r7:1,belt.blue:2&from=blue&trade_in=1&luck=p90&lang=pt&ruleset=tempest&view=embed",
];
const BAGS: [&str; 4] = [
    "item,count\nsteel.blue,\"1,500\"\nRare Katana +5,1\n",
    "Material;Cinza;Verde;Azul\nAço;1.500;2,5k;3\n",
    "12 green scale\ncobre: 1,2kk\nKatana Rara T2 +3 x2",
    r#"{"steel.blue": 180, "copper": "45k"}"#,
];

const SHEETS: [&str; 2] = [
    include_str!("../../../tests/fixtures/workshop.csv"),
    "Padaria\nItem;Rende;Nível;Horas;Por dia;Farinha;Pão\nPão;12;3;1,5;2;1.500;\nTorrada;1;;0:20;;?;1\n",
];

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer search.
fn seeded(cases: u32) -> Config {
    let fixed = Config { cases, rng_seed: RngSeed::Fixed(20_260_928), failure_persistence: None, ..Config::default() };
    proptest::test_runner::contextualize_config(fixed)
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

fn names() -> Names<'static> {
    Names { rules: default_rules(), lang: Lang::Pt }
}

fn assert_answered(request: &str) {
    let reply = query(request);
    let answers = Some(parsed(&reply.json)).into_iter().flat_map(|all| all.as_array().cloned().unwrap_or(vec![all]));
    for answer in answers {
        let is_worded = answer["error"]["message"].as_str().is_some_and(|message| !message.is_empty());
        assert!(answer["complete"].is_boolean() || is_worded && reply.failed, "{answer}");
    }
}

/// One of each kind, about the items and sources of the undamaged rules.
fn questions(id: &str, pick: Index) -> Vec<Value> {
    let rules = Choice { ruleset: Some(Given::Name(id)), patch: None }.rules().unwrap();
    let write = |item| item_id::write(&rules.catalogue, item);
    let goals = json!({write(pick.get(&Vec::from_iter(rules.recipes.defaults())).makes()): 3});
    let bag: Value = rules.catalogue.items().step_by(3).map(|item| (write(item), 5000)).collect();
    let mut questions = vec![
        json!({"ask": "bill", "goals": goals, "bag": bag, "trade_in": true}),
        json!({"ask": "convert", "bag": bag}),
        json!({"ask": "craftable", "bag": bag}),
        json!({"ask": "farm", "goals": goals, "gamble": true}),
        json!({"ask": "check"}),
    ];
    if let Some(source) = rules.sources.get(pick.index(rules.sources.len().max(1))) {
        let want = Vec::from_iter(rules.catalogue.items().filter(|item| source.gives(*item)).last().map(write));
        questions.push(json!({"ask": "odds", "via": source.id, "want": want, "count": 2, "tries": 9}));
    }
    questions
}

fn assert_answered_under(id: &str, field: &str, file: &Value, pick: Index) {
    for mut question in questions(id, pick) {
        question["ruleset"] = id.into();
        question[field] = file.clone();
        assert_answered(&question.to_string());
    }
}

/// What is accepted must be saved and opened again unchanged, and be fit for the page to work on.
fn assert_usable(roster: &Roster) {
    let rules = default_rules();
    assert_eq!(save::read(rules, &save::write(rules, roster)).as_ref(), Ok(roster));
    for character in roster.characters() {
        if let Some(plan) = character.plan.as_ref().filter(|plan| bill(rules, plan, &character.bag).is_ok()) {
            let summary = plan_summary::summary(names(), plan, character, 1);
            assert!(plan.goals.is_empty() || !summary.headline.answer.is_empty());
        }
    }
}

fn assert_link_read(fragment: &str) {
    let (rules, blank) = (default_rules(), Plan::reusing(Vec::new()));
    match Link::read(fragment).inputs(rules, &blank) {
        Err(error) => assert!(!names().link_error(&error).is_empty()),
        Ok(inputs) => {
            let plan = inputs.plan.unwrap_or_else(|| blank.clone());
            assert_eq!(
                Link::read(&link::write_plan(rules, &plan, link::Counting::Drops)).inputs(rules, &blank).unwrap().plan,
                Some(plan)
            );
            inputs
                .pack
                .into_iter()
                .flat_map(|pack| pack.character)
                .for_each(|guest| assert_usable(&Roster::new(vec![guest])));
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn rulesets(id in select(Vec::from_iter(built_in_ids())), edits in edits(), pick in any::<Index>()) {
        let file = Choice { ruleset: Some(Given::Name(&id)), patch: None }.file().unwrap();
        if let Err(faults) = ruleset::read(&damaged_text(&file.to_string(), &edits)) {
            prop_assert!(!faults.is_empty());
        }
        assert_answered_under(&id, "ruleset", &damaged_json(file, &edits), pick);
    }

    #[test]
    fn patches(which in any::<Index>(), edits in edits(), pick in any::<Index>()) {
        let patches = Vec::from_iter(built_in_patches());
        let (_, patch) = which.get(&patches);
        let packed = pack::seal(&damaged_text(&patch.written(), &edits), "", pack::compressed);
        for damaged in [damaged_json(parsed(&patch.written()), &edits), packed.into()] {
            assert_answered_under(&patch.ruleset, "patch", &damaged, pick);
        }
    }

    #[test]
    fn requests(which in any::<Index>(), edits in edits()) {
        let timed = parsed(include_str!("../../../benches/requests.json"));
        let mut requests = questions("tempest", which);
        requests.extend(timed.as_object().unwrap().values().cloned());
        assert_answered(&damaged_text(&which.get(&requests).to_string(), &edits));
        assert_answered(&damaged_json(which.get(&requests).clone(), &edits).to_string());
    }

    #[test]
    fn bags(text in select(&BAGS[..]), edits in edits()) {
        match bag_file::read(default_rules(), &Upload::Text(damaged_text(text, &edits))) {
            Err(error) => prop_assert!(!Lang::Pt.bag_file_error(&error).is_empty()),
            Ok(reading) => {
                prop_assert!(names().bag_problems(&reading).len() >= reading.problems.len());
                prop_assert!(reading.counts.values().all(|count| *count <= limits::STOCK));
            }
        }
    }

    #[test]
    fn sheets(text in select(&SHEETS[..]), edits in edits()) {
        match ruleset::open(&Upload::Text(damaged_text(text, &edits)), "sheet.csv") {
            Err(refusal) => prop_assert!(!Lang::Pt.rules_refusal(&refusal).is_empty()),
            // What is imported must open, unless the damage made it pass for JSON.
            Ok(imported) if imported.json.contains("community") => {
                let rules = ruleset::read(&imported.json).unwrap();
                prop_assert!(crate::engine::craftable(&rules, &rules.catalogue.items().map(|item| (item, 9)).collect(), None, &Default::default()).is_ok());
            }
            Ok(_) => {}
        }
    }

    #[test]
    fn saves(text in select(&SAVES[..]), edits in edits()) {
        for damaged in [damaged_text(text, &edits), damaged_json(parsed(text), &edits).to_string()] {
            save::read(default_rules(), &damaged).iter().for_each(assert_usable);
        }
    }

    #[test]
    fn links(text in select(&LINKS[..]), save in select(&SAVES[..]), edits in edits()) {
        assert_link_read(&damaged_text(text.trim(), &edits));
        // Under a sound checksum, so that the damage reaches what is inside.
        let inside = format!("1\n{}", damaged_json(parsed(save), &edits));
        assert_link_read(&format!("pack={}", pack::seal(&inside, "", pack::compressed)));
    }
}
