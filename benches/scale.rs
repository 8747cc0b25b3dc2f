//! Times the command line on large recipe sheets and ledgers, and reads its peak memory where Linux reports that.

use std::error::Error;
use std::fmt::Write;
use std::fs::{self, File};
use std::io::{BufWriter, Write as _};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const PROGRAM: &str = env!("CARGO_BIN_EXE_bigorna");
const HEADINGS: &str = "recipe,makes,count,needs,amount\n";
const RUNS: usize = 5;

/// Each item is made from the one before, and from whatever rows `also` adds.
fn chain(items: usize, also: &str) -> Outcome<String> {
    let mut sheet = HEADINGS.to_owned();
    for item in 1..items {
        write!(sheet, ",Item {item},1,Item {},1\n{also}", item - 1)?;
    }
    Ok(sheet)
}

/// A tenth of the items are raw. The rest take up to four earlier ones, and some have a second recipe or a by-product.
fn game(items: usize) -> Outcome<String> {
    let (mut sheet, mut random) = (HEADINGS.to_owned(), Xoshiro256PlusPlus::seed_from_u64(1));
    for item in items / 10..items {
        for way in 0..=usize::from(item % 10 == 0) {
            let recipe = format!("Way {way} to {item},Item {item},{}", 1 + item % 3);
            let first = random.random_range(0..item - 4);
            for input in first..first + random.random_range(1..=4) {
                writeln!(sheet, "{recipe},Item {input},{}", random.random_range(1..=4))?;
            }
            if item % 17 == 0 {
                writeln!(sheet, "Way {way} to {item},Item {},1", random.random_range(0..item))?;
            }
        }
    }
    Ok(sheet)
}

fn scratch_file(name: &str, content: &str) -> Outcome<PathBuf> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, content)?;
    Ok(path)
}

fn peak_kilobytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()
}

/// Prints the median time and the highest peak.
fn measure(label: &str, arguments: &[&str], input: &Path) -> Outcome {
    let (mut times, mut peak, mut is_refused) = (Vec::new(), 0, false);
    for _ in 0..RUNS {
        let start = Instant::now();
        let mut command = Command::new(PROGRAM);
        let mut child =
            command.args(arguments).stdin(File::open(input)?).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        while child.try_wait()?.is_none() {
            peak = peak.max(peak_kilobytes(child.id()).unwrap_or(0));
            std::thread::sleep(Duration::from_millis(1));
        }
        times.push(start.elapsed());
        is_refused |= child.wait()?.code() == Some(2);
    }
    times.sort();
    let refusal = if is_refused { ", refused" } else { "" };
    println!("{label:<50} {:>5} ms {:>4} MB{refusal}", times[RUNS / 2].as_millis(), peak >> 10);
    Ok(())
}

fn every_command(name: &str, sheet: &str, items: usize) -> Outcome {
    let path = scratch_file("sheet.csv", sheet)?;
    let (file, last) = (path.to_string_lossy(), format!("item-{}", items - 1));
    let ruleset: Value = serde_json::from_slice(&Command::new(PROGRAM).args(["import", &file]).output()?.stdout)?;
    let ids = ruleset["items"].as_array().into_iter().flatten().filter_map(|item| item["id"].as_str());
    let bag = scratch_file("bag.csv", &ids.clone().map(|id| format!("{id},5\n")).collect::<String>())?;
    let held: Value = ids.take(items / 10).map(|id| (id, 50)).collect();
    let craftable = json!({"ask": "craftable", "ruleset": ruleset, "bag": held}).to_string();

    measure(&format!("{name}: import"), &["import", &file], &path)?;
    for command in
        [&["cost", &last][..], &["odds", &last], &["farm", &last], &["export", "recipes"], &["check"], &["bag", "-"]]
    {
        measure(&format!("{name}: {}", command.join(" ")), &[command, &["--ruleset", &file]].concat(), &bag)?;
    }
    measure(&format!("{name}: craftable"), &["query"], &scratch_file("request.json", &craftable)?)
}

/// Four weeks of pay, spending and trade in twelve origins, with a column that isn't needed.
fn ledger(rows: u64, accounts: u64) -> Outcome {
    let (path, mut random) = (scratch_file("flows.csv", "")?, Xoshiro256PlusPlus::seed_from_u64(1));
    let mut log = BufWriter::new(File::create(&path)?);
    writeln!(log, "time,origin,from,to,amount,fee,address")?;
    for row in 0..rows {
        let (minute, origin) = (row * 28 * 1440 / rows, random.random_range(0..12));
        let [payer, payee] = [(); 2].map(|()| random.random_range(0..accounts));
        let sides = match origin % 3 {
            0 => format!(",player{payee}"),
            1 => format!("player{payer},"),
            _ => format!("player{payer},player{payee}"),
        };
        let (day, hour, amount) = (1 + minute / 1440, minute / 60 % 24, random.random_range(1..2000));
        writeln!(
            log,
            "2026-11-{day:02} {hour:02}:{:02},origin{origin},{sides},{amount}.50,,Street {row}",
            minute % 60
        )?;
    }
    log.flush()?;
    let label = format!("ledger, {rows} rows of {accounts} accounts");
    measure(&label, &["ledger", &path.to_string_lossy(), "--milestone", "6000"], &path)?;
    Ok(fs::remove_file(path)?)
}

fn main() -> Outcome {
    ledger(10_000_000, 100_000)?;
    for items in [1200, 10_000] {
        every_command(&format!("game of {items}"), &game(items)?, items)?;
        every_command(&format!("chain of {items}"), &chain(items, "")?, items)?;
        every_command(&format!("chain of {items} with a fee"), &chain(items, ",,,Gold,1\n")?, items)?;
    }
    for bills in [1000, 100_000] {
        let requests = vec![json!({"ask": "bill", "goals": {"katana.orange": 1}}).to_string(); bills].join(",");
        measure(
            &format!("query, {bills} bills"),
            &["query"],
            &scratch_file("request.json", &format!("[{requests}]"))?,
        )?;
    }
    Ok(())
}
