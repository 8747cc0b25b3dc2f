//! The plan below its summary: today, the ladder, and the folds.

mod advice;
mod assumptions;
mod comparisons;
mod ladder;
mod progress;
mod refining;
mod steps;
mod today;

use advice::Advice;
pub use assumptions::{Assumptions, DayFields};
use comparisons::Comparisons;
pub use ladder::Ladder;
use leptos::prelude::*;
use progress::ProgressReport;
pub use refining::{LuckChips, Refining};
use steps::AllSteps;
pub use steps::PartOfStepForm;
use today::Today;

use super::bag::EvictionWarning;
use super::session::{lang, rules, select};
use super::widgets::{Fold, UndoRow};
use crate::app::route::is_timed;
use crate::app::totals::Totals;

#[component]
pub fn PlanDetails(totals: Memo<Option<Totals>>) -> impl IntoView {
    let (lang, is_timed) = (lang(), is_timed(rules()));
    let has_goals = select(|session| !session.plan().goals.is_empty());
    let has_diary = select(move |session| is_timed && session.is_own());
    let has_grades = !rules().catalogue.grades.is_empty();
    let progress = move || {
        has_diary
            .get()
            .then(|| view! { <Fold class="card progress" title=lang.progress_title()><ProgressReport /></Fold> })
    };
    move || {
        if !has_goals.get() {
            return view! { <div class="details"><UndoRow />{progress}</div> }.into_any();
        }
        view! {
            <div class="today-column">
                <Refining totals />
                {is_timed.then(|| view! { <Today /> })}
            </div>
            <div class="details">
                {is_timed.then(|| view! { <Fold class="card advice" title=lang.worth_title()><Advice /></Fold> })}
                <Fold class="card ladder" title=lang.what_you_have() is_open=true>
                    <Ladder totals />
                    <EvictionWarning is_brief=true />
                </Fold>
                <Fold class="card steps" title=lang.all_steps() is_open=!is_timed><AllSteps totals /></Fold>
                {progress}
                <Fold class="card assumptions" title=lang.assumptions()><Assumptions /></Fold>
                {has_grades.then(|| view! {
                    <Fold class="card compare" title=lang.compare_title()><Comparisons /></Fold>
                })}
            </div>
        }
        .into_any()
    }
}
