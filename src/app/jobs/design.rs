//! The workbench's slow questions.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::job::{Context, Job, Outcome};
use crate::api::typed::design::levers::{Levers, Sought};
use crate::api::typed::design::review::{self, Review};
use crate::api::typed::design::{Sheet, comparison, curve, economy};
use crate::api::typed::farm::{FarmError, Routine};
use crate::api::typed::figure_names::FigureNames;
use crate::api::typed::{Block, Pace, pace, starting_bag};
use crate::model::{BaseId, Character, Habits, Item};

/// What every study is of. The patch comes with the question, since it changes with each edit.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    pub patch: String,
    /// Whose assumptions the times use.
    pub character: Character,
}

impl Scenario {
    fn patched<'a>(&'a self, context: Context<'a>) -> Context<'a> {
        Context { patch: &self.patch, ..context }
    }
}

type Paces = BTreeMap<Item, Result<Pace, FarmError>>;

thread_local! {
    /// The times before the patch, which no edit changes, and the habits that they are for.
    static BEFORE: RefCell<(Habits, Paces)> = RefCell::default();
}

#[derive(Serialize, Deserialize)]
pub struct Compare(pub Scenario);

impl Job for Compare {
    const NAME: &str = "compare";
    type Answer = Vec<Block>;

    fn run(self, context: Context) -> Outcome<Vec<Block>> {
        let (before, habits) = (&*context.worded(context.choice().with_patch("").rules())?, &self.0.character.habits);
        self.0.patched(context).with_names(|names| {
            let planned = |rules, item| pace(rules, &Routine::new(rules, habits, None), &starting_bag(rules), item);
            let remembered = |item: Item| {
                BEFORE.with_borrow_mut(|known| {
                    if known.0 != *habits {
                        *known = (habits.clone(), Paces::new());
                    }
                    known.1.entry(item).or_insert_with(|| planned(before, item)).clone()
                })
            };
            let time = |item, is_after| if is_after { planned(names.rules, item) } else { remembered(item) };
            comparison::blocks(names, before, Some(&time))
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct Check(pub Scenario);

impl Job for Check {
    const NAME: &str = "check";
    type Answer = Review;

    fn run(self, context: Context) -> Outcome<Review> {
        let before = context.worded(context.choice().with_patch("").rules())?;
        self.0.patched(context).with_names(|names| review::review(names, names.rules.patch.as_ref().map(|_| &*before)))
    }
}

#[derive(Serialize, Deserialize)]
pub struct DrawCurve(pub Scenario, pub BaseId);

impl Job for DrawCurve {
    const NAME: &str = "curve";
    type Answer = Sheet;

    fn run(self, context: Context) -> Outcome<Sheet> {
        let Self(scenario, piece) = &self;
        let habits = &scenario.character.habits;
        scenario
            .patched(context)
            .with_names(|names| curve::sheet(names, &Routine::new(names.rules, habits, None), *piece))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Sensitivity {
    pub scenario: Scenario,
    pub goal: Item,
    pub is_in_days: bool,
}

impl Sensitivity {
    fn with_levers<T>(&self, context: Context, work: impl FnOnce(Levers) -> T) -> Outcome<T> {
        let Self { scenario, goal, is_in_days } = self;
        let (context, habits) = (scenario.patched(context), &scenario.character.habits);
        let file = &context.worded(context.choice().patched_file())?;
        context.with_names(|names| {
            work(Levers { names: FigureNames { names, file }, habits, goal: *goal, is_in_days: *is_in_days })
        })
    }
}

impl Job for Sensitivity {
    const NAME: &str = "sensitivity";
    type Answer = Sheet;

    fn run(self, context: Context) -> Outcome<Sheet> {
        self.with_levers(context, |levers| levers.sensitivity())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Seek {
    pub measure: Sensitivity,
    pub path: String,
    pub target: f64,
}

impl Job for Seek {
    const NAME: &str = "seek";
    type Answer = Sought;

    fn run(self, context: Context) -> Outcome<Sought> {
        let sought = self.measure.with_levers(context, |levers| levers.seek(&self.path, self.target))?;
        sought.ok_or_else(|| vec![context.lang.no_estimate().to_owned()])
    }
}

#[derive(Serialize, Deserialize)]
pub struct Economy {
    pub scenario: Scenario,
    pub players: u64,
}

impl Job for Economy {
    const NAME: &str = "economy";
    type Answer = Vec<Block>;

    fn run(self, context: Context) -> Outcome<Vec<Block>> {
        let Self { scenario, players } = &self;
        scenario.patched(context).with_names(|names| economy::blocks(names, &scenario.character, *players))
    }
}
