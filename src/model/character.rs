use serde::{Deserialize, Serialize};

use super::{Bag, Diary, Habits, Item, Plan};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Character {
    /// Stays the same through renaming, so that tabs and undo can refer to it.
    pub id: u32,
    /// Empty until the player names it.
    pub name: String,
    pub level: Option<u32>,
    pub bag: Bag,
    /// Nothing until the player has chosen goals.
    pub plan: Option<Plan>,
    pub habits: Habits,
    /// The pieces in the bag that are marked as worn.
    pub worn: Vec<Item>,
    /// The items whose counts hold average yields, until the player types them.
    pub estimated: Vec<Item>,
    pub diary: Diary,
    pub elsewhere: Elsewhere,
}

/// What a character has that these rules lack, most likely from another edition. It is only kept, by its ids.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Elsewhere {
    pub bag: Vec<(String, u64)>,
    /// Each after its place among all the goals.
    pub goals: Vec<(usize, String, u64)>,
    pub habits: Vec<(String, u64)>,
    /// An item with its recipe, or with none for "don't make it".
    pub recipes: Vec<(String, Option<String>)>,
}

/// What a plan's times take for granted about the player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assumptions {
    pub level: Option<u32>,
    pub habits: Habits,
}

impl Character {
    /// Whether only their diaries differ, which a mere visit adds to.
    pub fn is_like(&self, other: &Self) -> bool {
        *self == Self { diary: self.diary.clone(), ..other.clone() }
    }

    /// What a link holds of it, and all that its figures rest on.
    pub fn shared(&self) -> Self {
        Self { worn: Vec::new(), estimated: Vec::new(), diary: Diary::default(), ..self.clone() }
    }

    pub fn assumptions(&self) -> Assumptions {
        Assumptions { level: self.level, habits: self.habits.clone() }
    }
}

/// A player's characters. There is always at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster(Vec<Character>);

impl Default for Roster {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl Roster {
    pub fn new(mut characters: Vec<Character>) -> Self {
        if characters.is_empty() {
            characters.push(Character::default());
        }
        Self(characters)
    }

    pub fn characters(&self) -> &[Character] {
        &self.0
    }

    pub fn find(&self, id: u32) -> Option<&Character> {
        self.0.iter().find(|character| character.id == id)
    }

    /// The first character stands in for one that is gone.
    pub fn get(&self, id: u32) -> &Character {
        self.find(id).unwrap_or(&self.0[0])
    }

    pub fn find_mut(&mut self, id: u32) -> Option<&mut Character> {
        self.0.iter_mut().find(|character| character.id == id)
    }

    /// Adds a character under an id that is free, preferring its own, and returns that id.
    pub fn add(&mut self, mut character: Character) -> u32 {
        while self.find(character.id).is_some() {
            character.id = character.id.wrapping_add(1);
        }
        let id = character.id;
        self.0.push(character);
        id
    }

    pub fn remove(&mut self, id: u32) {
        *self = Self::new(self.0.iter().filter(|character| character.id != id).cloned().collect());
    }
}
