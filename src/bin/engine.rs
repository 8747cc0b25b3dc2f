//! The module that `engine.js` wraps, for other programs. The build also prepares the page's rules with it.

#[cfg(target_arch = "wasm32")]
mod exports {
    use bigorna::programs::Lang;
    use wasm_bindgen::prelude::wasm_bindgen;

    #[global_allocator]
    static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

    #[wasm_bindgen(start)]
    fn start() {
        console_error_panic_hook::set_once();
        Lang::ALL.into_iter().for_each(Lang::load_built_in);
    }

    #[wasm_bindgen]
    pub fn query(json: &str) -> String {
        bigorna::api::query(json).json
    }

    #[wasm_bindgen]
    pub fn prepare() -> Vec<u8> {
        bigorna::programs::prepare()
    }
}

fn main() {}
