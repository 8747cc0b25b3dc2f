//! The module that the page's worker runs, and that `engine.js` wraps.

#[cfg(target_arch = "wasm32")]
mod exports {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen(start)]
    fn start() {
        console_error_panic_hook::set_once();
    }

    #[wasm_bindgen]
    pub fn query(json: &str) -> String {
        bigorna::api::query(json).json
    }

    #[wasm_bindgen]
    pub fn work(question: &[u8], ruleset: &str, patch: &str) -> Option<Vec<u8>> {
        bigorna::work(question, ruleset, patch)
    }

    #[wasm_bindgen]
    pub fn prepare() -> Vec<u8> {
        bigorna::prepare()
    }
}

fn main() {}
