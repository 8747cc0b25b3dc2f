//! Reading pasted text or a file. Nothing changes until the player agrees to the preview.

use leptos::prelude::*;

use super::preview::Preview;
use crate::api::typed::Merge;
use crate::api::typed::upload::Upload;
use crate::app::jobs::bag::ReadFile;
use crate::model::{Item, Kind, limits};
use crate::ui::file_button::{ChosenFile, FileButton};
use crate::ui::session::{ask, lang, names, rules};
use crate::ui::widgets::{Awaited, ProblemList};

#[component]
pub fn ImportForm() -> impl IntoView {
    let lang = lang();
    let (pasted, chosen) = (RwSignal::new(String::new()), RwSignal::new(None::<ChosenFile>));
    let paste = move |event| {
        let text = event_target_value(&event);
        let content =
            if text.len() > limits::FILE_BYTES { Err(lang.over_file_limit()) } else { Ok(Upload::Text(text.clone())) };
        chosen.set((!text.trim().is_empty()).then(|| ChosenFile { name: String::new(), content }));
        pasted.set(text);
    };
    let receive = Callback::new(move |file| {
        pasted.set(String::new());
        chosen.set(Some(file));
    });
    let reply = ask(move || chosen.get()?.content.ok().map(ReadFile));
    let merge = RwSignal::new(Merge::Update);
    let problem = Memo::new(move |_| chosen.read().as_ref().map(|file| file.content.as_ref().err().cloned()));
    let outcome = move || {
        problem.get().map(|problem| match problem {
            Some(problem) => view! { <ProblemList problems=vec![problem] /> }.into_any(),
            None => view! { <Awaited reply let:content><Preview content merge /></Awaited> }.into_any(),
        })
    };
    view! {
        <p class="hint">{lang.import_hint()}</p>
        <textarea
            rows="5"
            aria-label=lang.paste_here()
            placeholder=example()
            spellcheck="false"
            prop:value=move || pasted.get()
            on:input=paste
        ></textarea>
        <div class="actions">
            <FileButton label=lang.choose_file() receive />
            <span class="file-name">{move || chosen.read().as_ref().map(|file| file.name.clone())}</span>
        </div>
        {outcome}
    }
}

/// One line for each kind of item, from the ruleset in use.
fn example() -> String {
    let catalogue = &rules().catalogue;
    let sample = |(kind, count): (Kind, u64)| {
        let item: Item = catalogue.items().filter(|item| catalogue.kind(*item) == kind).take(2).last()?;
        Some(format!("{}: {}", names().item(item), lang().number(count)))
    };
    let samples = [(Kind::Material, 180), (Kind::Other, 12), (Kind::Key, 2), (Kind::Currency, 45_000)];
    samples.into_iter().filter_map(sample).collect::<Vec<_>>().join("\n")
}
