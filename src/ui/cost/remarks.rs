//! What must be said beside the totals.

use leptos::prelude::*;

use crate::api::typed::promotable;
use crate::ui::lean::Derived;
use crate::ui::state::{App, Billed, Dialog, PlanError};
use crate::ui::widgets::{Tone, button, live, notice, paragraph};

/// Why the goals can't be billed, if they can't.
pub fn plan_warning(app: App) -> Option<String> {
    let Billed { plan, error, .. } = &*app.billed.read();
    let cause = match error.as_ref()? {
        PlanError::Goal(error) => app.names().goal_error(error),
        PlanError::Bill(error) => app.names().bill_error(*error),
    };
    Some(if plan.goals.is_empty() { cause } else { app.lang().last_good_totals(&cause) })
}

#[derive(Clone, PartialEq)]
struct Sentences {
    incomplete: Option<String>,
    warnings: Vec<String>,
    remarks: Vec<String>,
    caveats: Vec<String>,
}

pub fn remarks(app: App) -> AnyView {
    let sentences = Derived::new(move |_| sentences(app));
    live(move || {
        let Sentences { incomplete, warnings, remarks, caveats } = sentences.get();
        let fill_in = (!app.is_embed())
            .then(|| button("", "", app.lang().fill_in(), move || app.dialog.set(Some(Dialog::Unknowns))));
        let mut views = Vec::new();
        views.extend(incomplete.map(|text| notice(Tone::Warning, text, fill_in.into_iter().collect())));
        for (tone, texts) in [(Tone::Warning, warnings), (Tone::Info, remarks)] {
            views.extend(texts.into_iter().map(|text| notice(tone, text, Vec::new())));
        }
        views.extend(caveats.into_iter().map(|text| paragraph("caveat", text)));
        views
    })
}

fn sentences(app: App) -> Sentences {
    let (lang, names) = (app.lang(), app.names());
    let (level, bag) = (app.level.get(), app.bag.read());
    let Billed { plan, bill, error } = &*app.billed.read();
    let mut warnings: Vec<String> = plan_warning(app).into_iter().collect();
    if let Some(level) = level.filter(|level| !bill.steps.is_empty() && *level < bill.min_level()) {
        warnings.push(lang.level_too_low(&lang.number(level.into()), &lang.number(bill.min_level().into())));
    }

    let mut remarks = names.remarks(bill, plan, &promotable(app.rules, bill, &bag));
    match (plan.goals.is_empty(), bill.missing.is_empty(), bill.steps.is_empty()) {
        (true, ..) if error.is_none() => remarks.push(lang.pick_a_piece().to_owned()),
        (false, true, true) => remarks.push(lang.already_held().to_owned()),
        (false, true, false) if bill.is_complete() => remarks.push(lang.nothing_missing().to_owned()),
        _ => {}
    }
    Sentences { incomplete: names.incompleteness(bill.unknown()), warnings, remarks, caveats: names.caveats(bill) }
}
