use crate::engine::Bill;
use crate::i18n::Names;
use crate::model::Item;

/// More lines than this are too long for a chat.
const LINES_IN_SHORT: usize = 9;

impl Names<'_> {
    /// A heading and a line for each total, or nothing if none is missing.
    pub fn missing_in_short(self, bill: &Bill) -> Vec<String> {
        let line = |item: Item| format!("• {}: {}", self.item(item), self.short_total(bill, item));
        let mut lines = Vec::from_iter(bill.lacking().into_iter().map(line));
        if lines.len() > LINES_IN_SHORT {
            let others = lines.drain(LINES_IN_SHORT - 1..).count();
            lines.push(self.lang.and_more("…", &self.lang.number(others as u64)));
        }
        if !lines.is_empty() {
            lines.insert(0, format!("{}:", self.lang.still_missing()));
        }
        lines
    }
}
