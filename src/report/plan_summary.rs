//! The one plan as the page shows it: its figures, with the sentences that go beside them.

use serde::{Deserialize, Serialize};

use super::advice::{self, Section};
pub use crate::engine::farm::DatedGoal;
use crate::engine::farm::{Action, FarmError, Harvest, Question, Roadmap, Routine, SECONDS_PER_HOUR};
use crate::engine::{Bill, Step};
use crate::format::diary;
use crate::i18n::{Names, sentence};
use crate::model::{Bag, Character, Forecast, Item, Kind, Plan, Ruleset, Via, order};

/// More names than this don't read as one cause.
const CAUSES_NAMED: usize = 2;
const SCARCEST_KEPT: usize = 3;
/// A day that takes less than this share of the hours calls for a word.
const SHORT_DAY: f64 = 0.75;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlanSummary {
    pub headline: Headline,
    /// The typical time of each goal.
    pub times: Vec<String>,
    pub dates: Vec<DatedGoal>,
    /// Nothing if there is no plan, and then the headline says why.
    pub bill: Option<Bill>,
    pub now: Vec<Step>,
    pub today: Vec<Task>,
    /// What to do where there is neither, or why they leave much of the day free.
    pub idle: String,
    /// What the totals hold besides the goals' own recipes.
    pub extras: Vec<String>,
    pub harvest: Harvest,
    /// The few missing items that take longest.
    pub scarcest: Vec<(Item, u64)>,
    /// For the diary; empty where there is no date.
    pub forecast: String,
    /// What would give a source to whatever has none.
    pub remedies: Section,
    /// What a reader of the date must know.
    pub warnings: Vec<String>,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Headline {
    /// The answer in a few words, and what completes its sentence.
    pub answer: String,
    pub detail: String,
    /// The whole days that a typical player takes, where a date can be given.
    pub days: Option<i32>,
    /// What holds the plan back.
    pub cause: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub place: String,
    pub tries: String,
    /// Empty for what takes no time.
    pub time: String,
    /// What it is for, and the first few of those things.
    pub purpose: String,
    pub gives: Vec<Item>,
}

pub fn summary(names: Names, plan: &Plan, character: &Character, seed: u64) -> PlanSummary {
    summary_after(names, plan, character, seed, &[])
}

/// `earlier` is as in [`Roadmap::keep_dates`].
pub fn summary_after(
    names: Names,
    plan: &Plan,
    character: &Character,
    seed: u64,
    earlier: &[&[DatedGoal]],
) -> PlanSummary {
    let Names { rules, lang } = names;
    let routine = &Routine::new(rules, &character.habits, character.level);
    let question = Question { rules, plan, bag: &character.bag, routine };
    let mut roadmap = match question.roadmap(Some(seed)) {
        Ok(roadmap) => roadmap,
        Err(error) => return refusal(names, &error),
    };
    roadmap.keep_dates(earlier);
    let is_doubtful = roadmap.chance.is_some_and(|chance| chance < 1.0);
    let warnings = names.plan_warnings(question, &roadmap);
    let notes = names.plan_notes(question, &roadmap).into_iter().filter(|note| !warnings.contains(note));
    let time = |days: Option<f64>| match days {
        None => lang.never_sure().to_owned(),
        Some(0.0) => lang.no_wait().to_owned(),
        Some(days) => lang.duration(days),
    };
    let harvest = roadmap.harvest(question);
    let scarcest = scarcest(&roadmap, &harvest);
    let first_goal = plan.goals.first().map(|goal| goal.item);
    let forecast = roadmap.typical_days().map(|days| Forecast { days, first_goal, missing: scarcest.clone() });
    PlanSummary {
        headline: headline(names, routine, &roadmap),
        forecast: forecast.map(|forecast| diary::write_forecast(rules, &forecast)).unwrap_or_default(),
        harvest,
        scarcest,
        times: roadmap.goals.iter().map(|goal| time(goal.days_p50)).collect(),
        today: roadmap.today.iter().map(|&(action, tries)| task(names, routine, &roadmap, action, tries)).collect(),
        remedies: advice::remedies(names, if is_doubtful { &roadmap.lacks } else { &[] }),
        idle: idle(names, routine, &roadmap),
        extras: extras(names, &roadmap),
        notes: notes.collect(),
        warnings,
        dates: roadmap.goals,
        now: roadmap.now,
        bill: Some(roadmap.bill),
    }
}

fn idle(Names { rules, lang }: Names, routine: &Routine, roadmap: &Roadmap) -> String {
    let is_under_level = routine.level.is_some_and(|level| level < roadmap.level);
    if roadmap.now.is_empty() && roadmap.today.is_empty() {
        let level = lang.number(roadmap.level.into());
        return if is_under_level { lang.level_up_first(&level) } else { lang.nothing_today().to_owned() };
    }
    let played: f64 = roadmap.today.iter().map(|&(action, tries)| hours_of(routine, action, tries)).sum();
    let (full_day, free) = (routine.hours_per_day * SHORT_DAY, routine.hours_per_day - played);
    let days = roadmap.goals.iter().filter_map(|goal| goal.days).fold(0.0, f64::max);
    let is_held_up = |(source, _): (usize, &Step)| {
        let action = Action::Source(source);
        hours_of(routine, action, 1) <= free && roadmap.today.iter().all(|(tried, _)| *tried != action)
    };
    match roadmap.hours {
        _ if is_under_level || played >= full_day => "",
        _ if entries(rules, roadmap).any(is_held_up) => lang.rest_needs_entries(),
        Some(hours) if days > 1.0 && hours < days * full_day => lang.rest_is_waiting(),
        _ => "",
    }
    .to_owned()
}

/// The steps that make what the plan's sources cost, each with its source.
fn entries<'a>(rules: &'a Ruleset, roadmap: &'a Roadmap) -> impl Iterator<Item = (usize, &'a Step)> {
    let sources =
        roadmap.tries.iter().filter_map(|(via, _)| if let Via::Source(source) = via { Some(*source) } else { None });
    sources.flat_map(move |source| {
        let is_cost = move |step: &&Step| rules.sources[source].cost.items().any(|item| item == step.make());
        roadmap.bill.steps.iter().filter(is_cost).map(move |step| (source, step))
    })
}

fn hours_of(routine: &Routine, action: Action, tries: u64) -> f64 {
    let Action::Source(source) = action else { return 0.0 };
    routine.sources[source].seconds * tries as f64 / SECONDS_PER_HOUR
}

fn scarcest(roadmap: &Roadmap, harvest: &Harvest) -> Vec<(Item, u64)> {
    let mut scarcest: Vec<(Item, u64)> = Vec::new();
    for &item in roadmap.bottleneck.iter().chain(&harvest.wanted) {
        let missing = (item, roadmap.bill.missing.count(item));
        if missing.1 > 0 && scarcest.len() < SCARCEST_KEPT && !scarcest.contains(&missing) {
            scarcest.push(missing);
        }
    }
    scarcest
}

fn refusal(names: Names, error: &FarmError) -> PlanSummary {
    let lang = names.lang;
    let (answer, cause, lacks) = match error {
        FarmError::Lacks(lacks) => {
            (lang.out_of_reach(), lang.no_source_for(&names.items(lacks.iter().map(|lack| lack.item))), &lacks[..])
        }
        other => (lang.no_estimate(), sentence(&names.farm_error(other)), &[][..]),
    };
    PlanSummary {
        headline: Headline { answer: answer.to_owned(), cause, ..Headline::default() },
        remedies: advice::remedies(names, lacks),
        ..PlanSummary::default()
    }
}

fn headline(names: Names, routine: &Routine, roadmap: &Roadmap) -> Headline {
    let (lang, hours) = (names.lang, routine.hours_per_day);
    let latest = |pick: fn(&DatedGoal) -> Option<f64>| {
        roadmap.goals.iter().try_fold(0.0, |latest: f64, goal| Some(latest.max(pick(goal)?)))
    };
    let plain = |answer: &str, detail: &str| Headline {
        answer: answer.to_owned(),
        detail: detail.to_owned(),
        ..Headline::default()
    };
    let (Some(typical), Some(unlucky)) = (roadmap.typical_days(), latest(|goal| goal.days_p90)) else {
        return plain(&lang.chance_of_finishing(&lang.percent(roadmap.chance.unwrap_or(0.0))), lang.rests_on_luck());
    };
    if unlucky == 0.0 {
        return match (roadmap.unknown.is_empty(), roadmap.bill.steps.is_empty()) {
            (false, _) => plain(lang.no_estimate(), ""),
            (true, true) => plain(lang.goals_met(), lang.already_held()),
            (true, false) => plain(lang.no_farming(), lang.bag_is_enough()),
        };
    }
    // Part of a day is told in hours of play, unless a daily limit is what takes the time.
    let days_planned = latest(|goal| goal.days).unwrap_or(f64::INFINITY);
    let is_all_play = unlucky < 1.0 && roadmap.hours.is_some_and(|played| played >= days_planned * hours * 0.999);
    let (time, detail) = if is_all_play {
        (lang.play_time(typical * hours), lang.most_finish_by(lang.of_play(), &lang.play_time(unlucky * hours)))
    } else {
        let time = lang.years(typical).unwrap_or_else(|| lang.days(typical));
        (time, lang.most_finish_by(&lang.at_hours(&lang.hours(hours)), &lang.duration(unlucky.max(1.0))))
    };
    let needs_better_sources = routine.level.is_none() && roadmap.level > roadmap.bill.min_level();
    let level = needs_better_sources.then(|| lang.assumes_level(&lang.number(roadmap.level.into())));
    let causes = names.items(roadmap.causes().into_iter().take(CAUSES_NAMED));
    Headline {
        answer: match (typical == 0.0, roadmap.unknown.is_empty()) {
            (true, _) => lang.bag_likely_enough().to_owned(),
            (false, true) => lang.about(&time),
            (false, false) => lang.no_less_than(&time),
        },
        detail: [detail].into_iter().chain(level).collect::<Vec<_>>().join(" "),
        days: (typical >= 1.0 && lang.years(typical).is_none() && roadmap.unknown.is_empty())
            .then_some(typical.round() as i32),
        cause: if causes.is_empty() { causes } else { lang.waiting_for(&causes) },
    }
}

fn task(names: Names, routine: &Routine, roadmap: &Roadmap, action: Action, tries: u64) -> Task {
    let rules = names.rules;
    let is_given = |item: &Item| match action {
        Action::Source(source) => rules.sources[source].gives(*item),
        Action::Recipe(position) => rules.recipes.get(position).chance_of(*item) > 0.0,
    };
    let practice = if let Action::Source(source) = action { Some(routine.sources[source]) } else { None };
    let hours = hours_of(routine, action, tries);
    let missing: Vec<Item> = roadmap.bill.missing.items().filter(is_given).collect();
    let top_grades = missing.chunk_by(|a, b| a.base == b.base).map(|grades| grades[grades.len() - 1]);
    let mut gives: Vec<Item> = top_grades.collect();
    order::sort_by_key(&mut gives, |item| {
        (!roadmap.bottleneck.contains(item), rules.catalogue.kind(*item) == Kind::Currency)
    });
    let (lang, others) = (names.lang, gives.len().saturating_sub(CAUSES_NAMED));
    gives.truncate(CAUSES_NAMED);
    let mut named: Vec<String> = gives.iter().map(|item| names.item(*item)).collect();
    named.extend((others > 0).then(|| lang.so_many_more(&lang.number(others as u64))));
    let is_at_limit = practice.is_some_and(|practice| {
        practice.cap.is_some_and(|cap| (tries + 1) as f64 * practice.cap_use > routine.caps[cap])
    });
    let tries = names.tries_of(action, tries);
    Task {
        place: names.action(action),
        tries: if is_at_limit { lang.at_daily_limit(&tries) } else { tries },
        time: if hours > 0.0 { lang.play_time(hours) } else { String::new() },
        purpose: if named.is_empty() { String::new() } else { lang.in_order_to_get(&lang.list(&named)) },
        gives,
    }
}

fn extras(names: Names, roadmap: &Roadmap) -> Vec<String> {
    let (Names { rules, lang }, Roadmap { bill, tries, .. }) = (names, roadmap);
    let is_dropped_piece = |&(item, _): &(Item, u64)| {
        let gives_it = |(via, _): &(Via, f64)| matches!(via, Via::Source(source) if rules.sources[*source].gives(item));
        rules.catalogue.kind(item) == Kind::Gear && tries.iter().any(gives_it)
    };
    let pieces: Bag = bill.missing.iter().filter(is_dropped_piece).collect();
    let mut extras = Vec::from_iter((!pieces.is_empty()).then(|| lang.counts_on_pieces(&names.amounts(pieces.iter()))));
    let is_entry = |step: &&Step| entries(rules, roadmap).any(|(_, entry)| entry.make() == step.make());
    let made = Vec::from_iter(bill.steps.iter().filter(is_entry).map(|step| names.made(step, step.times)));
    extras.extend((!made.is_empty()).then(|| lang.includes_entries(&lang.list(&made))));
    let syntheses = || bill.steps.iter().filter(|step| rules.is_synthesis(&step.recipe));
    let mut fees = Bag::default();
    for &(item, count) in syntheses().flat_map(|step| &step.cost) {
        if rules.catalogue.kind(item) == Kind::Currency {
            fees.set(item, fees.count(item).saturating_add(count));
        }
    }
    let synthesis = syntheses().next().filter(|_| !fees.is_empty());
    extras.extend(synthesis.map(|step| lang.includes_fees(names.recipe(&step.recipe), &names.amounts(fees.iter()))));
    extras
}
