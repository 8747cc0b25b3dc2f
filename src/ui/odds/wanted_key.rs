use leptos::prelude::*;

use crate::api::typed::odds::{Need, OddsError, Trial, Waiting, any_family};
use crate::model::{Habits, Item, Via};
use crate::ui::session::rules;

/// The key that the tab is about.
#[derive(Clone, Copy)]
pub struct WantedKey {
    pub key: Item,
    pub count: Memo<u64>,
    /// What the goals lack, this key or not.
    pub lacking: Memo<Vec<(Item, u64)>>,
    /// For the character's bonuses and pity counters.
    pub habits: Memo<Habits>,
}

impl WantedKey {
    pub fn need(self, is_any_family: bool) -> Need {
        Need {
            items: if is_any_family { any_family(rules(), self.key) } else { vec![self.key] },
            count: self.count.get(),
        }
    }

    pub fn waiting(self, via: Via, is_any_family: bool) -> Result<Waiting, OddsError> {
        Trial::new(rules(), via, &self.habits.read()).waiting(&self.need(is_any_family))
    }
}
