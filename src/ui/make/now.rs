use leptos::prelude::*;

use crate::api::typed::{Craftable, Shortfall, closest, craftable, shortfall};
use crate::model::{Choices, Kind};
use crate::ui::bag::character_switch;
use crate::ui::lean::Derived;
use crate::ui::state::{App, Route, View};
use crate::ui::widgets::{Tone, card, checkbox, have_need, item_link, live, notice, paragraph, route_link};

const CLOSEST_SHOWN: usize = 3;

pub fn make_now(app: App) -> AnyView {
    let lang = app.lang();
    let shows_all = app.filters.make_shows_all;
    let ready_only = Derived::new(move |_| !shows_all.get());
    let rows = Derived::new(move |_| {
        let level = app.level.get();
        craftable(app.rules, &app.bag.read(), level, &Choices::default())
    });
    let lists = move || {
        let rows = match rows.get() {
            Ok(rows) => rows,
            Err(error) => return vec![notice(Tone::Warning, app.names().bill_error(error), Vec::new())],
        };
        let is_piece = |row: &&Craftable| app.rules.catalogue.kind(row.item) == Kind::Gear;
        let (pieces, materials): (Vec<_>, Vec<_>) =
            rows.iter().filter(|row| row.count > 0 || !ready_only.get()).partition(is_piece);
        let mut parts = Vec::new();
        if rows.iter().all(|row| row.count == 0) {
            let fill_bag = route_link(app, "button", Route::to(View::Bag), false, vec![lang.fill_in_bag().into_any()]);
            parts.push(notice(
                Tone::Info,
                lang.nothing_ready().to_owned(),
                app.bag.read().is_empty().then_some(fill_bag).into_iter().collect(),
            ));
        }
        parts
            .extend([list(app, lang.pieces(), &pieces), list(app, lang.materials(), &materials)].into_iter().flatten());
        parts.extend(
            rows.iter()
                .any(|row| !row.complete)
                .then(|| notice(Tone::Warning, lang.at_most_since_unknown().to_owned(), Vec::new())),
        );
        if ready_only.get() {
            parts.extend(nearest(app, &rows));
        }
        parts
    };
    let filter = checkbox(lang.ready_only(), ready_only, move |only| shows_all.set(!only));
    card(
        "make-now",
        lang.make_now_title(),
        vec![paragraph("hint", lang.make_now_hint()), character_switch(app), filter, live(lists)],
    )
}

fn list(app: App, title: &'static str, rows: &[&Craftable]) -> Option<AnyView> {
    let (lang, level, bag) = (app.lang(), app.level.get(), app.bag.get());
    let row = |row: &&Craftable| {
        let locked = (row.count == 0).then(|| shortfall(app.rules, &bag, level, row.item)?.level).flatten();
        let link = item_link(app, row.item, locked.map(|level| lang.needs_level(&lang.number(level.into()))));
        let count = format!("{}× {}", if row.complete { "" } else { "≤ " }, lang.number(row.count));
        view! { <li class:none=row.count == 0>{link}" "<b>{count}</b></li> }
    };
    (!rows.is_empty()).then(|| {
        view! {
            <h3>{title}</h3>
            <ul class="craftable">{rows.iter().map(row).collect_view()}</ul>
        }
        .into_any()
    })
}

fn nearest(app: App, rows: &[Craftable]) -> Option<AnyView> {
    let (lang, level) = (app.lang(), app.level.get());
    let entry = |near: Shortfall| {
        let level = near.level.map(|level| lang.needs_level(&lang.number(level.into())));
        let alike = (near.alike > 0).then(|| lang.or_others(&lang.number(near.alike as u64)));
        let detail = alike.into_iter().chain(level).collect::<Vec<_>>().join(" · ");
        let lacks = near.lacks.iter().map(|&(item, have, need)| have_need(app, item, have, need)).collect_view();
        view! { <li>{item_link(app, near.item, Some(detail))}{lacks}</li> }
    };
    let nearest = closest(app.rules, &app.bag.read(), level, rows, CLOSEST_SHOWN);
    (!nearest.is_empty()).then(|| {
        view! {
            <h3>{lang.closest()}</h3>
            <ul class="closest">{nearest.into_iter().map(entry).collect_view()}</ul>
        }
        .into_any()
    })
}
