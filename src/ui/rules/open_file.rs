use leptos::prelude::*;

use crate::app::Command;
use crate::app::command::RulesCommand;
use crate::app::jobs::rules::{Opened, ReadRules, RulesFile};
use crate::app::questions::Reply;
use crate::ui::file_button::{ChosenFile, FileButton};
use crate::ui::session::{ask, close_dialog, lang, send};
use crate::ui::widgets::{Awaited, Button, ProblemList};

/// Opening a file loads the page again, so its warnings are shown first.
#[component]
pub fn OpenRulesFile(label: &'static str) -> impl IntoView {
    let (lang, chosen) = (lang(), RwSignal::new(None::<ChosenFile>));
    let reply = ask(move || {
        chosen.get().and_then(|ChosenFile { name, content }| Some(ReadRules { name, upload: content.ok()? }))
    });
    let open = move |file: RulesFile| {
        chosen.set(None);
        close_dialog();
        send(Command::Rules(match file {
            RulesFile::Ruleset { id, text } => RulesCommand::KeepFile { id, text },
            RulesFile::Patch { ruleset, packed } => RulesCommand::UsePatch { ruleset, patch: packed },
        }));
    };
    Effect::new(move || {
        if let Some(opened) = reply.get().answer().filter(|opened| opened.warnings.is_empty()) {
            open(opened.file);
        }
    });
    let refused = move |problems| view! { <p>{lang.file_refused()}</p><ProblemList problems /> }.into_any();
    let outcome = move || {
        let unread = chosen.read().as_ref()?.content.as_ref().err().cloned();
        Some(match (unread, reply.get()) {
            (Some(problem), _) => refused(vec![problem]),
            (None, Reply::Refused(problems)) => refused(problems),
            (None, Reply::Answered(Opened { file, warnings })) if !warnings.is_empty() => view! {
                <p>{lang.file_has_warnings()}</p>
                <ProblemList problems=warnings />
                <div class="actions">
                    <Button class="primary" icon="check" label=lang.open_anyway() press=move || open(file.clone()) />
                </div>
            }
            .into_any(),
            (None, _) => view! { <Awaited reply children=|_| () /> }.into_any(),
        })
    };
    view! {
        <div class="actions"><FileButton label receive=Callback::new(move |file| chosen.set(Some(file))) /></div>
        {outcome}
    }
}
