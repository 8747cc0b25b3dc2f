//! What holds of every plan, on random goals and bags in both editions.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::contextualize_config;
use serde_json::{Value, json};

use crate::editions::NOVEMBER;
use crate::farm::farm;
use crate::game::{self, together};
use crate::plan::{days, plan};
use crate::support::{Counts, counts, edited, seeded};

/// The bag after the steps, as they state their own costs; nothing if one can't be paid for.
pub fn replay(mut bag: Counts, steps: &Value) -> Option<Counts> {
    for step in steps.as_array().unwrap() {
        let part = |name: &str| step.get(name).map(counts);
        for (id, count) in part("cost").unwrap() {
            let held = bag.entry(id).or_default();
            *held = held.checked_sub(count)?;
        }
        part("tools").iter().flatten().try_for_each(|(id, count)| bag.get(id)?.checked_sub(*count).map(drop))?;
        let made = || Counts::from([(step["make"].as_str().unwrap().to_owned(), step["times"].as_u64().unwrap())]);
        bag = together(&bag, &part("gives").unwrap_or_else(made));
    }
    Some(bag)
}

/// Whether each goal has its own items, where a better piece stands for a lesser.
fn holds(mut bag: Counts, goals: &Value) -> bool {
    let mut goals: Vec<(&str, u64)> = goals
        .as_array()
        .unwrap()
        .iter()
        .map(|goal| (goal["item"].as_str().unwrap(), goal["count"].as_u64().unwrap()))
        .collect();
    goals.sort_by_key(|(id, _)| std::cmp::Reverse((game::split(id).refinement, game::split(id).tier)));
    goals.into_iter().all(|(id, mut count)| {
        let goal = game::split(id);
        let mut fitting: Vec<_> = bag.iter_mut().map(|(id, held)| (game::split(id), held)).collect();
        fitting.retain(|(own, _)| (&own.base, own.colour) == (&goal.base, goal.colour));
        fitting.retain(|(own, _)| own.tier >= goal.tier && own.refinement >= goal.refinement);
        fitting.sort_by_key(|(own, _)| (own.tier, own.refinement));
        for (_, held) in fitting {
            let taken = count.min(*held);
            (count, *held) = (count - taken, *held - taken);
        }
        count == 0
    })
}

fn any_request() -> impl Strategy<Value = Value> {
    let refinement = prop_oneof![5 => Just(""), 1 => select(&[".r3", ".r6"][..])];
    let goals = (game::any_goals(), refinement).prop_map(|(goals, refinement)| {
        let id = |id: &String| {
            if game::is_piece(id) && id.len().is_multiple_of(2) { format!("{id}{refinement}") } else { id.clone() }
        };
        goals.iter().map(|(item, count)| json!({"item": id(item), "count": count})).collect::<Vec<_>>()
    });
    let rich = prop_oneof![Just(Counts::new()), Just(game::CURRENCIES.map(|id| (id.to_owned(), 30_000_000)).into())];
    let level = prop_oneof![2 => Just(None), 1 => select(&[15, 45, 100][..]).prop_map(Some)];
    let parts =
        (goals.prop_shuffle(), game::any_bag(), rich, select(&["tempest", NOVEMBER][..]), level, any::<[bool; 2]>());
    (parts, select(&[0.5, 2.0, 8.0][..])).prop_map(|((goals, bag, rich, ruleset, level, [gamble, trade_in]), hours)| {
        json!({
            "goals": goals, "bag": together(&bag, &rich), "ruleset": ruleset, "level": level, "gamble": gamble,
            "trade_in": trade_in, "hours_per_day": hours, "simulate": false,
        })
    })
}

fn is_no_later(days: f64, than: f64) -> bool {
    days <= than * (1.0 + 1e-5) + 1e-6
}

proptest! {
    #![proptest_config(contextualize_config(seeded(200)))]

    #[test]
    fn the_steps_play_from_the_bag_and_what_is_missing_to_the_goals(request in any_request()) {
        let answer = plan(request.clone());
        let start = together(&counts(&request["bag"]), &counts(&answer["missing"]));
        prop_assert!(replay(start.clone(), &answer["steps"]).is_some_and(|bag| holds(bag, &request["goals"])), "{answer}");
        // Gambles, and November's boxes, take currencies besides what the steps do.
        let is_all_for_steps = request["ruleset"] == "tempest" && request["gamble"] == false;
        for id in counts(&answer["missing"]).into_keys().filter(|_| is_all_for_steps) {
            let mut less = start.clone();
            *less.get_mut(&id).unwrap() -= 1;
            prop_assert!(!replay(less, &answer["steps"]).is_some_and(|bag| holds(bag, &request["goals"])), "{id}: {answer}");
        }
    }

    #[test]
    fn now_is_paid_for_and_delays_no_goal(request in any_request()) {
        let answer = plan(request.clone());
        let after = replay(counts(&request["bag"]), &answer["now"]);
        prop_assert!(after.is_some(), "{answer}");
        let again = plan(edited(request, "/bag", json!(after)));
        let pairs = days(&again).into_iter().zip(days(&answer));
        prop_assert!(pairs.clone().all(|(after, before)| is_no_later(after, before)), "{pairs:?}: {answer}");
    }

    #[test]
    fn the_first_goal_takes_what_farm_says_of_it_alone(mut request in any_request()) {
        // A piece that a later goal asks for is not traded in.
        request["trade_in"] = json!(false);
        // `farm` would gamble its way round a low level, where a plan takes the level to be reached.
        request["gamble"] = json!(request["gamble"] == true && request["level"].as_u64().is_none_or(|level| level == 100));
        let (first, goal) = (days(&plan(request.clone()))[0], request["goals"][0].clone());
        request["goals"] = json!({goal["item"].as_str().unwrap(): goal["count"]});
        if let Some(alone) = farm(edited(request, "/reuse", json!(true)))["days"].as_f64() {
            prop_assert!(is_no_later(first, alone) && is_no_later(alone, first), "{first} against {alone}");
        }
    }
}

proptest! {
    #![proptest_config(contextualize_config(seeded(12)))]

    #[test]
    fn the_first_goal_has_the_luck_that_it_has_alone(mut request in any_request()) {
        (request["simulate"], request["trade_in"]) = (json!(true), json!(false));
        let (answer, goal) = (plan(request.clone()), request["goals"][0].clone());
        let alone = plan(edited(request, "/goals", json!([goal])));
        for figure in ["days_p50", "days_p90"] {
            prop_assert_eq!(&answer["goals"][0][figure], &alone["goals"][0][figure]);
        }
    }
}
