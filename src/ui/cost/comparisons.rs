//! The same question with one thing changed: the starting colour, or the grade.

use leptos::prelude::*;

use super::{Answer, Selection};
use crate::api::typed::{bill, gathered_grades};
use crate::i18n::Lang;
use crate::model::{Bag, Goal, GradeId, Item, Luck, Plan};
use crate::ui::lean::{Derived, tag};
use crate::ui::state::App;
use crate::ui::widgets::{card, chip, figure_table, item_icon, live, paragraph, tint};

pub fn by_start(app: App, answer: Answer) -> Option<AnyView> {
    let lang = app.lang();
    let gathered = Some(gathered_grades(app.rules)).filter(|grades| grades.len() > 1 && app.rules.has_synthesis())?;
    // A bill for each row would slow the totals, so this table waits for a pause in the typing.
    let settled = Derived::new(move |_| app.at_pauses(|| (app.billed.read().plan.goals.clone(), app.bag.get())));
    let is_stale = Derived::new(move |_| {
        let (goals, bag) = &*settled.read();
        app.is_typing.get() || *goals != app.billed.read().plan.goals || *bag != *app.bag.read()
    });
    let options = answer.part(|billed| Plan { goals: Vec::new(), ..billed.plan.clone() });
    let rows = move || {
        let (goals, bag) = settled.get();
        let plan = Plan { goals, ..options.get() };
        let row = |from: GradeId| {
            let choose = move || app.edit_plan(|plan| plan.from = from);
            let name =
                chip(tint(app, Some(from)), vec![app.names().colour(from).into_any()], from == plan.from, choose);
            totals_row(app, name, &Plan { from, ..plan.clone() }, &bag)
        };
        app.rules
            .catalogue
            .grade_ids()
            .filter(|grade| gathered.contains(grade) || *grade == plan.from)
            .map(row)
            .collect_view()
    };
    let fresh = tag("div").busy(is_stale).child(table(app, lang.colour(), live(rows)));
    Some(card("compare", lang.by_start_title(), vec![paragraph("hint", lang.by_start_hint()), fresh.into_any()]))
}

pub fn by_grade(app: App, selection: Selection) -> AnyView {
    let (lang, names) = (app.lang(), app.names());
    let subject = Derived::new(move |_| {
        let (item, plan) = (selection.item.get()?, app.outline.read());
        item.grade.map(|_| (item, plan.from, plan.luck))
    });
    let content = move |(item, from, luck): (Item, GradeId, Luck)| {
        let row = |graded: Item| {
            let label = vec![names.grade_of(graded).unwrap_or_default().into_any()];
            let name = chip(tint(app, graded.grade), label, graded == item, move || selection.choose(graded));
            let plan = Plan { from, luck, ..Plan::new(vec![Goal { item: graded, count: 1 }]) };
            totals_row(app, name, &plan, &Bag::default())
        };
        let grades = app.rules.catalogue.variants(item.base).map(|variant| Item { grade: variant.grade, ..item });
        let rows = grades
            .filter(|graded| app.rules.has(*graded) && app.rules.recipe(graded.plain()).is_some())
            .map(row)
            .collect_view();
        let hint = lang.by_grade_hint(&names.with_start(&names.item(Item { grade: None, ..item }), from));
        card("compare", lang.by_grade_title(), vec![paragraph("hint", hint), table(app, lang.grade(), rows.into_any())])
    };
    live(move || subject.get().map(content))
}

fn has_materials(app: App) -> bool {
    app.rules.catalogue.bases.iter().any(|base| base.kind.is_ingredient())
}

fn table(app: App, corner: &'static str, rows: AnyView) -> AnyView {
    let heading = |item: Item| (item_icon(app, item), app.names().item(item)).into_any();
    let mut headings = vec![corner.into_any()];
    headings.extend(has_materials(app).then(|| app.lang().materials().into_any()));
    headings.extend(app.currencies.get().into_iter().map(heading));
    figure_table("", headings, rows)
}

fn totals_row(app: App, name: AnyView, plan: &Plan, bag: &Bag) -> AnyView {
    let (lang, bill) = (app.lang(), bill(app.rules, plan, bag).ok());
    let cell = |counts: &dyn Fn(Item) -> bool| {
        let (short, exact) = bill.as_ref().map_or_else(
            || (lang.too_large().to_owned(), String::new()),
            |bill| {
                let total = bill
                    .missing
                    .iter()
                    .filter(|(item, _)| counts(*item))
                    .fold(0_u64, |sum, (_, count)| sum.saturating_add(count));
                let is_unknown = bill.unknown().any(counts);
                (lang.with_unknown(total, is_unknown, Lang::short), lang.partly_known(total, is_unknown))
            },
        );
        let exact = if exact == short { String::new() } else { exact };
        tag("td").child(short).child(" ").child(tag("small").child(exact)).into_any()
    };
    tag("tr")
        .child(tag("th").attr("scope", "row").child(name))
        .child(has_materials(app).then(|| cell(&|item| app.rules.catalogue.kind(item).is_ingredient())))
        .child(app.currencies.get().into_iter().map(|currency| cell(&|item| item == currency)).collect_view())
        .into_any()
}
