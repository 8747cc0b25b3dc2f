use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::support::tempest;

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Runs outside the checkout, as an installed program would.
pub fn run(arguments: &[&str], input: &[u8]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bigorna"));
    command.args(arguments).env("LC_ALL", "C").current_dir(std::env::temp_dir());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn scratch_file(name: &str, content: &[u8]) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, content).unwrap();
    path.to_str().unwrap().to_owned()
}

#[test]
fn cost_prints_tables_in_each_language() {
    insta::assert_snapshot!("cost_en", run(&["cost", "katana.purple"], b"").out);
    let arguments = ["cost", "twin-pistols.blue.t2", "belt.green:2", "--from", "green", "--lang", "pt"];
    insta::assert_snapshot!("cost_pt", run(&arguments, b"").out);
}

#[test]
fn odds_prints_routes_refining_stakes_and_ways() {
    let bag = b"12 green scale\nRare Katana +5: 1";
    insta::assert_snapshot!(
        "odds_en",
        run(&["odds", "katana.blue.r7", "--bag", "-", "--tries", "20", "--from", "blue"], bag).out
    );
    insta::assert_snapshot!("odds_pt", run(&["odds", "scale.orange", "horn.orange:2", "--lang", "pt"], b"").out);
}

#[test]
fn farm_prints_the_headline_and_the_plan() {
    insta::assert_snapshot!("farm_en", run(&["farm", "katana.blue"], b"").out);
    let arguments = ["farm", "katana.purple", "--level", "34", "--hours", "1,5", "--with", "mob", "--lang", "pt"];
    insta::assert_snapshot!("farm_pt", run(&arguments, b"").out);
    let arguments =
        ["farm", "scale.purple", "--bag", "-", "--with", "key-chest", "--without", "dungeon", "--level", "40"];
    insta::assert_snapshot!("farm_on_a_stock", run(&arguments, b"9600 TP").out);
    let with_dungeons =
        run(&["farm", "scale.purple", "--bag", "-", "--with", "key-chest", "--level", "40"], b"9600 TP").out;
    assert!(with_dungeons.starts_with("63.4% chance that the bag is enough. With farming"), "{with_dungeons}");
    assert!(run(&["farm", "scale.blue"], b"").out.contains("This assumes level 30."));
    assert!(run(&["farm", "katana.blue", "--with", "world-bos"], b"").err.contains(r#"did you mean "world-boss"?"#));
}

#[test]
fn cost_reads_counts_as_people_type_them_and_adds_up_repeated_goals() {
    let printed = run(&["cost", "copper:2.000", "copper:1,500,copper:1k"], b"").out;
    assert!(printed.contains("  4,500\n"), "{printed}");
}

#[test]
fn cost_names_a_bad_argument_and_exits_with_2() {
    let cases = [
        (&["cost", "katna.blue"][..], r#""katna.blue" is unknown; did you mean "katana.blue"?"#),
        (&["cost", "katana.blue:1.5"], "Rare Katana: not a whole number"),
        (&["cost", "katana.blue", "--from", "blu"], r#"--from: "blu" is unknown; did you mean "blue"?"#),
    ];
    for (arguments, message) in cases {
        let Run { status, out, err } = run(arguments, b"");
        assert_eq!((status, out, err), (2, String::new(), format!("bigorna: {message}\n")));
    }
}

#[test]
fn a_ruleset_file_is_used_and_its_names_cannot_drive_the_terminal() {
    let ruleset = tempest().to_string().replace(r#""Copper""#, r#""Coin\u001b[31m""#);
    let path = scratch_file("coin.json", format!("\u{feff}{ruleset}").as_bytes());
    let printed = run(&["cost", "katana.grey", "--ruleset", &path], b"").out;
    assert!(printed.contains("Coin [31m") && !printed.contains('\u{1b}'), "{printed}");
}

#[test]
fn query_answers_standard_input_and_exits_with_2_if_any_request_failed() {
    let good = r#"{"ask": "bill", "goals": {"katana.grey": 1}}"#;
    let utf16: Vec<u8> = format!("\u{feff}{good}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [good.as_bytes(), &utf16] {
        let Run { status, out, .. } = run(&["query"], input);
        assert_eq!((status, &serde_json::from_str::<Value>(&out).unwrap()["missing"]["copper"]), (0, &300.into()));
    }
    for input in [format!("[{good}, {{}}]").as_bytes(), b"nonsense", b"\xe7"] {
        let Run { status, out, .. } = run(&["query"], input);
        assert!(status == 2 && out.contains(r#""code":"bad-request""#), "{out}");
    }
}

#[test]
fn plan_prints_the_dates_now_today_and_what_is_missing() {
    let bag =
        b"1 grey horn\n30 grey platinum\n10 grey illuminating shard\n10 grey anima stone\n900 copper\n200 darksteel";
    insta::assert_snapshot!("plan_en", run(&["plan", "katana.blue", "belt.grey", "--bag", "-"], bag).out);
    let arguments = ["plan", "katana.blue.r7", "--bag", "-", "--level", "25", "--hours", "1,5", "--lang", "pt"];
    insta::assert_snapshot!("plan_pt", run(&arguments, b"Rare Katana +5: 1").out);
}

#[test]
fn a_refusal_exits_with_2() {
    let status = |arguments: &str| run(&arguments.split(' ').collect::<Vec<_>>(), b"").status;
    let refused = [
        "odds scale.blue --via dungeon.green",
        "odds scale.blue:10001",
        "farm katana.blue --without dungeon",
        "plan katana.blue --without dungeon",
        "export plan katana.blue --without dungeon",
        "export bill katana.blue --hours 3",
    ];
    assert_eq!(refused.map(status), [2; 6]);
    assert_eq!(["odds scale.blue", "farm katana.blue --level 5", "plan katana.blue --level 5"].map(status), [0; 3]);
}
