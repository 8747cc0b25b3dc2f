use super::TimeReport;
use crate::engine::farm::{Farm, FinishTimes};
use crate::engine::{self, headline_currencies};
use crate::i18n::{Lang, Names};
use crate::model::Item;

/// More names than this don't read as one cause.
const CAUSES_NAMED: usize = 3;

/// All of a report but its sections.
pub fn of(names: Names, farm: &Farm, times: &FinishTimes, completed: &[(Item, f64)]) -> TimeReport {
    let lang = names.lang;
    let mut report =
        TimeReport { comparison: comparison(names, farm), caveats: names.caveats(&farm.bill), ..TimeReport::default() };
    let typical = times.days(times.chance() / 2.0).unwrap_or(0.0);
    match times.days(0.9) {
        most if times.chance() < 1.0 && (most.is_none() || !farm.lacks.is_empty()) => {
            report.answer = lang.chance_of_finishing(&lang.percent(times.chance()));
            report.detail = match farm.rests_on.as_slice() {
                [] => lang.rests_on_luck().to_owned(),
                stock => lang.rests_on_stock(
                    &names.items(farm.lacks.iter().map(|lack| lack.item)),
                    &names.amounts(stock.iter().copied()),
                ),
            };
            if typical > 0.0 {
                report.cause = lang.if_luck_holds(&lang.years(typical).unwrap_or_else(|| lang.days(typical)));
            }
        }
        Some(most) if typical == 0.0 && most > 0.0 => {
            report.answer = lang.chance_of_finishing(&lang.percent(times.chance_at_once()));
            report.detail = lang.bag_may_be_enough(&lang.days(most), &lang.hours(farm.question.routine.hours_per_day));
        }
        Some(0.0) if !farm.unknown().is_empty() => report.answer = lang.no_estimate().to_owned(),
        Some(0.0) => {
            report.answer = lang.no_farming().to_owned();
            report.cause = lang.bag_is_enough().to_owned();
        }
        most => {
            (report.answer, report.detail) = time(names, farm, typical, most.unwrap_or(f64::INFINITY));
            report.cause = Some(causes(farm, completed))
                .filter(|causes| !causes.is_empty())
                .map_or_else(String::new, |causes| lang.waiting_for(&names.items(causes)));
        }
    }
    if lang.years(typical / 2.0).is_some() {
        report.cause = format!("{} {}", lang.takes_years(), report.cause);
    }
    let spent = farm.spent();
    for rule in names.rules.income.iter().filter(|rule| spent.iter().any(|(item, _)| *item == rule.item)) {
        let caveat =
            |most: u64| lang.regenerates(&names.item(rule.item), &lang.decimal(rule.per_day, 2), &lang.number(most));
        report.caveats.extend(rule.most.map(caveat));
    }
    report.warnings.extend(names.incompleteness(farm.unknown()));
    report.warnings.extend(names.waiting_time(farm.wait_hours()));
    report.caveats.extend(farm.schedule.iter().filter(|plan| !plan.is_proven).map(|_| lang.not_proven().to_owned()));
    report
}

fn time(names: Names, farm: &Farm, typical: f64, most: f64) -> (String, String) {
    let (lang, hours) = (names.lang, farm.question.routine.hours_per_day);
    let about = |time: &str| if farm.unknown().is_empty() { lang.about(time) } else { lang.no_less_than(time) };
    let pace = lang.at_hours(&lang.hours(hours));
    // Part of a day is told in hours of play, unless a daily limit is what takes the time.
    let is_all_play = farm.schedule.as_ref().is_some_and(|schedule| schedule.hours >= schedule.days * hours * 0.999);
    match lang.years(typical) {
        Some(years) => {
            (about(&years), lang.most_finish_by(&format!("({}) {pace}", lang.days(typical)), &lang.days(most)))
        }
        None if most < 1.0 && is_all_play => (
            about(&lang.play_time(typical * hours)),
            lang.most_finish_by(lang.of_play(), &lang.play_time(most * hours)),
        ),
        None => (about(&lang.days(typical)), lang.most_finish_by(&pace, &lang.days(most))),
    }
}

/// The plan's bottleneck, those that a typical player completes last first; else whatever is last.
fn causes(farm: &Farm, completed: &[(Item, f64)]) -> Vec<Item> {
    let mut latest = completed.to_vec();
    latest.sort_by(|a, b| b.1.total_cmp(&a.1));
    let bottleneck = farm.bottleneck();
    let causes: Vec<Item> =
        latest.iter().map(|(item, _)| *item).filter(|item| bottleneck.contains(item)).take(CAUSES_NAMED).collect();
    if causes.is_empty() { latest.iter().map(|(item, _)| *item).take(1).collect() } else { causes }
}

/// Each currency that the plan or the player's own bill spends, with the two amounts.
pub fn currencies(farm: &Farm) -> Vec<(Item, f64, u64)> {
    let question = farm.question;
    let (spent, bill) = (farm.spent(), engine::bill(question.rules, question.plan, question.bag).unwrap_or_default());
    let amounts = |item: Item| {
        let billed = bill
            .steps
            .iter()
            .flat_map(|step| &step.cost)
            .filter(|(input, _)| *input == item)
            .map(|(_, count)| count)
            .sum();
        (item, spent.iter().find(|(known, _)| *known == item).map_or(0.0, |(_, amount)| amount.round()), billed)
    };
    let charged = headline_currencies(question.rules).into_iter().filter(|_| farm.schedule.is_some());
    charged.map(amounts).filter(|(_, planned, billed)| *planned > 0.0 || *billed > 0).collect()
}

fn comparison(names: Names, farm: &Farm) -> String {
    let (lang, currencies) = (names.lang, currencies(farm));
    let differs_by = |(_, planned, billed): &(Item, f64, u64)| (planned - *billed as f64) / (*billed).max(1) as f64;
    if !names.rules.has_synthesis() || currencies.iter().all(|amounts| differs_by(amounts).abs() < 1e-6) {
        return String::new();
    }
    let amounts: Vec<String> = currencies
        .iter()
        .map(|(item, planned, _)| lang.amount_of(&lang.estimate(*planned), &names.item(*item)))
        .collect();
    let is_less = farm.bill.is_certain() && currencies.iter().all(|amounts| differs_by(amounts) < 1e-6);
    let wording = if is_less { Lang::plan_spends_less } else { Lang::plan_spends_otherwise };
    wording(lang, &names.starting_at(farm.question.plan.from), &lang.list(&amounts))
}
