//! Fields that edit the character on show.

use leptos::prelude::*;

use super::count_field::CountField;
use super::items::{ItemIcon, tint};
use crate::api::typed::{habit_id, item_id};
use crate::app::Edit;
use crate::app::typed_number::Accepts;
use crate::model::{Habit, Item, Kind, limits};
use crate::ui::session::{lang, names, rules, select, send, watch};

/// How many of an item the bag holds.
#[component]
pub fn StockField(
    item: Item,
    /// Without one, the item's icon and name.
    #[prop(optional)]
    caption: Option<&'static str>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let named = || view! { <ItemIcon item />{names().item(item)} }.into_any();
    view! {
        <CountField
            name=item_id::write(&rules().catalogue, item)
            label=names().item(item)
            caption=Some(caption.map_or_else(named, IntoAny::into_any))
            tint=tint(item.grade)
            placeholder="0"
            accepts=Accepts::Stock
            is_estimate=watch(move |session| session.character().estimated.contains(&item))
            has_keys=rules().catalogue.kind(item) == Kind::Currency
            value=watch(move |session| Some(session.character().bag.count(item)).filter(|count| *count > 0))
            set=Callback::new(move |count: Option<u64>| send(Edit::TypeStock(item, count.unwrap_or(0))))
        >
            {children.map(|footer| footer())}
        </CountField>
    }
}

/// Nothing under rules that ask for no level.
#[component]
pub fn LevelField() -> impl IntoView {
    let has_levels = rules().catalogue.grades.iter().any(|grade| grade.level > 1)
        || rules().recipes.iter().any(|recipe| recipe.level > 1)
        || rules().sources.iter().any(|source| source.level > 1);
    has_levels.then(|| {
        view! {
            <CountField
                name="level"
                label=lang().your_level()
                placeholder="?"
                accepts=Accepts::up_to(limits::LEVEL.into())
                value=select(|session| session.character().level.map(u64::from))
                set=Callback::new(|level: Option<u64>| send(Edit::TypeLevel(level.map(|level| level as u32))))
            />
        }
    })
}

/// Empty, it shows the default player's figure.
#[component]
pub fn HabitField(
    habit: Habit,
    #[prop(into)] caption: String,
    /// What the field belongs to, for screen readers.
    #[prop(optional, into)]
    owner: String,
) -> impl IntoView {
    let (least, most) = habit.range();
    let (accepts, unit) = match habit {
        Habit::HoursPerDay => (Accepts::Hours { least, most }, 1),
        Habit::Pity(_) => (Accepts::up_to(limits::GOAL), Habit::ONE),
        Habit::Bonus(bonus) => (Accepts::up_to(rules().bonuses[bonus].most.into()), Habit::ONE),
        _ => (Accepts::Decimal { least, most }, 1),
    };
    view! {
        <CountField
            name=habit_id::write(rules(), habit)
            label=if owner.is_empty() { caption.clone() } else { format!("{owner}: {caption}") }
            caption=Some(caption.into_any())
            placeholder=habit.usual(rules()).map_or_else(|| "∞".to_owned(), |usual| lang().decimal(usual, 2))
            accepts
            has_keys=matches!(habit, Habit::Income(_))
            value=select(move |session| session.character().habits.own(habit).map(|value| value / unit))
            set=Callback::new(move |value: Option<u64>| send(Edit::TypeHabit(habit, value.map(|value| value * unit))))
        />
    }
}
