//! What search engines and the previews in chats read.

use crate::i18n::{Lang, Names};
use crate::report::writers::html::{attribute, text};

const PICTURE: &str = "icons/preview.png";

pub struct Head<'a> {
    pub names: Names<'a>,
    pub title: String,
    pub description: String,
    /// Leads to the site's top folder, and is whole wherever the site's address is known.
    pub root: &'a str,
    pub address: Option<String>,
    /// With its own language.
    pub translations: Vec<(Lang, String)>,
    /// The address that goes by the reader's own language, if there is one.
    pub fallback: Option<&'a str>,
}

impl Head<'_> {
    pub fn tags(&self) -> String {
        let Self { title, description, root, .. } = self;
        let mut tags = vec![
            format!("<title>{}</title>", text(title)),
            format!("<meta name=\"description\" content=\"{}\">", attribute(description)),
            "<meta name=\"twitter:card\" content=\"summary_large_image\">".to_owned(),
        ];
        let (picture, locale) = (format!("{root}{PICTURE}"), self.names.lang.locale());
        let properties = [
            ("type", "website"),
            ("site_name", "Bigorna"),
            ("locale", locale),
            ("title", title),
            ("description", description),
            ("image", &picture),
        ];
        for (property, content) in properties.into_iter().chain(self.address.as_deref().map(|own| ("url", own))) {
            tags.push(format!("<meta property=\"og:{property}\" content=\"{}\">", attribute(content)));
        }
        tags.extend(self.address.iter().map(|own| format!("<link rel=\"canonical\" href=\"{}\">", attribute(own))));
        for (lang, address) in &self.translations {
            tags.push(format!("<link rel=\"alternate\" hreflang=\"{}\" href=\"{}\">", lang.code(), attribute(address)));
        }
        tags.extend(
            self.fallback.map(|address| {
                format!("<link rel=\"alternate\" hreflang=\"x-default\" href=\"{}\">", attribute(address))
            }),
        );
        tags.join("\n")
    }
}
