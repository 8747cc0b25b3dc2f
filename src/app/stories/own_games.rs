use serde_json::json;

use super::harness::{Browser, Tab, assert_has};
use super::rules::edited_tempest;
use crate::api::typed::archive::File;
use crate::api::typed::link::Counting;
use crate::app::command::RulesCommand;
use crate::app::jobs::site::CopySite;
use crate::app::outside::{Key, Storage};
use crate::app::route::Place;
use crate::app::{Command, kept_rules};
use crate::model::GradeId;

const FORGE: &str = include_str!("../../../tests/fixtures/ruleset-v1.json");
const FOLDER: &str = "app-1";

fn author_of(text: &str) -> Tab {
    let mut tab = Browser::default().open("");
    tab.send(Command::Rules(RulesCommand::KeepFile { id: "forge".to_owned(), text: text.to_owned() }));
    tab.follow("#ruleset=forge&goal=axe.low:2");
    tab
}

fn file(name: &str, text: &str) -> File {
    File { name: name.to_owned(), bytes: text.into() }
}

fn site_of(author: &Tab, icons: &[&str]) -> Result<Vec<File>, Vec<String>> {
    let release = vec![
        file("index.html", &include_str!("../../../index.html").replace("app/", "app-1/")),
        file("service-worker.js", &include_str!("../../../public/service-worker.js").replace("\"app\"", "\"app-1\"")),
        file("app-1/rules.bin", ""),
    ];
    author.ask(CopySite {
        release,
        folder: FOLDER.to_owned(),
        icons: icons.iter().map(|name| file(name, "")).collect(),
    })
}

#[test]
fn a_small_ruleset_travels_in_a_link_and_stays_through_a_visit() {
    let (link, browser) = (author_of(FORGE).share_link(false), Browser::default());
    let mut tab = browser.open(&link);
    assert_eq!((tab.lacks("coin"), &*tab.says()), (20, "Forge: these rules came in the link."));
    tab.send(Command::Go(Place::Bag));
    tab.reload();
    tab.back();
    assert_eq!((tab.lacks("coin"), kept_rules::own_rulesets(&*browser.storage)), (20, vec![]));
    assert_eq!(Browser::default().open(&tab.share_link(true)).lacks("coin"), 20);
    assert_eq!(Browser::default().open(&format!("{}&view=embed", tab.full_page_link())).lacks("coin"), 20);
    assert_has(&browser.open(&format!("#{}", tab.workbench_fragment())).says(), "came in the link");

    tab.press("Back to my rules");
    assert_eq!((&*tab.rules().id, &*tab.says()), ("tempest", ""));
    tab.back();
    tab.press("Keep these rules");
    assert_eq!(browser.open("").says(), "Forge: these rules come from your file.");
}

#[test]
fn a_bag_that_is_saved_under_a_links_rules_keeps_them() {
    let browser = Browser::default();
    browser.open(&author_of(FORGE).share_link(false)).type_stock("coin", 3);
    assert_eq!((&*browser.open("").rules().id, browser.open("#ruleset=forge").has("coin")), ("tempest", 3));
}

#[test]
fn a_links_rules_and_patch_hide_the_published_ones_only_if_asked_and_with_a_way_back() {
    let mut author = Browser::default().open("");
    author.send(edited_tempest(|text| text.replace("Copper", "Bronze")));
    author.follow("#patch=legendary-at-70");
    let browser = Browser::default();
    let mut tab = browser.open(&author.share_link(false));
    tab.type_stock("copper", 3);
    assert_eq!(browser.open("").says(), "");
    tab.press("Use instead of the published rules");
    let mut later = browser.open("");
    later.press("Remove the patch");
    later.press("Back to the published rules");
    assert_eq!((later.names().item(later.item("copper")), later.has("copper")), ("Copper".to_owned(), 3));
}

#[test]
fn a_links_file_comes_before_the_readers_own_and_replaces_it_only_if_asked() {
    let mut author = Browser::default().open("");
    author.send(edited_tempest(|text| text.replace("Copper", "Bronze")));
    let mut reader = Browser::default().open("");
    reader.send(edited_tempest(|text| text.replace("Copper", "Brass")));
    let name = |tab: &Tab| tab.names().item(tab.item("copper"));
    reader.follow(&author.share_link(false));
    assert_eq!(name(&reader), "Bronze");
    reader.press("Back to my rules");
    assert_eq!(name(&reader), "Brass");
    reader.back();
    reader.press("Replace my file with them");
    reader.follow("#view=bag");
    assert_eq!(name(&reader), "Bronze");
    reader.press("Undo");
    assert_eq!(name(&reader), "Brass");
}

#[test]
fn a_links_file_that_is_cut_or_under_another_id_loads_nothing() {
    let link = author_of(FORGE).share_link(false);
    for damaged in [&link[..link.len() - 9], &link.replace("ruleset=forge", "ruleset=mir4")] {
        let tab = Browser::default().open(damaged);
        assert_has(&tab.says(), "the link was cut short or altered");
        assert_eq!(tab.rules().id, "tempest");
    }
}

#[test]
fn a_large_ruleset_stays_out_of_links() {
    let mut rules: serde_json::Value = serde_json::from_str(FORGE).unwrap();
    let item = |number: u64| json!({"id": format!("a{number}"), "name": {"en": format!("{:x}", number.wrapping_mul(0x9e37_79b9_7f4a_7c15))}, "raw": true});
    rules["items"].as_array_mut().unwrap().extend((0..2000).map(item));
    let author = author_of(&rules.to_string());
    assert_eq!((author.setup().own_file().unwrap().packed, author.share_link(true).contains("file=")), (None, false));
}

#[test]
fn an_authors_site_opens_with_their_game_whatever_another_site_on_the_host_picked() {
    let files = site_of(&author_of(FORGE), &[]).unwrap();
    let prepared = files.into_iter().find(|file| file.name.ends_with("rules.bin")).unwrap();
    let browser = Browser { site: Some(prepared.bytes), ..Browser::default() };
    browser.storage.set(Key::Ruleset, "mir4").unwrap();
    assert_eq!(browser.open("").rules().id, "forge");
    let mut tab = browser.open("#goal=axe.low");
    assert_eq!((tab.lacks("coin"), &*tab.says()), (10, ""));
    tab.send(Command::Count(Counting::From(GradeId(0))));
    assert!(!tab.share_link(true).contains("file="));
    assert_eq!(browser.open(&tab.share_link(true)).lacks("coin"), 10);
}

#[test]
fn no_name_reaches_a_path_of_the_site_or_acts_in_its_page() {
    let author = author_of(&FORGE.replace("\"Forge\"", r#""</title><script>\"""#).replace("\"Axe\"", r#""../../Axé""#));
    let files = site_of(&author, &["../../axe.PNG", "coin.svg"]).unwrap();
    let folder = files[3].name.split('/').next().unwrap();
    let names = Vec::from_iter(files.iter().map(|file| file.name.replace(folder, "app")));
    let expected =
        "rulesets/forge.json index.html service-worker.js app/rules.bin app/icons/axe.png app/icons/coin.svg";
    assert_eq!(names.join(" "), expected);
    let [index, worker] = [1, 2].map(|position| String::from_utf8(files[position].bytes.clone()).unwrap());
    assert_has(&index, "de &lt;/title&gt;&lt;script&gt;&quot;\">");
    assert_has(&worker, &format!(r#"["{folder}/icons/axe.png","{folder}/icons/coin.svg"]"#));
    assert!(!index.contains("<script>") && !index.contains(&format!("{FOLDER}/")));
    assert!(!site_of(&author, &[]).unwrap()[3].name.contains(folder));
}

#[test]
fn an_icon_that_fits_no_item_is_named() {
    let problems = site_of(&author_of(FORGE), &["axe.html", "ax.png", "Axe.png", "axe.gif"]).err().unwrap();
    let named = Vec::from_iter(problems.iter().map(|problem| problem.split(':').next().unwrap()));
    assert_eq!(named, ["axe.html", "ax.png", "axe.gif"]);
}
