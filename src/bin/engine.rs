//! The module that the page's worker runs, and that `engine.js` wraps.

#[cfg(target_arch = "wasm32")]
mod exports {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    pub fn query(json: &str) -> String {
        bigorna::api::query(json).json
    }

    #[wasm_bindgen]
    pub fn work(job: &[u8], lang: &str, ruleset: &str, patch: &str) -> Vec<u8> {
        bigorna::jobs::work(job, lang, ruleset, patch)
    }

    #[wasm_bindgen(js_name = defaultRules)]
    pub fn default_rules() -> Vec<u8> {
        bigorna::jobs::default_rules()
    }
}

fn main() {}
