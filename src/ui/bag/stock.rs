//! A field for everything that a character can own, to search and sort.

use leptos::prelude::*;

use super::pieces::AddPiece;
use crate::browser::folded;
use crate::i18n::search::Index;
use crate::model::{Bag, GradeId, Item, Kind};
use crate::ui::session::{lang, names, rules, select};
use crate::ui::widgets::{Card, Checkbox, Dropdown, ItemIcon, Paged, SearchField, StockField, tint};

/// Enough for all that a game like the default one has.
const FIELDS_SHOWN: usize = 100;

#[derive(Clone, Copy, Default, PartialEq)]
struct Filter {
    is_rarest_first: bool,
    is_owned_only: bool,
}

thread_local! {
    /// It outlasts the tab, and a change of language.
    static FILTER: ArcRwSignal<Filter> = ArcRwSignal::default();
}

#[component]
pub fn Stock() -> impl IntoView {
    let (lang, catalogue) = (lang(), &rules().catalogue);
    let (search, filter) = (RwSignal::new(String::new()), RwSignal::from(FILTER.with(Clone::clone)));
    let owned = select(|session| session.character().bag.items().collect::<Vec<_>>());
    // Whatever has been listed stays so, so that emptying a field to retype it doesn't remove it.
    let candidates = Memo::new(move |last: Option<&(Filter, Bag)>| {
        let filter = filter.get();
        let mut items = match last {
            Some((earlier, items)) if *earlier == filter => items.clone(),
            _ if filter.is_owned_only => Bag::default(),
            _ => catalogue.items().filter(|item| catalogue.kind(*item) != Kind::Gear).map(|item| (item, 1)).collect(),
        };
        owned.read().iter().for_each(|item| items.set(*item, 1));
        (filter, items)
    });
    let index = Memo::new(move |_| Index::new(rules(), candidates.read().1.items(), folded));
    let items = Memo::new(move |_| {
        let found = index.read().find(&search.read());
        if !filter.get().is_rarest_first {
            return found;
        }
        let grades = catalogue.grade_ids().rev().map(Some).chain([None]);
        grades.flat_map(|grade| found.iter().copied().filter(move |item| item.grade == grade)).collect()
    });
    let draw = move |items: Vec<Item>| {
        let groups = move || if filter.get().is_rarest_first { by_rarity(&items) } else { by_kind(&items) };
        view! { <div class="groups">{groups}</div> }.into_any()
    };
    let options = vec![(lang.by_kind().to_owned(), false), (lang.by_rarity().to_owned(), true)];
    let pick = move |is_rarest_first| filter.write().is_rarest_first = is_rarest_first;
    view! {
        <Card class="stock" title=lang.bag()>
            <div class="fields">
                <SearchField text=search />
                <Dropdown label=lang.sort() options chosen=filter.get_untracked().is_rarest_first pick />
            </div>
            <Checkbox
                label=lang.owned_only()
                is_checked=Memo::new(move |_| filter.get().is_owned_only)
                set=Callback::new(move |is_only| filter.write().is_owned_only = is_only)
            />
            {move || items.read().is_empty().then(|| view! { <p class="hint">{lang.nothing_found()}</p> })}
            <Paged items size=FIELDS_SHOWN draw />
            <AddPiece />
        </Card>
    }
}

#[component]
fn NamedGroup(title: String, #[prop(optional_no_strip)] grade: Option<GradeId>, items: Vec<Item>) -> impl IntoView {
    view! {
        <div class="group spread">
            <h3 style=tint(grade)>{title}</h3>
            <div class="cells wide">{items.into_iter().map(|item| view! { <StockField item /> }).collect_view()}</div>
        </div>
    }
}

/// One material or key in each of its grades.
#[component]
fn GradedGroup(items: Vec<Item>) -> impl IntoView {
    let base = items[0].base;
    let class = if rules().catalogue.base(base).grades.len() > 4 { "cells narrow" } else { "cells" };
    let field = |item: Item| view! { <StockField item caption=names().grade_of(item).unwrap_or_default() /> };
    view! {
        <div class="group">
            <h3><ItemIcon item=Item::new(base, None) />{names().base(base)}</h3>
            <div class=class>{items.into_iter().map(field).collect_view()}</div>
        </div>
    }
}

fn by_kind(items: &[Item]) -> Vec<AnyView> {
    let (lang, catalogue) = (lang(), &rules().catalogue);
    // Graded materials and keys get a row each; the rest share one for their kind.
    let row_of = |item: &Item| {
        let kind = catalogue.kind(*item);
        (kind, (item.grade.is_some() && kind != Kind::Gear).then_some(item.base))
    };
    let row = |items: &[Item]| {
        let title = match row_of(&items[0]) {
            (_, Some(_)) => return view! { <GradedGroup items=items.to_vec() /> }.into_any(),
            (Kind::Gear, None) => lang.owned_pieces(),
            (Kind::Material | Kind::Other, None) => lang.materials(),
            (Kind::Currency, None) => lang.currencies(),
            (Kind::Key, None) => lang.keys_heading(),
        };
        view! { <NamedGroup title=title.to_owned() items=items.to_vec() /> }.into_any()
    };
    items.chunk_by(|a, b| row_of(a) == row_of(b)).map(row).collect()
}

fn by_rarity(items: &[Item]) -> Vec<AnyView> {
    let row = |items: &[Item]| {
        let grade = items[0].grade;
        let title = grade.map_or_else(|| lang().without_grade().to_owned(), |grade| names().grade_and_colour(grade));
        view! { <NamedGroup title grade items=items.to_vec() /> }.into_any()
    };
    items.chunk_by(|a, b| a.grade == b.grade).map(row).collect()
}
