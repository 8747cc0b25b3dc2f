//! What a designer has chosen to look at. It outlasts each study, and a change of language.

use crate::model::Item;
use crate::ui::lean::Var;
use crate::ui::state::App;

const USUAL_PLAYERS: u64 = 1000;

#[derive(Clone, Copy)]
pub struct Picks {
    pub study: Var<usize>,
    pub table: Var<Option<usize>>,
    pub goal: Var<Option<Item>>,
    pub is_in_days: Var<bool>,
    /// The path of the figure that goal seek moves, and the time that it aims at, in hundredths.
    pub figure: Var<String>,
    pub target: Var<Option<u64>>,
    pub players: Var<Option<u64>>,
}

impl Picks {
    pub fn new(app: App) -> Self {
        Self {
            study: Var::default(),
            table: Var::default(),
            goal: Var::new(app.plan.read_untracked().goals.first().map(|goal| goal.item.plain())),
            is_in_days: Var::default(),
            figure: Var::default(),
            target: Var::default(),
            players: Var::new(Some(USUAL_PLAYERS)),
        }
    }
}
