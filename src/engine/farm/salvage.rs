//! A piece that drops and that no goal wants is taken apart, and so counts as what that gives.

use crate::model::{Amount, DropGrade, DropLine, DropTable, Item, Ruleset};

/// Adds a line for each thing that salvage gives. They are rolled apart, which leaves the means as they are.
pub fn add_to(table: &mut DropTable, rules: &Ruleset, is_kept: &dyn Fn(Item) -> bool) {
    if rules.salvage.is_none() {
        return;
    }
    let mut salvaged: Vec<DropLine> = Vec::new();
    for (position, pick) in table.picks.iter().enumerate() {
        for line in table.lines_of(position) {
            let recipes =
                line.items_under(*pick).filter(|piece| !is_kept(*piece)).filter_map(|piece| rules.salvaging(piece));
            for (output, origin) in
                recipes.flat_map(|recipe| recipe.outputs.into_iter().map(move |output| (output, recipe.origin)))
            {
                let (least, most) = (line.amount.least, line.amount.most);
                let new = DropLine {
                    key: String::new(),
                    pick: Some(position),
                    choices: vec![output.item.base],
                    grade: DropGrade::Fixed(output.item.grade),
                    chance: output.chance * line.chance / line.choices.len() as f64,
                    amount: Amount::between(least.saturating_mul(output.count), most.saturating_mul(output.count)),
                    origin,
                };
                let is_alike = |known: &&mut DropLine| {
                    (known.pick, &known.choices, known.grade, &known.amount)
                        == (new.pick, &new.choices, new.grade, &new.amount)
                        && known.chance + new.chance <= 1.0
                };
                match salvaged.iter_mut().find(is_alike) {
                    Some(known) => known.chance += new.chance,
                    None => salvaged.push(new),
                }
            }
        }
    }
    table.lines.extend(salvaged);
}
