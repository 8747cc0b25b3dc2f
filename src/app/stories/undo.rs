use serde_json::json;

use super::harness::{Browser, LINK_V1, SAVE_V1, Tab, assert_has};
use crate::api::typed::Merge;
use crate::api::typed::link::Counting;
use crate::app::command::RulesCommand;
use crate::app::goals::PlanEdit;
use crate::app::{Command, Edit};
use crate::model::GradeId;

fn green_steel() -> Tab {
    let bag = json!({ "steel.grey": 125, "copper": 30_000, "darksteel": 20_000, "powder": 100 });
    Browser::with_bag(bag).open("#goal=steel.green:20")
}

fn play(tab: &mut Tab, times: u64) -> Edit {
    Edit::Play(tab.totals().bill.steps[0].clone(), times)
}

#[test]
fn undo_on_one_character_leaves_the_others_bag() {
    let mut tab = Browser::default().open("");
    tab.send(Edit::Import(vec![(tab.item("copper"), 500)], Merge::Update));
    tab.send(Edit::AddCharacter);
    assert_eq!((tab.to_undo(), &tab.toast), (None, &None));
    tab.send(Edit::Undo);

    tab.send(Edit::SwitchCharacter(0));
    assert_eq!(tab.has("copper"), 500);
    tab.send(Edit::Undo);
    assert_eq!(tab.has("copper"), 0);
}

#[test]
fn undo_and_redo_survive_a_reload() {
    let mut tab = Browser::with_save(SAVE_V1).open("#view=bag");
    tab.send(Edit::ClearBag);
    tab.reload();
    tab.send(Edit::Undo);
    assert_eq!(tab.has("steel.grey"), 2300);
    tab.reload();
    assert_eq!(tab.has("steel.grey"), 2300);
    tab.send(Edit::Redo);
    assert!(tab.character().bag.is_empty());
}

#[test]
fn a_new_change_ends_the_chance_to_redo() {
    let mut tab = Browser::with_save(SAVE_V1).open("#view=bag");
    tab.send(Edit::ClearBag);
    tab.send(Edit::Undo);
    assert!(tab.to_redo().is_some());
    tab.send(Edit::AddPiece(tab.item("belt.grey")));
    assert_eq!(tab.to_redo(), None);
}

#[test]
fn a_double_tap_on_a_step_applies_it_once_whatever_its_second_tap_hits() {
    for is_on_undo in [false, true] {
        let mut tab = green_steel();
        let step = play(&mut tab, 2);
        tab.send(step.clone());
        tab.send_at_once(if is_on_undo { Edit::Undo } else { step });
        assert_eq!((tab.has("steel.green"), tab.has("steel.grey")), (2, 105));
    }
}

#[test]
fn a_step_is_played_only_as_far_as_the_bag_pays() {
    let mut tab = green_steel();
    let whole = play(&mut tab, 20);
    tab.send(whole);
    assert_has(&tab.toast.clone().unwrap().text, "Grey Steel 125/200; Copper 30,000/40,000");
    assert_eq!((tab.has("steel.grey"), tab.to_undo()), (125, None));

    let part = play(&mut tab, 12);
    tab.send(part);
    assert_eq!((tab.has("steel.green"), tab.has("copper"), tab.lacks("steel.grey")), (12, 6000, 75));
    assert_eq!(tab.steps_done()[0].counted(tab.names()), "12\u{a0}× Green Steel");
}

#[test]
fn undoing_a_step_gives_back_what_it_spent_on_top_of_what_was_typed_since() {
    let mut tab = green_steel();
    let step = play(&mut tab, 10);
    tab.send(step);
    tab.type_stock("copper", 500);
    tab.send(Edit::Undo);
    assert_eq!((tab.has("copper"), tab.has("steel.grey"), tab.has("steel.green")), (20_500, 125, 0));
    assert_eq!(tab.steps_done(), []);
}

#[test]
fn undoing_a_clear_keeps_what_was_typed_since_in_any_tab() {
    let browser = Browser::with_bag(json!({ "copper": 7, "powder": 8 }));
    let (mut tab, mut other) = (browser.open("#view=bag"), browser.open("#view=bag"));
    tab.send(Edit::ClearBag);
    tab.type_stock("powder", 9);
    other.type_stock("tp", 3);
    tab.send(Edit::Undo);
    assert_eq!(browser.saved()["characters"][0]["bag"], json!({ "copper": 7, "powder": 9, "tp": 3 }));
}

#[test]
fn changes_of_goal_are_undone_one_by_one() {
    let mut tab = Browser::default().open("");
    tab.send(Edit::Plan(PlanEdit::Set(0, tab.item("belt.green"))));
    tab.send(Edit::Plan(PlanEdit::Remove(0)));
    assert_eq!(tab.goals(), "");
    tab.send(Edit::Undo);
    assert_eq!(tab.goals(), "belt.green:1");
    tab.send(Edit::Undo);
    assert_eq!(tab.goals(), "katana.blue:1");
}

#[test]
fn a_guests_undo_and_the_players_never_meet() {
    let browser = Browser::with_bag(json!({ "copper": 77 }));
    let mut tab = browser.open("#view=bag");
    tab.send(Edit::ClearBag);
    tab.follow(&format!("#{}", LINK_V1.trim_start_matches('#')));
    assert_eq!(tab.to_undo(), None);
    tab.send(Edit::ClearBag);
    tab.send(Edit::Undo);
    assert_eq!((tab.has("powder"), &browser.saved()["characters"][0]["bag"]), (900, &json!({})));

    tab.press("Back to my bag");
    tab.send(Edit::Undo);
    assert_eq!(tab.has("copper"), 77);
}

#[test]
fn a_double_tap_on_undo_is_not_also_a_redo() {
    let mut tab = Browser::with_save(SAVE_V1).open("#view=bag");
    tab.send(Edit::ClearBag);
    tab.send(Edit::Undo);
    tab.send_at_once(Edit::Redo);
    assert_eq!(tab.has("steel.grey"), 2300);
}

#[test]
fn a_removed_goal_comes_back_beside_a_count_typed_and_a_colour_picked_since() {
    let mut tab = Browser::with_save(SAVE_V1).open("");
    tab.send(Edit::Plan(PlanEdit::Remove(0)));
    tab.send(Edit::Plan(PlanEdit::TypeCount(0, 5)));
    tab.send(Command::Count(Counting::From(GradeId(2))));
    tab.send(Edit::Undo);
    assert_eq!((&*tab.goals(), tab.plan().from), ("katana.blue:1,belt.green.t2:5", GradeId(2)));
}

#[test]
fn under_a_links_goals_back_undoes_those_and_undo_leaves_the_players_own() {
    let browser = Browser::with_save(SAVE_V1);
    let mut tab = browser.open("");
    tab.send(Edit::Plan(PlanEdit::Remove(0)));
    let saved = browser.saved();
    tab.follow("#goal=katana.grey,belt.grey");
    tab.send(Edit::Plan(PlanEdit::Remove(0)));
    tab.send(Edit::Undo);
    assert_eq!((tab.to_undo(), browser.saved()), (None, saved));
    tab.back();
    assert_eq!(tab.goals(), "katana.grey:1,belt.grey:1");
}

#[test]
fn undo_follows_a_character_to_the_other_edition() {
    let mut tab = Browser::with_save(SAVE_V1).open("#view=bag");
    tab.send(Edit::ClearBag);
    tab.send(Command::Rules(RulesCommand::OpenEdition("tempest-2026-11".to_owned())));
    tab.send(Edit::Undo);
    assert_eq!(tab.has("steel.grey"), 2300);
}

#[test]
fn one_characters_changes_never_push_out_anothers() {
    let mut tab = Browser::with_save(SAVE_V1).open("#view=bag");
    tab.send(Edit::ClearBag);
    tab.send(Edit::AddCharacter);
    (0..150).for_each(|_| tab.send(Edit::AddPiece(tab.item("belt.grey"))));
    tab.send(Edit::SwitchCharacter(0));
    tab.send(Edit::Undo);
    assert_eq!(tab.has("steel.grey"), 2300);
}
