//! The assumptions, edited in place.

use leptos::prelude::*;

use crate::api::typed::habit_id;
use crate::model::{Habit, Habits, Item, Kind};
use crate::ui::bag::character_switch;
use crate::ui::lean::Derived;
use crate::ui::state::{Action, App};
use crate::ui::widgets::{CountField, Scale, button, card, checkbox, level_field, live, paragraph};

pub fn day(app: App) -> AnyView {
    let (lang, rules) = (app.lang(), app.rules);
    let has_walk = rules.sources.iter().any(|source| source.tries_per_spot.is_some());
    let fields = view! {
        <div class="fields">
            {field(app, Habit::HoursPerDay, lang.hours_per_day(), "")} {level_field(app)}
            {has_walk.then(|| field(app, Habit::WalkSeconds, lang.walk_seconds(), ""))}
        </div>
    };
    let gamble = rules
        .recipes
        .any_gamble()
        .map(|gamble| switch(app, Habit::Gamble, &lang.allow_gamble(app.names().recipe(gamble))));
    card("day", lang.your_day(), vec![character_switch(app), fields.into_any(), gamble.into_any()])
}

pub fn sources(app: App) -> AnyView {
    let (lang, rules) = (app.lang(), app.rules);
    let positions: Vec<usize> = (0..rules.sources.len()).collect();
    let tables = positions.chunk_by(|a, b| rules.sources[*a].table.en() == rules.sources[*b].table.en());
    let mut content = vec![paragraph("hint", lang.your_day_hint(lang.origin(rules.player.origin)))];
    content.extend(tables.map(|sources| table(app, sources.to_vec())));
    content.push(income(app));
    let is_edited = Derived::new(move |_| !app.character.read().habits.is_empty());
    let reset = move || {
        app.undoably(Action::ResetHabits, || app.edit_character(|character| character.habits = Habits::default()))
    };
    content.push(live(move || is_edited.get().then(|| button("quiet", "undo", lang.reset_habits(), reset))));
    card("sources", lang.sources_title(), content)
}

fn folded(is_open: bool, title: AnyView, content: Vec<AnyView>) -> AnyView {
    view! {
        <details open=is_open>
            <summary>{title}</summary>
            {content}
        </details>
    }
    .into_any()
}

fn table(app: App, sources: Vec<usize>) -> AnyView {
    let (lang, first) = (app.lang(), &app.rules.sources[sources[0]]);
    let name = lang.noun(&first.table);
    let cap = first.cap.map(|cap| {
        field(
            app,
            Habit::Cap(cap),
            app.rules.caps[cap].name.as_ref().map_or(lang.most_a_day_together(), |name| lang.noun(name)),
            name,
        )
    });
    let rows = sources.iter().map(|source| source_row(app, *source));
    let content = cap.map(|cap| view! { <div class="fields">{cap}</div> }.into_any()).into_iter().chain(rows).collect();
    let tally = move || {
        let habits = &app.character.read().habits;
        let on = sources.iter().filter(|source| habits.is_on(app.rules, Habit::Uses(**source))).count();
        lang.sources_on(&lang.number(on as u64), &lang.number(sources.len() as u64))
    };
    folded(false, view! { <b>{name}</b>" "<small>{live(tally)}</small> }.into_any(), content)
}

fn source_row(app: App, position: usize) -> AnyView {
    let (lang, source) = (app.lang(), &app.rules.sources[position]);
    let name = app.names().source(source);
    let level = (source.level > 1).then(|| format!(" · {}", lang.needs_level(&lang.number(source.level.into()))));
    let toggle = switch(app, Habit::Uses(position), &(name.clone() + &level.unwrap_or_default()));
    let is_on = Derived::new(move |_| app.character.read().habits.is_on(app.rules, Habit::Uses(position)));
    let fields = move || {
        view! {
            <div class="fields">
                {field(app, Habit::Seconds(position), lang.seconds_each(), &name)}
                {source.cap.is_none().then(|| field(app, Habit::PerDay(position), lang.most_a_day(), &name))}
                {field(app, Habit::SharedBy(position), lang.party_size(), &name)}
            </div>
        }
    };
    view! { <div class="source">{toggle}{live(move || is_on.get().then(|| untrack(&fields)))}</div> }.into_any()
}

fn income(app: App) -> AnyView {
    let (lang, catalogue) = (app.lang(), &app.rules.catalogue);
    let is_earned = |item: &Item| {
        catalogue.kind(*item) == Kind::Currency || catalogue.kind(*item) != Kind::Gear && item.grade.is_none()
    };
    let fields = catalogue
        .items()
        .filter(is_earned)
        .map(|item| field(app, Habit::Income(item), &lang.a_day(&app.names().item(item)), ""));
    let fields = view! { <div class="cells wide">{fields.collect_view()}</div> };
    folded(!app.rules.income.is_empty(), view! { <b>{lang.daily_income()}</b> }.into_any(), vec![fields.into_any()])
}

/// `owner` names what the field belongs to, for screen readers.
fn field(app: App, habit: Habit, caption: &str, owner: &str) -> AnyView {
    let (least, most) = habit.range();
    let value = Derived::new(move |_| app.character.read().habits.own(habit));
    let field = CountField::new(&habit_id::write(app.rules, habit), caption, most, value, move |value| {
        app.set_habit(habit, value)
    });
    CountField {
        label: if owner.is_empty() { caption.to_owned() } else { format!("{owner}: {caption}") },
        placeholder: habit.usual(app.rules).map_or_else(|| "∞".to_owned(), |usual| app.lang().decimal(usual, 2)),
        scale: Scale::Hundredths { least },
        ..field
    }
    .view(app)
}

fn switch(app: App, habit: Habit, label: &str) -> AnyView {
    let is_on = Derived::new(move |_| app.character.read().habits.is_on(app.rules, habit));
    checkbox(label, is_on, move |is_on| {
        let is_usual = is_on == Habits::default().is_on(app.rules, habit);
        app.set_habit(habit, (!is_usual).then_some(if is_on { Habit::ONE } else { 0 }));
    })
}
