//! The Time view: how long the goals take, what holds them back, and the assumptions behind it.

mod estimate;
mod habits;
mod sections;

use estimate::Estimate;
use leptos::prelude::*;

use super::cost::{goals_portrait, plan_warning};
use super::state::{App, Route, View};
use super::widgets::{Tone, live, notice, paragraph, route_link, symbol};
use crate::ui::lean::tag;

pub fn view(app: App) -> AnyView {
    let (lang, estimate) = (app.lang(), Estimate::start(app));
    let notes = move || {
        let report = estimate.report.read();
        let warnings = report.warnings.iter().map(|text| notice(Tone::Warning, text.clone(), Vec::new()));
        let comparison = paragraph("hint", report.comparison.clone());
        warnings
            .chain([comparison])
            .chain(report.caveats.iter().map(|text| paragraph("caveat", text.clone())))
            .collect_view()
    };
    let sections =
        move || estimate.report.read().sections.iter().map(|section| sections::card(app, section)).collect_view();
    let to_goals = vec![lang.change_goals().into_any(), symbol("next")];
    tag("div")
        .class("time-view")
        .child(
            tag("section")
                .class("card summary")
                .child(live(move || goals_portrait(app, lang.time_subtitle().to_owned())))
                .child(live(move || plan_warning(app).map(|text| notice(Tone::Warning, text, Vec::new()))))
                .child(estimate.headline(app))
                .child(estimate.fresh("notes", live(notes)))
                .child(route_link(app, "button quiet", Route::to(View::Cost), false, to_goals)),
        )
        .child(tag("div").class("habits").child(assumptions(app)))
        .child(estimate.fresh("plan", live(sections)))
        .into_any()
}

pub fn assumptions(app: App) -> AnyView {
    (habits::day(app), habits::sources(app)).into_any()
}

/// The headline as the Cost view shows it.
pub fn teaser(app: App) -> AnyView {
    let (lang, estimate) = (app.lang(), Estimate::start(app));
    let notes = move || {
        let report = estimate.report.read();
        report.warnings.iter().chain([&report.comparison]).map(|text| paragraph("hint", text.clone())).collect_view()
    };
    let to_plan = vec![symbol("time"), lang.see_plan().into_any(), symbol("next")];
    let link = route_link(app, "button quiet", Route::to(View::Time), false, to_plan);
    vec![estimate.headline(app), estimate.fresh("notes", live(notes)), link].into_any()
}
