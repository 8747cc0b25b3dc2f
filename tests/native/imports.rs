//! No two modules of a folder lean on each other, not even through what the folder exports.

use std::collections::BTreeMap;

use crate::layers::{all_source, source};

type Module = Vec<String>;

/// `a::{b, c}` as `a::b` and `a::c`.
fn spread(used: &str) -> Vec<String> {
    let (stem, list) = used.split_once('{').unwrap_or(("", used));
    let names = list.split([',', '}']).filter_map(|name| name.split_whitespace().next());
    names.map(|name| format!("{stem}{name}")).collect()
}

/// The whole path of each thing that a module's `use` lines name.
fn used_by(module: &Module, code: &str) -> Vec<Module> {
    let statements = code.split(';').filter_map(|statement| {
        let start = ["\nuse ", "\npub use "].iter().find_map(|mark| Some(statement.find(mark)? + mark.len()))?;
        Some(&statement[start..])
    });
    let whole = |used: String| {
        let mut path = module.clone();
        for part in used.split("::") {
            match part {
                "crate" => path.clear(),
                "super" => _ = path.pop(),
                "self" => {}
                name => path.push(name.to_owned()),
            }
        }
        path
    };
    statements.flat_map(spread).map(whole).collect()
}

/// Follows any `pub use` to where the thing is written.
fn home(path: &Module, uses: &BTreeMap<Module, Vec<Module>>) -> Module {
    let depth = (0..=path.len()).rfind(|depth| uses.contains_key(&path[..*depth])).unwrap();
    let exported = uses[&path[..depth]].iter().find(|used| used.last() == path.get(depth) && !path.starts_with(used));
    exported.map_or_else(|| path[..depth].to_vec(), |used| home(used, uses))
}

/// The imports that are in a circle or lead to one, each as the two modules of one folder that it joins.
fn circles(sources: &[(&str, &str)]) -> Vec<[String; 2]> {
    let module =
        |path: &str| Vec::from_iter(path.split('/').filter(|part| !["mod", "lib"].contains(part)).map(str::to_owned));
    let uses = BTreeMap::from_iter(sources.iter().map(|(path, code)| (module(path), used_by(&module(path), code))));
    let import = |user: &Module, used: Module| {
        let depth = user.iter().zip(&used).position(|(own, other)| own != other)?;
        Some([user, &used].map(|module| module[..=depth].join("::")))
    };
    let all = uses.iter().flat_map(|(user, used)| used.iter().filter_map(|used| import(user, home(used, &uses))));
    let mut left = Vec::from_iter(all);
    left.sort();
    left.dedup();
    // An import of a module that imports nothing is in no circle.
    while let Some(leaf) = left.iter().position(|[_, used]| left.iter().all(|[user, _]| user != used)) {
        left.remove(leaf);
    }
    left
}

#[test]
fn a_circle_is_found_through_a_folders_exports() {
    let folder = ("m/mod", "\npub use a::A;\npub use b::{B, C};");
    let found = circles(&[("lib", ""), folder, ("m/a", "\nuse super::{C, D};"), ("m/b", "\nuse crate::m::A;")]);
    assert_eq!(found, [["m::a", "m::b"], ["m::b", "m::a"]]);
}

#[test]
fn the_source_has_no_import_circle() {
    let name = |path: &std::path::Path| path.strip_prefix(source()).unwrap().with_extension("").display().to_string();
    let files = Vec::from_iter(all_source().into_iter().map(|(path, code)| (name(&path), format!("\n{code}"))));
    let found = circles(&Vec::from_iter(files.iter().map(|(name, code)| (name.as_str(), code.as_str()))));
    assert!(found.is_empty(), "{found:?}");
}
