//! What a session reads from the world around it.

use std::rc::Rc;

pub const DAY_MILLISECONDS: u64 = 24 * 60 * 60 * 1000;

#[derive(Clone)]
pub struct Outside {
    pub storage: Rc<dyn Storage>,
    pub address: Rc<dyn Address>,
    pub clock: Rc<dyn Clock>,
}

pub trait Storage {
    fn get(&self, key: Key) -> Result<Option<String>, Refused>;
    fn set(&self, key: Key, value: &str) -> Result<(), Refused>;
    fn remove(&self, key: Key) -> Result<(), Refused>;

    /// Nothing for what is missing, empty or denied.
    fn text(&self, key: Key) -> Option<String> {
        self.get(key).ok().flatten().filter(|text| !text.is_empty())
    }
}

pub trait Address {
    /// All that the address bar holds.
    fn url(&self) -> String;

    fn fragment(&self) -> String {
        self.url().split_once('#').map_or("", |(_, fragment)| fragment).to_owned()
    }

    /// Without the query, which holds only what other sites add to follow their readers.
    fn site(&self) -> String {
        self.url().split(['?', '#']).next().unwrap_or_default().to_owned()
    }
}

pub trait Clock {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    /// How many milliseconds the player's own time is ahead of that.
    fn offset(&self) -> i64 {
        0
    }

    /// The player's date, in days since 1970.
    fn today(&self) -> u32 {
        (self.now().saturating_add_signed(self.offset()) / DAY_MILLISECONDS) as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    Denied,
    Full,
}

/// What an embed has, whatever the browser would allow.
pub struct NoStorage;

impl Storage for NoStorage {
    fn get(&self, _: Key) -> Result<Option<String>, Refused> {
        Err(Refused::Denied)
    }

    fn set(&self, _: Key, _: &str) -> Result<(), Refused> {
        Err(Refused::Denied)
    }

    fn remove(&self, _: Key) -> Result<(), Refused> {
        Err(Refused::Denied)
    }
}

#[derive(Clone, Copy)]
pub enum Key<'a> {
    Lang,
    Theme,
    /// The id of the one last picked.
    Ruleset,
    /// The ids of the ruleset files, kept or removed.
    OwnRulesets,
    /// Each of these is kept for one game.
    Save(&'a str),
    LastCharacter(&'a str),
    /// A save that could not be read, numbered from 1.
    SetAside(&'a str, u32),
    History(&'a str),
    /// Each of these is kept for one ruleset.
    LastAnswer(&'a str),
    OwnRuleset(&'a str),
    /// A file that was removed, until the player lets it go.
    RemovedRuleset(&'a str),
    Patch(&'a str),
    /// The reader's own patch that was last replaced or removed.
    EarlierPatch(&'a str),
    /// The keys of the workbench's patches.
    Scenarios(&'a str),
}

impl Key<'_> {
    pub fn name(self) -> String {
        match self {
            Key::Lang => "bigorna.lang".to_owned(),
            Key::Theme => "bigorna.theme".to_owned(),
            Key::Ruleset => "bigorna.ruleset".to_owned(),
            Key::OwnRulesets => "bigorna.files".to_owned(),
            Key::Save(game) => format!("bigorna.{game}.save"),
            Key::LastCharacter(game) => format!("bigorna.{game}.character"),
            Key::SetAside(game, number) => format!("bigorna.{game}.set-aside.{number}"),
            Key::History(game) => format!("bigorna.{game}.history"),
            Key::LastAnswer(ruleset) => format!("bigorna.{ruleset}.answer"),
            Key::OwnRuleset(ruleset) => format!("bigorna.{ruleset}.file"),
            Key::RemovedRuleset(ruleset) => format!("bigorna.{ruleset}.removed-file"),
            Key::Patch(ruleset) => format!("bigorna.{ruleset}.patch"),
            Key::EarlierPatch(ruleset) => format!("bigorna.{ruleset}.earlier-patch"),
            Key::Scenarios(ruleset) => format!("bigorna.{ruleset}.scenarios"),
        }
    }
}
