//! What must be said beside the totals.

use leptos::prelude::*;

use crate::api::typed::link::Counting;
use crate::api::typed::promotable;
use crate::app::route::Mode;
use crate::app::totals::Totals;
use crate::app::{Session, Tone};
use crate::ui::session::{Dialog, lang, opens, peek, select};
use crate::ui::widgets::{Button, NoticeBox};

#[derive(Clone, Default, PartialEq)]
struct Sentences {
    incomplete: Option<String>,
    notices: Vec<(Tone, String)>,
    caveats: Vec<String>,
}

#[component]
pub fn Remarks(totals: Memo<Option<Totals>>) -> impl IntoView {
    let sentences = select(move |session| totals.read().as_ref().map(|totals| sentences(session, totals)));
    move || {
        let Sentences { incomplete, notices, caveats } = sentences.get().unwrap_or_default();
        let fill_in = || {
            (peek(Session::mode) == Mode::Page)
                .then(|| view! { <Button label=lang().fill_in() press=opens(Dialog::Unknowns) /> })
        };
        view! {
            {incomplete.map(|text| view! { <NoticeBox tone=Tone::Warning text>{fill_in()}</NoticeBox> })}
            {notices.into_iter().map(|(tone, text)| view! { <NoticeBox tone text /> }).collect_view()}
            <p class="hint">{caveats.join(" ")}</p>
        }
    }
}

fn sentences(session: &Session, totals: &Totals) -> Sentences {
    let (names, character, Totals { plan, bill, .. }) = (session.names(), session.character(), totals);
    let (lang, planned) = (names.lang, session.planned().answer());
    let (mut warnings, mut remarks) = (Vec::from_iter(totals.warning(names)), Vec::new());
    let mut caveats = names.caveats(bill);
    if totals.counting == Counting::Drops {
        caveats.extend(planned.iter().flat_map(|planned| planned.summary.extras.clone()));
    } else {
        caveats.extend(session.wants_plan().then(|| lang.date_counts_drops().to_owned()));
        let is_too_low = |level: &u32| !bill.steps.is_empty() && *level < bill.min_level();
        if let Some(level) = character.level.filter(is_too_low).filter(|_| !session.wants_plan()) {
            warnings.push(lang.level_too_low(&lang.number(level.into()), &lang.number(bill.min_level().into())));
        }
        remarks = names.remarks(bill, plan, &promotable(names.rules, bill, &character.bag));
        match (plan.goals.is_empty(), bill.missing.is_empty(), bill.steps.is_empty()) {
            (true, ..) if totals.error.is_none() => remarks.push(lang.pick_a_piece().to_owned()),
            (false, true, true) => remarks.push(lang.already_held().to_owned()),
            (false, true, false) if bill.is_complete() => remarks.push(lang.nothing_missing().to_owned()),
            _ => {}
        }
    }
    let of_plan = planned.iter().flat_map(|planned| planned.summary.warnings.clone());
    warnings.extend(of_plan.filter(|warning| !remarks.contains(warning)));
    let warnings = warnings.into_iter().map(|text| (Tone::Warning, text));
    Sentences {
        incomplete: names.incompleteness(bill.unknown()),
        notices: warnings.chain(remarks.into_iter().map(|text| (Tone::Info, text))).collect(),
        caveats,
    }
}
