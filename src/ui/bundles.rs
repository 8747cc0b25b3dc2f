//! What each later file of code holds. Whatever only these functions lead to is left out of the first download.

use leptos::prelude::*;

use super::bag::{BagTab, GoalsElsewhere, ImportForm};
use super::characters::CharacterForm;
use super::embed::EmbedControls;
use super::goals::GoalEditor;
use super::later::{Code, FileLoaders, Part, use_file_loaders};
use super::log::LogForm;
use super::odds::OddsTab;
use super::party::PartyTable;
use super::plan::{PartOfStepForm, PlanDetails};
use super::recipes::{Book, Entry};
use super::rules::{FiguresForm, RulesPicker};
use super::session::Dialog;
use super::share::ShareForm;
use super::toast::ToastBar;
use super::workbench::Workbench;
use crate::app::jobs::rules::ListFigures;
use crate::app::route::Place;

impl Code {
    pub fn views(loaders: FileLoaders) -> Self {
        use_file_loaders(loaders);
        Self(|part| match part {
            Part::PlanDetails(totals) => view! { <PlanDetails totals /> }.into_any(),
            Part::Place(Place::Bag) => view! { <BagTab is_at_make=false /> }.into_any(),
            Part::Place(Place::Make) => view! { <BagTab is_at_make=true /> }.into_any(),
            Part::Place(Place::Odds(asked)) => view! { <OddsTab asked /> }.into_any(),
            Part::Place(Place::Book) => view! { <Book /> }.into_any(),
            Part::Place(Place::Entry(item)) => view! { <Entry item /> }.into_any(),
            Part::Dialog(Dialog::Goals) => view! { <GoalEditor /> }.into_any(),
            Part::Dialog(Dialog::Characters) => view! { <CharacterForm /> }.into_any(),
            Part::Dialog(Dialog::Rules) => view! { <RulesPicker /> }.into_any(),
            Part::Dialog(Dialog::Unknowns) => view! { <FiguresForm figures=ListFigures::Unknown /> }.into_any(),
            Part::Dialog(Dialog::Import) => view! { <ImportForm /> }.into_any(),
            Part::Dialog(Dialog::Log) => view! { <LogForm /> }.into_any(),
            Part::Dialog(Dialog::Party) => view! { <PartyTable /> }.into_any(),
            Part::Dialog(Dialog::Share(table)) => view! { <ShareForm table /> }.into_any(),
            Part::Dialog(Dialog::PartOfStep(step)) => view! { <PartOfStepForm step /> }.into_any(),
            Part::Toast => view! { <ToastBar /> }.into_any(),
            Part::GoalsElsewhere => view! { <GoalsElsewhere /> }.into_any(),
            Part::Place(Place::Plan) | Part::EmbedControls(_) | Part::Workbench => unreachable!("not among the views"),
        })
    }

    pub fn embed() -> Self {
        Self(|part| match part {
            Part::EmbedControls(totals) => view! { <EmbedControls totals /> }.into_any(),
            _ => unreachable!("not a part of the embed"),
        })
    }

    pub fn workbench(loaders: FileLoaders) -> Self {
        use_file_loaders(loaders);
        Self(|_| view! { <Workbench /> }.into_any())
    }
}
