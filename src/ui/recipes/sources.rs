//! The ways of getting an item by luck, worded for its entry.

use leptos::prelude::*;

use super::ingredients;
use crate::api::typed::drops_of;
use crate::model::{Cost, DropLine, Item, Kind, Source};
use crate::ui::state::App;
use crate::ui::widgets::paragraph;

pub fn way(title: String, facts: String, detail: Option<AnyView>) -> AnyView {
    view! {
        <div class="way">
            <h3>{title}</h3>
            {detail}
            {paragraph("hint", facts)}
        </div>
    }
    .into_any()
}

pub fn drops(app: App, item: Item) -> Vec<AnyView> {
    let lang = app.lang();
    let drop = |(source, line, chance): (&Source, &DropLine, f64)| {
        let amount = if line.least == line.most {
            lang.number(line.least)
        } else {
            format!("{}–{}", lang.number(line.least), lang.number(line.most))
        };
        let is_key = app.rules.catalogue.kind(item) == Kind::Key && line.choices.len() > 1;
        let any_family = is_key.then(|| lang.of_any_family(&lang.percent(chance * line.choices.len() as f64)));
        let detail = (
            paragraph("", lang.drop_chance(&lang.percent(chance), &amount) + &any_family.unwrap_or_default()),
            ingredients(app, &source.cost),
        );
        way(app.names().source(source), facts(app, source, line), Some(detail.into_any()))
    };
    drops_of(app.rules, item).into_iter().map(drop).collect()
}

fn facts(app: App, source: &Source, line: &DropLine) -> String {
    let lang = app.lang();
    let facts = [
        Some(source.id.clone()),
        Some(lang.origin(line.origin).to_owned()),
        (source.level > 1).then(|| lang.needs_level(&lang.number(source.level.into()))),
        source.pity.map(|pity| lang.pity_at(&lang.number(pity.tries), app.names().colour(pity.grade))),
        source.content_level.map(|level| lang.content_level(&lang.number(level))),
        source
            .seconds
            .map(|(seconds, origin)| lang.qualified_figure(lang.seconds_a_try(&lang.decimal(seconds, 1)), origin)),
        source.cap.map(|cap| &app.rules.caps[cap]).map(|cap| {
            lang.qualified_figure(lang.tries_a_day(&lang.decimal(cap.per_day / source.cap_use, 1)), cap.origin)
        }),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The gamble in which this key is the stake.
pub fn gamble(app: App, staked: Item) -> Option<AnyView> {
    let (lang, gamble) = (app.lang(), app.rules.gamble.as_ref()?);
    let (chance, won) = (gamble.chance(staked)?, app.rules.catalogue.above(staked)?);
    let outcome = if gamble.keeps_family {
        lang.gamble_same(&lang.percent(chance), &app.names().item(won))
    } else {
        lang.gamble_any(&lang.percent(chance), &lang.percent(chance / gamble.keys.len() as f64), &app.names().item(won))
    };
    let stake = ingredients(app, &Cost { inputs: vec![(staked, gamble.takes)], unknown: Vec::new() });
    Some(way(
        lang.noun(&gamble.name).to_owned(),
        lang.origin(gamble.origin).to_owned(),
        Some((stake, paragraph("", outcome)).into_any()),
    ))
}

/// The attempt that gives a refined piece its last level.
pub fn refining(app: App, piece: Item) -> Option<AnyView> {
    let (lang, refining) = (app.lang(), app.rules.refining.as_ref()?);
    let before = Item { refinement: piece.refinement.checked_sub(1)?, ..piece };
    let (level, (fee, fee_origin)) = (refining.levels.get(usize::from(before.refinement))?, refining.fee(piece)?);
    let cost = Cost { inputs: [&[(before, 1)], fee.inputs.as_slice()].concat(), unknown: fee.unknown.clone() };
    let chance = lang.percent(level.chance);
    let outcome = if level.destroys { lang.attempt_destroys(&chance) } else { lang.attempt_is_safe(&chance) };
    let detail = (ingredients(app, &cost), paragraph("", outcome)).into_any();
    Some(way(lang.refinement().to_owned(), lang.origin(level.origin.max(fee_origin)).to_owned(), Some(detail)))
}
