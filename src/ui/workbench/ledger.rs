//! A server's ledger. Its files are read here, a piece at a time, and go nowhere.

use std::sync::Arc;

use gloo_file::File;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::bench::Bench;
use super::ledger_report::LedgerReport;
use crate::api::typed::DateOrder;
use crate::api::typed::ledger::{Audit, Ledger, Options};
use crate::browser::files;
use crate::i18n::Lang;
use crate::ui::session::lang;
use crate::ui::widgets::{Button, Dropdown, Fold, ProblemList, Symbol};

/// Small enough that the page answers between two.
const PIECE: u64 = 1 << 19;

/// What has been chosen and read. It outlasts a visit to another study.
#[derive(Clone, Copy)]
pub struct LedgerDesk {
    /// The flows and the balances.
    files: RwSignal<[Option<File>; 2], LocalStorage>,
    options: RwSignal<Options>,
    /// The share that has been read, while it is being.
    progress: RwSignal<Option<f64>>,
    /// Tells a reading that it is no longer wanted.
    readings: StoredValue<u32>,
    outcome: RwSignal<Option<Result<Arc<Ledger>, Vec<String>>>>,
}

impl LedgerDesk {
    pub fn new() -> Self {
        Self {
            files: RwSignal::new_local([None, None]),
            options: RwSignal::default(),
            progress: RwSignal::new(None),
            readings: StoredValue::new(0),
            outcome: RwSignal::new(None),
        }
    }

    fn stop(self) {
        *self.readings.write_value() += 1;
        self.progress.set(None);
        self.outcome.set(None);
    }

    fn start(self, lang: Lang) {
        self.stop();
        let [Some(flows), balances] = self.files.get_untracked() else { return };
        let (files, reading) = (Vec::from_iter([flows].into_iter().chain(balances)), self.readings.get_value());
        self.progress.set(Some(0.0));
        spawn_local(async move {
            let outcome = self.read(&files, reading, lang).await;
            if self.readings.get_value() == reading {
                self.progress.set(None);
                self.outcome.set(Some(outcome.map(Arc::new)));
            }
        });
    }

    async fn read(self, files: &[File], reading: u32, lang: Lang) -> Result<Ledger, Vec<String>> {
        let mut audit = Audit::new(&self.options.get_untracked(), lang)?;
        let (total, mut done) = (files.iter().map(|file| file.size()).sum::<u64>().max(1), 0);
        for file in files {
            let about_file = |problems: Vec<String>| {
                Vec::from_iter(problems.iter().map(|problem| format!("{}: {problem}", file.name())))
            };
            for start in (0..).map(|piece| piece * PIECE) {
                let bytes = gloo_file::futures::read_as_bytes(&file.slice(start, start + PIECE)).await;
                let bytes = bytes.map_err(|_| about_file(vec![lang.file_unreadable().to_owned()]))?;
                if self.readings.get_value() != reading {
                    return Err(Vec::new());
                }
                if !audit.feed(&bytes) {
                    break;
                }
                done += bytes.len() as u64;
                self.progress.set(Some(done as f64 / total as f64));
            }
            audit.end_file().map_err(about_file)?;
        }
        audit.finish()
    }
}

#[component]
pub fn LedgerStudy(bench: Bench, desk: LedgerDesk) -> impl IntoView {
    let lang = lang();
    let is_reading = Memo::new(move |_| desk.progress.read().is_some());
    let progress = move || {
        view! {
            <progress aria-label=lang.loading() value=move || desk.progress.get()></progress>
            <div class="actions"><Button icon="close" label=lang.cancel_solving() press=move || desk.stop() /></div>
        }
    };
    let outcome = move || {
        desk.outcome.get().map(|outcome| match outcome {
            Ok(ledger) => view! { <LedgerReport bench ledger /> }.into_any(),
            Err(problems) => view! { <ProblemList problems /> }.into_any(),
        })
    };
    let orders = vec![
        (lang.dates_as_they_show().to_owned(), None),
        (lang.day_first().to_owned(), Some(DateOrder::DayFirst)),
        (lang.month_first().to_owned(), Some(DateOrder::MonthFirst)),
    ];
    let pick_order = move |order| {
        desk.options.write().date_order = order;
        desk.start(lang);
    };
    let list = |text: String| text.split(',').map(str::to_owned).collect();
    let if_any = |text: String| Some(text).filter(|text| !text.trim().is_empty());
    let options = desk.options.get_untracked();
    view! {
        <p class="hint">{lang.ledger_hint()}</p>
        <div class="actions">
            <FileChoice desk position=0 label=lang.flows_file() />
            <FileChoice desk position=1 label=lang.balances_file() />
        </div>
        <div class="fields">
            <TextOption
                desk
                label=lang.milestone()
                text=options.milestone.unwrap_or_default()
                set=Box::new(move |options, text| options.milestone = if_any(text))
            />
            <TextOption
                desk
                label=lang.day_of_change()
                kind="date"
                text=options.split.unwrap_or_default()
                set=Box::new(move |options, text| options.split = if_any(text))
            />
        </div>
        <Fold class="inner" title=lang.other_logs()>
            <p class="hint">{lang.other_logs_hint()}</p>
            <div class="fields">
                <TextOption
                    desk
                    label=lang.transfer_reasons()
                    text=desk.options.read_untracked().transfers.join(",")
                    set=Box::new(move |options, text| options.transfers = list(text))
                />
                <TextOption
                    desk
                    label=lang.columns()
                    text=desk.options.read_untracked().columns.join(",")
                    set=Box::new(move |options, text| options.columns = list(text))
                />
                <Dropdown label=lang.dates() options=orders.clone() chosen=desk.options.read_untracked().date_order pick=pick_order />
            </div>
        </Fold>
        {move || is_reading.get().then(progress)}
        {outcome}
    }
}

#[component]
fn FileChoice(desk: LedgerDesk, position: usize, label: &'static str) -> impl IntoView {
    let lang = lang();
    let choose = move |event| {
        if let Some(file) = files::take_chosen(&event_target::<HtmlInputElement>(&event)).pop() {
            desk.files.write()[position] = Some(file);
            desk.start(lang);
        }
    };
    let shown = move || {
        desk.files.read()[position].as_ref().map_or(label.to_owned(), |file| format!("{label}: {}", file.name()))
    };
    view! { <label class="button file"><Symbol name="upload" />{shown}<input type="file" on:change=choose /></label> }
}

type Setter = Box<dyn Fn(&mut Options, String)>;

/// A change reads the files again.
#[component]
fn TextOption(
    desk: LedgerDesk,
    label: &'static str,
    #[prop(default = "text")] kind: &'static str,
    text: String,
    set: Setter,
) -> impl IntoView {
    let lang = lang();
    let change = move |event| {
        set(&mut desk.options.write(), event_target_value(&event));
        desk.start(lang);
    };
    view! {
        <label class="field grow">
            <span class="caption">{label}</span>
            <input type=kind autocomplete="off" value=text on:change=change />
        </label>
    }
}
