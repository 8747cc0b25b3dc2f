use serde::{Deserialize, Serialize};

use super::{Amount, BaseId, Catalogue, GradeId, Item, Origin};

/// Each time that it is rolled, it makes one pick, and then rolls each of its lines on its own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DropTable {
    /// The position of the source whose own drops these are, wherever they are rolled.
    pub of_source: Option<usize>,
    /// How often a try rolls it, each with its chance. The rest of the time it doesn't.
    pub times: Vec<(u32, f64)>,
    /// Their chances add up to 1.
    pub picks: Vec<Pick>,
    pub pity: Option<Pity>,
    pub lines: Vec<DropLine>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pick {
    pub chance: f64,
    /// That of the lines with [`DropGrade::Rolled`].
    pub grade: Option<GradeId>,
}

/// So many tries in a row without this grade, and the last of them has it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pity {
    pub grade: GradeId,
    pub tries: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DropGrade {
    Fixed(Option<GradeId>),
    Rolled,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DropLine {
    /// What the file calls it, by which a modifier names it.
    pub key: String,
    /// The position of the pick that it belongs to, if not to all.
    pub pick: Option<usize>,
    /// One of these drops, each as likely as the others.
    pub choices: Vec<BaseId>,
    pub grade: DropGrade,
    pub chance: f64,
    pub amount: Amount,
    pub origin: Origin,
}

impl DropLine {
    pub fn items_under(&self, pick: Pick) -> impl Iterator<Item = Item> + '_ {
        let grade = if let DropGrade::Fixed(grade) = self.grade { grade } else { pick.grade };
        self.choices.iter().map(move |base| Item::new(*base, grade))
    }
}

impl DropTable {
    pub fn lines_of(&self, pick: usize) -> impl Iterator<Item = &DropLine> {
        self.lines.iter().filter(move |line| line.pick.is_none_or(|own| own == pick))
    }

    pub fn mean_times(&self) -> f64 {
        self.times.iter().map(|&(times, chance)| f64::from(times) * chance).sum()
    }

    pub fn most_times(&self) -> u32 {
        self.times.iter().map(|(times, _)| *times).max().unwrap_or(0)
    }

    /// The chance that one roll gives `item` through `line`, pity apart.
    pub fn chance_of(&self, line: &DropLine, item: Item) -> f64 {
        if item != item.plain() || !line.choices.contains(&item.base) {
            return 0.0;
        }
        let share = match line.grade {
            DropGrade::Fixed(grade) if grade == item.grade => line.pick.map_or(1.0, |pick| self.picks[pick].chance),
            DropGrade::Fixed(_) => 0.0,
            DropGrade::Rolled => {
                self.picks.iter().find(|pick| pick.grade == item.grade).map_or(0.0, |pick| pick.chance)
            }
        };
        line.chance * share / line.choices.len() as f64
    }

    /// Each item that each line can give, with the chance that one roll does.
    pub fn chances<'a>(&'a self, catalogue: &'a Catalogue) -> impl Iterator<Item = (&'a DropLine, Item, f64)> + 'a {
        let of_line = move |line: &'a DropLine| {
            let items = line.choices.iter().flat_map(|base| catalogue.variants(*base));
            items.map(move |item| (line, item, self.chance_of(line, item)))
        };
        self.lines.iter().flat_map(of_line).filter(|(.., chance)| *chance > 0.0)
    }

    /// Without pity, and with each pick at the share that pity gives it over many tries.
    pub fn averaged(mut self) -> Self {
        let Some(pity) = self.pity.take() else { return self };
        let is_guaranteed = |pick: &Pick| pick.grade == Some(pity.grade);
        let natural = self.picks.iter().find(|pick| is_guaranteed(pick)).map_or(0.0, |pick| pick.chance);
        let tries = pity.tries as f64;
        let share = if natural > 0.0 { natural / -(tries * (-natural).ln_1p()).exp_m1() } else { 1.0 / tries };
        for pick in &mut self.picks {
            pick.chance = if is_guaranteed(pick) {
                share
            } else if natural < 1.0 {
                pick.chance * (1.0 - share) / (1.0 - natural)
            } else {
                0.0
            };
        }
        self
    }
}
