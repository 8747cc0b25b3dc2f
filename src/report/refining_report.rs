//! The refining table: each level's chance, what reaching it takes, and the fees.

use super::{Block, Cell, Table};
use crate::engine::odds::Climb;
use crate::i18n::Names;
use crate::model::{Cost, GradeId, Item, Luck, Origin, lowercase};

/// Without the rules' version. Nothing under rules in which nothing is refined.
pub fn blocks(names: Names) -> Option<Vec<Block>> {
    let Names { rules, lang } = names;
    let refining = rules.refining.as_ref()?;
    // The chances are the same for every piece.
    let piece = rules.catalogue.items().find(|item| rules.top_refinement(*item) > 0)?;
    let level = |refinement: u8| {
        let climb = Climb::to(rules, Item { refinement, ..piece })?;
        let (last, rule) = (climb.levels.last()?, &refining.levels[usize::from(refinement) - 1]);
        let failure = match (last.rises < 1.0, last.is_lost > 0.0) {
            (false, _) => "",
            (true, true) => lang.loses_piece(),
            (true, false) => lang.loses_fee(),
        };
        let tally = |luck: Luck, pick: fn((u64, u64)) -> u64| {
            climb.tally(1, luck).map_or(Cell::Text(String::new()), |tally| Cell::Count(pick(tally)))
        };
        Some(vec![
            Cell::Text(format!("+{refinement}")),
            Cell::Text(lang.percent(last.rises)),
            tally(Luck::P50, |(pieces, _)| pieces),
            tally(Luck::P90, |(pieces, _)| pieces),
            Cell::Text(failure.to_owned()),
            Cell::Text(lang.percent(climb.survival())),
            tally(Luck::P50, |(_, attempts)| attempts),
            Cell::Text(lang.origin(rule.origin).to_owned()),
        ])
    };
    let at_luck = |what: &str, luck: Luck| format!("{what} ({})", lowercase(lang.luck(luck)));
    let headings = vec![
        lang.refinement().to_owned(),
        lang.chance_a_try().to_owned(),
        at_luck(lang.fresh_pieces(), Luck::P50),
        at_luck(lang.fresh_pieces(), Luck::P90),
        lang.failure_costs().to_owned(),
        lang.piece_gets_there().to_owned(),
        at_luck(lang.attempts(), Luck::P50),
        lang.origin_heading().to_owned(),
    ];
    let mut notes = vec![lang.refining_legend().to_owned()];
    if let Some(protection) = &refining.protection {
        let levels = Vec::from_iter(protection.levels.iter().map(|level| format!("+{level}")));
        notes.push(format!("{}: {}", lang.list(&levels), lang.ward_keeps(&names.item(protection.item))));
    }
    Some(vec![
        Block::Title(lang.refinement().to_owned()),
        Block::Table(Table { headings, rows: (1..=rules.top_refinement(piece)).filter_map(level).collect() }),
        Block::Lines(notes),
        Block::Title(lang.fee_an_attempt().to_owned()),
        Block::Table(fees(names, &refining.fees)),
    ])
}

fn fees(names: Names, fees: &[(GradeId, Cost, Origin)]) -> Table {
    let lang = names.lang;
    let row = |(grade, cost, origin): &(GradeId, Cost, Origin)| {
        let known = cost.inputs.iter().map(|&(item, count)| (item, names.counted(item, count)));
        let unknown = cost.unknown.iter().map(|&item| (item, names.partly_counted(item, 0, true)));
        vec![
            Cell::Text(names.grade_and_colour(*grade)),
            Cell::Items(known.chain(unknown).collect()),
            Cell::Text(lang.origin(*origin).to_owned()),
        ]
    };
    let headings = [lang.grade_heading(), lang.cost(), lang.origin_heading()].map(str::to_owned).into();
    Table { headings, rows: fees.iter().map(row).collect() }
}
