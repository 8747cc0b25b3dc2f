//! One item: every way to make it, find it and use it.

use leptos::prelude::*;

use super::choice::RecipeChoice;
use super::reference::ReferenceLink;
use super::way::EntryLines;
use crate::api::typed::export::Subject;
use crate::api::typed::{entry_report, item_id, recipes_using};
use crate::app::goals::PlanEdit;
use crate::app::route::Place;
use crate::app::{Command, Edit};
use crate::model::Item;
use crate::ui::goals::{GradeChips, PieceAttributes};
use crate::ui::session::{lang, names, rules, send};
use crate::ui::share::TableButton;
use crate::ui::widgets::{Button, Card, ItemLink, Paged, PlaceLink, Portrait, StockField, Symbol};

#[component]
pub fn Entry(item: Item) -> impl IntoView {
    let lang = lang();
    let (origins, uses) = (entry_report::origins(names(), item), entry_report::uses(names(), item));
    let products =
        Vec::from_iter(recipes_using(rules(), item).into_iter().map(|(recipe, each)| (recipe.makes(), each)));
    let draw = move |products: Vec<(Item, u64)>| {
        let link = |(item, each)| view! { <ItemLink item detail=lang.takes(&lang.partly_known(each, each == 0)) /> };
        view! { <div class="made">{products.into_iter().map(link).collect_view()}</div> }.into_any()
    };
    let (has_no_source, has_no_use) = (origins.is_empty(), uses.is_empty() && products.is_empty());
    view! {
        <div class="entry">
            <PlaceLink class="button quiet" place=Place::Book><Symbol name="back" />{lang.all_recipes()}</PlaceLink>
            <Heading item />
            <div class="pair">
                <Card class="origins" title=lang.comes_from()>
                    <p class="hint">{has_no_source.then(|| lang.no_source())}</p>
                    <EntryLines ways=origins />
                </Card>
                <Card class="uses" title=lang.used_in()>
                    <p class="hint">{has_no_use.then(|| lang.no_use())}</p>
                    <Paged items=products size=16 draw />
                    <EntryLines ways=uses />
                </Card>
            </div>
            <div class="actions">
                <TableButton subject=Subject::Entry(item) />
                <ReferenceLink item=Some(item) />
            </div>
        </div>
    }
}

#[component]
fn Heading(item: Item) -> impl IntoView {
    let (lang, catalogue) = (lang(), &rules().catalogue);
    let game_id = catalogue.base(item.base).game_id.map(|id| format!(" · {}", lang.game_item_id(&id.to_string())));
    let choose = Callback::new(|other| send(Command::Go(Place::Entry(other))));
    let add_goal = move || {
        send(Edit::Plan(PlanEdit::Add(item)));
        send(Command::Go(Place::Plan));
    };
    view! {
        <section class="card summary">
            <Portrait
                item
                title=names().item(item)
                subtitle=item_id::write(catalogue, item) + &game_id.unwrap_or_default()
            />
            <GradeChips item choose />
            <div class="fields">
                <PieceAttributes item choose />
                <StockField item caption=lang.you_have() />
            </div>
            <div class="fields"><RecipeChoice item /></div>
            <div class="actions"><Button icon="plus" label=lang.add_to_goals() press=add_goal /></div>
        </section>
    }
}
