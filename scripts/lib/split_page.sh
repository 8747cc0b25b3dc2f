#!/usr/bin/env bash
# Trunk's build hook. Cuts the page's wasm into what loads first and what loads later, which Trunk can't do.
set -euo pipefail
app=$TRUNK_STAGING_DIR/app
parts=$(mktemp -d)
trap 'rm -r "$parts"' EXIT

wasm-split-cli "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/web/page.wasm" "$parts" --out-name page
# The later parts call into the first by its exports.
wasm-bindgen --target web --no-demangle --keep-lld-exports --out-dir "$parts" "$parts/page.wasm"
rm "$parts/page.wasm"

mkdir -p "$app"
cp "$parts"/*.js "$parts/page.d.ts" "$app/"
for part in "$parts"/*.wasm; do
  # Like functions compress better side by side.
  wasm-opt --low-memory-unused --flatten --rereloop -Oz -Oz --flatten --rereloop -Oz -Oz --reorder-functions-by-name --strip-producers \
    "$part" --output "$app/$(basename "$part")"
done
