//! What each reference page says.

use crate::engine::Bill;
use crate::format::item_id;
use crate::i18n::Names;
use crate::model::{Choices, GradeId, Item, Kind, Method};
use crate::report::item_report::{self, ItemReport};
use crate::report::{Block, Cell, Table, book_report, entry_report, odds_report, refining_report};

/// A folder of their own keeps the guides from taking the name of an item.
pub const INDEX: &str = "guide/index.html";

pub struct Article {
    /// Within the folder of its ruleset and language.
    pub path: String,
    pub heading: String,
    pub title: String,
    /// Its first paragraph.
    pub lead: String,
    /// With its bill from the lowest grade.
    pub item: Option<(Item, Bill)>,
    /// Each starts with its title.
    pub sections: Vec<Vec<Block>>,
    /// The keys that open the same in the calculator.
    pub keys: String,
}

pub fn path_of(names: Names, item: Item) -> String {
    format!("{}.html", item_id::write(&names.rules.catalogue, item.plain()))
}

/// Those that these rules have anything for, the index first.
pub fn guides(names: Names, seed: u64) -> Vec<Article> {
    let Names { rules, lang } = names;
    let game = lang.noun(&rules.name);
    let guide = |path: &str, heading: &str, lead: String, blocks: Vec<Block>, keys: &str| {
        let sections = blocks.chunk_by(|_, next| !matches!(next, Block::Title(_))).map(<[Block]>::to_vec);
        (!blocks.is_empty()).then(|| Article {
            path: path.to_owned(),
            heading: heading.to_owned(),
            title: lang.guide_title(heading, game),
            lead,
            item: None,
            sections: sections.collect(),
            keys: keys.to_owned(),
        })
    };
    let synthesis = book_report::sections(names, &Choices::default(), &|recipe| rules.is_synthesis(recipe));
    let refining = refining_report::blocks(names).unwrap_or_default();
    let guides = [
        guide(INDEX, lang.all_items(), lang.index_lead(game), index(names), "view=recipes"),
        guide("guide/synthesis.html", lang.synthesis_guide(), lang.synthesis_lead(game), synthesis, "view=make"),
        guide("guide/keys.html", lang.keys_guide(), lang.keys_lead(game), keys(names, seed), "view=odds"),
        guide("guide/refining.html", lang.refinement(), lang.refining_lead(game), refining, "view=recipes"),
    ];
    guides.into_iter().flatten().collect()
}

pub fn of_item(names: Names, item: Item, seed: u64) -> Result<Article, String> {
    let Names { rules, lang } = names;
    let ItemReport { bill, time, sections } =
        ItemReport::of(names, item, seed).map_err(|error| names.bill_error(error))?;
    let (heading, game, id) = (names.item(item), lang.noun(&rules.name), item_id::write(&rules.catalogue, item));
    let is_made = !bill.steps.is_empty();
    Ok(Article {
        path: path_of(names, item),
        title: if is_made { lang.made_title(&heading, game) } else { lang.found_title(&heading, game) },
        heading,
        lead: time.unwrap_or_default(),
        item: Some((item, bill)),
        sections,
        keys: if is_made { format!("goal={id}&from=drops") } else { format!("view=recipes&item={id}") },
    })
}

impl Article {
    /// For a search result or a preview.
    pub fn description(&self, names: Names) -> String {
        let Some((item, bill)) = &self.item else { return self.lead.clone() };
        let amount = |item: Item| names.partly_counted(item, bill.missing.count(item), bill.has_unknown(item));
        let amounts = Vec::from_iter(bill.lacking().into_iter().map(amount));
        let first = match bill.steps.is_empty() {
            true => names.lang.found_description(&names.item(*item)),
            false => format!("{}: {}.", names.with_start(&names.item(*item), GradeId(0)), names.lang.list(&amounts)),
        };
        format!("{first} {}", self.lead)
    }
}

fn index(names: Names) -> Vec<Block> {
    let lang = names.lang;
    let kinds = [
        (Kind::Gear, lang.gear_heading()),
        (Kind::Material, lang.materials_heading()),
        (Kind::Key, lang.keys_guide()),
        (Kind::Currency, lang.currencies_heading()),
        (Kind::Other, lang.others_heading()),
    ];
    kinds.into_iter().flat_map(|(kind, title)| of_kind(names, kind, title)).collect()
}

/// A row for each base, with a link to each of its grades. Nothing if there are none.
fn of_kind(names: Names, kind: Kind, title: &str) -> Vec<Block> {
    let (lang, catalogue) = (names.lang, &names.rules.catalogue);
    let row = |base| {
        let link = |item: Item| Some((item, names.grade_of(item)?.to_owned()));
        let (grades, name) = (Vec::from_iter(catalogue.variants(base).filter_map(link)), names.base(base).to_owned());
        let name = if grades.is_empty() { Cell::Items(vec![(Item::new(base, None), name)]) } else { Cell::Text(name) };
        vec![name, Cell::Items(grades)]
    };
    let rows = Vec::from_iter(catalogue.base_ids().filter(|base| catalogue.base(*base).kind == kind).map(row));
    if rows.is_empty() {
        return Vec::new();
    }
    let headings = [lang.item(), lang.grade_heading()].map(str::to_owned).into();
    vec![Block::Title(title.to_owned()), Block::Table(Table { headings, rows }.without_empty_columns())]
}

/// The first key of each grade stands for the others, each of which has its own page.
fn keys(names: Names, seed: u64) -> Vec<Block> {
    let Names { rules, lang } = names;
    let keys = || rules.catalogue.items().filter(|item| rules.catalogue.kind(*item) == Kind::Key);
    let firsts =
        Vec::from_iter(rules.catalogue.grade_ids().filter_map(|grade| keys().find(|key| key.grade == Some(grade))));
    let mut blocks = of_kind(names, Kind::Key, lang.keys_guide());
    blocks.extend(firsts.iter().flat_map(|key| odds_report::of_key(names, *key, 1, seed)));
    let gambles = firsts.iter().filter_map(|key| entry_report::gamble(names, *key)).collect();
    blocks.extend(item_report::ways(names, names.method(Method::Gamble), gambles));
    blocks
}
