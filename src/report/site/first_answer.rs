//! A first-time visitor's plan, as the page will draw it. It has the running page's classes, and a browser test
//! holds the two to one layout.

use super::languages;
use super::markup::{exact, icon, tint};
use super::stand_in::{brand, progress, symbol, template};
use crate::engine::{self, Bill};
use crate::i18n::Names;
use crate::model::{Character, Goal, GradeId, Item, Kind, Plan, Ruleset, lowercase};
use crate::report::plan_summary::{self, Headline, PlanSummary};
use crate::report::writers::html::{attribute, text};

/// Nothing under rules that have no such plan.
pub fn answer(rules: &Ruleset, seed: u64) -> Option<String> {
    let plan = Plan::reusing(vec![Goal { item: rules.first_goal?, count: 1 }]);
    let pages = languages().map(|lang| {
        let names = Names { rules, lang };
        let card = summary(names, &plan, &plan_summary::summary(names, &plan, &Character::default(), seed))?;
        let main = format!(r#"<main><div class="plan-tab">{card}{}</div></main>"#, progress(lang));
        Some(template(lang, &(header(names) + &main)))
    });
    pages.into_iter().collect()
}

fn button(class: &str, icon: &str, label: &str) -> String {
    format!(r#"<button class="button {class}" disabled>{}<span>{}</span></button>"#, symbol(icon), text(label))
}

fn header(Names { rules, lang }: Names) -> String {
    let tabs = [("plan", lang.plan()), ("bag", lang.bag()), ("odds", lang.odds()), ("recipes", lang.recipes())];
    let tabs = tabs.map(|(id, name)| {
        let current = if id == "plan" { r#" aria-current="page""# } else { "" };
        format!(r#"<a class="tab"{current}>{}{name}</a>"#, symbol(id))
    });
    let icon_buttons = [("theme", lang.switch_theme()), ("share", lang.share())].map(|(icon, label)| {
        format!(r#"<button class="icon-button" aria-label="{}" disabled>{}</button>"#, attribute(label), symbol(icon))
    });
    let edition = format!("{} · {}", lang.noun(&rules.name), lang.version(&rules.version));
    let parts = [
        brand(),
        format!("<nav>{}</nav>", tabs.concat()),
        format!(r#"<span class="icon-button lang">{}{}</span>"#, lang.code(), symbol("down")),
        icon_buttons.concat(),
        format!(
            r#"<div class="context">{}{}</div>"#,
            button("menu who", "down", lang.unnamed()),
            button("menu rules", "down", &edition)
        ),
    ];
    format!("<header>{}</header>", parts.concat())
}

fn summary(names: Names, plan: &Plan, summary: &PlanSummary) -> Option<String> {
    let (bill, Headline { answer, detail, cause, .. }) = (summary.bill.as_ref()?, &summary.headline);
    let caveats = [names.caveats(bill), summary.extras.clone()].concat().join(" ");
    let parts = [
        goal_head(names, plan.goals[0].item, bill),
        // The date is left out, since it would be the build's.
        format!(
            r#"<div class="headline"><p class="when"><b>{}</b></p><p>{}</p><p class="cause">{}</p></div>"#,
            text(answer),
            text(detail),
            text(cause)
        ),
        counting(names),
        missing(names, plan, bill),
        format!(r#"<p class="hint">{}</p>"#, text(&caveats)),
    ];
    Some(format!(r#"<section class="card summary">{}</section>"#, parts.concat()))
}

fn item_icon(rules: &Ruleset, item: Item) -> String {
    icon(rules, item, &format!("#item-{}", rules.catalogue.base(item.base).icon))
}

fn goal_head(names: Names, goal: Item, bill: &Bill) -> String {
    let Names { rules, lang } = names;
    let level =
        if bill.min_level() > 1 { lang.needs_level(&lang.number(bill.min_level().into())) } else { String::new() };
    format!(
        r#"<div class="goal-head"><div class="summary-head"{}><span class="portrait">{}</span><div><h2>{}</h2><p>{level}</p></div></div>{}</div>"#,
        tint(rules, goal.grade),
        item_icon(rules, goal),
        text(&names.item(goal)),
        button("edit-goals", "edit", lang.change_goals())
    )
}

fn counting(names: Names) -> String {
    let Names { rules, lang } = names;
    let chip = |grade: Option<GradeId>| {
        let name = text(grade.map_or(lang.as_they_drop(), |grade| names.colour(grade)));
        format!(
            r#"<button class="chip"{} aria-pressed="{}" disabled>{name}</button>"#,
            tint(rules, grade),
            grade.is_none()
        )
    };
    let grades = rules.catalogue.grade_ids().filter(|grade| rules.catalogue.has_material_in(*grade));
    let chips: String = [None].into_iter().chain(grades.map(Some)).map(chip).collect();
    let caption = lang.missing_as_it_drops();
    format!(
        r#"<div class="counting"><h3>{caption}</h3><div class="option"><div class="chips">{chips}</div></div></div>"#
    )
}

fn missing(names: Names, plan: &Plan, bill: &Bill) -> String {
    let (rules, currencies) = (names.rules, engine::plan_currencies(names.rules, plan));
    let total = |item: &Item| {
        format!(
            r#"<div class="total"><span class="caption">{}<span>{}</span></span><div class="figures is-exact">{}</div><span class="meter"></span></div>"#,
            item_icon(rules, *item),
            text(&names.item(*item)),
            exact(names, bill, *item)
        )
    };
    let gathered = Vec::from_iter(bill.missing.items().filter(|item| !currencies.contains(item)));
    let rows: String = gathered.chunk_by(|a, b| a.base == b.base).map(|grades| row(names, bill, grades)).collect();
    let totals: String = currencies.iter().map(total).collect();
    format!(r#"<div class="missing"><div class="totals">{totals}</div><ul class="gather">{rows}</ul></div>"#)
}

fn row(names: Names, bill: &Bill, grades: &[Item]) -> String {
    let (rules, top) = (names.rules, grades[grades.len() - 1]);
    let is_key = rules.catalogue.kind(top) == Kind::Key;
    let lack = |item: &Item| {
        let grade = if is_key { String::new() } else { text(&lowercase(names.grade_of(*item).unwrap_or_default())) };
        format!(
            r#"<span class="lack"{}>{} <small>{grade}</small> </span>"#,
            tint(rules, item.grade),
            exact(names, bill, *item)
        )
    };
    let name = text(&if is_key { names.item(top) } else { names.base(top.base).to_owned() });
    let lacks: String = grades.iter().rev().map(lack).collect();
    let content = format!(r#"{}<div><span class="name">{name} </span>{lacks}</div>"#, item_icon(rules, top));
    if is_key {
        format!(r#"<li><a class="key">{content}{}</a></li>"#, symbol("next"))
    } else {
        format!("<li>{content}</li>")
    }
}
