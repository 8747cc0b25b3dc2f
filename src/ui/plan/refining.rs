//! What luck does to refined goals.

use leptos::prelude::*;

use crate::api::typed::Step;
use crate::api::typed::link::Counting;
use crate::api::typed::odds::{Climb, survival};
use crate::app::Edit;
use crate::app::goals::PlanEdit;
use crate::app::totals::Totals;
use crate::model::{Item, Luck};
use crate::ui::session::{lang, names, peek, rules, select, sends};
use crate::ui::widgets::{Card, Chip, Chips, ItemIcon};

#[component]
pub fn Refining(totals: Memo<Option<Totals>>) -> impl IntoView {
    let steps = Memo::new(move |_| {
        let totals = totals.read();
        Vec::from_iter(
            totals.iter().flat_map(|totals| &totals.bill.steps).filter(|step| step.attempts.is_some()).cloned(),
        )
    });
    let is_shown = Memo::new(move |_| !steps.read().is_empty());
    // A plan counts on average luck, so only a bill has a choice.
    let is_billed = Memo::new(move |_| totals.read().as_ref().is_some_and(|totals| totals.counting != Counting::Drops));
    let tally = |step: &Step| {
        view! {
            <div class="tally">
                <ItemIcon item=step.make() />
                <div>
                    <h3>{names().counted(step.make(), step.times)}</h3>
                    <p>{names().tally(step)}</p>
                </div>
            </div>
        }
    };
    let survival =
        move || steps.read().iter().map(Step::make).max_by_key(|piece| piece.refinement).and_then(survival_by_level);
    move || {
        is_shown.get().then(|| {
            view! {
                <Card class="refining" title=lang().refinement()>
                    {move || is_billed.get().then(|| view! { <LuckChips /> })}
                    {move || steps.read().iter().map(tally).collect_view()}
                    <p class="hint">{survival}</p>
                </Card>
            }
        })
    }
}

#[component]
pub fn LuckChips() -> impl IntoView {
    let chosen = select(|session| session.plan().luck);
    let chip = move |luck: Luck| {
        view! {
            <Chip is_chosen=chosen.get() == luck press=sends(Edit::Plan(PlanEdit::Luck(luck)))>
                {lang().luck(luck)}
            </Chip>
        }
    };
    view! {
        <Chips label=lang().refining_luck() is_captioned=true>
            {move || Luck::ALL.into_iter().map(chip).collect_view()}
        </Chips>
    }
}

/// For each level from which a failure destroys the piece, its chance of reaching the goal. Wards change those.
fn survival_by_level(target: Item) -> Option<String> {
    if peek(|session| session.plan().ward) {
        return None;
    }
    let lang = lang();
    let risky = Climb::to(rules(), target)?.levels.into_iter().zip(0..).filter(|(level, _)| level.is_lost > 0.0);
    let chance = |from: u8| lang.chance_from(&from.to_string(), &lang.percent(survival(rules(), from, target)));
    let chances: Vec<String> = risky.map(|(_, from)| chance(from)).collect();
    Some(match chances.is_empty() {
        true => lang.never_destroyed().to_owned(),
        false => lang.survival_to(&target.refinement.to_string(), &chances.join(" · ")),
    })
}
