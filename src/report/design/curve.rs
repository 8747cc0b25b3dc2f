//! One piece's cost and time in each grade.

use super::{Column, Point, Sheet, bottleneck, method_notes, time_figure};
use crate::engine::design;
use crate::engine::farm::Routine;
use crate::i18n::{Lang, Names};
use crate::model::{BaseId, Item};
use crate::report::{Block, Cell, Table};

pub fn sheet(names: Names, routine: &Routine, piece: BaseId) -> Sheet {
    let Names { rules, lang } = names;
    let (bag, has_times) = (design::starting_bag(rules), !rules.sources.is_empty());
    let grades = rules.catalogue.variants(piece).filter(|item| rules.recipe(*item).is_some());
    let bills: Vec<_> = grades.filter_map(|item| Some((item, design::full_cost(rules, &bag, item)?))).collect();
    let mut columns = Column::of_costs(names);
    columns.retain(|column| bills.iter().any(|(_, bill)| column.total(names, bill) != (0, false)));
    let mut series: Vec<String> = columns.iter().map(|column| column.heading(names)).collect();
    let has_waits = bills.iter().any(|(_, bill)| bill.wait_hours() > 0.0);
    series.extend(has_waits.then(|| lang.hours_of_waiting().to_owned()));
    series.extend([lang.hours_of_play(), lang.days_heading()].into_iter().filter(|_| has_times).map(str::to_owned));

    let (mut points, mut rows) = (Vec::<Point>::new(), Vec::new());
    let label = |item: Item| names.grade_of(item).unwrap_or(names.base(item.base)).to_owned();
    for (item, bill) in &bills {
        let totals = columns.iter().map(|column| column.total(names, bill));
        let mut figures: Vec<(Option<f64>, String)> = totals
            .map(|(known, is_unknown)| (Some(known as f64), lang.with_unknown(known, is_unknown, Lang::short)))
            .collect();
        figures.extend(has_waits.then(|| time_figure(lang, Some(bill.wait_hours()))));
        let pace = has_times.then(|| design::pace(rules, routine, &bag, *item));
        if let Some(pace) = &pace {
            let times = pace.as_ref().map_or([None; 2], |pace| [Some(pace.hours), Some(pace.days)]);
            figures.extend(times.map(|time| time_figure(lang, time)));
        }
        let cell = |(position, (value, text)): (usize, &(Option<f64>, String))| {
            let jump = points
                .last()
                .and_then(|below| Some((*value)? / below.values[position]?))
                .filter(|jump| jump.is_normal());
            Cell::List(
                [Some(text.clone()), jump.map(|jump| format!("×{}", lang.estimate(jump)))]
                    .into_iter()
                    .flatten()
                    .collect(),
            )
        };
        let cells = figures.iter().enumerate().map(cell).chain(pace.map(|pace| Cell::Text(bottleneck(names, &pace))));
        rows.push(std::iter::once(Cell::Text(label(*item))).chain(cells).collect());
        let values = figures.into_iter().map(|(value, _)| value.filter(|value| *value > 0.0)).collect();
        points.push(Point { id: String::new(), label: label(*item), values });
    }
    let headings = [
        vec![names.base(piece).to_owned()],
        series.clone(),
        Vec::from_iter(has_times.then(|| lang.bottleneck().to_owned())),
    ]
    .concat();
    Sheet { blocks: vec![Block::Table(Table { headings, rows }), Block::Lines(method_notes(names))], series, points }
}
