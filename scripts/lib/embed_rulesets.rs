//! Cargo's build script: compiles in the rulesets that `public/rulesets/index.json` lists, minified.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new("public/rulesets");
    println!("cargo::rerun-if-changed={}", folder.display());

    let ids: Vec<String> = serde_json::from_slice(&fs::read(folder.join("index.json"))?)?;
    let mut rulesets = Vec::new();
    for id in ids {
        let path = folder.join(format!("{id}.json"));
        let file: serde_json::Value =
            serde_json::from_slice(&fs::read(&path)?).map_err(|error| format!("{}: {error}", path.display()))?;
        rulesets.push((id, file.to_string()));
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("rulesets.rs"), format!("&{rulesets:?}"))?;
    Ok(())
}
