//! The `drops` of a source, and the tables that it `also` rolls.

use super::source_file::{AlsoEntry, DropEntry};
use super::{Path, Problem, Scope};
use crate::format::entries::Entries;
use crate::format::item_id::Unknown;
use crate::model::{Amount, DropGrade, DropLine, DropTable, Origin, Pick, Source, limits};

pub const ONCE: [(u32, f64); 1] = [(1, 1.0)];
pub const NO_PICK: [Pick; 1] = [Pick { chance: 1.0, grade: None }];

pub struct DropReader<'a> {
    pub scope: &'a Scope<'a>,
    /// That of the lines which give none.
    pub origin: Origin,
}

impl DropReader<'_> {
    /// `sources` have their own tables already.
    pub fn also(&self, path: &Path, entry: &AlsoEntry, sources: &[Source]) -> Option<DropTable> {
        let checker = self.scope.checker;
        entry.name.iter().for_each(|name| checker.noun(path, name));
        let mut table = match &entry.source {
            None => self.written_out(path, entry),
            Some(_) if !entry.drops.is_empty() || !entry.one_of.is_empty() => {
                checker.fail(&path.at("source"), Problem::InPlaceOf("drops, one_of"));
                return None;
            }
            Some(id) => source_named(self.scope, &path.at("source"), sources, id)?.tables[0].clone().averaged(),
        };
        if let Some(percents) = &entry.times {
            let path = path.at("times");
            let times = |(key, percent): (&str, &f64)| {
                let times = checker.between(&path.at(key), key.parse().unwrap_or(0.0), 1, limits::ROLLS);
                (times as u32, checker.chance(&path.at(key), *percent))
            };
            table.times = percents.iter().take(limits::ROLLS as usize).map(times).collect();
            self.remainder(&path, percents.iter().map(|(_, percent)| percent).sum());
            let outcomes = (table.picks.len() as u64).saturating_pow(table.most_times());
            if !matches!(table.times[..], [(_, 1.0)]) && outcomes > limits::OUTCOMES {
                checker.fail(&path, Problem::TooMany(limits::OUTCOMES as usize));
            }
        }
        checker.has_room(table.lines.len() * table.most_times() as usize).then_some(table)
    }

    fn written_out(&self, path: &Path, entry: &AlsoEntry) -> DropTable {
        let (checker, listed) = (self.scope.checker, path.at("one_of"));
        let (mut lines, mut picks) = (self.lines(path, &entry.drops, &[]), Vec::new());
        for (id, pick) in entry.one_of.iter().take_while(|_| checker.has_room(entry.drops.0.len() + 1)) {
            let own = self.lines(&listed.at(id), &pick.drops, &[]);
            lines.extend(own.into_iter().map(|line| DropLine { pick: Some(picks.len()), ..line }));
            picks.push(Pick { chance: checker.chance(&listed.at(id).at("percent"), pick.percent), grade: None });
        }
        let rest = self.remainder(&listed, entry.one_of.iter().map(|(_, pick)| pick.percent).sum());
        picks.extend(rest.map(|chance| Pick { chance, grade: None }));
        DropTable { of_source: None, times: ONCE.to_vec(), picks, pity: None, lines }
    }

    /// The chance that is left after percentages which may not pass 100.
    fn remainder(&self, path: &Path, sum: f64) -> Option<f64> {
        if sum > 100.0 + 1e-6 {
            self.scope.checker.fail(path, Problem::ChancesSum(sum));
        }
        (sum < 100.0 - 1e-6).then(|| 1.0 - sum / 100.0)
    }

    pub fn lines(&self, owner: &Path, entries: &Entries<DropEntry>, roll: &[Pick]) -> Vec<DropLine> {
        let path = owner.at("drops");
        self.scope.checker.distinct(&path, entries.iter().map(|(key, _)| key));
        entries.iter().flat_map(|(key, entry)| self.lines_of(&path.at(key), key, entry, roll)).collect()
    }

    /// A group gives a line for each member, or with `one_of` one line that picks among them.
    fn lines_of(&self, path: &Path, key: &str, entry: &DropEntry, roll: &[Pick]) -> Vec<DropLine> {
        let scope = self.scope;
        let chance = scope.checker.chance(&path.at("percent"), entry.percent.unwrap_or(100.0));
        let [least, most] = entry.count.unwrap_or([1.0; 2]);
        let least = scope.checker.between(&path.at("count"), least, 1, limits::STOCK);
        let most = scope.checker.between(&path.at("count"), most, least, limits::STOCK);
        let origin = entry.origin.unwrap_or(self.origin);
        let Some((name, named_grade)) = scope.reference(path, key) else { return Vec::new() };

        let bases = scope.bases(path, name, None);
        let line = |choices: &[_]| {
            let is_graded = choices.iter().any(|base| !scope.catalogue.base(*base).grades.is_empty());
            let is_rolled = named_grade.is_none() && is_graded && !roll.is_empty();
            let grades = if is_rolled { roll.iter().map(|pick| pick.grade).collect() } else { vec![named_grade] };
            for &base in choices.iter().take_while(|_| scope.checker.has_room(grades.len() - 1)) {
                grades.iter().for_each(|grade| _ = scope.item(path, base, *grade));
            }
            let grade = if is_rolled { DropGrade::Rolled } else { DropGrade::Fixed(named_grade) };
            let amount = Amount::between(least, most);
            DropLine { key: key.to_owned(), pick: None, choices: choices.to_vec(), grade, chance, amount, origin }
        };
        let lines = bases.chunks(if entry.one_of { bases.len().max(1) } else { 1 }).map(line);
        // "Otherwise" is an amount that always drops, and a chance of the rest.
        let always =
            entry.otherwise.map_or(0, |amount| scope.checker.between(&path.at("otherwise"), amount, 0, least - 1));
        let split = |line: DropLine| {
            let certain =
                (always > 0).then(|| DropLine { chance: 1.0, amount: Amount::exactly(always), ..line.clone() });
            certain.into_iter().chain([DropLine { amount: Amount::between(least - always, most - always), ..line }])
        };
        lines.flat_map(split).collect()
    }
}

pub fn source_named<'a>(scope: &Scope, path: &Path, sources: &'a [Source], id: &str) -> Option<&'a Source> {
    let ids = sources.iter().map(|source| source.id.clone()).take_while(|_| !scope.checker.is_swamped());
    scope.checker.known(path, sources.iter().find(|source| source.id == id).ok_or_else(|| Unknown::among(id, ids)))
}

/// The positions of the sources that some ids name, each its own or its table's.
pub fn sources_called(scope: &Scope, path: &Path, sources: &[Source], ids: &[String]) -> Vec<usize> {
    for id in ids.iter().filter(|id| !scope.checker.is_swamped() && !sources.iter().any(|source| source.is_called(id)))
    {
        scope.checker.fail(path, Problem::Unknown(Unknown::among(id, sources.iter().map(|source| source.id.clone()))));
    }
    (0..sources.len()).filter(|source| ids.iter().any(|id| sources[*source].is_called(id))).collect()
}
