//! "Is it worth it?": each choice in days saved, and what it costs.

use super::advice::{self, Line, Section};
use crate::engine::farm::{Change, Farm, Proposal, Verdict};
use crate::engine::price;
use crate::format::entries::Entries;
use crate::format::habit_id;
use crate::i18n::Names;
use crate::model::{Habit, Item, Method};

const SOURCES_SHOWN: usize = 3;
/// A saving is next to nothing if it is under this many days, and under this share of them.
const WORTH_SAYING: f64 = 0.01;
/// A smaller chance is rounding.
const NO_RISK: f64 = 1e-7;

/// `typical` is the date on show. Shares of the average days are told as shares of it, so that the two agree.
pub fn section(names: Names, farm: &Farm, typical: Option<f64>) -> Section {
    let lang = names.lang;
    let days = typical.or(farm.schedule.as_ref().map(|schedule| schedule.days)).unwrap_or(0.0);
    let is_source = |verdict: &Verdict| matches!(verdict.proposal, Proposal::Routine(Change::Source(_)));
    let saves = |verdict: &Verdict| verdict.share_saved * days.max(1.0) >= WORTH_SAYING;
    let (mut useful, useless): (Vec<Verdict>, Vec<Verdict>) =
        farm.verdicts().into_iter().filter(|_| days > 0.0).partition(saves);
    let mut sources = 0;
    useful.retain(|verdict| {
        sources += usize::from(is_source(verdict));
        sources <= SOURCES_SHOWN || !is_source(verdict)
    });

    let mut lines: Vec<Line> = useful.iter().map(|verdict| line(names, verdict, days)).collect();
    let mut idle = Vec::from_iter(
        useless.iter().filter(|verdict| !is_source(verdict)).map(|verdict| proposal(names, &verdict.proposal).label),
    );
    idle.extend((sources == 0 && useless.iter().any(is_source)).then(|| lang.any_other_source().to_owned()));
    if !idle.is_empty() {
        let label = if lines.is_empty() { lang.nothing_saves_time() } else { lang.these_save_nothing() };
        lines.push(Line { label: label.to_owned(), detail: idle.join("; ") + ".", ..Line::default() });
    }
    let has_prices = useful.iter().any(|verdict| verdict.price.is_some());
    let hint = if has_prices {
        format!("{} {}", lang.worth_hint(), lang.no_need_to_pay())
    } else {
        lang.worth_hint().to_owned()
    };
    Section::new(lang.worth_title(), &hint, lines)
}

/// Only what is free has habits, and so a button.
fn proposal(names: Names, proposal: &Proposal) -> Line {
    let (Names { rules, lang }, plain) = (names, |label: String| Line { label, ..Line::default() });
    match *proposal {
        Proposal::Routine(change) => {
            let label = match change {
                Change::Hours(hours) => lang.to_play(&lang.hours(hours)),
                Change::Source(source) => lang.to_switch_on(&names.source(&rules.sources[source])),
                Change::Gamble => lang.to_switch_on(names.method(Method::Gamble)),
                Change::Level(level) => lang.to_reach(&lang.number(level.into())),
            };
            Line { label, ..advice::line(names, &[change]) }
        }
        Proposal::Bonus(position, level) => {
            let bonus = &rules.bonuses[position];
            let name = lang.noun(&bonus.name);
            Line {
                habits: Entries(vec![(habit_id::write(rules, Habit::Bonus(position)), u64::from(level) * Habit::ONE)]),
                ..plain(if bonus.most - bonus.least > 1 {
                    lang.to_have(name, &lang.number(level.into()))
                } else {
                    lang.always_use(name)
                })
            }
        }
        Proposal::Stake(ref stake) => plain(lang.gamble_these(&names.counted(stake.key, stake.spent))),
        Proposal::Ward(piece) => plain(lang.protect_next(&names.item(piece))),
        Proposal::Offer(action) => plain(lang.one_purchase(&names.action(action))),
    }
}

fn line(names: Names, verdict: &Verdict, days: f64) -> Line {
    let (lang, saved) = (names.lang, verdict.share_saved * days);
    let price = verdict.price.map(|price| match verdict.proposal {
        Proposal::Ward(_) => lang.costs_on_failure(&cost(names, price, 1.0), &cost(names, price, verdict.risk / saved)),
        _ => lang.costs_each(&cost(names, price, 1.0), &cost(names, price, 1.0 / saved)),
    });
    let risk = (verdict.risk > NO_RISK).then(|| match verdict.proposal {
        Proposal::Ward(_) => lang.breaks_without_ward(&lang.percent(verdict.risk)),
        Proposal::Stake(_) => lang.wins_nothing(&lang.percent(verdict.risk)),
        _ => lang.brings_nothing(&lang.percent(verdict.risk)),
    });
    Line {
        figure: if saved < 0.05 { lang.saves_a_moment().to_owned() } else { lang.saves(&lang.days(saved)) },
        detail: price.into_iter().chain(risk).collect::<Vec<_>>().join(" "),
        ..proposal(names, &verdict.proposal)
    }
}

/// Of so many purchases, each at the money that one takes by itself.
fn cost(names: Names, (currency, each): (Item, u64), purchases: f64) -> String {
    let times = |amount: u64| (amount as f64 * purchases).ceil() as u64;
    let money =
        price(names.rules, currency, each).map(|(price, paid)| format!(" ({})", names.lang.money(price, times(paid))));
    format!("{}\u{a0}{}{}", names.lang.number(times(each)), names.item(currency), money.unwrap_or_default())
}
