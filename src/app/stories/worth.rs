use serde_json::{Value, json};

use super::harness::{Browser, assert_has};
use crate::api::typed::advice::Line;
use crate::app::jobs::plan::MakePlan;
use crate::app::jobs::reports::Advise;

const NOVEMBER: &str = "ruleset=tempest-2026-11";

/// In days of the average plan.
fn worth(bag: Value, keys: &str) -> Vec<Line> {
    let tab = Browser::with_bag(bag).open(&format!("#{keys}"));
    tab.ask(Advise { subject: MakePlan::new(tab.plan(), tab.character()), typical: None }).unwrap().remove(0).lines
}

fn line<'a>(lines: &'a [Line], label: &str) -> &'a Line {
    lines.iter().find(|line| line.label.contains(label)).unwrap_or_else(|| panic!("no {label} in {lines:#?}"))
}

#[test]
fn a_chest_is_priced_by_the_day_saved_with_its_chance_of_nothing_and_no_button() {
    let lines = worth(json!({}), "goal=scale.blue");
    // A chest has a 3% chance, and so saves 3% of the 33.3 days that two runs a day at 1.5% take.
    let chest = line(&lines, "Key Chest (one purchase)");
    assert_eq!((&*chest.figure, chest.habits.is_empty()), ("saves ≈ 1 day", true));
    assert_has(&chest.detail, "for a day saved. 97% chance that it brings nothing you lack.");
    assert_has(&chest.detail, "Costs 120\u{a0}TP, or 12");
    assert_has(&line(&lines, "These save nothing").detail, "Play 3 hours a day");
}

#[test]
fn spare_keys_are_weighed_with_their_chance_of_nothing() {
    let lines = worth(json!({ "scale.green": 12 }), "goal=scale.blue");
    // Two gambles give a Blue Scale with chance 4.94%, of 33.3 days.
    let stake = line(&lines, "Gamble 10\u{a0}× Green Scale");
    assert_eq!((&*stake.figure, &*stake.detail), ("saves ≈ 1.6 days", "81% chance of winning no key."));
}

#[test]
fn hours_a_potion_and_the_shop_are_ranked_and_priced_in_money() {
    let lines = worth(json!({}), &format!("goal=steel.purple:300&{NOVEMBER}&assume=level:30"));
    let days = |line: &Line| line.figure.split(' ').find_map(|word| word.parse::<f64>().ok()).unwrap_or(0.0);
    let in_days =
        Vec::from_iter(lines.iter().filter(|line| line.figure.contains('≈') && line.figure.contains("day")).map(days));
    assert!(in_days.len() > 2 && in_days.is_sorted_by(|a, b| a >= b), "{lines:#?}");
    assert!(!line(&lines, "Play 3 hours").habits.is_empty() && !line(&lines, "Luck Potion").habits.is_empty());
    assert_has(&line(&lines, "one purchase").detail, "(R$\u{a0}");
}

#[test]
fn a_ward_is_worth_the_days_that_the_piece_would_cost_again() {
    let lines = worth(json!({ "katana.blue.r5": 1 }), &format!("goal=katana.blue.r6&{NOVEMBER}"));
    let ward = line(&lines, "Protect the next attempt on Rare Katana +5");
    assert_has(&ward.detail, "70% chance of losing the piece");
    assert_has(&ward.detail, "A ward costs 150\u{a0}TP (R$\u{a0}9.80)");
    assert!(lines.iter().all(|line| !line.detail.contains("Ward Charm")));
}

#[test]
fn a_plan_that_takes_no_time_has_nothing_to_weigh() {
    assert_eq!(worth(json!({ "copper": 5 }), "goal=copper:5"), []);
}

#[test]
fn what_spends_the_shops_currency_is_never_offered_as_free() {
    let lines = worth(json!({ "tp": 1200 }), "goal=scale.blue");
    assert!(lines.iter().filter(|line| line.label.contains("Chest")).all(|line| line.detail.contains("Costs")));
}
