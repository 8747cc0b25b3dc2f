use crate::i18n::Names;
use crate::model::Via;

impl Names<'_> {
    /// Tells the gambles of different grades apart.
    pub fn route(self, via: Via) -> String {
        match via {
            Via::Source(_) => self.via(via),
            Via::Gamble(grade) => format!("{} ({})", self.via(via), self.colour_in_sentence(grade)),
        }
    }
}
