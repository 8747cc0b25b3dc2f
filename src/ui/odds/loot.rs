//! The hunt for a piece with a good roll.

use leptos::prelude::*;

use crate::api::typed::loot_report::{Bar, Hunt, LootOdds, LootWords};
use crate::app::jobs::loot::{HuntLoot, ListLoot, NamePiece};
use crate::app::jobs::rules::ListFigures;
use crate::app::typed_number::Accepts;
use crate::model::{Item, limits};
use crate::ui::rules::FiguresForm;
use crate::ui::session::{ask, lang, names, rules, select};
use crate::ui::widgets::{Awaited, Blocks, Card, Chip, Chips, CountField, Dropdown, Fold, tint};

/// One type of dropdown for them all, by positions. The first choice is none of them.
#[component]
fn Pick(label: &'static str, none: String, texts: Vec<String>, pick: Callback<Option<usize>>) -> impl IntoView {
    let options = [none].into_iter().chain(texts).zip(0..).collect();
    view! { <Dropdown label options chosen=0_usize pick=move |position: usize| pick.run(position.checked_sub(1)) /> }
}

#[component]
pub fn LootCards() -> impl IntoView {
    let (lang, words) = (lang(), ask(|| Some(ListLoot)));
    view! {
        <div class="loot">
            <Awaited reply=words let:words>
                <HuntCard words=words.clone() />
                <Fold title=lang.piece_name()><NameForm words=words.clone() /></Fold>
            </Awaited>
            <Fold title=lang.edit_loot()><FiguresForm figures=ListFigures::OfLoot /></Fold>
        </div>
    }
}

#[component]
fn HuntCard(words: LootWords) -> impl IntoView {
    let (lang, LootWords { spoils, attributes, pieces, .. }) = (lang(), words);
    let hunt = RwSignal::new(Hunt { piece: None, attribute: None, least: None, party: 1, source: None });
    let habits = select(|session| session.character().habits.clone());
    let reply = ask(move || Some(HuntLoot(hunt.get(), habits.get())));
    let odds =
        Memo::new(move |last: Option<&Option<LootOdds>>| reply.get().answer().or_else(|| last.cloned().flatten()));
    let piece_names = pieces.iter().map(|piece| names().item(*piece)).collect();
    let pick_piece = Callback::new(move |position: Option<usize>| hunt.write().piece = position.map(|at| pieces[at]));
    let pick_attribute =
        Callback::new(move |attribute| hunt.update(|hunt| (hunt.attribute, hunt.least) = (attribute, None)));
    let has_attribute = Memo::new(move |_| hunt.read().attribute.is_some());
    let least_field = move || {
        let least = move || hunt.read().least.or(odds.read().as_ref()?.least).map(u64::from);
        view! {
            <CountField
                name="least"
                label=lang.least_value()
                accepts=Accepts::Whole { least: 1, most: limits::ROLLED_VALUE }
                value=Signal::derive(least)
                set=Callback::new(move |least: Option<u64>| hunt.write().least = Some(least.unwrap_or(1) as u32))
            />
        }
    };
    let answer = move || match odds.get() {
        Some(odds) => view! { <Answer odds hunt /> }.into_any(),
        None => view! { <Awaited reply children=|_| () /> }.into_any(),
    };
    view! {
        <Card class="hunt" title=lang.loot_title()>
            <div class="fields">
                <Pick label=lang.piece() none=lang.any_piece().to_owned() texts=piece_names pick=pick_piece />
                <Pick label=lang.wanted_roll() none=spoils texts=attributes pick=pick_attribute />
            </div>
            <div class="fields">
                {move || has_attribute.get().then(least_field)}
                <CountField
                    name="party"
                    label=lang.party_size()
                    accepts=Accepts::Whole { least: 1, most: limits::PARTY }
                    value=Signal::derive(move || Some(u64::from(hunt.read().party)))
                    set=Callback::new(move |party: Option<u64>| hunt.write().party = party.unwrap_or(1) as u32)
                />
            </div>
            {answer}
        </Card>
    }
}

#[component]
fn Answer(odds: LootOdds, hunt: RwSignal<Hunt>) -> impl IntoView {
    let (lang, LootOdds { headline, source: shown, bars, blocks, .. }) = (lang(), odds);
    let chip = |(position, source)| {
        let press = move || hunt.write().source = Some(position);
        view! { <Chip is_chosen=shown == Some(position) press>{names().source(source)}</Chip> }
    };
    let sources = rules().sources.iter().enumerate().filter(|(_, source)| source.quality.is_some());
    let chips = sources.map(chip).collect_view();
    let bar = |Bar { values, chance, height, is_enough, note }| {
        view! {
            <li class=if is_enough { "enough" } else { "" }>
                <small>{note}</small>
                <b>{values}</b>
                <span class="bar" style=format!("width:{height}%")></span>
                {chance}
            </li>
        }
    };
    view! {
        <p class="answer" role="status">{headline}</p>
        <Blocks blocks />
        <h3>{lang.how_values_fall()}</h3>
        <Chips class="chips wrap" label=lang.where_heading()>{chips}</Chips>
        <ul class="rolls">{bars.into_iter().map(bar).collect_view()}</ul>
    }
}

#[component]
fn NameForm(words: LootWords) -> impl IntoView {
    let (lang, LootWords { pieces, properties, prefixes, .. }) = (lang(), words);
    let pieces = Vec::from_iter(pieces.iter().flat_map(|piece| rules().catalogue.variants(piece.base)));
    let (first, texts) = (*pieces.first()?, pieces[1..].iter().map(|piece| names().item(*piece)).collect());
    let asked = RwSignal::new(NamePiece { piece: first, property: None, prefix: None });
    let name = ask(move || Some(asked.get()));
    let pick_piece = Callback::new(move |position: Option<usize>| {
        let piece = position.map_or(first, |at| pieces[at + 1]);
        asked.update(|asked| asked.piece = Item { refinement: asked.piece.refinement, ..piece });
    });
    let pick_property = Callback::new(move |property| asked.write().property = property);
    let pick_prefix = Callback::new(move |prefix| asked.write().prefix = prefix);
    Some(view! {
        <div class="fields">
            <Pick label=lang.piece() none=names().item(first) texts pick=pick_piece />
            <Pick label=lang.property() none="–".to_owned() texts=properties pick=pick_property />
            <Pick label=lang.prefix() none="–".to_owned() texts=prefixes pick=pick_prefix />
            <CountField
                name="plus"
                label="+N"
                accepts=Accepts::up_to(limits::RANKS as u64)
                value=Signal::derive(move || Some(u64::from(asked.read().piece.refinement)).filter(|plus| *plus > 0))
                set=Callback::new(move |plus: Option<u64>| asked.write().piece.refinement = plus.unwrap_or(0) as u8)
            />
        </div>
        <p class="piece-name" role="status" style=move || tint(asked.read().piece.grade)>{move || name.get().answer()}</p>
    })
}
