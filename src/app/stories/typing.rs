use serde_json::json;

use super::harness::Browser;
use crate::api::typed::via_id;
use crate::app::odds_form::{OddsEdit, price};
use crate::app::route::Place;
use crate::app::typed_number::{Accepts, TypedNumber};
use crate::app::{Command, Edit};
use crate::i18n::Lang;

const STOCK: Accepts = Accepts::Stock;
const HOURS: Accepts = Accepts::Hours { least: 1, most: 2400 };

/// Over a field whose text is selected.
fn key_by_key(accepts: Accepts, before: u64, text: &str) -> TypedNumber {
    let begun = TypedNumber::begin(Lang::Pt, accepts, Some(before));
    (1..=text.len()).fold(begun, |entry, length| entry.typed(Lang::Pt, accepts, text[..length].to_owned()))
}

#[test]
fn a_bad_entry_keeps_its_text_and_leaves_the_count_as_it_was_before_the_typing() {
    for text in ["1,5", "1.250kk", "12x", "-45001", "+1,5", "99999999999999999999"] {
        let entry = key_by_key(STOCK, 45_000, text);
        assert_eq!((&*entry.text, entry.value, entry.error.is_some()), (text, Some(45_000), true));
    }
    assert_eq!(key_by_key(HOURS, 200, "25").value, Some(200));
}

#[test]
fn typing_key_by_key_ends_where_pasting_does() {
    for text in ["20", "2.000", "3,000", "4 000", "7,00", "1,5k", "1.250kk", "2kk", "1,5", "45,00", "1.2.3"] {
        let pasted = TypedNumber::begin(Lang::Pt, STOCK, Some(46)).typed(Lang::Pt, STOCK, text.to_owned());
        assert_eq!(key_by_key(STOCK, 46, text), pasted);
    }
    assert_eq!(key_by_key(STOCK, 46, "1,5k").value, Some(1500));
}

#[test]
fn a_sign_adjusts_the_count_only_once_it_is_complete() {
    for (text, count) in [("+120", 420), ("-30", 270), ("+1,5k", 1800), ("50+7", 57), ("+", 300)] {
        let typed = key_by_key(STOCK, 300, text);
        assert_eq!((typed.value, typed.adjusted, typed.error), (Some(300), Some(count), None), "{text}");
    }
}

#[test]
fn what_was_got_takes_the_place_of_an_estimate() {
    let over_estimate = TypedNumber::begin(Lang::Pt, STOCK, Some(142)).without_guess(42);
    assert_eq!(over_estimate.typed(Lang::Pt, STOCK, "+50".to_owned()).adjusted, Some(150));
}

#[test]
fn hours_are_read_as_a_clock_shows_them() {
    for text in ["1:30", "1,5", "1.5"] {
        let entry = key_by_key(HOURS, 200, text);
        assert_eq!((entry.value, entry.error), (Some(150), None), "{text}");
    }
}

#[test]
fn a_count_is_edited_without_its_thousands_marks() {
    assert_eq!(TypedNumber::begin(Lang::Pt, STOCK, Some(45_000)).text, "45000");
}

#[test]
fn an_emptied_field_is_nothing_unless_it_needs_a_number() {
    let emptied =
        |accepts| TypedNumber::begin(Lang::En, accepts, Some(7)).typed(Lang::En, accepts, String::new()).value;
    assert_eq!((emptied(STOCK), emptied(Accepts::Whole { least: 1, most: 9 })), (None, Some(7)));
}

#[test]
fn the_odds_keep_what_was_typed_when_the_route_or_the_tab_changes() {
    let mut tab = Browser::with_bag(json!({ "tp": 2400 })).open("#view=odds&item=scale.blue");
    let (rules, key) = (tab.rules(), tab.item("scale.blue"));
    let chest = via_id::find(rules, "key-chest").unwrap();
    assert_eq!(tab.odds().tries(price(rules, key, chest), &tab.character().bag), Some(20));

    tab.send(Edit::Odds(OddsEdit::Count(Some(3))));
    tab.send(Edit::Odds(OddsEdit::Tries(Some(55))));
    tab.send(Edit::Odds(OddsEdit::Route(chest)));
    tab.send(Command::Go(Place::Bag));
    tab.back();
    let odds = tab.odds();
    assert_eq!((odds.count(key, &[]), odds.via(rules, key)), (3, Some(chest)));
    assert_eq!(odds.tries(price(rules, key, chest), &tab.character().bag), Some(55));
}
