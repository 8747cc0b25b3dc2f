//! The jobs about a character's past and goals, and about several characters.

use serde::{Deserialize, Serialize};

use super::job::{Context, Job, Outcome};
use super::plan::MakePlan;
use crate::api::typed::farm::{Question, Routine};
use crate::api::typed::link::Link;
use crate::api::typed::progress::{self, Progress};
use crate::api::typed::{Block, SEED, party_report, plan_summary};
use crate::app::goals::first_plan;
use crate::i18n::{Names, excerpt};
use crate::model::{Character, Goal, Item, Plan, limits};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadDiary {
    pub character: Character,
    /// What today's plan is after.
    pub wanted: Vec<Item>,
    pub today: u32,
}

impl Job for ReadDiary {
    const NAME: &str = "read-diary";
    type Answer = Progress;

    fn run(self, context: Context) -> Outcome<Progress> {
        context.with_names(|names| progress::progress(names, &self.character, &self.wanted, self.today))
    }
}

/// Another order is worth a player's trouble if a date falls below this share of what it was.
const VISIBLY_SOONER: f64 = 0.95;

#[derive(Serialize, Deserialize)]
pub struct SuggestOrder(pub MakePlan);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BetterOrder {
    pub goals: Vec<Goal>,
    /// What it gains.
    pub sentence: String,
}

impl Job for SuggestOrder {
    const NAME: &str = "suggest-order";
    type Answer = Option<BetterOrder>;

    fn run(self, context: Context) -> Outcome<Self::Answer> {
        let MakePlan { plan, character, .. } = &self.0;
        context.with_names(|names| {
            let routine = &Routine::new(names.rules, &character.habits, character.level);
            let goals = Question { rules: names.rules, plan, bag: &character.bag, routine }.soonest_order()?;
            let moved = goals.iter().zip(&plan.goals).position(|(new, old)| new != old)?;
            let at_that_place = |goals: &[Goal]| {
                let start = Plan { goals: goals[..=moved].to_vec(), ..plan.clone() };
                let mut summary = plan_summary::summary(names, &start, character, SEED);
                Some((summary.dates.pop()?.days_p50.unwrap_or(f64::INFINITY), summary.times.pop()?))
            };
            // The order goes by average yields, and is of no use to a player who would see no sooner a date.
            let (days, time) = at_that_place(&goals)?;
            if at_that_place(&plan.goals).is_some_and(|(days_now, _)| days >= days_now * VISIBLY_SOONER) {
                return None;
            }
            Some(BetterOrder { sentence: names.lang.sooner_order(&names.goal(goals[moved]), &time), goals })
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct CompareParty {
    /// Each under the name that the page shows.
    pub characters: Vec<Character>,
    /// Share links, one a line, each perhaps after a name.
    pub links: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    pub blocks: Vec<Block>,
    /// The lines that were left out, and why.
    pub problems: Vec<String>,
}

impl Job for CompareParty {
    const NAME: &str = "compare-party";
    type Answer = Party;

    fn run(self, context: Context) -> Outcome<Party> {
        let lang = context.lang;
        let lines = Vec::from_iter(self.links.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()));
        if lines.len() > limits::PARTY_LINKS {
            return Err(vec![lang.too_many_links(&lang.number(limits::PARTY_LINKS as u64))]);
        }
        context.with_names(|names| {
            let (mut characters, mut problems) = (self.characters.clone(), Vec::new());
            for (line, number) in lines {
                match guest(names, line, number) {
                    Ok(guest) if characters.contains(&guest) => {}
                    Ok(guest) => characters.push(guest),
                    Err(cause) => problems.push(lang.link_left_out(&lang.number(number), &cause)),
                }
            }
            let with_plan = |character: Character| {
                let plan = character.plan.clone().unwrap_or_else(|| first_plan(names.rules));
                (character, plan)
            };
            Party {
                blocks: party_report::blocks(names, &Vec::from_iter(characters.into_iter().map(with_plan)), SEED),
                problems,
            }
        })
    }
}

fn guest(names: Names, line: &str, number: u64) -> Result<Character, String> {
    let Names { rules, lang } = names;
    let address = line.split_whitespace().rfind(|word| word.contains('#')).ok_or(lang.not_a_link())?;
    let link = Link::read(address.split_once('#').unwrap_or_default().1.trim_end_matches(['>', ')', '.', ',']));
    if let Some(other) = link.value("ruleset").filter(|id| *id != rules.id) {
        return Err(lang.link_of_other_rules(&excerpt(other)));
    }
    let inputs = link.inputs(rules, &first_plan(rules)).map_err(|error| names.link_error(&error))?;
    let character = inputs.pack.and_then(|pack| pack.character).ok_or(lang.link_has_no_bag())?;
    let written = line[..line.find(address).unwrap_or(0)].trim_matches([' ', '\t', ':', '-']);
    let name = [character.name.trim(), written].into_iter().find(|name| !name.is_empty());
    let name = name.map_or_else(|| lang.link_number(&lang.number(number)), excerpt);
    Ok(Character { name, plan: inputs.plan, ..character })
}
