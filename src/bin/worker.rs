//! The module that the page's worker runs. It starts with the plan alone, and the build cuts it at the functions
//! marked `wasm_split`.

#[cfg(target_arch = "wasm32")]
mod exports {
    use bigorna::programs::{Jobs, Part, RulesInForce, Task, load_languages};
    use wasm_bindgen::prelude::wasm_bindgen;
    use wasm_split_helpers::{SplitLoaderError, wasm_split};

    #[global_allocator]
    static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

    #[wasm_split(advice, fallible)]
    fn load_advice() -> Result<Jobs, SplitLoaderError> {
        Ok(Jobs::ADVICE)
    }

    #[wasm_split(files, fallible)]
    fn load_files() -> Result<Jobs, SplitLoaderError> {
        Ok(Jobs::FILES)
    }

    #[wasm_split(rules, fallible)]
    fn load_rules() -> Result<Jobs, SplitLoaderError> {
        Ok(Jobs::RULES)
    }

    #[wasm_split(design, fallible)]
    fn load_design() -> Result<Jobs, SplitLoaderError> {
        Ok(Jobs::DESIGN)
    }

    #[wasm_bindgen(start)]
    fn start() {
        console_error_panic_hook::set_once();
    }

    /// The code for a question, or nothing if that doesn't load.
    #[wasm_bindgen]
    pub async fn load(question: &[u8]) -> Option<Loaded> {
        let jobs = match Task::read(question)?.part {
            Part::Plan => Ok(Jobs::PLAN),
            Part::Advice => load_advice().await,
            Part::Files => load_files().await,
            Part::Rules => load_rules().await,
            // A designer's next visit starts by reading their patch, perhaps offline.
            Part::Design => load_rules().await.and(load_design().await),
        };
        jobs.ok().map(Loaded)
    }

    #[wasm_bindgen]
    pub struct Loaded(Jobs);

    /// It is no part of `load`, since a panic there would leave a promise that never settles.
    #[wasm_bindgen]
    pub fn work(code: Loaded, question: &[u8], ruleset: &str, patch: &str, checked: &[u8]) -> Option<Vec<u8>> {
        Task::read(question)?.run(code.0, RulesInForce { ruleset, patch, checked })
    }

    #[wasm_bindgen(js_name = addLanguages)]
    pub fn add_languages(tables: &[u8]) {
        load_languages(tables);
    }
}

fn main() {}
