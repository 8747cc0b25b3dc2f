//! What is the same for every simulated player.

use super::shortage::Shortage;
use super::total::Total;
use crate::engine::farm::activity::Activity;
use crate::engine::farm::crafting::Crafting;
use crate::engine::farm::linear::Row;
use crate::engine::farm::network::Network;
use crate::engine::farm::reach;
use crate::engine::farm::tableau::Tableau;
use crate::model::order::{self, After};

/// A key, or what pity guarantees, is waited for hit by hit if this few are short. So is anything else of which
/// the goals take very few.
pub const FEW: f64 = 16.0;
const VERY_FEW: f64 = 4.0;
/// Against a day of waiting, what a player minds a day's hours of play, and going without all that is needed of an item.
const PLAY: f64 = 1e-3;
const GOING_WITHOUT: f64 = 1e7;

pub struct Setting<'a> {
    pub network: &'a Network,
    pub crafting: &'a Crafting,
    /// By activity.
    pub terms: Box<[Terms]>,
    /// By activity, a rank above that of those which give what it costs.
    pub ranks: Box<[u32]>,
    /// Whether some pay for each other, so that no ranks will do.
    pub has_loop: bool,
    /// By slot, whether tries may call for more of it at any time.
    pub is_cost: Box<[bool]>,
    /// By slot, whether tries must leave what the goals need of it.
    pub is_kept: Box<[bool]>,
    pub can_be_rare: Vec<bool>,
    /// The programme that players go by. Its columns start with the activities and
    /// the days, and its rows with the slots.
    pub programme: Tableau,
}

/// What a try takes and gives.
pub struct Terms {
    /// What must be in the bag first.
    pub paid: Vec<(usize, f64)>,
    /// What is added to the goals instead, since it is crafted.
    pub debts: Vec<(usize, f64)>,
    pub totals: Vec<(usize, Total)>,
    /// Whether it takes no time, and nothing that anything else could use, so that there is no harm in it.
    pub is_harmless: bool,
}

impl<'a> Setting<'a> {
    pub fn new(network: &'a Network, crafting: &'a Crafting) -> Self {
        let (steady, slots, goals) =
            (reach::steady_under(network, crafting), network.items.len(), network.mean_goals());
        let terms: Box<[Terms]> =
            network.activities.iter().map(|activity| Terms::new(activity, network, crafting, &steady)).collect();
        let (ranks, has_loop) = ranks(network, &terms);
        // The stock is left out, so that a fuller bag is played in the same way.
        let mut shortage = Shortage::none(slots);
        shortage.assess(crafting, &goals, &vec![0.0; slots]);
        let has_pity = |slot: usize| {
            let mut guarantees = network.activities.iter().filter_map(|activity| activity.pity.as_ref());
            guarantees.any(|(guarantee, _)| guarantee.hit.rate(slot) > 0.0)
        };
        let can_be_rare = |slot: usize| {
            crafting.mains[slot].is_none()
                && (network.is_key(slot) || shortage.short[slot] <= VERY_FEW || has_pity(slot))
        };
        let can_be_rare = (0..slots).map(can_be_rare).collect();

        let finite = (0..slots).filter(|slot| !steady[*slot] && crafting.mains[*slot].is_none());
        let finite = finite.map(|slot| (slot, shortage.short[slot])).filter(|(_, needed)| *needed > 0.0);
        Self {
            network,
            crafting,
            terms,
            ranks: ranks.into(),
            has_loop,
            is_cost: costs_and_their_ingredients(network, crafting).into(),
            is_kept: (0..slots).map(|slot| !steady[slot] || network.is_key(slot)).collect(),
            can_be_rare,
            programme: programme(network, crafting, finite),
        }
    }
}

impl Terms {
    fn new(activity: &Activity, network: &Network, crafting: &Crafting, steady: &[bool]) -> Self {
        let is_debt = |slot: usize| !activity.is_instant() && steady[slot] && crafting.mains[slot].is_some();
        let (debts, paid) = activity.cost.iter().partition(|(slot, _)| is_debt(*slot));
        let total = |&(slot, _): &(usize, f64)| {
            let mut total = Total::default();
            activity.drops.iter().filter(|drop| drop.of == slot).for_each(|drop| total.add(Total::of(drop), 1.0));
            (slot, total)
        };
        let has_no_other_use = |&(slot, _): &(usize, f64)| {
            let takers = network.activities.iter().filter(|other| other.cost.iter().any(|(paid, _)| *paid == slot));
            let is_ingredient = || network.recipes.iter().any(|recipe| recipe.need_of(slot, 1.0) > 0.0);
            takers.count() == 1 && (network.is_key(slot) || network.mean_goals()[slot] == 0.0 && !is_ingredient())
        };
        let is_harmless = activity.seconds == 0.0 && activity.cost.iter().all(has_no_other_use);
        Self { paid, debts, totals: activity.yields.iter().map(total).collect(), is_harmless }
    }
}

/// For the fewest days and then the fewest hours, with only the main recipes. It can go without the slots that are
/// `finite`, each given with what is needed of it, so that a stock which falls short on average is still tried.
fn programme(network: &Network, crafting: &Crafting, finite: impl Iterator<Item = (usize, f64)>) -> Tableau {
    let (slots, days) = (network.items.len(), network.activities.len());
    let mut rows = vec![Row::default(); slots + 1 + network.caps.len()];
    let mut costs = Vec::new();
    let mut add_column = |cost: f64, terms: &mut dyn Iterator<Item = (usize, f64)>| {
        terms
            .filter(|(_, amount)| *amount != 0.0)
            .for_each(|(row, amount)| rows[row].terms.push((costs.len(), amount)));
        costs.push(cost);
    };
    for activity in &network.activities {
        let limits =
            activity.cap.map(|(cap, each)| (slots + 1 + cap, each)).into_iter().chain([(slots, activity.seconds)]);
        let taken = activity.cost.iter().chain(&activity.upkeep).copied().chain(limits).map(|(row, each)| (row, -each));
        // A try that takes no time counts as a moment, so that none is made for nothing.
        let seconds = activity.seconds.max(1e-3);
        add_column(PLAY * seconds / network.seconds_per_day, &mut activity.yields.iter().copied().chain(taken));
    }
    let daily = network.income.iter().chain([&network.seconds_per_day]).chain(&network.caps);
    add_column(1.0, &mut daily.copied().enumerate());
    for (slot, main) in crafting.mains.iter().enumerate() {
        if let Some(main) = main {
            add_column(0.0, &mut main.inputs.iter().map(|&(input, each)| (input, -each)).chain([(slot, main.batch)]));
        }
    }
    finite.for_each(|(slot, needed)| add_column(GOING_WITHOUT / needed, &mut [(slot, 1.0)].into_iter()));
    // A cap that no activity uses limits nothing.
    let caps = rows.split_off(slots + 1);
    rows.extend(caps.into_iter().filter(|row| row.terms.iter().any(|(column, _)| *column != days)));
    Tableau::new(&rows, &costs)
}

fn ranks(network: &Network, terms: &[Terms]) -> (Vec<u32>, bool) {
    let feeders = |(own, terms): (usize, &Terms)| {
        let gives_cost =
            |other: &usize| terms.paid.iter().any(|(slot, _)| network.activities[*other].yield_of(*slot) > 0.0);
        let others = (0..network.activities.len()).filter(|other| *other != own);
        others.filter(gives_cost).map(|other| After { other, firmness: 0 }).collect()
    };
    let mut ties: Vec<Vec<After>> = terms.iter().enumerate().map(feeders).collect();
    let before: usize = ties.iter().map(Vec::len).sum();
    let ranks = order::depths(&mut ties).expect("every tie gives way");
    (ranks, ties.iter().map(Vec::len).sum::<usize>() < before)
}

fn costs_and_their_ingredients(network: &Network, crafting: &Crafting) -> Vec<bool> {
    let mut is_cost = vec![false; network.items.len()];
    for (slot, _) in network.activities.iter().flat_map(|activity| activity.cost.iter().chain(&activity.upkeep)) {
        is_cost[*slot] = true;
    }
    for &slot in &crafting.order {
        if let (true, Some(main)) = (is_cost[slot], &crafting.mains[slot]) {
            main.inputs.iter().chain(&main.tools).for_each(|(input, _)| is_cost[*input] = true);
        }
    }
    is_cost
}
