//! A patch's notes for players: what changed, the expected effect, and whom it helps.

use super::progression::players_note;
use super::{group_name, time_figure};
use crate::engine::design::{self, targets::routine_of};
use crate::format::ruleset::patch::{Change, Patch};
use crate::format::ruleset::{Choice, Refusal};
use crate::i18n::{Lang, Names};
use crate::model::{Experience, Goal, Habits, Item, Ruleset, lowercase};
use crate::report::figure_names::FigureNames;
use crate::report::{Block, Cell, Table};

/// A smaller change of time than this is one that no player feels.
const FELT: f64 = 0.01;
const NAMED: usize = 6;

/// One player's days before and after; nothing where the item is out of reach.
#[derive(Clone, Copy)]
struct Shift([Option<f64>; 2]);

impl Shift {
    fn is_sooner(self) -> bool {
        let [before, after] = self.0.map(|days| days.unwrap_or(f64::INFINITY));
        after < before * (1.0 - FELT)
    }

    fn is_later(self) -> bool {
        Self([self.0[1], self.0[0]]).is_sooner()
    }

    fn cell(self, lang: Lang) -> Cell {
        let [before, after] = self.0.map(|days| time_figure(lang, days).1);
        Cell::Text(match self.0 {
            _ if !self.is_sooner() && !self.is_later() => before,
            [Some(old), Some(new)] if old > 0.0 => format!("{before} → {after} ({})", lang.change(new / old)),
            _ => format!("{before} → {after}"),
        })
    }
}

pub fn of(choice: Choice, lang: Lang, habits: &Habits) -> Result<Vec<Block>, Refusal> {
    let (rules, file) = (&*choice.with_patch("").rules()?, &choice.file()?);
    Ok(blocks(FigureNames { names: Names { rules, lang }, file }, &*choice.rules()?, &choice.read_patch()?, habits))
}

/// `names` has the rules and the file before the patch.
fn blocks(names: FigureNames, after: &Ruleset, patch: &Patch, habits: &Habits) -> Vec<Block> {
    let (Names { rules, lang }, title) = (names.names, |text: &str| Block::Title(text.to_owned()));
    let name = patch.name.as_ref().map_or(lang.patch_notes(), |name| lang.noun(name));
    let mut blocks = vec![Block::Title(format!("{}: {name}", lang.noun(&rules.name)))];
    if patch.changes.is_empty() {
        return [blocks, vec![Block::Lines(vec![lang.no_figure_changes().to_owned()])]].concat();
    }
    blocks.extend([title(lang.what_changed()), Block::Table(changes(names, patch))]);

    let shift = |item: Item, player: Experience| {
        let days = |rules| {
            design::days(
                rules,
                &routine_of(rules, habits, player),
                &design::starting_bag(rules),
                Goal { item, count: 1 },
            )
        };
        Shift([rules, after].map(days))
    };
    let products = design::alike(rules).into_iter().filter(|group| rules.catalogue.kind(group[0].makes()).is_product());
    let mut shifts =
        Vec::from_iter(products.map(|group| {
            (group_name(names.names, &group), Experience::ALL.map(|player| shift(group[0].makes(), player)))
        }));
    shifts.retain(|(_, shifts)| shifts.iter().any(|shift| shift.is_sooner() || shift.is_later()));
    blocks.push(title(lang.expected_effect()));
    if shifts.is_empty() {
        blocks.push(Block::Lines(vec![lang.no_time_changes().to_owned()]));
    } else {
        let days_of = |player| format!("{} ({})", lang.days_heading(), lowercase(lang.experience(player)));
        let headings = [lang.item().to_owned()].into_iter().chain(Experience::ALL.map(days_of)).collect();
        let row = |(name, shifts): &(String, [Shift; 2])| {
            [Cell::Text(name.clone())].into_iter().chain(shifts.map(|shift| shift.cell(lang))).collect()
        };
        blocks.push(Block::Table(Table { headings, rows: shifts.iter().map(row).collect() }));
        blocks.extend([title(lang.whom_it_helps()), Block::Lines(whom_it_helps(lang, &shifts))]);
    }
    let timed = (!rules.sources.is_empty()).then(|| players_note(names.names, habits));
    blocks.push(Block::Lines(timed.into_iter().chain([Names { rules: after, lang }.rules_version()]).collect()));
    blocks
}

fn changes(names: FigureNames, patch: &Patch) -> Table {
    let lang = names.names.lang;
    let row = |change: &Change| {
        let [label, from, to] = names.parts(change);
        vec![Cell::Text(label), Cell::Text(format!("{from} → {to}"))]
    };
    Table {
        headings: [lang.figure(), lang.before_and_after()].map(str::to_owned).into(),
        rows: patch.changes.iter().map(row).collect(),
    }
}

fn whom_it_helps(lang: Lang, shifts: &[(String, [Shift; 2])]) -> Vec<String> {
    let mut sentences = Vec::new();
    for (position, players) in [lang.new_players(), lang.established_players()].into_iter().enumerate() {
        let listed = |is_moved: fn(Shift) -> bool| {
            let moved = shifts.iter().filter(|(_, shifts)| is_moved(shifts[position]));
            let mut names = Vec::from_iter(moved.map(|(name, _)| name.clone()));
            let others = names.drain(NAMED.min(names.len())..).count();
            names.extend((others > 0).then(|| lang.so_many_more(&lang.number(others as u64))));
            (!names.is_empty()).then(|| lang.list(&names))
        };
        let (sooner, later) = (listed(Shift::is_sooner), listed(Shift::is_later));
        sentences.extend((sooner.is_none() && later.is_none()).then(|| lang.feel_nothing(players)));
        sentences.extend(sooner.map(|items| lang.get_sooner(players, &items)));
        sentences.extend(later.map(|items| lang.get_later(players, &items)));
    }
    sentences
}
