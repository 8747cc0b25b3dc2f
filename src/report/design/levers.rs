//! Which figures move a goal's time.

use super::{Point, Sheet, bottleneck, method_notes};
use crate::engine::design;
use crate::engine::farm::{FarmError, Routine};
use crate::format::ruleset::figures::{self, Figure};
use crate::format::ruleset::scaling;
use crate::model::{Goal, Habits, Item, Ruleset, Via};
use crate::report::figure_names::FigureNames;
use crate::report::{Block, Cell, Table};

const NUDGE: f64 = 0.1;
const SHOWN: usize = 12;

/// `names` has the patched file and rules.
#[derive(Clone, Copy)]
pub struct Levers<'a> {
    pub names: FigureNames<'a>,
    pub habits: &'a Habits,
    pub goal: Item,
    /// Otherwise the time is in hours of play.
    pub is_in_days: bool,
}

impl Levers<'_> {
    fn time(self, rules: &Ruleset) -> Option<f64> {
        let (routine, goal) = (Routine::new(rules, self.habits, None), Goal { item: self.goal, count: 1 });
        design::duration(rules, &routine, &design::starting_bag(rules), goal)
            .map(|(days, hours)| if self.is_in_days { days } else { hours })
    }

    fn pace(self, rules: &Ruleset) -> Result<design::Pace, FarmError> {
        design::pace(rules, &Routine::new(rules, self.habits, None), &design::starting_bag(rules), self.goal)
    }

    fn worded(self, time: f64) -> String {
        if self.is_in_days { self.names.names.lang.days(time) } else { self.names.names.lang.play_time(time) }
    }

    /// Its points are every figure that may bear on the goal, the strongest first, with the times that
    /// nudging it gives.
    pub fn sensitivity(self) -> Sheet {
        let FigureNames { names, file } = self.names;
        let (lang, pace) = (names.lang, self.pace(names.rules));
        let (Some(now), Ok(plan)) = (self.time(names.rules), &pace) else {
            return Sheet {
                blocks: vec![Block::Lines(
                    [vec![format!("{}: {}.", names.item(self.goal), bottleneck(names, &pace))], method_notes(names)]
                        .concat(),
                )],
                ..Sheet::default()
            };
        };
        let point = |figure: &Figure| {
            let time = |factor: f64| {
                let mut file = file.clone();
                let is_near = (scaling::scale(&mut file, figure, factor) - factor).abs() < NUDGE;
                self.time(&is_near.then(|| scaling::rules_in(&file))??)
            };
            Point {
                id: figure.path(),
                label: self.names.label(&figure.keys),
                values: vec![time(1.0 - NUDGE), time(1.0 + NUDGE), Some(now)],
            }
        };
        let mut points: Vec<Point> =
            figures::all(file).iter().filter(|figure| self.may_matter(figure, &plan.tries)).map(point).collect();
        let swing = |point: &Point| point.values.iter().flatten().map(|time| (time - now).abs()).fold(0.0, f64::max);
        points.sort_by(|a, b| swing(b).total_cmp(&swing(a)));

        let cell =
            |time: &Option<f64>| {
                Cell::Text(time.map_or_else(
                    || "–".to_owned(),
                    |time| format!("{} ({})", self.worded(time), lang.change(time / now)),
                ))
            };
        let movers = points.iter().take(SHOWN).filter(|point| swing(point) > now * 0.0005);
        let rows = movers.map(|point| {
            [Cell::Text(point.label.clone())].into_iter().chain(point.values[..2].iter().map(cell)).collect()
        });
        let series = vec![lang.at_less(&lang.percent(NUDGE)), lang.at_more(&lang.percent(NUDGE))];
        let table = Table { headings: [vec![lang.figure().to_owned()], series.clone()].concat(), rows: rows.collect() };
        Sheet {
            blocks: vec![
                Block::Lines(vec![lang.takes_now(&names.item(self.goal), &self.worded(now))]),
                Block::Table(table),
            ],
            series,
            points,
        }
    }

    /// Reading the rules again for each figure is the slow part, so those of sources that the plan leaves
    /// out are skipped.
    fn may_matter(self, figure: &Figure, tries: &[(Via, f64)]) -> bool {
        let rules = self.names.names.rules;
        let is_used = |id: &str| {
            tries.iter().any(|(via, _)| matches!(via, Via::Source(source) if rules.sources[*source].is_called(id)))
        };
        let is_above_goal = |grade: &str| rules.catalogue.find_grade(grade) > self.goal.grade;
        scaling::is_scalable(figure)
            && match figure.keys.iter().map(String::as_str).collect::<Vec<_>>()[..] {
                ["sources", table, "rows", row, ..] => is_used(&format!("{table}.{row}")),
                ["sources", table, ..] => is_used(table),
                ["recipes", _, "rows", row, field, ..] => field == "inputs" && !is_above_goal(row),
                ["gamble", ..] => tries.iter().any(|(via, _)| matches!(via, Via::Gamble(_))),
                [part, ..] => ["caps", "modifiers", "exchanges", "income", "player"].contains(&part),
                [] => false,
            }
    }
}
