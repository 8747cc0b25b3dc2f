//! What the plan takes for granted, edited in place.

use leptos::prelude::*;

use crate::api::typed::odds::routes_with_pity;
use crate::app::goals::PlanEdit;
use crate::app::route::is_timed;
use crate::app::{Edit, Session};
use crate::model::{Habit, Habits, Item, Kind};
use crate::ui::session::{lang, names, rules, select, send, sends};
use crate::ui::widgets::{Button, Checkbox, Dropdown, Fold, HabitField, LevelField, Paged};

/// The two that every player should set.
#[component]
pub fn DayFields() -> impl IntoView {
    view! {
        <div class="fields day">
            <HabitField habit=Habit::HoursPerDay caption=lang().hours_per_day() />
            <LevelField />
        </div>
    }
}

#[component]
pub fn Assumptions() -> impl IntoView {
    let notes = select(|session| session.planned().answer().map(|planned| planned.summary.notes.join(" ")));
    view! {
        <Allowances />
        {match is_timed(rules()) {
            true => view! { <RoutineFields /> }.into_any(),
            false => view! { <div class="fields"><LevelField /></div> }.into_any(),
        }}
        <p class="hint">{move || notes.get()}</p>
    }
}

/// The ways that the player accepts of getting there.
#[component]
fn Allowances() -> impl IntoView {
    let (lang, rules) = (lang(), rules());
    let gamble = rules.recipes.any_gamble().filter(|_| is_timed(rules));
    let ward = rules.refining.as_ref().and_then(|refining| refining.protection.as_ref()).map(|rule| {
        view! {
            <Checkbox
                label=lang.allow_ward(&names().item(rule.item))
                is_checked=select(|session| session.plan().ward)
                set=Callback::new(|is_on| send(Edit::Plan(PlanEdit::Ward(is_on))))
            />
        }
    });
    let trade_in = rules.trade_in.as_ref().map(|rule| {
        view! {
            <Checkbox
                label=lang.allow_trade_in()
                is_checked=select(|session| session.plan().trade_in)
                set=Callback::new(|is_on| send(Edit::Plan(PlanEdit::TradeIn(is_on))))
            />
            <p class="hint">{lang.trade_in_hint(&lang.traded_piece(rule), lang.origin(rule.origin))}</p>
        }
    });
    view! {
        <div>
            {gamble.map(|gamble| view! {
                <Switch habit=Habit::Gamble label=lang.allow_gamble(names().recipe(gamble)) />
            })}
            {ward}
            {trade_in}
        </div>
    }
}

#[component]
fn RoutineFields() -> impl IntoView {
    let (lang, rules) = (lang(), rules());
    let positions: Vec<usize> = (0..rules.sources.len()).collect();
    let tables = positions.chunk_by(|a, b| rules.sources[*a].table.en() == rules.sources[*b].table.en());
    let tables = tables.map(|sources| view! { <SourceTable sources=sources.to_vec() /> }).collect_view();
    let has_walk = rules.sources.iter().any(|source| source.tries_per_spot.is_some());
    let pity = routes_with_pity(rules);
    let pity_fields = move || {
        let field = |via: &_| {
            view! {
                <HabitField habit=Habit::Pity(*via) caption=names().route(*via) owner=lang.pity_title() />
            }
        };
        routes_with_pity(rules).iter().map(field).collect_view()
    };
    let is_saved = select(Session::saves_assumptions);
    let is_edited = select(|session| !session.character().habits.is_empty());
    let reset =
        move || view! { <Button class="quiet" icon="undo" label=lang.reset_habits() press=sends(Edit::ResetHabits) /> };
    view! {
        <p class="hint">
            {lang.your_day_hint(lang.origin(rules.player.origin))}" "
            {move || is_saved.get().then(|| lang.saved_with_character())}
        </p>
        {has_walk.then(|| view! {
            <div class="fields"><HabitField habit=Habit::WalkSeconds caption=lang.walk_seconds() /></div>
        })}
        <div>
            {(!rules.bonuses.is_empty()).then(|| view! {
                <Fold class="inner" title=lang.bonuses_title()>
                    <div class="cells wide">
                        {(0..rules.bonuses.len()).map(|position| view! { <BonusField position /> }).collect_view()}
                    </div>
                </Fold>
            })}
            {(!pity.is_empty()).then(|| view! {
                <Fold class="inner" title=lang.pity_title()>
                    <p class="hint">{lang.pity_hint()}</p>
                    <div class="cells wide">{pity_fields()}</div>
                </Fold>
            })}
            {tables}
            <Fold class="inner" title=lang.daily_income() is_open=!rules.income.is_empty()><Income /></Fold>
        </div>
        {move || is_edited.get().then(reset)}
    }
}

/// A bonus with presets is picked by name.
#[component]
fn BonusField(position: usize) -> impl IntoView {
    let (lang, bonus, habit) = (lang(), &rules().bonuses[position], Habit::Bonus(position));
    let name = lang.noun(&bonus.name);
    if bonus.presets.is_empty() {
        return view! { <HabitField habit caption=name /> }.into_any();
    }
    let own = select(move |session| session.character().habits.own(habit));
    let choice = move || {
        let preset =
            |(_, name, level): &(_, _, u32)| (lang.noun(name).to_owned(), Some(u64::from(*level) * Habit::ONE));
        let mut options: Vec<_> =
            [(lang.no_bonus().to_owned(), None)].into_iter().chain(bonus.presets.iter().map(preset)).collect();
        // A link may have set a level that has no name.
        if let Some(level) = own.get().filter(|level| options.iter().all(|(_, known)| *known != Some(*level))) {
            options.push((lang.number(level / Habit::ONE), Some(level)));
        }
        view! { <Dropdown label=name options chosen=own.get() pick=move |value| send(Edit::SetHabit(habit, value)) /> }
    };
    choice.into_any()
}

#[component]
fn SourceTable(sources: Vec<usize>) -> impl IntoView {
    let (lang, rules) = (lang(), rules());
    let (first, all) = (&rules.sources[sources[0]], sources.clone());
    let name = lang.noun(&first.table);
    let title = select(move |session| {
        let on = all.iter().filter(|source| session.character().habits.is_on(rules, Habit::Uses(**source))).count();
        format!("{name} · {}", lang.sources_on(&lang.number(on as u64), &lang.number(all.len() as u64)))
    });
    let cap_field = move |cap: usize| {
        let caption = rules.caps[cap].name.as_ref().map_or(lang.most_a_day_together(), |name| lang.noun(name));
        view! { <div class="fields"><HabitField habit=Habit::Cap(cap) caption owner=name /></div> }
    };
    view! {
        <Fold class="inner" title>
            {first.cap.map(cap_field)}
            {sources.iter().map(|&position| view! { <SourceRow position /> }).collect_view()}
        </Fold>
    }
}

#[component]
fn SourceRow(position: usize) -> impl IntoView {
    let (lang, source) = (lang(), &rules().sources[position]);
    let name = move || names().source(source);
    let level = (source.level > 1).then(|| format!(" · {}", lang.needs_level(&lang.number(source.level.into()))));
    let is_on = select(move |session| session.character().habits.is_on(session.rules(), Habit::Uses(position)));
    let fields = move || {
        view! {
            <div class="fields">
                <HabitField habit=Habit::Seconds(position) caption=lang.seconds_each() owner=name() />
                {source.cap.is_none().then(|| view! {
                    <HabitField habit=Habit::PerDay(position) caption=lang.most_a_day() owner=name() />
                })}
                <HabitField habit=Habit::SharedBy(position) caption=lang.party_size() owner=name() />
            </div>
        }
    };
    view! {
        <div class="source">
            <Switch habit=Habit::Uses(position) label=name() + &level.unwrap_or_default() />
            {move || is_on.get().then(fields)}
        </div>
    }
}

#[component]
fn Income() -> impl IntoView {
    let catalogue = &rules().catalogue;
    let is_earned = |item: &Item| match catalogue.kind(*item) {
        Kind::Currency => true,
        Kind::Gear => false,
        _ => item.grade.is_none(),
    };
    let draw = |items: Vec<Item>| {
        let field =
            |item: Item| view! { <HabitField habit=Habit::Income(item) caption=lang().a_day(&names().item(item)) /> };
        view! { <div class="cells wide">{items.into_iter().map(field).collect_view()}</div> }.into_any()
    };
    let items: Vec<Item> = catalogue.items().filter(is_earned).collect();
    view! { <Paged items draw /> }
}

#[component]
fn Switch(habit: Habit, label: String) -> impl IntoView {
    let set = move |is_on: bool| {
        let is_usual = is_on == Habits::default().is_on(rules(), habit);
        send(Edit::SetHabit(habit, (!is_usual).then_some(if is_on { Habit::ONE } else { 0 })));
    };
    let is_checked = select(move |session| session.character().habits.is_on(session.rules(), habit));
    view! { <Checkbox label is_checked set=Callback::new(set) /> }
}
