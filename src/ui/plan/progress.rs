//! How the plan has moved, and how the player's results compare with it.

use leptos::prelude::*;

use super::advice::AdviceSection;
use crate::api::typed::progress::{DiaryDay, Progress};
use crate::app::jobs::character::ReadDiary;
use crate::browser;
use crate::model::Item;
use crate::ui::session::{ask, lang, names, select};
use crate::ui::widgets::{Awaited, Dropdown, Fold, Paged, tint};

/// A chart is this many units each way, and is stretched to fit.
const SIZE: f64 = 100.0;

#[component]
pub fn ProgressReport() -> impl IntoView {
    let job = select(|session| ReadDiary {
        character: session.character().clone(),
        wanted: session.planned().answer().map(|planned| planned.summary.harvest.wanted.clone()).unwrap_or_default(),
        today: session.outside().clock.today(),
    });
    let reply = ask(move || Some(job.get()));
    view! { <Awaited reply let:progress><Sections progress /></Awaited> }
}

#[component]
fn Sections(progress: Progress) -> impl IntoView {
    let (lang, Progress { finishes, mut shortages, luck, rates, days }) = (lang(), progress);
    shortages.retain(|(_, points)| points.len() > 1);
    let day_row = move |DiaryDay { day, forecast, played }| {
        view! { <li><time>{browser::date_in(day, lang)}</time><p>{forecast}" "<small>{played}</small></p></li> }
    };
    let draw = move |days: Vec<DiaryDay>| {
        view! { <ol class="diary">{days.into_iter().map(day_row).collect_view()}</ol> }.into_any()
    };
    let finish = match finishes.len() {
        0 | 1 => view! { <p class="hint">{lang.progress_to_come()}</p> }.into_any(),
        _ => view! {
            <h3>{lang.finish_chart()}</h3>
            <Trend points=finishes label=|day| browser::date_in(day.round() as i32, names().lang) />
        }
        .into_any(),
    };
    view! {
        {finish}
        {(!shortages.is_empty()).then(|| view! { <Shortages shortages /> })}
        {(!luck.is_empty()).then(|| view! {
            <div class="group">
                <h3>{lang.luck_title()}</h3>
                {luck.into_iter().map(|sentence| view! { <p>{sentence}</p> }).collect_view()}
                <p class="hint">{lang.luck_hint()}</p>
            </div>
        })}
        <AdviceSection section=rates />
        {(!days.is_empty()).then(|| view! {
            <Fold class="inner" title=lang.history_title()><Paged items=days.clone() size=14 draw /></Fold>
        })}
    }
}

/// The scarcest first.
#[component]
fn Shortages(shortages: Vec<(Item, Vec<(i32, f64)>)>) -> impl IntoView {
    let (shown, scarcest) = (RwSignal::new(0), shortages[0].0);
    let options = shortages.iter().map(|(item, _)| names().item(*item)).zip(0..).collect();
    let only = (shortages.len() == 1).then(|| format!(" · {}", names().item(scarcest)));
    let chart = move || {
        let (item, points) = shortages[shown.get()].clone();
        view! { <div style=tint(item.grade)><Trend points label=|count| lang().short(count as u64) floor=0.0 /></div> }
    };
    view! {
        <div class="group">
            <h3>{lang().shortage_chart()}{only}</h3>
            <Dropdown label=lang().item() options chosen=0 pick=move |position: usize| shown.set(position) />
            {chart}
        </div>
    }
}

/// At least two values, each on its day, oldest first. `floor` is a value that the chart always reaches down to.
#[component]
fn Trend(points: Vec<(i32, f64)>, label: fn(f64) -> String, #[prop(optional)] floor: Option<f64>) -> impl IntoView {
    let (lang, (first_day, first), (last_day, last)) = (lang(), points[0], points[points.len() - 1]);
    let values = || points.iter().map(|(_, value)| *value);
    let low = values().chain(floor).fold(first, f64::min).floor();
    let high = values().fold(low + 1.0, f64::max).ceil();
    let place = |&(day, value): &(i32, f64)| {
        let across = f64::from(day - first_day) / f64::from(last_day - first_day);
        format!("{},{}", (across * SIZE) as u32, ((high - value) / (high - low) * SIZE) as u32)
    };
    let line = points.iter().map(place).collect::<Vec<_>>().join(" ");
    view! {
        <div class="chart trend" role="img" aria-label=lang.trend(&label(first), &label(last))>
            <div class="chart-y"><span>{label(high)}</span><span>{label(low)}</span></div>
            <div class="plot">
                <svg viewBox=format!("0 0 {0} {0}", SIZE as u32) preserveAspectRatio="none">
                    <polyline points=line />
                </svg>
            </div>
            <div class="chart-x">
                <span>{browser::date_in(first_day, lang)}</span><span>{browser::date_in(last_day, lang)}</span>
            </div>
        </div>
    }
}
