//! Large input is answered, or refused by a stated limit. The benchmark times it.

use serde_json::{Value, json};

use crate::command_line::{run, scratch_file};
use crate::sheets::imported;
use crate::support::{ask, error};

/// Each item is made from the one before, and from `fee`.
fn chain(items: usize, fee: &str) -> String {
    let row = |item: usize| format!("I{item},I{},1\n{fee}", item - 1);
    format!("makes,needs,amount\n{}", (1..items).map(row).collect::<String>())
}

#[test]
fn every_link_of_a_long_chain_is_craftable() {
    let answer = ask(
        json!({"ask": "craftable", "ruleset": imported(chain(10_000, "").as_bytes()), "bag": {"i0": 7, "i5000": 1}}),
    );
    assert_eq!(["i1", "i5000", "i9999"].map(|item| answer["craftable"][item].as_u64()), [7, 7, 8].map(Some));
}

#[test]
fn links_that_compete_for_stock_are_searched_up_to_a_limit() {
    let craftable = |items| {
        let ruleset = imported(chain(items, ",Gold,1\n").as_bytes());
        ask(json!({"ask": "craftable", "ruleset": ruleset, "bag": {"i0": 50, "gold": 1000}}))
    };
    assert_eq!(["i1", "i100", "i999"].map(|item| craftable(1200)["craftable"][item].as_u64()), [50, 10, 1].map(Some));
    assert!(error(&craftable(10_000)).starts_with("too-large"));
}

#[test]
fn a_long_book_keeps_its_recipes_and_says_that_it_leaves_the_totals_out() {
    let sheet = scratch_file("chain.csv", chain(10_000, "").as_bytes());
    let printed = run(&["export", "recipes", "--ruleset", &sheet, "--format", "csv"], b"").out;
    assert!(printed.contains("I9999,1\u{a0}× I9998") && printed.contains("are left out"));
}

#[test]
fn a_long_array_ends_with_its_late_fault_and_a_short_one_is_only_the_fault() {
    let answers = |requests: usize, ending: &str| {
        let input = format!("[{}{ending}", r#"{"ask":"bill","goals":{"copper":1}},"#.repeat(requests));
        let printed = run(&["query"], input.as_bytes());
        (printed.status, serde_json::from_str::<Value>(&printed.out).unwrap())
    };
    let (status, whole) = answers(300, r#"{"ask":"bill","goals":{}}]"#);
    assert_eq!((status, whole.as_array().unwrap().len()), (0, 301));
    for ending in ["oops]", "", "{}] trailing"] {
        let (status, cut) = answers(300, ending);
        assert_eq!((status, &cut[299]["missing"]), (2, &json!({"copper": 1})));
        assert!(error(cut.as_array().unwrap().last().unwrap()).contains("not JSON"));
    }
    assert!(error(&answers(2, "oops]").1).starts_with("bad-request: request: not JSON"));
}
