use bigorna::api::query;

use crate::support::{ask_text, error};

#[test]
fn bad_requests_name_their_field() {
    let fields = [
        r#""goals": {"katana.blue": -1}"#,
        r#""goals": {"katana.blue": 1.5}"#,
        r#""goals": {"katana.blue": "2"}"#,
        r#""goals": {"katana.blue": 1000001}"#,
        r#""goals": {"katana.blue": 1e999}"#,
        r#""goals": {"katana.blue": 600000, "katana.blue": 600000}"#,
        r#""goals": {"katna.purpel": 1}"#,
        r#""goals": {"katana.epic.t2": 1}"#,
        r#""goals": {"katana": 1}"#,
        r#""goals": {"steel.orange": 0}"#,
        r#""goals": {"steel.blue.t2": 1}"#,
        r#""goals": {"copper.grey": 1}"#,
        r#""goals": {"katana.blue.t1": 1}"#,
        r#""goals": {"katana.blue.t5": 1}"#,
        r#""goals": {"katana.blue.r13": 1}"#,
        r#""goals": {"katana.blue.r8.t4": 1}"#,
        r#""goals": {"": 1}"#,
        r#""goals": ["katana.blue"]"#,
        r#""goals": {}, "goals": {}"#,
        r#""bag": {}"#,
        r#""goals": {}, "bag": {"copper": 1000000000001}"#,
        r#""goals": {}, "form": "blue""#,
        r#""goals": {}, "from": "gray""#,
        r#""goals": {}, "from": 2"#,
        r#""goals": {}, "trade_in": "yes""#,
        r#""goals": {}, "luck": "p75""#,
        r#""goals": {}, "ruleset": "tempets""#,
    ];
    let requests = fields.map(|fields| format!(r#"{{"ask": "bill", {fields}}}"#));
    let wholes = ["", "{", "[{", "7", "{}", r#"{"ask": "bil"}"#].map(String::from);
    let lines = requests.iter().chain(&wholes).map(|request| format!("{request}\n    {}", error(&ask_text(request))));
    insta::assert_snapshot!(lines.collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_whole_count_may_be_written_as_a_float() {
    let answer = ask_text(r#"{"ask": "bill", "goals": {"copper": 2.0}, "bag": {"copper": 1e0}, "from": null}"#);
    assert_eq!(answer["missing"]["copper"], 1);
}

#[test]
fn one_bad_request_in_an_array_leaves_the_others_answered() {
    let requests = r#"[{"ask": "bill", "goals": {"copper": 5}}, 7, {"ask": "bill", "goals": {}}]"#;
    let answers = ask_text(requests);
    assert_eq!(answers[0]["missing"]["copper"], 5);
    assert_eq!(answers[1]["error"]["code"], "bad-request");
    assert_eq!(answers[2]["complete"], true);
    assert!(query(requests).failed);
    assert!(!query("[]").failed);
}
