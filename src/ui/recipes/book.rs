use std::cell::RefCell;
use std::collections::BTreeMap;

use leptos::prelude::*;

use super::reference::ReferenceLink;
use super::way::{EntryLines, Ingredients};
use crate::api::typed::entry_report;
use crate::api::typed::export::Subject;
use crate::browser::folded;
use crate::i18n::search::Index;
use crate::model::{Cost, Item, Method, Recipe};
use crate::ui::rules::OpenRulesFile;
use crate::ui::session::{lang, names, rules};
use crate::ui::share::TableButton;
use crate::ui::widgets::{Card, Fold, ItemLink, Paged, SearchField, tint};

const BLOCKS_SHOWN: usize = 10;

#[derive(Clone)]
struct ChapterState {
    is_open: ArcRwSignal<bool>,
    blocks: ArcRwSignal<usize>,
}

// Coming back from an entry finds the book as it was.
thread_local! {
    static CHAPTERS: RefCell<BTreeMap<usize, ChapterState>> = RefCell::default();
    static SEARCH: ArcRwSignal<String> = ArcRwSignal::default();
}

#[component]
pub fn Book() -> impl IntoView {
    let (lang, search) = (lang(), RwSignal::from(SEARCH.with(Clone::clone)));
    let is_searching = Memo::new(move |_| !search.read().trim().is_empty());
    let index = Memo::new(|_| Index::new(rules(), rules().catalogue.items(), folded));
    let found = Memo::new(move |_| if is_searching.get() { index.read().find(&search.read()) } else { Vec::new() });
    let draw = |items: Vec<Item>| {
        view! {
            <div class="made found">{items.into_iter().map(|item| view! { <ItemLink item /> }).collect_view()}</div>
        }
        .into_any()
    };
    let hint = move || match (is_searching.get(), found.read().is_empty()) {
        (false, _) => lang.search_hint(),
        (true, true) => lang.nothing_found(),
        (true, false) => "",
    };
    view! {
        <div class="book">
            <Card class="finder" title=lang.recipes()>
                <SearchField text=search />
                <p class="hint" role="status">{hint}</p>
                <Paged items=found draw />
                {move || {
                    let subject = Subject::Recipes(search.get());
                    (!found.read().is_empty()).then(|| view! { <TableButton subject /> })
                }}
            </Card>
            {move || (!is_searching.get()).then(|| view! { <Chapters /> })}
        </div>
    }
}

/// Each family's recipes, then those of each table that belong to no family.
#[component]
fn Chapters() -> impl IntoView {
    let (lang, rules) = (lang(), rules());
    let of =
        |belongs: &dyn Fn(&Recipe) -> bool| Vec::from_iter(rules.recipes.in_tables().filter(|recipe| belongs(recipe)));
    let families =
        rules.families.iter().map(|family| (&family.name, of(&|recipe| family.pieces.contains(&recipe.makes().base))));
    let tables = rules.tables.iter().enumerate().map(|(position, table)| {
        (
            &table.name,
            of(&|recipe| recipe.method == Method::Table(position) && rules.family_of(recipe.makes().base).is_none()),
        )
    });
    let chapters: Vec<_> = families.chain(tables).filter(|(_, recipes)| !recipes.is_empty()).collect();
    let is_open = chapters.len() == 1;
    let chapter = |(position, (name, recipes)): (usize, (_, Vec<&'static Recipe>))| {
        let first = || ChapterState { is_open: ArcRwSignal::new(is_open), blocks: ArcRwSignal::new(BLOCKS_SHOWN) };
        let kept = CHAPTERS.with_borrow_mut(|chapters| chapters.entry(position).or_insert_with(first).clone());
        let (state, limit) = (RwSignal::from(kept.is_open), RwSignal::from(kept.blocks));
        let title = format!("{} · {}", lang.noun(name), lang.number(recipes.len() as u64));
        view! { <Fold class="card chapter" title state><Chapter recipes=recipes.clone() limit /></Fold> }
    };
    let has_exchanges = rules.recipes.exchanges().next().is_some();
    view! {
        {chapters.into_iter().enumerate().map(chapter).collect_view()}
        {has_exchanges.then(|| view! {
            <Fold class="card origins" title=lang.exchanges_title()>
                <EntryLines ways=entry_report::exchanges(names()) />
            </Fold>
        })}
        <Fold class="card own-sheet" title=lang.own_sheet_title()>
            <p class="hint">{lang.own_sheet_hint()}</p>
            <OpenRulesFile label=lang.open_sheet() />
        </Fold>
        <div class="actions">
            <TableButton subject=Subject::Recipes(String::new()) />
            <ReferenceLink item=None />
        </div>
    }
}

/// What a recipe takes besides the lower grade of its own item.
fn shared_cost(recipe: &Recipe) -> Cost {
    let inputs = recipe.cost.inputs.iter().copied().filter(|input| Some(*input) != recipe.raises());
    Cost { inputs: inputs.collect(), unknown: recipe.cost.unknown.clone() }
}

/// Recipes of one grade that take the same are shown once, with all that they make.
#[component]
fn Chapter(recipes: Vec<&'static Recipe>, limit: RwSignal<usize>) -> impl IntoView {
    let sameness = |recipe: &Recipe| {
        (
            shared_cost(recipe),
            recipe.raises().map(|(item, each)| (item.grade, each)),
            entry_report::facts(names(), recipe),
        )
    };
    let mut groups: Vec<Vec<&'static Recipe>> = Vec::new();
    for grade in rules().catalogue.grade_ids().map(Some).chain([None]) {
        let of_grade = Vec::from_iter(recipes.iter().copied().filter(|recipe| recipe.makes().grade == grade));
        groups.extend(of_grade.chunk_by(|a, b| sameness(a) == sameness(b)).map(<[_]>::to_vec));
    }
    let draw = |groups: Vec<Vec<&'static Recipe>>| {
        groups.into_iter().map(|alike| view! { <RecipeBlock alike /> }).collect_view().into_any()
    };
    view! { <Paged items=groups limit draw /> }
}

#[component]
fn RecipeBlock(alike: Vec<&'static Recipe>) -> impl IntoView {
    let (lang, names, first) = (lang(), names(), alike[0]);
    let grade = first.makes().grade;
    let raised = first
        .raises()
        .and_then(|(lower, each)| Some(lang.raises_from(&lang.number(each), &names.colour_in_sentence(lower.grade?))));
    let made = |recipe: &Recipe| {
        view! {
            <ItemLink item=recipe.makes() detail=recipe.game_id.map(|id| format!("#{id}")).unwrap_or_default() />
        }
    };
    view! {
        <div class="recipe" style=tint(grade)>
            <div>
                {grade.map(|grade| view! { <h3>{names.grade_and_colour(grade)}</h3> })}
                <div class="made">{alike.into_iter().map(made).collect_view()}</div>
            </div>
            <div>
                <p>{raised}</p>
                <Ingredients cost=shared_cost(first) />
                <p class="hint">{entry_report::facts(names, first)}</p>
            </div>
        </div>
    }
}
