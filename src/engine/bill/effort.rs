use std::cell::Cell;

use super::BillError;
use crate::model::limits;

/// The ingredients that one question has gone through. It stands in for a clock, so that a question is
/// answered or refused alike on every machine.
#[derive(Default)]
pub struct Effort(Cell<u64>);

impl Effort {
    pub fn spend(&self, ingredients: usize) -> Result<(), BillError> {
        self.0.set(self.0.get() + ingredients as u64);
        if self.0.get() <= limits::EFFORT { Ok(()) } else { Err(BillError::TooInvolved) }
    }
}
