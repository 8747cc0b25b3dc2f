//! For MediaWiki: the rules as a Scribunto data module, and that with the module and templates that read it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::item_report::bills_by_grade;
use super::writers::{html, lua};
use crate::engine::{self, Bill, BillError, Effort};
use crate::format::{item_id, link};
use crate::i18n::{Lang, Names};
use crate::model::{GradeId, Item, limits};

const MODULE: &str = include_str!("../../public/wiki/Bigorna.lua");
const DATA_PAGE: &str = "Module:Bigorna/data";
/// Each with the function of the module that it calls.
const TEMPLATES: [(&str, &str); 3] = [("Custo", "cost"), ("Cost", "cost"), ("Infobox Bigorna", "infobox")];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Package {
    /// The data module alone.
    Lua,
    /// Every page, for Special:Import.
    Xml,
}

/// `site` is the calculator's address, for links back to it.
pub fn write(names: Names, package: Package, site: Option<&str>) -> Result<String, BillError> {
    let data = format!("-- {}\n{}", names.lang.replace_this_page(), lua::module(&data(names, site)?));
    Ok(if package == Package::Lua { data } else { import_file(names.lang, &data) })
}

/// The bills are the engine's, so that the wiki has no arithmetic of its own to get wrong.
fn data(names: Names, site: Option<&str>) -> Result<Value, BillError> {
    let Names { rules, lang } = names;
    let (effort, mut items, mut amounts) = (Effort::default(), Map::new(), 0);
    for item in rules.catalogue.items() {
        let bills = match bills_by_grade(rules, item, &effort) {
            Err(BillError::TooInvolved) => return Err(BillError::TooInvolved),
            bills => bills.unwrap_or_default(),
        };
        amounts += bills.iter().map(|(_, bill)| bill.missing.iter().count()).sum::<usize>();
        if amounts > limits::EXPANDED {
            return Err(BillError::TooInvolved);
        }
        items.insert(item_id::write(&rules.catalogue, item), entry(names, item, &bills));
    }
    let grade = |id: GradeId| {
        let grade = rules.catalogue.grade(id);
        let spellings = grade.colour.spellings().chain(grade.name.spellings()).chain(&grade.aliases);
        let translated =
            (!Lang::OF_RULESETS.contains(&lang)).then(|| grade.colour.translations().chain(grade.name.translations()));
        let spellings =
            spellings.map(String::as_str).chain(translated.into_iter().flatten().map(|name| -> &str { name }));
        let start = rules.has_synthesis().then(|| names.starting_at(id));
        json!({"id": grade.id, "name": names.grade_and_colour(id), "start": start, "aliases": Vec::from_iter(spellings)})
    };
    Ok(json!({
        "format": 1,
        "ruleset": rules.id,
        "version": rules.version,
        "site": site,
        "link_keys": link::join([link::write_rules(rules), format!("lang={}", lang.code())]),
        "thousands": lang.thousands_mark(),
        "words": words(names),
        "grades": Vec::from_iter(rules.catalogue.grade_ids().map(grade)),
        "items": items,
    }))
}

fn entry(names: Names, item: Item, bills: &[(GradeId, Bill)]) -> Value {
    let Names { rules, lang } = names;
    let id = |item: Item| item_id::write(&rules.catalogue, item);
    let amount = |item: Item, count: u64, is_unknown: bool| json!({"item": id(item), "count": count, "unknown": is_unknown.then_some(true)});
    let recipe = rules.recipe(item).map(|recipe| {
        let known = recipe.cost.inputs.iter().map(|&(item, count)| amount(item, count, false));
        let inputs = known.chain(recipe.cost.unknown.iter().map(|item| amount(*item, 0, true)));
        json!({"name": names.recipe(&recipe), "makes": recipe.flow(item).gained, "inputs": Vec::from_iter(inputs)})
    });
    let bill = |(_, bill): &(GradeId, Bill)| {
        let missing =
            bill.lacking().into_iter().map(|item| amount(item, bill.missing.count(item), bill.has_unknown(item)));
        let notes = [names.incompleteness(bill.unknown())].into_iter().flatten().chain(names.caveats(bill));
        json!({
            "missing": Vec::from_iter(missing),
            "scales": bill.steps.iter().all(|step| step.recipe.makes_just_one()),
            "note": Some(Vec::from_iter(notes).join(" ")).filter(|note| !note.is_empty()),
        })
    };
    let mut sources = Vec::from_iter(engine::drops_of(rules, item).iter().map(|drop| names.source(drop.source)));
    sources.dedup();
    let aliases = Lang::OF_RULESETS.into_iter().filter(|other| *other != lang);
    json!({
        "name": names.item(item),
        "aliases": Vec::from_iter(aliases.map(|lang| Names { rules, lang }.item(item))),
        "grade": item.grade.map(|grade| grade.0 + 1),
        "level": bills.first().map(|(_, bill)| bill.min_level()).filter(|level| *level > 1),
        "recipe": recipe,
        "sources": sources,
        "bills": Vec::from_iter(bills.iter().map(bill)),
    })
}

/// `$1` stands for what an editor typed.
fn words(names: Names) -> Value {
    let lang = names.lang;
    json!({
        "item": lang.item(),
        "count": lang.quantity(),
        "grade": lang.grade_heading(),
        "level": lang.level(),
        "makes": lang.yields(),
        "sources": lang.comes_from(),
        "full_cost": lang.full_cost(),
        "rules": names.rules_version(),
        "open": lang.open_in_calculator(),
        "unknown": lang.wiki_unknown("$1"),
        "bad_count": lang.wiki_bad_count("$1"),
        "no_bill": lang.wiki_no_bill("$1"),
        "no_scaling": lang.wiki_no_scaling("$1"),
    })
}

/// A page with no date counts as the newest, so importing again brings the wiki up to date.
fn import_file(lang: Lang, data: &str) -> String {
    let page = |title: &str, (model, format): (&str, &str), text: &str| {
        let text: Vec<String> = text.lines().map(html::verbatim).collect();
        format!(
            "<page>\n<title>{title}</title>\n<revision>\n<contributor><username>Bigorna</username></contributor>\n\
             <model>{model}</model>\n<format>{format}</format>\n<text xml:space=\"preserve\">{}</text>\n</revision>\n</page>\n",
            text.join("\n")
        )
    };
    let script = ("Scribunto", "text/plain");
    let mut pages = page("Module:Bigorna", script, MODULE) + &page(DATA_PAGE, script, data);
    for (name, function) in TEMPLATES {
        let usage = lang.template_usage(DATA_PAGE);
        let text =
            format!("<includeonly>{{{{#invoke:Bigorna|{function}}}}}</includeonly><noinclude>{usage}</noinclude>");
        pages += &page(&format!("Template:{name}"), ("wikitext", "text/x-wiki"), &text);
    }
    format!("<mediawiki xmlns=\"http://www.mediawiki.org/xml/export-0.11/\" version=\"0.11\">\n{pages}</mediawiki>")
}
