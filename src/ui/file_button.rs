use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::later::file_loaders;
use super::session::lang;
use super::widgets::Symbol;
use crate::api::typed::upload::{self, Upload};
use crate::browser::files;
use crate::model::limits;

#[derive(Clone)]
pub struct ChosenFile {
    pub name: String,
    /// Or why it could not be read.
    pub content: Result<Upload, String>,
}

#[component]
pub fn FileButton(label: &'static str, receive: Callback<ChosenFile>) -> impl IntoView {
    let lang = lang();
    let read = move |event| {
        let Some(file) = files::take_chosen(&event_target::<HtmlInputElement>(&event)).pop() else { return };
        let name = file.name();
        // Its dialog may have closed by then.
        let hand_over = move |content| _ = receive.try_run(ChosenFile { name, content });
        if file.size() > limits::FILE_BYTES as u64 {
            return hand_over(Err(lang.over_file_limit()));
        }
        spawn_local(async move {
            match gloo_file::futures::read_as_bytes(&file).await {
                Ok(bytes) if upload::is_workbook(&bytes) => {
                    let unpacked =
                        move |workbook: Option<Upload>| hand_over(workbook.ok_or(lang.part_failed().to_owned()));
                    (file_loaders().workbook)(bytes, Box::new(unpacked));
                }
                _ => {
                    let text = gloo_file::futures::read_as_text(&file).await;
                    hand_over(text.map(Upload::Text).map_err(|_| lang.file_unreadable().to_owned()));
                }
            }
        });
    };
    view! { <label class="button file"><Symbol name="upload" />{label}<input type="file" on:change=read /></label> }
}
