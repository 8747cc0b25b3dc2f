#!/usr/bin/env bash
# Trunk's build hook. Cuts the wasm of the page and of its worker into what loads first and what loads later, which Trunk can't do.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# split PROGRAM FOLDER OPTIONS..., the last being wasm-opt's
split() {
  local program=$1 folder=$TRUNK_STAGING_DIR/$2 parts=$work/$1
  shift 2
  mkdir -p "$parts" "$folder"
  wasm-split-cli "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/web/$program.wasm" "$parts" --out-name "$program"
  # The later parts call into the first by its exports.
  wasm-bindgen --target web --no-demangle --keep-lld-exports --out-dir "$parts" "$parts/$program.wasm"
  rm "$parts/$program.wasm"
  cp "$parts"/*.js "$parts/$program.d.ts" "$folder/"
  for part in "$parts"/*.wasm; do
    # Like functions compress better side by side.
    wasm-opt --low-memory-unused "$@" --reorder-functions-by-name --strip-producers "$part" --output "$folder/$(basename "$part")"
  done
}

split page app --flatten --rereloop -Oz -Oz --flatten --rereloop -Oz -Oz
split worker app/worker --flatten --rereloop -Oz -Oz
