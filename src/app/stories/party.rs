use serde_json::json;

use super::harness::{Browser, LINK_V1, SITE, assert_has};
use crate::api::typed::export::Format;
use crate::app::Edit;
use crate::app::goals::PlanEdit;
use crate::app::jobs::character::CompareParty;
use crate::i18n::Lang;
use crate::model::Character;

#[test]
fn a_guilds_links_make_one_table_with_the_keys_that_others_can_spare() {
    let mut lender = Browser::with_bag(json!({ "scale.blue": 3, "horn.green": 1 })).open("");
    lender.send(Edit::Plan(PlanEdit::TypeCount(0, 2)));
    let tab = Browser::default().open("");
    let lines = [
        format!("=Zé: {}", lender.share_link(true)),
        format!("{SITE}#{}", LINK_V1.trim_start_matches('#')),
        String::new(),
        lender.share_link(false),
        "see you at eight".to_owned(),
        Browser::default().open("#ruleset=mir4").share_link(true),
    ];
    let own = Character { name: "Me".to_owned(), ..Character::default() };
    let party = tab.ask(CompareParty { characters: vec![own], links: lines.join("\r\n") }).unwrap();

    let table = Format::Csv.write(Lang::En, &party.blocks);
    let row = |name: &str| table.lines().find(|row| row.starts_with(name)).unwrap_or_else(|| panic!("{table}"));
    assert_has(row("Me,About 23 days,Rare Katana (23 days)"), "1\u{a0}× Blue Scale from =Zé");
    assert_has(row("Lia,"), "1\u{a0}× Green Horn from =Zé");
    assert!(!row("'=Zé,").contains("Scale"));
    let causes = [
        "4 was left out: its link has no bag",
        "5 was left out: it has no link",
        "6 was left out: its link is for other rules (mir4)",
    ];
    assert_eq!(party.problems, causes.map(|cause| format!("Line {cause}")));
}

#[test]
fn too_many_links_are_refused_before_any_is_read() {
    let refusal = Browser::default().open("").ask(CompareParty { characters: Vec::new(), links: "x\n".repeat(51) });
    assert_eq!(refusal, Err(vec!["Paste up to 50 links.".to_owned()]));
}
