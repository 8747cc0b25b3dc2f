//! The answer: the big totals, and what is still to be gathered.

use leptos::prelude::*;

use crate::api::typed::odds::usual_wait;
use crate::api::typed::{item_id, promotable};
use crate::model::{Bag, Item, Kind};
use crate::ui::lean::{Derived, tag};
use crate::ui::state::{App, Billed, Dialog, PlanError, Route, View};
use crate::ui::widgets::{Tone, button, item_icon, live, meter, notice, paragraph, portrait, route_link, symbol};

pub fn summary(app: App) -> AnyView {
    // A row that reaches zero stays, ticked, so that the page doesn't jump while someone types below.
    let gathered = Derived::new(move |last: Option<&(_, Vec<Item>)>| {
        let Billed { plan, bill, .. } = &*app.billed.read();
        let kept =
            last.filter(|(last_plan, _)| last_plan == plan).map(|(_, items)| items.as_slice()).unwrap_or_default();
        let items: Bag =
            bill.missing.items().chain(bill.unknown()).chain(kept.iter().copied()).map(|item| (item, 1)).collect();
        let currencies = app.currencies.read();
        (plan.clone(), items.items().filter(|item| !currencies.contains(item)).collect())
    });
    let gathered = Derived::new(move |_| gathered.read().1.clone());
    let has_goals = Derived::new(move |_| !app.billed.read().plan.goals.is_empty());
    let totals = move || {
        vec![
            tag("div")
                .class("totals")
                .attr("aria-live", "polite")
                .child(live(move || app.currencies.get().into_iter().map(|item| total(app, item)).collect_view()))
                .into_any(),
            tag("ul")
                .class("gather")
                .child(live(move || gathered.read().iter().map(|item| gather_row(app, *item)).collect_view()))
                .into_any(),
        ]
    };
    tag("section")
        .class("card summary")
        .child(heading(app))
        .child(live(move || has_goals.get().then(totals).unwrap_or_default()))
        .child(super::refining::refining(app))
        .child(live(move || remarks(app)))
        .into_any()
}

fn heading(app: App) -> AnyView {
    let facts = Derived::new(move |_| {
        let Billed { plan, bill, .. } = &*app.billed.read();
        (plan.clone(), bill.min_level())
    });
    live(move || {
        let (lang, (plan, level)) = (app.lang(), &*facts.read());
        let level = (*level > 1).then(|| format!(" · {}", lang.needs_level(&lang.number((*level).into()))));
        let subtitle = app.names().with_start(lang.what_is_missing(), plan.from) + &level.unwrap_or_default();
        untrack(|| goals_portrait(app, subtitle))
    })
}

pub fn goals_portrait(app: App, subtitle: String) -> AnyView {
    let (lang, goals) = (app.lang(), &app.billed.read().plan.goals);
    match goals.first() {
        None => tag("h2").child(lang.no_totals()).into_any(),
        Some(first) => portrait(app, first.item, app.names().goals(goals), subtitle),
    }
}

/// The exact figure, with the attributes that wikis read.
fn missing_figure(app: App, item: Item, (missing, is_unknown): (u64, bool)) -> AnyView {
    let id = item_id::write(&app.rules.catalogue, item);
    let is_long = missing >= 1_000_000_000;
    tag("span")
        .class("exact")
        .class_if(is_long, "long")
        .attr("data-missing", id)
        .attr("data-value", missing.to_string())
        .child(app.lang().partly_known(missing, is_unknown))
        .into_any()
}

fn total(app: App, item: Item) -> AnyView {
    let figures = move || {
        let bill = &app.billed.read().bill;
        let (missing, needed) = (bill.missing.count(item), bill.needed.count(item));
        let (short, is_unknown) = (app.names().short_total(bill, item), bill.has_unknown(item));
        let is_exact = short == app.lang().partly_known(missing, is_unknown);
        vec![
            tag("div")
                .class("figures")
                .class_if(is_exact, "is-exact")
                .child((!is_exact).then(|| tag("b").unspoken().child(short).into_any()))
                .child(missing_figure(app, item, (missing, is_unknown)))
                .into_any(),
            meter(if is_unknown {
                0.0
            } else if needed == 0 {
                1.0
            } else {
                1.0 - missing as f64 / needed as f64
            }),
        ]
    };
    tag("div")
        .class("total")
        .attr("aria-atomic", "true")
        .child(
            tag("span").class("caption").child(item_icon(app, item)).child(tag("span").child(app.names().item(item))),
        )
        .child(live(figures))
        .into_any()
}

fn gather_row(app: App, item: Item) -> AnyView {
    let missing = Derived::new(move |_| {
        let bill = &app.billed.read().bill;
        (bill.missing.count(item), bill.has_unknown(item))
    });
    let is_key = app.rules.catalogue.kind(item) == Kind::Key && View::Odds.suits(app.rules);
    live(move || {
        let (count, is_unknown) = missing.get();
        let is_done = count == 0 && !is_unknown;
        let text = tag("div")
            .child(missing_figure(app, item, (count, is_unknown)))
            .child(is_done.then(|| symbol("check")))
            .child(" ")
            .child(tag("span").class("name").child(app.names().item(item)));
        let wait = (is_key && count > 0).then(|| key_wait(app, item, count));
        tag("li").class_if(is_done, "done").class_if(is_key, "key").child(item_icon(app, item)).child(text).child(wait)
    })
}

fn key_wait(app: App, key: Item, count: u64) -> AnyView {
    let wait = usual_wait(app.rules, key, count).map(|(via, waiting)| app.names().tries(via, waiting.percentile(0.5)));
    let text = wait.map_or_else(|| app.lang().see_odds().to_owned(), |wait| app.lang().key_wait(&wait));
    if app.is_embed() {
        return paragraph("key-wait", text);
    }
    route_link(app, "key-wait", Route::odds(key), false, vec![text.into_any(), symbol("next")])
}

/// Why the goals can't be billed, if they can't.
pub fn plan_warning(app: App) -> Option<String> {
    let Billed { plan, error, .. } = &*app.billed.read();
    let cause = match error.as_ref()? {
        PlanError::Goal(error) => app.names().goal_error(error),
        PlanError::Bill(error) => app.names().bill_error(*error),
    };
    Some(if plan.goals.is_empty() { cause } else { app.lang().last_good_totals(&cause) })
}

fn remarks(app: App) -> Vec<AnyView> {
    let (lang, names) = (app.lang(), app.names());
    let (level, bag) = (app.level.get(), app.bag.get());
    let Billed { plan, bill, error } = &*app.billed.read();
    let mut warnings: Vec<String> = plan_warning(app).into_iter().collect();
    if let Some(level) = level.filter(|level| !bill.steps.is_empty() && *level < bill.min_level()) {
        warnings.push(lang.level_too_low(&lang.number(level.into()), &lang.number(bill.min_level().into())));
    }

    let mut remarks = names.remarks(bill, plan, &promotable(app.rules, bill, &bag));
    match (plan.goals.is_empty(), bill.missing.is_empty(), bill.steps.is_empty()) {
        (true, ..) if error.is_none() => remarks.push(lang.pick_a_piece().to_owned()),
        (false, true, true) => remarks.push(lang.already_held().to_owned()),
        (false, true, false) if bill.is_complete() => remarks.push(lang.nothing_missing().to_owned()),
        _ => {}
    }
    let toned = warnings
        .into_iter()
        .map(|text| (Tone::Warning, text))
        .chain(remarks.into_iter().map(|text| (Tone::Info, text)));
    let caveats = names.caveats(bill).into_iter().map(|text| paragraph("caveat", text));
    let fill_in =
        (!app.is_embed()).then(|| button("", "", lang.fill_in(), move || app.dialog.set(Some(Dialog::Unknowns))));
    let incomplete =
        names.incompleteness(bill.unknown()).map(|text| notice(Tone::Warning, text, fill_in.into_iter().collect()));
    incomplete.into_iter().chain(toned.map(|(tone, text)| notice(tone, text, Vec::new()))).chain(caveats).collect()
}
