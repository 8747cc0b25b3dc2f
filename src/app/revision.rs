use super::history::Label;
use crate::model::Character;

/// A change to the character on show, worked out by a form. The session only plays it, so the code of the forms
/// stays out of the first download.
#[derive(Clone, Debug, PartialEq)]
pub struct Revision {
    pub label: Label,
    /// Both have the goals, or neither.
    pub before: Character,
    pub after: Character,
}
