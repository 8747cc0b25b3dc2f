//! Recipes as players list them in a spreadsheet, turned into a ruleset file.

mod cells;
mod draft;
mod fault;
mod header;
mod heading;
mod ids;
mod long;
mod merged;
mod wide;
mod write;

use cells::Cells;
use draft::Draft;
pub use fault::{Fault, Place, Problem};
use header::{Header, Shape};
use merged::MergedCells;

use super::records;
use super::upload::{Merge, Tab};
use crate::model::limits;

pub struct Imported {
    /// The text of a ruleset file.
    pub json: String,
    pub warnings: Vec<Fault>,
}

pub fn has_headings(text: &str) -> bool {
    Header::find(&records::with_plain_line_ends(text)).is_some()
}

/// Whether it could be nothing but a recipe sheet.
pub fn is_unmistakable(text: &str) -> bool {
    let header = Header::find(&records::with_plain_line_ends(text));
    header.is_some_and(|header| header.shape == Shape::Long && header.speaks_of_making())
}

/// Reads the first tab that has the headings of either shape. `title` names the game.
pub fn read(tabs: &[Tab], title: &str) -> Result<Imported, Vec<Fault>> {
    let mut headed = tabs.iter().filter_map(|tab| {
        let text = records::with_plain_line_ends(&tab.text);
        Some((tab, Header::find(&text)?, text))
    });
    let (tab, header, text) = headed.next().ok_or_else(|| vec![Fault::of_file(Problem::NoHeadings)])?;
    let mut draft = Draft::default();
    header.check(&mut draft);
    if draft.faults.is_empty() {
        read_rows(&header, &text, &tab.merges, &mut draft);
    }
    if !draft.faults.is_empty() {
        return Err(draft.faults);
    }
    for (other, ..) in headed {
        draft.warn(Place::File, Problem::TabNotRead(other.name.clone().unwrap_or_default()));
    }
    let json = write::ruleset(&mut draft, title, header.language);
    match draft.recipes.len() {
        0 => Err(vec![Fault::of_file(Problem::NoRecipes)]),
        _ if json.len() > limits::FILE_BYTES => Err(vec![Fault::of_file(Problem::TooLargeAsRuleset)]),
        _ => Ok(Imported { json, warnings: draft.warnings }),
    }
}

fn read_rows(header: &Header, text: &str, merges: &[Merge], draft: &mut Draft) {
    let mut long = long::Reader::default();
    let mut merged = MergedCells::new(header, merges);
    for mut record in records::split(text, header.separator).filter(|record| record.line > header.line) {
        merged.fill(&mut record);
        if draft.faults.len() >= limits::FAULTS {
            break;
        }
        let cells = Cells { header, record: &record };
        if record.has_unclosed_quote {
            draft.fail(Place::Row(record.line), Problem::UnclosedQuote);
        } else if !cells.is_aside(draft) {
            cells.check_unread(draft);
            match header.shape {
                Shape::Long => long.read(&cells, draft),
                Shape::Wide => wide::read(&cells, draft),
            }
        }
    }
    if header.shape == Shape::Long && draft.faults.is_empty() {
        long::finish(header, draft);
    }
}
