//! The workbench's slow questions.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::job::{Context, Job, Outcome};
use crate::api::typed::design::levers::Levers;
use crate::api::typed::design::progression::{self, Progression};
use crate::api::typed::design::review::{self, Review};
use crate::api::typed::design::seek::{Problem, Progress, Trials};
use crate::api::typed::design::{Sheet, comparison, curve, economy, notes};
use crate::api::typed::farm::{FarmError, Routine};
use crate::api::typed::figure_names::FigureNames;
use crate::api::typed::ruleset::{Choice, built_in_ids};
use crate::api::typed::{Block, Pace, pace, starting_bag};
use crate::i18n::{Lang, Names, sentence};
use crate::model::{BaseId, Character, Experience, Habits, Item};

/// What every study is of. The patch comes with the question, since it changes with each edit.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    pub patch: String,
    /// Whose assumptions the times use.
    pub character: Character,
}

impl Scenario {
    fn patched<'a>(&'a self, context: Context<'a>) -> Context<'a> {
        context.under(context.rules.ruleset, &self.patch)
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
        self.0.patched(context).with_whole_rules(|names| {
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
        self.0.patched(context).with_whole_rules(|names| {
            review::review(names, names.rules.patch.as_ref().map(|_| &*before), &self.0.character.habits)
        })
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
            .with_whole_rules(|names| curve::sheet(names, &Routine::new(names.rules, habits, None), *piece))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Sensitivity {
    pub scenario: Scenario,
    pub goal: Item,
    pub is_in_days: bool,
}

impl Job for Sensitivity {
    const NAME: &str = "sensitivity";
    type Answer = Sheet;

    fn run(self, context: Context) -> Outcome<Sheet> {
        let Self { scenario, goal, is_in_days } = self;
        let (context, habits) = (scenario.patched(context), &scenario.character.habits);
        let file = &context.worded(context.choice().patched_file())?;
        context.with_whole_rules(|names| {
            Levers { names: FigureNames { names, file }, habits, goal, is_in_days }.sensitivity()
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct DrawProgression(pub Scenario, pub BaseId);

impl Job for DrawProgression {
    const NAME: &str = "progression";
    type Answer = Progression;

    fn run(self, context: Context) -> Outcome<Progression> {
        let Self(scenario, piece) = &self;
        scenario
            .patched(context)
            .with_whole_rules(|names| progression::progression(names, &scenario.character.habits, *piece))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Seek {
    pub scenario: Scenario,
    pub trials: Trials,
}

impl Job for Seek {
    const NAME: &str = "seek";
    type Answer = Progress;

    fn run(self, context: Context) -> Outcome<Progress> {
        /// A fraction of a second's work.
        const TRIALS_AT_A_TIME: usize = 40;
        let (context, habits) = (self.scenario.patched(context), &self.scenario.character.habits);
        let (file, patch) =
            (&context.worded(context.choice().patched_file())?, &context.worded(context.choice().read_patch())?);
        context.with_whole_rules(|names| {
            let problem =
                Problem { choice: context.choice().with_patch(""), patch, names: FigureNames { names, file }, habits };
            problem.solve(self.trials, TRIALS_AT_A_TIME).map_err(|problem| vec![sentence(&problem)])
        })?
    }
}

#[derive(Serialize, Deserialize)]
pub struct CompareScenarios {
    /// The key and the name of each.
    pub scenarios: Vec<(String, String)>,
    pub habits: Habits,
    pub player: Experience,
    pub piece: BaseId,
}

impl Job for CompareScenarios {
    const NAME: &str = "compare-scenarios";
    type Answer = Sheet;

    /// With the published rules first, and the game's other editions last.
    fn run(self, context: Context) -> Outcome<Sheet> {
        let (lang, choice) = (context.lang, context.choice().with_patch(""));
        let published = context.worded(choice.rules())?;
        let mut sides = vec![(lang.published_rules().to_owned(), published.clone())];
        sides.extend(
            self.scenarios.iter().filter_map(|(key, name)| Some((name.clone(), choice.with_patch(key).rules().ok()?))),
        );
        let editions = built_in_ids().filter_map(|id| Choice::named(&id).rules().ok());
        let editions = editions.filter(|edition| edition.game == published.game && edition.id != published.id);
        sides.extend(editions.map(|edition| (lang.noun(&edition.name).to_owned(), edition)));
        let sides = Vec::from_iter(sides.iter().map(|(name, rules)| (name.clone(), &**rules)));
        Ok(progression::side_by_side(Names { rules: &published, lang }, &sides, &self.habits, self.player, self.piece))
    }
}

/// In this language, whatever the page's.
#[derive(Serialize, Deserialize)]
pub struct WriteNotes(pub Scenario, pub Lang);

impl Job for WriteNotes {
    const NAME: &str = "notes";
    type Answer = Vec<Block>;

    fn run(self, context: Context) -> Outcome<Vec<Block>> {
        let Self(scenario, lang) = &self;
        let patched = scenario.patched(context).choice();
        context.worded(notes::of(patched, *lang, &scenario.character.habits))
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
        scenario.patched(context).with_whole_rules(|names| economy::blocks(names, &scenario.character, *players))
    }
}
