//! A crafting calculator for any game whose rules fit a data file.
//!
//! [`api`] is the whole public interface.

// Only the wasm build holds every caller, so that is where dead code is judged.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

pub mod api;
mod app;
mod engine;
mod format;
mod i18n;
mod model;
mod report;

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::run as run_command_line;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod ui;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod programs {
    pub use crate::app::jobs::site::prepare;
    pub use crate::app::jobs::{Jobs, Part, Task, load_languages};
    pub use crate::app::questions::RulesInForce;
    pub use crate::model::Lang;
}
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod page {
    pub use crate::api::typed::archive::{File, write as write_archive};
    pub use crate::api::typed::upload::Upload;
    pub use crate::api::typed::workbook::read as read_workbook;
    pub use crate::api::typed::workbook_writer::{Page, write as write_workbook};
    pub use crate::ui::{Bundle, Code, FileLoaders, Loader, start};
}
