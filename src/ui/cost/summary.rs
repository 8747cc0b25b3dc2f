//! The answer: the big totals, and what is still to be gathered.

use leptos::prelude::*;

use crate::api::typed::odds::usual_wait;
use crate::api::typed::{item_id, promotable};
use crate::model::{Bag, Item, Kind};
use crate::ui::state::{App, Billed, Dialog, PlanError, Route, View};
use crate::ui::widgets::{Tone, button, item_icon, live, meter, notice, paragraph, portrait, route_link, symbol};

pub fn summary(app: App) -> AnyView {
    // A row that reaches zero stays, ticked, so that the page doesn't jump while someone types below.
    let gathered = Memo::new(move |last: Option<&(_, Vec<Item>)>| {
        let Billed { plan, bill, .. } = &*app.billed.read();
        let kept =
            last.filter(|(last_plan, _)| last_plan == plan).map(|(_, items)| items.as_slice()).unwrap_or_default();
        let items: Bag =
            bill.missing.items().chain(bill.unknown()).chain(kept.iter().copied()).map(|item| (item, 1)).collect();
        let currencies = app.currencies.read();
        (plan.clone(), items.items().filter(|item| !currencies.contains(item)).collect())
    });
    let has_goals = Memo::new(move |_| !app.billed.read().plan.goals.is_empty());
    let totals = move || {
        view! {
            <div class="totals" aria-live="polite">
                {live(move || app.currencies.get().into_iter().map(|item| total(app, item)).collect_view())}
            </div>
            <ul class="gather">
                {live(move || gathered.read().1.iter().map(|item| gather_row(app, *item)).collect_view())}
            </ul>
        }
    };
    view! {
        <section class="card summary">
            {live(move || heading(app))} {live(move || has_goals.get().then(totals))} {super::refining::refining(app)}
            {live(move || remarks(app))}
        </section>
    }
    .into_any()
}

fn heading(app: App) -> AnyView {
    let (lang, Billed { plan, bill, .. }) = (app.lang(), &*app.billed.read());
    let level =
        (bill.min_level() > 1).then(|| format!(" · {}", lang.needs_level(&lang.number(bill.min_level().into()))));
    goals_portrait(app, app.names().with_start(lang.what_is_missing(), plan.from) + &level.unwrap_or_default())
}

pub fn goals_portrait(app: App, subtitle: String) -> AnyView {
    let (lang, goals) = (app.lang(), &app.billed.read().plan.goals);
    match goals.first() {
        None => view! { <h2>{lang.no_totals()}</h2> }.into_any(),
        Some(first) => portrait(app, first.item, app.names().goals(goals), subtitle),
    }
}

/// The exact figure, with the attributes that wikis read.
fn missing_figure(app: App, item: Item, (missing, is_unknown): (u64, bool)) -> AnyView {
    let id = item_id::write(&app.rules.catalogue, item);
    let is_long = missing >= 1_000_000_000;
    view! {
        <span class="exact" class:long=is_long data-missing=id data-value=missing.to_string()>
            {app.lang().partly_known(missing, is_unknown)}
        </span>
    }
    .into_any()
}

fn total(app: App, item: Item) -> AnyView {
    let figures = move || {
        let bill = &app.billed.read().bill;
        let (missing, needed) = (bill.missing.count(item), bill.needed.count(item));
        let (short, is_unknown) = (app.names().short_total(bill, item), bill.has_unknown(item));
        let is_exact = short == app.lang().partly_known(missing, is_unknown);
        view! {
            <div class="figures" class:is-exact=is_exact>
                {(!is_exact).then(|| view! { <b aria-hidden="true">{short}</b> })}
                {missing_figure(app, item, (missing, is_unknown))}
            </div>
            {meter(if is_unknown { 0.0 } else if needed == 0 { 1.0 } else { 1.0 - missing as f64 / needed as f64 })}
        }
    };
    view! {
        <div class="total" aria-atomic="true">
            <span class="caption">{item_icon(app, item)}<span>{app.names().item(item)}</span></span>
            {live(figures)}
        </div>
    }
    .into_any()
}

fn gather_row(app: App, item: Item) -> AnyView {
    let missing = Memo::new(move |_| {
        let bill = &app.billed.read().bill;
        (bill.missing.count(item), bill.has_unknown(item))
    });
    let is_key = app.rules.catalogue.kind(item) == Kind::Key && View::Odds.suits(app.rules);
    view! {
        <li class:done=move || missing.get() == (0, false) class:key=is_key>
            {item_icon(app, item)}
            <div>
                {live(move || (
                    missing_figure(app, item, missing.get()),
                    (missing.get() == (0, false)).then(|| symbol("check")),
                ))} " "<span class="name">{app.names().item(item)}</span>
            </div>
            {live(move || (is_key && missing.get().0 > 0).then(|| key_wait(app, item, missing.get().0)))}
        </li>
    }
    .into_any()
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
