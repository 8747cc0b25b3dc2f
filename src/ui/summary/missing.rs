//! The big totals, and what is still to be gathered.

use leptos::prelude::*;

use super::SharedTotals;
use crate::api::typed::{item_id, plan_currencies};
use crate::app::Session;
use crate::app::route::{Mode, Place, Tab};
use crate::app::totals::Totals;
use crate::i18n::Lang;
use crate::model::{Item, Kind, Plan, lowercase};
use crate::ui::session::{lang, names, peek, rules};
use crate::ui::widgets::{Button, ItemIcon, Meter, PlaceLink, Symbol, tint};

/// A full set's materials and keys. The style sheet hides any after these until they are asked for.
const ROWS_SHOWN: usize = 12;

#[derive(Clone, Copy, Default, PartialEq)]
struct Figure {
    missing: u64,
    needed: u64,
    is_unknown: bool,
}

impl Figure {
    fn follow(totals: SharedTotals, item: Item) -> impl Fn() -> Self + Copy + Send + Sync + 'static {
        let figure = totals.follow(move |Totals { bill, .. }| Self {
            missing: bill.missing.count(item),
            needed: bill.needed.count(item),
            is_unknown: bill.has_unknown(item),
        });
        move || figure.get().unwrap_or_default()
    }

    fn exact(self) -> String {
        lang().partly_known(self.missing, self.is_unknown)
    }

    /// Nothing if it is no shorter than the exact figure.
    fn short(self) -> Option<String> {
        Some(lang().with_unknown(self.missing, self.is_unknown, Lang::short)).filter(|short| *short != self.exact())
    }

    fn share_held(self) -> f64 {
        if self.is_unknown { 0.0 } else { 1.0 - self.missing as f64 / self.needed.max(1) as f64 }
    }
}

/// They hold no counts, so most keystrokes change only the text of some figures.
#[derive(Clone, PartialEq)]
struct Rows {
    plan: Plan,
    currencies: Vec<Item>,
    gathered: Vec<Row>,
}

/// A material or a key.
#[derive(Clone, PartialEq)]
struct Row {
    /// Those that are missing.
    grades: Vec<Item>,
    is_met: bool,
}

impl Rows {
    /// A row that reaches zero stays, ticked, so that the page doesn't jump while someone types below.
    fn of(Totals { plan, bill, .. }: &Totals, last: Option<&Self>) -> Self {
        let last = last.filter(|last| last.plan == *plan);
        let currencies = last.map_or_else(|| plan_currencies(rules(), plan), |last| last.currencies.clone());
        let mut items = bill.missing.clone();
        bill.unknown().for_each(|item| items.set(item, 1));
        for kept in last.iter().flat_map(|last| &last.gathered).map(|row| row.grades[0]) {
            if items.items().all(|item| item.base != kept.base) {
                items.set(kept, 1);
            }
        }
        let lacks = Vec::from_iter(items.items().filter(|item| !currencies.contains(item)));
        let row = |grades: &[Item]| Row {
            grades: grades.to_vec(),
            is_met: bill.missing.count(grades[0]) == 0 && !bill.has_unknown(grades[0]),
        };
        Self { plan: plan.clone(), currencies, gathered: lacks.chunk_by(|a, b| a.base == b.base).map(row).collect() }
    }
}

#[component]
pub fn Missing(totals: Memo<Option<Totals>>) -> impl IntoView {
    let rows = Memo::new(move |last: Option<&Option<Rows>>| {
        Some(Rows::of(totals.read().as_ref()?, last.and_then(Option::as_ref)))
    });
    let is_stale = move || totals.read().as_ref().is_some_and(|totals| totals.is_stale).to_string();
    let (is_folded, totals) = (RwSignal::new(true), SharedTotals::of(totals));
    let content = move || {
        let Rows { currencies, gathered, .. } = rows.get()?;
        let hidden = if is_folded.get() { gathered.len().saturating_sub(ROWS_SHOWN) } else { 0 };
        let label = lang().show_more(&lang().number(hidden as u64));
        let class = if hidden > 0 { "gather folded" } else { "gather" };
        Some(view! {
            <div class="totals" aria-live="polite">
                {currencies.into_iter().map(|item| view! { <Total item totals /> }).collect_view()}
            </div>
            <ul class=class>{gathered.into_iter().map(|row| view! { <GatherRow row totals /> }).collect_view()}</ul>
            {(hidden > 0).then(|| view! {
                <Button class="more" icon="down" label press=move || is_folded.set(false) />
            })}
        })
    };
    view! { <div class="missing" aria-busy=is_stale>{content}</div> }
}

/// The exact figure, with the attributes that wikis read.
#[component]
fn Exact(item: Item, figure: impl Fn() -> Figure + Copy + Send + Sync + 'static) -> impl IntoView {
    let class = move || if figure().missing >= 1_000_000_000 { "exact long" } else { "exact" };
    view! {
        <span
            class=class
            data-missing=item_id::write(&rules().catalogue, item)
            data-value=move || figure().missing.to_string()
        >
            {move || figure().exact()}
        </span>
    }
}

#[component]
fn Total(item: Item, totals: SharedTotals) -> impl IntoView {
    let figure = Figure::follow(totals, item);
    view! {
        <div class="total" aria-atomic="true">
            <span class="caption"><ItemIcon item /><span>{names().item(item)}</span></span>
            <div class=move || if figure().short().is_some() { "figures" } else { "figures is-exact" }>
                {move || figure().short().map(|short| view! { <b aria-hidden="true">{short}</b> })}
                <Exact item figure />
            </div>
            <Meter share=move || figure().share_held() />
        </div>
    }
}

/// A key's row leads to its odds.
#[component]
fn GatherRow(row: Row, totals: SharedTotals) -> impl IntoView {
    let (names, Row { grades, is_met }) = (names(), row);
    let item = grades[grades.len() - 1];
    let kind = rules().catalogue.kind(item);
    // A material's colour goes beside its count, which leaves its name one line.
    let is_one = grades.len() == 1 && kind != Kind::Material;
    let lack = move |item: Item| {
        let grade = if is_one { String::new() } else { lowercase(names.grade_of(item).unwrap_or_default()) };
        let figure = Figure::follow(totals, item);
        view! { <span class="lack" style=tint(item.grade)><Exact item figure />" "<small>{grade}</small>" "</span> }
    };
    let content = view! {
        <ItemIcon item />
        <div>
            <span class="name">{if is_one { names.item(item) } else { names.base(item.base).to_owned() }}" "</span>
            {grades.into_iter().rev().map(lack).collect_view()}
            {is_met.then(|| view! { <Symbol name="check" /> })}
        </div>
    };
    let has_odds = kind == Kind::Key && Tab::Odds.suits(rules()) && peek(Session::mode) == Mode::Page;
    let content = match has_odds {
        true => {
            view! { <PlaceLink class="key" place=Place::Odds(Some(item))>{content}<Symbol name="next" /></PlaceLink> }
                .into_any()
        }
        false => content.into_any(),
    };
    view! { <li class=if is_met { "done" } else { "" }>{content}</li> }
}
