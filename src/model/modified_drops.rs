//! A source's drops as one player has them, with every modifier applied.

use super::{DropTable, Habit, Habits, Modifier, Ruleset, Scaled};

impl Modifier {
    fn percent_added(&self, rules: &Ruleset, seconds: f64, habits: &Habits) -> f64 {
        let levels = self.bonus.map_or(1.0, |position| {
            let (least, most) = (f64::from(rules.bonuses[position].least), f64::from(rules.bonuses[position].most));
            habits.value(rules, Habit::Bonus(position)).unwrap_or(least).max(least).min(most) - least
        });
        if self.within_seconds.is_none_or(|limit| seconds <= limit) { self.percent * levels } else { 0.0 }
    }

    /// Gives the second roll, if that is what it adds.
    fn apply(&self, table: &mut DropTable, added: f64) -> Option<DropTable> {
        let percent = (100.0 + added).max(0.0);
        let touched = table.lines.iter_mut().filter(|line| self.touches(line));
        match self.scales {
            Scaled::Quantity => touched.for_each(|line| line.amount.scale(percent, self.rounding)),
            Scaled::Chance => touched.for_each(|line| line.chance = (line.chance * percent / 100.0).min(1.0)),
            Scaled::Rolls => {
                let mut again = table.clone().averaged();
                again.lines.retain(|line| self.touches(line));
                again.times.iter_mut().for_each(|(_, chance)| *chance *= (added / 100.0).min(1.0));
                return Some(again);
            }
        }
        None
    }
}

impl Ruleset {
    /// A source's tables for this player, when a try takes this long. Its own is first.
    pub fn loot(&self, source: usize, seconds: f64, habits: &Habits) -> Vec<DropTable> {
        let mut tables = self.sources[source].tables.clone();
        for modifier in &self.modifiers {
            let added = modifier.percent_added(self, seconds, habits);
            for position in (0..tables.len()).filter(|_| added != 0.0) {
                if tables[position].of_source.is_some_and(|owner| modifier.sources.contains(&owner)) {
                    let again = modifier.apply(&mut tables[position], added);
                    tables.extend(again);
                }
            }
        }
        tables
    }

    /// The same for the default player.
    pub fn usual_loot(&self, source: usize) -> Vec<DropTable> {
        self.loot(source, self.sources[source].seconds.map_or(0.0, |(seconds, _)| seconds), &Habits::default())
    }
}
