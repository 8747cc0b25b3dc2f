use super::Waiting;
use super::sure_wins::SureWins;
use crate::model::{Habits, Item, Ruleset};

/// What gambling a pile of like keys wins and loses.
#[derive(Clone, Debug, PartialEq)]
pub struct Stake {
    pub key: Item,
    /// The same family's key in the next grade.
    pub prize: Item,
    /// The keys that one gamble stakes.
    pub takes: u64,
    pub gambles: u64,
    pub spent: u64,
    pub kept: u64,
    /// The chance of winning at least one key.
    pub wins_any: f64,
    /// The chance of winning at least one `prize`.
    pub wins_prize: f64,
}

/// Nothing if the key can't be gambled.
pub fn stake(rules: &Ruleset, key: Item, held: u64, habits: &Habits) -> Option<Stake> {
    let gamble = rules.recipes.gamble_staking(key)?;
    let (prize, takes) = (rules.catalogue.above(key)?, gamble.takes(key));
    let gambles = held / takes;
    let sure = SureWins::of(gamble, habits).map_or(0, |wins| wins.among(gambles));
    let within =
        |chance: f64, gambles: u64| Waiting::for_hits(chance, 1).map_or(0.0, |wait| wait.shown_chance(gambles));
    let at_least_once = |by_luck: f64, when_sure: f64| {
        let of_sure = within(when_sure, sure);
        of_sure + (1.0 - of_sure) * within(by_luck, gambles - sure)
    };
    Some(Stake {
        key,
        prize,
        takes,
        gambles,
        spent: gambles * takes,
        kept: held % takes,
        wins_any: at_least_once(gamble.chance_of_any(), 1.0),
        wins_prize: at_least_once(gamble.chance_of(prize), 1.0 / gamble.outputs.len() as f64),
    })
}
