use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::checks::built_in;
use crate::command_line::{run, scratch_file};
use crate::odds::assert_near;
use crate::support::{ask, edited, error};

fn under(ruleset: &str, mut request: Value) -> Value {
    request["ruleset"] = json!(ruleset);
    ask(request)
}

fn eggs(mut request: Value) -> Value {
    request["ask"] = json!("odds");
    under("dragon-fusion", request)
}

#[test]
fn mir4_bills_synthesis_whole_and_a_craft_as_incomplete() {
    let steel = under("mir4", json!({"ask": "bill", "goals": {"steel.legendary": 1}, "from": "epic"}));
    assert_eq!(steel["missing"], json!({"steel.epic": 10, "copper": 100_000, "darksteel": 25_000, "powder": 125}));
    assert_eq!(steel["complete"], true);
    let earrings = under("mir4", json!({"ask": "bill", "goals": {"earrings.rare": 1}, "from": "rare"}));
    let materials =
        json!({"dragon-eye.rare": 1, "platinum.rare": 75, "illuminating-fragment.rare": 25, "anima-stone.rare": 25});
    assert_eq!([&earrings["missing"], &earrings["complete"]], [&materials, &json!(false)]);
}

#[test]
fn a_dragon_evolves_one_step_at_a_time() {
    let answer = under(
        "dragon-fusion",
        json!({"ask": "bill", "goals": {"dragon.t5": 1, "third-revive": 2}, "bag": {"dragon.t2": 1}}),
    );
    assert_eq!(
        answer["missing"],
        json!({"gold": 45_000, "essence": 1090, "fragments": 260, "arcane-core": 3, "gems": 160})
    );
}

#[test]
fn an_unknown_figure_never_looks_free() {
    let request = json!({"ask": "bill", "goals": {"bow.perfect": 2}, "bag": {"bow.common": 1, "bow.masterwork": 1}});
    let answer = under("toms-forge", request);
    assert_eq!([&answer["wait_hours"], &answer["complete"]], [&json!(72.0), &json!(false)]);
    insta::assert_snapshot!(
        run(&["cost", "battle-axe.perfect", "longsword.perfect", "--ruleset", "toms-forge", "--lang", "pt"], b"").out
    );
}

#[test]
fn an_unknown_price_is_never_said_to_need_no_farming_or_no_key() {
    let under_unknown = |ruleset: &str, path: &str, from: u64, command: [&str; 2]| {
        let patch = json!({"format": 1, "ruleset": ruleset, "changes": [{"path": path, "from": from, "to": null}]});
        let file = scratch_file(&format!("unknown-{from}.json"), patch.to_string().as_bytes());
        run(&[command[0], command[1], "--ruleset", ruleset, "--patch", &file], b"").out
    };
    assert!(
        under_unknown("rp-starter", "recipes.shop.rows.vehicle.inputs.money", 6000, ["farm", "vehicle"])
            .starts_with("No estimate")
    );
    assert!(
        under_unknown("rp-starter", "sources.job.inputs.money", 250, ["farm", "vehicle"])
            .starts_with("At least 3 days")
    );
    let odds = under_unknown("tempest", "recipes.craft.rows.blue.inputs.key", 1, ["odds", "katana.blue"]);
    assert!(odds.starts_with("This total is incomplete") && !odds.contains("lack no key"), "{odds}");
}

#[test]
fn pity_is_computed_exactly() {
    let answer = eggs(json!({"want": ["hatch.epic"], "via": "egg.mystic", "tries": 29}));
    assert_near(&answer["mean"], (1.0 - 0.94_f64.powi(30)) / 0.06, 1e-9);
    assert_near(&answer["chance"], 1.0 - 0.94_f64.powi(29), 1e-9);
    assert_eq!([&answer["p50"], &answer["p90"], &answer["exact"]], [&json!(12), &json!(30), &json!(true)]);
    assert_near(
        &eggs(json!({"want": ["hatch.epic"], "via": "egg.common", "count": 100}))["mean"],
        100.0 * (1.0 - 0.99_f64.powi(80)) / 0.01,
        1e-9,
    );
    assert!(error(&eggs(json!({"want": ["hatch.epic"], "via": "egg.common", "count": 101}))).starts_with("too-large"));
    assert!(error(&eggs(json!({"want": ["hatch.common"], "via": "egg.legendary"}))).starts_with("unreachable"));
}

#[test]
fn pity_takes_its_hatches_from_the_other_grades() {
    let dice = &mut Dice::seed_from_u64(3);
    let mut mean_eggs = |needs: [u64; 2]| {
        let play = |_| {
            let (mut short, mut misses, mut eggs) = (needs, 0, 0.0);
            while short != [0; 2] {
                let is_epic = misses == 7 || dice.random_bool(0.22);
                short[usize::from(is_epic)] = short[usize::from(is_epic)].saturating_sub(1);
                (misses, eggs) = (if is_epic { 0 } else { misses + 1 }, eggs + 1.0);
            }
            eggs
        };
        (0..50_000).map(play).sum::<f64>() / 50_000.0
    };
    assert_near(
        &eggs(json!({"want": ["hatch.rare"], "count": 40, "via": "egg.legendary"}))["mean"],
        mean_eggs([40, 0]),
        0.002,
    );
    assert_near(
        &eggs(json!({"all": {"hatch.rare": 9, "hatch.epic": 3}, "via": "egg.legendary"}))["mean"],
        mean_eggs([9, 3]),
        0.01,
    );
}

#[test]
fn a_long_pity_is_followed_to_a_hundred_hits() {
    let ruleset = edited(built_in("dragon-fusion"), "/sources/egg/rows/common/pity/tries", json!(300));
    let answer =
        ask(json!({"ask": "odds", "ruleset": ruleset, "want": ["hatch.epic"], "count": 100, "via": "egg.common"}));
    assert_near(&answer["mean"], 100.0 * (1.0 - 0.99_f64.powi(300)) / 0.01, 1e-9);
}

#[test]
fn a_plan_follows_pity_and_one_egg_hatches_at_a_time() {
    let request =
        json!({"ask": "farm", "goals": {"hatch.epic": 1}, "sources": {"egg.common": {"seconds": 0, "per_day": 10}}});
    let answer = under("dragon-fusion", request);
    assert_near(&answer["days"], (1.0 - 0.99_f64.powi(80)) / 0.01 / 10.0, 1e-6);
    assert_eq!([&answer["days_p50"], &answer["days_p90"]], [&json!(6.9), &json!(8.0)]);

    // Twelve common eggs a day give more essence than four mystic ones or one legendary.
    let epic = 0.01 / (1.0 - 0.99_f64.powi(80));
    let essence_a_day = 12.0 * (180.0 * epic + (1.0 - epic) * (10.0 * 88.0 + 45.0 * 11.0) / 99.0);
    let answer = under("dragon-fusion", json!({"ask": "farm", "goals": {"essence": 10_000}}));
    assert_near(&answer["days"], 10_000.0 / essence_a_day, 1e-6);
    assert_near(&answer["days_p50"], 10_000.0 / essence_a_day, 0.02);
}

#[test]
fn energy_regenerates_and_a_stage_pays_for_a_win_or_a_loss() {
    let request = json!({"ask": "farm", "goals": {"gold": 188 * 320}, "sources": {"stage.w1": {"seconds": 180}}});
    let answer = under("dragon-fusion", request);
    assert_eq!([&answer["days"], &answer["tries"]], [&json!(10.0), &json!({"stage.w1": 320.0})]);
    assert_near(&answer["days_p50"], 10.0, 0.01);
}

#[test]
fn what_has_no_source_needs_a_daily_income() {
    let mut request = json!({"ask": "farm", "goals": {"dragon.t3": 1}, "bag": {"dragon.t1": 1}});
    assert!(
        error(&under("dragon-fusion", request.clone())).ends_with("fragments (to get it: enter a daily income of it)")
    );
    request["income"] = json!({"fragments": 5});
    assert_near(&under("dragon-fusion", request.clone())["days_p50"], 12.0, 1e-6);
    request["patch"] = json!("elemental-event");
    assert_eq!(under("dragon-fusion", request)["days"], 10.0);
}

#[test]
fn a_job_pays_for_its_own_supplies_in_whole_shifts() {
    let answer = under("rp-starter", json!({"ask": "farm", "goals": {"vehicle": 1, "repair-kit": 1}}));
    assert_near(&answer["hours"], 6400.0 / 750.0, 1e-6);
    assert_eq!([&answer["days_p50"], &answer["days_p90"]], [&json!(4.5); 2]);
}

#[test]
fn every_command_works_under_every_ruleset_and_every_bag_reads_back() {
    let ids: Vec<String> = serde_json::from_str(include_str!("../../public/rulesets/index.json")).unwrap();
    for id in ids {
        let file = built_in(&id);
        let first = file["extends"].as_str().map_or_else(|| file.clone(), built_in);
        let goal = first["first_goal"].as_str().unwrap();
        for command in [&["cost", goal][..], &["odds", goal], &["farm", goal], &["plan", goal], &["export", "recipes"]]
        {
            // These rules have no source for some of what their first goal takes.
            let is_refused = ["mir4", "dragon-fusion"].contains(&id.as_str()) && ["farm", "plan"].contains(&command[0]);
            let status = if is_refused { 2 } else { 0 };
            assert_eq!(run(&[command, &["--ruleset", &id]].concat(), b"").status, status, "{id}: {command:?}");
        }
        let variants = |item: &Value| match item["grades"].as_array() {
            Some(grades) => grades
                .iter()
                .map(|grade| format!("{}.{}", item["id"].as_str().unwrap(), grade.as_str().unwrap()))
                .collect(),
            None => vec![item["id"].as_str().unwrap().to_owned()],
        };
        let bag: Value = file["items"].as_array().unwrap().iter().flat_map(variants).zip(1..).collect();
        for lang in ["en", "pt", "es"] {
            let csv = run(&["bag", "-", "--csv", "--ruleset", &id, "--lang", lang], bag.to_string().as_bytes()).out;
            let read = run(&["bag", "-", "--json", "--ruleset", &id], csv.as_bytes());
            assert_eq!(
                serde_json::from_str::<Value>(&read.out).ok().as_ref(),
                Some(&bag),
                "{id} in {lang}: {}",
                read.err
            );
        }
    }
}
