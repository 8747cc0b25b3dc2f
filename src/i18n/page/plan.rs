use crate::engine::Refusal;
use crate::i18n::Names;
use crate::model::{Item, limits};

impl Names<'_> {
    pub fn refusal(self, refusal: &Refusal) -> String {
        let lang = self.lang;
        let have_need = |&(item, have, need): &(Item, u64, u64)| {
            format!("{} {}/{}", self.item(item), lang.number(have), lang.number(need))
        };
        match refusal {
            Refusal::Short(lacks) => lang.bag_is_short(&lacks.iter().map(have_need).collect::<Vec<_>>().join("; ")),
            Refusal::Overfull(item) => {
                format!("{}: {}", self.item(*item), lang.over_limit(&lang.number(limits::STOCK)))
            }
        }
    }
}
