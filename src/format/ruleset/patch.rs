//! Changes to a ruleset's figures. Each records the value that it replaces, so that a patch made for
//! other rules never edits the wrong thing.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::aims::{Movable, TargetEntry};
use super::{Fault, Problem, figures, shape};
use crate::format::file_kind::FileKind;
use crate::format::item_id::Unknown;
use crate::format::{json, pack};
use crate::model::{Noun, Ruleset, limits};

/// The newest, which adds the targets and the figures that may move. A patch without those is written as 1.
const FORMAT: u64 = 2;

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
    /// What the patch is for. Each becomes a check.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<TargetEntry>,
    /// The figures that the solver may change to meet the targets.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub may_move: Vec<Movable>,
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
        let (changes, targets, may_move) = (Vec::new(), Vec::new(), Vec::new());
        Self { schema: None, format: 1.into(), ruleset: ruleset.to_owned(), name: None, changes, targets, may_move }
    }

    pub fn read(json: &str) -> Result<Self, Vec<Fault>> {
        let (patch, faults): (Self, _) = super::read_mended(json, FileKind::Patch, FORMAT, shape::PATCH)?;
        let formats = 1..=FORMAT;
        let lengths = [
            ("changes", patch.changes.len(), limits::CHANGES),
            ("targets", patch.targets.len(), limits::TARGETS),
            ("may_move", patch.may_move.len(), limits::MOVABLE),
        ];
        match lengths.into_iter().find(|(_, length, most)| length > most) {
            _ if !faults.is_empty() => Err(faults),
            _ if formats.clone().all(|format| patch.format.as_f64() != Some(format as f64)) => {
                Err(Fault::only("format", Problem::NotOneOf(formats.map(|format| format.to_string()).collect())))
            }
            Some((field, _, most)) => Err(Fault::only(field, Problem::TooMany(most))),
            None => Ok(patch),
        }
    }

    pub fn has_aims(&self) -> bool {
        !self.targets.is_empty() || !self.may_move.is_empty()
    }

    pub fn is_blank(&self) -> bool {
        self.changes.is_empty() && self.name.is_none() && !self.has_aims()
    }

    fn in_lowest_format(&self) -> Self {
        Self { format: if self.has_aims() { FORMAT } else { 1 }.into(), ..self.clone() }
    }

    /// As a file for people to read.
    pub fn written(&self) -> String {
        serde_json::to_string_pretty(&self.in_lowest_format()).unwrap_or_default()
    }

    /// What stands for the patch in a link and in storage; empty if it is blank.
    pub fn packed(&self) -> String {
        if self.is_blank() {
            String::new()
        } else {
            pack::seal(&json::write(&self.in_lowest_format()), "", pack::compressed)
        }
    }

    pub fn rename(&mut self, name: &str) {
        self.name = Some(name.trim()).filter(|name| !name.is_empty()).map(Noun::plain);
    }

    /// In the place of any for the same item and player. One that asks nothing only removes that.
    pub fn set_target(&mut self, target: TargetEntry) {
        let is_its_own = |known: &TargetEntry| known.item == target.item && known.player == target.player;
        let place = self.targets.iter().position(is_its_own).unwrap_or(self.targets.len());
        self.targets.retain(|known| !is_its_own(known));
        if !target.asks_nothing() {
            self.targets.insert(place, target);
        }
    }

    pub fn let_move(&mut self, movable: Movable) {
        match self.may_move.iter_mut().find(|known| known.path == movable.path) {
            Some(known) => *known = movable,
            None => self.may_move.push(movable),
        }
    }

    /// Removes the targets and the movable figures that the rules lack, and gives their faults.
    pub fn drop_unsound_aims(&mut self, rules: &Ruleset, file: &Value) -> Vec<Fault> {
        let mut faults = Vec::new();
        self.targets.retain(|target| target.check(rules).map_err(|fault| faults.push(fault)).is_ok());
        self.may_move.retain(|movable| movable.check(file).map_err(|fault| faults.push(fault)).is_ok());
        faults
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
        outdated.into_iter().map(|(_, fault)| fault.set_aside()).collect()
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
