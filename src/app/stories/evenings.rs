use serde_json::json;

use super::harness::{Browser, SAVE_V1, SAVE_V4, Tab, assert_has};
use crate::api::typed::link::Link;
use crate::api::typed::progress::Progress;
use crate::api::typed::{diary, habit_id, save, via_id};
use crate::app::Edit;
use crate::app::goals::PlanEdit;
use crate::app::jobs::character::ReadDiary;
use crate::app::log::Log;
use crate::app::outside::DAY_MILLISECONDS;
use crate::model::Roster;

fn log(tab: &mut Tab, enter: impl FnOnce(&mut Log, &Tab)) {
    tab.wait();
    let mut log = Log::new(tab.character(), tab.planned().answer().unwrap().summary.harvest.clone());
    enter(&mut log, tab);
    tab.send(Edit::Revise(Box::new(log.finished(tab.rules(), tab.outside().clock.today()))));
    tab.wait();
}

fn did_plan(log: &mut Log, tab: &Tab) {
    log.toggle_plan(tab.rules());
}

fn progress(tab: &mut Tab) -> Progress {
    tab.wait();
    let wanted = tab.planned().answer().unwrap().summary.harvest.wanted.clone();
    tab.ask(ReadDiary { character: tab.character().clone(), wanted, today: tab.outside().clock.today() }).unwrap()
}

fn on_day(browser: &Browser, day: u64, address: &str) -> Tab {
    browser.clock.set(day * DAY_MILLISECONDS);
    browser.open(address)
}

#[test]
fn the_log_lists_what_today_is_after_with_the_scarcest_first() {
    let tab = Browser::default().open("");
    let wanted = tab.planned().answer().unwrap().summary.harvest.wanted.clone();
    assert_eq!(wanted[0], tab.item("scale.blue"));
    assert!(wanted.contains(&tab.item("steel.blue")) && !wanted.contains(&tab.item("platinum.blue")));
}

#[test]
fn a_day_of_the_plan_adds_estimates_and_no_key_until_a_count_is_typed() {
    let mut tab = Browser::default().open("");
    let steel = tab.item("steel.blue");
    let mean = tab.planned().answer().unwrap().summary.harvest.change_of(steel);
    log(&mut tab, |log, tab| {
        log.count(tab.item("copper"), 77);
        log.count(steel, 9999);
        log.leave_out(steel);
        did_plan(log, tab);
    });
    tab.reload();
    assert_eq!((tab.has("steel.blue") as i64, tab.has("copper"), tab.has("scale.blue")), (mean, 77, 0));
    assert!(
        mean > 0
            && tab.character().estimated.contains(&steel)
            && !tab.character().estimated.contains(&tab.item("copper"))
    );
    tab.type_stock("steel.blue", mean as u64);
    assert!(!tab.character().estimated.contains(&steel));
}

#[test]
fn a_log_is_undone_whole_and_the_plans_tick_can_be_taken_back() {
    let mut tab = Browser::with_bag(json!({ "copper": 5 })).open("");
    log(&mut tab, |log, tab| {
        let before = log.clone();
        (0..2).for_each(|_| did_plan(log, tab));
        assert_eq!(*log, before);
        did_plan(log, tab);
    });
    tab.send(Edit::Undo);
    let character = tab.character();
    assert_eq!((character.bag.iter().count(), tab.has("copper"), character.estimated.len()), (1, 5, 0));
    assert_eq!(diary::plays(tab.rules(), &character.diary), []);
}

#[test]
fn a_second_log_on_one_day_corrects_the_first() {
    let mut tab = Browser::default().open("");
    assert!(!tab.has_logged_today());
    log(&mut tab, did_plan);
    assert!(tab.has_logged_today());
    let (stone, first) =
        (tab.item("blackheart-stone.blue"), diary::plays(tab.rules(), &tab.character().diary).remove(0).1);
    log(&mut tab, |log, _| log.count(stone, 3));
    let (_, second) = diary::plays(tab.rules(), &tab.character().diary).remove(0);
    let gain = second.gain_of(stone).unwrap();
    assert_eq!((&second.stints, gain.got, gain.is_estimate), (&first.stints, 3, false));
}

#[test]
fn refining_results_and_pity_take_a_tap_each() {
    let bag = json!({ "katana.blue.r4": 1, "copper": 100_000, "ward-charm": 1 });
    let mut tab = Browser::with_bag(bag).open("#goal=katana.blue.r7&from=drops&ruleset=tempest-2026-11");
    let gamble = via_id::find(tab.rules(), "gamble.green").unwrap();
    log(&mut tab, |log, tab| {
        log.refine(&log.attempts(tab.rules(), tab.plan())[0], true);
        log.refine(&tab.rules().refining_attempt(tab.item("katana.blue.r6"), true).unwrap(), false);
        log.count_toward_pity(tab.rules(), gamble, 1);
    });
    assert_eq!((tab.has("katana.blue.r4"), tab.has("katana.blue.r5"), tab.has("ward-charm")), (0, 1, 0));
    assert!(tab.has("copper") < 100_000 && tab.character().habits.counted_toward_pity(gamble) == 1);
    log(&mut tab, |log, tab| log.refine(&log.attempts(tab.rules(), tab.plan())[0], false));
    assert_eq!(tab.has("katana.blue.r5"), 0);
}

#[test]
fn a_diary_gives_charts_a_rate_to_use_and_the_luck_so_far() {
    let browser = Browser::with_save(SAVE_V4);
    let mut tab = on_day(&browser, 20_815, "");
    let Progress { finishes, shortages, luck, rates, days } = progress(&mut tab);
    assert_eq!((finishes.len(), finishes[0], days[0].day), (4, (-5, 18.3), 0));
    assert_eq!(shortages[0], (tab.item("scale.blue"), vec![(-5, 1.0), (-4, 1.0), (-1, 1.0), (0, 1.0)]));
    // 0.985 to the sixth is 0.91.
    assert_eq!(luck, ["6 Cavern runs with no Blue Scale: 9 in 10 players wait this long."]);
    // 42 in the two days after the first log is half of what was assumed.
    assert_eq!(
        (&*rates.lines[0].figure, &*rates.lines[0].detail),
        ("21 a day", "The plan assumed 42; measured over 2 days.")
    );

    let [(id, seconds)] = &rates.lines[1].habits.0[..] else { panic!() };
    assert!(id == "seconds.stone.purple" && *seconds > 560);
    tab.send(Edit::FollowAdvice(vec![(habit_id::find(tab.rules(), id).unwrap(), *seconds)]));
    assert_eq!(progress(&mut tab).rates.lines.len(), 1);
}

#[test]
fn a_key_that_drops_ends_the_dry_spell_wherever_it_is_typed() {
    let browser = Browser::with_save(SAVE_V4);
    let mut tab = on_day(&browser, 20_815, "");
    tab.send(Edit::Plan(PlanEdit::TypeCount(0, 3)));
    log(&mut tab, |log, tab| log.count(tab.item("scale.blue"), 1));
    let mut tab = on_day(&browser, 20_816, "");
    log(&mut tab, did_plan);
    assert_has(&progress(&mut tab).luck[0], "2 Cavern runs with no Blue Scale");

    let mut tab = on_day(&browser, 20_817, "");
    tab.type_stock("scale.blue", 2);
    assert_eq!(progress(&mut tab).luck, [""; 0]);
}

#[test]
fn a_look_at_the_other_edition_leaves_the_days_forecast() {
    let browser = Browser::with_save(SAVE_V4);
    let before = progress(&mut on_day(&browser, 20_815, ""));
    browser.open("#ruleset=tempest-2026-11").wait();
    let character = browser.open("#view=bag").character().clone();
    let tab = browser.open("#view=bag");
    assert_eq!(tab.ask(ReadDiary { character, wanted: Vec::new(), today: 20_815 }).unwrap().finishes, before.finishes);
}

#[test]
fn an_older_save_gains_a_diary_that_is_in_the_backup_and_in_no_link() {
    let browser = Browser::with_save(SAVE_V1);
    let mut tab = on_day(&browser, 20_815, "");
    tab.wait();
    assert_eq!((&browser.saved()["format"], tab.has("steel.grey")), (&json!(4), 2300));
    assert_has(&tab.backup(), "20815 forecast:tempest");
    let link = Link::read(tab.share_link(true).split_once('#').unwrap().1);
    assert_eq!(link.inputs(tab.rules(), tab.plan()).unwrap().pack.unwrap().character.unwrap().diary.lines(), [""; 0]);

    let saved = browser.saved();
    on_day(&browser, 20_816, "#goal=belt.blue&from=drops").wait();
    assert_eq!(browser.saved(), saved);
}

#[test]
fn a_whole_year_of_a_whole_sets_evenings_takes_under_200_kb() {
    let set =
        "katana.purple,scabbard.purple,light-armour.purple,earring.purple,amulet.purple,bracelet.purple,belt.purple";
    let browser = Browser::default();
    let mut tab = on_day(&browser, 20_000, &format!("#goal={set}&from=drops&ruleset=tempest-2026-11"));
    log(&mut tab, did_plan);
    let (mut character, lines) = (tab.character().clone(), tab.character().diary.lines().to_vec());
    assert_eq!(lines.len(), 2);
    for day in 20_001..20_500 {
        for line in &lines {
            let [_, kind, text] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!() };
            character.diary.write(day, kind, text);
        }
    }
    assert_eq!(character.diary.lines().len(), 2 * 366);
    assert!(save::write(tab.rules(), &Roster::new(vec![character])).len() < 200_000);
}
