//! The first screen: the goal, the date, and what is still missing.

mod headline;
mod missing;
mod remarks;
mod shared_totals;

use headline::Headline;
use leptos::prelude::*;
use missing::Missing;
use remarks::Remarks;
pub use shared_totals::SharedTotals;

use super::session::{Dialog, lang, names, opens, peek, rules, select, sends};
use super::widgets::{Button, Chip, Chips, Portrait, Progress, tint};
use crate::api::typed::link::Counting;
use crate::app::route::{Mode, is_timed};
use crate::app::totals::Totals;
use crate::app::{Command, Session};
use crate::model::GradeId;

pub fn follow_totals() -> Memo<Option<Totals>> {
    let inputs = select(|session| {
        let planned = (session.counting() == Counting::Drops).then(|| session.planned());
        (session.plan().clone(), session.character().bag.clone(), planned)
    });
    Memo::new(move |last: Option<&Option<Totals>>| {
        let (plan, bag, planned) = &*inputs.read();
        Totals::of(rules(), plan, bag, planned.as_ref(), last.and_then(Option::as_ref))
    })
}

#[component]
pub fn Summary(totals: Memo<Option<Totals>>) -> impl IntoView {
    let has_date = select(Session::wants_plan);
    let has_figures = select(move |session| {
        let is_met = |totals: &Totals| {
            totals.counting == Counting::Drops && totals.bill.missing.is_empty() && totals.bill.steps.is_empty()
        };
        !session.plan().goals.is_empty() && !totals.read().as_ref().is_some_and(is_met)
    });
    let is_ready = Memo::new(move |_| totals.read().is_some());
    let figures = move || match is_ready.get() {
        true => view! { <Missing totals /> }.into_any(),
        false => view! { <div class="figures-to-come"><Progress label=lang().calculating() /></div> }.into_any(),
    };
    view! {
        <section class="card summary">
            <GoalHead totals />
            {move || has_date.get().then(|| view! { <Headline /> })}
            {move || has_figures.get().then(|| view! { <CountingChips totals />{figures} })}
            <Remarks totals />
        </section>
    }
}

#[component]
fn GoalHead(totals: Memo<Option<Totals>>) -> impl IntoView {
    let lang = lang();
    // The goals that the totals are for, which after an error are the last good ones.
    let head = select(move |session| {
        let totals = totals.read();
        let goals = &totals.as_ref().map_or(session.plan(), |totals| &totals.plan).goals;
        Some((goals.first()?.item, names().goals(goals), totals.as_ref().map_or(1, |totals| totals.bill.min_level())))
    });
    let portrait = move || match head.get() {
        None => {
            let has_failed = totals.read().as_ref().is_some_and(|totals| totals.error.is_some());
            view! { <h2>{if has_failed { lang.no_totals() } else { lang.next_goal() }}</h2> }.into_any()
        }
        Some((item, title, level)) => {
            let subtitle = if level > 1 { lang.needs_level(&lang.number(level.into())) } else { String::new() };
            view! { <Portrait item title subtitle /> }.into_any()
        }
    };
    let edit = (peek(Session::mode) == Mode::Page).then(
        || view! { <Button class="edit-goals" icon="edit" label=lang.change_goals() press=opens(Dialog::Goals) /> },
    );
    view! { <div class="goal-head">{portrait}{edit}</div> }
}

/// The plan's own colours, or the whole bill from one.
#[component]
fn CountingChips(totals: Memo<Option<Totals>>) -> impl IntoView {
    let (lang, rules) = (lang(), rules());
    let wanted = select(Session::counting);
    // Where there is no plan the totals are a bill's, and its chip says so.
    let shown = Memo::new(move |_| totals.read().as_ref().map_or(wanted.get(), |totals| totals.counting));
    let chips = move || {
        let mut options = Vec::from_iter(is_timed(rules).then(|| (Counting::Drops, None, lang.as_they_drop())));
        if rules.has_synthesis() {
            let grades = rules.catalogue.grade_ids();
            let grades =
                grades.filter(|grade| rules.catalogue.has_material_in(*grade) || shown.get() == Counting::From(*grade));
            options.extend(grades.map(|grade| (Counting::From(grade), Some(grade), names().colour(grade))));
        } else if is_timed(rules) {
            options.push((Counting::From(GradeId(0)), None, lang.whole_bill()));
        }
        let chip = |(counting, grade, name): (Counting, Option<GradeId>, &'static str)| {
            view! {
                <Chip tint=tint(grade) is_chosen=shown.get() == counting press=sends(Command::Count(counting))>
                    {name}
                </Chip>
            }
        };
        options.into_iter().map(chip).collect_view()
    };
    let caption = move || match shown.get() {
        Counting::From(grade) if rules.has_synthesis() => lang.missing_if_gathered(&names().colour_in_sentence(grade)),
        Counting::Drops if rules.has_synthesis() => lang.missing_as_it_drops().to_owned(),
        _ => lang.still_to_get().to_owned(),
    };
    view! {
        <div class="counting">
            <h3>{caption}</h3>
            <Chips label=lang.gather_in()>{chips}</Chips>
        </div>
    }
}
