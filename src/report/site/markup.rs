//! The small parts that the written pages share with the running one.

use crate::engine::Bill;
use crate::format::item_id;
use crate::i18n::Names;
use crate::model::{GradeId, Item, Ruleset};

/// The attribute that gives an element a grade's colour. A checked ruleset's tints are hex colours.
pub fn tint(rules: &Ruleset, grade: Option<GradeId>) -> String {
    grade.map(|grade| format!(r#" style="--tint:{}""#, rules.catalogue.grade(grade).tint)).unwrap_or_default()
}

/// `symbol` is the address of its drawing.
pub fn icon(rules: &Ruleset, item: Item, symbol: &str) -> String {
    format!(r#"<svg class="icon"{} aria-hidden="true"><use href="{symbol}"/></svg>"#, tint(rules, item.grade))
}

/// What is missing of an item, with the attributes that wikis read.
pub fn exact(Names { rules, lang }: Names, bill: &Bill, item: Item) -> String {
    let (id, missing) = (item_id::write(&rules.catalogue, item), bill.missing.count(item));
    let shown = lang.partly_known(missing, bill.has_unknown(item));
    format!(r#"<span class="exact" data-missing="{id}" data-value="{missing}">{shown}</span>"#)
}
