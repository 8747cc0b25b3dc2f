#!/usr/bin/env bash
# Trunk's post-build hook. Finishes the site, renames app/ after its content, so that files of two
# releases can never meet, and tells the service worker what a release consists of.
set -euo pipefail
cd "$TRUNK_STAGING_DIR"

node "$TRUNK_SOURCE_DIR/scripts/site/finish.js"
(cd "$TRUNK_SOURCE_DIR" && "${CARGO_TARGET_DIR:-target}/debug/bigorna" site "$TRUNK_STAGING_DIR" ${BIGORNA_SITE:+--address "$BIGORNA_SITE"})

# The declarations are for the type check, not for visitors.
mkdir -p "$TRUNK_SOURCE_DIR/target/types/worker"
mv app/*.d.ts "$TRUNK_SOURCE_DIR/target/types/"
mv app/worker/*.d.ts "$TRUNK_SOURCE_DIR/target/types/worker/"

files() { find . -type f | LC_ALL=C sort; }
# rewrite FILE SCRIPT, since sed's own -i differs between systems
rewrite() { sed "$2" "$1" >"$1.new" && mv "$1.new" "$1"; }

folder=app-$(files | xargs cat | cksum | tr ' ' '-')
mv app "$folder"
rewrite index.html "/data-trunk/d; s#\"\\(\\./\\)\\{0,1\\}app/#\"$folder/#g"
rewrite engine.js "s#\"\./app/#\"./$folder/#g"
# What an author's copy for their own game takes: neither the built-in games' pages and files, nor the module for programs.
touch "$folder/files.txt"
copied=$(files | sed 's#^\./##' | grep -E -v '^(ref/|sitemap|rulesets/|package\.json)|(^|/)engine[._]')
echo "$copied" >"$folder/files.txt"
# listed PATTERN gives the lines that match, as the items of a list in JavaScript.
listed() { grep -E "$1" | sed 's#.*#"&"#' | paste -s -d , -; }
# Any other part of the code is kept offline only by whoever has used it.
whole=$(grep -E -v '/(split|chunk)_|workbench|files\.txt|preview|^(service-worker|embed)\.js' <<<"$copied" | listed .)
parts=$(listed '/(split|chunk)_.*(views|advice|files)' <<<"$copied")
reader=$(listed '/worker/(split|chunk)_.*rules' <<<"$copied")
rewrite service-worker.js "s#^const FOLDER = .*#const FOLDER = \"$folder\";#; s#^const FILES = .*#const FILES = [$whole,$parts];#
  s#^const RULES_READER = .*#const RULES_READER = [$reader];#"
