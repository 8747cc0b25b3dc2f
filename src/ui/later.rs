//! The parts of the page whose code loads after the first total.

use std::cell::Cell;

use leptos::prelude::*;

use super::session::{Dialog, lang};
use super::widgets::{NotLoaded, Progress};
use crate::api::typed::archive::File;
use crate::api::typed::upload::Upload;
use crate::api::typed::workbook_writer::Page;
use crate::app::route::Place;
use crate::app::totals::Totals;
use crate::browser;

#[derive(Clone)]
pub enum Part {
    Place(Place),
    Dialog(Dialog),
    /// All of the plan that is below its summary.
    PlanDetails(Memo<Option<Totals>>),
    GoalsElsewhere,
    Toast,
    EmbedControls(Memo<Option<Totals>>),
    Workbench,
}

/// A file of code.
#[derive(Clone, Copy)]
pub enum Bundle {
    Views,
    Embed,
    Workbench,
}

/// What a bundle holds.
#[derive(Clone, Copy)]
pub struct Code(pub(super) fn(Part) -> AnyView);

pub type Receiver<T> = Box<dyn FnOnce(Option<T>)>;

/// Fetches a bundle's code unless that is here already, and hands over nothing if that fails.
pub type Loader = fn(Bundle, Receiver<Code>);

/// The same, for the code of each kind of file.
#[derive(Clone, Copy)]
pub struct FileLoaders {
    /// Unpacks the bytes of a workbook.
    pub workbook: fn(Vec<u8>, Receiver<Upload>),
    /// Writes a workbook.
    pub spreadsheet: fn(Vec<Page>, Receiver<Vec<u8>>),
    /// Packs files as a ZIP.
    pub archive: fn(Vec<File>, Receiver<Vec<u8>>),
}

thread_local! {
    static LOADER: Cell<Option<Loader>> = const { Cell::new(None) };
    static FILE_LOADERS: Cell<Option<FileLoaders>> = const { Cell::new(None) };
}

pub fn use_loader(loader: Loader) {
    LOADER.set(Some(loader));
}

pub fn use_file_loaders(loaders: FileLoaders) {
    FILE_LOADERS.set(Some(loaders));
}

pub fn file_loaders() -> FileLoaders {
    FILE_LOADERS.get().expect("they come with every bundle that uses them")
}

#[derive(Clone, Copy)]
enum Loading {
    UnderWay,
    Failed,
    Done(Code),
}

/// Draws the part once its code is here, or says that it is not.
#[component]
pub fn Later(part: Part) -> impl IntoView {
    let bundle = match part {
        Part::Workbench => Bundle::Workbench,
        Part::EmbedControls(_) => Bundle::Embed,
        _ => Bundle::Views,
    };
    let loading = RwSignal::new(Loading::UnderWay);
    let receive = move |code: Option<Code>| {
        loading.try_set(code.map_or(Loading::Failed, Loading::Done));
        browser::say_whole();
    };
    let load = move || LOADER.get().expect("the page starts by setting it")(bundle, Box::new(receive));
    // What is below the first total waits until that has been painted.
    if matches!(part, Part::PlanDetails(_) | Part::EmbedControls(_)) {
        browser::after_paint(load)
    } else {
        load()
    }
    move || match loading.get() {
        Loading::UnderWay => view! { <Progress label=lang().loading() /> }.into_any(),
        Loading::Failed => view! { <NotLoaded retry=load /> }.into_any(),
        Loading::Done(Code(draw)) => untrack(|| draw(part.clone())),
    }
}
