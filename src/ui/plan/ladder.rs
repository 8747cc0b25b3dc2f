//! Material by colour: both the breakdown of the totals and the place to type the bag.

use leptos::prelude::*;

use crate::api::typed::link::Counting;
use crate::api::typed::{plan_currencies, relevant_stock, relevant_stock_with_entries};
use crate::app::totals::Totals;
use crate::model::{Item, Kind, lowercase};
use crate::ui::session::{lang, names, rules, select, watch};
use crate::ui::summary::SharedTotals;
use crate::ui::widgets::{Fold, ItemIcon, Keyed, Meter, Paged, StockField, Symbol};

/// More than these are folded, since most stay empty.
const PIECES_SHOWN: usize = 4;

#[component]
pub fn Ladder(totals: Memo<Option<Totals>>) -> impl IntoView {
    // The fields depend on the goals alone, so typing in one never replaces it.
    let outline = select(|session| {
        let mut outline = session.plan().clone();
        outline.goals.iter_mut().for_each(|goal| goal.count = goal.count.min(1));
        outline
    });
    let is_on_drops = select(|session| session.counting() == Counting::Drops);
    let items = Memo::new(move |_| {
        let relevant = if is_on_drops.get() { relevant_stock_with_entries } else { relevant_stock };
        relevant(rules(), &outline.read())
    });
    let currencies = Memo::new(move |_| plan_currencies(rules(), &outline.read()));
    let is_stale = Memo::new(move |_| totals.read().as_ref().is_none_or(|totals| totals.is_stale));
    let totals = SharedTotals::of(totals);
    view! {
        <p class="hint">{lang().ladder_hint()}</p>
        <RunningTotals totals currencies is_stale />
        <div class="rows" class:stale=is_stale>
            <Keyed by=items><Groups items=items.get() totals /></Keyed>
        </div>
    }
}

/// Stays in sight while the summary is scrolled away. Screen readers hear the summary instead.
#[component]
fn RunningTotals(totals: SharedTotals, currencies: Memo<Vec<Item>>, is_stale: Memo<bool>) -> impl IntoView {
    let date = select(|session| session.planned().answer().map(|planned| planned.summary.headline.answer.clone()));
    let (counting, names) = (totals.follow(|totals| totals.counting), names());
    let figure = move |item: Item| {
        let count = totals.follow(move |totals| names.short_total(&totals.bill, item));
        view! { <span class="amount"><ItemIcon item /><span><b>{count}</b>" "{names.item(item)}</span></span> }
    };
    move || {
        let figures = match counting.get()? {
            Counting::Drops => view! { <span class="amount"><Symbol name="plan" /><b>{date}</b></span> }.into_any(),
            Counting::From(_) if currencies.read().is_empty() => return None,
            Counting::From(_) => view! {
                <span class="caption">{lang().missing()}</span>
                {currencies.get().into_iter().map(figure).collect_view()}
            }
            .into_any(),
        };
        Some(view! { <div class="running" class:stale=is_stale aria-hidden="true">{figures}</div> })
    }
}

#[component]
fn Groups(items: Vec<Item>, totals: SharedTotals) -> impl IntoView {
    let (lang, catalogue) = (lang(), &rules().catalogue);
    let of_kinds =
        |kinds: &[Kind]| Vec::from_iter(items.iter().copied().filter(|item| kinds.contains(&catalogue.kind(*item))));
    let (graded, ungraded): (Vec<Item>, Vec<Item>) =
        of_kinds(&[Kind::Material, Kind::Other]).into_iter().partition(|item| item.grade.is_some());
    let materials: Vec<Vec<Item>> = graded.chunk_by(|a, b| a.base == b.base).map(<[Item]>::to_vec).collect();
    let draw_materials = move |rows: Vec<Vec<Item>>| {
        rows.into_iter().map(|rungs| view! { <MaterialRow rungs totals /> }).collect_view().into_any()
    };
    let draw_cells = move |items: Vec<Item>| {
        let cell = |item: Item| view! { <StockField item><Need item totals /></StockField> };
        view! { <div class="cells wide">{items.into_iter().map(cell).collect_view()}</div> }.into_any()
    };
    let group = |(title, items): (&'static str, Vec<Item>)| {
        view! {
            <div class="group">
                <h3>{title}</h3>
                <Paged items draw=draw_cells />
            </div>
        }
    };
    let has_keys = !of_kinds(&[Kind::Key]).is_empty();
    let (pieces, folded_pieces) = match of_kinds(&[Kind::Gear]) {
        many if many.len() > PIECES_SHOWN => (Vec::new(), Some(many)),
        few => (few, None),
    };
    let fold = |pieces: Vec<Item>| {
        view! { <Fold class="inner" title=lang.owned_pieces()><Paged items=pieces.clone() draw=draw_cells /></Fold> }
    };
    let others = [
        (lang.materials(), ungraded),
        (if has_keys { lang.currencies_and_keys() } else { lang.currencies() }, of_kinds(&[Kind::Currency, Kind::Key])),
        (lang.owned_pieces(), pieces),
    ];
    view! {
        <Paged items=materials draw=draw_materials />
        {others.into_iter().filter(|(_, items)| !items.is_empty()).map(group).collect_view()}
        {folded_pieces.map(fold)}
    }
}

#[component]
fn MaterialRow(rungs: Vec<Item>, totals: SharedTotals) -> impl IntoView {
    let (lang, names, top) = (lang(), names(), rungs[rungs.len() - 1]);
    let shortages = totals.follow(move |Totals { bill, .. }| {
        let is_short = |item: &Item| bill.missing.count(*item) > 0 || bill.has_unknown(*item);
        let shortage = |item: Item| (item, bill.missing.count(item), bill.has_unknown(item));
        Vec::from_iter(names.rules.catalogue.variants(top.base).filter(is_short).map(shortage))
    });
    let worded = move |(item, count, is_unknown): (Item, u64, bool)| {
        format!("{} {}", lang.partly_known(count, is_unknown), lowercase(names.grade_of(item).unwrap_or_default()))
    };
    let status = move || match shortages.get() {
        None => view! { <span class="status"></span> }.into_any(),
        Some(parts) if parts.is_empty() => {
            view! { <span class="status done"><Symbol name="check" />{lang.enough()}</span> }.into_any()
        }
        Some(parts) => {
            let parts = Vec::from_iter(parts.into_iter().map(worded));
            view! { <span class="status">{lang.lacks(&lang.list(&parts))}</span> }.into_any()
        }
    };
    let cell = |item: Item| {
        view! {
            <StockField item caption=names.grade_of(item).unwrap_or_default()><Need item totals /></StockField>
        }
    };
    view! {
        <div class="group">
            <div class="group-head">
                <h3><ItemIcon item=top />{names.base(top.base)}</h3>
                {status}
            </div>
            <div class="cells rungs">{rungs.into_iter().map(cell).collect_view()}</div>
        </div>
    }
}

/// How much the goals call for, and how much of that the bag holds.
#[component]
fn Need(item: Item, totals: SharedTotals) -> impl IntoView {
    let have = watch(move |session| session.character().bag.count(item));
    let need = totals.follow(move |Totals { bill, .. }| (bill.needed.count(item), bill.has_unknown(item)));
    let text = move || match need.get().unwrap_or_default() {
        (0, false) => "–".to_owned(),
        (need, is_unknown) => format!("/\u{a0}{}", lang().partly_known(need, is_unknown)),
    };
    let share = move || match need.get().unwrap_or_default() {
        (0, _) | (_, true) => 0.0,
        (need, false) => have.get() as f64 / need as f64,
    };
    view! { <span class="need">{text}</span><Meter share /> }
}
