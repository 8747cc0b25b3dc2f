//! The patch being edited, and what the designer has chosen to look at. It outlasts each study, and a change of language.

use leptos::prelude::*;
use serde_json::Value;

use crate::api::typed::figure_names::FigureNames;
use crate::api::typed::ruleset::patch::Patch;
use crate::api::typed::shelves;
use crate::app::Command;
use crate::app::command::Toast;
use crate::app::draft::PatchDraft;
use crate::app::jobs::design::Scenario;
use crate::app::route::is_timed;
use crate::model::{BaseId, Experience, Item, Ruleset};
use crate::ui::session::{names, overlay, peek, select, send};

const USUAL_PLAYERS: u64 = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Study {
    Targets,
    Scenarios,
    Comparison,
    Notes,
    Checks,
    Curve,
    Levers,
    Economy,
    Ledger,
    Player,
}

#[derive(Clone, Copy)]
pub struct Bench {
    pub draft: RwSignal<PatchDraft, LocalStorage>,
    pub patch: Memo<Patch>,
    pub scenario: Memo<Scenario>,
    /// The rules without the patch, as written and as checked.
    pub file: &'static Value,
    pub before: &'static Ruleset,
    pub study: RwSignal<Study>,
    pub table: RwSignal<Option<usize>>,
    pub goal: RwSignal<Option<Item>>,
    pub is_in_days: RwSignal<bool>,
    pub piece: RwSignal<Option<BaseId>>,
    pub player: RwSignal<Experience>,
    pub players: RwSignal<Option<u64>>,
}

impl Bench {
    pub fn open() -> Self {
        let opened = peek(|session| PatchDraft::open(session.setup(), session.outside().storage.clone()));
        let opened = opened.expect("the page has started under these very rules");
        let (file, before) = (Box::leak(Box::new(opened.file.clone())), Box::leak(Box::new(opened.before.clone())));
        let goal = peek(|session| session.plan().goals.first().map(|goal| goal.item.plain()));
        let (target, pieces) = (opened.after.targets.first(), pieces_of(before));
        let wanted = target.map(|target| target.item).or(goal).map(|item| item.base);
        let piece = wanted.filter(|piece| pieces.contains(piece)).or(pieces.first().copied());
        let player = target.map(|target| target.player).unwrap_or_default();
        let draft = RwSignal::new_local(opened);
        Self {
            draft,
            patch: Memo::new(move |_| draft.read().patch.clone()),
            scenario: select(move |session| Scenario {
                patch: draft.read().key.clone(),
                character: session.character().clone(),
            }),
            file,
            before,
            study: RwSignal::new(if is_timed(before) { Study::Targets } else { Study::Comparison }),
            table: RwSignal::new(None),
            goal: RwSignal::new(goal),
            is_in_days: RwSignal::new(false),
            piece: RwSignal::new(piece),
            player: RwSignal::new(player),
            players: RwSignal::new(Some(USUAL_PLAYERS)),
        }
    }

    /// The address follows each change.
    pub fn change<T>(self, change: impl FnOnce(&mut PatchDraft) -> T) -> T {
        let outcome = change(&mut self.draft.write());
        let key = self.draft.read_untracked().key.clone();
        send(Command::FollowDraft(key));
        outcome
    }

    /// For its name and its aims.
    pub fn amend(self, change: impl FnOnce(&mut Patch)) {
        if let Err(refusal) = self.change(|draft| draft.amend(change)) {
            overlay().toast.set(Some(Toast { text: names().lang.rules_refusal(&refusal).concat(), offer: None }));
        }
    }

    pub fn names(self) -> FigureNames<'static> {
        FigureNames { names: names(), file: self.file }
    }

    pub fn pieces(self) -> Vec<BaseId> {
        pieces_of(self.before)
    }
}

/// Every piece that the rules can make.
fn pieces_of(rules: &Ruleset) -> Vec<BaseId> {
    shelves(rules).into_iter().flat_map(|(_, pieces)| pieces).collect()
}
