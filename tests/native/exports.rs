use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::json;

use crate::command_line::{run, scratch_file};
use crate::support::{edited, tempest};

const SITE: &str = "https://example.org/bigorna/";
const AWKWARD: &str = "]] {{x}} ~~~~ <script> |- =1+1";

fn export(words: &[&str], format: &str) -> String {
    let printed = run(&[&["export"], words, &["--format", format, "--site", SITE]].concat(), b"");
    assert_eq!(printed.err, "");
    printed.out
}

fn with_copper_named(name: &str, format: &str) -> String {
    let rules = edited(tempest(), "/items/0/name/en", json!(name));
    let file = scratch_file(&format!("named-{}-{format}.json", name.len()), rules.to_string().as_bytes());
    export(&["bill", "copper", "--ruleset", &file], format)
}

fn records(text: &str) -> Vec<Vec<String>> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(text.as_bytes())
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

#[test]
fn a_bill_is_a_finished_table_in_each_format() {
    for format in ["wikitext", "markdown", "html", "csv", "text"] {
        insta::assert_snapshot!(format, export(&["bill", "katana.purple", "--from", "blue", "--lang", "pt"], format));
    }
}

#[test]
fn a_plan_is_written_in_each_format() {
    let words = ["plan", "katana.blue", "belt.grey:2", "--lang", "pt"];
    insta::assert_snapshot!("plan_as_text", export(&words, "text"));
    for format in ["wikitext", "markdown", "html", "csv"] {
        let written = export(&words, format);
        assert!(
            ["76,5", "Hoje", "Passo a passo", "#goal=katana.blue"].iter().all(|part| written.contains(part)),
            "{written}"
        );
    }
    assert!(export(&["plan", "katana.purple", "--hours", "4"], "csv").contains("at 4 hours a day"));
}

#[test]
fn the_odds_of_one_key_give_its_chance_a_try() {
    assert!(export(&["odds", "katana.blue"], "csv").contains("This family,46,153,305,1.5%"));
    assert!(!export(&["odds", "katana.blue:2"], "csv").contains("Chance a try"));
    assert_eq!(export(&["odds", "katana.blue"], "discord"), export(&["odds", "katana.blue"], "text"));
}

#[test]
fn the_odds_of_a_key_fit_in_a_chat_message() {
    insta::assert_snapshot!(export(&["odds", "katana.purple"], "text"));
}

#[test]
fn the_recipe_book_has_every_recipe_direct_and_from_grey() {
    let rows = records(&export(&["recipes"], "csv"));
    let katanas: Vec<_> = rows.iter().filter(|row| row[0] == "Epic Katana").map(|row| row[1..6].join("|")).collect();
    assert!(
        katanas[0].starts_with("40|300\u{a0}× Purple Steel") && katanas[0].contains("|50000|60000|from the design")
    );
    assert!(
        katanas[1].starts_with("40|300,000\u{a0}× Grey Steel") && katanas[1].ends_with("|300050000|87560000|375000")
    );
    let island_offers = 7;
    assert_eq!(rows.iter().filter(|row| row[1].parse::<u32>().is_ok()).count(), 75 + 75 + island_offers);
}

#[test]
fn a_name_that_looks_like_markup_stays_text() {
    let markdown = with_copper_named(AWKWARD, "markdown");
    let events: Vec<Event> = Parser::new_ext(&markdown, Options::all()).collect();
    let text: String =
        events.iter().filter_map(|event| if let Event::Text(text) = event { Some(&**text) } else { None }).collect();
    assert_eq!(text.matches(AWKWARD).count(), 2, "{markdown}");
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Start(Tag::TableCell))).count(), 4);

    assert!(records(&with_copper_named(AWKWARD, "csv")).contains(&vec![AWKWARD.to_owned(), "1".to_owned()]));
    assert!(records(&with_copper_named("=1+1", "csv")).iter().flatten().all(|cell| !cell.starts_with('=')));
    assert!(with_copper_named(AWKWARD, "text").contains(r"• \]\] {{x}} \~\~\~\~ \<script\> \|- =1+1: 1"));
    assert!(!with_copper_named("@everyone", "text").contains("@everyone"));
    assert!(with_copper_named("a\n\n* b", "wikitext").contains("| a  &#42; b ||"));
}

#[test]
fn the_link_cannot_be_made_to_end_early_or_run_a_script() {
    let with_site = |site: &str| run(&["export", "recipes", "--site", site], b"");
    assert!(
        with_site("https://example.org/~a b]/#old")
            .out
            .ends_with("[https://example.org/%7Ea%20b%5D/#view=recipes&lang=en Open this in Bigorna]\n")
    );
    assert_eq!(with_site("javascript:alert(1)").status, 2);
}
