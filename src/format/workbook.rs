//! An xlsx file as tab-separated text for each of its tabs, so that every reader takes it as it takes any table.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::typing::plain_decimal;
use super::upload::{Merge, Tab, Upload, UploadError};
use crate::model::limits;

const UNPACKED_BYTES: usize = limits::UNPACKED_MEGABYTES << 20;

pub fn read(bytes: &[u8]) -> Upload {
    Upload::Workbook(tabs(bytes))
}

fn tabs(bytes: &[u8]) -> Result<Vec<Tab>, UploadError> {
    let archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| UploadError::NotAWorkbook)?;
    if archive.decompressed_size().is_some_and(|size| size > UNPACKED_BYTES as u128) {
        return Err(UploadError::UnpacksTooFar);
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| UploadError::NotAWorkbook)?;
    let (mut tabs, mut room) = (Vec::new(), UNPACKED_BYTES);
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible {
            let text = separated(&mut workbook, &sheet.name, room)?;
            room -= text.len();
            let ranges = workbook.merge_cells_by_sheet_name(&sheet.name).map_err(|_| UploadError::NotAWorkbook)?;
            let merges = ranges.iter().map(|range| Merge {
                column: range.start.1 as usize,
                first_row: range.start.0 as usize + 1,
                last_row: range.end.0 as usize + 1,
            });
            tabs.push(Tab { merges: merges.collect(), name: Some(sheet.name), text });
        }
    }
    Ok(tabs)
}

/// Cell by cell, since one stray cell far away would make a whole range huge.
fn separated(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str, room: usize) -> Result<String, UploadError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(|_| UploadError::NotAWorkbook)?;
    let (mut text, mut row, mut column) = (String::new(), 0, 0);
    while let Some(cell) = cells.next_cell_with_formula().map_err(|_| UploadError::NotAWorkbook)? {
        let shown = match (shown(&cell.value), cell.formula) {
            // A formula that was never worked out must not pass for an empty cell.
            (_, Some(formula)) if cell.value == DataRef::Empty => format!("={formula}"),
            (shown, _) => shown,
        };
        if shown.is_empty() {
            continue;
        }
        let (at_row, at_column) = (cell.pos.0 as usize, cell.pos.1 as usize);
        let line_ends = at_row.checked_sub(row).ok_or(UploadError::NotAWorkbook)?;
        let tabs = at_column.checked_sub(if line_ends > 0 { 0 } else { column }).ok_or(UploadError::NotAWorkbook)?;
        let quoted = if shown.contains('"') { format!("\"{}\"", shown.replace('"', "\"\"")) } else { shown };
        if line_ends.saturating_add(tabs).saturating_add(quoted.len()) > room - text.len() {
            return Err(UploadError::UnpacksTooFar);
        }
        text.extend(std::iter::repeat_n('\n', line_ends).chain(std::iter::repeat_n('\t', tabs)));
        text.push_str(&quoted.replace(['\t', '\r', '\n'], " "));
        (row, column) = (at_row, at_column);
    }
    Ok(text)
}

fn shown(value: &DataRef) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => plain_decimal(*number),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::Bool(is_on) => is_on.to_string(),
        DataRef::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            let seconds = (time.as_f64() * 86_400.0).round() as u64;
            format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        DataRef::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        DataRef::Error(error) => error.to_string(),
    }
}
