use leptos::prelude::*;

use crate::browser;
use crate::browser::storage::{self, Key};
use crate::i18n::Lang;
use crate::ui::lean::Var;

#[derive(Clone, Copy)]
pub struct Preferences {
    pub lang: Var<Lang>,
    /// Whether the language was chosen, by a link or by hand, and so belongs in the address.
    pub is_lang_chosen: Var<bool>,
}

impl Preferences {
    pub fn load() -> Self {
        if let Ok(Some(theme)) = storage::get(Key::Theme) {
            browser::set_root_attribute("data-theme", &theme);
        }
        Self { lang: Var::new(Self::usual_lang()), is_lang_chosen: Var::new(false) }
    }

    pub fn usual_lang() -> Lang {
        let stored = storage::get(Key::Lang).ok().flatten().and_then(|tag| Lang::from_tag(&tag));
        stored.or_else(browser::preferred_lang).unwrap_or(Lang::En)
    }

    pub fn use_lang(self, lang: Lang) {
        self.is_lang_chosen.set(true);
        if lang != self.lang.get_untracked() {
            self.lang.set(lang);
        }
    }

    pub fn remember_lang(self) {
        _ = storage::set(Key::Lang, self.lang.get_untracked().code());
    }

    pub fn switch_theme(self) {
        let chosen = document().document_element().and_then(|root| root.get_attribute("data-theme"));
        let theme = if chosen.map_or_else(browser::prefers_light, |theme| theme == "light") { "dark" } else { "light" };
        browser::set_root_attribute("data-theme", theme);
        _ = storage::set(Key::Theme, theme);
    }
}
