//! What the names in a ruleset's tables stand for: items, groups, families and roles.

use std::collections::BTreeMap;

use super::file::RulesetFile;
use super::{Checker, Path, Problem};
use crate::format::entries::Entries;
use crate::format::entries::Inputs;
use crate::format::item_id::{self, Unknown};
use crate::model::{Bag, BaseId, Catalogue, Cost, GradeId, Item};

/// In a recipe's inputs, the item that the recipe makes.
const SELF: &str = "self";

pub struct Scope<'a> {
    pub checker: &'a Checker,
    pub catalogue: &'a Catalogue,
    /// The members of each group and family, and of each role under its family's id.
    lists: BTreeMap<(&'a str, &'a str), Vec<BaseId>>,
    /// The id of each base's family, or nothing.
    family_ids: Vec<&'a str>,
}

impl<'a> Scope<'a> {
    pub fn new(checker: &'a Checker, catalogue: &'a Catalogue, file: &'a RulesetFile) -> Self {
        let mut scope =
            Self { checker, catalogue, lists: BTreeMap::new(), family_ids: vec![""; catalogue.bases.len()] };
        for (id, members) in file.groups.iter() {
            scope.declare(&Path::Top.at("groups").at(id), ("", id), members);
        }
        for (id, name) in file.list_names.iter() {
            checker.noun(&Path::Top.at("list_names").at(id), name);
        }
        let families = Path::Top.at("families");
        for family in &file.families {
            let path = families.at(&family.id);
            for piece in scope.declare(&path.at("pieces"), ("", &family.id), &family.pieces) {
                if !std::mem::replace(&mut scope.family_ids[piece.0 as usize], &family.id).is_empty() {
                    checker.fail(&path.at("pieces"), Problem::Repeated(catalogue.base(piece).id.clone()));
                }
            }
            for (role, members) in family.roles.iter() {
                scope.declare(&path.at("roles").at(role), (&family.id, role), members);
            }
        }
        scope
    }

    fn declare(&mut self, path: &Path, key: (&'a str, &'a str), members: &[String]) -> Vec<BaseId> {
        let name = key.1;
        self.checker.id(path, name);
        self.checker.distinct(path, members.iter().map(String::as_str));
        if members.is_empty() {
            self.checker.fail(path, Problem::Empty);
        }
        let base = |id: &String| self.catalogue.find_base(id).or_else(|| self.unknown(path, id, ""));
        let bases: Vec<BaseId> = members.iter().filter_map(base).collect();
        if name == SELF || self.catalogue.find_base(name).is_some() || self.lists.insert(key, bases.clone()).is_some() {
            self.checker.fail(path, Problem::Repeated(name.to_owned()));
        }
        bases
    }

    fn unknown<T>(&self, path: &Path, name: &str, family: &str) -> Option<T> {
        let lists = self.lists.keys().filter(|key| key.0.is_empty() || key.0 == family).map(|key| key.1.to_owned());
        let known = self.catalogue.bases.iter().map(|base| base.id.clone()).chain(lists);
        self.checker.known(path, Err(Unknown::among(name, known.take_while(|_| !self.checker.is_swamped()))))
    }

    /// The bases that an item, group or family id names; within a recipe, also a role or `self`.
    pub fn bases(&self, path: &Path, name: &str, making: Option<BaseId>) -> Vec<BaseId> {
        let family = making.map_or("", |base| self.family_ids[base.0 as usize]);
        let single = self.catalogue.find_base(name).or(making.filter(|_| name == SELF));
        let list = || self.lists.get(&(family, name)).or_else(|| self.lists.get(&("", name)));
        if !self.checker.has_room(if single.is_some() { 1 } else { list().map_or(1, Vec::len) }) {
            return Vec::new();
        }
        let found = single.map(|base| vec![base]).or_else(|| list().cloned());
        found.or_else(|| self.unknown(path, name, family)).unwrap_or_default()
    }

    pub fn grade(&self, path: &Path, id: &str) -> Option<GradeId> {
        if self.checker.is_swamped() {
            return self.catalogue.find_grade(id);
        }
        self.checker.known(path, item_id::parse_grade(self.catalogue, id))
    }

    /// Splits `<name>[.<grade>]`; nothing if the grade is unknown.
    pub fn reference<'k>(&self, path: &Path, key: &'k str) -> Option<(&'k str, Option<GradeId>)> {
        match key.split_once('.') {
            Some((name, grade)) => Some((name, Some(self.grade(path, grade)?))),
            None => Some((key, None)),
        }
    }

    /// The base in this grade, if it exists in it.
    pub fn item(&self, path: &Path, base: BaseId, grade: Option<GradeId>) -> Option<Item> {
        let item = Item::new(base, grade);
        if self.catalogue.has(item) {
            return Some(item);
        }
        let id = item_id::write(self.catalogue, item);
        let problem =
            if grade.is_none() { Problem::NeedsGrade(id) } else { Problem::Unknown(Unknown { id, nearest: None }) };
        self.checker.fail(path, problem);
        None
    }

    /// The items that `<name>[.<grade>]` stands for.
    pub fn items(&self, path: &Path, key: &str) -> Vec<Item> {
        let Some((name, grade)) = self.reference(path, key) else { return Vec::new() };
        self.bases(path, name, None).into_iter().filter_map(|base| self.item(path, base, grade)).collect()
    }

    /// Reads a table whose keys are grades.
    pub fn by_grade<T, U>(
        &self,
        path: &Path,
        table: &Entries<T>,
        mut read: impl FnMut(&Path, GradeId, &T) -> U,
    ) -> Vec<(GradeId, U)> {
        self.checker.distinct(path, table.iter().map(|(key, _)| key));
        let mut rows = Vec::new();
        for (key, value) in table.iter() {
            if let Some(grade) = self.grade(&path.at(key), key) {
                rows.push((grade, read(&path.at(key), grade, value)));
            }
        }
        rows
    }

    /// As [`Self::cost`], for amounts that can't be unknown.
    pub fn amounts(
        &self,
        path: &Path,
        amounts: &Entries<f64>,
        grade: Option<GradeId>,
        making: Option<BaseId>,
    ) -> Vec<(Item, u64)> {
        let known: Inputs = Entries(amounts.iter().map(|(key, amount)| (key.to_owned(), Some(*amount))).collect());
        self.cost(path, &known, grade, making).inputs
    }

    /// An input that has grades and names none is taken in `grade`.
    pub fn cost(&self, path: &Path, inputs: &Inputs, grade: Option<GradeId>, making: Option<BaseId>) -> Cost {
        let mut cost = Cost::default();
        if !self.checker.has_room(inputs.0.len()) {
            return cost;
        }
        let mut seen = Bag::default();
        for (key, amount) in inputs.iter() {
            let path = path.at(key);
            let amount = amount.map(|amount| self.checker.count(&path, amount));
            let Some((name, named_grade)) = self.reference(&path, key) else { continue };
            for base in self.bases(&path, name, making) {
                let implied = grade.filter(|_| !self.catalogue.base(base).grades.is_empty());
                let Some(item) = self.item(&path, base, named_grade.or(implied)) else { continue };
                if seen.count(item) > 0 {
                    self.checker.fail(&path, Problem::Repeated(item_id::write(self.catalogue, item)));
                }
                seen.set(item, 1);
                match amount {
                    None => cost.unknown.push(item),
                    Some(0) => {}
                    Some(amount) => cost.inputs.push((item, amount)),
                }
            }
        }
        cost
    }
}
