//! What a session is told, and what it asks for in return.

use std::sync::Arc;

use super::goals::PlanEdit;
use super::history::Direction;
use super::odds_form::OddsEdit;
use super::questions::{Asker, WorkerQuestion};
use super::revision::Revision;
use super::route::Place;
use crate::api::typed::link::Counting;
use crate::api::typed::{Merge, Step};
use crate::model::{Habit, Item, Lang, Roster};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Go(Place),
    Count(Counting),
    /// It must be loaded.
    SetLang(Lang),
    SetTheme(Theme),
    /// Back, Forward, or a new link in the address bar.
    AddressChanged,
    LeaveLink,
    /// Makes a link's goals, or its whole character, the player's own.
    KeepLink,
    /// The workbench's patch is now this.
    FollowDraft(String),
    Rules(RulesCommand),

    /// No other tab is saving.
    Save,
    /// Another tab may have saved.
    Refresh,
    SetSaveAside,
    DownloadBackup,
    DownloadUnreadableSave,
    /// Whether the browser has promised to keep what is stored.
    Persisted(bool),
    ReleaseReady,
    Reload,

    Ask(Asker, WorkerQuestion),
    Forget(Asker),
    /// Nothing if the worker failed.
    Answered(Asker, WorkerQuestion, Option<Arc<[u8]>>),
    Retry,
    /// No keystroke has come since the one of this number.
    Paused(u32),
}

/// The commands of the forms. They are apart so that their code loads with the forms, after the first total.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Plan(PlanEdit),
    Odds(OddsEdit),
    TypeStock(Item, u64),
    TypeName(String),
    TypeLevel(Option<u32>),
    TypeHabit(Habit, Option<u64>),
    SetHabit(Habit, Option<u64>),
    FollowAdvice(Vec<(Habit, u64)>),
    ResetHabits,

    AddPiece(Item),
    /// Some runs of a step, which the player has done in the game.
    Play(Step, u64),
    Raise(Vec<Step>),
    Claim(Vec<(Item, u64)>),
    Import(Vec<(Item, u64)>, Merge),
    ClearBag,
    Revise(Box<Revision>),
    Undo,
    Redo,

    SwitchCharacter(u32),
    AddCharacter,
    DeleteCharacter,
    Restore(Roster),
}

#[derive(Clone, Debug, PartialEq)]
pub enum RulesCommand {
    OpenGame(String),
    /// Of the same game, so whatever is on show stays.
    OpenEdition(String),
    /// Saves it for this ruleset and opens that. An empty one removes the patch.
    UsePatch {
        ruleset: String,
        patch: String,
    },
    /// Takes the place of the patch in force. It is saved unless that would replace one of the player's that is off here.
    AmendPatch(String),
    /// Leaves a link's rules for the player's own.
    BackToOwn,
    KeepFile {
        id: String,
        text: String,
    },
    /// Keeps a link's file and patch as the reader's own, with whatever is on show.
    KeepCarriedFile,
    RemoveFile(String),
    RestoreFile(String),
    ForgetRemovedFile(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Send [`Command::Save`] once no other tab is saving.
    Save,
    /// Answer with [`Command::Persisted`].
    AskToPersist,
    Address {
        fragment: String,
        is_new_entry: bool,
    },
    Reload,
    /// Answer with [`Command::Answered`].
    Start(Asker, WorkerQuestion),
    SendLater {
        milliseconds: u32,
        command: Command,
    },
    Say(Toast),
    /// What the toast says or offers no longer applies.
    HideToast,
    /// The player has gone to another place.
    Arrive,
    Download {
        name: &'static str,
        json: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Toast {
    pub text: String,
    pub offer: Option<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    pub fn id(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }

    pub fn find(id: &str) -> Option<Self> {
        [Self::Light, Self::Dark].into_iter().find(|theme| theme.id() == id)
    }
}
