use calamine::{Data, Reader, Xlsx};
use rust_xlsxwriter::Workbook;
use serde_json::{Value, json};

use crate::command_line::{Run, run, scratch_file};

const POWDER: &str = "recipes.synthesis.rows.purple.inputs.powder";
const CHANCE: &str = "sources.stone.drops.powder.percent";
const COUNT: &str = "sources.stone.drops.steel.count";
const SWITCH: &str = "gamble.keeps_family";
const VALUE: u16 = 1;
const UP_TO: u16 = 2;
const PUBLISHED: u16 = 3;
const ID: u16 = 6;

fn exported(name: &str, words: &[&str]) -> Vec<u8> {
    let file = scratch_file(&format!("figures-{name}.xlsx"), b"");
    assert_eq!(run(&[&["export", "figures", "--output", &file], words].concat(), b"").err, "");
    std::fs::read(file).unwrap()
}

/// Saves the workbook again, with these cells of these figures' rows typed over.
fn edited(workbook: &[u8], edits: &[(&str, u16, Value)]) -> Vec<u8> {
    let mut copy = Workbook::new();
    for (name, cells) in Xlsx::new(std::io::Cursor::new(workbook)).unwrap().worksheets() {
        let sheet = copy.add_worksheet().set_name(name).unwrap();
        for (cells, row) in cells.rows().zip(0..) {
            for (cell, column) in cells.iter().zip(0..) {
                let edit = edits.iter().find(|(path, at, _)| *at == column && cells.last() == Some(&Data::from(*path)));
                match (edit.map(|(.., value)| value), cell) {
                    (Some(Value::String(text)), _) | (None, Data::String(text)) => sheet.write(row, column, text),
                    (Some(Value::Bool(is_on)), _) | (None, Data::Bool(is_on)) => sheet.write(row, column, *is_on),
                    (Some(number), _) => sheet.write(row, column, number.as_f64()),
                    (None, Data::Float(number)) => sheet.write(row, column, *number),
                    (None, _) => continue,
                }
                .unwrap();
            }
        }
    }
    copy.save_to_buffer().unwrap()
}

fn import(workbook: &[u8]) -> Run {
    run(&["import", "-"], workbook)
}

fn changes(workbook: &[u8]) -> Value {
    let printed = import(workbook);
    serde_json::from_str::<Value>(&printed.out).unwrap_or_else(|_| panic!("{}", printed.err))["changes"].take()
}

#[test]
fn an_untouched_workbook_is_an_empty_patch_after_libreoffice_too() {
    for ruleset in ["tempest", "tempest-2026-11", "mir4", "dragon-fusion", "toms-forge", "rp-starter"] {
        assert_eq!(changes(&exported(ruleset, &["--ruleset", ruleset])), json!([]));
    }
    assert_eq!(changes(include_bytes!("../fixtures/figures-saved-by-libreoffice.xlsx")), json!([]));
}

#[test]
fn edited_cells_are_the_patch_whether_numbers_or_text() {
    let workbook = exported("edited", &["--lang", "pt"]);
    let expected = json!([
        {"path": POWDER, "from": 300, "to": 1250},
        {"path": SWITCH, "from": false, "to": true},
        {"path": COUNT, "from": [3, 6], "to": [3, 9]},
        {"path": CHANCE, "from": 3, "to": 4.1},
    ]);
    let numbers = [
        (POWDER, VALUE, json!(1250)),
        (SWITCH, VALUE, json!(true)),
        (COUNT, UP_TO, json!(9)),
        (CHANCE, VALUE, json!(0.041)),
    ];
    let texts = [
        (POWDER, VALUE, json!(" 1250")),
        (SWITCH, VALUE, json!("Sim")),
        (COUNT, UP_TO, json!("9")),
        (CHANCE, VALUE, json!("4,1%")),
    ];
    for edits in [numbers, texts] {
        assert_eq!(changes(&edited(&workbook, &edits)), expected);
    }
    let patch = scratch_file("edited-figures.xlsx", &edited(&workbook, &[(POWDER, VALUE, json!(125))]));
    assert!(run(&["cost", "katana.purple", "--patch", &patch], b"").out.contains("287,500"));
}

#[test]
fn a_patch_goes_out_and_comes_back_and_an_unknown_amount_is_filled_in() {
    let patch: Value =
        serde_json::from_str(include_str!("../../public/rulesets/patches/tuning-guardrail.json")).unwrap();
    let mut returned = changes(&exported("patched", &["--patch", "tuning-guardrail"]));
    let returned = returned.as_array_mut().unwrap();
    assert_eq!(returned.len(), patch["changes"].as_array().unwrap().len());
    assert!(patch["changes"].as_array().unwrap().iter().all(|change| returned.contains(change)));

    let gold = "recipes.forge.rows.masterwork.inputs.gold";
    let workbook = edited(&exported("unknown", &["--ruleset", "toms-forge"]), &[(gold, VALUE, json!(500))]);
    assert_eq!(changes(&workbook), json!([{"path": gold, "from": null, "to": 500}]));
}

#[test]
fn a_figure_that_the_rules_have_changed_since_is_not_changed_back() {
    let stale = [(POWDER, VALUE, json!(999)), (POWDER, PUBLISHED, json!(999))];
    assert_eq!(changes(&edited(&exported("stale", &[]), &stale)), json!([]));
}

#[test]
fn a_wrong_cell_is_named_by_its_tab_and_address() {
    let workbook = exported("wrong", &[]);
    let slips = [
        vec![(POWDER, VALUE, json!("many")), (CHANCE, VALUE, json!(5)), (SWITCH, VALUE, json!(7))],
        vec![(POWDER, VALUE, json!(1.5)), (COUNT, VALUE, json!(""))],
        vec![(POWDER, VALUE, json!("1.500")), (COUNT, VALUE, json!(7))],
        vec![(POWDER, VALUE, json!(-3)), (CHANCE, UP_TO, json!(3))],
        vec![(POWDER, VALUE, json!(5)), (POWDER, PUBLISHED, json!(999))],
        vec![(POWDER, VALUE, json!(5)), (POWDER, ID, json!(POWDER.replace("powder", "powdr")))],
        vec![("sources.stone.rows.green.roll.grey", VALUE, json!(0.7))],
        vec![(POWDER, VALUE, json!(5)), ("Figure's id", ID, json!(""))],
    ];
    let refusals = slips.map(|edits| import(&edited(&workbook, &edits)));
    assert!(refusals.iter().all(|printed| printed.status == 2));
    insta::assert_snapshot!(refusals.map(|printed| printed.err).join("\n"));
}
