//! The same question with one thing changed: the starting colour, or the grade.

use leptos::prelude::*;

use super::Selection;
use crate::api::typed::{bill, gathered_grades, headline_currencies};
use crate::model::{Bag, Goal, GradeId, Item, Kind, Luck, Plan};
use crate::ui::state::App;
use crate::ui::widgets::{card, chip, figure_table, item_icon, live, paragraph, tint};

pub fn by_start(app: App) -> AnyView {
    let lang = app.lang();
    let (gathered, currencies) = (gathered_grades(app.rules), headline_currencies(app.rules));
    let rows = move || {
        let (plan, bag) = (app.billed.read().plan.clone(), app.bag.get());
        let row = |from: GradeId| {
            let choose = move || app.edit_plan(|plan| plan.from = from);
            let name =
                chip(tint(app, Some(from)), vec![app.names().colour(from).into_any()], from == plan.from, choose);
            totals_row(app, name, &Plan { from, ..plan.clone() }, &bag, &currencies)
        };
        app.rules
            .catalogue
            .grade_ids()
            .filter(|grade| gathered.contains(grade) || *grade == plan.from)
            .map(row)
            .collect_view()
    };
    card(
        "compare",
        lang.by_start_title(),
        vec![paragraph("hint", lang.by_start_hint()), table(app, lang.colour(), live(rows))],
    )
}

pub fn by_grade(app: App, selection: Selection) -> AnyView {
    let (lang, names) = (app.lang(), app.names());
    let subject = Memo::new(move |_| {
        let item = selection.goal.get()?.item;
        let plan = app.plan.read();
        item.grade.map(|_| (item, plan.from, plan.luck))
    });
    let content = move |(item, from, luck): (Item, GradeId, Luck)| {
        let currencies = headline_currencies(app.rules);
        let row = |graded: Item| {
            let label = vec![names.grade_of(graded).unwrap_or_default().into_any()];
            let name = chip(tint(app, graded.grade), label, graded == item, move || selection.choose(graded));
            let plan = Plan { from, luck, ..Plan::new(vec![Goal { item: graded, count: 1 }]) };
            totals_row(app, name, &plan, &Bag::default(), &currencies)
        };
        let grades = app.rules.catalogue.variants(item.base).map(|variant| Item { grade: variant.grade, ..item });
        let rows = grades.filter(|graded| app.rules.has(*graded)).map(row).collect_view();
        let hint = lang.by_grade_hint(&names.item(Item { grade: None, ..item }), &names.starting_at(from));
        card("compare", lang.by_grade_title(), vec![paragraph("hint", hint), table(app, lang.grade(), rows.into_any())])
    };
    live(move || subject.get().map(content))
}

fn table(app: App, corner: &'static str, rows: AnyView) -> AnyView {
    let heading = |item: Item| (item_icon(app, item), app.names().item(item)).into_any();
    let mut headings = vec![corner.into_any(), app.lang().materials().into_any()];
    headings.extend(headline_currencies(app.rules).into_iter().map(heading));
    figure_table("", headings, rows)
}

fn totals_row(app: App, name: AnyView, plan: &Plan, bag: &Bag, currencies: &[Item]) -> AnyView {
    let lang = app.lang();
    let missing = bill(app.rules, plan, bag).ok().map(|bill| bill.missing);
    let materials = |missing: &Bag| {
        missing
            .iter()
            .filter(|(item, _)| app.rules.catalogue.kind(*item) == Kind::Material)
            .fold(0_u64, |sum, (_, count)| sum.saturating_add(count))
    };
    let totals = [missing.as_ref().map(materials)]
        .into_iter()
        .chain(currencies.iter().map(|item| missing.as_ref().map(|missing| missing.count(*item))));
    let cell = |total: Option<u64>| {
        let (short, exact) = total.map_or_else(
            || (lang.too_large().to_owned(), String::new()),
            |total| (lang.short(total), lang.number(total)),
        );
        view! { <td>{short.clone()}" "<small>{(exact != short).then_some(exact)}</small></td> }
    };
    view! {
        <tr>
            <th scope="row">{name}</th>
            {totals.map(cell).collect_view()}
        </tr>
    }
    .into_any()
}
