//! Tests what the ruleset says that it intends, on the default player.

use super::{Pace, crafts, duration, flows, pace, starting_bag};
use crate::engine::farm::Routine;
use crate::engine::odds::{self, Climb, Need};
use crate::model::{Bag, Goal, GradeId, Habits, Intention, Item, Kind, Recipe, Ruleset, Test, Via, limits};

/// A source that saves less than this share of the hours is not worth reaching.
const WORTHWHILE: f64 = 0.01;

pub struct Verdict<'a> {
    pub intention: &'a Intention,
    /// Where the intention is tested for each grade.
    pub grade: Option<GradeId>,
    pub holds: bool,
    pub outcome: Outcome,
}

/// The case that comes out worst.
#[derive(Clone, Debug)]
pub enum Outcome {
    Proportion {
        source: usize,
        main: Item,
        other: Item,
        dropped: f64,
        needed: f64,
    },
    /// `heaviest` is the source that takes most tries, and `for_key` what the key alone takes.
    Bottleneck {
        piece: Item,
        key: Item,
        bottleneck: Vec<Item>,
        heaviest: Option<(Via, f64)>,
        for_key: Option<(Via, f64)>,
    },
    Level {
        piece: Item,
        needs: u32,
        drops_from: Option<u32>,
    },
    /// Hours with the sources and without them; infinite where the piece is then out of reach.
    Saving {
        piece: Item,
        with: f64,
        without: f64,
    },
    TradeIn {
        piece: Item,
        burnt: f64,
        gambled: f64,
    },
    /// Each input, what the recipe takes, and what the reference does.
    Reference {
        makes: Item,
        inputs: Vec<(Item, u64, u64)>,
    },
    Target {
        item: Option<Item>,
        value: f64,
        range: (f64, f64),
    },
    /// The rules have nothing that the test applies to, or it is out of reach.
    Untestable,
}

type Case = (Option<GradeId>, bool, Outcome);

pub fn verdicts(rules: &Ruleset) -> Vec<Verdict<'_>> {
    let bench = Bench {
        rules,
        routine: Routine::new(rules, &Habits::default(), None),
        bag: starting_bag(rules),
        crafts: crafts(rules),
    };
    let mut verdicts = Vec::new();
    for intention in &rules.intentions {
        let mut cases = bench.cases(&intention.test);
        // Each grade is told by a case that fails, if any does.
        cases.sort_by_key(|(grade, holds, _)| (*grade, *holds));
        cases.dedup_by_key(|(grade, ..)| *grade);
        if cases.is_empty() {
            cases.push((None, false, Outcome::Untestable));
        }
        verdicts.extend(cases.into_iter().map(|(grade, holds, outcome)| Verdict { intention, grade, holds, outcome }));
    }
    verdicts
}

struct Bench<'a> {
    rules: &'a Ruleset,
    routine: Routine,
    bag: Bag,
    crafts: Vec<&'a Recipe>,
}

impl Bench<'_> {
    fn cases(&self, test: &Test) -> Vec<Case> {
        let each_craft = |case: &dyn Fn(&Recipe) -> Option<Case>| {
            self.crafts.iter().take(limits::PLAN).filter_map(|recipe| case(recipe)).collect()
        };
        let target = |item: Option<Item>, value: f64, range: (f64, f64)| {
            vec![(
                None,
                (range.0 * (1.0 - 1e-6)..=range.1 * (1.0 + 1e-6)).contains(&value),
                Outcome::Target { item, value, range },
            )]
        };
        match test {
            Test::DropsInProportion(sources) => self.proportions(sources).into_iter().collect(),
            Test::KeyIsBottleneck => each_craft(&|recipe| self.bottleneck(recipe)),
            Test::LevelMatchesKey => each_craft(&|recipe| self.level(recipe)),
            Test::Worthwhile(sources, grades) => each_craft(&|recipe| self.saving(recipe, sources, grades)),
            Test::TradeInPays => each_craft(&|recipe| self.trade_in(recipe)),
            Test::Reference(makes, reference) => Vec::from_iter(self.rules.recipe(*makes).map(|recipe| {
                let own: Bag = recipe.cost.inputs.iter().copied().collect();
                let inputs: Vec<_> =
                    reference.inputs.iter().map(|&(item, amount)| (item, own.count(item), amount)).collect();
                (
                    None,
                    inputs.iter().all(|(_, own, theirs)| own == theirs),
                    Outcome::Reference { makes: *makes, inputs },
                )
            })),
            Test::Yield { item, sources, hours, range } => {
                target(*item, self.daily(*item, sources) * hours / limits::HOURS as f64, *range)
            }
            Test::Hours(item, range) => self
                .hours(&self.routine, &self.bag, *item)
                .map(|hours| target(Some(*item), hours, *range))
                .unwrap_or_default(),
        }
    }

    fn inputs_of(&self, recipe: &Recipe, kind: Kind) -> Vec<(Item, u64)> {
        recipe.cost.inputs.iter().copied().filter(|(item, _)| self.rules.catalogue.kind(*item) == kind).collect()
    }

    fn key_of(&self, recipe: &Recipe) -> Option<Item> {
        self.rules.key_of(recipe).map(|(key, _)| key)
    }

    fn hours(&self, routine: &Routine, bag: &Bag, item: Item) -> Option<f64> {
        duration(self.rules, routine, bag, Goal { item, count: 1 }).map(|(_, hours)| hours)
    }

    fn proportions(&self, sources: &[usize]) -> Option<Case> {
        let mut cases = Vec::new();
        for &source in sources {
            let yields = flows::yields(self.rules, &self.routine, source);
            let dropped = |material: Item| {
                yields.iter().filter(|(item, _)| item.base == material.base).fold(0.0, |sum, (_, mean)| sum + mean)
            };
            for materials in self.crafts.iter().map(|recipe| self.inputs_of(recipe, Kind::Material)) {
                let Some(&(main, most)) = materials.iter().max_by_key(|(_, amount)| *amount) else { continue };
                let others = materials.iter().filter(|(other, _)| *other != main && dropped(*other) > 0.0);
                cases.extend(others.map(|&(other, amount)| {
                    (source, main, other, dropped(main) / dropped(other), most as f64 / amount as f64)
                }));
            }
        }
        let (source, main, other, dropped, needed) =
            cases.into_iter().min_by(|a, b| (a.3 / a.4).total_cmp(&(b.3 / b.4)))?;
        Some((None, dropped >= needed * (1.0 - 1e-9), Outcome::Proportion { source, main, other, dropped, needed }))
    }

    fn bottleneck(&self, recipe: &Recipe) -> Option<Case> {
        let (piece, key) = (recipe.makes(), self.key_of(recipe)?);
        let heaviest = |pace: &Pace| pace.tries.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1));
        let at_level = Routine { level: Some(recipe.level), ..self.routine.clone() };
        let whole = pace(self.rules, &self.routine, &self.bag, piece).ok()?;
        let for_key = pace(self.rules, &at_level, &self.bag, key).ok().as_ref().and_then(heaviest);
        let (holds, heaviest) = (whole.bottleneck.contains(&key), heaviest(&whole));
        Some((piece.grade, holds, Outcome::Bottleneck { piece, key, bottleneck: whole.bottleneck, heaviest, for_key }))
    }

    /// A source that must be paid for is outside the level bands.
    fn level(&self, recipe: &Recipe) -> Option<Case> {
        let key = self.key_of(recipe)?;
        let drops_from = self
            .rules
            .sources
            .iter()
            .filter(|source| source.cost.inputs.is_empty() && source.gives(key))
            .map(|source| source.level)
            .min();
        Some((
            recipe.makes().grade,
            drops_from == Some(recipe.level),
            Outcome::Level { piece: recipe.makes(), needs: recipe.level, drops_from },
        ))
    }

    /// With the key in the bag, so that only the materials count.
    fn saving(&self, recipe: &Recipe, sources: &[usize], grades: &[GradeId]) -> Option<Case> {
        let piece = Some(recipe.makes())
            .filter(|piece| grades.is_empty() || piece.grade.is_some_and(|grade| grades.contains(&grade)))?;
        let bag: Bag = self.bag.iter().chain(self.inputs_of(recipe, Kind::Key)).collect();
        let hours = |is_on: bool| {
            let mut routine = self.routine.clone();
            sources.iter().for_each(|source| routine.sources[*source].is_on = is_on);
            self.hours(&routine, &bag, piece)
        };
        let (with, without) = (hours(true)?, hours(false).unwrap_or(f64::INFINITY));
        Some((piece.grade, with <= without * (1.0 - WORTHWHILE), Outcome::Saving { piece, with, without }))
    }

    /// Both ways are counted in keys of the grade below.
    fn trade_in(&self, recipe: &Recipe) -> Option<Case> {
        let (rules, key) = (self.rules, self.key_of(recipe)?);
        let piece =
            rules.trade_in_pieces(recipe.makes()).into_iter().find(|piece| piece.base == recipe.makes().base)?;
        let fused =
            rules.fusing(piece).map_or(1.0, |fusing| (fusing.cost.inputs[0].1 as f64).powi(i32::from(piece.tier) - 1));
        let burnt = fused / Climb::to(rules, piece).map_or(1.0, |climb| climb.survival());
        let gambles = odds::waiting(rules, Via::Gamble(piece.grade?), &Need { items: vec![key], count: 1 }).ok();
        let gambled = gambles
            .zip(rules.recipes.gambles().next())
            .map_or(f64::INFINITY, |(gambles, ((_, takes), _))| gambles.mean() * takes as f64);
        Some((None, burnt <= gambled, Outcome::TradeIn { piece, burnt, gambled }))
    }

    fn daily(&self, item: Option<Item>, sources: &[usize]) -> f64 {
        let Some(item) = item else {
            return sources
                .iter()
                .map(|source| flows::tries_a_day(self.rules, &self.routine, *source))
                .fold(0.0, f64::max);
        };
        let mut routine = Routine { level: Some(u32::MAX), ..self.routine.clone() };
        routine
            .sources
            .iter_mut()
            .enumerate()
            .for_each(|(source, practice)| practice.is_on = sources.contains(&source));
        duration(self.rules, &routine, &Bag::default(), Goal { item, count: 1 }).map_or(0.0, |(days, _)| 1.0 / days)
    }
}
