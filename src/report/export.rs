//! A calculation as a finished piece of text for somewhere else, with a link that reopens it.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::odds_report::{self, Asked};
use super::writers::{chat, csv_file, html, markdown, wikitext};
use super::{Block, bill_report, book_report, plan_report};
use crate::engine;
use crate::engine::farm::{FarmError, Question, Routine};
use crate::format::link::{self, Counting};
use crate::format::pack::{self, Pack};
use crate::i18n::{Lang, Names};
use crate::model::{Assumptions, Bag, Character, Habits, Plan};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum Subject {
    Bill,
    Odds,
    Recipes,
    Plan,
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
    pub subject: Subject,
    pub format: Format,
    pub plan: &'a Plan,
    pub bag: &'a Bag,
    /// For the odds and the plan.
    pub habits: &'a Habits,
    pub level: Option<u32>,
    /// The address of the page, without a fragment.
    pub site: Option<&'a str>,
    /// For rules from a file of the sender's, the version that tells it from any other.
    pub own_version: Option<&'a str>,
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
            Subject::Recipes => {
                engine::check_choices(names.rules, self.plan).map_err(FarmError::Bill)?;
                book_report::blocks(names, &self.plan.choices)
            }
        };
        blocks.push(self.link(names));
        Ok(self.format.write(names.lang, &blocks))
    }

    /// Under published rules and without a bag the link is readable, and stays valid when the rules are updated.
    fn link(&self, Names { rules, lang }: Names) -> Block {
        let counting = if self.subject == Subject::Plan { Counting::Drops } else { Counting::From(self.plan.from) };
        let assumptions = Assumptions { level: self.level, habits: self.habits.clone() };
        let has_bag = !self.bag.is_empty() && self.subject != Subject::Recipes;
        let keys = match self.subject {
            Subject::Recipes => String::new(),
            _ if has_bag => link::write_plan(rules, self.plan, counting),
            _ => link::write_calculation(rules, self.plan, counting, &assumptions),
        };
        let calculation = if has_bag || self.own_version.is_some() {
            let Assumptions { level, habits } = assumptions;
            let character = has_bag.then(|| Character { bag: self.bag.clone(), level, habits, ..Character::default() });
            let pack = Pack { rules_version: self.own_version.unwrap_or(&rules.version).to_owned(), character };
            link::write_shared(rules, keys, &pack, pack::compressed)
        } else {
            link::join([keys, link::write_rules(rules)])
        };
        let view = match self.subject {
            Subject::Bill | Subject::Plan => "",
            Subject::Odds => "view=odds",
            Subject::Recipes => "view=recipes",
        };
        let fragment = link::join([calculation, view.to_owned(), format!("lang={}", lang.code())]);
        match self.site {
            None => Block::Lines(vec![lang.reopen_with(&format!("#{fragment}"))]),
            Some(site) => Block::Link {
                label: lang.open_in_calculator().to_owned(),
                address: utf8_percent_encode(&format!("{site}#{fragment}"), UNSAFE_IN_LINKS).to_string(),
            },
        }
    }
}
