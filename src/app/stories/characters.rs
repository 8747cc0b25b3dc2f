use serde_json::{Value, json};

use super::harness::{Browser, SAVE_V1, Tab, assert_has};
use crate::api::typed::upload::Upload;
use crate::app::goals::PlanEdit;
use crate::app::jobs::bag::{FileContent, ReadFile};
use crate::app::{Command, Edit};
use crate::model::Roster;

/// As text that is pasted.
fn restore(tab: &mut Tab, backup: &str) {
    let Ok(FileContent::Backup(characters)) = tab.ask(ReadFile(Upload::Text(backup.into()))) else { panic!() };
    tab.send(Edit::Restore(Roster::new(characters)));
}

#[test]
fn each_character_has_its_own_bag_and_goals() {
    let mut tab = Browser::with_save(SAVE_V1).open("");
    tab.send(Edit::AddCharacter);
    assert_eq!((&*tab.character().name, tab.has("copper"), &*tab.goals()), ("Character 3", 0, "katana.blue:1"));
    tab.send(Edit::Plan(PlanEdit::Set(0, tab.item("belt.grey"))));
    tab.reload();
    assert_eq!(tab.goals(), "belt.grey:1");
    tab.send(Edit::SwitchCharacter(0));
    assert_eq!((tab.has("copper"), &*tab.goals()), (1_200_000, "katana.blue:1,belt.green.t2:2"));
}

#[test]
fn two_open_tabs_stay_on_their_own_characters() {
    let browser = Browser::with_save(SAVE_V1);
    let (mut tab, mut other) = (browser.open(""), browser.open(""));
    other.send(Edit::SwitchCharacter(3_141_592_653));
    other.type_stock("copper", 5);
    tab.send(Command::Refresh);
    assert_eq!((&*tab.character().name, tab.has("copper")), ("Lia", 1_200_000));
}

#[test]
fn a_double_tap_deletes_one_character_and_undo_brings_it_back_after_a_reload() {
    let browser = Browser::with_save(SAVE_V1);
    let mut tab = browser.open("");
    tab.send(Edit::DeleteCharacter);
    tab.send_at_once(Edit::DeleteCharacter);
    assert_eq!(browser.saved_names(), ["Zé"]);
    tab.reload();
    tab.send(Edit::Undo);
    assert_eq!((&*tab.character().name, tab.has("steel.grey"), browser.saved_names().len()), ("Lia", 2300, 2));
}

#[test]
fn the_only_character_comes_back_beside_the_one_that_replaced_it() {
    let mut tab = Browser::with_bag(json!({ "copper": 777 })).open("");
    tab.send(Edit::DeleteCharacter);
    tab.type_stock("copper", 5);
    tab.send(Edit::Undo);
    let copper = Vec::from_iter(tab.roster().characters().iter().map(|held| held.bag.count(tab.item("copper"))));
    assert_eq!(copper, [777, 5]);
}

#[test]
fn a_backup_restores_every_character_on_a_new_device() {
    let (backup, browser) = (Browser::with_save(SAVE_V1).open("").backup(), Browser::default());
    restore(&mut browser.open(""), &backup);
    assert_eq!(browser.saved(), serde_json::from_str::<Value>(SAVE_V1).unwrap());
}

#[test]
fn a_restore_overwrites_nobody_repeats_no_name_and_says_when_it_brought_nothing() {
    let browser = Browser::with_save(SAVE_V1);
    let mut tab = browser.open("");
    tab.type_stock("copper", 1);
    restore(&mut tab, SAVE_V1);
    assert_eq!(browser.saved_names(), ["Lia", "Zé", "Lia (2)"]);
    assert_eq!((browser.saved()["characters"][0]["bag"]["copper"].clone(), tab.has("copper")), (json!(1), 1_200_000));

    restore(&mut tab, SAVE_V1);
    assert_eq!(browser.saved_names().len(), 3);
    assert_has(&tab.toast.clone().unwrap().text, "othing");
}
