//! What an import would do, and the button that does it.

use leptos::prelude::*;

use crate::api::typed::{Merge, merged};
use crate::model::{Bag, Character, Item, Roster};
use crate::ui::lean::Var;
use crate::ui::state::{Action, App};
use crate::ui::widgets::{Tone, button, dropdown, item_icon, live, notice, paragraph};

#[derive(Clone, PartialEq)]
pub enum Content {
    Bag { counts: Vec<(Item, u64)>, problems: Vec<String> },
    Backup(Roster),
}

impl Content {
    pub fn refused(problem: String) -> Self {
        Self::Bag { counts: Vec::new(), problems: vec![problem] }
    }
}

pub fn preview(app: App, content: Var<Option<Content>>) -> AnyView {
    let merge = Var::new(Merge::Update);
    live(move || {
        content.get().map(|content| match content {
            Content::Backup(roster) => backup(app, roster),
            Content::Bag { counts, problems } => {
                let is_partial = !problems.is_empty();
                let list = problems.into_iter().map(|problem| view! { <li>{problem}</li> }).collect_view();
                view! {
                    {is_partial
                        .then(|| {
                            view! {
                                <div role="alert">
                                    <ul class="problems" tabindex="0">{list}</ul>
                                </div>
                            }
                        })}
                    {(!counts.is_empty() || !is_partial).then(|| bag(app, counts, merge, is_partial))}
                }
                .into_any()
            }
        })
    })
}

fn bag(app: App, counts: Vec<(Item, u64)>, merge: Var<Merge>, is_partial: bool) -> AnyView {
    let lang = app.lang();
    let merges =
        [(Merge::Update, lang.merge_update()), (Merge::Add, lang.merge_add()), (Merge::Replace, lang.merge_replace())];
    let chosen = merges.iter().position(|(known, _)| *known == merge.get()).unwrap_or(0);
    let before = app.bag.get();
    let outcome = match merged(&before, &counts, merge.get()) {
        Err(refusal) => notice(Tone::Warning, app.names().refusal(&refusal), Vec::new()),
        Ok(after) => {
            let table = changes(app, &counts, &before, &after);
            let confirm = move || {
                if app.change_bag(Action::Import, |bag| merged(bag, &counts, merge.get_untracked())).is_ok() {
                    app.dialog.set(None);
                }
            };
            let label = if is_partial { lang.import_good_lines() } else { lang.confirm_import() };
            view! {
                {table}
                <div class="actions confirm">{button("primary", "check", label, confirm)}</div>
            }
            .into_any()
        }
    };
    let choice = dropdown(lang.merge(), merges.map(|(_, name)| name.to_owned()).into(), chosen, move |position| {
        merge.set(merges[position].0)
    });
    (choice, outcome).into_any()
}

/// A row for each item in the file, and for each that the import would remove.
fn changes(app: App, counts: &[(Item, u64)], before: &Bag, after: &Bag) -> AnyView {
    let lang = app.lang();
    let removed = before.items().filter(|item| after.count(*item) == 0);
    let items: Bag = counts.iter().map(|(item, _)| *item).chain(removed).map(|item| (item, 1)).collect();
    let row = |item: Item| {
        view! {
            <tr class:changed=before.count(item) != after.count(item)>
                <th scope="row">{item_icon(app, item)}{app.names().item(item)}</th>
                <td>{lang.number(before.count(item))}</td>
                <td>{lang.number(after.count(item))}</td>
            </tr>
        }
    };
    view! {
        <table class="changes">
            <thead>
                <tr>
                    <th scope="col">{lang.item()}</th>
                    <th scope="col">{lang.now()}</th>
                    <th scope="col">{lang.afterwards()}</th>
                </tr>
            </thead>
            <tbody>{items.items().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn backup(app: App, roster: Roster) -> AnyView {
    let lang = app.lang();
    let line = |character: &Character| {
        let kinds = lang.number(character.bag.iter().count() as u64);
        view! {
            <li>
                <b>{app.character_name(character)}</b>
                " · "
                {lang.kinds_of_item(&kinds)}
            </li>
        }
    };
    let lines = roster.characters().iter().map(line).collect_view();
    let restore = move || {
        app.take_in(Action::Restore, &roster);
        app.dialog.set(None);
    };
    view! {
        {paragraph("", lang.backup_found())}
        <ul class="backup">{lines}</ul>
        <div class="actions confirm">{button("primary", "check", lang.restore(), restore)}</div>
    }
    .into_any()
}
