use leptos::prelude::*;

use super::Subject;
use super::estimate::estimated_row;
use super::routes::table;
use crate::api::typed::odds::cascade_sources;
use crate::browser::jobs::OddsOrder;
use crate::model::{Bag, Kind};
use crate::ui::lean::{Derived, Var};
use crate::ui::state::App;
use crate::ui::widgets::{card, dropdown, live, paragraph};

pub fn cascade(app: App, subject: Subject) -> Option<AnyView> {
    let (lang, names) = (app.lang(), app.names());
    let sources = cascade_sources(app.rules, subject.key);
    let via = Var::new(*sources.first()?);
    let keys = Derived::new(move |_| {
        app.bag.read().iter().filter(|(item, _)| app.rules.catalogue.kind(*item) == Kind::Key).collect::<Bag>()
    });
    let figures = move || {
        let via = via.get();
        let question = move |is_any_family| {
            Derived::new(move |_| OddsOrder {
                via,
                needs: vec![subject.need(app, is_any_family)],
                gambling: Some(keys.get()),
            })
        };
        let rows =
            names.readings(subject.key).into_iter().map(|(label, is_any)| estimated_row(app, label, question(is_any)));
        table(app, via, rows.collect())
    };
    let choice =
        dropdown(lang.lower_keys_from(), sources.iter().map(|via| names.via(*via)).collect(), 0, move |position| {
            via.set(sources[position])
        });
    Some(card(
        "cascade",
        lang.cascade_title(),
        vec![paragraph("hint", lang.cascade_hint()), choice, live(figures), paragraph("hint", lang.estimate_note())],
    ))
}
