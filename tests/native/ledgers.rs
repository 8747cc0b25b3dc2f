use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use crate::command_line::{Run, run, scratch_file};
use crate::support::ask;

const FLOWS: &str = include_str!("../fixtures/flows.csv");
const BALANCES: &str = include_str!("../fixtures/balances.csv");
const HEADINGS: &str = "time,origin,from,to,amount,fee\n";

fn file(content: impl AsRef<[u8]>) -> String {
    static FILES: AtomicUsize = AtomicUsize::new(0);
    scratch_file(&format!("ledger-{}.csv", FILES.fetch_add(1, Ordering::Relaxed)), content.as_ref())
}

fn ledger(flows: impl AsRef<[u8]>, options: &[&str]) -> Run {
    run(&[&["ledger", &file(flows)], options].concat(), b"")
}

fn answer(flows: impl AsRef<[u8]>, options: &[&str]) -> Value {
    let printed = ledger(flows, &[options, &["--json"]].concat());
    serde_json::from_str(&printed.out).unwrap_or_else(|_| panic!("{}", printed.err))
}

fn refusal(flows: impl AsRef<[u8]>, options: &[&str]) -> String {
    let printed = ledger(flows, options);
    assert_eq!((printed.status, printed.out.as_str()), (2, ""));
    Vec::from_iter(printed.err.lines().map(|line| line.rsplit(".csv: ").next().unwrap())).join("\n")
}

#[test]
fn a_ledger_is_summed_and_reconciled() {
    let balances = file(BALANCES);
    let answer = answer(FLOWS, &["--balances", &balances]);
    let totals = ["created", "removed", "transferred", "net", "median_net"].map(|field| answer[field].as_f64());
    assert_eq!(totals, [11_000.0, 270.0, 500.5, 10_730.0, 1009.5].map(Some));
    assert_eq!(answer["by_origin"]["sale"], json!({"created": 0, "removed": 20, "transferred": 380}));
    assert_eq!(answer["by_day"]["2026-11-03"], json!({"created": 9000, "removed": 0, "transferred": 120.5}));
    assert_eq!(answer["mismatches"], json!([{"account": "c3", "expected": 9300, "stored": 19300}]));
    assert_eq!(ledger(FLOWS, &["--balances", &balances]).status, 1);
    assert_eq!(ledger(FLOWS, &["--balances", &file(BALANCES.replace("19300", "9300"))]).status, 0);
}

#[test]
fn people_get_tables_and_charts() {
    let options =
        ["--balances", &file(BALANCES), "--milestone", "1100", "--split", "2026-11-03", "--ruleset", "rp-starter"];
    insta::assert_snapshot!(ledger(FLOWS, &options).out);
}

#[test]
fn cents_never_drift() {
    let rows = "2026-11-02,job,,a,0.10,\n".repeat(30_000) + "2026-11-02,job,,a,999999999999.99,\n";
    assert!(ledger(HEADINGS.to_owned() + &rows, &["--json"]).out.starts_with(r#"{"created":1000000002999.99,"#));
}

#[test]
fn a_log_reads_the_same_however_it_was_saved() {
    let brazilian = FLOWS.replace(',', ";").replace("120.50", "120,50").replace(";9000;", ";R$ 9.000,00;");
    let brazilian = brazilian.replace("time;origin;from;to;amount;fee", "Data;Motivo;De;Para;Valor (R$);Taxa");
    let brazilian = brazilian.replace("2026-11-02", "02/11/2026").replace("2026-11-03", "03/11/2026");
    let utf16 = format!("\u{feff}{}", FLOWS.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let with_more = FLOWS.lines().map(|line| format!("\"a, note\",{line}\r\n")).collect::<String>();
    let variants: [(Vec<u8>, &[&str]); 7] = [
        (brazilian.into(), &["--dates", "day-first"]),
        (FLOWS.replace("2026-11-0", "11/0").replace(" ", "/2026 ").into(), &["--dates", "month-first"]),
        (format!("\u{feff}Economy log\n\n{FLOWS}\n,,,,,\n").into(), &[]),
        (FLOWS.replace("2026-11-02 18:00", "1793642400").replace("03 21:00", "03T21:00:00Z").into(), &[]),
        (FLOWS.replace("amount", "Cash").replace("origin", "Why").into(), &["--column", "amount=cash,origin=Why"]),
        (utf16, &[]),
        (with_more.into(), &[]),
    ];
    for (log, options) in variants {
        assert_eq!(answer(&log, options), answer(FLOWS, &[]), "{}", String::from_utf8_lossy(&log));
    }
}

#[test]
fn a_one_sided_log_has_its_transfers_named() {
    let log = "data;conta;valor;motivo\n13/11/2026;a;1000;job\n13/11/2026 23:59;a;-400;Sale\n14/11/2026;b;380;Sale\n";
    let totals =
        |options: &[&str]| ["created", "removed", "transferred"].map(|field| answer(log, options)[field].clone());
    assert_eq!(totals(&["--transfer", "sale"]), [1000, 20, 380]);
    assert_eq!(totals(&[]), [1380, 400, 0]);
    assert!(ledger(log, &[]).out.contains("no reason was said to be a transfer"));
    assert!(refusal(log, &["--transfer", "sael"]).contains("sale"));
}

#[test]
fn a_bad_row_is_named_by_its_line() {
    let rows = [
        "2026-11-02,job,,,5,\n\n2026-11-02,job,,a,five,\nsoon,job,,a,5,\n2026-11-02,,,a,5,\n2026-11-02,job,,a,1,5,6",
        "2026-11-02,sale,a,b,5,6\n2026-11-02,job,,a,5,1\n2026-11-02,job,,a,-5,\n2026-11-02,job,,a,0.125,",
        "02/11/2026,job,,a,5,",
        "11/13/2026,job,,a,5,",
        "2026-11-02,job,,a,1.500,\n2026-11-02,job,,a,1.50,",
        "2026-11-02,\"job,,a,5,\n2026-11-02,job,,a,5,\n",
    ];
    let mut refusals = Vec::from(rows.map(|rows| refusal(HEADINGS.to_owned() + rows, &[])));
    refusals.extend([
        refusal("", &[]),
        refusal(FLOWS.replace("amount", "cash"), &[]),
        refusal(b"time,origin\xe7", &[]),
    ]);
    refusals.push(refusal(FLOWS, &["--balances", &file(format!("{BALANCES}c1,player,,0,0\nc9,robot,,0,0\n"))]));
    refusals.push(refusal(FLOWS.replace("03 20:00", "01 20:00"), &["--milestone", "5"]));
    refusals.extend(
        [["--split", "2027-01-01"], ["--milestone", "much"], ["--column", "amout=x"]].map(|own| refusal(FLOWS, &own)),
    );
    insta::assert_snapshot!(refusals.join("\n\n"));
}

/// Ten days of jobs, which pay more from the 16th on. Two players join meanwhile, and one finds a glitch.
fn server() -> (String, String) {
    let (mut flows, mut balances) = (HEADINGS.to_owned(), "conta,tipo,entrou,saldo inicial,saldo final\n".to_owned());
    for day in 11..=20 {
        for player in (0..10).filter(|player| *player > 1 || day > 12) {
            flows += &format!("2026-11-{day} 12:00,job,,p{player},{},\n", if day < 16 { 1100 } else { 1300 } + player);
        }
    }
    flows += "2026-11-20 13:00,glitch,,p9,500000,\n2026-11-20 13:00,grant,,bank,9000000,\n";
    balances += "p0,jogador,2026-11-13,0,9800\np1,jogador,2026-11-13,0,9808\nbank,empresa,,0,9000000\n";
    (flows, file(balances))
}

#[test]
fn cohorts_outliers_and_periods_are_told_apart() {
    let (flows, balances) = server();
    let answer = answer(flows, &["--balances", &balances, "--milestone", "6000", "--split", "16/11/2026"]);
    let new = json!({"accounts": 2, "net": 19608, "median_net": 9804.0, "reached_milestone": 2, "median_hours_to_milestone": 120.0});
    assert_eq!(answer["cohorts"]["new"], new);
    assert_eq!(["established", "organisations"].map(|cohort| &answer["cohorts"][cohort]["accounts"]), [8, 1]);
    assert_eq!(
        answer["outliers"][0],
        json!({"account": "p9", "net": 512_090, "origin": "glitch", "net_of_origin": 500_000})
    );
    assert_eq!(answer["split"]["days"], 4);
    assert_eq!(
        ["before", "after"].map(|period| &answer["split"][period]["by_origin"]["job"]["created"]),
        [41_979, 52_180]
    );
    assert_eq!(answer["balances"]["percentiles"]["p100"], 9808);
}

#[test]
fn what_a_source_really_pays_becomes_a_patch() {
    let (flows, output) = (server().0, file(""));
    let observed = &answer(&flows, &["--ruleset", "rp-starter", "--output", &output])["observed"][0];
    assert_eq!(
        [&observed["tries"], &observed["designed"], &observed["differs"]],
        [&json!(96), &json!(1000.0), &json!(true)]
    );
    let patch: Value = serde_json::from_str(&std::fs::read_to_string(&output).unwrap()).unwrap();
    let jobs =
        json!({"ask": "odds", "ruleset": "rp-starter", "patch": patch, "want": ["money"], "count": 1200, "via": "job"});
    assert_eq!(ask(jobs)["mean"], 1.0);
    assert_eq!(answer(&flows, &["--patch", &output])["observed"][0]["differs"], false);
}

#[test]
fn a_name_is_the_same_however_its_accent_is_encoded() {
    let flows = format!("{HEADINGS}2026-11-02,sal\u{e1}rio,,Jo\u{e3}o,5,\n2026-11-02,sala\u{301}rio,,Joa\u{303}o,7,\n");
    let answer = answer(flows, &[]);
    assert_eq!([&answer["by_origin"]["salário"]["created"], &answer["median_net"]], [12.0, 12.0]);
}

fn totals(log: &str, options: &[&str]) -> [Value; 3] {
    let answer = answer(log, options);
    ["created", "removed", "transferred"].map(|field| answer[field].clone())
}

#[test]
fn the_legs_of_a_transfer_may_have_two_reasons_or_two_cases() {
    let log = |reasons: [&str; 2]| {
        format!("data,conta,valor,motivo\n13/11/2026,a,-100,{}\n13/11/2026,b,95,{}\n", reasons[0], reasons[1])
    };
    assert_eq!(totals(&log(["compra", "venda"]), &["--transfer", "venda,compra"]), [0, 5, 95]);
    assert_eq!(totals(&log(["Venda", "venda"]), &["--transfer", "venda"]), [0, 5, 95]);
}

#[test]
fn whatever_bears_on_the_money_is_read_or_refused() {
    let debits = "data,conta,valor,motivo,tipo\n13/11/2026,a,100,job,crédito\n13/11/2026,a,40,shop,Débito\n";
    assert_eq!(totals(debits, &[]), [100, 40, 0]);
    assert_eq!(totals(&format!("{HEADINGS}2026-11-13 18:00:00 +0000,job,None,a,5,NULL\n"), &[]), [5, 0, 0]);
    assert_eq!(
        totals("time,origin,from,to,amount,tags\n2026-11-02,job,,a,5,a;b;c;d;e;f;g;h;i;j;k;l;m\n", &[]),
        [5, 0, 0]
    );
    let notes = "time,origin,from,to,amount,note\n2026-11-02,job,,a,5,\"hi\n2026-11-02,job,,a,7,\"yo\n";
    assert_eq!(totals(&notes.replace("hi\n2026-11-02,job,,a,7,\"yo", "two\nlines\""), &[]), [5, 0, 0]);
    let refused: [(&[u8], &str); 6] = [
        (notes.as_bytes(), "a quotation mark is never closed"),
        (b"data;conta;motivo;valor\n13/11/2026;JOS\xc9;\xb0x;100\n", "isn't Unicode"),
        (b"time,origin,amount,from,to\n2026-11-02,sale,100,a\n", "cut short"),
        (b"time,reason,account,amount,fee\n2026-11-02,sale,a,-100,5\n", "has a fee"),
        (b"time,reason,account,amount\n202611021830,job,a,5\n", "is no time"),
        (b"time,reason,account,amount\n13/11/202,job,a,5\n", "is no time"),
    ];
    for (log, cause) in refused {
        let refusal = refusal(log, &[]);
        assert!(refusal.starts_with("line 2: ") && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn one_outlier_shows_among_a_few_equal_players() {
    let rows = ["a,1000", "b,1000", "c,1000", "d,1001", "e,9000000"].map(|row| format!("2026-11-02,job,,{row},\n"));
    let answer = answer(HEADINGS.to_owned() + &rows.concat(), &[]);
    assert_eq!(Vec::from_iter(answer["outliers"].as_array().unwrap().iter().map(|outlier| &outlier["account"])), ["e"]);
}
