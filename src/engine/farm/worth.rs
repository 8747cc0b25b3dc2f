//! What each choice that a player weighs would take off a plan, on average yields and one at a time.

use super::network::Network;
use super::{Action, Change, Farm, Question, Routine, schedule};
use crate::engine::bill;
use crate::engine::odds::{self, Stake};
use crate::model::{Cost, GradeId, Habit, Item, Kind, Luck, Method, Plan, Ruleset, limits};

/// Each takes a programme of its own.
const MOST_SOURCES: usize = 80;
const MOST_OFFERS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Proposal {
    Routine(Change),
    /// A bonus, by its position, at this level.
    Bonus(usize, u32),
    /// Gambling spare keys that are in the bag.
    Stake(Stake),
    /// Protecting the next attempt on this owned piece.
    Ward(Item),
    /// One purchase.
    Offer(Action),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub proposal: Proposal,
    /// Of the plan's days.
    pub share_saved: f64,
    /// In a currency that is bought. A ward's is paid only if the attempt fails.
    pub price: Option<(Item, u64)>,
    /// For a gamble, its chance of bringing nothing; for a ward, that of the attempt's failing.
    pub risk: f64,
}

impl Verdict {
    fn free(proposal: Proposal, share_saved: f64) -> Self {
        Self { proposal, share_saved, price: None, risk: 0.0 }
    }
}

impl Farm<'_> {
    /// The largest saving first. None for a plan that takes no time.
    pub fn verdicts(&self) -> Vec<Verdict> {
        let Some(days) = self.schedule.as_ref().map(|schedule| schedule.days).filter(|days| *days > 0.0) else {
            return Vec::new();
        };
        let scales = Scales { farm: self, days };
        let mut verdicts =
            [scales.routines(), scales.bonuses(), scales.stakes(), scales.wards(), scales.offers()].concat();
        verdicts.sort_by(|a, b| b.share_saved.total_cmp(&a.share_saved));
        verdicts
    }
}

/// A plan, to weigh others against.
struct Scales<'a> {
    farm: &'a Farm<'a>,
    days: f64,
}

fn days_of(network: &Network) -> Option<f64> {
    schedule::quickest(network).ok().map(|found| found.cost)
}

/// What it takes of a currency that is sold for money, or that play never gives.
fn shop_price(rules: &Ruleset, cost: &Cost) -> Option<(Item, u64)> {
    let is_earned = |item: Item| {
        rules.sources.iter().any(|source| source.gives(item))
            || rules.income.iter().any(|income| income.item == item)
            || rules.recipes.iter().any(|recipe| recipe.chance_of(item) > 0.0)
    };
    let is_bought = |item: Item| rules.prices.iter().any(|price| price.item == item) || !is_earned(item);
    cost.inputs.iter().copied().find(|(item, _)| rules.catalogue.kind(*item) == Kind::Currency && is_bought(*item))
}

impl Scales<'_> {
    fn network(&self, routine: &Routine) -> Option<Network> {
        Question { routine, ..self.farm.question }
            .network(&self.farm.bill, routine.level.unwrap_or(self.farm.level))
            .ok()
    }

    fn under(&self, proposal: Proposal, routine: &Routine) -> Option<Verdict> {
        Some(Verdict::free(proposal, 1.0 - days_of(&self.network(routine)?)? / self.days))
    }

    /// A source that a shop sells is among the offers.
    fn routines(&self) -> Vec<Verdict> {
        let (Question { rules, routine, .. }, level) = (self.farm.question, self.farm.level);
        let longer = routine.hours_per_day + 1.0;
        let mut changes =
            Vec::from_iter((self.days > 1.0 && longer <= limits::HOURS as f64).then_some(Change::Hours(longer)));
        changes.extend((!routine.gamble && rules.recipes.any_gamble().is_some()).then_some(Change::Gamble));
        let is_of_use = |source: usize| {
            let source = &rules.sources[source];
            shop_price(rules, &source.cost).is_none() && self.farm.network.items.iter().any(|item| source.gives(*item))
        };
        let sources = routine.sources.iter().enumerate();
        let idle =
            sources.filter(|(source, practice)| !practice.is_on && practice.level <= level && is_of_use(*source));
        changes.extend(idle.take(MOST_SOURCES).map(|(source, _)| Change::Source(source)));
        let locked = routine.sources.iter().filter(|practice| practice.is_on && practice.level > level);
        changes.extend(locked.map(|practice| practice.level).min().map(Change::Level));
        changes
            .into_iter()
            .filter_map(|change| self.under(Proposal::Routine(change), &change.applied_to(routine)))
            .collect()
    }

    /// One with presets is a place to reach, and no choice.
    fn bonuses(&self) -> Vec<Verdict> {
        let Question { rules, routine, .. } = self.farm.question;
        let one_more = |position: usize| {
            let (bonus, habit, mut routine) = (&rules.bonuses[position], Habit::Bonus(position), routine.clone());
            let level = routine.habits.value(rules, habit)? as u32 + 1;
            if level > bonus.most || !bonus.presets.is_empty() {
                return None;
            }
            routine.habits.set(habit, Some(u64::from(level) * Habit::ONE));
            self.under(Proposal::Bonus(position, level), &routine)
        };
        (0..rules.bonuses.len()).filter_map(one_more).collect()
    }

    /// A plan that gambles has them in it already.
    fn stakes(&self) -> Vec<Verdict> {
        let (Question { rules, routine, bag, .. }, bill) = (self.farm.question, &self.farm.bill);
        let weigh = |(key, held): (Item, u64)| {
            let spare = held.saturating_sub(bill.needed.count(key));
            let stake = odds::stake(rules, key, spare, &routine.habits).filter(|stake| stake.gambles > 0)?;
            let mut network = self.farm.network.clone();
            for prize in &rules.recipes.gamble_staking(key)?.outputs {
                network.slots.get(&prize.item).into_iter().for_each(|slot| network.stock[*slot] += stake.wins_prize);
            }
            let risk = 1.0 - stake.wins_any;
            Some(Verdict { risk, ..Verdict::free(Proposal::Stake(stake), 1.0 - days_of(&network)? / self.days) })
        };
        bag.iter().filter(|_| !routine.gamble).filter_map(weigh).collect()
    }

    /// A ward saves the days that losing the piece would add, as often as the attempt fails.
    fn wards(&self) -> Vec<Verdict> {
        let question @ Question { rules, plan, .. } = self.farm.question;
        let weigh = |(piece, _): (Item, u64)| {
            let next = Item { refinement: piece.refinement + 1, ..piece };
            let attempt = rules.refining_attempt(next, true).filter(|_| !plan.ward)?;
            let (ward, risk, mut bag) =
                (attempt.spent_on_failure?, 1.0 - attempt.chance_of(next), question.bag.clone());
            bag.take(piece, 1);
            let without = bill(rules, &Plan { from: GradeId(0), luck: Luck::Mean, ..plan.clone() }, &bag).ok()?;
            let days = days_of(&Question { bag: &bag, ..question }.network(&without, self.farm.level).ok()?)?;
            let offers = rules.recipes.iter().filter(|offer| offer.chance_of(ward) > 0.0 && offer.makes_just_one());
            let price = offers.filter(|_| bag.count(ward) == 0).find_map(|offer| shop_price(rules, &offer.cost));
            Some(Verdict { proposal: Proposal::Ward(piece), share_saved: risk * (days / self.days - 1.0), price, risk })
        };
        self.farm.bill.steps.iter().flat_map(|step| step.head_starts()).filter_map(weigh).collect()
    }

    /// A plan that uses no wards can't tell what buying one is worth.
    fn offers(&self) -> Vec<Verdict> {
        let Question { rules, plan, .. } = self.farm.question;
        let ward = rules.refining.as_ref().and_then(|refining| refining.protection.as_ref()).filter(|_| !plan.ward);
        let sources = (0..rules.sources.len()).filter(|source| rules.sources[*source].level <= self.farm.level);
        let exchanges = rules.recipes.iter().enumerate().filter(|(_, recipe)| {
            recipe.method == Method::Exchange && ward.is_none_or(|ward| recipe.chance_of(ward.item) == 0.0)
        });
        let actions = sources.map(Action::Source).chain(exchanges.map(|(position, _)| Action::Recipe(position)));
        let offers = actions.filter_map(|action| Some((action, shop_price(rules, action.cost(rules))?)));
        offers.take(MOST_OFFERS).filter_map(|(action, price)| self.offer(action, price)).collect()
    }

    /// The plan with this as the only use of the currency, before and after one more purchase is paid for.
    fn offer(&self, action: Action, (currency, each): (Item, u64)) -> Option<Verdict> {
        let Question { routine, bag, .. } = self.farm.question;
        let mut network = match action {
            Action::Source(source) => self.network(&Change::Source(source).applied_to(routine))?,
            Action::Recipe(_) => self.farm.network.clone(),
        };
        let mut verdict = Verdict { price: Some((currency, each)), ..Verdict::free(Proposal::Offer(action), 0.0) };
        let (Some(&slot), Some(activity)) =
            (network.slots.get(&currency), network.activities.iter().find(|activity| activity.action == action))
        else {
            return Some(verdict);
        };
        let is_short = |slot: usize| self.farm.bill.needed.count(network.items[slot]) > bag.count(network.items[slot]);
        verdict.risk = 1.0 - activity.outcomes.chance(is_short).min(1.0);
        network.activities.retain(|other| other.action == action || other.cost.iter().all(|(paid, _)| *paid != slot));
        let before = days_of(&network)?;
        network.stock[slot] += each as f64;
        Some(Verdict { share_saved: (before - days_of(&network)?) / self.days, ..verdict })
    }
}
