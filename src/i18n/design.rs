//! What the checks and the workbench's reports say.

use super::Lang;
use crate::model::limits;

impl Lang {
    pub fn over_study_limit(self) -> String {
        self.too_large_to_study(&self.number(limits::STUDIED as u64))
    }
}
