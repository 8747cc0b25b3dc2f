use serde::{Deserialize, Serialize};

use super::bill::RiskAnswer;
use super::{Error, Question, Request, SEED, tidy};
use crate::engine::farm::{self, Care, Practice, Routine};
use crate::format::count::CountError;
use crate::format::entries::Entries;
use crate::format::item_id::{self, Unknown};
use crate::format::{json, via_id};
use crate::model::{Item, Plan, Ruleset, Via, limits};

pub const QUESTION: Question = Question {
    ask: "farm",
    fields: &[
        "goals",
        "bag",
        "hours_per_day",
        "level",
        "gamble",
        "income",
        "sources",
        "trade_in",
        "reuse",
        "simulate",
        "use",
        "ward",
        "pity",
        "bonuses",
    ],
    answer,
};

/// Rates and times are at most this, and unless they are zero at least its inverse.
const LARGEST: f64 = limits::STOCK as f64;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SourceRequest {
    seconds: f64,
    per_day: Option<f64>,
    cap: Option<String>,
    shared_by: Option<f64>,
}

#[derive(Serialize)]
struct FarmAnswer {
    days: Option<f64>,
    hours: Option<f64>,
    tries: Entries<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_recipes: Vec<RunsAnswer>,
    spent: Entries<f64>,
    wait_hours: f64,
    bottleneck: Vec<String>,
    #[serde(flatten)]
    luck: Option<LuckAnswer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    at_risk: Vec<RiskAnswer>,
    complete: bool,
}

#[derive(Serialize)]
struct RunsAnswer {
    make: String,
    recipe: String,
    times: f64,
}

#[derive(Serialize)]
struct LuckAnswer {
    days_p50: Option<f64>,
    days_p90: Option<f64>,
    chance: f64,
}

fn answer(rules: &Ruleset, request: &Request) -> Result<String, Error> {
    let plan = Plan { goals: request.goals(rules)?, reuse: request.reuse()?, ..ways(rules, request)? };
    let (bag, routine) = (request.bag(rules)?, routine(rules, request)?);
    let failed = |error| Error::farm(rules, &error);
    let farm = farm::Question { rules, plan: &plan, bag: &bag, routine: &routine }.solve().map_err(failed)?;
    let is_simulated = request.optional("simulate")?.unwrap_or(true);
    let times = is_simulated.then(|| farm.simulate(SEED, Care::Full)).transpose().map_err(failed)?;

    let id = |item| item_id::write(&rules.catalogue, item);
    Ok(json::write(&FarmAnswer {
        days: farm.schedule.as_ref().map(|schedule| tidy(schedule.days, DIGITS)),
        hours: farm.schedule.as_ref().map(|schedule| tidy(schedule.hours, DIGITS)),
        tries: tries(rules, &farm.tries()),
        other_recipes: farm
            .other_recipes()
            .map(|(recipe, runs)| RunsAnswer {
                make: id(recipe.makes()),
                recipe: recipe.id.clone(),
                times: tidy(runs, DIGITS),
            })
            .collect(),
        spent: Entries(farm.spent().into_iter().map(|(item, amount)| (id(item), tidy(amount, DIGITS))).collect()),
        wait_hours: farm.wait_hours(),
        bottleneck: sorted_ids(rules, &farm.bottleneck()),
        luck: times.map(|times| LuckAnswer {
            days_p50: times.days(0.5).map(|days| tidy(days, DIGITS)),
            days_p90: times.days(0.9).map(|days| tidy(days, DIGITS)),
            chance: tidy(times.chance(), DIGITS),
        }),
        fewest: farm.schedule.as_ref().filter(|schedule| !schedule.is_proven).map(|_| false),
        at_risk: RiskAnswer::all(rules, &farm.bill.steps, plan.ward),
        complete: farm.unknown().is_empty(),
    }))
}

/// The solver vouches for no more.
pub const DIGITS: usize = 8;

pub fn tries(rules: &Ruleset, tries: &[(Via, f64)]) -> Entries<f64> {
    Entries(tries.iter().map(|&(via, tries)| (via_id::write(rules, via), tidy(tries, DIGITS))).collect())
}

pub fn sorted_ids(rules: &Ruleset, items: &[Item]) -> Vec<String> {
    let mut ids: Vec<String> = items.iter().map(|item| item_id::write(&rules.catalogue, *item)).collect();
    ids.sort_unstable();
    ids
}

/// A plan with the ways that the request accepts, and no goals yet.
pub fn ways(rules: &Ruleset, request: &Request) -> Result<Plan, Error> {
    Ok(Plan {
        trade_in: request.switch("trade_in")?,
        ward: request.switch("ward")?,
        choices: request.choices(rules)?,
        ..Plan::new(Vec::new())
    })
}

pub fn routine(rules: &Ruleset, request: &Request) -> Result<Routine, Error> {
    let level = request.count("level", limits::LEVEL.into())?.map(|level| level as u32);
    let mut routine = Routine::new(rules, &request.habits(rules)?, level);
    routine.gamble = request.switch("gamble")?;
    if let Some(hours) = request.optional::<f64>("hours_per_day")? {
        if hours <= 0.0 || hours > limits::HOURS as f64 {
            return Err(Error::bad_field("hours_per_day", &format!("must be above 0 and at most {}", limits::HOURS)));
        }
        routine.set_hours(amount("hours_per_day", hours)?);
    }
    for (id, daily) in request.optional::<Entries<f64>>("income")?.unwrap_or_default().iter() {
        let item = item_id::parse(rules, id).map_err(|unknown| Error::unknown_item("income", &unknown))?;
        routine.income.push((item, amount(&format!("income.{id}"), *daily)?));
    }
    if let Some(sources) = request.optional("sources")? {
        use_only(rules, &sources, &mut routine)?;
    }
    Ok(routine)
}

fn use_only(rules: &Ruleset, sources: &Entries<SourceRequest>, routine: &mut Routine) -> Result<(), Error> {
    routine.sources.iter_mut().for_each(|practice| practice.is_on = false);
    let mut named_caps: Vec<(&str, usize)> = Vec::new();
    for (id, given) in sources.iter() {
        let unknown = || Unknown::among(id, rules.sources.iter().map(|source| source.id.clone()));
        let position = rules.sources.iter().position(|source| source.id == id);
        let position = position.ok_or_else(|| Error::unknown_item("sources", &unknown()))?;
        let field = |name: &str| format!("sources.{id}{name}");
        if routine.sources[position].is_on {
            return Err(Error::bad_field(&field(""), "given more than once"));
        }

        let per_day = daily_limit(sources, given, &field(".per_day"))?;
        let known_cap = named_caps.iter().find(|(name, _)| Some(*name) == given.cap.as_deref()).map(|(_, cap)| *cap);
        let new_cap = || {
            routine.caps.push(per_day?);
            named_caps.extend(given.cap.as_deref().map(|name| (name, routine.caps.len() - 1)));
            Some(routine.caps.len() - 1)
        };
        let cap = known_cap.or_else(new_cap);
        let shared_by = amount(&field(".shared_by"), given.shared_by.unwrap_or(1.0))?;
        if shared_by < 1.0 {
            return Err(Error::bad_field(&field(".shared_by"), "must be 1 or more"));
        }
        // Naming a source says that the player can use it, unless a level says otherwise.
        let level = routine.level.map_or(0, |_| rules.sources[position].level);
        routine.sources[position] = Practice {
            is_on: true,
            level,
            seconds: amount(&field(".seconds"), given.seconds)?,
            cap,
            cap_use: 1.0,
            shared_by,
        };
        if !routine.is_bounded(rules, position) {
            return Err(Error::bad_field(
                &field(".seconds"),
                "zero seconds needs a \"per_day\" or a source with a cost",
            ));
        }
    }
    Ok(())
}

/// The source's own, or the one that the sources of its cap agree on.
fn daily_limit(sources: &Entries<SourceRequest>, given: &SourceRequest, field: &str) -> Result<Option<f64>, Error> {
    let Some(cap) = &given.cap else { return given.per_day.map(|limit| amount(field, limit)).transpose() };
    let mut limits = sources.iter().filter(|(_, other)| other.cap == given.cap).filter_map(|(_, other)| other.per_day);
    match limits.next() {
        Some(limit) if limits.all(|other| other == limit) => amount(field, limit).map(Some),
        Some(_) => Err(Error::bad_field(field, &format!("the sources of the cap {cap:?} give different limits"))),
        None => Err(Error::bad_field(field, &format!("no source of the cap {cap:?} gives its limit"))),
    }
}

fn amount(field: &str, number: f64) -> Result<f64, Error> {
    match number {
        _ if number < 0.0 => Err(Error::count(field, CountError::Negative)),
        _ if number > LARGEST => Err(Error::count(field, CountError::Over(limits::STOCK))),
        _ if number > 0.0 && number < 1.0 / LARGEST => Err(Error::bad_field(field, "too near zero to plan with")),
        _ => Ok(number),
    }
}
