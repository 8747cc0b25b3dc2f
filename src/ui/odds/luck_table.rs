//! The tries that typical, unlucky and very unlucky players take.

use leptos::prelude::*;

use crate::api::typed::odds::OddsError;
use crate::app::jobs::reports::EstimateOdds;
use crate::app::questions::Reply;
use crate::i18n::Lang;
use crate::model::{Luck, Via};
use crate::ui::session::{ask, lang, names};
use crate::ui::widgets::{Awaited, FigureTable};

#[component]
pub fn LuckTable(via: Via, children: Children) -> impl IntoView {
    let mut headings = vec![names().try_name(via, 2)];
    headings.extend(Luck::PERCENTILES.map(|(luck, _)| lang().luck(luck).to_owned()));
    view! { <FigureTable class="luck" headings>{children()}</FigureTable> }
}

/// The tries at each percentile with what they spend, or one sentence across them all.
#[component]
pub fn LuckCells(
    via: Via,
    percentiles: Result<[u64; 3], OddsError>,
    #[prop(optional)] is_estimate: bool,
) -> impl IntoView {
    let figure = if is_estimate { Lang::roughly } else { Lang::number };
    let cell = |tries: u64| view! { <td>{figure(lang(), tries)}" "<small>{names().spent_on(via, tries)}</small></td> };
    match percentiles {
        Ok(percentiles) => percentiles.into_iter().map(cell).collect_view().into_any(),
        Err(error) => view! { <td colspan="3" class="sentence">{names().odds_error(via, error)}</td> }.into_any(),
    }
}

/// A row that is simulated, and so is asked of the worker.
#[component]
pub fn EstimatedRow(label: &'static str, job: Memo<EstimateOdds>) -> impl IntoView {
    let reply = ask(move || Some(job.get()));
    let cells = move || match reply.get() {
        Reply::Answered(percentiles) => {
            view! { <LuckCells via=job.read().via percentiles is_estimate=true /> }.into_any()
        }
        _ => view! { <td colspan="3" class="sentence"><Awaited reply children=|_| () /></td> }.into_any(),
    };
    view! { <tr><th scope="row">{label}</th>{cells}</tr> }
}
