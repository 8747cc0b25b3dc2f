use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::command_line::{run, scratch_file};
use crate::support::ask;

fn page(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The rows of the table with this first heading, each as the pieces of code in its cells.
fn table(page: &str, heading: &str) -> Vec<Vec<(String, Vec<String>)>> {
    let cell = |text: &str| (text.trim().to_owned(), text.split('`').skip(1).step_by(2).map(str::to_owned).collect());
    let rows = page.lines().skip_while(|line| !line.starts_with(&format!("| {heading} |"))).skip(2);
    let rows: Vec<_> =
        rows.take_while(|line| !line.is_empty()).map(|row| row.split('|').skip(1).map(cell).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

fn json_blocks(page: &str) -> Vec<Value> {
    page.split("```json").skip(1).map(|rest| serde_json::from_str(rest.split("```").next().unwrap()).unwrap()).collect()
}

#[test]
fn each_request_in_the_manual_gets_the_answer_shown() {
    let blocks = json_blocks(include_str!("../../docs/api.md"));
    assert!(!blocks.is_empty());
    for example in blocks.chunks(2) {
        assert_eq!(ask(example[0].clone()), example[1]);
    }
}

#[test]
fn the_guide_builds_the_starter_ruleset() {
    let steps = json_blocks(include_str!("../../docs/designers.md"));
    let built: Value = steps.iter().flat_map(|step| step.as_object().unwrap().clone()).collect();
    let mut shipped: Value = serde_json::from_str(include_str!("../../public/rulesets/rp-starter.json")).unwrap();
    shipped.as_object_mut().unwrap().remove("about");
    assert_eq!(built, shipped);
}

#[test]
fn the_patch_in_the_manual_applies() {
    let patch = &json_blocks(include_str!("../../docs/rulesets.md"))[0];
    let answer = ask(json!({"ask": "bill", "patch": patch, "goals": {"steel.purple": 1}, "from": "blue"}));
    assert_eq!(answer["missing"]["powder"], 125);
}

#[test]
fn each_sheet_in_the_manual_opens_without_a_warning() {
    let manual = page("docs/sheets.md");
    let sheets = Vec::from_iter(manual.split("```csv").skip(1).map(|rest| rest.split("```").next().unwrap()));
    assert_eq!(sheets.len(), 2);
    for sheet in sheets {
        let printed = run(&["import", "-"], sheet.as_bytes());
        assert_eq!((printed.status, printed.err.as_str()), (0, ""));
    }
}

#[test]
fn each_command_in_the_manual_runs() {
    let bag = scratch_file("bag.csv", b"item,count\nsteel.blue,180\n");
    let manual = page("README.md") + &page("docs/wikis.md") + &page("docs/designers.md");
    let lines = manual.split("```sh").skip(1).flat_map(|rest| rest.split("```").next().unwrap().lines());
    let commands = Vec::from_iter(lines.filter(|line| line.contains("bigorna ")));
    assert!(commands.len() > 4);
    for command in commands {
        let script = format!("bigorna() {{ \"$0\" \"$@\"; }}; {command}");
        let mut shell = Command::new("bash");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_bigorna")]).current_dir(Path::new(&bag).parent().unwrap());
        let output = shell.output().unwrap();
        assert!(output.status.success() && !output.stdout.is_empty(), "{command}: {output:?}");
    }
}

#[test]
fn each_count_and_bag_line_in_the_manual_reads_as_shown() {
    let (players, read) = (page("docs/players.md"), |text: &str| run(&["bag", "-", "--json"], text.as_bytes()));
    for row in table(&players, "you type") {
        let (typed, reads) = (&row[0].1, row[1].0.as_str());
        for printed in typed.iter().map(|typed| read(&format!("copper: {typed}"))) {
            if let Some(causes) = reads.strip_prefix("refused: ") {
                let is_named = |cause: &str| printed.err.contains(cause.rsplit(' ').next().unwrap());
                assert!(printed.status != 0 && causes.split(", ").any(is_named), "{typed:?}: {}", printed.err);
            } else if !reads.starts_with("in a bag's field") {
                assert_eq!(serde_json::from_str::<Value>(&printed.out).unwrap()["copper"].to_string(), reads);
            }
        }
    }
    for line in table(&players, "layout").iter().flat_map(|row| &row[1].1) {
        assert!(read(line).out.contains(':'), "{line}");
    }
}

#[test]
fn each_link_in_the_manual_leads_somewhere() {
    let docs = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs")).unwrap();
    let names =
        docs.map(|entry| entry.unwrap().file_name().into_string().unwrap()).filter(|name| name.ends_with(".md"));
    for (folder, name) in names.map(|name| ("docs/", name)).chain([("", "README.md".to_owned())]) {
        let text = page(&format!("{folder}{name}"));
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:") && !link.ends_with(".png")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = page(&format!("{folder}{}", if file.is_empty() { &name } else { file })).to_lowercase();
            assert!(
                anchor.is_empty() || target.contains(&format!("# {}\n", anchor.replace('-', " "))),
                "{name}: {link}"
            );
        }
    }
}
