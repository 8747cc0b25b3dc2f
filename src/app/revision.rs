use super::history::Label;
use crate::model::Character;

/// A change to the character on show, worked out by a form. It is played on whatever another tab has saved meanwhile.
#[derive(Clone, Debug, PartialEq)]
pub struct Revision {
    pub label: Label,
    /// Both have the goals, or neither.
    pub before: Character,
    pub after: Character,
}
