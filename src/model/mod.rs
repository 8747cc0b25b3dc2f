//! Checked types, with no behaviour of any one game.

mod bag;
mod character;
mod exchange;
mod gear;
mod habits;
mod intention;
mod item;
pub mod limits;
mod names;
mod plan;
mod recipe;
mod ruleset;
mod source;

pub use bag::{Bag, TooLarge, scaled};
pub use character::{Character, Roster};
pub use exchange::{Exchange, ExchangeKind, Income};
pub use gear::{Family, Promotion, RefineLevel, Refining, SetRole, Tiers, TradeIn};
pub use habits::{Habit, Habits, Player};
pub use intention::{Intention, Test};
pub use item::{Base, BaseId, Grade, GradeId, Item, Kind};
pub use names::{Adjective, Form, Noun, TryNames, capitalised, lowercase};
pub use plan::{Goal, Luck, Plan};
pub use recipe::{Cost, Method, Origin, Recipe};
pub use ruleset::{Catalogue, Patched, Ruleset};
pub use source::{Cap, DropGrade, DropLine, Gamble, Pity, Source, Via};
