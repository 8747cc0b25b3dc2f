//! Changes to a ruleset's figures. Each records the value that it replaces, so that a patch made for
//! other rules never edits the wrong thing.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Fault, Problem, figures, shape};
use crate::format::file_kind::FileKind;
use crate::format::item_id::Unknown;
use crate::format::{json, pack};
use crate::model::{Noun, limits};

const FORMAT: u64 = 1;

/// Changes to the figures of a Bigorna ruleset.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Patch {
    #[serde(rename = "$schema", skip_serializing_if = "Option::is_none")]
    schema: Option<String>,
    #[cfg_attr(test, schemars(with = "f64"))]
    format: Value,
    /// The id of the ruleset that it is for.
    pub ruleset: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Noun>,
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Change {
    /// The ids and field names that lead to the figure, joined by dots.
    pub path: String,
    /// Null for a figure that is unknown or left out.
    pub from: Value,
    pub to: Value,
}

impl Patch {
    pub fn empty(ruleset: &str) -> Self {
        Self { schema: None, format: FORMAT.into(), ruleset: ruleset.to_owned(), name: None, changes: Vec::new() }
    }

    pub fn read(json: &str) -> Result<Self, Vec<Fault>> {
        let (patch, faults): (Self, _) = super::read_mended(json, FileKind::Patch, FORMAT, shape::PATCH)?;
        match patch {
            _ if !faults.is_empty() => Err(faults),
            _ if patch.format.as_f64() != Some(FORMAT as f64) => {
                Err(Fault::only("format", Problem::NotOneOf(vec![FORMAT.to_string()])))
            }
            _ if patch.changes.len() > limits::CHANGES => {
                Err(Fault::only("changes", Problem::TooMany(limits::CHANGES)))
            }
            _ => Ok(patch),
        }
    }

    /// As a file for people to read.
    pub fn written(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default()
    }

    /// What stands for the patch in a link and in storage; empty if it changes nothing.
    pub fn packed(&self) -> String {
        if self.changes.is_empty() { String::new() } else { pack::seal(&json::write(self), "", pack::compressed) }
    }

    /// Sets a figure of the unpatched `file`. Setting it back removes the change.
    pub fn set(&mut self, file: &Value, path: &str, to: Value) {
        let from = figures::keys_of(file, path).map_or(Value::Null, |keys| figures::at(file, &keys).clone());
        let change = Change { path: path.to_owned(), from, to };
        let place = self.changes.iter().position(|known| known.path == path).unwrap_or(self.changes.len());
        self.changes.retain(|known| known.path != path);
        if !figures::is_same(&change.from, &change.to) {
            self.changes.insert(place, change);
        }
        self.name = None;
    }

    pub fn apply(&self, file: &mut Value) -> Result<(), Vec<Fault>> {
        if file["id"] != self.ruleset {
            return Err(Fault::only("ruleset", Problem::ForOtherRules(self.ruleset.clone())));
        }
        let faults: Vec<Fault> =
            self.apply_each(file).into_iter().map(|(_, fault)| fault).take(limits::FAULTS).collect();
        if faults.is_empty() { Ok(()) } else { Err(faults) }
    }

    /// Removes the changes to figures that are no longer what they were, and names them.
    pub fn set_aside_outdated(&mut self, file: &Value) -> Vec<Fault> {
        let mut outdated = if file["id"] == self.ruleset { self.apply_each(&mut file.clone()) } else { Vec::new() };
        outdated.retain(|(_, fault)| fault.problem != Problem::NotAFigure);
        outdated.iter().rev().for_each(|(position, _)| _ = self.changes.remove(*position));
        let warning = |(_, Fault { path, problem })| Fault { path, problem: Problem::SetAside(Box::new(problem)) };
        outdated.into_iter().map(warning).collect()
    }

    /// Makes the changes that fit, and gives the position and fault of each other one.
    fn apply_each(&self, file: &mut Value) -> Vec<(usize, Fault)> {
        let mut faults = Vec::new();
        for (position, Change { path, from, to }) in self.changes.iter().enumerate() {
            let problem = match figures::keys_of(file, path).map(|keys| (figures::at(file, &keys), keys)) {
                None if faults.len() >= limits::FAULTS => Problem::Unknown(Unknown { id: path.clone(), nearest: None }),
                None => Problem::Unknown(Unknown::among(path, figures::all(file).iter().map(figures::Figure::path))),
                Some((now, _)) if !figures::is_figure(now) || !figures::is_figure(to) => Problem::NotAFigure,
                Some((now, _)) if !figures::is_same(now, from) => {
                    Problem::Mismatch { expected: from.to_string(), found: now.to_string() }
                }
                Some((_, keys)) => {
                    figures::set(file, &keys, to.clone());
                    continue;
                }
            };
            faults.push((position, Fault { path: path.clone(), problem }));
        }
        faults
    }
}
