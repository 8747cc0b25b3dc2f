use serde_json::json;

use super::harness::{Browser, Tab, assert_has};
use crate::api::typed::{finished_goals, gear_slots};
use crate::app::Edit;
use crate::app::jobs::character::SuggestOrder;
use crate::app::jobs::plan::MakePlan;
use crate::app::sheet::SheetEdit;
use crate::model::{GradeId, Item};

const WEAPON: usize = 0;

fn edit(tab: &mut Tab, edit: SheetEdit) {
    tab.send(Edit::Revise(Box::new(edit.revision(tab.rules(), tab.character(), tab.plan()))));
}

fn set_weapon(tab: &mut Tab, worn: &str, wanted: &str) {
    let [worn, wanted] = [worn, wanted].map(|id| (!id.is_empty()).then(|| tab.item(id)));
    edit(tab, SheetEdit::Slot { slot: WEAPON, worn, wanted });
}

fn weapon(tab: &Tab) -> Option<Item> {
    gear_slots(tab.rules())[WEAPON].worn(tab.character(), tab.plan())
}

#[test]
fn there_are_seven_slots_and_a_worn_piece_is_refined_onward() {
    let mut tab = Browser::default().open("#view=cost");
    assert_eq!(gear_slots(tab.rules()).len(), 7);
    set_weapon(&mut tab, "katana.blue.r2", "katana.blue.r3");
    tab.reload();
    assert_eq!((tab.lacks("copper"), tab.lacks("darksteel"), tab.lacks("scale.blue")), (800, 1200, 0));
}

#[test]
fn another_worn_piece_replaces_the_old_unless_the_bag_has_it_and_undo_brings_that_back() {
    let mut tab = Browser::with_bag(json!({ "katana.green": 1, "twin-pistols.purple": 1 })).open("");
    set_weapon(&mut tab, "katana.green", "katana.blue");
    assert_eq!((weapon(&tab), tab.has("twin-pistols.purple")), (Some(tab.item("katana.green")), 1));
    set_weapon(&mut tab, "katana.green.r4", "katana.blue");
    assert_eq!((tab.has("katana.green"), tab.has("katana.green.r4")), (0, 1));
    tab.send(Edit::Undo);
    assert_eq!((weapon(&tab), tab.has("katana.green.r4")), (Some(tab.item("katana.green")), 0));
}

#[test]
fn all_of_a_grade_skips_what_is_as_good_and_follows_the_weapon_worn() {
    let bag = json!({ "twin-pistols.green": 1, "heavy-armour.grey": 1, "earring.purple": 1, "belt.blue.r1": 1 });
    let mut tab = Browser::with_bag(bag).open("");
    set_weapon(&mut tab, "twin-pistols.green", "");
    edit(&mut tab, SheetEdit::WantAll(GradeId(2)));
    assert_eq!(tab.goals(), "twin-pistols.blue:1,holster.blue:1,heavy-armour.blue:1,amulet.blue:1,bracelet.blue:1");
    edit(&mut tab, SheetEdit::WantAll(GradeId(3)));
    assert_has(&tab.goals(), "bracelet.purple:1,belt.purple:1");
    edit(&mut tab, SheetEdit::WantAll(GradeId(2)));
    assert_has(&tab.goals(), "twin-pistols.blue:1");
}

#[test]
fn a_spare_piece_is_not_taken_for_the_one_worn_and_a_better_goal_stays() {
    let mut tab = Browser::with_bag(json!({ "magic-ring.green.r5": 1 })).open("");
    set_weapon(&mut tab, "katana.grey", "katana.purple.r7");
    edit(&mut tab, SheetEdit::WantAll(GradeId(2)));
    assert_eq!(tab.has("magic-ring.green.r5"), 1);
    assert_has(&tab.goals(), "katana.purple.r7:1,scabbard.blue:1");
}

#[test]
fn a_finished_goal_is_the_piece_worn_and_leaves_the_list_with_a_tap() {
    let mut tab = Browser::default().open("");
    set_weapon(&mut tab, "katana.green.r5", "katana.blue");
    assert_eq!(finished_goals(tab.rules(), tab.character(), tab.plan()), [0_usize; 0]);
    tab.type_stock("katana.blue", 1);
    assert_eq!(finished_goals(tab.rules(), tab.character(), tab.plan()), [0]);
    edit(&mut tab, SheetEdit::Equip(0));
    tab.reload();
    assert_eq!((weapon(&tab), &*tab.goals(), tab.has("katana.green.r5")), (Some(tab.item("katana.blue")), "", 1));
}

#[test]
fn the_order_on_offer_gives_the_first_piece_sooner_and_is_then_left_alone() {
    let mut tab =
        Browser::with_bag(json!({ "horn.blue": 1 })).open("#goal=katana.purple,katana.blue,belt.blue&from=drops");
    let suggest = |tab: &Tab| tab.ask(SuggestOrder(MakePlan::new(tab.plan(), tab.character()))).unwrap();
    let order = suggest(&tab).unwrap();
    assert_has(&order.sentence, "Rare Belt");
    edit(&mut tab, SheetEdit::Reorder(order.goals));
    assert_eq!((&*tab.goals(), suggest(&tab)), ("belt.blue:1,katana.blue:1,katana.purple:1", None));
}

#[test]
fn no_order_is_offered_whose_first_piece_would_be_hardly_sooner() {
    let bag = json!({ "steel.blue": 4000, "copper": 100_000, "darksteel": 30_000, "powder": 200 });
    let tab = Browser::with_bag(bag).open("#goal=katana.blue,belt.blue&from=drops&ruleset=tempest-2026-11");
    assert_eq!(tab.ask(SuggestOrder(MakePlan::new(tab.plan(), tab.character()))), Ok(None));
}
