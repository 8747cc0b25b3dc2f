//! A calculation as a finished piece of text for somewhere else, with a link that reopens it.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::item_report::ItemReport;
use super::odds_report::{self, Asked};
use super::writers::{chat, csv_file, html, markdown, wikitext};
use super::{Block, bill_report, book_report, plan_report, refining_report};
use crate::engine;
use crate::engine::farm::{FarmError, Question, Routine};
use crate::format::item_id;
use crate::format::link::{self, Counting, OwnFile};
use crate::format::pack::{self, Pack};
use crate::i18n::{Lang, Names};
use crate::model::{Assumptions, Bag, Character, Habits, Item, Plan};

/// What would end a link, or start markup inside one, in any of the formats.
const UNSAFE_IN_LINKS: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'\'')
    .add(b'<')
    .add(b'>')
    .add(b'[')
    .add(b']')
    .add(b'(')
    .add(b')')
    .add(b'{')
    .add(b'}')
    .add(b'|')
    .add(b'~')
    .add(b'\\')
    .add(b'`');

/// An address that no format takes for anything else.
pub fn safe_address(address: &str) -> String {
    utf8_percent_encode(address, UNSAFE_IN_LINKS).to_string()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    Plan,
    Bill,
    Odds,
    /// Those whose products this search finds.
    Recipes(String),
    Entry(Item),
    Refining,
}

impl Subject {
    /// Whether it is about the goals and the bag, and not the rules alone.
    pub fn is_calculation(&self) -> bool {
        matches!(self, Self::Plan | Self::Bill | Self::Odds)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum Format {
    Wikitext,
    Markdown,
    Html,
    Csv,
    #[cfg_attr(not(target_arch = "wasm32"), value(alias = "discord"))]
    Text,
}

impl Format {
    pub fn write(self, lang: Lang, blocks: &[Block]) -> String {
        let writer = match self {
            Self::Wikitext => wikitext::write,
            Self::Markdown => markdown::write,
            Self::Html => html::write,
            Self::Csv => csv_file::write,
            Self::Text => chat::write,
        };
        writer(lang, blocks)
    }
}

pub struct Export<'a> {
    pub subject: &'a Subject,
    pub format: Format,
    pub plan: &'a Plan,
    pub bag: &'a Bag,
    /// For the odds and the plan.
    pub habits: &'a Habits,
    pub level: Option<u32>,
    /// The address of the page, without a fragment.
    pub site: Option<&'a str>,
    pub own_file: Option<&'a OwnFile>,
    pub seed: u64,
}

impl Export<'_> {
    pub fn write(&self, names: Names) -> Result<String, FarmError> {
        let bill = || engine::bill(names.rules, self.plan, self.bag).map_err(FarmError::Bill);
        let is_brief = self.format == Format::Text;
        let mut blocks = match self.subject {
            Subject::Bill if is_brief => bill_report::brief(names, self.plan, &bill()?),
            Subject::Bill => bill_report::blocks(names, self.plan, self.bag, &bill()?),
            Subject::Odds => {
                odds_report::answer(
                    names,
                    self.plan,
                    self.bag,
                    &bill()?,
                    Asked { is_brief, ..Asked::new(self.habits, self.seed) },
                )
                .blocks
            }
            Subject::Plan => {
                let routine = &Routine::new(names.rules, self.habits, self.level);
                let question = Question { rules: names.rules, plan: self.plan, bag: self.bag, routine };
                plan_report::blocks(names, question, &question.roadmap(Some(self.seed))?, is_brief)
            }
            Subject::Recipes(search) => {
                engine::check_choices(names.rules, self.plan).map_err(FarmError::Bill)?;
                book_report::blocks(names, &self.plan.choices, search)
            }
            &Subject::Entry(item) => {
                ItemReport::of(names, item, self.seed).map_err(FarmError::Bill)?.blocks(names, item)
            }
            Subject::Refining => {
                let none = || vec![Block::Lines(vec![names.lang.nothing_is_refined().to_owned()])];
                [refining_report::blocks(names).unwrap_or_else(none), vec![Block::Lines(vec![names.rules_version()])]]
                    .concat()
            }
        };
        blocks.push(self.link(names));
        Ok(self.format.write(names.lang, &blocks))
    }

    fn link(&self, names: Names) -> Block {
        let (lang, fragment) = (names.lang, self.fragment(names));
        let Some(site) = self.site else { return Block::Lines(vec![lang.reopen_with(&format!("#{fragment}"))]) };
        let file = link::write_file(self.own_file.and_then(|file| file.packed.as_deref()));
        let address = safe_address(&format!("{site}#{}", link::join([fragment, file])));
        Block::Link { label: lang.open_in_calculator().to_owned(), address }
    }

    /// Under published rules and without a bag it is readable, and stays valid when the rules are updated.
    fn fragment(&self, Names { rules, lang }: Names) -> String {
        let counting = if *self.subject == Subject::Plan { Counting::Drops } else { Counting::From(self.plan.from) };
        let assumptions = Assumptions { level: self.level, habits: self.habits.clone() };
        let has_bag = !self.bag.is_empty() && self.subject.is_calculation();
        let keys = match (self.subject.is_calculation(), has_bag) {
            (false, _) => String::new(),
            (true, true) => link::write_plan(rules, self.plan, counting),
            (true, false) => link::write_calculation(rules, self.plan, counting, &assumptions),
        };
        let calculation = if has_bag || self.own_file.is_some() {
            let Assumptions { level, habits } = assumptions;
            let character = has_bag.then(|| Character { bag: self.bag.clone(), level, habits, ..Character::default() });
            let rules_version = self.own_file.map_or(&rules.version, |file| &file.version).clone();
            link::write_shared(rules, keys, &Pack { rules_version, character }, pack::compressed)
        } else {
            link::join([keys, link::write_rules(rules)])
        };
        let view = match self.subject {
            Subject::Bill | Subject::Plan => String::new(),
            Subject::Odds => "view=odds".to_owned(),
            Subject::Recipes(_) | Subject::Refining => "view=recipes".to_owned(),
            Subject::Entry(item) => format!("view=recipes&item={}", item_id::write(&rules.catalogue, *item)),
        };
        link::join([calculation, view, format!("lang={}", lang.code())])
    }
}
