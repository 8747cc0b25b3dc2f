//! Several characters in one table: who needs what and when, and whose spare keys would help.

use super::plan_summary::{self, PlanSummary};
use super::{Block, Cell, Table};
use crate::i18n::Names;
use crate::model::{Bag, Character, Item, Kind, Plan};

struct Member<'a> {
    name: &'a str,
    plan: &'a Plan,
    summary: PlanSummary,
    missing_keys: Bag,
    spare_keys: Bag,
}

pub fn blocks(names: Names, party: &[(Character, Plan)], seed: u64) -> Vec<Block> {
    let Names { rules, lang } = names;
    let is_key = |(item, _): &(Item, u64)| rules.catalogue.kind(*item) == Kind::Key;
    let mut members = Vec::new();
    for (character, plan) in party {
        let summary = plan_summary::summary(names, plan, character, seed);
        // Without a plan, the bill still says which keys are needed.
        let bill = summary.bill.clone().or_else(|| crate::engine::bill(rules, plan, &character.bag).ok());
        let spare = |(key, held): (Item, u64)| Some((key, held.saturating_sub(bill.as_ref()?.needed.count(key))));
        let spare_keys = character.bag.iter().filter(is_key).filter_map(spare).collect();
        let missing_keys = bill.iter().flat_map(|bill| bill.missing.iter()).filter(is_key).collect();
        members.push(Member { name: &character.name, plan, summary, missing_keys, spare_keys });
    }
    let row = |member: &Member| {
        let loans = member.missing_keys.iter().flat_map(|(key, missing)| {
            let lenders = members.iter().filter(move |other| other.spare_keys.count(key) > 0);
            lenders.map(move |other| {
                lang.key_from(&names.counted(key, missing.min(other.spare_keys.count(key))), other.name)
            })
        });
        let missing = member.summary.scarcest.iter().copied().filter(|missing| !is_key(missing));
        let missing = member.missing_keys.iter().chain(missing).map(|(item, count)| names.counted(item, count));
        let goals = member.plan.goals.iter().zip(member.summary.times.iter().map(Some).chain(std::iter::repeat(None)));
        let goals =
            goals.map(|(goal, time)| names.goal(*goal) + &time.map(|time| format!(" ({time})")).unwrap_or_default());
        vec![
            Cell::Text(member.name.to_owned()),
            Cell::Text(member.summary.headline.answer.clone()),
            Cell::List(goals.collect()),
            Cell::List(missing.collect()),
            Cell::List(loans.collect()),
        ]
    };
    let headings =
        [lang.who_heading(), lang.when_heading(), lang.goals(), lang.scarcest_heading(), lang.spare_keys_heading()];
    vec![
        Block::Table(Table { headings: headings.map(str::to_owned).into(), rows: members.iter().map(row).collect() }),
        Block::Lines(vec![lang.party_note().to_owned(), names.rules_version()]),
    ]
}
