//! A draft as the text of a ruleset file, with a line for each item and each recipe.

use serde_json::{Value, json};

use super::draft::{Draft, DraftRecipe, Figures};
use super::{Place, Problem, ids};
use crate::format::built_in::built_in_ids;
use crate::format::typing::plain_decimal;
use crate::model::limits::LONGEST_TEXT;
use crate::model::order::{self, After};

pub fn ruleset(draft: &mut Draft, title: &str, language: &str) -> String {
    keep_real_recipes(draft);
    let (item_ids, is_raw) = (item_ids(draft), raw_items(draft));
    let items = draft.items.iter().zip(&item_ids).zip(is_raw).map(|(((name, _), id), is_raw)| {
        let mut entry = json!({"id": id, "name": {language: name}});
        if is_raw {
            entry["raw"] = true.into();
        }
        format!("    {entry}")
    });
    let names: Vec<&str> = draft.recipes.iter().map(|recipe| recipe.name.as_str()).collect();
    let rows = draft
        .recipes
        .iter()
        .zip(ids::distinct(&names, "recipe"))
        .map(|(recipe, id)| format!("      {}: {}", Value::from(id.text), row(draft, recipe, &item_ids, language)));
    let (items, rows) = (items.collect::<Vec<_>>().join(",\n"), rows.collect::<Vec<_>>().join(",\n"));

    let title: String = title.trim().chars().take(LONGEST_TEXT).collect();
    let id = ids::slug(&title).unwrap_or_else(|| "sheet".to_owned());
    let head = [
        ("format", json!(1)),
        ("name", json!({language: if title.is_empty() || title == "-" { &id } else { &title }})),
        // Under a built-in game's id it would share that game's saves.
        ("id", json!(if built_in_ids().any(|known| known == id) { id + "-sheet" } else { id })),
        ("version", json!(ids::checksum(&rows))),
        ("first_goal", json!(first_goal(draft).map(|item| &item_ids[item]))),
    ];
    let head: String = head.map(|(field, value)| format!("  \"{field}\": {value},\n")).concat();
    let table = r#""craft": {"name": {"en": "Crafting", "pt": "Criação"}, "origin": "community", "rows""#;
    format!("{{\n{head}  \"items\": [\n{items}\n  ],\n  \"recipes\": {{\n    {table}: {{\n{rows}\n    }}}}\n  }}\n}}")
}

fn row(draft: &Draft, recipe: &DraftRecipe, item_ids: &[String], language: &str) -> String {
    let (made, count) = recipe.makes();
    let mut row = json!({"makes": item_ids[made]});
    if !recipe.name.eq_ignore_ascii_case(&draft.items[made].0) {
        row["name"] = json!({language: recipe.name});
    }
    if count > 1 {
        row["count"] = count.into();
    }
    row["inputs"] = recipe.inputs.iter().map(|(item, amount)| (&item_ids[*item], *amount)).collect();
    if recipe.products.len() > 1 {
        row["by_products"] = recipe.gives().skip(1).map(|(item, count)| (&item_ids[item], count)).collect();
    }
    // Written apart, since serde would give three decimals where they are enough.
    let Figures { level, hours, per_day } = &recipe.figures;
    let figures = [("level", level), ("wait_hours", hours), ("per_day", per_day)].into_iter();
    let figures: String = figures
        .filter_map(|(field, figure)| Some(format!(",\"{field}\":{}", plain_decimal(figure.as_ref()?.0))))
        .collect();
    let mut row = row.to_string();
    row.insert_str(row.len() - 1, &figures);
    row
}

/// Leaves those that make something, each with its own product first: a tool that it hands back is not that.
fn keep_real_recipes(draft: &mut Draft) {
    for mut recipe in std::mem::take(&mut draft.recipes).into_iter().filter(|recipe| !recipe.is_only_an_item()) {
        let own = recipe.gives().position(|(item, count)| count > recipe.takes(item));
        match own {
            Some(own) => {
                recipe.products[..=own].rotate_right(1);
                draft.recipes.push(recipe);
            }
            None => draft.warn(Place::Row(recipe.row), Problem::GainsNothing(recipe.name)),
        }
    }
}

fn item_ids(draft: &mut Draft) -> Vec<String> {
    let items = draft.items.clone();
    let ids = ids::distinct(&items.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>(), "item");
    for ((name, row), id) in items.iter().zip(&ids) {
        if let Some(other) = id.taken_by {
            let problem = Problem::SharedId { name: name.clone(), other: items[other].0.clone(), id: id.text.clone() };
            draft.warn(Place::Row(*row), problem);
        }
    }
    ids.into_iter().map(|id| id.text).collect()
}

/// Breaks each loop of default recipes at one item: if it can, one that is only unpacked from another.
fn raw_items(draft: &mut Draft) -> Vec<bool> {
    // Each item comes after its default recipe, and the recipes are listed after all the items.
    let items = draft.items.len();
    let mut ties = vec![Vec::new(); items + draft.recipes.len()];
    let mut default_rows = vec![None; items];
    for (position, recipe) in draft.recipes.iter().enumerate() {
        let (made, count) = recipe.makes();
        if default_rows[made].is_none() {
            default_rows[made] = Some(recipe.row);
            let unpacks = matches!(recipe.inputs[..], [(_, Some(amount))] if amount < count);
            ties[made].push(After { other: items + position, firmness: u32::from(!unpacks) });
            let others = recipe.inputs.iter().filter(|(input, _)| *input != made);
            ties[items + position].extend(others.map(|(input, _)| After::firm(*input)));
        }
    }
    order::depths(&mut ties).expect("every loop passes through a tie that gives way");
    let mut is_raw = vec![false; items];
    for (item, row) in default_rows.into_iter().enumerate() {
        if let Some(row) = row.filter(|_| ties[item].is_empty()) {
            is_raw[item] = true;
            draft.warn(Place::Row(row), Problem::MadeRaw(draft.items[item].0.clone()));
        }
    }
    is_raw
}

/// The first product that nothing else is made from.
fn first_goal(draft: &Draft) -> Option<usize> {
    let mut is_ingredient = vec![false; draft.items.len()];
    draft.recipes.iter().flat_map(|recipe| &recipe.inputs).for_each(|(item, _)| is_ingredient[*item] = true);
    draft.recipes.iter().map(|recipe| recipe.makes().0).min_by_key(|item| is_ingredient[*item])
}
