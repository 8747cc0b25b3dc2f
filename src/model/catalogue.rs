use serde::{Deserialize, Serialize};

use super::{Base, BaseId, Grade, GradeId, Item, Kind};

/// The items and grades that exist.
#[derive(Debug, Serialize, Deserialize)]
pub struct Catalogue {
    pub grades: Vec<Grade>,
    pub bases: Vec<Base>,
    by_id: Vec<BaseId>,
}

impl Catalogue {
    pub fn new(grades: Vec<Grade>, bases: Vec<Base>) -> Self {
        let mut by_id: Vec<BaseId> = (0..bases.len() as u32).map(BaseId).collect();
        by_id.sort_unstable_by_key(|base| &bases[base.0 as usize].id);
        Self { grades, bases, by_id }
    }

    pub fn base(&self, base: BaseId) -> &Base {
        &self.bases[base.0 as usize]
    }

    pub fn grade(&self, grade: GradeId) -> &Grade {
        &self.grades[usize::from(grade.0)]
    }

    pub fn kind(&self, item: Item) -> Kind {
        self.base(item.base).kind
    }

    pub fn find_base(&self, id: &str) -> Option<BaseId> {
        let position = self.by_id.binary_search_by(|base| self.base(*base).id.as_str().cmp(id)).ok()?;
        Some(self.by_id[position])
    }

    pub fn find_grade(&self, id: &str) -> Option<GradeId> {
        self.grade_ids().find(|grade| self.grade(*grade).id == id)
    }

    pub fn base_ids(&self) -> impl Iterator<Item = BaseId> + use<> {
        (0..self.bases.len() as u32).map(BaseId)
    }

    pub fn grade_ids(&self) -> impl DoubleEndedIterator<Item = GradeId> + use<> {
        (0..self.grades.len() as u8).map(GradeId)
    }

    /// The base in each of its grades, or alone if it has none.
    pub fn variants(&self, base: BaseId) -> impl Iterator<Item = Item> + '_ {
        let grades = &self.base(base).grades;
        let ungraded = grades.is_empty().then_some(None);
        grades.iter().copied().map(Some).chain(ungraded).map(move |grade| Item::new(base, grade))
    }

    /// Every item of the first tier, unrefined.
    pub fn items(&self) -> impl Iterator<Item = Item> + '_ {
        self.base_ids().flat_map(|base| self.variants(base))
    }

    /// Whether the item's base exists in the item's grade.
    pub fn has(&self, item: Item) -> bool {
        self.variants(item.base).any(|variant| variant.grade == item.grade)
    }

    pub fn has_material_in(&self, grade: GradeId) -> bool {
        self.bases.iter().any(|base| base.kind == Kind::Material && base.grades.contains(&grade))
    }

    /// The same item one grade down.
    pub fn below(&self, item: Item) -> Option<Item> {
        let lower = self.variants(item.base).take_while(|variant| variant.grade < item.grade).last()?;
        Some(Item { grade: lower.grade, ..item })
    }

    /// The same item one grade up.
    pub fn above(&self, item: Item) -> Option<Item> {
        let higher = self.variants(item.base).find(|variant| variant.grade > item.grade)?;
        Some(Item { grade: higher.grade, ..item })
    }
}
