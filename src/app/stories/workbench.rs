use serde_json::json;

use super::harness::{Browser, Tab};
use crate::api::typed::ruleset::patch::Patch;
use crate::app::draft::PatchDraft;
use crate::app::kept_rules;
use crate::i18n::Lang;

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
