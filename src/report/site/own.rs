//! A copy of the site for someone's own game.

use super::stand_in;
use crate::format::archive::File;
use crate::format::{item_name, pack};
use crate::i18n::{Lang, excerpt};
use crate::model::{BaseId, Ruleset};

const INDEX: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";
const PICTURES: [&str; 6] = ["png", "jpg", "jpeg", "webp", "gif", "svg"];

pub struct OwnSite<'a> {
    pub rules: &'a Ruleset,
    /// The ruleset's text, and what the page starts from.
    pub file: &'a str,
    pub prepared: Vec<u8>,
    /// The running site's files by their paths, and the name of the folder of its code.
    pub release: Vec<File>,
    pub folder: &'a str,
    /// Under the names that their author gave them.
    pub icons: Vec<File>,
}

impl OwnSite<'_> {
    /// Or each reason that there are none.
    pub fn files(self, lang: Lang) -> Result<Vec<File>, Vec<String>> {
        let icons = named_by_id(self.rules, &self.icons, lang)?;
        // Hosts and the service worker keep a folder of code for good, so other content needs another name.
        let contents = [self.folder.as_bytes(), self.file.as_bytes()].into_iter();
        let contents = contents.chain(icons.iter().flat_map(|icon| [icon.name.as_bytes(), &icon.bytes]));
        let folder = format!("app-{}", pack::fingerprint_of(contents));

        let mut files = vec![File { name: format!("rulesets/{}.json", self.rules.id), bytes: self.file.into() }];
        for File { name, bytes } in &self.release {
            let bytes = match name.as_str() {
                INDEX | SERVICE_WORKER => self.rewritten(name, bytes, &folder, &icons),
                _ if name.ends_with("/rules.bin") => Some(self.prepared.clone()),
                _ if name.ends_with("/files.txt") => {
                    str::from_utf8(bytes).ok().map(|list| list.replace(self.folder, &folder).into())
                }
                _ => Some(bytes.clone()),
            };
            let bytes = bytes.ok_or_else(|| vec![lang.site_has_changed().to_owned()])?;
            files.push(File { name: name.replace(self.folder, &folder), bytes });
        }
        files.extend(icons.into_iter().map(|icon| File { name: format!("{folder}/icons/{}", icon.name), ..icon }));
        Ok(files)
    }

    /// Nothing for a file of another release.
    fn rewritten(&self, name: &str, bytes: &[u8], folder: &str, icons: &[File]) -> Option<Vec<u8>> {
        let text = str::from_utf8(bytes).ok().filter(|text| text.contains(self.folder))?.replace(self.folder, folder);
        if name == INDEX {
            let symbol = |File { name, .. }: &File| {
                let id = name.split('.').next().unwrap_or_default();
                format!(
                    r#"<symbol id="own-{id}" viewBox="0 0 32 32"><image href="{folder}/icons/{name}" width="32" height="32"/></symbol>"#
                )
            };
            let symbols: String = icons.iter().map(symbol).collect();
            let body = format!(r#"<svg class="sprite" aria-hidden="true">{symbols}</svg>{}"#, stand_in::waiting());
            return super::index(&text, self.rules, None, &body).map(String::into_bytes);
        }
        let (before, rest) = text.split_once("const ICONS = [")?;
        let paths = Vec::from_iter(icons.iter().map(|icon| format!("\"{folder}/icons/{}\"", icon.name)));
        Some(format!("{before}const ICONS = [{}]{}", paths.join(","), rest.split_once(']')?.1).into_bytes())
    }
}

/// No name of the author's reaches a path: an item's id and a known extension take its place.
fn named_by_id(rules: &Ruleset, icons: &[File], lang: Lang) -> Result<Vec<File>, Vec<String>> {
    let (mut named, mut taken, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    for File { name, bytes } in icons {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let extension = PICTURES.into_iter().find(|known| extension.eq_ignore_ascii_case(known));
        match (extension, base_called(rules, stem)) {
            (None, _) => problems.push(lang.not_a_picture(&excerpt(name), &PICTURES.join(", "))),
            (_, None) => problems.push(lang.icon_of_nothing(&excerpt(name))),
            (_, Some(base)) if taken.contains(&base) => problems.push(lang.second_icon(&excerpt(name))),
            (Some(extension), Some(base)) => {
                taken.push(base);
                named.push(File {
                    name: format!("{}.{extension}", rules.catalogue.base(base).id),
                    bytes: bytes.clone(),
                });
            }
        }
    }
    if problems.is_empty() { Ok(named) } else { Err(problems) }
}

/// By its name as it is written, its id, or the words of the one name that has them.
fn base_called(rules: &Ruleset, stem: &str) -> Option<BaseId> {
    let catalogue = &rules.catalogue;
    let only = |key: fn(&str) -> String| {
        let wanted = key(stem);
        let is_called = |base: &BaseId| catalogue.base(*base).name.written().any(|(_, name)| key(name) == wanted);
        let mut found = catalogue.base_ids().filter(is_called);
        found.next().filter(|_| found.next().is_none())
    };
    only(item_name::sameness)
        .or_else(|| catalogue.find_base(stem))
        .or_else(|| only(|name| item_name::words(name).join(" ")))
}
