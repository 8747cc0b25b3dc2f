//! Every figure as the pages of a workbook, to be edited and read back as a patch.

use serde_json::Value;

use crate::format::ruleset::figure_book::{Heading, PATH, PUBLISHED, RULESET, VALUE};
use crate::format::ruleset::figures::{self, Figure};
use crate::format::ruleset::layout;
use crate::format::workbook_writer::{Content, Entry, Page};
use crate::i18n::{Lang, Names};
use crate::model::Origin;
use crate::report::figure_names::FigureNames;

/// `names` has the published rules and file, and `patched` the values to start from.
pub fn pages(names: FigureNames, patched: &Value) -> Vec<Page> {
    let (Names { rules, lang }, text) = (names.names, |text: &str| fixed(Content::Text(text.to_owned())));
    let heading = |heading: Heading, width: u16| (heading[usize::from(lang == Lang::Pt)].to_owned(), width);
    let mut about = Vec::from_iter(lang.workbook_instructions().lines().map(|line| vec![text(line)]));
    about.extend([vec![], vec![text(RULESET), text(&rules.id)]]);
    let columns = vec![(names.names.rules_version(), 110), (String::new(), 20)];
    let mut pages = vec![Page { name: lang.read_me().to_owned(), columns, rows: about }];

    let grids = layout::grids(names.file);
    let mut tables = Vec::from_iter(grids.iter().map(|grid| &grid.table));
    tables.dedup();
    for table in tables {
        let own = grids.iter().filter(|grid| grid.table == *table).flat_map(|grid| &grid.rows);
        let row = |(_, figure): &(usize, Figure)| {
            let now = Figure { keys: figure.keys.clone(), value: figures::at(patched, &figure.keys).clone() };
            let label = Some(names.words(&figure.keys, table.len())).filter(|label| !label.is_empty());
            let mut row = vec![text(&label.unwrap_or_else(|| names.label(&figure.keys)))];
            row.extend(ends(&now).map(|content| Entry { is_input: !is_blank(&content), content }));
            row.extend(ends(figure).map(fixed));
            row.extend([
                text(origin(names.file, figure).map_or("", |origin| lang.origin(origin))),
                text(&figure.path()),
            ]);
            row
        };
        let mut columns = vec![(lang.figure().to_owned(), 56)];
        columns.extend(VALUE.into_iter().chain(PUBLISHED).map(|own| heading(own, 15)));
        columns.extend([(lang.origin_heading().to_owned(), 36), heading(PATH, 56)]);
        pages.push(Page {
            name: names.table(table),
            columns,
            rows: own.flat_map(|(_, cells)| cells).map(row).collect(),
        });
    }
    pages
}

fn fixed(content: Content) -> Entry {
    Entry { content, is_input: false }
}

fn is_blank(content: &Content) -> bool {
    matches!(content, Content::Text(text) if text.is_empty())
}

/// The second is blank unless it is a range.
fn ends(figure: &Figure) -> [Content; 2] {
    let content = |value: &Value| match (value.as_f64(), value.as_bool()) {
        (Some(number), _) if figure.is_percentage() => Content::Percent(number),
        (Some(number), _) => Content::Number(number),
        (_, Some(is_on)) => Content::Switch(is_on),
        _ => Content::Text("?".to_owned()),
    };
    match figure.meaning() {
        Value::Array(range) => [content(&range[0]), content(&range[range.len() - 1])],
        value => [content(&value), Content::Text(String::new())],
    }
}

/// That of the nearest part of the file around it that gives one.
fn origin(file: &Value, figure: &Figure) -> Option<Origin> {
    if figure.is_unknown() {
        return Some(Origin::Unknown);
    }
    let given = |length: usize| figures::at(file, &figure.keys[..length]).get("origin").cloned();
    serde_json::from_value((0..figure.keys.len()).rev().find_map(given)?).ok()
}
