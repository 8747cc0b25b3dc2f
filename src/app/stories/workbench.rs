use serde_json::json;

use super::harness::{Browser, Tab};
use crate::api::typed::design::seek::{Progress, Trials};
use crate::api::typed::ruleset::aims::TargetEntry;
use crate::api::typed::ruleset::patch::Patch;
use crate::app::command::RulesCommand;
use crate::app::draft::PatchDraft;
use crate::app::jobs::design::{Scenario, Seek};
use crate::app::jobs::rules::SetFigures;
use crate::app::{Command, kept_rules};
use crate::i18n::Lang;

const PATCH_V1: &str = include_str!("../../../tests/fixtures/patch-v1.txt").trim_ascii();
const POWDER: &str = "recipes.synthesis.rows.purple.inputs.powder";
const CHANCE: &str = "sources.stone.drops.powder.percent";

fn draft(tab: &Tab) -> PatchDraft {
    PatchDraft::open(tab.setup(), tab.outside().storage.clone()).unwrap()
}

fn paths(draft: &PatchDraft) -> Vec<&str> {
    draft.patch.changes.iter().map(|change| &*change.path).collect()
}

/// A packed patch.
pub fn cheaper_powder(tab: &Tab) -> String {
    let mut patch = Patch::empty("tempest");
    patch.set(&draft(tab).file, POWDER, json!(125));
    patch.packed()
}

#[test]
fn an_import_and_undo_all_can_be_taken_back_after_a_reload() {
    let browser = Browser::default();
    let open = || draft(&browser.open("#view=workbench"));
    open().edit(POWDER, json!(125));
    let imported = draft(&browser.open("#view=workbench&patch=legendary-at-70")).patch;
    for replacement in [imported, Patch::empty("tempest")] {
        open().replace(replacement.clone()).unwrap();
        let mut later = open();
        assert_eq!(later.patch.changes, replacement.changes);
        later.go_back().unwrap();
        assert_eq!(paths(&open()), [POWDER]);
    }
}

#[test]
fn someones_link_never_overwrites_a_saved_patch() {
    let browser = Browser::default();
    draft(&browser.open("#view=workbench")).edit(POWDER, json!(125));
    let saved = kept_rules::patch(&*browser.storage, "tempest");
    let mut visit = draft(&browser.open("#view=workbench&patch=legendary-at-70"));
    assert!(visit.edit(POWDER, json!(2)) && !visit.is_saved);
    assert_eq!(kept_rules::patch(&*browser.storage, "tempest"), saved);
}

#[test]
fn a_refused_figure_leaves_none_of_the_sound_ones_on_the_way_to_it() {
    let mut draft = draft(&Browser::default().open("#view=workbench"));
    for typed in [4, 45, 450] {
        draft.type_in(CHANCE, Some(json!(typed)), json!(3));
    }
    assert_eq!(draft.cause_of_holding(CHANCE, Lang::En).unwrap(), "must be from 0 to 100");
    assert!(draft.patch.changes.is_empty());
}

#[test]
fn the_shares_of_a_roll_take_effect_and_are_undone_together() {
    let [grey, green] = ["sources.stone.rows.green.roll.grey", "sources.stone.rows.green.roll.green"];
    let mut draft = draft(&Browser::default().open("#view=workbench"));
    assert!(!draft.edit(grey, json!(70)) && draft.edit(green, json!(30)));
    assert_eq!((paths(&draft).len(), draft.held.len()), (2, 0));
    draft.undo(grey);
    assert!(draft.patch.changes.is_empty());
}

fn names(draft: &PatchDraft) -> Vec<String> {
    draft.scenarios(Lang::En).into_iter().map(|(_, name)| name).collect()
}

#[test]
fn scenarios_are_kept_side_by_side_and_a_removed_one_comes_back() {
    let browser = Browser::default();
    let open = || draft(&browser.open("#view=workbench"));
    let mut bench = open();
    bench.edit(POWDER, json!(125));
    bench.amend(|patch| patch.rename("Cheap")).unwrap();
    bench.add_scenario(Lang::En, true).unwrap();
    bench.edit(CHANCE, json!(6));
    bench.add_scenario(Lang::En, false).unwrap();
    assert_eq!((names(&open()).join(", "), paths(&open()).len()), ("Cheap, Scenario 2, Scenario 3".to_owned(), 0));

    let (second, _) = bench.scenarios(Lang::En).remove(1);
    bench.switch_to(&second).unwrap();
    assert_eq!(paths(&open()), [POWDER, CHANCE]);
    bench.remove();
    assert_eq!((names(&open()).join(", "), browser.open("").says()), ("Cheap, Scenario 3".to_owned(), String::new()));
    assert_eq!(bench.last_removed(Lang::En).unwrap(), "Scenario 2");
    bench.restore().unwrap();
    assert_eq!((names(&open()).len(), paths(&open()).len()), (3, 2));
}

#[test]
fn a_released_patch_becomes_the_first_scenario_and_a_links_one_is_added_beside_it() {
    let browser = Browser::default();
    kept_rules::replace_patch(&*browser.storage, "toms-forge", PATCH_V1).unwrap();
    let mut bench = draft(&browser.open("#view=workbench&ruleset=toms-forge&patch="));
    bench.amend(|patch| patch.rename("Theirs")).unwrap();
    assert_eq!(bench.scenarios(Lang::En)[0].0, PATCH_V1);
    assert_eq!(names(&draft(&browser.open("#view=workbench&ruleset=toms-forge")))[1], "Theirs");
}

#[test]
fn two_tabs_edit_two_scenarios_and_lose_neither() {
    let browser = Browser::default();
    let mut first = draft(&browser.open("#view=workbench"));
    first.add_scenario(Lang::En, false).unwrap();
    let mut second = draft(&browser.open("#view=workbench"));
    second.add_scenario(Lang::En, false).unwrap();
    assert!(first.edit(POWDER, json!(125)) && second.edit(CHANCE, json!(6)));
    assert_eq!(Vec::from_iter(first.scenarios(Lang::En).into_iter().map(|(key, _)| key)), [first.key, second.key]);
}

#[test]
fn targets_outlast_undo_all_and_alone_put_no_banner_on_the_calculator() {
    let browser = Browser::default();
    let mut bench = draft(&browser.open("#view=workbench"));
    let target = TargetEntry { item: "katana.blue".to_owned(), most_days: Some(14.0), ..TargetEntry::default() };
    bench.amend(|patch| patch.set_target(target.clone())).unwrap();
    bench.edit(POWDER, json!(125));
    bench.take_in(Patch::empty("tempest")).unwrap();
    let tab = browser.open("");
    assert_eq!((draft(&tab).patch.targets, tab.says()), (vec![target], String::new()));
    assert_eq!(tab.names().rules_version(), "Tempest rules of 2026-09-28");
}

#[test]
fn a_search_goes_on_from_where_it_paused() {
    let tab = Browser::default().open("#view=workbench");
    let patch = Patch::read(include_str!("../../../tests/fixtures/patch-v2.json")).unwrap();
    let scenario = Scenario { patch: patch.packed(), character: tab.character().clone() };
    let (mut trials, mut pauses) = (Trials::default(), 0);
    let solution = loop {
        match tab.ask(Seek { scenario: scenario.clone(), trials }).unwrap() {
            Progress::Paused(so_far) => (trials, pauses) = (so_far, pauses + 1),
            Progress::Done(solution) => break solution,
        }
    };
    assert!(pauses > 0);
    assert_eq!(solution.changes.len(), Patch::read(&solution.patch.unwrap()).unwrap().changes.len());
    assert!(solution.verdict.contains("meets every target"));
}

#[test]
fn bringing_back_after_a_reload_overwrites_no_other_scenario() {
    let browser = Browser::default();
    let open = || draft(&browser.open("#view=workbench"));
    let mut bench = open();
    (0..2).for_each(|_| bench.add_scenario(Lang::En, false).unwrap());
    bench.remove();
    bench.switch_to(&bench.scenarios(Lang::En)[0].0).unwrap();
    open().go_back().unwrap();
    assert_eq!(names(&open()), ["Scenario 1", "Scenario 2"]);
}

#[test]
fn removing_a_links_scenario_leaves_ones_own_in_force() {
    let browser = Browser::default();
    draft(&browser.open("#view=workbench")).edit(POWDER, json!(125));
    draft(&browser.open("#view=workbench&patch=legendary-at-70")).remove();
    assert_eq!(paths(&draft(&browser.open("#view=workbench"))), [POWDER]);
}

#[test]
fn a_figure_filled_in_on_the_calculator_stays_in_its_scenario() {
    let browser = Browser::default();
    let open = || draft(&browser.open("#view=workbench&ruleset=toms-forge"));
    open().add_scenario(Lang::En, false).unwrap();
    let mut tab = browser.open("#ruleset=toms-forge");
    let patch = tab.ask(SetFigures(vec![("recipes.forge.rows.masterwork.inputs.gold".to_owned(), Some(5.0))]));
    tab.send(Command::Rules(RulesCommand::AmendPatch(patch.unwrap())));
    assert_eq!((names(&open()).len(), paths(&open()).len()), (1, 1));
}

#[test]
fn a_links_assumptions_are_announced_and_can_be_left() {
    let mut tab = Browser::default().open("#view=workbench&patch=legendary-at-70&assume=hours_per_day:6");
    assert!(tab.says().contains("the link's assumptions"));
    tab.press("Use my own");
    assert_eq!((tab.says(), paths(&draft(&tab)).len()), (String::new(), 3));
}
