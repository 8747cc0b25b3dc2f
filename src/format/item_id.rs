//! Item ids: `<base>[.<grade>][.t<tier>][.r<refinement>]`.

use super::entries::Entries;
use super::nearest;
use crate::model::{Bag, Catalogue, GradeId, Item, Luck, Ruleset, lowercase};

/// An id that names nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unknown {
    pub id: String,
    pub nearest: Option<String>,
}

impl Unknown {
    pub fn among(id: &str, known: impl IntoIterator<Item = String>) -> Self {
        Self { id: id.to_owned(), nearest: nearest(id, known.into_iter().map(|known| (known.clone(), known))) }
    }
}

pub fn write(catalogue: &Catalogue, item: Item) -> String {
    let mut id = String::with_capacity(32);
    id.push_str(&catalogue.base(item.base).id);
    if let Some(grade) = item.grade {
        id.push('.');
        id.push_str(&catalogue.grade(grade).id);
    }
    if item.tier > 1 {
        id.push_str(&format!(".t{}", item.tier));
    }
    if item.refinement > 0 {
        id.push_str(&format!(".r{}", item.refinement));
    }
    id
}

pub fn write_counts(catalogue: &Catalogue, counts: impl IntoIterator<Item = (Item, u64)>) -> Entries<u64> {
    Entries(counts.into_iter().map(|(item, count)| (write(catalogue, item), count)).collect())
}

pub fn write_bag(catalogue: &Catalogue, bag: &Bag) -> Entries<u64> {
    write_counts(catalogue, bag.iter())
}

pub fn find(rules: &Ruleset, id: &str) -> Option<Item> {
    let catalogue = &rules.catalogue;
    let mut parts = id.split('.').peekable();
    let base = catalogue.find_base(parts.next()?)?;
    let grade = if catalogue.base(base).grades.is_empty() { None } else { Some(catalogue.find_grade(parts.next()?)?) };
    let mut attribute = |letter: char| parts.next_if(|part| part.starts_with(letter))?[1..].parse().ok();
    let item = Item { base, grade, tier: attribute('t').unwrap_or(1), refinement: attribute('r').unwrap_or(0) };
    // Writing it back refuses every other spelling, such as `.t1` or `.r08`.
    (rules.has(item) && write(catalogue, item) == id).then_some(item)
}

pub fn parse(rules: &Ruleset, id: &str) -> Result<Item, Unknown> {
    find(rules, id).ok_or_else(|| Unknown { id: id.to_owned(), nearest: suggestion(rules, id) })
}

pub fn parse_grade(catalogue: &Catalogue, id: &str) -> Result<GradeId, Unknown> {
    catalogue.find_grade(id).ok_or_else(|| {
        let spellings = catalogue.grades.iter().flat_map(|grade| {
            let words = grade.name.spellings().chain(grade.colour.spellings()).chain([&grade.id]);
            words.map(|word| (lowercase(word), grade.id.clone()))
        });
        Unknown { id: id.to_owned(), nearest: nearest(id, spellings) }
    })
}

pub fn parse_luck(id: &str) -> Result<Luck, Unknown> {
    Luck::ALL
        .into_iter()
        .find(|luck| luck.id() == id)
        .ok_or_else(|| Unknown::among(id, Luck::ALL.map(|luck| luck.id().to_owned())))
}

/// Mends the base and the grade each on its own, and keeps the tier and refinement if they then fit.
fn suggestion(rules: &Ruleset, id: &str) -> Option<String> {
    let catalogue = &rules.catalogue;
    let lower = lowercase(id.trim());
    let mut parts = lower.splitn(3, '.');
    let Some(base) = nearest(parts.next()?, catalogue.base_ids().map(|base| (catalogue.base(base).id.clone(), base)))
    else {
        return Unknown::among(id, catalogue.items().map(|item| write(catalogue, item))).nearest;
    };
    let grade = parts.next().and_then(|part| match parse_grade(catalogue, part) {
        Ok(grade) => Some(grade),
        Err(unknown) => catalogue.find_grade(&unknown.nearest?),
    });
    let closest = catalogue.variants(base).filter(|variant| variant.grade <= grade).last();
    let plain = write(catalogue, closest.or_else(|| catalogue.variants(base).next())?);
    let whole = parts.next().map(|attributes| format!("{plain}.{attributes}"));
    Some(whole.filter(|whole| find(rules, whole).is_some()).unwrap_or(plain))
}
