use super::*;
use crate::format::item_id;
use crate::format::ruleset::default_rules;

fn item(id: &str) -> Item {
    item_id::find(default_rules(), id).unwrap()
}

#[test]
fn attempts_from_moments_are_within_one_percent_of_those_counted_out() {
    // Each count is the first that is not counted out, where the estimate is at its worst.
    for refinement in 4..=10 {
        let climb = Climb::to(default_rules(), item(&format!("belt.blue.r{refinement}"))).unwrap();
        let count = (1..).find(|count| attempts::counted_out(&climb, *count, 0.0).is_none()).unwrap();
        for (luck, share) in Luck::PERCENTILES {
            let (exact, estimate) = (attempts::exactly(&climb, count, share), climb.tally(count, luck).unwrap().1);
            assert!(
                exact.abs_diff(estimate) * 100 <= exact,
                "{count} of +{refinement} at {luck:?}: {estimate}, not {exact}"
            );
        }
    }
}

#[test]
fn a_held_piece_survives_only_the_levels_that_are_left() {
    let chances = [0, 5, 6, 7].map(|from| survival(default_rules(), from, item("belt.blue.r7")));
    assert_eq!(chances, [0.06, 0.06, 0.2, 1.0]);
}

#[test]
fn twelve_keys_are_two_gambles() {
    let outcome = stake(default_rules(), item("scale.green"), 12, &Habits::default()).unwrap();
    assert_eq!((outcome.gambles, outcome.spent, outcome.kept, outcome.prize), (2, 10, 2, item("scale.blue")));
    assert!((outcome.wins_any - 0.19).abs() < 1e-12 && (outcome.wins_prize - 0.049_375).abs() < 1e-12);
    assert_eq!(stake(default_rules(), item("scale.green"), 4, &Habits::default()).unwrap().wins_any, 0.0);
    assert_eq!(stake(default_rules(), item("scale.orange"), 12, &Habits::default()), None);
}

#[test]
fn wards_from_moments_are_within_one_percent_of_those_counted_out() {
    let rules = &*crate::format::ruleset::Choice::named("tempest-2026-11").rules().unwrap();
    for refinement in 6..=10 {
        let climb =
            Climb::with_ward(rules, item_id::find(rules, &format!("belt.blue.r{refinement}")).unwrap(), true).unwrap();
        let count = (1..).find(|count| !wards::can_count_out(&climb, *count)).unwrap();
        for (luck, share) in Luck::PERCENTILES {
            let (exact, estimate) = (wards::exactly(&climb, count, share), climb.wards(count, luck).unwrap());
            assert!(
                exact.abs_diff(estimate) * 100 <= exact,
                "{count} of +{refinement} at {luck:?}: {estimate}, not {exact}"
            );
        }
    }
}
