use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::command_line::run;
use crate::support::ask;

const SITE: &str = "https://example.org/bigorna/";

/// What stands between each `start` and the next quotation mark or tag.
fn values<'a>(html: &'a str, start: &str) -> Vec<&'a str> {
    html.split(start).skip(1).map(|rest| rest.split(['"', '<']).next().unwrap()).collect()
}

fn built_site() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("site");
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("index.html"), include_str!("../../index.html")).unwrap();
    let printed = run(&["site", folder.to_str().unwrap(), "--address", SITE.trim_end_matches('/')], b"");
    assert_eq!(printed.err, "");
    folder.canonicalize().unwrap()
}

#[test]
fn every_page_is_light_whole_linked_to_and_has_the_engines_bill() {
    let folder = built_site();
    let sitemap = fs::read_to_string(folder.join("sitemap.xml")).unwrap();
    let paths = &values(&sitemap, &format!("<loc>{SITE}"))[1..];
    assert!(paths.contains(&"ref/tempest-2026-11/pt/katana.purple.html"));
    let (mut linked, mut titles) = (BTreeSet::new(), BTreeSet::new());
    for path in paths {
        let (file, parts) = (folder.join(path), Vec::from_iter(path.split('/')));
        let html = fs::read_to_string(&file).unwrap();
        assert!(html.len() < 30_000 && !html.contains("<script"), "{path}");
        assert!(titles.insert(values(&html, "<title>")[0].to_owned()), "{path}");
        assert_eq!(values(&html, r#"og:url" content=""#), [format!("{SITE}{path}")]);
        assert_eq!(
            values(&html, r#"hreflang="en" href=""#),
            [format!("{SITE}{}", path.replace(&format!("/{}/", parts[2]), "/en/"))]
        );
        for address in html.split("<a ").skip(1).map(|tag| values(tag, r#"href=""#)[0]) {
            let target = file.parent().unwrap().join(address.split('#').next().unwrap());
            linked.insert(target.canonicalize().unwrap_or_else(|_| panic!("{path}: {address}")));
        }
        if let [_, ruleset, _, name] = parts[..] {
            let totals = values(&html, r#"data-missing=""#).into_iter().zip(values(&html, r#"data-value=""#));
            let totals =
                totals.filter(|(_, count)| *count != "0").map(|(id, count)| (id, count.parse::<u64>().unwrap()));
            let bill = ask(json!({"ask": "bill", "ruleset": ruleset, "goals": {name.trim_end_matches(".html"): 1}}));
            assert_eq!(Value::from_iter(totals), bill["missing"], "{path}");
        }
    }
    assert_eq!(paths.iter().find(|path| !linked.contains(&folder.join(path))), None);

    let index = fs::read_to_string(folder.join("index.html")).unwrap();
    assert_eq!(values(&index, r#"og:image" content=""#), [format!("{SITE}icons/preview.png")]);
    assert_eq!(values(&index, r#"data-missing="scale.blue" data-value=""#), ["1"; 3]);
}
