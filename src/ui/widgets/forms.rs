use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{Element, HtmlInputElement, SubmitEvent};

use super::symbol;
use crate::api::typed::upload::{self, Upload};
use crate::browser::files;
use crate::model::limits;
use crate::ui::state::App;

/// It is not sent while a field holds a bad entry, since the last good value is not what the player sees.
pub fn checked_form(content: AnyView, action: &'static str, send: impl Fn() + 'static) -> AnyView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if event_target::<Element>(&event).query_selector("[aria-invalid]").ok().flatten().is_none() {
            send();
        }
    };
    view! {
        <form on:submit=submit>
            {content}
            <div class="actions">
                <button class="button primary">{symbol("check")}{action}</button>
            </div>
        </form>
    }
    .into_any()
}

/// `receive` gets the file's name, and its content or why there is none.
pub fn file_button(
    app: App,
    label: &'static str,
    receive: impl Fn(String, Result<Upload, String>) + Copy + 'static,
) -> AnyView {
    let lang = app.lang();
    let on_file = move |event| {
        let Some(file) = files::take_chosen(&event_target::<HtmlInputElement>(&event)) else { return };
        if file.size() > limits::FILE_BYTES as u64 {
            return receive(file.name(), Err(lang.over_file_limit()));
        }
        spawn_local(async move {
            let name = file.name();
            match gloo_file::futures::read_as_bytes(&file).await {
                Ok(bytes) if upload::is_workbook(&bytes) => {
                    let unpacked = move |workbook: Option<Upload>| {
                        receive(name, workbook.ok_or_else(|| lang.part_failed().to_owned()))
                    };
                    (app.loaders.workbook)(bytes, Box::new(unpacked));
                }
                bytes => receive(name, bytes.map(Upload::Text).map_err(|_| lang.file_unreadable().to_owned())),
            }
        });
    };
    view! { <label class="button file">{symbol("upload")}{label}<input type="file" on:change=on_file /></label> }
        .into_any()
}
