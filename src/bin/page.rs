//! The module that draws the page. The build cuts it at the functions marked `wasm_split`.

#[cfg(target_arch = "wasm32")]
mod exports {
    use bigorna::page::{
        Bundle, Code, File, FileLoaders, Loader, Page, Upload, read_workbook, start, write_archive, write_workbook,
    };
    use wasm_bindgen::prelude::wasm_bindgen;
    use wasm_bindgen_futures::spawn_local;
    use wasm_split_helpers::{SplitLoaderError, wasm_split};

    /// Smaller and quicker than the standard one.
    #[global_allocator]
    static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

    #[wasm_split(views, fallible)]
    fn load_views() -> Result<Code, SplitLoaderError> {
        Ok(Code::views(FILE_LOADERS))
    }

    #[wasm_split(embed, fallible)]
    fn load_embed() -> Result<Code, SplitLoaderError> {
        Ok(Code::embed())
    }

    #[wasm_split(workbench, fallible)]
    fn load_workbench() -> Result<Code, SplitLoaderError> {
        Ok(Code::workbench(FILE_LOADERS))
    }

    #[wasm_split(workbook, fallible)]
    fn load_workbook(bytes: Vec<u8>) -> Result<Upload, SplitLoaderError> {
        Ok(read_workbook(&bytes))
    }

    #[wasm_split(writers, fallible)]
    fn load_archive(files: Vec<File>) -> Result<Option<Vec<u8>>, SplitLoaderError> {
        Ok(write_archive(&files))
    }

    #[wasm_split(writers, fallible)]
    fn load_spreadsheet(pages: Vec<Page>) -> Result<Option<Vec<u8>>, SplitLoaderError> {
        Ok(write_workbook(&pages))
    }

    const FILE_LOADERS: FileLoaders = FileLoaders {
        workbook: |bytes, receive| spawn_local(async move { receive(load_workbook(bytes).await.ok()) }),
        spreadsheet: |pages, receive| spawn_local(async move { receive(load_spreadsheet(pages).await.ok().flatten()) }),
        archive: |files, receive| spawn_local(async move { receive(load_archive(files).await.ok().flatten()) }),
    };

    #[wasm_bindgen(js_name = startPage)]
    pub fn start_page(prepared: &[u8], fetch_language: js_sys::Function, spawn_worker: js_sys::Function) {
        let loader: Loader = |bundle, receive| {
            spawn_local(async move {
                receive(match bundle {
                    Bundle::Views => load_views().await.ok(),
                    Bundle::Embed => load_embed().await.ok(),
                    Bundle::Workbench => load_workbench().await.ok(),
                });
            });
        };
        start(prepared, loader, fetch_language, spawn_worker);
    }
}

fn main() {}
