//! Editing figures in place: those that nobody has published, or those that are only assumed.

use leptos::prelude::*;

use crate::app::Command;
use crate::app::command::RulesCommand;
use crate::app::jobs::rules::{ListFigures, ListedFigure, SetFigures};
use crate::app::typed_number::Accepts;
use crate::model::{Habit, limits};
use crate::ui::session::{ask, lang, send};
use crate::ui::widgets::{Awaited, CheckedForm, CountField};

#[component]
pub fn FiguresForm(figures: ListFigures) -> impl IntoView {
    let (lang, listed) = (lang(), ask(move || Some(figures)));
    let (typed, sent) = (RwSignal::new(Vec::<(String, Option<f64>)>::new()), RwSignal::new(None::<SetFigures>));
    let patch = ask(move || sent.get());
    Effect::new(move || {
        if let Some(patch) = patch.get().answer() {
            send(Command::Rules(RulesCommand::AmendPatch(patch)));
        }
    });
    let field = move |ListedFigure { path, label, is_percentage, published, patched }| {
        let (accepts, unit) = match is_percentage {
            true => (Accepts::Decimal { least: 0, most: 100 * Habit::ONE }, Habit::ONE as f64),
            false => (Accepts::up_to(limits::STOCK), 1.0),
        };
        // A figure with more decimals than the field takes is left to the workbench.
        let count = patched.or(published).map(|number| number * unit).filter(|own| (own - own.round()).abs() < 1e-9);
        let (name, value) = (path.clone(), RwSignal::new(count.map(|count| count.round() as u64)));
        let set = Callback::new(move |count: Option<u64>| {
            value.set(count);
            typed.write().push((path.clone(), count.map(|count| count as f64 / unit).or(published)));
        });
        let placeholder = published.map_or("?".to_owned(), |number| lang.decimal(number, 6));
        view! { <CountField name label placeholder accepts value set /> }
    };
    let hint = if figures == ListFigures::Unknown { lang.fill_in_hint() } else { lang.edit_figures_hint() };
    view! {
        <CheckedForm action=lang.use_these_figures() submit=move || sent.set(Some(SetFigures(typed.get_untracked())))>
            <p class="hint">{hint}</p>
            <Awaited reply=listed let:figures>
                <div class="cells wide">{figures.into_iter().map(field).collect_view()}</div>
            </Awaited>
            {move || sent.read().is_some().then(|| view! { <Awaited reply=patch children=|_| () /> })}
        </CheckedForm>
    }
}
