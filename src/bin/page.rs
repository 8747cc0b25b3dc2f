//! The module that draws the page. The build cuts it at the functions marked `wasm_split`.

#[cfg(target_arch = "wasm32")]
mod exports {
    use bigorna::page::{Bundle, Code, start};
    use wasm_bindgen::prelude::wasm_bindgen;
    use wasm_split_helpers::{SplitLoaderError, wasm_split};

    /// Smaller and quicker than the standard one.
    #[global_allocator]
    static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

    #[wasm_split(views, fallible)]
    fn load_views() -> Result<Code, SplitLoaderError> {
        Ok(Code::views())
    }

    #[wasm_split(workbench, fallible)]
    fn load_workbench() -> Result<Code, SplitLoaderError> {
        Ok(Code::workbench())
    }

    #[wasm_bindgen(js_name = startPage)]
    pub fn start_page(default_rules: &[u8]) {
        start(default_rules, |bundle, receive| {
            wasm_bindgen_futures::spawn_local(async move {
                receive(match bundle {
                    Bundle::Views => load_views().await.ok(),
                    Bundle::Workbench => load_workbench().await.ok(),
                });
            });
        });
    }
}

fn main() {}
