//! Chance against tries. A slider lies over the plot, which is what makes it work by touch and keyboard.

use leptos::prelude::*;

use crate::api::typed::odds::Waiting;
use crate::model::{Item, Via};
use crate::ui::session::{lang, names};
use crate::ui::widgets::tint;

/// The plot is this many units each way, and is stretched to fit.
const SIZE: u64 = 1000;
const POINTS: u64 = 80;
/// The slider has about this many stops at most, so that arrow keys cross it in reasonable time.
const STOPS: u64 = 400;

#[component]
pub fn Chart(
    key: Item,
    via: Via,
    waiting: Memo<Waiting>,
    tries: Memo<u64>,
    answer: Memo<String>,
    set: Callback<Option<u64>>,
) -> impl IntoView {
    let lang = lang();
    let end = Memo::new(move |_| round_above(waiting.read().percentile(0.99)));
    // Where a number of tries falls, from the top left.
    let place = move |tries: u64| {
        let tries = tries.min(end.get());
        (
            (tries as f64 / end.get() as f64 * SIZE as f64) as u64,
            ((1.0 - waiting.read().chance(tries)) * SIZE as f64) as u64,
        )
    };
    let curve = Memo::new(move |_| {
        let points = (0..=POINTS).map(|point| place((end.get() as f64 * point as f64 / POINTS as f64) as u64));
        points.map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
    });
    let marker = move || {
        let (x, y) = place(tries.get());
        let percent = |units: u64| format!("{}.{}%", units / 10, units % 10);
        view! {
            <span class="cursor" style:left=percent(x)>
                <span style:top=percent(y)></span>
            </span>
        }
    };
    let ticks = move || {
        [0, end.get() / 2, end.get()].map(|tries| view! { <span>{lang.short(tries)}</span> }).into_iter().collect_view()
    };
    view! {
        <div class="chart" style=tint(key.grade)>
            <div class="chart-y" aria-hidden="true">
                <span>"100%"</span>
                <span>"50%"</span>
                <span>"0%"</span>
            </div>
            <div class="plot">
                <svg viewBox=format!("0 0 {SIZE} {SIZE}") preserveAspectRatio="none" aria-hidden="true">
                    <polygon points=move || format!("0,{SIZE} {} {SIZE},{SIZE}", curve.get()) />
                    <polyline points=move || curve.get() />
                </svg>
                {marker}
                <input
                    type="range"
                    min="0"
                    max=move || end.get().to_string()
                    step=move || (end.get() / STOPS).max(1).to_string()
                    aria-label=lang.chart_label(&names().try_name(via, 2))
                    aria-valuetext=move || answer.get()
                    prop:value=move || tries.get().min(end.get()).to_string()
                    on:input=move |event| set.run(event_target_value(&event).parse().ok())
                />
            </div>
            <div class="chart-x" aria-hidden="true">
                {ticks}
            </div>
        </div>
    }
}

/// The next number that is round, and has a round half.
fn round_above(number: u64) -> u64 {
    let step = 2 * 10_u64.pow((number / 4).max(1).ilog10());
    (number / step + 1) * step
}
