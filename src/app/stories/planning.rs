use serde_json::json;

use super::harness::{Browser, SAVE_V1, Tab, assert_has};
use crate::api::typed::link::Counting;
use crate::app::goals::PlanEdit;
use crate::app::jobs::reports::MakePlan;
use crate::app::questions::Reply;
use crate::app::route::Place;
use crate::app::{Command, Edit};
use crate::model::{GradeId, Habit};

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
    assert_has(&november.planned().answer().unwrap().summary.extras[0], "to enter");
}

#[test]
fn a_growing_bag_never_shows_a_later_date_nor_does_a_reload_then() {
    let mut tab = Browser::default().open("#ruleset=tempest-2026-11");
    tab.send(Edit::Plan(PlanEdit::Set(0, tab.item("belt.blue"))));
    let days = |tab: &mut Tab| {
        tab.wait();
        let goal = tab.planned().answer().unwrap().summary.dates[0];
        [goal.days_p50.unwrap(), goal.days_p90.unwrap()]
    };
    let (mut before, mut dates_kept) = (days(&mut tab), 0);
    for count in 1..=12 {
        tab.type_stock("illuminating-shard.blue", 3 * count);
        let now = days(&mut tab);
        assert!(now[0] <= before[0] && now[1] <= before[1], "{count}: {now:?} after {before:?}");
        if tab.ask(MakePlan::new(tab.plan(), tab.character())).unwrap().dates[0].days_p50 != Some(now[0]) {
            dates_kept += 1;
            tab.reload();
            assert_eq!((tab.jobs.len(), days(&mut tab)), (0, now));
        }
        before = now;
    }
    assert!(dates_kept > 0, "these bags no longer meet the simulation's noise");
}

#[test]
fn an_earlier_date_is_not_kept_once_the_bag_shrinks_or_the_habits_change() {
    let mut tab = Browser::with_bag(json!({ "scale.blue": 1 })).open("");
    let is_fresh = |tab: &mut Tab| {
        tab.wait();
        *tab.planned().answer().unwrap().summary == tab.ask(MakePlan::new(tab.plan(), tab.character())).unwrap()
    };
    assert!(is_fresh(&mut tab));
    tab.type_stock("scale.blue", 0);
    tab.type_stock("copper", 1);
    assert!(is_fresh(&mut tab));
    tab.send(Edit::TypeHabit(Habit::HoursPerDay, Some(50)));
    assert!(is_fresh(&mut tab));
}
