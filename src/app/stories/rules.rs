use serde_json::json;

use super::harness::{Browser, assert_has};
use crate::api::typed::upload::Upload;
use crate::app::command::RulesCommand;
use crate::app::jobs::bag::NameElsewhere;
use crate::app::jobs::rules::{ReadRules, RulesFile, SetFigures};
use crate::app::outside::Refused;
use crate::app::{Command, kept_rules};

const TEMPEST: &str = include_str!("../../../public/rulesets/tempest.json");
const NOVEMBER: &str = "tempest-2026-11";

pub fn edited_tempest(edit: fn(&str) -> String) -> Command {
    Command::Rules(RulesCommand::KeepFile { id: "tempest".to_owned(), text: edit(TEMPEST) })
}

fn edition(id: &str) -> Command {
    Command::Rules(RulesCommand::OpenEdition(id.to_owned()))
}

#[test]
fn each_game_keeps_its_own_bag_and_a_bare_address_opens_the_last_one_picked() {
    let browser = Browser::with_bag(json!({ "copper": 111 }));
    let mut tab = browser.open("#view=bag");
    tab.send(Command::Rules(RulesCommand::OpenGame("mir4".to_owned())));
    assert_eq!(tab.has("copper"), 0);
    tab.type_stock("copper", 222);
    assert_eq!((browser.open("").has("copper"), browser.open("#goal=katana.grey").lacks("copper")), (222, 189));
    tab.back();
    assert_eq!(tab.has("copper"), 111);
}

#[test]
fn two_editions_share_a_bag_and_each_keeps_what_only_the_other_knows() {
    let mut tab = Browser::with_bag(json!({ "copper": 111 })).open("#view=bag");
    tab.send(edition(NOVEMBER));
    tab.type_stock("wood.green", 40);
    tab.send(edition("tempest"));
    assert_has(&tab.ask(NameElsewhere(tab.character().elsewhere.bag.clone())).unwrap()[0], "Green Wood");
    tab.type_stock("copper", 222);
    tab.send(edition(NOVEMBER));
    assert_eq!((tab.has("copper"), tab.has("wood.green")), (222, 40));
}

#[test]
fn a_bag_that_cant_be_saved_still_reaches_the_other_edition() {
    let browser = Browser::default();
    browser.storage.refusal.set(Some(Refused::Denied));
    let mut tab = browser.open("");
    tab.type_stock("copper", 5);
    tab.send(edition(NOVEMBER));
    assert_eq!((&*tab.rules().id, tab.has("copper")), (NOVEMBER, 5));
}

#[test]
fn renaming_an_item_in_ones_own_ruleset_leaves_the_save_whole() {
    let mut tab = Browser::with_bag(json!({ "copper": 111, "powder": 9 })).open("");
    tab.send(edited_tempest(|text| text.replace(r#""powder""#, r#""dust""#)));
    assert_eq!(
        (&*tab.says(), tab.has("copper"), tab.has("dust")),
        ("Tempest: these rules come from your file.", 111, 0)
    );
    tab.type_stock("copper", 112);
    tab.send(Command::Rules(RulesCommand::RemoveFile("tempest".to_owned())));
    assert_eq!((tab.has("copper"), tab.has("powder")), (112, 9));
}

#[test]
fn removing_ones_own_ruleset_can_be_undone_after_removing_another() {
    let mut tab = Browser::default().open("");
    let sheet = Upload::Text(include_str!("../../../tests/fixtures/workshop.csv").into());
    let opened = tab.ask(ReadRules { name: "workshop.csv".to_owned(), upload: sheet }).unwrap();
    let RulesFile::Ruleset { id, text } = opened.file else { panic!() };
    tab.send(Command::Rules(RulesCommand::KeepFile { id: id.clone(), text }));
    tab.type_stock("clay", 5);
    tab.send(Command::Rules(RulesCommand::RemoveFile(id)));
    tab.send(edited_tempest(str::to_owned));
    tab.send(Command::Rules(RulesCommand::RemoveFile("tempest".to_owned())));
    tab.reload();
    assert_eq!(tab.rules().id, "tempest");
    tab.press("Undo");
    assert_eq!((&*tab.rules().id, tab.has("clay")), ("workshop", 5));
}

#[test]
fn an_unknown_figure_is_filled_in_with_a_patch_that_can_be_removed() {
    let mut tab = Browser::default().open("#ruleset=toms-forge&goal=bow.masterwork:2");
    tab.type_stock("gold", 100);
    let gold = "recipes.forge.rows.masterwork.inputs.gold".to_owned();
    let patch = tab.ask(SetFigures(vec![(gold, Some(1500.0))])).unwrap();
    tab.send(Command::Rules(RulesCommand::AmendPatch(patch)));
    assert_eq!(tab.lacks("gold"), 2900);
    tab.press("Remove the patch");
    assert!(tab.totals().bill.has_unknown(tab.item("gold")));
}

#[test]
fn rules_that_are_not_here_or_a_patch_for_others_are_told_of() {
    let tab = Browser::default().open("#goal=katana.grey&ruleset=mir5");
    assert_has(&tab.says(), r#""mir5" is unknown; did you mean "mir4"?"#);
    assert_eq!(tab.goals(), "katana.blue:1");

    let mut tab = Browser::default().open("#goal=katana.grey&patch=tuning-guardrail");
    assert_has(&tab.says(), r#"this patch is for the ruleset "dragon-fusion""#);
    assert_eq!(tab.lacks("copper"), 300);
}

#[test]
fn figures_filled_in_under_a_link_leave_the_readers_patch() {
    let browser = Browser::default();
    let fill_in = |gold| {
        let mut tab = browser.open("#ruleset=toms-forge&goal=bow.masterwork");
        let figure = ("recipes.forge.rows.masterwork.inputs.gold".to_owned(), Some(gold));
        tab.send(Command::Rules(RulesCommand::AmendPatch(tab.ask(SetFigures(vec![figure])).unwrap())));
        (tab.lacks("gold"), kept_rules::patch(&*browser.storage, "toms-forge"))
    };
    let (_, own) = fill_in(1500.0);
    assert_eq!(fill_in(7.0), (7, own));
}
