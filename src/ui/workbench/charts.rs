//! The table beside each chart says the same in text.

use leptos::prelude::*;

use crate::api::typed::design::{Point, Sheet};
use crate::ui::session::lang;

const WIDTH: f64 = 520.0;
const HEIGHT: f64 = 280.0;
const MARGIN: (f64, f64) = (72.0, 28.0);
const COLOURS: [&str; 7] = ["#8f99c7", "#d9834a", "#b57bf5", "#d4a92f", "#35b56c", "#3d9bf0", "#e0637a"];
/// Each series also has a dash of its own, so that colour is not the only signal.
const DASHES: [&str; 7] = ["none", "8 3", "2 3", "10 3 2 3", "none", "5 5", "1 5"];
const BARS_SHOWN: usize = 12;
const BAND_WIDTH: f64 = 44.0;

/// Where one series should be at one point.
pub struct Band {
    pub point: usize,
    pub series: usize,
    pub least: Option<f64>,
    pub most: Option<f64>,
}

#[component]
pub fn CurveChart(sheet: Sheet, #[prop(optional)] bands: Vec<Band>) -> impl IntoView {
    let lang = lang();
    let ends = || bands.iter().flat_map(|band| [&band.least, &band.most]);
    let values = || sheet.points.iter().flat_map(|point| &point.values).chain(ends()).flatten();
    let logs = || values().filter(|value| **value > 0.0).map(|value| value.log10());
    let (low, high) = (logs().reduce(f64::min)?.floor().min(0.0), logs().reduce(f64::max)?.ceil().max(1.0));
    let x = |position: usize| MARGIN.0 + (position as f64 + 0.5) / sheet.points.len() as f64 * (WIDTH - MARGIN.0);
    let y = |log: f64| 10.0 + (high - log) / (high - low) * (HEIGHT - MARGIN.1 - 10.0);
    let powers = (0..=high as i32).step_by(((high - low) / 6.0).ceil() as usize).map(|power| {
        let at = y(power.into());
        view! {
            <line x1=MARGIN.0 x2=WIDTH y1=at y2=at class="rule" />
            <text x=MARGIN.0 - 6.0 y=at + 4.0 text-anchor="end">
                {lang.estimate(10_f64.powi(power))}
            </text>
        }
    });
    let grades = sheet.points.iter().enumerate().map(|(position, point)| {
        view! {
            <text x=x(position) y=HEIGHT - 6.0 text-anchor="middle">
                {point.label.clone()}
            </text>
        }
    });
    let stroke = |series: usize| (COLOURS[series % COLOURS.len()], DASHES[series % DASHES.len()]);
    let line = |series: usize| {
        let spots: Vec<(f64, f64)> = sheet
            .points
            .iter()
            .enumerate()
            .filter_map(|(position, point)| Some((x(position), y(point.values[series]?.log10()))))
            .collect();
        let ((colour, dashes), path) =
            (stroke(series), spots.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect::<String>());
        let dots = spots.into_iter().map(|(x, y)| view! { <circle cx=x cy=y r="4" fill=colour /> }).collect_view();
        view! {
            <polyline points=path stroke=colour stroke-dasharray=dashes />
            {dots}
        }
    };
    let band = |band: &Band| {
        let [bottom, top] =
            [band.least.map_or(low, f64::log10).max(low), band.most.map_or(high, f64::log10).max(low)].map(y);
        let (left, (colour, dashes)) = (x(band.point) - BAND_WIDTH / 2.0, stroke(band.series));
        view! { <rect class="band" x=left y=top width=BAND_WIDTH height=(bottom - top).max(1.0) fill=colour stroke=colour stroke-dasharray=dashes /> }
    };
    let legend = sheet.series.iter().enumerate().map(|(series, name)| {
        let (colour, dashes) = stroke(series);
        view! {
            <li>
                <svg viewBox="0 0 30 6" aria-hidden="true">
                    <polyline points="0,3 30,3" stroke=colour stroke-dasharray=dashes />
                </svg>
                {name.clone()}
            </li>
        }
    });
    let chart = view! {
        <svg class="curve" viewBox=format!("0 0 {WIDTH} {HEIGHT}") role="img" aria-label=lang.curve_alternative()>
            {powers.collect_view()}
            {grades.collect_view()}
            {bands.iter().map(band).collect_view()}
            {(0..sheet.series.len()).map(line).collect_view()}
        </svg>
        <ul class="legend">{legend.collect_view()}</ul>
    };
    Some(chart.into_any())
}

/// A point's values are the time with less of the figure, with more of it, and as it is.
#[component]
pub fn Tornado(sheet: Sheet) -> impl IntoView {
    let lang = lang();
    let ratio = |point: &Point, side: usize| {
        Some(point.values[side]? / point.values[2]?).filter(|ratio| (ratio - 1.0).abs() >= 0.0005)
    };
    let movers: Vec<&Point> =
        sheet.points.iter().take(BARS_SHOWN).filter(|point| ratio(point, 0).or(ratio(point, 1)).is_some()).collect();
    let widest = movers
        .iter()
        .flat_map(|point| [0, 1].map(|side| ratio(point, side)))
        .flatten()
        .map(|ratio| (ratio - 1.0).abs())
        .fold(0.0, f64::max);
    let row = |point: &&Point| {
        let bar = |side: usize| {
            let ratio = ratio(point, side)?;
            let width = format!("{:.1}%", (ratio - 1.0).abs() / widest * 32.0);
            Some(view! {
                <span class=["less", "more"][side] class:sooner=ratio.lt(&1.0) style:width=width>
                    <b>{lang.change(ratio)}</b>
                </span>
            })
        };
        view! { <li>{point.label.clone()}<div>{bar(0)}{bar(1)}</div></li> }
    };
    let legend = sheet.series.iter().zip(["less", "more"]).map(|(name, class)| {
        view! {
            <li>
                <span class=class></span>
                {name.clone()}
            </li>
        }
    });
    let has_gaps = movers.iter().any(|point| ratio(point, 0).and(ratio(point, 1)).is_none());
    view! {
        <div aria-hidden="true">
            <ul class="legend">{legend.collect_view()}</ul>
            <ul class="tornado">{movers.iter().map(row).collect_view()}</ul>
            {has_gaps.then(|| view! { <p class="hint">{lang.missing_bar()}</p> })}
        </div>
    }
}
