//! Messages, names and number formats in English and Brazilian Portuguese.

/// Declares messages as methods of [`Lang`], so that neither language can lack one or misname its blanks.
macro_rules! messages {
    ($($name:ident $(($($blank:ident),+))? => $en:literal, $pt:literal;)+) => {
        impl crate::i18n::Lang {
            $(messages!(@method $name $(($($blank),+))? $en $pt);)+
        }
    };
    (@method $name:ident $en:literal $pt:literal) => {
        pub fn $name(self) -> &'static str {
            match self {
                Self::En => $en,
                Self::Pt => $pt,
            }
        }
    };
    (@method $name:ident ($($blank:ident),+) $en:literal $pt:literal) => {
        pub fn $name(self, $($blank: &str),+) -> String {
            match self {
                Self::En => format!($en, $($blank = $blank),+),
                Self::Pt => format!($pt, $($blank = $blank),+),
            }
        }
    };
}

#[cfg(not(target_arch = "wasm32"))]
mod articles;
mod bag_problems;
mod bill;
mod design;
mod errors;
mod farm;
#[cfg(not(target_arch = "wasm32"))]
mod farm_report;
mod fields;
mod file_faults;
mod ledger;
mod loot;
mod names;
mod numbers;
mod odds;
mod page;
mod plan;
mod reference;
mod rule_faults;
pub mod search;
mod sheet_faults;
mod site;
mod tables;
mod targets;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;
mod time;
mod worth;

pub use errors::excerpt;
pub use farm::{Labels, REMEDIES_SHOWN};
pub use names::{Names, roman};
use serde::{Deserialize, Serialize};

use crate::model::capitalised;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lang {
    En,
    Pt,
}

impl Lang {
    /// Reads a language tag or locale such as `pt-BR` or `en_GB.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.']).next()?;
        [Self::En, Self::Pt].into_iter().find(|lang| language.eq_ignore_ascii_case(lang.code()))
    }

    /// Joins as a sentence would: "a, b and c".
    pub fn list(self, parts: &[String]) -> String {
        match parts {
            [] => String::new(),
            [only] => only.clone(),
            [rest @ .., last] => self.and(&rest.join(", "), last),
        }
    }
}

pub fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}

messages! {
    code => "en", "pt";
    item => "Item", "Item";
    quantity => "Count", "Quantidade";
    and(first, last) => "{first} and {last}", "{first} e {last}";
}
