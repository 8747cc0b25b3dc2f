//! The lines of a diary. `docs/architecture.md` has their format. A word that these rules can't read is left out.

use super::{item_id, via_id};
use crate::model::{Diary, Forecast, Gain, Item, Play, Ruleset, Stint, Via};

const ESTIMATE: char = '~';

pub fn write_forecast(rules: &Ruleset, forecast: &Forecast) -> String {
    let id = |item: Item| item_id::write(&rules.catalogue, item);
    let mut words = vec![format!("{:.1}", forecast.days), forecast.first_goal.map(id).unwrap_or_default()];
    words.extend(forecast.missing.iter().map(|&(item, count)| format!("{}={count}", id(item))));
    words.join(" ")
}

/// Each with its day, oldest first.
pub fn forecasts(rules: &Ruleset, diary: &Diary) -> Vec<(u32, Forecast)> {
    let missing = |word: &str| {
        let (id, count) = word.split_once('=')?;
        Some((item_id::find(rules, id)?, count.parse().ok()?))
    };
    let read = |(day, text): (u32, &str)| {
        let mut words = text.split(' ');
        let days = words.next()?.parse().ok().filter(|days: &f64| days.is_finite())?;
        let first_goal = item_id::find(rules, words.next()?);
        Some((day, Forecast { days, first_goal, missing: words.filter_map(missing).collect() }))
    };
    diary.of_kind(&Diary::forecast_under(rules)).filter_map(read).collect()
}

pub fn write_play(rules: &Ruleset, play: &Play) -> String {
    let stint = |Stint { source, tries, length }: &Stint| format!("{}*{tries}@{length}", rules.sources[*source].id);
    let gain = |Gain { item, got, expected, is_estimate }: &Gain| {
        let mark = String::from_iter(is_estimate.then_some(ESTIMATE));
        format!("{}={got}/{expected}{mark}", item_id::write(&rules.catalogue, *item))
    };
    play.stints.iter().map(stint).chain(play.gains.iter().map(gain)).collect::<Vec<_>>().join(" ")
}

/// Each with its day, oldest first.
pub fn plays(rules: &Ruleset, diary: &Diary) -> Vec<(u32, Play)> {
    let stint = |word: &str| {
        let (id, rest) = word.split_once('*')?;
        let (Via::Source(source), (tries, length)) = (via_id::find(rules, id)?, rest.split_once('@')?) else {
            return None;
        };
        Some(Stint { source, tries: tries.parse().ok()?, length: length.parse().ok()? })
    };
    let gain = |word: &str| {
        let (id, rest) = word.trim_end_matches(ESTIMATE).split_once('=')?;
        let (item, (got, expected)) = (item_id::find(rules, id)?, rest.split_once('/')?);
        Some(Gain {
            item,
            got: got.parse().ok()?,
            expected: expected.parse().ok()?,
            is_estimate: word.ends_with(ESTIMATE),
        })
    };
    let read = |(day, text): (u32, &str)| {
        let words = || text.split(' ');
        (day, Play { stints: words().filter_map(stint).collect(), gains: words().filter_map(gain).collect() })
    };
    diary.of_kind(Diary::PLAY).map(read).collect()
}
