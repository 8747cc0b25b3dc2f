//! The answer: the big totals, and what is still to be gathered.

use leptos::prelude::*;

use super::Answer;
use crate::api::typed::item_id;
use crate::api::typed::odds::usual_wait;
use crate::model::{Bag, Item, Kind};
use crate::ui::lean::{Derived, tag};
use crate::ui::state::{App, Route, View};
use crate::ui::widgets::{item_icon, live, meter, paragraph, portrait, route_link, symbol};

pub fn summary(app: App, answer: Answer) -> AnyView {
    let lacking = answer.part(|billed| {
        let items = billed.bill.missing.items().chain(billed.bill.unknown());
        (billed.plan.clone(), items.collect::<Vec<_>>())
    });
    // A row that reaches zero stays, ticked, so that the page doesn't jump while someone types below.
    let gathered = Derived::new(move |last: Option<&(_, Vec<Item>)>| {
        let (plan, lacking) = &*lacking.read();
        let kept =
            last.filter(|(last_plan, _)| last_plan == plan).map(|(_, items)| items.as_slice()).unwrap_or_default();
        let items: Bag = lacking.iter().chain(kept).map(|item| (*item, 1)).collect();
        let currencies = app.currencies.read();
        (plan.clone(), items.items().filter(|item| !currencies.contains(item)).collect())
    });
    let gathered = Derived::new(move |_| gathered.read().1.clone());
    let has_goals = answer.part(|billed| !billed.plan.goals.is_empty());
    let totals = move || {
        vec![
            tag("div")
                .class("totals")
                .attr("aria-live", "polite")
                .child(live(move || app.currencies.get().into_iter().map(|item| total(app, item)).collect_view()))
                .into_any(),
            tag("ul")
                .class("gather")
                .child(live(move || gathered.read().iter().map(|item| gather_row(app, answer, *item)).collect_view()))
                .into_any(),
        ]
    };
    tag("section")
        .class("card summary")
        .child(heading(app, answer))
        .child(live(move || has_goals.get().then(totals).unwrap_or_default()))
        .child(super::refining::refining(app, answer))
        .child(super::remarks::remarks(app))
        .into_any()
}

fn heading(app: App, answer: Answer) -> AnyView {
    let facts = answer.part(|billed| (billed.plan.clone(), billed.bill.min_level()));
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

fn gather_row(app: App, answer: Answer, item: Item) -> AnyView {
    let missing = answer.part(move |billed| (billed.bill.missing.count(item), billed.bill.has_unknown(item)));
    let is_done = answer.part(move |billed| billed.bill.missing.count(item) == 0 && !billed.bill.has_unknown(item));
    let is_key = app.rules.catalogue.kind(item) == Kind::Key && View::Odds.suits(app.rules);
    let wait = move || Some(missing.get().0).filter(|count| *count > 0).map(|count| key_wait(app, item, count));
    live(move || {
        let is_done = is_done.get();
        let text = tag("div")
            .child(live(move || missing_figure(app, item, missing.get())))
            .child(is_done.then(|| symbol("check")))
            .child(" ")
            .child(tag("span").class("name").child(app.names().item(item)));
        let wait = is_key.then(|| live(wait));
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
