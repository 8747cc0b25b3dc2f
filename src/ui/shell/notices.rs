//! What the player must know whichever view is open: about the link, the save and the release.

use gloo_events::EventListener;
use leptos::prelude::*;

use crate::api::typed::save::SaveError;
use crate::browser::storage::Refused;
use crate::browser::{address, files};
use crate::i18n::{excerpt, sentence};
use crate::ui::bag::download_backup;
use crate::ui::later::{Part, later};
use crate::ui::lean::{Derived, Var, tag};
use crate::ui::rules;
use crate::ui::state::{App, Saving, Visit};
use crate::ui::widgets::{Tone, button, live, notice};

/// Turns true when the start-up script says that a newer release is ready.
pub fn watch_for_release() -> Var<bool> {
    let is_outdated = Var::new(false);
    EventListener::new(&window(), "bigorna-release", move |_| is_outdated.set(true)).forget();
    is_outdated
}

pub fn notices(app: App, is_outdated: Var<bool>) -> AnyView {
    let lang = app.lang();
    let (is_guest, visit) = (app.track_guest(), Derived::new(move |_| app.visit()));
    let guest_name = Derived::new(move |_| excerpt(app.character.read().name.trim()));
    let leave = move |label: &str| button("", "", label, move || app.leave_link());
    let guest = move || {
        let text = if guest_name.read().is_empty() {
            lang.guest_view().to_owned()
        } else {
            lang.guest_view_of(&guest_name.read())
        };
        notice(
            Tone::Info,
            text,
            vec![button("primary", "", lang.keep_this(), move || app.keep_guest()), leave(lang.back_to_my_bag())],
        )
    };
    let visiting = move |visit: Visit| {
        let actions = vec![button("", "", lang.keep_goals(), move || app.keep_goals()), leave(lang.back_to_my_goals())];
        notice(
            Tone::Info,
            if visit == Visit::Link { lang.visiting_goals() } else { lang.earlier_goals() }.to_owned(),
            actions,
        )
    };
    let outdated =
        move || notice(Tone::Info, lang.new_release().to_owned(), vec![button("", "", lang.reload(), address::reload)]);
    tag("div")
        .class("notices")
        .child(link_notices(app))
        .child(live(move || is_guest.get().then(guest)))
        .child(live(move || visit.get().map(visiting)))
        .child(live(move || not_saving(app)))
        .child(live(move || is_outdated.get().then(outdated)))
        .into_any()
}

pub fn link_notices(app: App) -> AnyView {
    let lang = app.lang();
    // A link for rules that did not load is wrong throughout, and their banner says why.
    let is_own_game = app.setup.wanted.ruleset == app.rules.id;
    let bad_link = move |error| {
        let cause = app.names().link_error(&error);
        notice(Tone::Warning, if app.is_embed() { sentence(&cause) } else { lang.bad_link(&cause) }, Vec::new())
    };
    let other_rules = move |version: String| {
        notice(
            Tone::Warning,
            lang.other_rules(&lang.version(&excerpt(&version)), &lang.version(&app.rules.version)),
            Vec::new(),
        )
    };
    let has_goals_elsewhere = app.character_fan.part(|character| !character.elsewhere.goals.is_empty());
    vec![
        rules::banners(app).into_any(),
        live(move || has_goals_elsewhere.get().then(|| later(app, Part::GoalsElsewhere))),
        live(move || app.link_error.get().filter(|_| is_own_game).map(bad_link)),
        live(move || app.link_rules.get().map(other_rules)),
    ]
    .into_any()
}

fn not_saving(app: App) -> Option<AnyView> {
    let lang = app.lang();
    let backup = || vec![button("", "download", lang.download_backup(), move || download_backup(app))];
    let rescue = || {
        let download = move || files::download("bigorna-save.json", "application/json", &app.store.stored_text());
        let set_aside = move || app.store.set_aside().unwrap_or_else(|_| app.say(lang.storage_full().to_owned()));
        vec![button("", "download", lang.download_old_save(), download), button("", "", lang.set_aside(), set_aside)]
    };
    let (text, actions) = match app.store.saving.get() {
        Saving::On => return None,
        Saving::Refused(Refused::Denied) => (lang.storage_denied(), backup()),
        Saving::Refused(Refused::Full) => (lang.storage_full(), backup()),
        Saving::Blocked(SaveError::Newer) => (lang.save_newer(), rescue()),
        Saving::Blocked(_) => (lang.save_unreadable(), rescue()),
    };
    Some(notice(Tone::Warning, text.to_owned(), actions))
}
