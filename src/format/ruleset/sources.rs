//! The `sources`, `caps` and `player` of a ruleset file.

use super::file::{DropEntry, PityRule, RulesetFile, SourceRow, SourceTable, Time};
use super::{Path, Problem, Scope};
use crate::format::entries::Entries;
use crate::format::item_id::Unknown;
use crate::model::{Cap, DropGrade, DropLine, GradeId, Origin, Pity, Player, Source, limits};

type Roll = Vec<(GradeId, f64)>;

pub fn caps(scope: &Scope, file: &RulesetFile) -> Vec<Cap> {
    let (checker, path) = (scope.checker, Path::Top.at("caps"));
    checker.distinct(&path, file.caps.iter().map(|(id, _)| id));
    let caps = file.caps.iter().map(|(id, cap)| Cap {
        id: id.to_owned(),
        name: cap.name.clone(),
        per_day: checker.amount(&path.at(id).at("per_day"), cap.per_day),
        origin: cap.origin,
    });
    caps.collect()
}

pub fn expand(scope: &Scope, file: &RulesetFile) -> Vec<Source> {
    let (checker, path) = (scope.checker, Path::Top.at("sources"));
    checker.distinct(&path, file.sources.iter().map(|(id, _)| id));
    let mut sources = Vec::new();
    for (id, table) in file.sources.iter() {
        let path = path.at(id);
        checker.id(&path, id);
        checker.noun(&path, &table.name);
        for name in table.tries.iter().flat_map(|tries| [&tries.one, &tries.many]) {
            checker.translated(&path.at("tries"), name);
        }
        checker.distinct(&path.at("rows"), table.rows.iter().map(|(id, _)| id));
        let cap = table.cap.as_ref().and_then(|cap| position(scope, &path.at("cap"), &file.caps, cap));
        let is_usual = file.player.as_ref().is_none_or(|player| player.sources.iter().any(|usual| usual == id));
        let reader = TableReader { scope, path, id, table, cap, is_usual };
        if table.rows.0.is_empty() {
            sources.push(reader.source(None, &SourceRow::default()));
        }
        let rows = table.rows.iter().take_while(|_| checker.has_room(1 + table.drops.0.len()));
        sources.extend(rows.map(|(row_id, row)| reader.source(Some(row_id), row)));
    }
    sources
}

pub fn player(scope: &Scope, file: &RulesetFile) -> Player {
    let Some(player) = &file.player else { return Player::default() };
    let path = Path::Top.at("player");
    for id in &player.sources {
        position(scope, &path.at("sources"), &file.sources, id);
    }
    Player {
        hours_per_day: scope.checker.number(
            &path.at("hours_per_day"),
            player.hours_per_day,
            0.01,
            limits::HOURS as f64,
        ),
        walk_seconds: scope.checker.amount(&path.at("walk_seconds"), player.walk_seconds),
        origin: player.origin,
    }
}

fn position<T>(scope: &Scope, path: &Path, table: &Entries<T>, id: &str) -> Option<usize> {
    if scope.checker.is_swamped() {
        return None;
    }
    let ids = || table.iter().map(|(id, _)| id);
    scope
        .checker
        .known(path, ids().position(|known| known == id).ok_or_else(|| Unknown::among(id, ids().map(str::to_owned))))
}

struct TableReader<'a> {
    scope: &'a Scope<'a>,
    path: Path<'a>,
    id: &'a str,
    table: &'a SourceTable,
    cap: Option<usize>,
    is_usual: bool,
}

impl TableReader<'_> {
    fn source(&self, row_id: Option<&str>, row: &SourceRow) -> Source {
        let Self { scope, table, .. } = self;
        let rows_path = self.path.at("rows");
        let path = row_id.map_or(self.path, |id| rows_path.at(id));
        // A row either has a name of its own, or is the table's name in a grade.
        let grade = row_id.filter(|_| row.name.is_none()).and_then(|id| scope.grade(&path, id));
        if let (Some(id), Some(name)) = (row_id, &row.name) {
            scope.checker.id(&path, id);
            scope.checker.noun(&path, name);
        }

        let shared_roll = table.roll.as_ref().map(|roll| self.roll(&self.path, roll));
        let roll = row.roll.as_ref().map(|roll| self.roll(&path, roll)).or(shared_roll).unwrap_or_default();
        let shared_time = table.time.as_ref().map(|time| self.time(&self.path, time));
        let time = row.time.as_ref().map(|time| self.time(&path, time)).or(shared_time);
        let mut drops = self.drops(&self.path, &table.drops, &roll);
        drops.extend(self.drops(&path, &row.drops, &roll));
        let level = |level: f64| scope.checker.between(&path.at("content_level"), level, 1, limits::LEVEL.into());
        Source {
            id: row_id.map_or_else(|| self.id.to_owned(), |row_id| format!("{}.{row_id}", self.id)),
            name: row.name.as_ref().unwrap_or(&table.name).clone(),
            table: table.name.clone(),
            tries: table.tries.clone(),
            grade,
            level: grade.filter(|_| table.needs_grade_level).map_or(1, |grade| scope.catalogue.grade(grade).level),
            content_level: row.content_level.map(level),
            cost: match &row.inputs {
                Some(inputs) => scope.cost(&path.at("inputs"), inputs, grade, None),
                None => scope.cost(&self.path.at("inputs"), &table.inputs, grade, None),
            },
            pity: row.pity.as_ref().and_then(|pity| self.pity(&path.at("pity"), pity, &roll)),
            cap_use: scope.checker.number(&path.at("cap_use"), row.cap_use.unwrap_or(1.0), 0.01, limits::GOAL as f64),
            roll,
            drops,
            seconds: time.map(|(seconds, _)| seconds),
            tries_per_spot: time.and_then(|(_, tries)| tries),
            cap: self.cap,
            is_usual: self.is_usual,
        }
    }

    fn pity(&self, path: &Path, rule: &PityRule, roll: &Roll) -> Option<Pity> {
        let Scope { checker, catalogue, .. } = self.scope;
        let tries = checker.between(&path.at("tries"), rule.tries, 1, limits::PITY);
        let grade = self.scope.grade(&path.at("grade"), &rule.grade)?;
        if roll.iter().all(|(rolled, _)| *rolled != grade) {
            checker.fail(
                &path.at("grade"),
                Problem::NotOneOf(roll.iter().map(|(grade, _)| catalogue.grade(*grade).id.clone()).collect()),
            );
            return None;
        }
        Some(Pity { grade, tries })
    }

    /// The seconds with their origin, and the tries at each spot.
    fn time(&self, owner: &Path, time: &Time) -> ((f64, Origin), Option<u64>) {
        let (checker, path) = (self.scope.checker, owner.at("time"));
        let tries =
            time.tries_per_spot.map(|tries| checker.between(&path.at("tries_per_spot"), tries, 1, limits::GOAL));
        ((checker.amount(&path.at("seconds"), time.seconds), time.origin.unwrap_or(self.table.origin)), tries)
    }

    fn roll(&self, owner: &Path, percents: &Entries<f64>) -> Roll {
        let (checker, path) = (self.scope.checker, owner.at("roll"));
        if !checker.has_room(percents.0.len()) {
            return Roll::new();
        }
        let sum: f64 = percents.iter().map(|(_, percent)| percent).sum();
        if (sum - 100.0).abs() > 1e-6 {
            checker.fail(&path, Problem::ChancesSum(sum));
        }
        self.scope.by_grade(&path, percents, |path, _, percent| checker.chance(path, *percent))
    }

    fn drops(&self, owner: &Path, entries: &Entries<DropEntry>, roll: &Roll) -> Vec<DropLine> {
        let path = owner.at("drops");
        self.scope.checker.distinct(&path, entries.iter().map(|(key, _)| key));
        entries.iter().flat_map(|(key, entry)| self.lines(&path.at(key), key, entry, roll)).collect()
    }

    /// A group gives a line for each member, or with `one_of` one line that picks among them.
    fn lines(&self, path: &Path, key: &str, entry: &DropEntry, roll: &Roll) -> Vec<DropLine> {
        let scope = self.scope;
        let chance = scope.checker.chance(&path.at("percent"), entry.percent.unwrap_or(100.0));
        let [least, most] = entry.count.unwrap_or([1.0; 2]);
        let least = scope.checker.between(&path.at("count"), least, 1, limits::STOCK);
        let most = scope.checker.between(&path.at("count"), most, least, limits::STOCK);
        let origin = entry.origin.unwrap_or(self.table.origin);
        let Some((name, named_grade)) = scope.reference(path, key) else { return Vec::new() };

        let bases = scope.bases(path, name, None);
        let line = |choices: &[_]| {
            let is_graded = choices.iter().any(|base| !scope.catalogue.base(*base).grades.is_empty());
            let is_rolled = named_grade.is_none() && is_graded && !roll.is_empty();
            let grades =
                if is_rolled { roll.iter().map(|(grade, _)| Some(*grade)).collect() } else { vec![named_grade] };
            for &base in choices.iter().take_while(|_| scope.checker.has_room(grades.len() - 1)) {
                grades.iter().for_each(|grade| _ = scope.item(path, base, *grade));
            }
            let grade = if is_rolled { DropGrade::Rolled } else { DropGrade::Fixed(named_grade) };
            DropLine { choices: choices.to_vec(), grade, chance, least, most, origin }
        };
        let lines = bases.chunks(if entry.one_of { bases.len().max(1) } else { 1 }).map(line);
        // "Otherwise" is an amount that always drops, and a chance of the rest.
        let always =
            entry.otherwise.map_or(0, |amount| scope.checker.between(&path.at("otherwise"), amount, 0, least - 1));
        let split = |line: DropLine| {
            let certain = (always > 0).then(|| DropLine { chance: 1.0, least: always, most: always, ..line.clone() });
            certain.into_iter().chain([DropLine { least: least - always, most: most - always, ..line }])
        };
        lines.flat_map(split).collect()
    }
}
