//! A JSON object of counts by id or name.

use serde_json::value::RawValue;

use super::{FileError, Problem, Reading, counted, item_named};
use crate::format::count::{self, CountError};
use crate::format::entries::Entries;
use crate::format::file_kind::FileKind;
use crate::format::item_name::NameIndex;
use crate::format::{save, syntax};
use crate::model::limits;

pub fn read(names: &NameIndex, text: &str) -> Result<Reading, FileError> {
    // A newer release's backup may have no field in common but its format.
    if save::is_save(text) {
        return Err(FileError::Misplaced(FileKind::Backup));
    }
    let entries: Entries<&RawValue> =
        serde_json::from_str(text).map_err(|error| FileError::BadJson(syntax::fault_at(text, &error)))?;
    let mut reading = Reading::default();
    let (mut line, mut counted_to) = (1, 0);
    for (name, value) in entries.iter() {
        if reading.gave_up() {
            break;
        }
        // A raw value is a slice of the text, which tells where it stands.
        let offset = value.get().as_ptr().addr() - text.as_ptr().addr();
        line += text[std::mem::replace(&mut counted_to, offset)..offset].matches('\n').count();

        let entry = item_named(names, name, names.find(name)).and_then(|item| {
            let json = value.get();
            if let Ok(typed) = serde_json::from_str::<String>(json) {
                return counted(item, typed.trim());
            }
            // JSON says that 2.000 is two, but whoever typed it may have meant two thousand.
            let count = match (count::from_json(json, limits::STOCK), count::parse(json, limits::STOCK)) {
                (Ok(by_json), Ok(by_people)) if by_json != by_people => Err(CountError::Ambiguous),
                (by_json, _) => by_json,
            };
            count.map(|count| (item, count)).map_err(|error| Problem::Count(item, json.to_owned(), error))
        });
        reading.record(line, entry);
    }
    Ok(reading)
}
