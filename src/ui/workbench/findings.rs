use leptos::prelude::*;

use crate::api::typed::design::findings::{Finding, Status};
use crate::ui::session::lang;

#[component]
pub fn Findings(title: &'static str, findings: Vec<Finding>, are_cleared: bool) -> impl IntoView {
    let row = move |finding: Finding| {
        let (class, status) = if are_cleared && finding.status != Status::Holds {
            ("gone".to_owned(), lang().finding_gone())
        } else {
            (format!("{:?}", finding.status).to_lowercase(), finding.status.name(lang()))
        };
        view! { <li class=class><b>{status}</b><p>{finding.message}" "<small>{finding.id}</small></p></li> }
    };
    (!findings.is_empty()).then(|| {
        view! {
            {(!title.is_empty()).then(|| view! { <h3>{title}</h3> })}
            <ul class="findings">{findings.into_iter().map(row).collect_view()}</ul>
        }
    })
}
