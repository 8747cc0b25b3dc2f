//! The checks, each with its figures and a sentence.

use serde::{Deserialize, Serialize};

use crate::engine::design::targets::Reading;
use crate::engine::design::{self, Flaw, Outcome, Verdict, Way};
use crate::format::entries::Entries;
use crate::format::item_id;
use crate::i18n::{Lang, Names};
use crate::model::{Experience, GradeId, Habits, Item, Method, Origin, Target, Test, Via};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Fails,
    Warning,
    Note,
    Holds,
}

impl Status {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Fails => lang.fails(),
            Self::Warning => lang.warning(),
            Self::Note => lang.note(),
            Self::Holds => lang.holds(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// The check or the intention, and after a colon what it is about.
    pub id: String,
    pub status: Status,
    pub message: String,
    /// Those that are finite.
    pub figures: Entries<f64>,
    /// The start of the message that an intention's cases share.
    #[serde(skip)]
    pub claim: String,
}

#[cfg(not(target_arch = "wasm32"))]
impl Finding {
    /// The check or the intention.
    pub fn cause(&self) -> &str {
        self.id.split(':').next().unwrap_or_default()
    }

    /// The rest of the message.
    pub fn evidence(&self) -> &str {
        self.message[self.claim.len()..].trim_start()
    }
}

/// The gravest first. Only a patch's targets go by `habits`.
pub fn all(names: Names, habits: &Habits) -> Vec<Finding> {
    let verdicts = design::verdicts(names.rules).into_iter().map(|verdict| of_verdict(names, &verdict));
    let mut findings = of_targets(names, &names.rules.targets, habits);
    findings.extend(verdicts.chain(design::flaws(names.rules).iter().map(|flaw| of_flaw(names, flaw))));
    findings.sort_by_key(|finding| finding.status);
    findings
}

pub fn of_targets(names: Names, targets: &[Target], habits: &Habits) -> Vec<Finding> {
    let of_target = |target: &Target| {
        let reading = Reading::of(names.rules, habits, target);
        let player = if target.player == Experience::Established { ":established" } else { "" };
        let figures = [("days", reading.days), ("least", target.least_days), ("most", target.most_days)];
        finding(
            format!("target:{}{player}", item_id::write(&names.rules.catalogue, target.item)),
            if reading.is_met() { Status::Holds } else { Status::Fails },
            names.lang.comes_to(&names.target(target), &names.reading(&reading)),
            figures.into_iter().filter_map(|(name, figure)| Some((name, figure?))).collect(),
        )
    };
    targets.iter().map(of_target).collect()
}

pub fn tally(lang: Lang, findings: &[Finding]) -> String {
    let count = |status: Status| lang.number(findings.iter().filter(|finding| finding.status == status).count() as u64);
    lang.checks_tally(&count(Status::Fails), &count(Status::Warning), &count(Status::Note), &count(Status::Holds))
}

fn finding(id: String, status: Status, message: String, figures: Vec<(&str, f64)>) -> Finding {
    let finite = figures.into_iter().filter(|(_, figure)| figure.is_finite());
    let rounded = finite.map(|(name, figure)| (name.to_owned(), (figure * 1e4).round() / 1e4));
    Finding { id, status, message, figures: Entries(rounded.collect()), claim: String::new() }
}

fn with_grade(names: Names, id: &str, grade: Option<GradeId>) -> String {
    grade.map_or_else(|| id.to_owned(), |grade| format!("{id}:{}", names.rules.catalogue.grade(grade).id))
}

fn of_verdict(names: Names, verdict: &Verdict) -> Finding {
    let Names { rules, lang } = names;
    let figure = |number: f64| {
        if number.is_finite() { lang.decimal(number, if number < 100.0 { 2 } else { 0 }) } else { "∞".to_owned() }
    };
    let tries = |tries: Option<(Via, f64)>| {
        tries.map_or_else(|| "–".to_owned(), |(via, tries)| names.tries(via, tries.round() as u64))
    };
    let count = |tries: Option<(Via, f64)>| tries.map_or(f64::NAN, |(_, tries)| tries);
    let time = |hours: f64| if hours.is_finite() { lang.play_time(hours) } else { "∞".to_owned() };
    let ids: Vec<String>;
    let (sentence, figures) = match verdict.outcome {
        Outcome::Proportion { source, main, other, dropped, needed } => (
            lang.of_proportion(
                &names.source(&rules.sources[source]),
                names.base(main.base),
                names.base(other.base),
                &figure(dropped),
                &figure(needed),
            ),
            vec![("dropped", dropped), ("needed", needed)],
        ),
        Outcome::Bottleneck { piece, key, ref bottleneck, heaviest, for_key } => (
            if verdict.holds {
                lang.of_key_bottleneck(&names.item(piece), &names.item(key), &tries(for_key))
            } else {
                lang.of_other_bottleneck(
                    &names.item(piece),
                    &names.items(bottleneck.iter().copied()),
                    &tries(heaviest),
                    &tries(for_key),
                )
            },
            vec![("tries", count(heaviest)), ("key_tries", count(for_key))],
        ),
        Outcome::Level { piece, needs, drops_from } => {
            let (needs, drops_from) = (f64::from(needs), drops_from.map_or(f64::INFINITY, f64::from));
            (
                lang.of_level(&names.item(piece), &figure(needs), &figure(drops_from)),
                vec![("level", needs), ("key_level", drops_from)],
            )
        }
        Outcome::Saving { piece, with, without } => (
            lang.of_saving(&names.item(piece), &time(with), &time(without)),
            vec![("hours_with", with), ("hours_without", without)],
        ),
        Outcome::TradeIn { piece, burnt, gambled } => (
            lang.of_trade_in(&names.item(piece), &figure(burnt), &figure(gambled)),
            vec![("keys_burnt", burnt), ("keys_gambled", gambled)],
        ),
        Outcome::Reference { makes, ref inputs } => {
            let amount =
                |&(item, own, theirs): &(Item, u64, u64)| lang.against(&names.counted(item, own), &lang.number(theirs));
            let origin = rules.recipe(makes).map_or(Origin::Unknown, |recipe| recipe.origin);
            ids = inputs.iter().map(|(item, ..)| item_id::write(&rules.catalogue, *item)).collect();
            (
                lang.of_reference(
                    &names.item(makes),
                    &lang.list(&inputs.iter().map(amount).collect::<Vec<_>>()),
                    lang.origin(origin),
                ),
                ids.iter().zip(inputs).map(|(id, (_, own, _))| (id.as_str(), *own as f64)).collect(),
            )
        }
        Outcome::Target { item, value, range } => {
            let shown = match (&verdict.intention.test, item) {
                (Test::Hours(..), _) => time(value),
                (_, Some(item)) => lang.amount_of(&figure(value), &names.item(item)),
                (Test::Yield { sources, .. }, None) if !sources.is_empty() => {
                    format!("{} {}", figure(value), names.try_name(Via::Source(sources[0]), 2))
                }
                (_, None) => figure(value),
            };
            (
                lang.of_target(&shown, &figure(range.0), &figure(range.1)),
                vec![("value", value), ("least", range.0), ("most", range.1)],
            )
        }
        Outcome::Untestable => (lang.untestable().to_owned(), Vec::new()),
    };
    let (id, status) = (
        with_grade(names, &verdict.intention.id, verdict.grade),
        if verdict.holds { Status::Holds } else { Status::Fails },
    );
    let claim = format!("“{}”", lang.noun(&verdict.intention.claim));
    let finding = finding(id, status, format!("{claim} {sentence}"), figures);
    Finding { claim, ..finding }
}

fn of_flaw(names: Names, flaw: &Flaw) -> Finding {
    let Names { rules, lang } = names;
    let (listed, id) =
        (|items: &[Item]| names.items(items.iter().copied()), |item: Item| item_id::write(&rules.catalogue, item));
    let stray = |check: &str, items: &[Item], message: String| {
        finding(
            format!("{check}:{}", rules.catalogue.base(items[0].base).id),
            Status::Warning,
            message,
            vec![("items", items.len() as f64)],
        )
    };
    let doubt = |origin: Origin, unknown: &[Item]| match unknown {
        [] => (if origin == Origin::Unknown { "unknown" } else { "extrapolated" }, lang.origin(origin).to_owned()),
        items => ("unknown", lang.unknown_amount_of(&listed(items))),
    };
    match flaw {
        Flaw::NoSource(items) => stray("no-source", items, lang.has_no_source(&listed(items))),
        Flaw::NoUse(items) => stray("no-use", items, lang.has_no_use(&listed(items))),
        Flaw::Loop { gained, through } => {
            let passes = (!through.is_empty()).then(|| format!(" {}", lang.loop_passes(&listed(through))));
            let message = lang.makes_from_nothing(&listed(gained)) + &passes.unwrap_or_default();
            finding(
                "free-loop".to_owned(),
                Status::Fails,
                message,
                vec![("items", (gained.len() + through.len()) as f64)],
            )
        }
        &Flaw::NeverBest { source, item, better, share } => {
            let [name, better] = [source, better].map(|source| names.source(&rules.sources[source]));
            let message = lang.is_never_best(&name, &names.item(item), &lang.percent(share), &better);
            finding(format!("never-best:{}", rules.sources[source].id), Status::Note, message, vec![("share", share)])
        }
        &Flaw::CostFalls { makes, input, amount, below } => finding(
            format!("cost-falls:{}:{}", id(makes), id(input)),
            Status::Warning,
            lang.cost_falls(&names.item(makes), &lang.number(amount), &names.item(input), &lang.number(below)),
            vec![("amount", amount as f64), ("below", below as f64)],
        ),
        Flaw::DoubtfulWay { way, origin, unknown } => {
            let ((check, cause), (id, name)) = (
                doubt(*origin, unknown),
                match *way {
                    Way::Source(source) => (&rules.sources[source].id, names.source(&rules.sources[source])),
                    Way::Exchange(exchange) => {
                        let exchange = rules.recipes.get(exchange);
                        (&exchange.id, names.recipe(exchange).to_owned())
                    }
                },
            );
            finding(
                format!("{check}:{id}"),
                Status::Note,
                lang.rests_on(&name, &cause),
                vec![("unknown_amounts", unknown.len() as f64)],
            )
        }
        Flaw::Doubtful { method, grade, origin, unknown, totals } => {
            let (check, cause) = doubt(*origin, unknown);
            let table = if let Method::Table(table) = method { rules.tables[*table].id.as_str() } else { "" };
            let figures = names.method(*method).to_owned()
                + &grade.map(|grade| format!(" ({})", names.colour(grade))).unwrap_or_default();
            let message = lang.totals_rest_on(&figures, &cause, &lang.number(*totals as u64));
            finding(
                with_grade(names, &format!("{check}:{table}"), *grade),
                Status::Note,
                message,
                vec![("totals", *totals as f64)],
            )
        }
    }
}
