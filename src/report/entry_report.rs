//! Every way to get an item and to use it, in words.

use crate::engine::odds::Attempt;
use crate::engine::{Dropped, drops_of};
use crate::i18n::Names;
use crate::model::{Cost, DropLine, Item, Kind, Method, Output, Recipe, Source, Tiers};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct EntryLine {
    pub title: String,
    pub takes: Cost,
    /// Empty where that is plainly the entry's own item, or luck decides.
    pub gives: Vec<(Item, u64)>,
    /// Whether it is given once, for nothing.
    pub is_reward: bool,
    pub outcome: String,
    pub facts: String,
    /// That of a source, for those who write requests.
    pub id: String,
}

pub fn origins(names: Names, item: Item) -> Vec<EntryLine> {
    let rules = names.rules;
    let gives =
        |recipe: &&Recipe| recipe.chance_of(item) > 0.0 && (recipe.flow(item).gained > 0 || !recipe.is_certain());
    let (own, others): (Vec<&Recipe>, Vec<&Recipe>) =
        rules.recipes.in_tables().filter(gives).partition(|recipe| recipe.makes() == item);
    let fused =
        [rules.fusing(item).filter(|_| item.refinement == 0), rules.promotion(item).filter(|_| item == item.plain())];
    let mut ways = Vec::from_iter(
        own.into_iter().chain(fused.iter().flatten()).chain(others).map(|recipe| made(names, recipe, item)),
    );
    ways.extend(trade_in(names, item));
    ways.extend(refining(names, item));
    ways.extend(drops_of(rules, item).into_iter().map(|dropped| drop(names, item, dropped)));
    ways.extend(rules.catalogue.below(item).and_then(|staked| gamble(names, staked)));
    ways.extend(regeneration(names, item));
    ways.extend(
        rules.recipes.exchanges().map(|(_, recipe)| recipe).filter(gives).map(|recipe| exchange(names, recipe)),
    );
    ways.extend(packs(names, item));
    ways
}

/// Apart from the recipes that have it as an ingredient, which [`recipes_using`](crate::engine::recipes_using) lists.
pub fn uses(names: Names, item: Item) -> Vec<EntryLine> {
    let Names { rules, lang } = names;
    let charges = |cost: &Cost| cost.inputs.iter().any(|(input, _)| *input == item);
    let fee =
        |name: &str| EntryLine { title: name.to_owned(), outcome: lang.as_a_fee().to_owned(), ..EntryLine::default() };
    let mut ways = Vec::new();

    let next_tier = rules.fusing(Item { tier: item.tier + 1, ..item }).filter(|_| item.refinement == 0);
    let next_grade = rules.catalogue.above(item.plain()).and_then(|above| rules.promotion(above));
    ways.extend(next_tier.iter().chain(&next_grade).map(|recipe| made(names, recipe, item)));
    ways.extend(refining(names, Item { refinement: item.refinement + 1, ..item }));
    ways.extend(rules.catalogue.above(item.plain()).and_then(|above| trade_in(names, above)));

    let tier_fees = |tiers: &&Tiers| {
        let promotions = tiers.promotion.iter().flat_map(|promotion| &promotion.fees).map(|(_, fee)| fee);
        tiers.fees.iter().flat_map(|(_, fees)| fees).chain(promotions).any(charges)
    };
    ways.extend(rules.tiers.iter().filter(tier_fees).map(|tiers| fee(lang.noun(&tiers.name))));
    if let Some(refining) = &rules.refining {
        ways.extend(refining.fees.iter().any(|(_, cost, _)| charges(cost)).then(|| fee(lang.refinement())));
        let protection = refining.protection.iter().filter(|rule| rule.item == item);
        ways.extend(
            protection.map(|_| EntryLine { outcome: lang.ward_keeps(&names.item(item)), ..fee(lang.refinement()) }),
        );
    }
    let bought = rules.sources.iter().filter(|source| charges(&source.cost));
    ways.extend(bought.map(|source| EntryLine {
        title: names.source(source),
        takes: source.cost.clone(),
        ..EntryLine::default()
    }));
    ways.extend(
        rules
            .recipes
            .exchanges()
            .filter(|(_, recipe)| charges(&recipe.cost))
            .map(|(_, recipe)| exchange(names, recipe)),
    );
    ways.extend(gamble(names, item));
    ways.extend(salvage(names, item));
    ways
}

/// With trades between players and one-off rewards.
pub fn exchanges(names: Names) -> Vec<EntryLine> {
    names.rules.recipes.exchanges().map(|(_, recipe)| exchange(names, recipe)).collect()
}

/// All of a recipe but its product and ingredients, in one line.
pub fn facts(names: Names, recipe: &Recipe) -> String {
    let (lang, batch) = (names.lang, recipe.flow(recipe.makes()).gained);
    let is_alternative = !recipe.is_default && matches!(recipe.method, Method::Table(_));
    let facts = [
        (recipe.level > 1).then(|| lang.needs_level(&lang.number(recipe.level.into()))),
        recipe.item_level.map(|level| lang.item_level(&lang.number(level))),
        (recipe.wait_hours > 0.0).then(|| format!("{} h", lang.decimal(recipe.wait_hours, 1))),
        recipe.per_day.map(|runs| lang.runs_a_day(&lang.decimal(runs, 2))),
        is_alternative.then(|| names.method(Method::Exchange).to_owned()),
        recipe.note.as_ref().map(|note| lang.noun(note).to_owned()),
        Some(lang.origin(recipe.origin).to_owned()),
    ];
    let yields = (batch > 1).then(|| lang.makes_batch(&lang.number(batch)));
    in_one_line([yields].into_iter().chain(names.extras(recipe, 1).into_iter().map(Some)).chain(facts))
}

fn in_one_line(facts: impl IntoIterator<Item = Option<String>>) -> String {
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// `subject` is the item whose entry it is in.
fn made(names: Names, recipe: &Recipe, subject: Item) -> EntryLine {
    let id = recipe.game_id.map(|id| format!(" #{id}")).unwrap_or_default();
    EntryLine {
        title: names.recipe(recipe).to_owned() + &id,
        takes: recipe.cost.clone(),
        gives: if recipe.makes() == subject { Vec::new() } else { recipe.gives().collect() },
        facts: facts(names, recipe),
        ..EntryLine::default()
    }
}

fn exchange(names: Names, recipe: &Recipe) -> EntryLine {
    let lang = names.lang;
    let facts = [
        Some(names.method(recipe.method).to_owned()),
        recipe.per_day.map(|runs| lang.runs_a_day(&lang.decimal(runs, 2))),
        recipe.note.as_ref().map(|note| lang.noun(note).to_owned()),
        (!recipe.fee.is_empty()).then(|| lang.less_fee(&names.amounts(recipe.fee.iter().copied()))),
        Some(lang.origin(recipe.origin).to_owned()),
    ];
    EntryLine {
        title: names.recipe(recipe).to_owned(),
        takes: recipe.cost.clone(),
        gives: recipe.gives().collect(),
        is_reward: recipe.method == Method::Reward,
        facts: in_one_line(facts),
        ..EntryLine::default()
    }
}

/// What may stand in for the key of this craft.
fn trade_in(Names { rules, lang }: Names, craft: Item) -> Option<EntryLine> {
    let rule =
        rules.trade_in.as_ref().filter(|_| craft == craft.plain() && !rules.trade_in_pieces(craft).is_empty())?;
    let piece = lang.traded_piece(rule);
    Some(EntryLine {
        title: lang.trade_in().to_owned(),
        outcome: lang.stands_in_for_key(&piece, &Names { rules, lang }.item(craft)),
        facts: lang.origin(rule.origin).to_owned(),
        ..EntryLine::default()
    })
}

fn drop(names: Names, item: Item, Dropped { source, line, chance, rolls }: Dropped) -> EntryLine {
    let lang = names.lang;
    let amount = match (line.amount.least, line.amount.most) {
        (least, most) if least == most => lang.number(least),
        (least, most) => format!("{}–{}", lang.number(least), lang.number(most)),
    };
    let mut outcome = lang.drop_chance(&lang.percent(chance), &amount);
    if names.rules.catalogue.kind(item) == Kind::Key && line.choices.len() > 1 {
        outcome += &lang.of_any_family(&lang.percent(chance * line.choices.len() as f64));
    }
    if rolls != 1.0 {
        outcome = format!("{outcome}. {}", lang.rolled_times(&lang.decimal(rolls, 2)));
    }
    EntryLine {
        title: names.source(source),
        takes: source.cost.clone(),
        outcome,
        facts: source_facts(names, source, &line),
        id: source.id.clone(),
        ..EntryLine::default()
    }
}

fn source_facts(names: Names, source: &Source, line: &DropLine) -> String {
    let lang = names.lang;
    let seconds = |(seconds, origin)| lang.qualified_figure(lang.seconds_a_try(&lang.decimal(seconds, 1)), origin);
    let cap = source.cap.map(|cap| &names.rules.caps[cap]);
    in_one_line([
        Some(lang.origin(line.origin).to_owned()),
        (source.level > 1).then(|| lang.needs_level(&lang.number(source.level.into()))),
        source.tables[0].pity.map(|pity| lang.pity_at(&lang.number(pity.tries), names.colour(pity.grade))),
        source.cooldown.map(|seconds| lang.once_in_seconds(&lang.decimal(seconds, 0))),
        source.content_level.map(|level| lang.content_level(&lang.number(level))),
        source.seconds.map(seconds),
        cap.map(|cap| {
            lang.qualified_figure(lang.tries_a_day(&lang.decimal(cap.per_day / source.cap_use, 1)), cap.origin)
        }),
    ])
}

fn by_luck(names: Names, recipe: &Recipe, outcome: String) -> EntryLine {
    let (title, facts) = (names.recipe(recipe).to_owned(), names.lang.origin(recipe.origin).to_owned());
    EntryLine { title, takes: recipe.cost.clone(), outcome, facts, ..EntryLine::default() }
}

/// The gamble in which this key is the stake.
pub fn gamble(names: Names, staked: Item) -> Option<EntryLine> {
    let (Names { rules, lang }, gamble) = (names, names.rules.recipes.gamble_staking(staked)?);
    let (chance, won) = (lang.percent(gamble.chance_of_any()), rules.catalogue.above(staked)?);
    let outcome = if rules.recipes.gamble_keeps_family() {
        lang.gamble_same(&chance, &names.item(won))
    } else {
        lang.gamble_any(&chance, &lang.percent(gamble.chance_of(won)), &names.item(won))
    };
    let sure = gamble.sure_every.map(|every| format!(" {}", lang.sure_every(&lang.number(every))));
    Some(by_luck(names, gamble, outcome + &sure.unwrap_or_default()))
}

/// The attempt that gives a refined piece its last level.
fn refining(names: Names, piece: Item) -> Option<EntryLine> {
    let (lang, recipe) = (names.lang, names.rules.refining_attempt(piece, false)?);
    let attempt = Attempt::of(&recipe);
    let chance = lang.percent(attempt.rises);
    let outcome = if attempt.is_lost > 0.0 { lang.attempt_destroys(&chance) } else { lang.attempt_is_safe(&chance) };
    let ward = names.rules.refining_attempt(piece, true)?.spent_on_failure;
    let ward = ward.map(|ward| format!(" {}", lang.ward_keeps(&names.item(ward))));
    let way = by_luck(names, &recipe, outcome + &ward.unwrap_or_default());
    Some(EntryLine { title: format!("{} (+{})", way.title, piece.refinement), ..way })
}

fn salvage(names: Names, piece: Item) -> Option<EntryLine> {
    let (lang, recipe) = (names.lang, names.rules.salvaging(piece)?);
    let output = |output: &Output| match output.chance {
        1.0 => names.counted(output.item, output.count),
        chance => format!("{} ({})", names.item(output.item), lang.percent(chance)),
    };
    Some(by_luck(names, &recipe, lang.salvage_gives(&lang.list(&Vec::from_iter(recipe.outputs.iter().map(output))))))
}

fn regeneration(Names { rules, lang }: Names, item: Item) -> Option<EntryLine> {
    let rule = rules.income.iter().find(|rule| rule.item == item && rule.per_day > 0.0)?;
    let facts = [rule.most.map(|most| lang.stops_at(&lang.number(most))), Some(lang.origin(rule.origin).to_owned())];
    Some(EntryLine {
        title: lang.regenerates_daily(&lang.decimal(rule.per_day, 2)),
        facts: in_one_line(facts),
        ..EntryLine::default()
    })
}

/// The packs in which the item is sold for real money.
fn packs(names: Names, item: Item) -> Option<EntryLine> {
    let (lang, price) = (names.lang, names.rules.prices.iter().find(|price| price.item == item)?);
    let pack =
        |&(count, _): &(u64, u64)| Some(format!("{}: {}", names.counted(item, count), names.in_money(item, count)?));
    let (title, facts) = (lang.for_money().to_owned(), lang.origin(price.origin).to_owned());
    Some(EntryLine { title, outcome: in_one_line(price.packs.iter().map(pack)), facts, ..EntryLine::default() })
}
