//! A character's diary as the page shows it. A day goes by how far it is from today.

use serde::{Deserialize, Serialize};

use super::advice::{Line, Section};
use crate::engine::farm::Harvest;
use crate::engine::progress::{self, DrySpell, Rate};
use crate::format::entries::Entries;
use crate::format::{diary, habit_id};
use crate::i18n::Names;
use crate::model::{Character, Forecast, Gain, Item, Play, Via};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The day of finishing, as each day's plan had it.
    pub finishes: Vec<(i32, f64)>,
    /// For each of today's scarcest items, what was missing on each day.
    pub shortages: Vec<(Item, Vec<(i32, f64)>)>,
    pub luck: Vec<String>,
    pub rates: Section,
    /// The latest first.
    pub days: Vec<DiaryDay>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DiaryDay {
    pub day: i32,
    pub forecast: String,
    pub played: String,
}

/// `wanted` is what today's plan is after.
pub fn progress(names: Names, character: &Character, wanted: &[Item], today: u32) -> Progress {
    let rules = names.rules;
    let (mut forecasts, mut plays) = (diary::forecasts(rules, &character.diary), diary::plays(rules, &character.diary));
    // A wrong clock may have written ahead.
    forecasts.retain(|(day, _)| *day <= today);
    plays.retain(|(day, _)| *day <= today);
    let offset = |day: u32| (i64::from(day) - i64::from(today)) as i32;
    let shortage = |&(item, _): &(Item, u64)| {
        let on_day = |(day, forecast): &(u32, Forecast)| Some((offset(*day), forecast.missing_of(item)? as f64));
        (item, forecasts.iter().filter_map(on_day).collect())
    };
    let mut days = Vec::from_iter(forecasts.iter().map(|(day, _)| *day).chain(plays.iter().map(|(day, _)| *day)));
    days.sort_unstable_by(|a, b| b.cmp(a));
    days.dedup();
    let diary_day = |day: u32| DiaryDay {
        day: offset(day),
        forecast: on(&forecasts, day).map(|forecast| foreseen(names, forecast)).unwrap_or_default(),
        played: on(&plays, day).map(|play| played(names, play)).unwrap_or_default(),
    };
    let rare = wanted.iter().copied().filter(|item| Harvest::is_rare(rules, *item));
    Progress {
        finishes: forecasts
            .iter()
            .map(|(day, forecast)| (offset(*day), f64::from(offset(*day)) + forecast.days))
            .collect(),
        shortages: forecasts.last().iter().flat_map(|(_, forecast)| &forecast.missing).map(shortage).collect(),
        luck: rare
            .filter_map(|item| {
                Some(luck(names, item, &progress::dry_spell(rules, &character.habits, &forecasts, &plays, item)?))
            })
            .collect(),
        rates: rates(names, character, &plays, today),
        days: days.into_iter().map(diary_day).collect(),
    }
}

fn on<T>(entries: &[(u32, T)], day: u32) -> Option<&T> {
    entries.iter().find(|(known, _)| *known == day).map(|(_, entry)| entry)
}

fn foreseen(names: Names, forecast: &Forecast) -> String {
    let lang = names.lang;
    let time =
        if forecast.days == 0.0 { lang.no_wait().to_owned() } else { lang.time_to_go(&lang.duration(forecast.days)) };
    forecast.first_goal.map(|goal| names.item(goal)).into_iter().chain([time]).collect::<Vec<_>>().join(" · ")
}

fn played(names: Names, play: &Play) -> String {
    let gain = |Gain { item, got, is_estimate, .. }: &Gain| {
        format!("{}{}\u{a0}{}", if *is_estimate { "≈\u{a0}" } else { "" }, names.lang.signed(*got), names.item(*item))
    };
    let stints = play.stints.iter().map(|stint| names.tries(Via::Source(stint.source), stint.tries));
    stints.chain(play.gains.iter().filter(|gain| gain.got != 0).map(gain)).collect::<Vec<_>>().join(" · ")
}

fn luck(names: Names, item: Item, spell: &DrySpell) -> String {
    let lang = names.lang;
    let out_of = |players: u64| ((spell.share * players as f64).round() as u64, players);
    let players = match [10, 100, 1000].map(out_of).into_iter().find(|(some, _)| *some > 0) {
        Some((some, all)) if some == all => lang.nearly_all_wait().to_owned(),
        Some((some, all)) => lang.some_wait(&lang.number(some), &lang.number(all)),
        None => lang.hardly_any_wait().to_owned(),
    };
    let tries: Vec<String> = spell.tries.iter().map(|&(via, tries)| names.tries(via, tries)).collect();
    lang.dry_spell(&lang.list(&tries), &names.item(item), &players)
}

fn rates(names: Names, character: &Character, plays: &[(u32, Play)], today: u32) -> Section {
    let (Names { rules, lang }, rates) = (names, progress::rates(plays, today));
    let line = |rate: &Rate| Line {
        detail: lang.rate_assumed(&lang.estimate(rate.assumed), &lang.days(rate.days.into())),
        ..Line::about(names, rate.item, lang.each_day(&lang.estimate(rate.real)))
    };
    let mut lines: Vec<Line> = rates.iter().map(line).collect();
    let pace = progress::own_pace(rules, plays, today, &rates);
    if pace.iter().any(|(habit, value)| character.habits.own(*habit) != Some(*value)) {
        let habits = Entries(pace.into_iter().map(|(habit, value)| (habit_id::write(rules, habit), value)).collect());
        lines.push(Line {
            label: lang.use_my_rate().to_owned(),
            detail: lang.use_my_rate_hint().to_owned(),
            habits,
            ..Line::default()
        });
    }
    Section::new(lang.rates_title(), lang.rates_hint(), lines)
}
