//! A file that `extends` a built-in ruleset, and says only what differs.

use std::borrow::Cow;

use serde_json::Value;

use super::{Fault, Problem, figures};
use crate::format::built_in::{built_in_ids, built_in_text};
use crate::format::item_id::Unknown;
use crate::model::limits;

/// The text of the whole ruleset. Any other file, even a wrong one, stays as it is.
pub fn whole(json: &str) -> Result<Cow<'_, str>, Vec<Fault>> {
    let may_extend = json.len() <= limits::FILE_BYTES && json.contains("\"extends\"");
    let Some(Value::Object(mut edition)) = may_extend.then(|| serde_json::from_str(json).ok()).flatten() else {
        return Ok(json.into());
    };
    let Some(extends) = edition.shift_remove("extends") else { return Ok(json.into()) };
    let id = extends.as_str().unwrap_or_default();
    let unknown = || Fault::only("extends", Problem::Unknown(Unknown::among(id, built_in_ids())));
    let mut file = super::parsed(&whole(built_in_text(id).ok_or_else(unknown)?)?)?;
    if let Some(field) = ["id", "version"].into_iter().find(|field| !edition.contains_key(*field)) {
        return Err(Fault::only(field, Problem::Missing));
    }
    if file["game"].is_null() {
        file["game"] = id.into();
    }
    let without = edition.shift_remove("without").unwrap_or_else(|| Value::Array(Vec::new()));
    for path in without.as_array().ok_or_else(|| Fault::only("without", Problem::WrongType("array".to_owned())))? {
        let path = path.as_str().ok_or_else(|| Fault::only("without", Problem::WrongType("string".to_owned())))?;
        let unknown = || Fault::only("without", Problem::Unknown(Unknown { id: path.to_owned(), nearest: None }));
        figures::remove(&mut file, path).ok_or_else(unknown)?;
    }
    merge(&mut file, Value::Object(edition));
    Ok(file.to_string().into())
}

/// Objects merge by their keys, and lists of entries by their ids. Anything else is replaced.
fn merge(old: &mut Value, new: Value) {
    let has_ids = |entries: &[Value]| !entries.is_empty() && entries.iter().all(|entry| entry["id"].is_string());
    match (old, new) {
        (Value::Object(fields), Value::Object(changes)) => {
            changes.into_iter().for_each(|(key, value)| merge(fields.entry(key).or_insert(Value::Null), value));
        }
        (Value::Array(entries), Value::Array(changes)) if has_ids(entries) && has_ids(&changes) => {
            let inherited = entries.len();
            for change in changes {
                match entries[..inherited].iter_mut().find(|entry| entry["id"] == change["id"]) {
                    Some(entry) => merge(entry, change),
                    None => entries.push(change),
                }
            }
        }
        (old, new) => *old = new,
    }
}
