//! The workbench's slow questions.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::api::typed::design::levers::Levers;
use crate::api::typed::design::{comparison, curve, economy, review};
use crate::api::typed::farm::{FarmError, Routine};
use crate::api::typed::figure_names::FigureNames;
use crate::api::typed::ruleset::Choice;
use crate::api::typed::{Pace, item_id, pace, starting_bag};
use crate::browser::wire;
use crate::i18n::{Lang, Names};
use crate::model::{Character, Habits, Item};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Study {
    /// Gives blocks.
    Comparison,
    /// Gives a review.
    Checks,
    /// Each of these gives a sheet.
    Curve {
        piece: String,
    },
    Sensitivity {
        goal: String,
        is_in_days: bool,
    },
    /// Gives sentences, and figures to set.
    Seek {
        goal: String,
        is_in_days: bool,
        path: String,
        target: f64,
    },
    /// Gives blocks.
    Economy {
        players: u64,
    },
}

/// The patch comes with the question, since it changes with each edit.
#[derive(Serialize, Deserialize)]
pub struct DesignOrder {
    pub study: Study,
    pub patch: String,
    /// Whose assumptions the times use.
    pub character: Character,
}

type Paces = BTreeMap<Item, Result<Pace, FarmError>>;

thread_local! {
    /// The times before the patch, which no edit changes, and the habits that they are for.
    static BEFORE: RefCell<(Habits, Paces)> = RefCell::default();
}

pub fn study(lang: Lang, unpatched: Choice, order: DesignOrder) -> Option<Vec<u8>> {
    let DesignOrder { study, patch, character } = order;
    let choice = unpatched.with_patch(&patch);
    let rules = &*choice.rules().ok()?;
    let (names, habits) = (Names { rules, lang }, &character.habits);
    let with_levers = |goal: &str, is_in_days: bool, work: &dyn Fn(Levers) -> Vec<u8>| {
        let file = choice.patched_file().ok()?;
        Some(work(Levers {
            names: FigureNames { names, file: &file },
            habits,
            goal: item_id::find(rules, goal)?,
            is_in_days,
        }))
    };
    Some(match study {
        Study::Comparison => {
            let before = &*unpatched.with_patch("").rules().ok()?;
            let planned = |rules, item| pace(rules, &Routine::new(rules, habits, None), &starting_bag(rules), item);
            let remembered = |item: Item| {
                BEFORE.with_borrow_mut(|known| {
                    if known.0 != *habits {
                        *known = (habits.clone(), Paces::new());
                    }
                    known.1.entry(item).or_insert_with(|| planned(before, item)).clone()
                })
            };
            wire::write(&comparison::blocks(
                names,
                before,
                Some(&|item, is_after| if is_after { planned(rules, item) } else { remembered(item) }),
            ))
        }
        Study::Checks => {
            let before = unpatched.with_patch("").rules().ok().filter(|_| rules.patch.is_some());
            wire::write(&review::review(names, before.as_deref()))
        }
        Study::Curve { piece } => {
            wire::write(&curve::sheet(names, &Routine::new(rules, habits, None), rules.catalogue.find_base(&piece)?))
        }
        Study::Sensitivity { goal, is_in_days } => {
            with_levers(&goal, is_in_days, &|levers| wire::write(&levers.sensitivity()))?
        }
        Study::Seek { goal, is_in_days, path, target } => with_levers(&goal, is_in_days, &|levers| {
            levers.seek(&path, target).as_ref().map(wire::write).unwrap_or_default()
        })?,
        Study::Economy { players } => wire::write(&economy::blocks(names, &character, players)),
    })
}
