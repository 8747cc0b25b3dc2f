use serde::Serialize;
use serde_json::value::RawValue;

use super::{Error, Question, Request, SEED, tidy};
use crate::engine::odds::{Climb, Estimator, Need, Odds, OddsError, Trial};
use crate::format::entries::Entries;
use crate::format::item_id::{self, Unknown};
use crate::format::{count, json, via_id};
use crate::model::{Cost, Item, Ruleset, Standard, Via, limits};

pub const QUESTION: Question = Question {
    ask: "odds",
    fields: &[
        "want",
        "count",
        "all",
        "via",
        "tries",
        "gamble",
        "bag",
        "ward",
        "pity",
        "bonuses",
        "having",
        "spoils",
        "shared_by",
    ],
    answer,
};

/// The digits after these hold only rounding error.
const DIGITS: usize = 14;

#[derive(Serialize)]
struct OddsAnswer {
    mean: f64,
    p50: u64,
    p90: u64,
    p99: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
    cost: Entries<f64>,
    exact: bool,
    complete: bool,
}

fn answer(rules: &Ruleset, request: &Request) -> Result<String, Error> {
    let (field, needs) = needs(rules, request)?;
    let via: String = request.required("via")?;
    let (bag, tries) = (request.bag(rules)?, request.count("tries", limits::TOTAL)?);
    let gambling = request.switch("gamble")?.then_some(&bag);
    let (habits, ward) = (request.habits(rules)?, request.switch("ward")?);
    let failed = |error: OddsError| Error::odds(rules, field, &via, error);

    let (standard, party) = (standard(rules, request)?, request.count("shared_by", limits::PARTY)?.unwrap_or(1));
    if party == 0 {
        return Err(Error::bad_field("shared_by", "a party has at least one player"));
    }
    let is_of_drops = via != via_id::REFINE && !matches!(via_id::parse(rules, &via), Ok(Via::Gamble(_)));
    if !is_of_drops && (party > 1 || standard != Standard::default()) {
        return Err(Error::bad_field("via", "\"having\", \"spoils\" and \"shared_by\" are for the drops of a source"));
    }

    let mut wards = None;
    // What is paid each time, and how many times on average.
    let (odds, paid): (Odds, Option<(Cost, f64)>) = if via == via_id::REFINE {
        let (target, count) = refined_piece(&needs)?;
        let climb = Climb::with_ward(rules, target, ward).ok_or(OddsError::Unreachable(target)).map_err(failed)?;
        wards = climb.ward.map(|ward| (item_id::write(&rules.catalogue, ward), tidy(climb.mean_wards(count), DIGITS)));
        (Odds::Computed(climb.pieces(count).map_err(failed)?), Some((climb.fee.clone(), climb.mean_attempts(count))))
    } else {
        let via = via_id::parse(rules, &via).map_err(|unknown| Error::unknown_item("via", &unknown))?;
        let odds = Trial::new(rules, via, &habits)
            .counting_only(&standard, party as f64)
            .odds(&needs, gambling, &mut Estimator::for_one_answer(SEED))
            .map_err(failed)?;
        let paid = if let Via::Source(source) = via {
            Some((rules.sources[source].cost.clone(), odds.spread().mean))
        } else {
            None
        };
        (odds, paid)
    };

    let spread = odds.spread();
    let [p50, p90, p99] = spread.percentiles;
    let cost = paid.iter().filter(|(_, times)| *times > 0.0).flat_map(|(cost, times)| {
        cost.inputs
            .iter()
            .map(move |&(item, each)| (item_id::write(&rules.catalogue, item), tidy(each as f64 * *times, DIGITS)))
    });
    Ok(json::write(&OddsAnswer {
        mean: tidy(spread.mean, DIGITS),
        p50,
        p90,
        p99,
        chance: tries.map(|tries| odds.chance(tries)),
        cost: Entries(cost.chain(wards.filter(|(_, mean)| *mean > 0.0)).collect()),
        exact: odds.is_exact(),
        complete: paid.is_none_or(|(cost, _)| cost.unknown.is_empty()),
    }))
}

/// With the name of the field that holds their counts.
fn needs(rules: &Ruleset, request: &Request) -> Result<(&'static str, Vec<Need>), Error> {
    let (want, count) = (request.optional::<Vec<String>>("want")?, request.count("count", limits::COMPUTED)?);
    if let Some(all) = request.counts(rules, "all", limits::COMPUTED)? {
        if want.is_some() || count.is_some() {
            return Err(Error::bad_field("all", "give it in place of \"want\" and \"count\", not beside them"));
        }
        return Ok(("all", all.iter().map(|(item, count)| Need { items: vec![item], count }).collect()));
    }
    let want = want
        .filter(|ids| !ids.is_empty())
        .ok_or_else(|| Error::bad_field("want", "name at least one item, here or in \"all\""))?;
    let items: Result<Vec<Item>, _> = want.iter().map(|id| item_id::parse(rules, id)).collect();
    let mut items = items.map_err(|unknown| Error::unknown_item("want", &unknown))?;
    items.sort_unstable();
    items.dedup();
    Ok(("count", vec![Need { items, count: count.unwrap_or(1) }]))
}

fn standard(rules: &Ruleset, request: &Request) -> Result<Standard, Error> {
    let attributes = rules.loot.as_ref().map_or(&[][..], |loot| &loot.attributes);
    let least = |(id, value): (&str, &&RawValue)| {
        let unknown =
            || Error::unknown_item("having", &Unknown::among(id, attributes.iter().map(|own| own.id.clone())));
        let position = attributes.iter().position(|attribute| attribute.id == id).ok_or_else(unknown)?;
        let least = count::from_json(value.get(), limits::ROLLED_VALUE);
        Ok((position, least.map_err(|error| Error::count(&format!("having.{id}"), error))? as u32))
    };
    let having: Entries<&RawValue> = request.optional("having")?.unwrap_or_default();
    Ok(Standard {
        having: having.iter().map(least).collect::<Result<_, Error>>()?,
        is_spoils: request.switch("spoils")?,
    })
}

/// Where several refinements of a piece would do, the lowest is the one that is reached.
fn refined_piece(needs: &[Need]) -> Result<(Item, u64), Error> {
    let is_one_piece = |need: &Need| {
        need.items.iter().all(|item| Item { refinement: need.items[0].refinement, ..*item } == need.items[0])
    };
    match needs {
        [need] if is_one_piece(need) => Ok((need.items[0], need.count)),
        _ => Err(Error::bad_field("via", "\"refine\" is for one piece at a time; a bill takes several refined goals")),
    }
}
