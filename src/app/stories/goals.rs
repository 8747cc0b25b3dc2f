use serde_json::json;

use super::harness::{Browser, assert_has};
use crate::api::typed::{alternatives, craftable, fusable};
use crate::app::Edit;
use crate::app::goals::PlanEdit;
use crate::i18n::search::Index;

#[test]
fn a_full_set_has_one_piece_a_slot_with_the_weapons_own_off_hand() {
    let mut tab = Browser::default().open("#goal=twin-pistols.grey,belt.green");
    tab.send(Edit::Plan(PlanEdit::FullSet(0)));
    let set = "twin-pistols.grey:1,belt.green:1,holster.grey:1,light-armour.grey:1,earring.grey:1,amulet.grey:1,bracelet.grey:1";
    assert_eq!(tab.goals(), set);
    for line in 0..7 {
        assert!(!PlanEdit::FullSet(line).changes(tab.rules(), tab.plan()));
    }
}

#[test]
fn goals_are_matched_reordered_removed_and_added() {
    let mut tab = Browser::default().open("#goal=katana.green.r3,belt.grey:2,steel.blue:5");
    for (edit, goals) in [
        (PlanEdit::MatchAll(0), "katana.green.r3:1,belt.green.r3:2,steel.blue:5"),
        (PlanEdit::Move(2, 1), "katana.green.r3:1,steel.blue:5,belt.green.r3:2"),
        (PlanEdit::Remove(1), "katana.green.r3:1,belt.green.r3:2"),
        (PlanEdit::AddNext(0), "katana.green.r3:1,belt.green.r3:2,scabbard.green.r3:1"),
        (PlanEdit::Add(tab.item("belt.green.r3")), "katana.green.r3:1,belt.green.r3:3,scabbard.green.r3:1"),
    ] {
        tab.send(Edit::Plan(edit));
        assert_eq!(tab.goals(), goals);
    }
}

#[test]
fn no_goals_at_all_are_saved_as_such() {
    let mut tab = Browser::default().open("");
    tab.send(Edit::Plan(PlanEdit::Remove(0)));
    tab.reload();
    assert_eq!((&*tab.goals(), tab.totals().bill.missing.is_empty()), ("", true));
}

#[test]
fn an_item_that_is_bought_is_missing_whole_and_the_choice_is_saved() {
    let mut tab = Browser::default().open("#view=cost");
    tab.send(Edit::Plan(PlanEdit::ChooseRecipe(tab.item("steel.blue"), None)));
    tab.reload();
    assert_eq!((tab.lacks("steel.blue"), tab.lacks("steel.grey")), (300, 0));
}

#[test]
fn goals_whose_total_overflows_say_so() {
    for (address, cause) in [
        ("#goal=katana.orange.t4:1M,belt.orange.t4:1M", "Copper: the total passes"),
        ("#goal=katana.blue:600k,katana.blue:600k&from=drops", "over the limit of 1,000,000"),
    ] {
        let mut tab = Browser::default().open(address);
        assert_has(&tab.totals().warning(tab.names()).unwrap(), cause);
    }
}

#[test]
fn one_horn_makes_one_accessory_of_four_and_two_like_pieces_can_be_fused() {
    let bag = json!({
        "horn.grey": 1, "platinum.grey": 900, "illuminating-shard.grey": 300, "anima-stone.grey": 300,
        "katana.grey": 2, "copper": 1_000_000, "darksteel": 1_000_000,
    });
    let tab = Browser::with_bag(bag).open("#view=make");
    let (rules, bag, choices) = (tab.rules(), &tab.character().bag, &tab.plan().choices);
    let ready = [craftable, fusable].map(|rows| rows(rules, bag, None, choices).unwrap()).concat();
    let ready = Vec::from_iter(ready.into_iter().filter(|row| row.count > 0));
    let groups = alternatives(rules, choices, &ready);
    let groups = Vec::from_iter(groups.iter().map(|rows| (rows[0].item, rows.len(), rows[0].count)));
    assert_eq!(groups, [(tab.item("earring.grey"), 4, 1), (tab.item("katana.grey.t2"), 1, 1)]);
}

#[test]
fn a_search_finds_items_by_the_starts_of_words_in_either_language() {
    let tab = Browser::default().open("");
    let index = Index::new(tab.rules(), tab.rules().catalogue.items(), str::to_lowercase);
    assert_eq!(index.find("SOMBRA azu"), [tab.item("moonshadow-stone.blue")]);
    assert_eq!(index.find("green katana"), [tab.item("katana.green")]);
    assert_eq!(index.find("(katana) green"), [tab.item("katana.green")]);
    assert_eq!(index.find("atana"), []);
    assert_eq!(index.find("pó")[0], tab.item("powder"));
}
