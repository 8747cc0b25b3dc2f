# shellcheck shell=bash
# Sourced by the scripts. Each need_* function uses what is on PATH, and installs only what is missing.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
cache=${BIGORNA_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/bigorna}
trunk_version=0.21.14
bindgen_version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"$/\1/p' Cargo.toml)
splitter_version=0.2.4
export PATH="$cache/bin:$cache/node_modules/.bin:$PATH:$HOME/.cargo/bin"
export TRUNK_SKIP_VERSION_CHECK=true
# Trunk refuses NO_COLOR=1.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi

has() { command -v "$1" >/dev/null; }
has_version() { has "$1" && [ "$("$1" --version)" = "$1 $2" ]; }
say() { printf '\n== %s\n' "$*" >&2; }
fail() {
  echo "error: $*" >&2
  exit 1
}

# from_conda PACKAGE PROGRAM
from_conda() {
  has micromamba && say "Installing $1 from conda-forge" &&
    micromamba create --yes --quiet --prefix "$cache/conda/$2" --channel conda-forge "$1" &&
    mkdir -p "$cache/bin" && ln -sf "$cache/conda/$2/bin/$2" "$cache/bin/$2"
}

from_apt() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq --yes)
  has apt-get || return
  if [ "$(id -u)" != 0 ]; then
    has sudo || return
    apt=(sudo "${apt[@]}")
  fi
  say "Installing $* with apt-get"
  "${apt[@]}" update && "${apt[@]}" install --no-install-recommends "$@"
}

# Unoptimised, because these programs take far longer to compile than to run.
from_cargo() {
  say "Compiling $1, once; this takes a few minutes"
  cargo install --debug --force --root "$cache" "$@"
}

need_rust() {
  has cargo || fail "Rust is missing: install it with rustup, then run this again."
}

need_wasm_tools() {
  need_rust
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] || rustup target add wasm32-unknown-unknown
  has_version trunk "$trunk_version" || from_conda "trunk=$trunk_version" trunk ||
    from_cargo trunk --version "$trunk_version" --locked
  has_version wasm-bindgen "$bindgen_version" ||
    from_cargo wasm-bindgen-cli --version "$bindgen_version" --bin wasm-bindgen
  # It can't say its version, so Cargo's record does.
  grep -qs "wasm_split_cli_support $splitter_version " "$cache/.crates.toml" ||
    from_cargo wasm_split_cli_support --version "$splitter_version" --features build-binary --locked
  need_packages scripts/site
  has wasm-opt || from_conda binaryen wasm-opt || npm install --prefix "$cache" binaryen@121
}

# need_packages FOLDER installs what its lock file lists, unless that is there already.
need_packages() {
  has npm || fail "Node.js is missing: install version 20.19 or later, then run this again."
  if ! cmp -s "$1/package-lock.json" "$1/node_modules/installed-lock.json"; then
    npm ci --include=dev --prefix "$1"
    cp "$1/package-lock.json" "$1/node_modules/installed-lock.json"
  fi
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  has shellcheck || from_apt shellcheck || from_conda shellcheck shellcheck ||
    fail "ShellCheck is missing: install it with your package manager, then run this again."
}

# Sets CHROMIUM, or leaves it empty for the browser that Playwright downloads.
need_browser() {
  need_packages tests/browser
  export PATH="$PWD/tests/browser/node_modules/.bin:$PATH"
  [ -n "$(find_chromium)" ] || from_apt chromium fonts-liberation || playwright install chromium
  CHROMIUM=$(find_chromium)
  export CHROMIUM
}

find_chromium() {
  echo "${CHROMIUM:-$(command -v chromium || command -v chromium-browser || command -v google-chrome)}"
}

# Sets MEDIAWIKI to the folder of its code.
need_mediawiki() {
  export MEDIAWIKI=${MEDIAWIKI:-/usr/share/mediawiki}
  { [ -f "$MEDIAWIKI/index.php" ] && has lua5.1 && has php && php -r 'exit(extension_loaded("pdo_sqlite") ? 0 : 1);'; } ||
    from_apt mediawiki php-cli php-sqlite3 lua5.1 ||
    fail "MediaWiki is missing: install it with Lua 5.1, PHP and its SQLite driver, and name its folder in MEDIAWIKI."
}
