//! Piece, grade, tier, refinement and count of one goal.

use leptos::prelude::*;

use crate::api::typed::shelves;
use crate::app::Edit;
use crate::app::goals::{PlanEdit, rebased};
use crate::app::typed_number::Accepts;
use crate::browser::folded;
use crate::i18n::roman;
use crate::i18n::search::Index;
use crate::model::{BaseId, Item, limits};
use crate::ui::session::{lang, names, rules, select, send};
use crate::ui::widgets::{Chip, Chips, CountField, Dropdown, ItemIcon, Keyed, Paged, SearchField, tint};

/// With more pieces than this, browsing is slower than searching.
const FEW_PIECES: usize = 24;
/// With more shelves than this, their names don't fit side by side.
const FEW_SHELVES: usize = 4;

#[component]
pub fn Picker(line: Memo<usize>) -> impl IntoView {
    let (lang, shelves) = (lang(), StoredValue::new(shelves(rules())));
    let item = select(move |session| Some(session.plan().goals.get(line.get())?.item));
    let choose = Callback::new(move |item| send(Edit::Plan(PlanEdit::Set(line.get_untracked(), item))));
    let shelf = Memo::new(move |_| {
        let base = item.get().map(|item| item.base);
        shelves.read_value().iter().position(|(_, pieces)| base.is_some_and(|base| pieces.contains(&base))).unwrap_or(0)
    });
    let open_shelf = move |position: usize| {
        if position != shelf.get_untracked() || item.read_untracked().is_none() {
            choose.run(rebased(rules(), item.get_untracked(), shelves.read_value()[position].1[0]));
        }
    };
    let shelf_choice = move || {
        let options: Vec<(String, usize)> =
            shelves.read_value().iter().map(|(name, _)| lang.noun(name).to_owned()).zip(0..).collect();
        if options.len() > FEW_SHELVES {
            return view! { <Dropdown label=lang.family() options chosen=shelf.get() pick=open_shelf /> }.into_any();
        }
        let tab = |(name, position): (String, usize)| {
            view! { <Chip is_chosen=shelf.get() == position press=move || open_shelf(position)>{name}</Chip> }
        };
        let tabs = options.into_iter().map(tab).collect_view();
        view! { <Chips class="tabs" label=lang.family()>{tabs}</Chips> }.into_any()
    };

    let all: Vec<BaseId> = shelves.read_value().iter().flat_map(|(_, pieces)| pieces.clone()).collect();
    let (search, has_search) = (RwSignal::new(String::new()), all.len() > FEW_PIECES);
    let index = Index::new(rules(), all.into_iter().map(|base| Item::new(base, None)), folded);
    let pieces = Memo::new(move |_| match search.read().trim() {
        "" => shelves.read_value().get(shelf.get()).map(|(_, pieces)| pieces.clone()).unwrap_or_default(),
        search => index.find(search).into_iter().map(|piece| piece.base).collect(),
    });
    let draw = move |pieces: Vec<BaseId>| {
        let tile = move |&base: &BaseId| {
            let piece = rebased(rules(), item.get(), base);
            view! {
                <Chip tint=tint(piece.grade) is_chosen=item.get() == Some(piece) press=move || choose.run(piece)>
                    <ItemIcon item=piece />
                    {names().base(base)}
                </Chip>
            }
        };
        view! { <Chips class="pieces" label=lang.piece()>{move || pieces.iter().map(tile).collect_view()}</Chips> }
            .into_any()
    };
    let has_goal = Memo::new(move |_| item.read().is_some());
    view! {
        <div class="picker">
            {has_search.then(|| view! { <SearchField text=search /> })}
            {shelf_choice}
            <Paged items=pieces size=FEW_PIECES / 2 draw />
            {move || pieces.read().is_empty().then(|| view! { <p class="hint">{lang.nothing_found()}</p> })}
            {move || item.get().map(|item| view! { <GradeChips item choose /> })}
            <div class="fields">
                {move || item.get().map(|item| view! { <PieceAttributes item choose /> })}
                // Each line gets a field of its own, so that a bad entry stays with its goal.
                {move || has_goal.get().then(|| view! { <Keyed by=line><GoalCount line=line.get() /></Keyed> })}
            </div>
        </div>
    }
}

#[component]
pub fn GradeChips(item: Item, choose: Callback<Item>, #[prop(optional)] is_captioned: bool) -> impl IntoView {
    let chip = move |variant: Item| {
        let (graded, name) =
            (rules().nearest_existing(Item { grade: variant.grade, ..item }), names().grade_of(variant)?);
        Some(view! {
            <Chip tint=tint(variant.grade) is_chosen=variant.grade == item.grade press=move || choose.run(graded)>
                {name}
            </Chip>
        })
    };
    item.grade.map(|_| {
        view! {
            <Chips label=lang().grade() is_captioned>
                {rules().catalogue.variants(item.base).filter_map(chip).collect_view()}
            </Chips>
        }
    })
}

/// Its tier and its refinement, where it can have them.
#[component]
pub fn PieceAttributes(item: Item, choose: Callback<Item>) -> impl IntoView {
    let tiers = (1..=rules().top_tier(item)).map(|tier| (roman(tier), Item { tier, ..item })).collect();
    let levels = (0..=rules().top_refinement(item))
        .map(|refinement| (format!("+{refinement}"), Item { refinement, ..item }))
        .collect();
    let pick = move |item| choose.run(item);
    view! {
        <Dropdown label=lang().tier_label() options=tiers chosen=item pick />
        <Dropdown label=lang().refinement() options=levels chosen=item pick />
    }
}

#[component]
pub fn GoalCount(line: usize) -> impl IntoView {
    let set = move |count: Option<u64>| send(Edit::Plan(PlanEdit::TypeCount(line, count.unwrap_or(1))));
    view! {
        <CountField
            name="count"
            label=lang().quantity()
            accepts=Accepts::Whole { least: 1, most: limits::GOAL }
            value=select(move |session| Some(session.plan().goals.get(line)?.count))
            set=Callback::new(set)
        />
    }
}
