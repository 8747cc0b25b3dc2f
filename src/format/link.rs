//! The URL fragment: readable keys that a wiki editor can type.

use percent_encoding::percent_decode_str;

use super::entries::Entries;
use super::goals::{self, GoalError};
use super::item_id::{self, Unknown};
use crate::model::{GradeId, Plan, Ruleset};

const KEYS: [&str; 6] = ["goal", "from", "trade_in", "ruleset", "lang", "view"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Goal(GoalError),
    /// A key, and the value of it that names nothing.
    Value(&'static str, Unknown),
    MisspeltKey(Unknown),
}

pub struct Link(Entries<String>);

impl Link {
    pub fn read(fragment: &str) -> Self {
        let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().trim().to_owned();
        let pairs = fragment.trim_start_matches('#').split('&').filter(|pair| !pair.is_empty());
        let pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        Self(Entries(pairs.map(|(key, value)| (decoded(key), decoded(value))).collect()))
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// The plan that the link spells out, if it says anything of one. Without goals it takes `current`'s.
    pub fn plan(&self, rules: &Ruleset, current: &Plan) -> Result<Option<Plan>, LinkError> {
        self.check_keys(rules)?;
        if ["goal", "from", "trade_in"].iter().all(|key| self.value(key).is_none()) {
            return Ok(None);
        }
        let lines: Vec<&str> = self
            .0
            .iter()
            .filter(|(key, _)| *key == "goal")
            .map(|(_, line)| line.as_str())
            .collect();
        let goals = if lines.is_empty() {
            current.goals.clone()
        } else {
            goals::parse(rules, &lines.join(", ")).map_err(LinkError::Goal)?
        };
        let from =
            self.value("from").map(|id| item_id::parse_grade(&rules.catalogue, id)).transpose();
        let from = from.map_err(|unknown| LinkError::Value("from", unknown))?.unwrap_or(GradeId(0));
        let trade_in = match self.value("trade_in") {
            None | Some("0" | "false") => false,
            Some("1" | "true") => true,
            Some(other) => {
                return Err(LinkError::Value(
                    "trade_in",
                    Unknown::among(other, ["true".to_owned()]),
                ));
            }
        };
        Ok(Some(Plan { goals, from, trade_in }))
    }

    /// A key that resembles none is left alone: other sites add their own.
    fn check_keys(&self, rules: &Ruleset) -> Result<(), LinkError> {
        let strangers = self.0.iter().filter(|(key, _)| !KEYS.contains(key));
        let mut strangers = strangers.map(|(key, _)| Unknown::among(key, KEYS.map(str::to_owned)));
        if let Some(misspelt) = strangers.find(|unknown| unknown.nearest.is_some()) {
            return Err(LinkError::MisspeltKey(misspelt));
        }
        match self.value("ruleset") {
            Some(id) if id != rules.id => {
                Err(LinkError::Value("ruleset", Unknown::among(id, [rules.id.clone()])))
            }
            _ => Ok(()),
        }
    }
}

/// The keys of a plan, leaving defaults out.
pub fn write_plan(rules: &Ruleset, plan: &Plan) -> String {
    let mut keys = format!("goal={}", goals::write(&rules.catalogue, &plan.goals));
    if plan.from > GradeId(0) {
        keys.push_str(&format!("&from={}", rules.catalogue.grade(plan.from).id));
    }
    if plan.trade_in {
        keys.push_str("&trade_in=1");
    }
    keys
}
