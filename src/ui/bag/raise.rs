//! Every material in the bag, raised as far as it goes.

use leptos::prelude::*;

use crate::api::typed::{Conversion, convert};
use crate::app::route::is_timed;
use crate::app::{Edit, Tone};
use crate::model::{Bag, GradeId, Item};
use crate::ui::session::{lang, names, peek, rules, select, sends};
use crate::ui::widgets::{Amounts, Button, Chip, Chips, HaveNeed, NoticeBox, tint};

#[component]
pub fn Raise() -> impl IntoView {
    let (lang, rules) = (lang(), rules());
    let is_target = |grade: &GradeId| {
        rules.catalogue.items().any(|item| item.grade == Some(*grade) && rules.synthesis(item).is_some())
    };
    let targets: Vec<GradeId> = rules.catalogue.grade_ids().filter(is_target).collect();
    // Going past the goals' grade would use up what they need.
    let wanted = peek(|session| session.plan().goals.iter().filter_map(|goal| goal.item.grade).max());
    let to =
        RwSignal::new(wanted.filter(|grade| targets.contains(grade)).or(targets.last().copied()).unwrap_or(GradeId(0)));
    let chip = move |&grade: &GradeId| {
        view! {
            <Chip tint=tint(Some(grade)) is_chosen=to.get() == grade press=move || to.set(grade)>
                {names().colour(grade)}
            </Chip>
        }
    };
    let bag = select(|session| session.character().bag.clone());
    let outcome = move || match convert(rules, &bag.read(), to.get()) {
        Err(too_large) => {
            view! { <NoticeBox tone=Tone::Warning text=names().bill_error(too_large.into()) /> }.into_any()
        }
        Ok(conversion) if conversion.steps.is_empty() => {
            view! { <NoticeBox text=lang.nothing_to_raise() /> }.into_any()
        }
        Ok(conversion) => view! { <Raised conversion bag=bag.get() /> }.into_any(),
    };
    view! {
        <p class="hint">{lang.raise_hint()}" "{is_timed(rules).then(|| lang.follow_today())}</p>
        <Chips label=lang.raise_to() is_captioned=true>{move || targets.iter().map(chip).collect_view()}</Chips>
        {outcome}
    }
}

#[component]
fn Raised(conversion: Conversion, bag: Bag) -> impl IntoView {
    let (lang, Conversion { steps, fees, missing, result }) = (lang(), conversion);
    let raised: Bag = steps.iter().map(|step| (Item::new(step.make().base, None), 1)).collect();
    let material = |material: Item| {
        let mut counts: Vec<(Item, u64)> = result.iter().filter(|(item, _)| item.base == material.base).collect();
        counts.reverse();
        view! { <li><Amounts counts /></li> }
    };
    let incomplete = names().incompleteness(steps.iter().flat_map(|step| step.recipe.cost.unknown.iter().copied()));
    let verdict = if missing.is_empty() {
        let press = sends(Edit::Raise(steps));
        view! {
            <NoticeBox text=lang.raise_paid()>
                <Button class="primary" icon="check" label=lang.apply_to_bag() press />
            </NoticeBox>
        }
        .into_any()
    } else {
        view! { <NoticeBox tone=Tone::Warning text=lang.raise_short(&names().amounts(missing.iter())) /> }.into_any()
    };
    view! {
        <h3>{lang.bag_becomes()}</h3>
        <ul class="raised">{raised.items().map(material).collect_view()}</ul>
        <h3>{lang.fees()}</h3>
        {fees.iter().map(|(item, need)| view! { <HaveNeed item have=bag.count(item) need /> }).collect_view()}
        {incomplete.map(|text| view! { <NoticeBox tone=Tone::Warning text /> })}
        {verdict}
    }
}
