//! The module that the page's worker runs.

#[cfg(target_arch = "wasm32")]
mod exports {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    pub fn work(job: &str, lang: &str, input: &[u8]) -> String {
        bigorna::jobs::work(job, lang, input)
    }
}

fn main() {}
