//! Which rules to use: a built-in ruleset or a file, with or without a patch.

use std::sync::{Arc, OnceLock};

use serde_json::Value;

use super::patch::Patch;
use super::{Fault, edition, thousands};
use crate::format::built_in::{DEFAULT_ID, PATCHES, RULESETS, built_in_ids};
use crate::format::item_id::Unknown;
use crate::format::pack::{self, PackError};
use crate::format::sheet;
use crate::model::{Noun, Patched, Ruleset};

#[cfg(test)]
pub fn default_rules() -> &'static Ruleset {
    Box::leak(Box::new(Choice::DEFAULT.rules().unwrap()))
}

/// The built-in patches, by id.
pub fn built_in_patches() -> impl Iterator<Item = (&'static str, Patch)> {
    PATCHES.iter().filter_map(|(id, json)| Some((*id, Patch::read(json).ok()?)))
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    UnknownRuleset(Unknown),
    UnknownPatch(Unknown),
    Ruleset(Vec<Fault>),
    Sheet(Vec<sheet::Fault>),
    Patch(Vec<Fault>),
    PackedPatch(PackError),
}

impl Refusal {
    pub fn is_of_patch(&self) -> bool {
        !matches!(self, Self::UnknownRuleset(_) | Self::Ruleset(_) | Self::Sheet(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Given<'a> {
    /// A built-in one's id; for a patch, also its packed form.
    Name(&'a str),
    File(&'a str),
    /// A file that was accepted once, and so must go on opening.
    Stored(&'a str),
}

impl<'a> Given<'a> {
    /// For text from storage, which can only be a name or a JSON object.
    pub fn from_storage(text: &'a str) -> Option<Self> {
        (!text.is_empty())
            .then(|| if text.trim_start().starts_with('{') { Self::Stored(text) } else { Self::Name(text) })
    }

    /// What is doubtful in a file that has opened.
    pub fn warnings(self) -> Vec<Fault> {
        match self {
            Self::Name(_) => Vec::new(),
            Self::File(json) | Self::Stored(json) => thousands::warnings(json),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice<'a> {
    pub ruleset: Option<Given<'a>>,
    pub patch: Option<Given<'a>>,
}

impl<'a> Choice<'a> {
    pub const DEFAULT: Self = Self { ruleset: None, patch: None };

    pub fn named(id: &'a str) -> Self {
        Self { ruleset: Some(Given::Name(id)), patch: None }
    }

    /// `key` is a patch's id or packed form, or empty for none.
    pub fn with_patch(self, key: &'a str) -> Self {
        Self { patch: (!key.is_empty()).then_some(Given::Name(key)), ..self }
    }

    pub fn patched_file(self) -> Result<Value, Refusal> {
        let mut file = self.file()?;
        self.read_patch()?.apply(&mut file).map_err(Refusal::Patch)?;
        Ok(file)
    }

    pub fn rules(self) -> Result<Arc<Ruleset>, Refusal> {
        if self.patch.is_none() {
            return self.unpatched();
        }
        let (mut file, (patch, set_aside)) = (self.file()?, self.patch_and_warnings()?);
        patch.apply(&mut file).map_err(Refusal::Patch)?;
        let mut rules = super::read(&file.to_string()).map_err(Refusal::Patch)?;
        let key = if let Some(Given::Name(name)) = self.patch { name.to_owned() } else { patch.packed() };
        rules.targets = patch.targets.iter().filter_map(|target| target.check(&rules).ok()).collect();
        rules.patch =
            (!patch.is_blank() || !set_aside.is_empty()).then_some(Patched { key, changes: patch.changes.len() });
        Ok(Arc::new(rules))
    }

    fn unpatched(self) -> Result<Arc<Ruleset>, Refusal> {
        static READ: [OnceLock<Result<Arc<Ruleset>, Refusal>>; RULESETS.len()] =
            [const { OnceLock::new() }; RULESETS.len()];
        let read = |json: &str| super::read(json).map(Arc::new).map_err(Refusal::Ruleset);
        match self.text()? {
            (json, Some(position)) => READ[position].get_or_init(|| read(json)).clone(),
            (json, None) => read(json),
        }
    }

    /// With its position, if it is built in.
    fn text(&self) -> Result<(&str, Option<usize>), Refusal> {
        match self.ruleset.unwrap_or(Given::Name(DEFAULT_ID)) {
            Given::File(json) => thousands::check(json).map(|()| (json, None)).map_err(Refusal::Ruleset),
            Given::Stored(json) => Ok((json, None)),
            Given::Name(id) => match RULESETS.iter().position(|(known, _)| *known == id) {
                Some(position) => Ok((RULESETS[position].1, Some(position))),
                None => Err(Refusal::UnknownRuleset(Unknown::among(id, built_in_ids()))),
            },
        }
    }

    /// The ruleset as it is written, with what it extends but without the patch, once it has passed its checks.
    pub fn file(self) -> Result<Value, Refusal> {
        self.unpatched()?;
        edition::whole(self.text()?.0).and_then(|json| super::parsed(&json)).map_err(Refusal::Ruleset)
    }

    /// An empty one if none is given.
    pub fn read_patch(self) -> Result<Patch, Refusal> {
        Ok(self.patch_and_warnings()?.0)
    }

    /// Quicker than reading it, since it is not held against the rules.
    pub fn name_of_patch(self) -> Option<Noun> {
        self.whole_patch().ok()?.name
    }

    /// What is doubtful in the patch, or was set aside.
    pub fn patch_warnings(self) -> Vec<Fault> {
        let set_aside = self.patch.and_then(|_| self.patch_and_warnings().ok()).map(|(_, warnings)| warnings);
        self.patch.map(Given::warnings).into_iter().chain(set_aside).flatten().collect()
    }

    /// A packed patch comes from storage or a link, where nobody can mend it, so it opens as far as it still fits.
    fn patch_and_warnings(self) -> Result<(Patch, Vec<Fault>), Refusal> {
        let mut patch = self.whole_patch()?;
        let is_packed = matches!(self.patch, Some(Given::Name(name)) if is_packed(name));
        let mut set_aside = if is_packed { patch.set_aside_outdated(&self.file()?) } else { Vec::new() };
        if patch.has_aims() && patch.ruleset == self.unpatched()?.id {
            let faults = patch.drop_unsound_aims(&*self.unpatched()?, &self.file()?);
            if !is_packed && !faults.is_empty() {
                return Err(Refusal::Patch(faults));
            }
            set_aside.extend(faults.into_iter().map(Fault::set_aside));
        }
        Ok((patch, set_aside))
    }

    fn whole_patch(self) -> Result<Patch, Refusal> {
        let read = |json: &str| Patch::read(json).map_err(Refusal::Patch);
        match self.patch {
            None => Ok(Patch::empty(&self.unpatched()?.id)),
            Some(Given::File(json)) => thousands::check(json).map_err(Refusal::Patch).and_then(|()| read(json)),
            Some(Given::Stored(json)) => read(json),
            Some(Given::Name(packed)) if is_packed(packed) => {
                read(&pack::unseal(packed, "").map_err(Refusal::PackedPatch)?)
            }
            Some(Given::Name(id)) => {
                let unknown =
                    || Refusal::UnknownPatch(Unknown::among(id, PATCHES.iter().map(|(id, _)| (*id).to_owned())));
                read(PATCHES.iter().find(|(known, _)| *known == id).ok_or_else(unknown)?.1)
            }
        }
    }
}

/// A built-in patch's id starts with a letter.
fn is_packed(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_ruleset_reads_under_its_own_id_and_every_built_in_patch_applies() {
        for (id, json) in RULESETS {
            assert_eq!(super::super::read(json).map(|rules| rules.id), Ok((*id).to_owned()));
        }
        for (id, json) in PATCHES {
            let ruleset = Patch::read(json).unwrap().ruleset;
            let choice = Choice { ruleset: Some(Given::Name(&ruleset)), patch: Some(Given::Name(id)) };
            assert_eq!(choice.rules().err(), None);
        }
    }

    #[test]
    fn a_packed_patch_opens_with_its_outdated_change_set_aside() {
        let changes =
            r#"[{"path": "gamble.takes", "from": 6, "to": 3}, {"path": "grades.orange.level", "from": 50, "to": 55}]"#;
        let json = format!(r#"{{"format": 1, "ruleset": "tempest", "changes": {changes}}}"#);
        let packed = Patch::read(&json).unwrap().packed();
        let choice = Choice::DEFAULT.with_patch(&packed);
        let file = choice.patched_file().unwrap();
        assert_eq!([&file["gamble"]["takes"], &file["grades"][4]["level"]], [5, 55]);
        let named: Vec<String> = choice.patch_warnings().into_iter().map(|fault| fault.path).collect();
        assert_eq!(named, ["gamble.takes"]);
        assert!(Choice { ruleset: None, patch: Some(Given::File(&json)) }.rules().is_err());
    }
}
