use std::sync::Arc;

use serde_json::json;

use super::harness::{Browser, SAVE_V1, Tab, assert_has};
use crate::api::typed::link::Counting;
use crate::api::typed::plan_summary::PlanSummary;
use crate::api::typed::relevant_stock_with_entries;
use crate::app::goals::PlanEdit;
use crate::app::jobs::plan::MakePlan;
use crate::app::questions::Reply;
use crate::app::route::Place;
use crate::app::{Command, Edit};
use crate::model::{GradeId, Habit, Item, Kind};

#[test]
fn a_new_player_has_a_plan_of_weeks_without_the_worker() {
    let tab = Browser::default().open("");
    let days = tab.planned().answer().unwrap().summary.headline.days.unwrap();
    assert!(tab.jobs.is_empty() && (14..42).contains(&days), "{days}");
}

#[test]
fn a_returning_player_sees_their_last_answer_without_the_worker() {
    let browser = Browser::with_bag(json!({ "scale.blue": 1 }));
    let mut tab = browser.open("");
    assert_eq!(tab.planned(), Reply::Working);
    tab.wait();
    let later = browser.open("");
    assert_eq!((later.planned(), later.jobs.len()), (tab.planned(), 0));

    tab.type_stock("scale.blue", 0);
    tab.type_stock("copper", 1);
    assert!(browser.open("").planned().answer().unwrap().is_stale);
    tab.send(Edit::Plan(PlanEdit::Set(0, tab.item("belt.grey"))));
    assert_eq!(browser.open("").planned(), Reply::Working);
}

#[test]
fn typing_is_saved_at_once_and_asks_for_one_plan_when_it_pauses() {
    let browser = Browser::default();
    let mut tab = browser.open("");
    for count in [1, 12, 120] {
        tab.type_stock("steel.blue", count);
    }
    assert_eq!((&browser.saved()["characters"][0]["bag"], tab.jobs.len()), (&json!({ "steel.blue": 120 }), 0));
    assert!(tab.planned().answer().unwrap().is_stale);
    tab.pause_typing();
    assert_eq!(tab.jobs.len(), 1);
    tab.answer_next();
    assert!(!tab.planned().answer().unwrap().is_stale);
}

#[test]
fn an_answer_for_earlier_goals_or_for_someone_else_is_never_on_show() {
    let mut tab = Browser::with_save(SAVE_V1).open("");
    tab.send(Edit::Plan(PlanEdit::Remove(1)));
    tab.answer_next();
    assert_eq!(tab.planned(), Reply::Working);
    tab.wait();
    tab.send(Edit::SwitchCharacter(3_141_592_653));
    assert_eq!(tab.planned(), Reply::Working);
}

#[test]
fn without_the_worker_the_bill_stands_in_until_a_retry() {
    let mut tab = Browser::with_bag(json!({ "powder": 500 })).open("");
    let (asker, question) = tab.jobs.remove(0);
    tab.send(Command::Answered(asker, question, None));
    assert_eq!((tab.planned(), tab.totals().counting), (Reply::Failed, Counting::From(GradeId(0))));
    assert_eq!(tab.lacks("powder"), 22_000);
    tab.send(Command::Retry);
    assert_eq!(tab.totals().counting, Counting::Drops);
}

#[test]
fn the_exact_bill_from_any_colour_is_one_tap_away_and_outlasts_a_reload() {
    let mut tab = Browser::default().open("");
    assert!(tab.lacks("copper") < 1_000_000);
    tab.send(Command::Count(Counting::From(GradeId(0))));
    tab.reload();
    assert_eq!((tab.lacks("copper"), tab.lacks("steel.grey")), (20_010_000, 30_000));
}

#[test]
fn ticking_what_today_advises_meets_a_goal_that_the_bag_pays_for() {
    let bag = json!({
        "horn.grey": 1, "platinum.grey": 30, "illuminating-shard.grey": 10, "anima-stone.grey": 10,
        "copper": 300, "darksteel": 200,
    });
    let mut tab = Browser::with_bag(bag).open("#goal=belt.grey&from=drops");
    assert_has(&tab.headline(), "No farming needed");
    let now = tab.planned().answer().unwrap().summary.now.clone();
    tab.send(Edit::Play(now[0].clone(), 1));
    assert_has(&tab.headline(), "You already have it all");
}

#[test]
fn assumptions_change_the_date_are_saved_and_are_reset_with_an_undo() {
    let mut tab = Browser::default().open("");
    tab.send(Edit::TypeHabit(Habit::HoursPerDay, Some(150)));
    tab.reload();
    assert_has(&tab.headline(), "at 1.5 hours a day");
    tab.send(Edit::ResetHabits);
    assert_has(&tab.headline(), "at 2 hours a day");
    tab.send(Edit::Undo);
    assert_has(&tab.headline(), "at 1.5 hours a day");
}

#[test]
fn a_plan_that_comes_while_the_bag_is_on_show_is_there_on_the_way_back() {
    let mut tab = Browser::with_bag(json!({ "scale.blue": 1 })).open("");
    tab.send(Command::Go(Place::Bag));
    tab.wait();
    tab.back();
    assert!(tab.jobs.is_empty() && !tab.planned().answer().unwrap().is_stale);
}

#[test]
fn a_plan_says_what_its_totals_hold_besides_the_recipe_and_what_each_task_is_for() {
    let summary = Browser::default().open("").planned().answer().unwrap().summary;
    assert_has(&summary.extras[0], "(Synthesis), for 40,000\u{a0}× Copper");
    assert_has(&summary.today[0].tries, "the day's limit");
    assert_has(&summary.today[0].purpose, "for Blue Scale");

    let mut november = Browser::default().open("#ruleset=tempest-2026-11");
    assert_has(&november.headline(), "assumes level 56");
    assert_has(&november.planned().answer().unwrap().summary.extras.concat(), "what lets you in: ");
}

/// The median days on show, and those that the same question has by itself.
fn shown_and_fresh(tab: &mut Tab) -> [f64; 2] {
    tab.wait();
    let fresh = tab.ask(MakePlan::new(tab.plan(), tab.character())).unwrap().0;
    [&*tab.planned().answer().unwrap().summary, &fresh].map(|summary| summary.dates[0].days_p50.unwrap())
}

const STEEL: &str = "steel.blue";

/// A page, a higher count of steel than it has whose date would by itself be later, and the days on show.
fn before_a_rise() -> (Tab, u64, f64) {
    let mut tab = Browser::default().open("#ruleset=tempest-2026-11");
    tab.send(Edit::Plan(PlanEdit::Set(0, tab.item("belt.green"))));
    for count in (1..100).step_by(3) {
        tab.type_stock(STEEL, count);
        let [shown, _] = shown_and_fresh(&mut tab);
        let mut fuller = tab.character().clone();
        fuller.bag.set(tab.item(STEEL), count + 3);
        if tab.ask(MakePlan::new(tab.plan(), &fuller)).unwrap().0.dates[0].days_p50.unwrap() > shown {
            return (tab, count + 3, shown);
        }
    }
    panic!("these bags no longer meet the simulation's noise");
}

#[test]
fn more_stock_never_shows_a_later_date_whatever_comes_between() {
    let detours: [fn(&mut Tab); 4] = [
        |_| {},
        |tab| tab.reload(),
        |tab| tab.type_stock(STEEL, 0),
        |tab| {
            tab.send(Edit::Plan(PlanEdit::Set(0, tab.item("belt.grey"))));
            tab.wait();
            tab.send(Edit::Plan(PlanEdit::Set(0, tab.item("belt.green"))));
        },
    ];
    for detour in detours {
        let (mut tab, count, before) = before_a_rise();
        detour(&mut tab);
        tab.wait();
        tab.type_stock(STEEL, count);
        let [shown, fresh] = shown_and_fresh(&mut tab);
        assert!(shown == before && fresh > before, "{shown} and {fresh} after {before}");
        tab.reload();
        assert_eq!((tab.jobs.len(), shown_and_fresh(&mut tab)[0]), (0, before));
    }
}

#[test]
fn a_date_is_kept_for_stock_that_was_typed_in_the_bag_before_the_page_was_closed() {
    let (mut tab, count, before) = before_a_rise();
    tab.send(Command::Go(Place::Bag));
    tab.type_stock(STEEL, count);
    tab.reload();
    tab.send(Command::Go(Place::Plan));
    assert_eq!(shown_and_fresh(&mut tab)[0], before);
}

#[test]
fn a_date_moves_later_once_the_bag_shrinks_or_the_player_plays_less() {
    let mut tab = Browser::with_bag(json!({ "powder": 500 })).open("");
    tab.send(Edit::Plan(PlanEdit::Set(0, tab.item("katana.purple"))));
    let [first, _] = shown_and_fresh(&mut tab);
    tab.type_stock("powder", 400);
    let [second, fresh] = shown_and_fresh(&mut tab);
    assert!(second == fresh && second > first, "{second} after {first}");
    tab.send(Edit::TypeHabit(Habit::HoursPerDay, Some(195)));
    let [third, fresh] = shown_and_fresh(&mut tab);
    assert!(third == fresh && third > second, "{third} after {second}");
}

const NOVEMBER: &str = "from=drops&ruleset=tempest-2026-11";

fn summary_at(address: &str) -> Arc<PlanSummary> {
    let mut tab = Browser::default().open(address);
    tab.wait();
    tab.planned().answer().unwrap().summary
}

#[test]
fn the_last_goal_keeps_its_date_too_where_more_stock_only_favours_the_first() {
    let mut tab = Browser::default().open(&format!("#goal=katana.blue:2,belt.blue:2&{NOVEMBER}"));
    let before = tab.headline();
    tab.type_stock("powder", 200);
    assert_eq!(tab.headline(), before);
}

#[test]
fn the_cause_of_a_date_is_among_what_is_missing_and_a_piece_there_is_said_to_drop() {
    let summary = summary_at(&format!("#goal=katana.green,belt.green&{NOVEMBER}"));
    assert_has(&summary.headline.cause, "Fine Katana and Green Horn");
    assert!(summary.notes.contains(&summary.headline.cause));
    assert_eq!(summary.extras[0], "It counts on gear that drops ready-made: 1\u{a0}× Fine Katana.");
}

#[test]
fn a_short_day_says_why_and_a_full_one_says_nothing() {
    assert_has(&summary_at("").idle, "waits for daily limits");
    assert_has(&summary_at(&format!("#goal=katana.green&{NOVEMBER}")).idle, "what lets you in");
    // In the second, another run would not fit.
    for address in
        ["#goal=katana.purple&from=drops", "#goal=vehicle&from=drops&ruleset=rp-starter&assume=hours_per_day:1.5"]
    {
        assert_eq!(summary_at(address).idle, "", "{address}");
    }
}

#[test]
fn whatever_material_a_plan_misses_has_a_field() {
    for goals in ["katana.green,belt.green", "katana.blue,belt.blue", "amulet.purple", "earring.orange"] {
        for rules in ["from=drops", NOVEMBER] {
            let mut tab = Browser::default().open(&format!("#goal={goals}&{rules}"));
            let (missing, fields) = (tab.totals().bill.missing, relevant_stock_with_entries(tab.rules(), tab.plan()));
            let is_material = |item: &Item| tab.rules().catalogue.kind(*item) == Kind::Material;
            assert!(missing.items().filter(is_material).all(|item| fields.contains(&item)), "{goals}, {rules}");
        }
    }
}

#[test]
fn undoing_a_new_players_first_edit_leaves_the_goals_of_their_link() {
    let edits: [fn(&Tab) -> Edit; 3] = [
        |_| Edit::FollowAdvice(vec![(Habit::HoursPerDay, 300)]),
        |_| Edit::Plan(PlanEdit::Remove(1)),
        |tab| Edit::AddPiece(tab.item("belt.grey")),
    ];
    for edit in edits {
        let mut tab = Browser::default().open("#goal=katana.blue,belt.blue&from=drops");
        let before = tab.headline();
        tab.send(edit(&tab));
        tab.send(Edit::Undo);
        assert_eq!((&*tab.goals(), tab.headline()), ("katana.blue:1,belt.blue:1", before));
    }
}
