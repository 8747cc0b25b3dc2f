use serde_json::{Value, json};

use super::harness::{Browser, SAVE, SAVE_V1, SAVE_V4, assert_has};
use crate::app::outside::{Refused, Storage};
use crate::app::{Command, Edit, Effect};

const SAVE_V2: &str = include_str!("../../../tests/fixtures/save-v2.json");
const SAVE_V3: &str = include_str!("../../../tests/fixtures/save-v3.json");

fn saved_bag(browser: &Browser) -> Value {
    browser.saved()["characters"][0]["bag"].clone()
}

#[test]
fn a_save_of_each_version_opens_whole_and_is_written_back_the_same() {
    for save in [SAVE_V1, SAVE_V2, SAVE_V3, SAVE_V4] {
        let browser = Browser::with_save(save);
        let mut tab = browser.open("");
        assert_eq!((&*tab.says(), &*tab.character().name), ("", "Lia"));
        tab.send(Edit::TypeLevel(Some(35)));
        tab.send(Edit::TypeLevel(Some(34)));
        assert_ne!(browser.storage.text(SAVE).unwrap(), save);
        assert_eq!(browser.saved(), serde_json::from_str::<Value>(save).unwrap());
    }
}

#[test]
fn two_tabs_that_type_at_the_same_moment_keep_both_edits() {
    let browser = Browser::with_bag(json!({ "copper": 1 }));
    let (mut first, mut second) = (browser.open(""), browser.open(""));
    (first.waits_for_lock, second.waits_for_lock) = (true, true);
    first.type_stock("powder", 2);
    second.type_stock("tp", 3);
    assert_eq!(saved_bag(&browser), json!({ "copper": 1 }));
    second.send(Command::Save);
    first.send(Command::Save);
    assert_eq!(saved_bag(&browser), json!({ "copper": 1, "powder": 2, "tp": 3 }));
    assert_eq!(first.has("tp"), 3);
}

#[test]
fn a_save_that_cant_be_read_is_kept_and_never_overwritten() {
    let negative = r#"{"format":1,"ruleset":"tempest","characters":[{"id":0,"name":"","bag":{"powder":-2}}]}"#;
    for (save, cause) in [
        (r#"{"format":1,"ruleset":"tempest","charac"#, "can't be read"),
        (negative, "can't be read"),
        (r#"{"format":99,"everything":"different"}"#, "newer release"),
    ] {
        let browser = Browser::with_save(save);
        let mut tab = browser.open("");
        assert_has(&tab.says(), cause);
        tab.type_stock("powder", 5000);
        assert_eq!(browser.storage.text(SAVE).unwrap(), save);
        tab.press("Download that save");
        assert_eq!(tab.unhandled.last(), Some(&Effect::Download { name: "bigorna-save.json", json: save.to_owned() }));

        tab.press("Set it aside and save anew");
        tab.reload();
        assert_eq!((tab.has("powder"), tab.set_aside_saves()), (5000, vec![save.to_owned()]));
    }
}

#[test]
fn a_newer_save_from_a_tab_that_was_not_heard_is_not_overwritten_either() {
    let browser = Browser::with_bag(json!({ "copper": 1 }));
    let mut tab = browser.open("");
    browser.storage.set(SAVE, r#"{"format":99}"#).unwrap();
    tab.type_stock("copper", 2);
    assert_has(&tab.says(), "newer release");
    assert_eq!(browser.saved(), json!({ "format": 99 }));
}

#[test]
fn storage_that_refuses_is_told_of_and_gets_every_edit_once_it_gives_way() {
    for (refusal, cause) in [(Refused::Denied, "Not saving"), (Refused::Full, "storage is full")] {
        let browser = Browser::default();
        browser.storage.refusal.set(Some(refusal));
        let mut tab = browser.open("");
        tab.type_stock("powder", 5000);
        assert_has(&tab.says(), cause);
        assert_has(&tab.backup(), r#""powder":5000"#);

        browser.storage.refusal.set(None);
        tab.type_stock("copper", 7);
        assert_eq!((saved_bag(&browser), &*tab.says()), (json!({ "copper": 7, "powder": 5000 }), ""));
    }
}

#[test]
fn the_browser_is_asked_to_keep_a_bag_once_there_is_one_and_its_refusal_is_told() {
    let mut tab = Browser::default().open("#view=bag");
    assert!(!tab.unhandled.contains(&Effect::AskToPersist));
    tab.type_stock("copper", 7);
    assert!(tab.unhandled.contains(&Effect::AskToPersist) && !tab.may_be_evicted());
    tab.send(Command::Persisted(false));
    assert!(tab.may_be_evicted());
}
