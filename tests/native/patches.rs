use serde_json::{Value, json};

use crate::command_line::{run, scratch_file};
use crate::support::{ask, error};

fn patch(changes: Value) -> Value {
    json!({"format": 1, "ruleset": "tempest", "changes": changes})
}

fn bill_under(patch: Value) -> Value {
    ask(json!({"ask": "bill", "goals": {"katana.orange": 1}, "from": "purple", "patch": patch}))
}

#[test]
fn a_patch_reaches_figures_by_ids_even_those_with_dots_or_left_out() {
    let answer = bill_under(patch(json!([
        {"path": "recipes.craft.rows.orange.inputs.main.purple", "from": 600.0, "to": 500},
        {"path": "recipes.craft.rows.orange.inputs.copper", "from": 120_000, "to": null},
        {"path": "recipes.craft.rows.orange.wait_hours", "from": null, "to": 2},
        {"path": "grades.orange.level", "from": 50, "to": 55},
    ])));
    let figures =
        [&answer["missing"]["steel.purple"], &answer["complete"], &answer["wait_hours"], &answer["min_level"]];
    assert_eq!(figures, [&json!(500), &json!(false), &json!(2.0), &json!(55)]);
}

#[test]
fn a_released_patch_opens_as_a_file_and_packed() {
    let file: Value = serde_json::from_str(include_str!("../fixtures/patch-v1.json")).unwrap();
    for patch in [file, json!(include_str!("../fixtures/patch-v1.txt").trim())] {
        let answer =
            ask(json!({"ask": "bill", "ruleset": "toms-forge", "goals": {"bow.masterwork": 2}, "patch": patch}));
        assert_eq!([&answer["missing"], &answer["complete"]], [&json!({"gold": 1000, "bow.common": 2}), &json!(true)]);
    }
}

#[test]
fn legendary_at_70_moves_the_band_and_its_chances() {
    assert_eq!(bill_under(json!("legendary-at-70"))["min_level"], 70);
    let mean = |via: &str| {
        ask(json!({"ask": "odds", "want": ["horn.orange"], "count": 3, "via": via, "patch": "legendary-at-70"}))["mean"]
            .clone()
    };
    assert_eq!([mean("dungeon.orange"), mean("world-boss.orange")], [json!(4000.0), json!(12_000.0)]);
}

#[test]
fn a_wrong_patch_gets_all_its_faults() {
    let patches = [
        patch(json!([
            {"path": "gamble.takes", "from": 4, "to": 3},
            {"path": "recipes.craft.rows.bleu.inputs.main", "from": 300, "to": 1},
            {"path": "recipes.craft.name.en", "from": "Craft", "to": 1},
            {"path": "gamble.percent.grey", "from": 10, "to": "20"},
        ])),
        patch(json!([{"path": "gamble.takes", "from": 5, "to": -1}, {"path": "gamble.take", "from": null, "to": 2}])),
        patch(json!([{"path": "gamble.takes", "form": 5, "to": 4}])),
        json!({"format": 3, "later": true}),
        json!("tuning-guardrail"),
        json!("legendary-at-7"),
        json!("1damaged"),
    ];
    insta::assert_snapshot!(patches.map(|patch| error(&bill_under(patch))).join("\n\n"));
}

#[test]
fn the_command_line_takes_a_patch_file_and_its_export_links_to_it() {
    let file =
        scratch_file("patch.json", patch(json!([{"path": "gamble.takes", "from": 5, "to": 4}])).to_string().as_bytes());
    let printed = run(&["export", "odds", "scale.blue", "--format", "text", "--patch", &file], b"").out;
    assert!(printed.contains("typical 28 (112 keys)") && printed.contains("patched (figures changed: 1)"), "{printed}");
    assert!(printed.contains("&patch=1"), "{printed}");
    assert!(
        run(&["cost", "vehicle", "--ruleset", "rp-starter", "--patch", &file], b"")
            .err
            .contains(r#"is for the ruleset "tempest""#)
    );
}
