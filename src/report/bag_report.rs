use super::{Cell, Table};
use crate::format::item_id;
use crate::i18n::Names;
use crate::model::{Bag, Item};

/// The id is there so that the table reads back even if a name changes.
pub fn table(names: Names, bag: &Bag) -> Table {
    let id = |item: Item| Cell::Text(item_id::write(&names.rules.catalogue, item));
    Table {
        headings: [names.lang.item(), names.lang.quantity(), "Id"].map(str::to_owned).into(),
        rows: bag
            .iter()
            .map(|(item, count)| vec![Cell::Text(names.item(item)), Cell::Count(count), id(item)])
            .collect(),
    }
}
