use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::command_line::{run, scratch_file};
use crate::support::{ask, edited, error, seeded, tempest};

fn bill_under(ruleset: Value, goal: &str) -> Value {
    ask(json!({"ask": "bill", "ruleset": ruleset, "goals": {goal: 1}}))
}

#[test]
fn a_wrong_file_gets_the_path_of_the_field() {
    let edits = [
        ("/format", json!(2)),
        ("/id", json!("My Game")),
        ("/first_goal", json!("katana.pink")),
        ("/grades/0/tint", json!("red; background: url(x)")),
        ("/grades/1/level", json!(0)),
        ("/items/1/id", json!("copper")),
        ("/items/5/grades/1", json!("gren")),
        ("/items/5/name/pt", json!(" ")),
        ("/items/5/kind", json!("metal")),
        ("/families/0/roles/main/0", json!("stell")),
        ("/families/0/pieces/0", json!("steel")),
        ("/families/1/pieces/0", json!("katana")),
        ("/recipes/craft/rows/blue/inputs/coper", json!(5)),
        ("/recipes/craft/rows/blue/inputs/main", json!(-300)),
        ("/recipes/craft/rows/blue/inputs/main", json!(2.5)),
        ("/recipes/craft/rows/blue/inputs/main", json!("300")),
        ("/recipes/craft/rows/blue/inputs/steel", json!(1)),
        ("/recipes/craft/rows/blue/inputs/self", json!(1)),
        ("/recipes/craft/rows/orange/inputs/platinum", json!(1)),
        ("/recipes/craft/rows/blue/input", json!({})),
        ("/recipes/synthesis/rows/green/inputs/katana.blue", json!(1)),
        ("/recipes/synthesis/makes", json!(["steel", "steel"])),
        ("/tiers/takes", json!(0)),
        ("/tiers/fees/grey/t6", json!({})),
        ("/refining/levels/r4/percent", json!(180)),
        ("/trade_in/tier", json!(5)),
        ("/gamble/percent/orange", json!(10)),
        ("/sources/key-chest/roll/grey", json!(50)),
        ("/sources/stone/rows/blue/roll/blue", json!(10.5)),
        ("/sources/stone/drops/steel/count", json!([6, 3])),
        ("/sources/mob/rows/wolf/drops/steel", json!({})),
        ("/sources/dungeon/cap", json!("cavern")),
        ("/player/sources/0", json!("stones")),
    ];
    let lines = edits.map(|(pointer, value)| {
        let answer = bill_under(edited(tempest(), pointer, value.clone()), "copper");
        // Positions in the text would change with every edit of the file.
        let message = error(&answer).split(" at line ").next().unwrap().replace('\n', "\n    ");
        format!("{pointer} = {value}\n    {message}")
    });
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn a_wrong_file_gets_all_its_faults_at_once() {
    let edits = [
        ("/grades/0/tint", json!("red")),
        ("/items/0/name", json!({})),
        ("/recipes/craft/rows/blue/inputs/main", json!("300")),
        ("/recipes/craft/rows/green/wait", json!(1)),
        ("/refining/levels/r4/percent", json!(180)),
        ("/sources/stone/drops/steel/count", json!(3)),
        ("/sources/key-chest/roll/grey", json!("55")),
        ("/sources/dungeon/rows/grey/pity", json!({"grade": "blue", "tries": 0})),
    ];
    let ruleset = edits.into_iter().fold(tempest(), |ruleset, (pointer, value)| edited(ruleset, pointer, value));
    insta::assert_snapshot!(error(&bill_under(ruleset, "copper")));
}

#[test]
fn a_released_ruleset_gives_the_answers_that_it_gave() {
    let ruleset: Value = serde_json::from_str(include_str!("../fixtures/ruleset-v1.json")).unwrap();
    let cases: Vec<[Value; 2]> = serde_json::from_str(include_str!("../fixtures/ruleset-v1-answers.json")).unwrap();
    for [mut request, released] in cases {
        request["ruleset"] = ruleset.clone();
        let answer = ask(request);
        // That release's simulated players gave up where nothing had run out.
        let fields = released.as_object().unwrap().iter();
        for (field, value) in fields.filter(|(field, _)| !["days_p50", "days_p90", "chance"].contains(&field.as_str()))
        {
            assert!(agrees(&answer[field], value), "{field}: {} against {value}", answer[field]);
        }
    }
}

/// The last digit of what the solver gives is its rounding.
fn agrees(answer: &Value, released: &Value) -> bool {
    match (answer, released) {
        (Value::Object(own), Value::Object(theirs)) => {
            own.len() == theirs.len() && theirs.iter().all(|(key, value)| agrees(&answer[key], value))
        }
        _ if answer.is_f64() && released.is_f64() => {
            (answer.as_f64().unwrap() - released.as_f64().unwrap()).abs() <= 2e-7 * released.as_f64().unwrap()
        }
        _ => answer == released,
    }
}

#[test]
fn a_name_needs_only_one_language_and_an_item_no_kind() {
    let ruleset = json!({
        "format": 1, "id": "few", "version": "1", "name": {"pt": "Poucos"},
        "grades": [{"id": "fine", "tint": "#000000", "name": {"en": "Fine"}}],
        "items": [{"id": "ovo", "name": {"pt": "Ovo"}}, {"id": "cake", "name": {"en": "Cake"}, "grades": ["fine"]}],
        "recipes": {"oven": {"name": {"en": "Oven"}, "origin": "game", "rows": {"cake.fine": {"inputs": {"ovo": 2}}}}},
    });
    let file = scratch_file("few.json", ruleset.to_string().as_bytes());
    for (lang, title) in [("en", "Fine Cake"), ("pt", "Cake Fine")] {
        let printed = run(&["cost", "cake.fine", "--ruleset", &file, "--lang", lang], b"").out;
        assert!(printed.starts_with(title) && printed.contains("2 × Ovo"), "{printed}");
    }
}

#[test]
fn a_changed_figure_changes_the_bill() {
    let ruleset = edited(tempest(), "/recipes/synthesis/rows/purple/inputs/powder", json!(125));
    assert_eq!(bill_under(ruleset, "katana.purple")["missing"]["powder"], 287_500);
}

#[test]
fn an_unknown_amount_makes_only_the_bills_that_need_it_incomplete() {
    let ruleset = edited(tempest(), "/recipes/craft/rows/blue/inputs/copper", Value::Null);
    assert_eq!(bill_under(ruleset.clone(), "katana.blue")["complete"], false);
    assert_eq!(bill_under(ruleset, "katana.green")["complete"], true);
}

#[test]
fn waits_add_up_one_step_at_a_time() {
    let ruleset = edited(tempest(), "/recipes/craft/rows/grey/wait_hours", json!(1.5));
    assert_eq!(bill_under(ruleset, "katana.grey.t3")["wait_hours"], 6.0);
}

#[test]
fn the_checks_refuse_more_recipes_than_they_can_bill_each_of() {
    let answer = ask(json!({"ask": "check", "ruleset": many_items(2001, |_| json!({}))}));
    assert_eq!(error(&answer), "too-large: ruleset: the checks and the workbench take up to 2,000 recipes and sources");
}

fn many_items(count: usize, inputs: impl Fn(usize) -> Value) -> Value {
    let name = json!({"en": "A", "pt": "A"});
    let item = |n| json!({"id": format!("i{n}"), "kind": "material", "name": name, "grades": ["g"]});
    let table = |n| json!({"name": name, "origin": "assumed", "makes": [format!("i{n}")], "rows": {"g": {"inputs": inputs(n)}}});
    json!({
        "format": 1, "id": "many", "version": "1", "name": name,
        "grades": [{"id": "g", "tint": "#000000", "name": name}],
        "items": (0..=count).map(item).collect::<Value>(),
        "groups": {"all": (0..=count).map(|n| format!("i{n}")).collect::<Value>()},
        "recipes": (0..count).map(|n| (format!("t{n}"), table(n))).collect::<Value>(),
    })
}

#[test]
fn a_chain_of_thousands_of_recipes_is_billed() {
    let answer = bill_under(many_items(5000, |n| json!({format!("i{}", n + 1): 1})), "i0.g");
    assert_eq!(answer["missing"], json!({"i5000.g": 1}));
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let expanding = bill_under(many_items(1000, |_| json!({"all": 1})), "i0.g");
    assert!(error(&expanding).starts_with("too-large: ruleset: its tables expand"), "{expanding}");
    let long = bill_under(edited(tempest(), "/version", json!("x".repeat(3 << 20))), "copper");
    assert_eq!(error(&long), "too-large: ruleset: over the limit of 2 MB");
}

fn pointers(value: &Value, at: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(map) => map.iter().map(|(key, child)| (format!("{at}/{key}"), child)).collect(),
        Value::Array(list) => list.iter().enumerate().map(|(n, child)| (format!("{at}/{n}"), child)).collect(),
        _ => Vec::new(),
    };
    children.into_iter().flat_map(|(pointer, child)| [pointers(child, &pointer), vec![pointer]].concat()).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_one_edit_gets_answers_or_errors(place in any::<Index>(), choice in any::<Index>()) {
        let values = json!([null, true, -1, 0, 0.5, 255, 1e12, 1e300, "", "grey", "self", "keys", "katana", [], ["steel"], {}]);
        let pointer = place.get(&pointers(&tempest(), "")).clone();
        let ruleset = edited(tempest(), &pointer, choice.get(values.as_array().unwrap()).clone());
        let bag = json!({"steel.grey": 1e12, "katana.purple.t4.r8": 1});
        let answer = ask(json!({
            "ask": "bill", "ruleset": ruleset, "goals": {"katana.orange.t4": 9, "belt.blue.r7": 2}, "bag": bag, "from": "blue", "trade_in": true,
        }));
        prop_assert!(answer["missing"].is_object() || answer["error"]["message"].is_string());
        for (via, want) in [("key-chest", "scale.purple"), ("gamble.blue", "scale.purple"), ("stone.blue", "steel.blue"), ("refine", "belt.blue.r7")] {
            let answer = ask(json!({"ask": "odds", "ruleset": ruleset, "want": [want], "via": via, "count": 20, "tries": 99}));
            prop_assert!((answer["mean"].is_f64() && answer["chance"].is_f64()) || answer["error"]["message"].is_string(), "{answer}");
        }
    }
}
