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
    let file = scratch_file(
        &format!("named-{}-{format}.json", name.bytes().map(u64::from).sum::<u64>()),
        rules.to_string().as_bytes(),
    );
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
    for name in [AWKWARD, "_a_ b_c *d* `e` [f](g) &amp; $h$ ^i^ ~j~ <k> l\\", "# a", "1. a", "<https://a.example>"] {
        let markdown = with_copper_named(name, "markdown");
        let events: Vec<Event> = Parser::new_ext(&markdown, Options::all()).collect();
        let text = |event: &Event| if let Event::Text(text) = event { text.to_string() } else { "\n".to_owned() };
        assert_eq!(events.iter().map(text).collect::<String>().matches(name).count(), 2, "{markdown}");
        assert_eq!(events.iter().filter(|event| matches!(event, Event::Start(Tag::TableCell))).count(), 4);
    }

    assert!(records(&with_copper_named(AWKWARD, "csv")).contains(&vec![AWKWARD.to_owned(), "1".to_owned()]));
    assert!(records(&with_copper_named("=1+1", "csv")).iter().flatten().all(|cell| !cell.starts_with('=')));
    assert!(with_copper_named(AWKWARD, "text").contains(r"• ]] {{x}} \~\~\~\~ \<script> |- =1+1: 1"));
    assert!(!with_copper_named("@everyone", "text").contains("@everyone"));
    assert!(with_copper_named("a\n\n* b", "wikitext").contains("| a  * b ||"));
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

#[test]
fn what_would_not_act_is_not_escaped() {
    for format in ["wikitext", "markdown", "html", "text"] {
        let written = export(&["bill", "katana.blue.r7", "--lang", "pt"], format);
        assert!(written.contains("Pedra Sombra-da-Lua Cinza") && written.contains("Katana Rara +7"), "{written}");
        assert!(!written.contains("&#") && !written.contains('\\'), "{written}");
        assert!(with_copper_named("Tom's 2-in-1: R$ 5 (50%)!", format).contains("Tom's 2-in-1: R$ 5 (50%)!"));
    }
}

#[test]
fn text_for_a_chat_comes_in_messages_that_fit() {
    let book = export(&["recipes", "--lang", "pt"], "text");
    let lengths = Vec::from_iter(book.split("\n\n").map(|message| message.encode_utf16().count()));
    assert!(lengths.len() > 10 && lengths.iter().all(|length| *length <= 2000), "{lengths:?}");
    assert_eq!(book.lines().filter(|line| line.starts_with('•')).count(), 75 + 75 + 24 + 7);
}

#[test]
fn an_entry_a_search_and_the_refining_table_are_exported() {
    insta::assert_snapshot!("item", export(&["item", "katana.purple"], "markdown"));
    insta::assert_snapshot!("refining", export(&["refining", "--lang", "pt"], "wikitext"));
    let rows = records(&export(&["recipes", "--search", "KATANA epica"], "csv"));
    assert_eq!(Vec::from_iter(rows.iter().filter(|row| row[1] == "40").map(|row| &row[0])), ["Epic Katana"; 2]);
    assert!(
        export(&["recipes", "--search", "blue horn"], "text")
            .starts_with("No recipe makes anything called “blue horn”")
    );
    assert!(export(&["refining", "--ruleset", "rp-starter"], "text").starts_with("Nothing is refined"));
}

#[test]
fn an_option_of_another_subject_is_refused() {
    let refusal = |words: &str| {
        let printed = run(&Vec::from_iter(["export"].into_iter().chain(words.split(' '))), b"");
        assert_eq!(printed.status, 2);
        printed.err
    };
    assert!(refusal("bill copper --format lua").contains("the formats of data"));
    assert!(refusal("data --format csv").contains("the formats of data"));
    assert!(refusal("bill copper --search a").contains("only with recipes"));
    assert!(refusal("item copper powder").contains("one item"));
}
