//! The big totals, and what is still to be gathered.

use leptos::prelude::*;

use crate::api::typed::{Bill, item_id, plan_currencies};
use crate::app::Session;
use crate::app::route::{Mode, Place, Tab};
use crate::app::totals::Totals;
use crate::i18n::Lang;
use crate::model::{Item, Kind, Plan, lowercase};
use crate::ui::session::{lang, names, peek, rules};
use crate::ui::widgets::{Button, ItemIcon, Meter, PlaceLink, Symbol, tint};

/// A full set's materials and keys. The style sheet hides any after these until they are asked for.
const ROWS_SHOWN: usize = 12;

#[derive(Clone, Copy, PartialEq)]
struct Figure {
    item: Item,
    missing: u64,
    needed: u64,
    is_unknown: bool,
}

impl Figure {
    fn of(bill: &Bill, item: Item) -> Self {
        Self {
            item,
            missing: bill.missing.count(item),
            needed: bill.needed.count(item),
            is_unknown: bill.has_unknown(item),
        }
    }

    fn is_met(self) -> bool {
        self.missing == 0 && !self.is_unknown
    }
}

#[derive(Clone, PartialEq)]
struct Rows {
    plan: Plan,
    currencies: Vec<Figure>,
    /// For each material or key, its grades that are missing.
    gathered: Vec<Vec<Figure>>,
}

impl Rows {
    /// A row that reaches zero stays, ticked, so that the page doesn't jump while someone types below.
    fn of(Totals { plan, bill, .. }: &Totals, last: Option<&Self>) -> Self {
        let last = last.filter(|last| last.plan == *plan);
        let currencies = match last {
            Some(last) => last.currencies.iter().map(|lack| lack.item).collect(),
            None => plan_currencies(rules(), plan),
        };
        let mut items = bill.missing.clone();
        bill.unknown().for_each(|item| items.set(item, 1));
        for kept in last.iter().flat_map(|last| &last.gathered).map(|grades| grades[0].item) {
            if items.items().all(|item| item.base != kept.base) {
                items.set(kept, 1);
            }
        }
        let lacks: Vec<Figure> =
            items.items().filter(|item| !currencies.contains(item)).map(|item| Figure::of(bill, item)).collect();
        Self {
            plan: plan.clone(),
            currencies: currencies.into_iter().map(|item| Figure::of(bill, item)).collect(),
            gathered: lacks.chunk_by(|a, b| a.item.base == b.item.base).map(<[Figure]>::to_vec).collect(),
        }
    }
}

#[component]
pub fn Missing(totals: Memo<Option<Totals>>) -> impl IntoView {
    let rows = Memo::new(move |last: Option<&Option<Rows>>| {
        Some(Rows::of(totals.read().as_ref()?, last.and_then(Option::as_ref)))
    });
    let is_stale = Memo::new(move |_| totals.read().as_ref().is_some_and(|totals| totals.is_stale));
    let is_folded = RwSignal::new(true);
    // A keystroke changes few rows, so each follows its own figures.
    let lengths = Memo::new(move |_| rows.read().as_ref().map(|rows| (rows.currencies.len(), rows.gathered.len())));
    let total = move |position: usize| {
        let lack = Memo::new(move |_| rows.read().as_ref()?.currencies.get(position).copied());
        move || lack.get().map(|lack| view! { <Total lack /> })
    };
    let row = move |position: usize| {
        let grades = Memo::new(move |_| rows.read().as_ref()?.gathered.get(position).cloned());
        move || grades.get().map(|grades| view! { <GatherRow grades /> })
    };
    let content = move || {
        let (currencies, gathered) = lengths.get()?;
        let hidden = if is_folded.get() { gathered.saturating_sub(ROWS_SHOWN) } else { 0 };
        let label = lang().show_more(&lang().number(hidden as u64));
        let class = if hidden > 0 { "gather folded" } else { "gather" };
        Some(view! {
            <div class="totals" aria-live="polite">{(0..currencies).map(total).collect_view()}</div>
            <ul class=class>{(0..gathered).map(row).collect_view()}</ul>
            {(hidden > 0).then(|| view! {
                <Button class="more" icon="down" label press=move || is_folded.set(false) />
            })}
        })
    };
    view! { <div class="missing" aria-busy=move || is_stale.get().to_string()>{content}</div> }
}

/// The exact figure, with the attributes that wikis read.
#[component]
fn Exact(lack: Figure) -> impl IntoView {
    let class = if lack.missing >= 1_000_000_000 { "exact long" } else { "exact" };
    view! {
        <span
            class=class
            data-missing=item_id::write(&rules().catalogue, lack.item)
            data-value=lack.missing.to_string()
        >
            {lang().partly_known(lack.missing, lack.is_unknown)}
        </span>
    }
}

#[component]
fn Total(lack: Figure) -> impl IntoView {
    let (lang, Figure { item, missing, needed, is_unknown }) = (lang(), lack);
    let short = lang.with_unknown(missing, is_unknown, Lang::short);
    let is_exact = short == lang.partly_known(missing, is_unknown);
    let share = if is_unknown { 0.0 } else { 1.0 - missing as f64 / needed.max(1) as f64 };
    view! {
        <div class="total" aria-atomic="true">
            <span class="caption"><ItemIcon item /><span>{names().item(item)}</span></span>
            <div class=if is_exact { "figures is-exact" } else { "figures" }>
                {(!is_exact).then(|| view! { <b aria-hidden="true">{short}</b> })}
                <Exact lack />
            </div>
            <Meter share />
        </div>
    }
}

/// A key's row leads to its odds.
#[component]
fn GatherRow(grades: Vec<Figure>) -> impl IntoView {
    let (names, top) = (names(), grades[grades.len() - 1]);
    let (item, is_key) = (top.item, rules().catalogue.kind(top.item) == Kind::Key);
    // A material's colour goes beside its count, which leaves its name one line.
    let is_one = grades.len() == 1 && rules().catalogue.kind(item) != Kind::Material;
    let figure = move |lack: Figure| {
        let grade = if is_one { String::new() } else { lowercase(names.grade_of(lack.item).unwrap_or_default()) };
        view! { <span class="lack" style=tint(lack.item.grade)><Exact lack />" "<small>{grade}</small>" "</span> }
    };
    let content = view! {
        <ItemIcon item />
        <div>
            <span class="name">{if is_one { names.item(item) } else { names.base(item.base).to_owned() }}" "</span>
            {grades.into_iter().rev().map(figure).collect_view()}
            {top.is_met().then(|| view! { <Symbol name="check" /> })}
        </div>
    };
    let has_odds = is_key && Tab::Odds.suits(rules()) && peek(Session::mode) == Mode::Page;
    let content = match has_odds {
        true => {
            view! { <PlaceLink class="key" place=Place::Odds(Some(item))>{content}<Symbol name="next" /></PlaceLink> }
                .into_any()
        }
        false => content.into_any(),
    };
    view! { <li class=if top.is_met() { "done" } else { "" }>{content}</li> }
}
