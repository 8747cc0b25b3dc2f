use leptos::prelude::*;

use crate::app::totals::Totals;
use crate::ui::fanout::Fanout;

/// The totals, for the dozens of cells that each show a figure of them. A memo in each would also leak, since
/// Leptos never takes a dropped one off the list of the memo that it followed.
#[derive(Clone, Copy)]
pub struct SharedTotals {
    whole: Memo<Option<Totals>>,
    parts: Fanout<Option<Totals>>,
}

impl SharedTotals {
    pub fn of(whole: Memo<Option<Totals>>) -> Self {
        let parts = Fanout::new();
        Effect::new(move || parts.update(&*whole.read()));
        Self { whole, parts }
    }

    pub fn follow<T>(self, pick: impl Fn(&Totals) -> T + Send + Sync + 'static) -> RwSignal<Option<T>>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.parts.follow(&self.whole.read_untracked(), move |totals| totals.as_ref().map(&pick))
    }
}
