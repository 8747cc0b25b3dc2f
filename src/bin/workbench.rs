fn main() {
    #[cfg(target_arch = "wasm32")]
    bigorna::start_workbench();
}
