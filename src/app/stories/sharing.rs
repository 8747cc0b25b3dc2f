use serde_json::json;

use super::harness::{Browser, LINK_V1, SITE, Tab, assert_has};
use super::rules::edited_tempest;
use super::workbench::cheaper_powder;
use crate::api::typed::export::{Format, Subject};
use crate::api::typed::{habit_id, via_id};
use crate::app::command::RulesCommand;
use crate::app::goals::PlanEdit;
use crate::app::jobs::reports::WriteTable;
use crate::app::odds_form::OddsEdit;
use crate::app::route::Place;
use crate::app::{Command, Edit};
use crate::i18n::Lang;
use crate::model::Habit;

fn use_patch(tab: &mut Tab, patch: &str) {
    tab.send(Command::Rules(RulesCommand::UsePatch { ruleset: "tempest".to_owned(), patch: patch.to_owned() }));
}

fn patched_browser() -> Browser {
    let browser = Browser::default();
    let mut tab = browser.open("");
    let patch = cheaper_powder(&tab);
    use_patch(&mut tab, &patch);
    browser
}

#[test]
fn a_link_shows_the_senders_figures_whatever_the_readers_bag_and_habits() {
    let mut sender = Browser::with_bag(json!({ "steel.blue": 200, "darksteel": 9000 })).open("");
    let boss = habit_id::find(sender.rules(), "uses.world-boss.blue").unwrap();
    sender.send(Edit::TypeHabit(Habit::HoursPerDay, Some(50)));
    sender.send(Edit::SetHabit(boss, Some(Habit::ONE)));
    sender.send(Edit::TypeLevel(Some(34)));

    let readers = Browser::with_bag(json!({ "scale.blue": 1 }));
    readers.open("").send(Edit::TypeHabit(Habit::HoursPerDay, Some(800)));
    let saved = readers.saved();
    let mut reader = readers.open(&sender.share_link(true));
    assert_eq!((reader.headline(), reader.totals()), (sender.headline(), sender.totals()));

    let mut without_bag = readers.open(&sender.share_link(false));
    assert_eq!((&without_bag.character().habits, without_bag.has("scale.blue")), (&sender.character().habits, 1));
    assert_has(&without_bag.says(), "bag");
    without_bag.send(Edit::TypeHabit(Habit::HoursPerDay, Some(100)));
    assert_eq!(readers.saved(), saved);
}

#[test]
fn the_readers_patch_stays_out_of_a_link_and_the_page_says_so() {
    let sender = Browser::default().open("#goal=katana.purple");
    for link in [sender.share_link(true), sender.share_link(false), "#goal=katana.purple".to_owned()] {
        let mut reader = patched_browser().open(&link);
        assert_eq!(reader.lacks("powder"), 375_000);
        assert_has(&reader.says(), "Your patch is off here");
        reader.press("Back to my rules");
        assert_eq!(reader.lacks("powder"), 287_500);
    }
}

#[test]
fn the_senders_patch_travels_and_is_kept_only_when_asked() {
    let mut sender = patched_browser().open("#view=cost");
    sender.send(Edit::Plan(PlanEdit::Set(0, sender.item("katana.purple"))));
    let readers = Browser::default();
    let mut reader = readers.open(&sender.share_link(true));
    assert_eq!(reader.lacks("powder"), 287_500);
    assert_eq!(readers.open("").says(), "");
    reader.press("Keep this patch");
    assert_has(&readers.open("").says(), "Patched rules");
}

#[test]
fn an_edited_copy_of_the_rules_is_not_shared_as_the_original() {
    let senders = Browser::default();
    let mut sender = senders.open("");
    sender.send(edited_tempest(|text| text.replace("Glittering Powder", "Dust")));
    let link = sender.share_link(true);
    assert_has(&Browser::default().open(&link).says(), "came in the link");
    let (without_the_file, _) = link.split_once("&file=").unwrap();
    assert_has(&Browser::default().open(without_the_file).says(), "own rules file");

    let published = Browser::default().open("").share_link(true);
    assert_has(&senders.open(&published).says(), "your own");
}

#[test]
fn a_link_to_the_odds_has_the_route_and_the_counts() {
    let mut sender = Browser::default().open("#view=odds");
    let (rules, key) = (sender.rules(), sender.item("scale.blue"));
    let chest = via_id::find(rules, "key-chest").unwrap();
    for edit in [OddsEdit::Route(chest), OddsEdit::Count(Some(2)), OddsEdit::Tries(Some(40)), OddsEdit::AnyFamily(true)]
    {
        sender.send(Edit::Odds(edit));
    }
    let reader = Browser::with_bag(json!({ "tp": 120 })).open(&sender.share_link(false));
    assert_eq!((reader.place(), reader.odds()), (Place::Odds(Some(key)), sender.odds()));
}

#[test]
fn a_link_carries_no_query_and_ends_on_a_letter_or_digit() {
    let tab = Browser::with_bag(json!({ "copper": 5 })).open("?fbclid=abc");
    for link in [tab.share_link(true), tab.share_link(false), tab.full_page_link()] {
        assert!(link.starts_with(&format!("{SITE}#")) && link.ends_with(char::is_alphanumeric), "{link}");
    }
}

#[test]
fn a_recipes_link_has_nothing_of_the_senders() {
    let mut sender = Browser::default().open(LINK_V1);
    let steel = Place::Entry(sender.item("steel.blue"));
    sender.send(Command::Go(steel));
    let reader = Browser::default().open(&sender.share_link(true));
    assert_eq!((reader.place(), &*reader.goals(), &*reader.says()), (steel, "katana.blue:1", ""));
    assert!(reader.character().bag.is_empty());
}

#[test]
fn a_version_1_link_is_a_guest_view_that_never_touches_the_save_until_it_is_kept() {
    let browser = Browser::with_bag(json!({ "copper": 77 }));
    let (saved, mut tab) = (browser.saved(), browser.open(LINK_V1));
    assert_has(&tab.says(), "this is the bag of Lia");
    assert_eq!((&*tab.goals(), tab.character().level), ("katana.blue:1,belt.green.t2:2", Some(34)));

    tab.type_stock("powder", 901);
    tab.reload();
    assert_eq!((tab.has("powder"), tab.has("katana.blue.t4.r8"), browser.saved()), (901, 1, saved));

    tab.press("Back to my bag");
    assert_eq!(tab.has("copper"), 77);
    tab.back();
    tab.press("Keep this");
    tab.reload();
    assert_eq!((tab.has("powder"), &*tab.says()), (901, ""));
    assert_eq!(browser.saved_names(), ["", "Lia"]);
}

#[test]
fn a_cut_or_altered_link_says_that_it_is_damaged_and_loads_nothing() {
    for damaged in [&LINK_V1[..80], &LINK_V1[..LINK_V1.len() - 20], &LINK_V1.replace("t2:2", "t2:3")] {
        let tab = Browser::default().open(damaged);
        assert_has(&tab.says(), "damaged");
        assert_eq!((&*tab.goals(), tab.is_guest()), ("katana.blue:1", false));
    }
}

#[test]
fn a_link_made_under_other_rules_says_so() {
    let mut tab = Browser::default().open(include_str!("../../../tests/fixtures/link-v1-other-rules.txt").trim());
    assert_has(&tab.says(), "made under other rules (2026-01-01)");
    assert_eq!(tab.lacks("horn.grey"), 3);
}

fn table_link(tab: &Tab) -> String {
    let (plan, character, setup) = (tab.plan().clone(), tab.character().clone(), tab.setup());
    let (site, own_file) = (SITE.to_owned(), setup.own_file());
    let (subject, format) = (Subject::Plan, Format::Text);
    let table = tab.ask(WriteTable { subject, format, lang: Lang::En, site, own_file, plan, character }).unwrap();
    table.lines().last().unwrap().to_owned()
}

#[test]
fn a_tables_link_shows_its_dates_whatever_the_readers_hours() {
    let (mut sender, readers) = (Browser::default().open(""), Browser::default());
    readers.open("").send(Edit::TypeHabit(Habit::HoursPerDay, Some(10)));
    assert_eq!(readers.open(&table_link(&sender)).headline(), sender.headline());
}

#[test]
fn a_table_from_an_edited_copy_of_the_rules_says_so_after_a_reload_too() {
    let mut sender = Browser::default().open("");
    sender.send(edited_tempest(|text| text.replace("Glittering Powder", "Dust")));
    sender.send(Edit::Plan(PlanEdit::Set(0, sender.item("belt.grey"))));
    let mut reader = Browser::default().open(&table_link(&sender));
    reader.send(Command::Go(Place::Bag));
    reader.reload();
    assert_has(&reader.says(), "came in the link");
}

#[test]
fn a_new_player_keeps_what_they_type_under_a_link_and_its_goals() {
    let browser = Browser::default();
    browser.open("#goal=belt.green&from=drops&assume=hours_per_day:3").send(Edit::TypeLevel(Some(34)));
    let mut later = browser.open("");
    assert_eq!((&*later.goals(), later.character().level), ("belt.green:1", Some(34)));
    assert_has(&later.headline(), "3 hours");
}

#[test]
fn the_summary_for_a_chat_has_the_senders_figures_only_with_the_bag() {
    let mut tab = Browser::with_bag(json!({ "copper": 100 })).open("#goal=katana.grey");
    tab.wait();
    let summary = tab.share_summary(true);
    assert!(summary.starts_with("Common Katana · Tempest\nAbout ") && summary.len() < 400, "{summary}");
    assert_has(&summary, "\nStill missing:\n• Copper: 200\n");
    assert_eq!(tab.share_summary(false), "Common Katana · Tempest");
}
