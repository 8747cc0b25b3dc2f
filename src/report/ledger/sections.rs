//! A ledger in tables, some with a chart.

use super::Ledger;
use crate::engine::ledger::accounts::{Cohort, Group, Mismatch, Outlier, PERCENTILES};
use crate::engine::ledger::periods::{Period, Split};
use crate::engine::ledger::{Books, Sums};
use crate::i18n::Lang;
use crate::model::ledger::Money;
use crate::report::design::{Point, Sheet};
use crate::report::{Block, Cell, Table};

/// Accounts in one list, past which the rest are only counted.
const LISTED: usize = 20;

/// Each starts with its title. Where one has points, they go with the rows of its first table.
pub fn all(ledger: &Ledger, lang: Lang) -> Vec<Sheet> {
    let (books, whole) = (&ledger.books, ledger.books.whole());
    let mut by_origin = Vec::from_iter(whole.by_origin.iter().map(|(origin, sums)| ((*origin).to_owned(), *sums)));
    by_origin.sort_by_key(|(_, sums)| -(sums.created + sums.removed));
    let by_day = whole.by_day.iter().map(|(date, sums)| (lang.date(*date), *sums)).collect();
    let sections = [
        Some(totals(ledger, &whole, lang)),
        Some(reconciliation(books, lang)),
        ledger.split.and_then(|date| Some(before_and_after(&books.split(date)?, &lang.date(date), lang))),
        Some(flows(lang, [lang.by_origin_title(), lang.origin_heading()], by_origin)),
        Some(flows(lang, [lang.by_day_title(), lang.day_heading()], by_day)),
        Some(cohorts(books, lang)),
        balances(books, lang),
        Some(outliers(books, lang)),
    ];
    sections.into_iter().flatten().collect()
}

fn section(title: &str, table: Option<Table>, notes: Vec<String>) -> Sheet {
    let table = table.filter(|table| !table.rows.is_empty()).map(Block::Table);
    let notes = (!notes.is_empty()).then_some(Block::Lines(notes));
    Sheet {
        blocks: [Block::Title(title.to_owned())].into_iter().chain(table).chain(notes).collect(),
        ..Sheet::default()
    }
}

fn table<const COLUMNS: usize>(
    headings: [&str; COLUMNS],
    rows: impl Iterator<Item = [Cell; COLUMNS]>,
) -> Option<Table> {
    Some(Table { headings: headings.map(str::to_owned).into(), rows: rows.map(Vec::from).collect() })
}

fn text(text: &str) -> Cell {
    Cell::Text(text.to_owned())
}

fn median(median: Option<f64>) -> Cell {
    median.map_or(text("–"), |median| Cell::Money(median.round() as Money))
}

fn unlisted(lang: Lang, count: usize) -> Option<String> {
    (count > LISTED).then(|| lang.and_more("…", &lang.number((count - LISTED) as u64)))
}

fn totals(Ledger { books, may_hide_transfers, .. }: &Ledger, whole: &Period, lang: Lang) -> Sheet {
    let (rows, total) = (lang.number(books.rows), whole.total);
    let dates =
        books.dates().map(|dates| lang.rows_between(&rows, &lang.date(*dates.start()), &lang.date(*dates.end())));
    let mut notes = vec![dates.unwrap_or(lang.no_flows().to_owned())];
    notes.extend(may_hide_transfers.then(|| lang.no_transfers_named().to_owned()));
    notes
        .extend(books.overpaid_transfers().into_iter().map(|(origin, more)| lang.overpaid(origin, &lang.amount(more))));
    let [created, removed, transferred, net] =
        [total.created, total.removed, total.transferred, total.net()].map(Cell::Money);
    let rows = [
        [text(lang.created()), created],
        [text(lang.removed()), removed],
        [text(lang.net_created()), net],
        [text(lang.transferred()), transferred],
        [text(lang.players_median_net()), median(books.median_net())],
    ];
    section(lang.ledger_title(), table([lang.flow(), lang.money_heading()], rows.into_iter()), notes)
}

fn reconciliation(books: &Books, lang: Lang) -> Sheet {
    let (mismatches, (listed, others)) = (books.mismatches(), books.listed());
    let count = |count: usize| lang.number(count as u64);
    let mut notes = Vec::from_iter(unlisted(lang, mismatches.len()));
    notes.push(match (listed, mismatches.len()) {
        (0, _) => lang.no_balances().to_owned(),
        (_, 0) => lang.all_reconcile(&count(listed)),
        (_, wrong) => lang.some_mismatch(&count(wrong), &count(listed)),
    });
    notes.extend((listed > 0 && others > 0).then(|| lang.not_in_balances(&count(others))));
    let mut largest = Vec::from_iter(&mismatches);
    largest.sort_by_key(|own| -(own.stored - own.expected).abs());
    let row = |&Mismatch { account, expected, stored }: &Mismatch| {
        [text(account), Cell::Money(expected), Cell::Money(stored), Cell::Money(stored - expected)]
    };
    let headings = [lang.account(), lang.expected_balance(), lang.stored_balance(), lang.difference()];
    section(lang.reconciliation(), table(headings, largest.into_iter().take(LISTED).map(row)), notes)
}

fn flows(lang: Lang, [title, heading]: [&str; 2], rows: Vec<(String, Sums)>) -> Sheet {
    let row = |(label, sums): &(String, Sums)| {
        let [created, removed, net, transferred] =
            [sums.created, sums.removed, sums.net(), sums.transferred].map(Cell::Money);
        [text(label), created, removed, net, transferred]
    };
    let point = |(label, sums): &(String, Sums)| Point {
        id: String::new(),
        label: label.clone(),
        values: [sums.created, sums.removed].map(|amount| Some(amount as f64 / 100.0)).into(),
    };
    let headings = [heading, lang.created(), lang.removed(), lang.net_created(), lang.transferred()];
    let (series, points) =
        ([lang.created(), lang.removed()].map(str::to_owned).into(), rows.iter().map(point).collect());
    Sheet { series, points, ..section(title, table(headings, rows.iter().map(row)), Vec::new()) }
}

fn before_and_after(Split { days, has_ends, before, after }: &Split, date: &str, lang: Lang) -> Sheet {
    let origins = before
        .by_origin
        .iter()
        .zip(&after.by_origin)
        .map(|((origin, before), (_, after))| (*origin, [*before, *after]));
    let mut rows = Vec::new();
    for (origin, sides) in [(lang.all_origins(), [before.total, after.total])].into_iter().chain(origins) {
        let kinds = [
            (lang.created(), sides.map(|sums| sums.created)),
            (lang.removed(), sides.map(|sums| sums.removed)),
            (lang.transferred(), sides.map(|sums| sums.transferred)),
        ];
        for (kind, [before, after]) in kinds.into_iter().filter(|(_, sides)| *sides != [0, 0]) {
            let change =
                if before > 0 && after >= 0 { lang.change(after as f64 / before as f64) } else { "–".to_owned() };
            rows.push([text(origin), text(kind), Cell::Money(before), Cell::Money(after), Cell::Text(change)]);
        }
    }
    let headings = [lang.origin_heading(), lang.flow(), lang.period_before(), lang.period_after(), lang.difference()];
    section(
        &lang.split_title(date),
        table(headings, rows.into_iter()),
        [lang.split_note(&lang.days((*days).into()))]
            .into_iter()
            .chain(has_ends.then(|| lang.split_has_ends().to_owned()))
            .collect(),
    )
}

fn cohorts(books: &Books, lang: Lang) -> Sheet {
    let row = |group: &Group| {
        let name = match group.cohort {
            Cohort::New => lang.new_cohort(),
            Cohort::Established => lang.established_cohort(),
            Cohort::Organisations => lang.organisations(),
        };
        let time = |hours: f64| if hours < 48.0 { lang.play_time(hours) } else { lang.days(hours / 24.0) };
        let [reached, time] = [lang.number(group.reached as u64), group.median_hours.map_or("–".to_owned(), time)]
            .map(|shown| Cell::Text(if books.milestone.is_some() { shown } else { String::new() }));
        [
            text(name),
            Cell::Count(group.accounts as u64),
            Cell::Money(group.net),
            median(group.median_net),
            reached,
            time,
        ]
    };
    let headings = [
        lang.cohort(),
        lang.accounts(),
        lang.net_gain(),
        lang.median_gain(),
        lang.reached_milestone(),
        lang.median_time(),
    ];
    let mut notes = vec![lang.cohorts_note().to_owned()];
    notes.extend(books.milestone.map(|milestone| lang.milestone_note(&lang.amount(milestone))));
    let groups = books.groups();
    let rows = groups.iter().filter(|group| group.accounts > 0).map(row);
    section(lang.cohorts_title(), table(headings, rows).map(Table::without_empty_columns), notes)
}

fn balances(books: &Books, lang: Lang) -> Option<Sheet> {
    let spread = books.spread()?;
    let band = |&(limit, count): &(Money, usize)| (lang.below_amount(&lang.amount(limit)), count);
    let bands = Vec::from_iter(spread.bands.iter().map(band));
    let percentile =
        |(percent, balance): (&u8, &Money)| lang.percentile_of(&percent.to_string(), &lang.amount(*balance));
    let mut notes = vec![Vec::from_iter(PERCENTILES.iter().zip(&spread.percentiles).map(percentile)).join(" · ") + "."];
    notes.extend(spread.top_tenth.map(|share| lang.richest_tenth(&lang.percent(share))));
    let rows = bands.iter().map(|(label, count)| [text(label), Cell::Count(*count as u64)]);
    let point = |(label, count): &(String, usize)| Point {
        id: String::new(),
        label: label.clone(),
        values: vec![Some(*count as f64)],
    };
    let table = table([lang.stored_balance(), lang.players()], rows);
    Some(Sheet {
        series: vec![lang.players().to_owned()],
        points: bands.iter().map(point).collect(),
        ..section(lang.balances_title(), table, notes)
    })
}

fn outliers(books: &Books, lang: Lang) -> Sheet {
    let outliers = books.outliers();
    let row = |own: &Outlier| [text(own.account), Cell::Money(own.net), text(own.origin), Cell::Money(own.of_origin)];
    let note = if outliers.is_empty() { lang.no_outliers() } else { lang.outliers_note() };
    let headings = [lang.account(), lang.net_gain(), lang.origin_responsible(), lang.of_that_origin()];
    let notes = unlisted(lang, outliers.len()).into_iter().chain([note.to_owned()]).collect();
    section(lang.outliers_title(), table(headings, outliers.iter().take(LISTED).map(row)), notes)
}
