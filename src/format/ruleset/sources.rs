//! The `sources`, `caps` and `player` of a ruleset file.

use super::drops::{DropReader, NO_PICK, ONCE};
use super::file::RulesetFile;
use super::source_file::{PityRule, SourceRow, SourceTable, Time};
use super::{Path, Problem, Scope};
use crate::format::entries::Entries;
use crate::format::item_id::Unknown;
use crate::model::{Cap, DropTable, Origin, Pick, Pity, Player, Source, limits};

type Roll = Vec<Pick>;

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
    sources.iter_mut().enumerate().for_each(|(position, source)| source.tables[0].of_source = Some(position));
    if file.loot.is_none() && sources.iter().any(|source| source.quality.is_some()) {
        checker.fail(&Path::Top.at("loot"), Problem::Missing);
    }
    add_further_tables(scope, file, &mut sources);
    for source in sources.iter_mut().filter(|_| !checker.is_too_large()) {
        for table in source.tables.iter().cloned().map(DropTable::averaged).filter(|table| table.mean_times() > 0.0) {
            source.items.extend(table.chances(scope.catalogue).map(|(_, item, _)| item));
        }
        source.items.sort_unstable();
        source.items.dedup();
    }
    sources
}

/// These come second, since one may be a later source's.
fn add_further_tables(scope: &Scope, file: &RulesetFile, sources: &mut [Source]) {
    let (all, mut position) = (Path::Top.at("sources"), 0);
    for (id, table) in file.sources.iter() {
        let (path, reader) = (all.at(id), DropReader { scope, origin: table.origin });
        let rows = path.at("rows");
        let own = table.rows.iter().map(|(row_id, row)| Some((rows.at(row_id), &row.also)));
        for row in own.chain(table.rows.is_empty().then_some(None)) {
            if position >= sources.len() {
                return;
            }
            for (owner, entries) in [(path, &table.also)].into_iter().chain(row) {
                for (key, entry) in entries.iter().take_while(|_| scope.checker.has_room(1)) {
                    let further = reader.also(&owner.at("also").at(key), entry, sources);
                    sources[position].tables.extend(further);
                }
            }
            position += 1;
        }
    }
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

pub fn position<T>(scope: &Scope, path: &Path, table: &Entries<T>, id: &str) -> Option<usize> {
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
        let reader = DropReader { scope, origin: table.origin };
        let lines = [reader.lines(&self.path, &table.drops, &roll), reader.lines(&path, &row.drops, &roll)].concat();
        let level = |field: &str, level: f64| scope.checker.between(&path.at(field), level, 1, limits::LEVEL.into());
        let band = grade.filter(|_| table.needs_grade_level).map_or(1, |grade| scope.catalogue.grade(grade).level);
        let cooldown = self.path.at("cooldown_seconds");
        if table.cooldown_seconds.is_some() && table.cap.is_some() {
            scope.checker.fail(&cooldown, Problem::InPlaceOf("cap"));
        }
        Source {
            id: row_id.map_or_else(|| self.id.to_owned(), |row_id| format!("{}.{row_id}", self.id)),
            name: row.name.as_ref().unwrap_or(&table.name).clone(),
            table: table.name.clone(),
            tries: table.tries.clone(),
            grade,
            level: row.level.map_or(band, |own| level("level", own) as u32),
            content_level: row.content_level.map(|own| level("content_level", own)),
            cost: match &row.inputs {
                Some(inputs) => scope.cost(&path.at("inputs"), inputs, grade, None),
                None => scope.cost(&self.path.at("inputs"), &table.inputs, grade, None),
            },
            tables: vec![DropTable {
                of_source: None,
                times: ONCE.to_vec(),
                pity: row.pity.as_ref().and_then(|pity| self.pity(&path.at("pity"), pity, &roll)),
                picks: if roll.is_empty() { NO_PICK.to_vec() } else { roll },
                lines,
            }],
            items: Vec::new(),
            quality: row.quality.as_ref().map(|quality| quality.check(scope.checker, &path.at("quality"))),
            cooldown: table
                .cooldown_seconds
                .map(|seconds| scope.checker.number(&cooldown, seconds, 1.0, limits::STOCK as f64)),
            cap_use: scope.checker.number(&path.at("cap_use"), row.cap_use.unwrap_or(1.0), 0.01, limits::GOAL as f64),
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
        if roll.iter().all(|pick| pick.grade != Some(grade)) {
            checker.fail(
                &path.at("grade"),
                Problem::NotOneOf(
                    roll.iter().filter_map(|pick| Some(catalogue.grade(pick.grade?).id.clone())).collect(),
                ),
            );
            return None;
        }
        Some(Pity { grade, tries })
    }

    /// The seconds with their origin, and the tries at each spot.
    fn time(&self, owner: &Path, time: &Time) -> ((f64, Origin), Option<f64>) {
        let (checker, path) = (self.scope.checker, owner.at("time"));
        let tries = time
            .tries_per_spot
            .map(|tries| checker.number(&path.at("tries_per_spot"), tries, 1.0, limits::GOAL as f64));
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
        let chances = self.scope.by_grade(&path, percents, |path, _, percent| checker.chance(path, *percent));
        chances.into_iter().map(|(grade, chance)| Pick { chance, grade: Some(grade) }).collect()
    }
}
