//! The workbench's slow questions.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::api::typed::design::levers::Levers;
use crate::api::typed::design::{comparison, curve, economy, findings};
use crate::api::typed::farm::{FarmError, Routine};
use crate::api::typed::figure_names::FigureNames;
use crate::api::typed::ruleset::Choice;
use crate::api::typed::{Pace, item_id, json, pace, save, starting_bag};
use crate::i18n::{Lang, Names};
use crate::model::Item;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Study {
    /// Gives blocks.
    Comparison,
    /// Gives findings.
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
    /// Of one character, whose assumptions the times use.
    pub save: String,
}

type Paces = BTreeMap<Item, Result<Pace, FarmError>>;

thread_local! {
    /// The times before the patch, which no edit changes, and the save that they are for.
    static BEFORE: RefCell<(String, Paces)> = RefCell::default();
}

pub fn study(lang: Lang, unpatched: Choice, order: &str) -> Option<String> {
    let DesignOrder { study, patch, save } = serde_json::from_str(order).ok()?;
    let choice = unpatched.with_patch(&patch);
    let rules = &*choice.rules().ok()?;
    let (names, roster) = (Names { rules, lang }, save::read(rules, &save).ok()?);
    let character = &roster.characters()[0];
    let habits = &character.habits;
    let with_levers = |goal: &str, is_in_days: bool, work: &dyn Fn(Levers) -> String| {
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
                    if known.0 != save {
                        *known = (save.clone(), Paces::new());
                    }
                    known.1.entry(item).or_insert_with(|| planned(before, item)).clone()
                })
            };
            json::write(&comparison::blocks(
                names,
                before,
                Some(&|item, is_after| if is_after { planned(rules, item) } else { remembered(item) }),
            ))
        }
        Study::Checks => json::write(&findings::all(names)),
        Study::Curve { piece } => {
            json::write(&curve::sheet(names, &Routine::new(rules, habits, None), rules.catalogue.find_base(&piece)?))
        }
        Study::Sensitivity { goal, is_in_days } => {
            with_levers(&goal, is_in_days, &|levers| json::write(&levers.sensitivity()))?
        }
        Study::Seek { goal, is_in_days, path, target } => {
            with_levers(&goal, is_in_days, &|levers| json::write(&levers.seek(&path, target)))?
        }
        Study::Economy { players } => json::write(&economy::blocks(names, character, players)),
    })
}
