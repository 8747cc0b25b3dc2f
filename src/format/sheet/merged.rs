//! A workbook's cell that is merged down over several rows holds for each of them.

use std::collections::BTreeMap;

use super::header::Header;
use super::heading::Role;
use crate::format::records::Record;
use crate::format::upload::Merge;

pub struct MergedCells {
    /// By first row and column, the last row.
    waiting: BTreeMap<(usize, usize), usize>,
    /// By column, the text and its last row.
    in_force: BTreeMap<usize, (String, usize)>,
}

impl MergedCells {
    /// An ingredient that spans the rows of several products is still needed only once.
    pub fn new(header: &Header, merges: &[Merge]) -> Self {
        let repeats = |merge: &&Merge| {
            header.roles.get(merge.column).is_some_and(|role| !matches!(role, Role::Needs | Role::Amount))
        };
        let waiting = merges.iter().filter(repeats).map(|merge| ((merge.first_row, merge.column), merge.last_row));
        Self { waiting: waiting.collect(), in_force: BTreeMap::new() }
    }

    pub fn fill(&mut self, record: &mut Record) {
        self.in_force.retain(|_, (_, last_row)| *last_row >= record.line);
        for (column, (text, _)) in &self.in_force {
            record.cells.resize(record.cells.len().max(column + 1), String::new());
            record.cells[*column].clone_from(text);
        }
        for (&(_, column), &last_row) in self.waiting.range((record.line, 0)..(record.line + 1, 0)) {
            self.in_force.insert(column, (record.cells.get(column).cloned().unwrap_or_default(), last_row));
        }
    }
}
