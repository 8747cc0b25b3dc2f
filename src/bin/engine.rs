//! The module that the page's worker runs, and that `engine.js` wraps.

#[cfg(target_arch = "wasm32")]
mod exports {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    pub fn query(json: &str) -> String {
        bigorna::api::query(json).json
    }

    #[wasm_bindgen]
    pub fn work(job: usize, lang: &str, ruleset: &str, patch: &str, input: &[u8]) -> String {
        bigorna::jobs::work(job, lang, ruleset, patch, input)
    }
}

fn main() {}
