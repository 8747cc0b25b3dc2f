//! What the bag pays for as it is.

use leptos::prelude::*;

use crate::api::typed::{Craftable, Shortfall, alternatives, closest, craftable, fusable};
use crate::app::Tone;
use crate::model::{Bag, Choices, Kind};
use crate::ui::session::{lang, names, rules, select};
use crate::ui::widgets::{HaveNeed, ItemLink, NoticeBox, Paged};

const CLOSEST_SHOWN: usize = 3;

#[component]
pub fn MakeNow() -> impl IntoView {
    let owner =
        select(|session| (session.character().bag.clone(), session.character().level, session.plan().choices.clone()));
    let content = move || {
        let (bag, level, choices) = owner.get();
        let rows = [craftable, fusable].map(|rows| rows(rules(), &bag, level, &choices));
        match rows.into_iter().collect::<Result<Vec<_>, _>>() {
            Ok(rows) => view! { <Lists rows=rows.concat() bag level choices /> }.into_any(),
            Err(error) => view! { <NoticeBox tone=Tone::Warning text=names().bill_error(error) /> }.into_any(),
        }
    };
    view! {
        <p class="hint">{lang().make_now_hint()}</p>
        {content}
    }
}

#[component]
fn Lists(rows: Vec<Craftable>, bag: Bag, level: Option<u32>, choices: Choices) -> impl IntoView {
    let lang = lang();
    let ready = rows.iter().filter(|row| row.count > 0).cloned();
    let (pieces, materials): (Vec<_>, Vec<_>) = ready.partition(|row| rules().catalogue.kind(row.item) == Kind::Gear);
    let is_empty = pieces.is_empty() && materials.is_empty();
    let list = |(title, rows): (&'static str, Vec<Craftable>)| {
        let draw = |groups: Vec<Vec<Craftable>>| {
            view! {
                <ul class="craftable">{groups.into_iter().map(|rows| view! { <Ready rows /> }).collect_view()}</ul>
            }
            .into_any()
        };
        let items = alternatives(rules(), &choices, &rows);
        (!rows.is_empty()).then(|| view! { <h3>{title}</h3><Paged items draw /> })
    };
    let nearest = closest(rules(), &bag, level, &rows, CLOSEST_SHOWN);
    view! {
        {is_empty.then(|| view! { <NoticeBox text=lang.nothing_ready() /> })}
        {[(lang.pieces(), pieces), (lang.materials(), materials)].into_iter().map(list).collect_view()}
        {rows.iter().any(|row| !row.complete).then(|| view! {
            <NoticeBox tone=Tone::Warning text=lang.at_most_since_unknown() />
        })}
        {(!nearest.is_empty()).then(|| view! {
            <h3>{lang.closest()}</h3>
            <ul class="closest">{nearest.into_iter().map(|near| view! { <Near near /> }).collect_view()}</ul>
        })}
    }
}

/// Items that take the same things share one count.
#[component]
fn Ready(rows: Vec<Craftable>) -> impl IntoView {
    let (lang, first) = (lang(), &rows[0]);
    let count = format!("{}× {}", if first.complete { "" } else { "≤ " }, lang.number(first.count));
    let link = |row: &Craftable| {
        let fusing = rules().recipe(row.item).filter(|_| row.item.tier > 1);
        view! {
            <ItemLink
                item=row.item
                detail=fusing.map(|recipe| names().recipe(&recipe).to_owned()).unwrap_or_default()
            />
        }
    };
    view! {
        <li>
            <div>{rows.iter().map(link).collect_view()}</div>
            " "
            <b>{count}" "<small>{(rows.len() > 1).then(|| lang.of_your_choice())}</small></b>
        </li>
    }
}

#[component]
fn Near(near: Shortfall) -> impl IntoView {
    let lang = lang();
    let level = near.level.map(|level| lang.needs_level(&lang.number(level.into())));
    let alike = (near.alike > 0).then(|| lang.or_others(&lang.number(near.alike as u64)));
    let detail = alike.into_iter().chain(level).collect::<Vec<_>>().join(" · ");
    let lacks = near.lacks.iter().map(|&(item, have, need)| view! { <HaveNeed item have need /> }).collect_view();
    view! { <li><ItemLink item=near.item detail />{lacks}</li> }
}
