//! Filling in the figures that nobody has published.

use leptos::prelude::*;

use crate::app::Command;
use crate::app::command::RulesCommand;
use crate::app::jobs::rules::{FillUnknowns, ListUnknowns, UnknownFigure};
use crate::app::typed_number::Accepts;
use crate::model::limits;
use crate::ui::session::{ask, lang, send};
use crate::ui::widgets::{Awaited, CheckedForm, CountField};

#[component]
pub fn UnknownsForm() -> impl IntoView {
    let (lang, unknowns) = (lang(), ask(|| Some(ListUnknowns)));
    let (typed, sent) = (RwSignal::new(Vec::<(String, Option<u64>)>::new()), RwSignal::new(None::<FillUnknowns>));
    let patch = ask(move || sent.get());
    Effect::new(move || {
        if let Some(patch) = patch.get().answer() {
            send(Command::Rules(RulesCommand::AmendPatch(patch)));
        }
    });
    let field = move |UnknownFigure { path, label, filled }| {
        let (name, value) = (path.clone(), RwSignal::new(filled));
        let set = Callback::new(move |count| {
            value.set(count);
            typed.write().push((path.clone(), count));
        });
        view! { <CountField name label placeholder="?" accepts=Accepts::up_to(limits::STOCK) value set /> }
    };
    view! {
        <CheckedForm action=lang.use_these_figures() submit=move || sent.set(Some(FillUnknowns(typed.get_untracked())))>
            <p class="hint">{lang.fill_in_hint()}</p>
            <Awaited reply=unknowns let:figures>
                <div class="cells wide">{figures.into_iter().map(field).collect_view()}</div>
            </Awaited>
            {move || sent.read().is_some().then(|| view! { <Awaited reply=patch children=|_| () /> })}
        </CheckedForm>
    }
}
