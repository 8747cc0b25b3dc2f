//! How the player has narrowed each list. It outlasts the list's view, and a change of language.

use crate::ui::lean::Var;

#[derive(Clone, Copy, Default)]
pub struct Filters {
    pub bag_is_rarest_first: Var<bool>,
    pub bag_shows_owned_only: Var<bool>,
    pub make_shows_all: Var<bool>,
    /// Nothing for the whole recipe book.
    pub chapter: Var<Option<usize>>,
}
