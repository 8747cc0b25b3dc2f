use crate::model::{BaseId, Family, Goal, Item, Ruleset, SetRole};

/// The goals, and after them a piece like `anchor` for each place in a set that none of them fills.
pub fn with_full_set(rules: &Ruleset, goals: &[Goal], anchor: Item) -> Vec<Goal> {
    // The anchor decides first, then the player's other goals, then the order of the family.
    let preferred = || std::iter::once(anchor.base).chain(goals.iter().map(|goal| goal.item.base));
    let position = |family: &Family, base: BaseId| family.pieces.iter().position(|piece| *piece == base);
    let paired = || rules.families.iter().filter(|family| family.in_set == Some(SetRole::Paired));
    let pair = preferred().find_map(|base| paired().find_map(|family| position(family, base))).unwrap_or(0);

    let mut completed = goals.to_vec();
    for family in &rules.families {
        let is_filled = goals.iter().any(|goal| family.pieces.contains(&goal.item.base));
        let chosen = match family.in_set {
            None => continue,
            Some(SetRole::All) => 0..family.pieces.len(),
            Some(_) if is_filled => continue,
            Some(SetRole::Paired) => pair..pair + 1,
            Some(SetRole::One) => {
                let only = preferred().find_map(|base| position(family, base)).unwrap_or(0);
                only..only + 1
            }
        };
        for &base in family.pieces.get(chosen).unwrap_or_default() {
            let item = Item { base, ..anchor };
            if rules.has(item) && !completed.iter().any(|goal| goal.item.base == base) {
                completed.push(Goal { item, count: 1 });
            }
        }
    }
    completed
}
