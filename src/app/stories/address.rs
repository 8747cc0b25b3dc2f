use serde_json::json;

use super::harness::{Browser, SAVE_V1, assert_has};
use crate::api::typed::link::Counting;
use crate::app::goals::PlanEdit;
use crate::app::route::{Mode, Place};
use crate::app::{Command, Edit};
use crate::i18n::Lang;
use crate::model::GradeId;

#[test]
fn the_bare_site_keeps_its_address_so_a_bookmark_opens_the_players_own_plan() {
    let browser = Browser::default();
    let mut tab = browser.open("");
    tab.send(Edit::Plan(PlanEdit::Set(0, tab.item("belt.green"))));
    tab.type_stock("copper", 5);
    assert_eq!(tab.address(), "");

    let mut bookmark = browser.open(&tab.address());
    bookmark.send(Edit::Plan(PlanEdit::TypeCount(0, 3)));
    assert_eq!((&*bookmark.says(), &browser.saved()["characters"][0]["plan"]["goals"]), ("", &json!("belt.green:3")));
}

#[test]
fn back_changes_the_place_and_neither_the_goals_nor_the_character() {
    let browser = Browser::with_save(SAVE_V1);
    let mut tab = browser.open("");
    tab.send(Command::Go(Place::Bag));
    tab.send(Edit::SwitchCharacter(3_141_592_653));
    tab.send(Edit::Plan(PlanEdit::Set(0, tab.item("belt.grey"))));
    let saved = browser.saved();
    tab.back();
    assert_eq!((tab.place(), &*tab.character().name, &*tab.goals()), (Place::Plan, "Zé", "belt.grey:1"));
    assert_eq!(browser.saved(), saved);
}

#[test]
fn every_released_view_opens_what_holds_its_answer() {
    let grey = Counting::From(GradeId(0));
    let browser = Browser::default();
    let steel = browser.open("").item("steel.blue");
    for (address, place, counting) in [
        ("", Place::Plan, Counting::Drops),
        ("#view=cost", Place::Plan, grey),
        ("#goal=katana.purple", Place::Plan, grey),
        ("#goal=katana.purple&view=time", Place::Plan, Counting::Drops),
        ("#goal=katana.purple&from=drops", Place::Plan, Counting::Drops),
        ("#view=bag", Place::Bag, Counting::Drops),
        ("#view=make", Place::Make, Counting::Drops),
        ("#view=odds", Place::Odds(None), Counting::Drops),
        ("#view=recipes", Place::Book, Counting::Drops),
        ("#view=recipes&item=steel.blue", Place::Entry(steel), Counting::Drops),
        ("#goal=katana.purple&view=embed", Place::Plan, grey),
    ] {
        let tab = browser.open(address);
        assert_eq!((tab.place(), tab.counting(), &*tab.says()), (place, counting, ""), "{address}");
    }
    assert_eq!(browser.open("#view=workbench").mode(), Mode::Workbench);
}

#[test]
fn a_typed_link_adds_up_repeated_goals_passes_32_bits_and_sets_the_colour() {
    let mut tab = Browser::default().open("#goal=katana.orange:5,katana.orange:2,katana.orange&ruleset=tempest");
    assert_eq!((tab.lacks("scale.orange"), tab.lacks("copper")), (8, 4_800_960_000));
    tab.follow("#goal=katana.purple%3A1&from=blue");
    assert_eq!((tab.lacks("steel.blue"), tab.lacks("copper")), (3000, 100_050_000));
}

#[test]
fn a_bad_link_names_its_fault_and_changes_nothing() {
    let mut tab = Browser::default().open("#goal=belt.grey");
    for (address, fault) in [
        ("#goal=katna.blue", r#""katna.blue" is unknown; did you mean "katana.blue"?"#),
        ("#goal=katana.blue:-1", "Rare Katana: can't be negative"),
        ("#goal=katana.blue&from=<b>x</b>", r#"from: "<b>x</b>" is unknown"#),
        ("#gaol=katana.blue", r#"did you mean "goal"?"#),
    ] {
        tab.follow(address);
        assert_has(&tab.says(), fault);
        assert_eq!((&*tab.address(), tab.lacks("copper")), (address, 300));
    }
}

#[test]
fn a_links_goals_use_the_readers_bag_and_replace_their_goals_only_when_kept() {
    let browser = Browser::default();
    let mut own = browser.open("#goal=belt.grey");
    own.type_stock("copper", 100);

    let mut tab = browser.open("#goal=katana.grey:2");
    assert_eq!(tab.lacks("copper"), 500);
    tab.send(Edit::Plan(PlanEdit::TypeCount(0, 3)));
    tab.type_stock("copper", 150);
    assert_eq!(tab.address(), "#goal=katana.grey:3");
    tab.press("Back to my goals");
    assert_eq!((&*tab.goals(), tab.has("copper")), ("belt.grey:1", 150));

    tab.back();
    tab.press("Keep these goals");
    own.send(Command::Refresh);
    assert_eq!((&*own.goals(), &*tab.says()), ("katana.grey:3", ""));
}

#[test]
fn a_switch_of_language_outlasts_going_back_to_a_link_in_the_other() {
    let mut tab = Browser::default().open("#lang=pt");
    tab.send(Command::Go(Place::Bag));
    assert_eq!(tab.names().lang, Lang::Pt);
    tab.send(Command::SetLang(Lang::En));
    tab.back();
    assert_eq!(tab.names().lang, Lang::En);
}

#[test]
fn an_embed_leaves_the_save_and_its_address_alone() {
    let browser = Browser::with_bag(json!({ "copper": 10_000 }));
    let (saved, address) = (browser.saved(), "#goal=katana.grey&view=embed");
    let mut tab = browser.open(address);
    tab.type_stock("copper", 100);
    tab.send(Edit::Plan(PlanEdit::TypeCount(0, 2)));
    assert_eq!((tab.lacks("copper"), &*tab.address(), browser.saved()), (500, address, saved));
    assert_eq!(tab.jobs, []);
    assert_eq!(browser.open(&tab.full_page_link()).lacks("copper"), 500);
}
