//! A single change to a routine.

use super::Routine;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// Playing this many hours a day.
    Hours(f64),
    /// Switching this source on.
    Source(usize),
    Gamble,
    Level(u32),
}

impl Change {
    pub(super) fn applied_to(self, routine: &Routine) -> Routine {
        let mut routine = routine.clone();
        match self {
            Self::Hours(hours) => routine.set_hours(hours),
            Self::Source(source) => routine.sources[source].is_on = true,
            Self::Gamble => routine.gamble = true,
            Self::Level(level) => routine.level = Some(level),
        }
        routine
    }
}
