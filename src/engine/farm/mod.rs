//! How long some goals take: the fastest plan on average yields, and that plan played with real luck.

mod action;
mod activity;
mod bottleneck;
mod changes;
mod crafting;
mod involved;
pub(super) mod linear;
mod loot;
mod luck;
mod network;
mod programme;
mod reach;
mod refining;
mod roadmap;
mod routine;
mod salvage;
mod schedule;
mod search;
mod start;
mod steady;
mod tableau;
mod totals;
mod worth;

pub use action::Action;
pub use changes::Change;
use crafting::Crafting;
use linear::Unsolved;
use loot::Loot;
#[cfg(not(target_arch = "wasm32"))]
pub use luck::FinishTimes;
use network::{Network, SlotRecipe};
pub use reach::Lack;
pub use roadmap::{DatedGoal, Harvest, Roadmap};
pub use routine::{Practice, Routine};
use schedule::Schedule;
use search::Found;
pub use worth::{Proposal, Verdict};

use super::{Bill, BillError, bill};
use crate::model::{Bag, GradeId, Item, Kind, Luck, Plan, Ruleset, Source, order};

/// Refining that fails this many times as often as on average is as good as impossible.
const WORST_LUCK: f64 = 30.0;
pub const SECONDS_PER_HOUR: f64 = 3600.0;

#[derive(Clone, Debug, PartialEq)]
pub enum FarmError {
    Bill(BillError),
    /// The level that a step needs, and the player's.
    Level(u32, u32),
    Lacks(Vec<Lack>),
    /// For questions that can give no partial answer: the plan takes these in unknown amounts.
    Incomplete(Vec<Item>),
    /// More items and sources bear on the goals than a plan may have.
    TooWide,
    /// More goals than a plan may put in order.
    TooManyGoals,
    /// The search among tools and loops found no plan within its limit.
    TooManyTools,
    /// The solver found no plan that passes the check.
    Unsound,
}

/// How much work an answer deserves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Care {
    Full,
    /// Only its days count, and a few percent either way in their luck do no harm.
    Rough,
}

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub rules: &'a Ruleset,
    /// Its starting grade and its luck play no part.
    pub plan: &'a Plan,
    pub bag: &'a Bag,
    pub routine: &'a Routine,
}

pub struct Farm<'a> {
    pub question: Question<'a>,
    pub level: u32,
    /// From the lowest grade, at average luck.
    pub bill: Bill,
    /// Nothing where the only way is a stock that falls short on average.
    pub schedule: Option<Schedule>,
    /// What only luck with a finite stock can give.
    pub lacks: Vec<Lack>,
    /// That stock.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the command line names it"))]
    pub rests_on: Vec<(Item, u64)>,
    quickest: Option<Found>,
    network: Network,
    craftings: Vec<Crafting>,
}

impl<'a> Question<'a> {
    pub fn solve(self) -> Result<Farm<'a>, FarmError> {
        self.solve_at_least(1, Care::Full, &self.loot())
    }

    /// For its days alone.
    pub fn solve_roughly(self) -> Result<Farm<'a>, FarmError> {
        self.solve_at_least(1, Care::Rough, &self.loot())
    }

    /// Where the routine has no level, it is the least that the goals need, and no less than `floor`.
    fn solve_at_least(self, floor: u32, care: Care, loot: &Loot) -> Result<Farm<'a>, FarmError> {
        let lacks = match self.solve_from(floor, care, loot) {
            Err(FarmError::Lacks(lacks)) if self.routine.level.is_none() => lacks,
            solved => return solved,
        };
        // A recipe that is no default may be the only way, at a level of its own.
        let recipes = self.rules.recipes.in_tables().filter(|recipe| !recipe.is_default || !recipe.makes_just_one());
        let mut levels = Vec::from_iter(recipes.map(|recipe| recipe.level).filter(|level| *level > floor));
        order::sort_by(&mut levels, Ord::cmp);
        levels.dedup();
        let lowest = levels.get(levels.partition_point(|level| self.solve_from(*level, care, loot).is_err()));
        match (lowest, reach::level_for(&lacks)) {
            (Some(level), _) => self.solve_from(*level, care, loot),
            // What only drops needs no level by itself, but a player who asks for it is at the level that drops it.
            (None, Some(level)) => self.solve_at_least(level, care, loot),
            (None, None) => Err(FarmError::Lacks(lacks)),
        }
    }

    /// Without a level in the routine, takes that of the goals' own recipes and keys, or `floor` if that is more.
    fn solve_from(self, floor: u32, care: Care, loot: &Loot) -> Result<Farm<'a>, FarmError> {
        let Self { rules, routine, .. } = self;
        let plan = Plan { from: GradeId(0), luck: Luck::Mean, ..self.plan.clone() };
        let bill = bill(rules, &plan, self.bag).map_err(FarmError::Bill)?;
        let goal_level = |item: Item| plan.choices.recipe(rules, item.plain()).map_or(1, |recipe| recipe.level);
        let least_level = plan.goals.iter().map(|goal| goal_level(goal.item)).fold(bill.min_level(), u32::max);
        let keys = bill.needed.items().filter(|item| rules.catalogue.kind(*item) == Kind::Key);
        let least_level = keys.filter_map(|key| level_that_drops(rules, key)).fold(least_level, u32::max);
        let level = routine.level.unwrap_or(least_level.max(floor));
        let network = Network::new(self, loot, &bill, level)?;
        let quickest = schedule::quickest(&network);
        let solved = quickest.as_ref().map_err(|unsolved| *unsolved).and_then(|found| match care {
            Care::Full => Schedule::of(&network, found),
            Care::Rough => Ok(Schedule::as_found(&network, found)),
        });
        let playable = Some(&bill).filter(|bill| bill.is_certain() && bill.min_level() <= level);
        let craftings = craftings(&network, solved.as_ref().ok(), playable);

        let lacking_at = |bad_luck: f64| reach::lacking(&network, &craftings[0], &network.goals_at(bad_luck));
        let lacking = lacking_at(WORST_LUCK);
        if level < bill.min_level() && !lacking_at(1.0).is_empty() {
            return Err(FarmError::Level(bill.min_level(), level));
        }
        let lack = |item: Item| Lack {
            item,
            is_piece: rules.catalogue.kind(item) == Kind::Gear,
            remedies: reach::remedies(self, level, item),
        };
        let lacks: Vec<Lack> = lacking.iter().map(|slot| lack(network.items[*slot])).collect();
        let rests_on = reach::stock_towards(&network, &lacking);
        let schedule = match solved {
            Ok(schedule) => Some(schedule),
            Err(Unsolved::TooManyBranches) => return Err(FarmError::TooManyTools),
            Err(_) if lacks.is_empty() => return Err(FarmError::Unsound),
            Err(_) if rests_on.is_empty() && !lacking_at(0.0).is_empty() => return Err(FarmError::Lacks(lacks)),
            Err(Unsolved::Unsound) => return Err(FarmError::Unsound),
            Err(Unsolved::Infeasible) => None,
        };
        Ok(Farm { question: self, level, bill, schedule, lacks, rests_on, quickest: quickest.ok(), network, craftings })
    }

    fn loot(self) -> Loot<'a> {
        Loot::new(self.rules, self.routine)
    }

    /// For a question that shares its routine with no other.
    fn network(self, bill: &Bill, level: u32) -> Result<Network, FarmError> {
        Network::new(self, &self.loot(), bill, level)
    }
}

/// The lowest at which one of the default sources drops the key, other than in a chest of another source's.
fn level_that_drops(rules: &Ruleset, key: Item) -> Option<u32> {
    let drops_it = |(position, source): &(usize, &Source)| {
        let mut own = source.tables.iter().filter(|table| table.of_source.is_none_or(|owner| owner == *position));
        source.is_usual && own.any(|table| table.lines.iter().any(|line| table.chance_of(line, key) > 0.0))
    };
    rules.sources.iter().enumerate().filter(drops_it).map(|(_, source)| source.level).min()
}

/// The ways to make the plan's runs whole: down, up, by solving again, or as the bill has them. Only those
/// that can be finished are kept, if any can. The first says what is lacking.
fn craftings(network: &Network, schedule: Option<&Schedule>, bill: Option<&Bill>) -> Vec<Crafting> {
    let no_runs = vec![0.0; network.recipes.len()];
    let (runs, seeds) = schedule.map_or((&no_runs, &[][..]), |schedule| (&schedule.work.runs, &schedule.branch.seeds));
    let mut craftings = vec![Crafting::following(network, runs, seeds, f64::floor)];
    if network.recipes.iter().all(SlotRecipe::is_plain) {
        return craftings;
    }
    craftings.push(Crafting::following(network, runs, seeds, f64::ceil));
    if let Some((runs, branch)) = schedule.and_then(|schedule| schedule.whole_runs(network)) {
        craftings.push(Crafting::following(network, &runs, &branch.seeds, f64::round));
    }
    craftings.extend(bill.map(|bill| Crafting::as_billed(network, bill)));
    let goals = network.mean_goals();
    let (whole, short): (Vec<_>, Vec<_>) =
        craftings.into_iter().partition(|crafting| reach::lacking(network, crafting, &goals).is_empty());
    // Where there is no plan, something must say what for.
    if whole.is_empty() || schedule.is_none() && !short.is_empty() { short } else { whole }
}

impl Farm<'_> {
    /// The drops that hold the plan back.
    pub fn bottleneck(&self) -> Vec<Item> {
        let slots = self.quickest.iter().flat_map(|quickest| bottleneck::of(&self.network, quickest));
        slots.map(|slot| self.network.items[slot]).collect()
    }
}
