//! The one plan: when each goal is done, what to do now and today, and what is still missing.

use super::bill_report::{missing, steps_table};
use super::{Block, Cell, Table};
use crate::engine::farm::{Action, DatedGoal, Question, Roadmap, SECONDS_PER_HOUR};
use crate::i18n::Names;

/// `is_brief` leaves out the later steps, and where the figures come from.
pub fn blocks(names: Names, question: Question, roadmap: &Roadmap, is_brief: bool) -> Vec<Block> {
    let (lang, bill) = (names.lang, &roadmap.bill);
    let title = |text: &str| Block::Title(text.to_owned());
    let mut blocks =
        vec![Block::Title(lang.plan_at(&lang.hours(question.routine.hours_per_day))), dates(names, roadmap)];
    if !roadmap.now.is_empty() {
        let made: Vec<String> = roadmap.now.iter().map(|step| names.made(step, step.times)).collect();
        let steps = if is_brief { Block::Lines(made) } else { Block::Table(steps_table(names, &roadmap.now)) };
        blocks.extend([title(lang.do_now()), steps]);
    }
    if !roadmap.today.is_empty() {
        blocks.extend([title(lang.do_today()), today(names, question, roadmap)]);
    }
    blocks.extend([title(lang.still_to_get()), missing(names, question.bag, bill)]);
    if !is_brief && !bill.steps.is_empty() {
        blocks.extend([title(lang.steps()), Block::Table(steps_table(names, &bill.steps))]);
    }
    let origins = if is_brief { names.caveats(bill) } else { names.origins(bill) };
    blocks.push(Block::Lines([names.plan_notes(question, roadmap), origins, vec![names.rules_version()]].concat()));
    blocks
}

fn dates(names: Names, roadmap: &Roadmap) -> Block {
    let lang = names.lang;
    let days = |days: Option<f64>| match days {
        Some(days) => {
            Cell::Amount(if days < 100.0 { (days * 10.0 - 1e-6).ceil().max(0.0) / 10.0 } else { days.round() })
        }
        None => Cell::Text(lang.never_sure().to_owned()),
    };
    let row = |dated: &DatedGoal| {
        let figures = [dated.days_p50, dated.days_p90, dated.days].map(days);
        std::iter::once(Cell::Text(names.goal(dated.goal))).chain(figures).collect()
    };
    let headings = [lang.goal_heading(), lang.typical_days(), lang.unlucky_days(), lang.average_days()];
    Block::Table(Table { headings: headings.map(str::to_owned).into(), rows: roadmap.goals.iter().map(row).collect() })
}

fn today(names: Names, question: Question, roadmap: &Roadmap) -> Block {
    let lang = names.lang;
    let row = |&(action, tries): &(Action, u64)| {
        let seconds = if let Action::Source(source) = action { question.routine.sources[source].seconds } else { 0.0 };
        let time = (seconds > 0.0).then(|| lang.play_time(seconds * tries as f64 / SECONDS_PER_HOUR));
        let figure = Cell::Worded(tries, names.tries_of(action, tries));
        vec![Cell::Text(names.action(action)), figure, Cell::Text(time.unwrap_or_default())]
    };
    let headings = [lang.where_heading(), lang.tries_heading(), lang.time_heading()];
    Block::Table(Table { headings: headings.map(str::to_owned).into(), rows: roadmap.today.iter().map(row).collect() })
}
