//! The stated limits. Input past one is refused before any work is done on it.

pub const GOAL: u64 = 1_000_000;
/// Goals that a plan puts in order, and those times the sources, gambles and exchanges that bear on them.
pub const ORDERED_GOALS: usize = 50;
pub const GOALS_BY_SOURCES: usize = 1000;
pub const STOCK: u64 = 1_000_000_000_000;
/// The count in a question of odds, where they are computed and where they are simulated.
pub const COMPUTED: u64 = 10_000;
pub const SIMULATED: u64 = 100;
pub const HOURS: u64 = 24;
/// Items and sources that bear on one farming plan.
pub const PLAN: usize = 1000;
/// Recipes and sources in a ruleset that is checked or put on the workbench, which bills every recipe.
pub const STUDIED: usize = 2000;
/// Ingredients that one question may go through, over all the bills that it works out.
pub const EFFORT: u64 = 200_000_000;
/// Pairs in one bill of a recipe that gives a by-product and one that takes it.
pub const BY_PRODUCT_PAIRS: usize = 50_000;
pub const LEVEL: u32 = 1_000_000;
/// The largest whole number that JavaScript holds exactly.
pub const TOTAL: u64 = (1 << 53) - 1;
pub const FILE_MEGABYTES: usize = 2;
pub const FILE_BYTES: usize = FILE_MEGABYTES << 20;
/// Characters of a packed ruleset that travels in a link.
pub const FILE_IN_LINK: usize = 16_000;
/// The icons of an author's own site, and the size of each.
pub const ICONS: usize = 500;
pub const ICON_KILOBYTES: usize = 200;
/// What a workbook may come to once it is unpacked.
pub const UNPACKED_MEGABYTES: usize = 20;
/// Bytes in one row of a bag file.
pub const ROW: usize = 10_000;
/// A reader stops after this many faults: more would help nobody.
pub const FAULTS: usize = 100;
/// In one recipe.
pub const PRODUCTS: usize = 50;
/// In one recipe of a sheet.
pub const INGREDIENTS: usize = 1000;
pub const CHANGES: usize = 2000;
/// In one patch: its targets, the figures that may move to meet them, and the characters of its name.
pub const TARGETS: usize = 40;
pub const MOVABLE: usize = 40;
pub const SCENARIO_NAME: usize = 60;
/// Sets of values that one search for targets may try.
pub const TRIALS: usize = 10_000;
/// The try on which pity falls.
pub const PITY: u64 = 1000;
/// How often a try rolls one table, and the ways that its picks can fall where that number is random.
pub const ROLLS: u64 = 100;
pub const OUTCOMES: u64 = 1000;
/// The counts in a range that modifiers scale, doubled by each that rolls its fraction.
pub const SCALED_COUNTS: u64 = 1_000_000;
/// The letters of an id or a name in a ruleset.
pub const LONGEST_TEXT: usize = 200;
/// Grades, tiers and refinement levels in a ruleset, each.
pub const RANKS: usize = 50;
/// Items, ingredients and drop lines in a ruleset once its tables are expanded.
pub const EXPANDED: usize = 200_000;
/// The links that a table of several players takes.
pub const PARTY_LINKS: usize = 50;
/// What a dropped piece may roll, and the players who share the drops.
pub const ROLLED_VALUE: u64 = 1_000_000;
pub const PARTY: u64 = 1000;
/// In a ledger: its accounts, its origins, and its days times the origins of each.
pub const ACCOUNTS: usize = 1_000_000;
pub const ORIGINS: usize = 1000;
pub const ORIGIN_DAYS: usize = 1_000_000;
/// The bad rows of a ledger that are named before reading stops.
pub const LEDGER_FAULTS: usize = 20;
