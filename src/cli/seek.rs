use std::path::PathBuf;
use std::process::ExitCode;

use wildmatch::WildMatch;

use super::input::{RulesOption, about_file, write};
use super::routine::RoutineOptions;
use super::{Outcome, Printed};
use crate::api::typed::design::seek::{Problem, Progress, Solution, Trials};
use crate::api::typed::figure_names::FigureNames;
use crate::api::typed::item_id::Unknown;
use crate::api::typed::ruleset::aims::{Movable, TargetEntry};
use crate::api::typed::ruleset::figures::{self, Figure};
use crate::api::typed::ruleset::{Choice, Given, scaling};
use crate::api::typed::{Block, terminal};
use crate::i18n::{Lang, Names};
use crate::model::{Experience, limits};

#[derive(clap::Args)]
pub struct Options {
    /// Days for an item, beside the patch's own targets, as in ITEM=7..14. Add ",key" if its key should hold it back,
    /// and ",established" for such a player
    #[arg(long = "target", value_name = "ITEM=LEAST..MOST", value_parser = parse_target)]
    targets: Vec<TargetEntry>,
    /// The figures at or inside this path may move, where * stands for anything; =LEAST..MOST bounds them
    #[arg(long = "move", value_name = "PATH[=LEAST..MOST]", value_parser = parse_movable)]
    moves: Vec<Movable>,
    /// Write the patch that meets the targets to this file
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten, next_help_heading = "The player")]
    routine: RoutineOptions,
}

pub fn run(options: &Options, lang: Lang) -> Outcome<Printed> {
    let Solution { verdict, changes, results, patch } = options.rules.with_choice(lang, |choice| {
        let (file, mut patch) = (choice.patched_file()?, choice.read_patch()?);
        let patched = choice.rules()?;
        let faults = Vec::from_iter(options.targets.iter().filter_map(|target| target.check(&patched).err()));
        if !faults.is_empty() {
            return Ok(Err(about_file("--target", lang.rule_faults(&faults))));
        }
        options.targets.iter().cloned().for_each(|target| patch.set_target(target));
        match matching(&options.moves, &figures::all(&file)) {
            Ok(movable) if movable.len() > limits::MOVABLE => {
                return Ok(Err(vec![format!("--move: {}", lang.enough_movable(&lang.number(limits::MOVABLE as u64)))]));
            }
            Ok(movable) => movable.into_iter().for_each(|movable| patch.let_move(movable)),
            Err(unknown) => return Ok(Err(vec![format!("--move: {}", lang.unknown(&unknown))])),
        }
        let (published, written) = (choice.with_patch(""), patch.written());
        let rules = &*Choice { patch: Some(Given::Stored(&written)), ..choice }.rules()?;
        let names = FigureNames { names: Names { rules, lang }, file: &file };
        Ok(options.routine.for_targets(names.names).and_then(|habits| {
            let problem = Problem { choice: published, patch: &patch, names, habits: &habits };
            match problem.solve(Trials::default(), limits::TRIALS).map_err(|problem| vec![problem])? {
                Progress::Done(solution) => Ok(solution),
                Progress::Paused(_) => unreachable!("it had every trial that it may"),
            }
        }))
    })??;
    if let Some((path, patch)) = options.output.as_ref().zip(patch.as_ref()) {
        write(path, format!("{patch}\n").as_bytes())?;
    }
    let blocks = [vec![verdict], changes, results].into_iter().filter(|lines| !lines.is_empty()).map(Block::Lines);
    let status = if patch.is_some() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    Ok(Printed { text: terminal::write(lang, &Vec::from_iter(blocks)), status })
}

/// One for each figure that a pattern finds.
fn matching(patterns: &[Movable], figures: &[Figure]) -> Result<Vec<Movable>, Unknown> {
    let paths = Vec::from_iter(figures.iter().filter(|figure| scaling::is_scalable(figure)).map(Figure::path));
    let mut found = Vec::new();
    for pattern in patterns {
        let (before, shapes) =
            (found.len(), [&pattern.path, &format!("{}.*", pattern.path)].map(|shape| WildMatch::new(shape)));
        let own = paths.iter().filter(|path| shapes.iter().any(|shape| shape.matches(path)));
        found.extend(own.map(|path| Movable { path: path.clone(), ..pattern.clone() }));
        if found.len() == before {
            return Err(Unknown::among(&pattern.path, paths));
        }
    }
    Ok(found)
}

fn parse_bounds(text: &str) -> Result<[Option<f64>; 2], &'static str> {
    const SHAPE: &str = "write the bounds as LEAST..MOST, with a point for decimals; either may be left out";
    let bound = |text: &str| {
        (!text.is_empty()).then(|| text.parse().ok().filter(|bound: &f64| bound.is_finite()).ok_or(SHAPE)).transpose()
    };
    let (least, most) = text.split_once("..").ok_or(SHAPE)?;
    match [bound(least)?, bound(most)?] {
        [Some(least), Some(most)] if least > most => Err("the least is above the most"),
        bounds => Ok(bounds),
    }
}

fn parse_target(text: &str) -> Result<TargetEntry, &'static str> {
    let (item, wishes) = text.split_once('=').ok_or("write it as ITEM=LEAST..MOST")?;
    let mut target = TargetEntry { item: item.to_owned(), ..TargetEntry::default() };
    for wish in wishes.split(',') {
        match wish {
            "key" => target.key_holds_back = true,
            "established" => target.player = Experience::Established,
            bounds => [target.least_days, target.most_days] = parse_bounds(bounds)?,
        }
    }
    Ok(target)
}

fn parse_movable(text: &str) -> Result<Movable, &'static str> {
    let (path, bounds) = text.split_once('=').unwrap_or((text, ".."));
    let [least, most] = parse_bounds(bounds)?;
    Ok(Movable { path: path.to_owned(), least, most })
}
