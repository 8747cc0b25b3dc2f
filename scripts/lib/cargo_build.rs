//! Cargo's build script: compiles in the languages, and the rulesets and patches that their folders' `index.json` list,
//! and sets how the wasm is linked.

mod languages;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use languages::Bundle;
use serde::de::DeserializeOwned;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        for program in ["page", "worker"] {
            // They say what calls what, by which the wasm is cut into parts.
            println!("cargo::rustc-link-arg-bin={program}=--emit-relocs");
        }
        // Its data follows its stack, and addresses below 1 MB are a byte shorter.
        println!("cargo::rustc-link-arg-bin=page=-zstack-size=786432");
    }
    let (rulesets, languages) = (Path::new("public/rulesets"), Path::new("public/languages"));
    for folder in [rulesets, languages] {
        println!("cargo::rerun-if-changed={}", folder.display());
    }
    embed(rulesets, "rulesets.rs")?;
    embed(&rulesets.join("patches"), "patches.rs")?;
    embed_languages(languages)
}

fn read<T: DeserializeOwned>(path: &Path) -> Outcome<T> {
    Ok(serde_json::from_slice(&fs::read(path)?).map_err(|error| format!("{}: {error}", path.display()))?)
}

fn write(name: &str, code: &str) -> Outcome {
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), code)?)
}

fn embed(folder: &Path, output: &str) -> Outcome {
    let mut files = Vec::new();
    for id in read::<Vec<String>>(&folder.join("index.json"))? {
        let minified = read::<serde_json::Value>(&folder.join(format!("{id}.json")))?.to_string();
        files.push((id, minified));
    }
    write(output, &format!("&{files:?}"))
}

fn embed_languages(folder: &Path) -> Outcome {
    let english: Bundle = read(&folder.join("en.arb"))?;
    let messages = languages::messages(&english).map_err(|problem| format!("en.arb: {problem}"))?;
    let mut all = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let Some(code) = entry.file_name().to_string_lossy().strip_suffix(".arb").map(str::to_owned) else { continue };
        let bundle: Bundle = read(&entry.path())?;
        let table = languages::table(&messages, &bundle).map_err(|problem| format!("{code}.arb: {problem}"))?;
        all.push((code, bundle, table));
    }
    all.sort_by(|a, b| a.0.cmp(&b.0));
    write("languages.rs", &languages::declaration(&messages, &all)?)?;
    write("messages.rs", &languages::methods(&messages))
}
