//! Cargo's build script: compiles in the rulesets and patches that their folders' `index.json` list,
//! minified, and sets how the page's wasm is linked.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new("public/rulesets");
    println!("cargo::rerun-if-changed={}", folder.display());
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        // They say what calls what, by which the page's wasm is cut into parts.
        println!("cargo::rustc-link-arg-bin=page=--emit-relocs");
        // Its data follows its stack, and addresses below 1 MB are a byte shorter.
        println!("cargo::rustc-link-arg-bin=page=-zstack-size=786432");
    }
    embed(folder, "rulesets.rs")?;
    embed(&folder.join("patches"), "patches.rs")
}

fn embed(folder: &Path, output: &str) -> Result<(), Box<dyn Error>> {
    let ids: Vec<String> = serde_json::from_slice(&fs::read(folder.join("index.json"))?)?;
    let mut files = Vec::new();
    for id in ids {
        let path = folder.join(format!("{id}.json"));
        let file: serde_json::Value =
            serde_json::from_slice(&fs::read(&path)?).map_err(|error| format!("{}: {error}", path.display()))?;
        files.push((id, file.to_string()));
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(output), format!("&{files:?}"))?)
}
