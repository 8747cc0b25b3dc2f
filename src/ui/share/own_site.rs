//! "Download my site": this site's files with the reader's own game, as a ZIP.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use crate::api::typed::archive::File;
use crate::app::Session;
use crate::app::jobs::Job;
use crate::app::jobs::site::CopySite;
use crate::app::questions::{RawReply, Reply};
use crate::browser::{files, languages, release, worker};
use crate::i18n::{Lang, excerpt};
use crate::model::limits;
use crate::ui::later::file_loaders;
use crate::ui::session::{lang, peek, rules};
use crate::ui::widgets::{Button, Fold, ProblemList, Progress, Symbol};

/// Nothing unless the rules are from a file.
#[component]
pub fn OwnSite(#[prop(optional)] is_open: bool) -> impl IntoView {
    peek(|session| session.setup().file.is_some())
        .then(|| view! { <Fold class="inner own-site" title=lang().own_site_title() is_open><Form /></Fold> })
}

#[component]
fn Form() -> impl IntoView {
    let (lang, icons) = (lang(), RwSignal::new_local(Vec::<gloo_file::File>::new()));
    let (is_working, problems) = (RwSignal::new(false), RwSignal::new(Vec::new()));
    // The dialog may have closed by then.
    let finish = move |found: Vec<String>| _ = (is_working.try_set(false), problems.try_set(found));
    let save = move |zip: Option<Vec<u8>>| match zip {
        Some(zip) => {
            files::download_bytes(&format!("bigorna-{}.zip", rules().id), "application/zip", &zip);
            finish(Vec::new());
        }
        None => finish(vec![lang.part_failed().to_owned()]),
    };
    let receive = move |answer: Option<_>| match answer.map_or(RawReply::Failed, RawReply::Answered).decoded() {
        Reply::Answered(site) => (file_loaders().archive)(site, Box::new(save)),
        Reply::Refused(found) => finish(found),
        Reply::Working | Reply::Failed => save(None),
    };
    let download = move || {
        if is_working.get_untracked() {
            return;
        }
        is_working.set(true);
        problems.set(Vec::new());
        let (chosen, setup) = (icons.get_untracked(), peek(Session::setup));
        spawn_local(async move {
            match gathered(chosen, lang).await {
                // The site has a first answer in every language.
                Ok(job) => languages::load_all(Box::new(move |are_loaded| match are_loaded {
                    true => worker::Message::new(&job.question(lang), setup.in_force()).send(Box::new(receive)),
                    false => save(None),
                })),
                Err(problem) => finish(vec![problem]),
            }
        });
    };
    let choose = move |event| {
        icons.set(files::take_chosen(&event_target::<HtmlInputElement>(&event)));
        problems.set(Vec::new());
    };
    let chosen = move || {
        let count = icons.read().len() as u64;
        (count > 0).then(|| {
            view! {
                <Button
                    class="quiet"
                    icon="trash"
                    label=lang.drop_icons(&lang.number(count))
                    press=move || icons.set(Vec::new())
                />
            }
        })
    };
    view! {
        <p class="hint">{lang.own_site_hint()}</p>
        <p class="hint">{lang.icons_hint()}</p>
        <div class="actions">
            <label class="button file">
                <Symbol name="upload" />
                {lang.add_icons()}
                <input type="file" name="icons" accept="image/*" multiple on:change=choose />
            </label>
            {chosen}
        </div>
        <div class="actions"><Button class="primary" icon="download" label=lang.download_site() press=download /></div>
        {move || is_working.get().then(|| view! { <Progress label=lang.loading() /> })}
        {move || view! { <ProblemList problems=problems.get() /> }}
    }
}

async fn gathered(chosen: Vec<gloo_file::File>, lang: Lang) -> Result<CopySite, String> {
    if chosen.len() > limits::ICONS {
        return Err(lang.too_many_icons(&lang.number(limits::ICONS as u64)));
    }
    let mut icons = Vec::new();
    for file in chosen {
        let name = file.name();
        if file.size() > (limits::ICON_KILOBYTES << 10) as u64 {
            return Err(lang.icon_too_large(&excerpt(&name), &lang.number(limits::ICON_KILOBYTES as u64)));
        }
        let bytes = gloo_file::futures::read_as_bytes(&file).await.map_err(|_| lang.file_unreadable().to_owned())?;
        icons.push(File { name, bytes });
    }
    let release = release::files().await.ok_or_else(|| lang.part_failed().to_owned())?;
    Ok(CopySite { release, folder: release::folder(), icons })
}
