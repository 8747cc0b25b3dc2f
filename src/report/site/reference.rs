//! The reference pages, which need no script, and the sitemap that lists them.

use super::articles::{self, Article, INDEX};
use super::head::Head;
use super::languages;
use super::markup::{exact, icon, tint};
use crate::engine::Bill;
use crate::format::link;
use crate::i18n::{Lang, Names};
use crate::model::{GradeId, Item, Ruleset};
use crate::report::writers::html::{self, attribute, text};
use crate::report::writers::shown;
use crate::report::{Block, Cell, Table};

const STYLE: &str = include_str!("../../../public/styles/reference.css");
const ICONS: &str = include_str!("../../../public/sprites/items.svg");

/// The pages of one ruleset in one language.
struct Volume<'a> {
    names: Names<'a>,
    guides: Vec<Article>,
    items: Vec<Article>,
}

impl<'a> Volume<'a> {
    fn of(names: Names<'a>, seed: u64) -> Result<Self, String> {
        let items = names.rules.catalogue.items().map(|item| articles::of_item(names, item, seed));
        Ok(Self { names, guides: articles::guides(names, seed), items: items.collect::<Result<_, _>>()? })
    }

    fn articles(&self) -> impl Iterator<Item = &Article> {
        self.guides.iter().chain(&self.items)
    }
}

fn path(rules: &Ruleset, lang: Lang, article: &str) -> String {
    format!("ref/{}/{}/{article}", rules.id, lang.code())
}

/// Links for readers and crawlers that run no script.
pub fn entrances(rules: &Ruleset) -> String {
    let link = |lang: Lang| {
        format!(r#"<a href="{}" lang="{}">{}</a>"#, path(rules, lang, INDEX), lang.html_tag(), lang.reference_pages())
    };
    format!(r#"<noscript><p class="start-message">{}</p></noscript>"#, languages().map(link).join(" · "))
}

/// Each file's path and text. There is a sitemap only with `site`, the address of the top folder.
pub fn files(rulesets: &[&Ruleset], site: Option<&str>, seed: u64) -> Result<Vec<(String, String)>, String> {
    let all_names = rulesets.iter().flat_map(|rules| languages().map(|lang| Names { rules, lang }));
    let volumes: Vec<Volume> = all_names.map(|names| Volume::of(names, seed)).collect::<Result<_, _>>()?;
    let mut files = Vec::new();
    for volume in &volumes {
        for article in volume.articles() {
            let own = path(volume.names.rules, volume.names.lang, &article.path);
            let page = Page { up: "../".repeat(own.matches('/').count()), site, volumes: &volumes, volume, article };
            files.push((own, page.html()));
        }
    }
    files.extend(site.map(|site| ("sitemap.xml".to_owned(), sitemap(site, &files))));
    let icons = ICONS.replacen("<svg ", r#"<svg xmlns="http://www.w3.org/2000/svg" "#, 1);
    files.extend([("ref/icons.svg".to_owned(), icons), ("ref/style.css".to_owned(), STYLE.to_owned())]);
    Ok(files)
}

fn sitemap(site: &str, pages: &[(String, String)]) -> String {
    let paths = [""].into_iter().chain(pages.iter().map(|(path, _)| path.as_str()));
    let entries: String = paths.map(|path| format!("<url><loc>{}{path}</loc></url>\n", text(site))).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
    )
}

struct Page<'a> {
    /// Leads to the site's top folder.
    up: String,
    site: Option<&'a str>,
    volumes: &'a [Volume<'a>],
    volume: &'a Volume<'a>,
    article: &'a Article,
}

impl Page<'_> {
    fn html(&self) -> String {
        let (Self { up, article, .. }, names) = (self, self.volume.names);
        let root = self.site.unwrap_or(up);
        let address = |lang: Lang| format!("{root}{}", path(names.rules, lang, &article.path));
        let head = Head {
            names,
            title: format!("{} · Bigorna", article.title),
            description: article.description(names),
            root,
            fallback: None,
            address: self.site.map(|_| address(names.lang)),
            translations: languages().map(|lang| (lang, address(lang))).into(),
        };
        let sections: String = article.sections.iter().map(|blocks| self.section(blocks)).collect();
        format!(
            r#"<!doctype html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{tags}
<link rel="icon" href="{up}icons/anvil.svg">
<link rel="stylesheet" href="{up}ref/style.css">
</head>
<body>
{header}
<main>
{opening}
{sections}</main>
{footer}
</body>
</html>
"#,
            lang = names.lang.html_tag(),
            tags = head.tags(),
            header = self.header(),
            opening = self.opening(),
            footer = self.footer(),
        )
    }

    /// Leads to another article of the same volume.
    fn beside(&self, path: &str) -> String {
        "../".repeat(self.article.path.matches('/').count()) + path
    }

    fn calculator(&self, keys: &str) -> String {
        let Names { rules, lang } = self.volume.names;
        let keys = link::join([keys.to_owned(), link::write_rules(rules), format!("lang={}", lang.code())]);
        attribute(&format!("{}#{keys}", self.up))
    }

    fn header(&self) -> String {
        let (up, Names { rules, lang }) = (&self.up, self.volume.names);
        let guide = |guide: &Article| {
            let current = if guide.path == self.article.path { r#" aria-current="page""# } else { "" };
            format!(r#"<a href="{}"{current}>{}</a>"#, self.beside(&guide.path), guide.heading)
        };
        let translation = |other: Lang| {
            let address = path(rules, other, &self.article.path);
            format!(r#"<a href="{up}{address}" lang="{}">{}</a>"#, other.html_tag(), other.traits().own_name)
        };
        let translations: String = languages().into_iter().filter(|other| *other != lang).map(translation).collect();
        format!(
            r#"<header><a class="brand" href="{}"><img src="{up}icons/anvil.svg" alt="">Bigorna</a>{translations}<nav>{}</nav></header>"#,
            self.calculator(""),
            self.volume.guides.iter().map(guide).collect::<String>()
        )
    }

    /// The same article in the game's other editions, and on the index the other games too.
    fn footer(&self) -> String {
        let Names { rules, lang } = self.volume.names;
        let is_offered = |other: &&Volume| {
            let is_related = other.names.rules.game == rules.game || self.article.path == INDEX;
            let has_it = other.articles().any(|article| article.path == self.article.path);
            other.names.lang == lang && other.names.rules.id != rules.id && is_related && has_it
        };
        let link = |other: &Volume| {
            let address = path(other.names.rules, lang, &self.article.path);
            format!(r#"<a href="{}{address}">{}</a>"#, self.up, text(&other.names.rules_version()))
        };
        let others: String = self.volumes.iter().filter(is_offered).map(link).collect();
        let note = lang.translation_note().map(|note| format!("<p>{}</p>", text(note))).unwrap_or_default();
        format!("<footer><p>{}</p>{others}{note}</footer>", text(&self.volume.names.rules_version()))
    }

    fn opening(&self) -> String {
        let (article, Names { rules, lang }) = (self.article, self.volume.names);
        let mut parts = vec![format!("<h1>{}</h1>", text(&article.heading))];
        if let Some((item, bill)) = &article.item {
            let level = (bill.min_level() > 1).then(|| lang.needs_level(&lang.number(bill.min_level().into())));
            let facts = Vec::from_iter([text(lang.noun(&rules.name))].into_iter().chain(level)).join(" · ");
            let (colour, portrait) = (tint(rules, item.grade), self.icon(*item));
            parts[0] =
                format!(r#"<div class="portrait"{colour}>{portrait}<div>{}<p>{facts}</p></div></div>"#, parts[0]);
            parts.extend([self.grades(*item), self.bill(bill)]);
        }
        parts.extend((!article.lead.is_empty()).then(|| format!("<p>{}</p>", text(&article.lead))));
        let action =
            if article.keys.starts_with("goal=") { lang.plan_with_my_bag() } else { lang.open_in_calculator() };
        parts.push(format!(r#"<a class="button" href="{}">{action}</a>"#, self.calculator(&article.keys)));
        format!("<section>{}</section>", parts.join("\n"))
    }

    fn grades(&self, own: Item) -> String {
        let names = self.volume.names;
        let link = |item: Item| {
            let current = if item == own { r#" aria-current="page""# } else { "" };
            let (address, colour) = (articles::path_of(names, item), tint(names.rules, item.grade));
            Some(format!(r#"<a href="{address}"{colour}{current}>{}</a>"#, text(names.grade_of(item)?)))
        };
        let links = Vec::from_iter(names.rules.catalogue.variants(own.base).filter_map(link));
        if links.len() > 1 { format!(r#"<p class="grades">{}</p>"#, links.concat()) } else { String::new() }
    }

    fn bill(&self, bill: &Bill) -> String {
        let names = self.volume.names;
        let caption = match bill.steps.is_empty() {
            true => names.lang.has_no_recipe().to_owned(),
            false => names.with_start(names.lang.cost(), GradeId(0)),
        };
        let line = |item: Item| {
            format!("<li>{}{} {}</li>", self.icon(item), exact(names, bill, item), self.link(item, &names.item(item)))
        };
        let lines: String = bill.lacking().into_iter().map(line).collect();
        format!(r#"<h2>{}</h2><ul class="bill">{lines}</ul>"#, text(&caption))
    }

    fn icon(&self, item: Item) -> String {
        let rules = self.volume.names.rules;
        let own = format!("item-{}", rules.catalogue.base(item.base).icon);
        let symbol = if ICONS.contains(&format!("id=\"{own}\"")) { &own } else { "any-item" };
        icon(rules, item, &format!("../../icons.svg#{symbol}"))
    }

    fn link(&self, item: Item, label: &str) -> String {
        let path = articles::path_of(self.volume.names, item);
        if path == self.article.path {
            format!("<span>{}</span>", text(label))
        } else {
            format!(r#"<a href="{}">{}</a>"#, self.beside(&path), text(label))
        }
    }

    fn section(&self, blocks: &[Block]) -> String {
        let block = |block: &Block| match block {
            Block::Title(title) => format!("<h2>{}</h2>", text(title)),
            Block::Lines(lines) => format!(r#"<p class="hint">{}</p>"#, text(&lines.join(" "))),
            Block::Table(table) => self.table(table),
            Block::Link { .. } => String::new(),
        };
        format!("<section>{}</section>\n", blocks.iter().map(block).collect::<String>())
    }

    /// On a phone, a table of words has its cells one above another, and one of figures scrolls.
    fn table(&self, table: &Table) -> String {
        let content = |cell: &Cell| match cell {
            Cell::Items(items) => {
                let links = Vec::from_iter(items.iter().map(|(item, label)| self.link(*item, label)));
                format!(r#"<p class="items">{}</p>"#, links.join(" "))
            }
            _ => shown(self.volume.names.lang, cell, text),
        };
        let is_figure = |cell: &Cell| matches!(cell, Cell::Count(_) | Cell::Amount(_) | Cell::Worded(..));
        let has_figures = table.rows.iter().flatten().any(is_figure);
        let attributes = if has_figures { r#"class="figures" tabindex="0""# } else { r#"class="words""# };
        format!("<div {attributes}>{}</div>", html::table(table, &content))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::ruleset::{Choice, Given};

    #[test]
    fn names_stay_text_in_every_page_and_out_of_every_path() {
        let file = include_str!("../../../tests/fixtures/ruleset-v1.json");
        let file = file.replace(r#""en": ""#, r#""en": "../\"><script>&"#);
        let rules = Choice { ruleset: Some(Given::File(&file)), patch: None }.rules().unwrap();
        let files = files(&[&rules], Some("https://example.org/a&b/"), 1).unwrap();
        for (path, content) in files.iter().filter(|(path, _)| path.contains("/en/")) {
            assert!(!path.contains("..") && !content.contains("<script") && !content.contains("a&b"), "{path}");
            assert!(content.contains("&quot;&gt;&lt;script&gt;&amp;"), "{path}");
        }
        let (_, sitemap) = files.iter().find(|(path, _)| path == "sitemap.xml").unwrap();
        assert!(sitemap.contains("<loc>https://example.org/a&amp;b/ref/forge/en/axe.low.html</loc>"));
    }
}
