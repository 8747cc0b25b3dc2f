//! A ruleset's figures as the tables of its design notes: a grid for each list of rows.

use serde_json::Value;

use super::figures::{self, Figure};

/// Parts of the file that hold several tables, parts that are one list of rows, and the lists within a table.
const OF_TABLES: [&str; 2] = ["recipes", "sources"];
const OF_ROWS: [&str; 6] = ["grades", "caps", "modifiers", "prices", "income", "exchanges"];
const LISTS: [&str; 4] = ["rows", "levels", "fees", "drops"];

/// Its keys, and its figures with their columns.
pub type Row = (Vec<String>, Vec<(usize, Figure)>);

pub struct Grid {
    /// The keys of the table that it belongs to, and of its list.
    pub table: Vec<String>,
    pub list: Vec<String>,
    /// The keys within a row. A grade is left off, since it changes from row to row.
    pub columns: Vec<Vec<String>>,
    /// A table's own figures are one row with no key of its own.
    pub rows: Vec<Row>,
}

pub fn grids(file: &Value) -> Vec<Grid> {
    let mut grids: Vec<Grid> = Vec::new();
    for figure in figures::all(file) {
        let keys = figure.keys.clone();
        let table = if OF_TABLES.contains(&keys[0].as_str()) { 2 } else { 1 };
        let list =
            (table..keys.len() - 2.min(keys.len())).find(|at| LISTS.contains(&keys[*at].as_str())).map(|at| at + 1);
        let list = list.or(OF_ROWS.contains(&keys[0].as_str()).then_some(1));
        let (list, row) = list.map_or((table, table), |list| (list, list + 1));
        let column: Vec<String> =
            keys[row..].iter().map(|key| key.split('.').next().unwrap_or(key).to_owned()).collect();

        let position = place(
            &mut grids,
            |grid| grid.list == keys[..list],
            || Grid {
                table: keys[..table].to_vec(),
                list: keys[..list].to_vec(),
                columns: Vec::new(),
                rows: Vec::new(),
            },
        );
        let Grid { columns, rows, .. } = &mut grids[position];
        let row = place(rows, |(known, _)| *known == keys[..row], || (keys[..row].to_vec(), Vec::new()));
        let mut position = place(columns, |known| *known == column, || column.clone());
        // One row may take an item in two grades.
        if rows[row].1.iter().any(|(taken, _)| *taken == position) {
            let whole = &keys[rows[row].0.len()..];
            position = place(columns, |known| known == whole, || whole.to_vec());
        }
        rows[row].1.push((position, figure));
    }
    grids.iter_mut().for_each(Grid::keep_kin_together);
    grids
}

impl Grid {
    /// A column that only later rows have, such as a roll's higher grade, moves up beside its like.
    fn keep_kin_together(&mut self) {
        let mut order: Vec<usize> = (0..self.columns.len()).collect();
        order.sort_by_key(|column| self.columns.iter().position(|other| other[0] == self.columns[*column][0]));
        self.columns = order.iter().map(|column| self.columns[*column].clone()).collect();
        for (column, _) in self.rows.iter_mut().flat_map(|(_, cells)| cells) {
            *column = order.iter().position(|old| old == column).unwrap_or(*column);
        }
    }
}

fn place<T>(list: &mut Vec<T>, is_it: impl Fn(&T) -> bool, new: impl FnOnce() -> T) -> usize {
    list.iter().rposition(is_it).unwrap_or_else(|| {
        list.push(new());
        list.len() - 1
    })
}
