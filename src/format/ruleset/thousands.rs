//! Numbers such as `6.000`, which JSON reads as six and Portuguese as six thousand.

use serde_json::Value;
use serde_json::value::RawValue;

use super::{Fault, Path, Problem};
use crate::format::entries::Entries;
use crate::model::limits;

/// Nobody writes a last decimal of zero, so such a number refuses its file.
pub fn check(json: &str) -> Result<(), Vec<Fault>> {
    let refusals = find(json, &|written| {
        written.ends_with('0').then(|| Problem::MaybeThousands { written: written.to_owned(), is_refused: true })
    });
    if refusals.is_empty() { Ok(()) } else { Err(refusals) }
}

/// For a file that has opened.
pub fn warnings(json: &str) -> Vec<Fault> {
    find(json, &|written| Some(Problem::MaybeThousands { written: written.to_owned(), is_refused: false }))
}

type Judge<'a> = &'a dyn Fn(&str) -> Option<Problem>;

fn find(json: &str, judge: Judge) -> Vec<Fault> {
    let mut faults = Vec::new();
    // Reading it whole first bounds how deep it goes.
    if json.len() <= limits::FILE_BYTES && may_hold_one(json) && serde_json::from_str::<Value>(json).is_ok() {
        walk(&Path::Top, json.trim(), judge, &mut faults);
    }
    faults
}

fn may_hold_one(json: &str) -> bool {
    let fits = |bytes: &[u8]| bytes[1] == b'.' && [0, 2, 3, 4].iter().all(|at| bytes[*at].is_ascii_digit());
    json.as_bytes().windows(5).any(fits)
}

fn walk(path: &Path, json: &str, judge: Judge, faults: &mut Vec<Fault>) {
    if !may_hold_one(json) || faults.len() >= limits::FAULTS {
        return;
    }
    if let Ok(fields) = serde_json::from_str::<Entries<&RawValue>>(json) {
        fields.iter().for_each(|(key, value)| walk(&path.at(key), value.get(), judge, faults));
    } else if let Ok(entries) = serde_json::from_str::<Vec<&RawValue>>(json) {
        for (entry, position) in entries.iter().zip(1..) {
            walk(&path.at(&name_of(entry).unwrap_or_else(|| position.to_string())), entry.get(), judge, faults);
        }
    } else if let Some((whole, decimals)) = json.split_once('.') {
        let is_group = |digits: &str| digits.len() <= 3 && digits.bytes().all(|byte| byte.is_ascii_digit());
        if is_group(whole) && whole != "0" && is_group(decimals) && decimals.len() == 3 {
            faults.extend(judge(json).map(|problem| Fault { path: path.text(), problem }));
        }
    }
}

/// An item goes by its id, and a patch's change by its path.
fn name_of(entry: &RawValue) -> Option<String> {
    let fields: Entries<&RawValue> = serde_json::from_str(entry.get()).ok()?;
    serde_json::from_str(fields.get("id").or(fields.get("path"))?.get()).ok()
}
