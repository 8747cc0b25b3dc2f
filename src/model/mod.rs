//! Checked types, with no behaviour of any one game.

mod amount;
mod bag;
mod character;
mod drop_table;
mod gear;
mod gear_recipes;
mod habits;
mod income;
mod intention;
mod item;
pub mod limits;
mod modifier;
mod names;
pub mod order;
mod plan;
mod recipe;
mod recipe_book;
mod ruleset;
mod source;

pub use amount::{Amount, Rounding};
pub use bag::{Bag, TooLarge, scaled, summed};
pub use character::{Assumptions, Character, Elsewhere, Roster};
pub use drop_table::{DropGrade, DropLine, DropTable, Pick, Pity};
pub use gear::{Family, Promotion, Protection, RefineLevel, Refining, Salvage, SetRole, Tiers, TradeIn};
pub use habits::{Habit, Habits, Player};
pub use income::{Income, Price};
pub use intention::{Intention, Test};
pub use item::{Base, BaseId, Grade, GradeId, Item, Kind};
pub use modifier::{Bonus, Modifier, Scaled};
pub use names::{Adjective, Form, Noun, TryNames, capitalised, lowercase};
pub use plan::{Choices, Goal, Luck, Plan, Reuse};
pub use recipe::{Cost, Flow, Method, Origin, Output, Recipe};
pub use recipe_book::{RecipeBook, RecipeTable};
pub use ruleset::{Catalogue, Patched, Ruleset};
pub use source::{Cap, Source, Via};
