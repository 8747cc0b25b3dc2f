//! Sensitivity, and goal seek.

use leptos::prelude::*;

use super::blocks::{blocks, when_ready};
use super::draft::Draft;
use super::picks::Picks;
use super::{charts, studies};
use crate::api::typed::design::Sheet;
use crate::api::typed::design::levers::Sought;
use crate::api::typed::item_id;
use crate::browser::jobs::Study;
use crate::model::{Habit, Item, limits};
use crate::ui::lean::Derived;
use crate::ui::widgets::{CountField, Scale, Tone, button, dropdown, live, notice};

pub fn levers(draft: Draft) -> Option<AnyView> {
    let (lang, rules) = (draft.app.lang(), draft.before);
    let pieces = studies::pieces(draft).into_iter().flat_map(|piece| rules.catalogue.variants(piece));
    let goals: Vec<Item> = pieces.filter(|item| rules.recipe(*item).is_some()).collect();
    let Picks { goal, is_in_days, .. } = draft.picks;
    let first = goals.iter().position(|item| Some(*item) == goal.get_untracked()).unwrap_or(0);
    goal.set(Some(*goals.get(first)?));
    let goal_id = move || goal.get().map(|goal| item_id::write(&rules.catalogue, goal)).unwrap_or_default();
    let sheet = draft.study::<Sheet>(move || Study::Sensitivity { goal: goal_id(), is_in_days: is_in_days.get() });
    let chart = move |sheet: &Sheet| {
        let (now, table) = sheet.blocks.split_at(1);
        let table = (!table.is_empty()).then(|| {
            view! {
                <details>
                    <summary>{lang.see_table()}</summary>
                    {blocks(lang, table)}
                </details>
            }
        });
        (blocks(lang, now), charts::tornado(lang, sheet), table).into_any()
    };
    // The figures on offer stay while the worker redraws the chart.
    let figures = Derived::new(move |last: Option<&Vec<(String, String)>>| match &*sheet.read() {
        Some(Ok(sheet)) => sheet.points.iter().map(|point| (point.id.clone(), point.label.clone())).collect(),
        _ => last.cloned().unwrap_or_default(),
    });
    let goal_names = goals.iter().map(|goal| draft.app.names().item(*goal)).collect();
    let units = vec![lang.hours_of_play().to_owned(), lang.days_heading().to_owned()];
    let seeking = move |path, target| Study::Seek { goal: goal_id(), is_in_days: is_in_days.get(), path, target };
    let content = view! {
        <div class="fields">
            {dropdown(lang.goal(), goal_names, first, move |position| goal.set(Some(goals[position])))}
            {dropdown(
                lang.measure_in(),
                units,
                is_in_days.get_untracked().into(),
                move |position| is_in_days.set(position == 1),
            )}
        </div>
        {seek(draft, figures, seeking)}
        {live(move || when_ready(lang, sheet.read().as_ref(), chart))}
    };
    Some(content.into_any())
}

fn seek(
    draft: Draft,
    figures: Derived<Vec<(String, String)>>,
    study: impl Fn(String, f64) -> Study + Copy + Send + Sync + 'static,
) -> AnyView {
    let (lang, Picks { figure: picked, target, is_in_days, .. }) = (draft.app.lang(), draft.picks);
    let position =
        Derived::new(move |_| figures.read().iter().position(|(path, _)| *path == *picked.read()).unwrap_or(0));
    let choice = move || {
        let labels = figures.read().iter().map(|(_, label)| label.clone()).collect();
        dropdown(lang.figure(), labels, position.get(), move |position| {
            picked.set(figures.read_untracked()[position].0.clone())
        })
    };
    let path = move || figures.read().get(position.get()).map(|(path, _)| path.clone()).unwrap_or_default();
    let aim = move |time: Option<u64>| {
        // The figure stays picked though the chart's order changes.
        picked.set(untrack(path));
        target.set(time);
    };
    let field = move || {
        let label = if is_in_days.get() { lang.target_days() } else { lang.target_hours() };
        let field = CountField::new("target", label, limits::STOCK, *target, aim);
        CountField { scale: Scale::Hundredths { least: 1 }, ..field }.view(draft.app)
    };
    let answer = move || {
        let sought = draft.study::<Sought>(move || study(path(), target.get().unwrap_or(0) as f64 / Habit::ONE as f64));
        let outcome = move |(sentences, changes): &Sought| {
            let (changes, has_changes) = (changes.clone(), !changes.is_empty());
            let apply = button("", "", lang.use_value(), move || {
                _ = draft.set_all(changes.iter().filter_map(|(path, json)| Some((path.clone(), json.parse().ok()?))));
            });
            notice(Tone::Info, sentences.join(" "), has_changes.then_some(apply).into_iter().collect())
        };
        live(move || when_ready(lang, sought.read().as_ref(), outcome))
    };
    let is_asked = Derived::new(move |_| target.get().is_some() && !figures.read().is_empty());
    view! {
        <div class="seek" hidden=move || figures.read().is_empty()>
            <h3>{lang.seek_title()}</h3>
            <div class="fields">{live(choice)}{live(field)}</div>
            {live(move || is_asked.get().then(|| untrack(answer)))}
        </div>
    }
    .into_any()
}
