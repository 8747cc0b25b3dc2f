//! What an import would do, and the button that does it.

use leptos::prelude::*;

use crate::api::typed::{Merge, merged};
use crate::app::jobs::bag::FileContent;
use crate::app::{Edit, Tone};
use crate::model::{Bag, Character, Item, Roster};
use crate::ui::session::{close_dialog, lang, names, peek, select, send};
use crate::ui::widgets::{Button, Dropdown, FigureTable, ItemIcon, NoticeBox, ProblemList};

#[component]
pub fn Preview(content: FileContent, merge: RwSignal<Merge>) -> impl IntoView {
    match content {
        FileContent::Backup(characters) => view! { <BackupPreview characters /> }.into_any(),
        FileContent::Bag { counts, problems } => {
            let is_partial = !problems.is_empty();
            view! {
                <ProblemList problems />
                {(!counts.is_empty() || !is_partial).then(|| view! { <BagPreview counts merge is_partial /> })}
            }
            .into_any()
        }
    }
}

#[component]
fn Confirm(label: &'static str, command: Edit) -> impl IntoView {
    let press = move || {
        send(command.clone());
        close_dialog();
    };
    view! { <div class="actions confirm"><Button class="primary" icon="check" label press /></div> }
}

#[component]
fn BagPreview(counts: Vec<(Item, u64)>, merge: RwSignal<Merge>, is_partial: bool) -> impl IntoView {
    let (lang, bag) = (lang(), select(|session| session.character().bag.clone()));
    let merges =
        [(lang.merge_update(), Merge::Update), (lang.merge_add(), Merge::Add), (lang.merge_replace(), Merge::Replace)];
    let options = merges.map(|(name, merge)| (name.to_owned(), merge)).into();
    let label = if is_partial { lang.import_good_lines() } else { lang.confirm_import() };
    let outcome = move || match merged(&bag.read(), &counts, merge.get()) {
        Err(refusal) => view! { <NoticeBox tone=Tone::Warning text=names().refusal(&refusal) /> }.into_any(),
        Ok(after) => {
            let (listed, command) =
                (counts.iter().map(|(item, _)| *item).collect(), Edit::Import(counts.clone(), merge.get()));
            view! { <Changes listed before=bag.get() after /><Confirm label command /> }.into_any()
        }
    };
    view! {
        <Dropdown label=lang.merge() options chosen=merge.get_untracked() pick=move |picked| merge.set(picked) />
        {outcome}
    }
}

/// A row for each item in the file, and for each that the import would remove.
#[component]
fn Changes(listed: Vec<Item>, before: Bag, after: Bag) -> impl IntoView {
    let lang = lang();
    let removed = before.items().filter(|item| after.count(*item) == 0);
    let items: Bag = listed.into_iter().chain(removed).map(|item| (item, 1)).collect();
    let row = |item: Item| {
        view! {
            <tr class:changed=before.count(item) != after.count(item)>
                <th scope="row"><span><ItemIcon item />{names().item(item)}</span></th>
                <td>{lang.number(before.count(item))}</td>
                <td>{lang.number(after.count(item))}</td>
            </tr>
        }
    };
    let (headings, rows) =
        ([lang.item(), lang.now(), lang.afterwards()].map(str::to_owned).into(), items.items().map(row).collect_view());
    view! { <FigureTable class="changes" headings>{rows}</FigureTable> }
}

#[component]
fn BackupPreview(characters: Vec<Character>) -> impl IntoView {
    let lang = lang();
    let is_held = |character: &Character| peek(|session| session.twin_of(character).is_some());
    let line = |character: &Character| {
        let kinds = lang.kinds_of_item(&lang.number(character.bag.iter().count() as u64));
        let detail = if is_held(character) { lang.already_here().to_owned() } else { kinds };
        view! { <li><b>{peek(|session| session.name_of(character))}</b>" · "{detail}</li> }
    };
    let (lines, has_news) = (characters.iter().map(line).collect_view(), !characters.iter().all(is_held));
    view! {
        <p>{if has_news { lang.backup_found() } else { lang.backup_has_no_news() }}</p>
        <ul class="backup">{lines}</ul>
        {has_news.then(|| view! { <Confirm label=lang.restore() command=Edit::Restore(Roster::new(characters)) /> })}
    }
}
