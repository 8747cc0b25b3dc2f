//! The bill with one thing changed: the starting colour, or the grade.

use leptos::prelude::*;

use crate::api::typed::{bill, gathered_grades, plan_currencies};
use crate::i18n::Lang;
use crate::model::{Bag, Goal, GradeId, Item, Plan};
use crate::ui::session::{lang, names, rules, select};
use crate::ui::widgets::{FigureTable, tint};

/// A row's name and grade, and the plan that it bills.
type Row = (&'static str, Option<GradeId>, Plan);

#[component]
pub fn Comparisons() -> impl IntoView {
    let (lang, names, rules) = (lang(), names(), rules());
    let (plan, bag) = (select(|session| session.plan().clone()), select(|session| session.character().bag.clone()));
    let gathered = gathered_grades(rules);
    let by_start = move || {
        let plan = plan.get();
        let grades = rules.catalogue.grade_ids().filter(|grade| gathered.contains(grade) || *grade == plan.from);
        let rows: Vec<Row> =
            grades.map(|from| (names.colour(from), Some(from), Plan { from, ..plan.clone() })).collect();
        (rows.len() > 1 && rules.has_synthesis()).then(|| {
            view! {
                <h3>{lang.by_start_title()}</h3>
                <p class="hint">{lang.by_start_hint()}</p>
                <BillTable corner=lang.colour() rows bag=bag.get() />
            }
        })
    };
    let by_grade = move || {
        let plan = plan.get();
        let (item, from) = (plan.goals.first()?.item, plan.from);
        let variants = rules.catalogue.variants(item.base).map(|variant| Item { grade: variant.grade, ..item });
        let row = |item: Item| {
            Some((names.grade_of(item)?, item.grade, Plan { goals: vec![Goal { item, count: 1 }], ..plan.clone() }))
        };
        let rows: Vec<Row> =
            variants.filter(|item| rules.has(*item) && rules.recipe(item.plain()).is_some()).filter_map(row).collect();
        let hint = lang.by_grade_hint(&names.with_start(&names.item(Item { grade: None, ..item }), from));
        (!rows.is_empty()).then(|| {
            view! {
                <h3>{lang.by_grade_title()}</h3>
                <p class="hint">{hint}</p>
                <BillTable corner=lang.grade() rows bag=Bag::default() />
            }
        })
    };
    view! { {by_start}{by_grade} }
}

#[component]
fn BillTable(corner: &'static str, rows: Vec<Row>, bag: Bag) -> impl IntoView {
    let (lang, catalogue) = (lang(), &rules().catalogue);
    let currencies = plan_currencies(rules(), &rows[0].2);
    let has_materials = catalogue.bases.iter().any(|base| base.kind.is_ingredient());
    let mut headings = vec![corner.to_owned()];
    headings.extend(has_materials.then(|| lang.materials().to_owned()));
    headings.extend(currencies.iter().map(|item| names().item(*item)));
    let row = |(name, grade, plan): Row| {
        let bill = bill(rules(), &plan, &bag).ok();
        let cell = |counts: &dyn Fn(Item) -> bool| {
            let Some(bill) = &bill else { return view! { <td>{lang.too_large()}</td> }.into_any() };
            let counted = bill.missing.iter().filter(|(item, _)| counts(*item));
            let (total, is_unknown) =
                (counted.fold(0, |sum: u64, (_, count)| sum.saturating_add(count)), bill.unknown().any(counts));
            let (short, exact) =
                (lang.with_unknown(total, is_unknown, Lang::short), lang.partly_known(total, is_unknown));
            let exact = if exact == short { String::new() } else { exact };
            view! { <td>{short}" "<small>{exact}</small></td> }.into_any()
        };
        let materials = has_materials.then(|| cell(&|item| catalogue.kind(item).is_ingredient()));
        let currencies = currencies.iter().map(|currency| cell(&|item| item == *currency)).collect_view();
        view! { <tr><th scope="row" style=tint(grade)>{name}</th>{materials}{currencies}</tr> }
    };
    let rows = rows.into_iter().map(row).collect_view();
    view! { <FigureTable class="bills" headings>{rows}</FigureTable> }
}
