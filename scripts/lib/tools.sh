# shellcheck shell=bash
# Sourced by the scripts. Each need_* function uses what is on PATH if its version will do, and installs the rest.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
cache=${BIGORNA_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/bigorna}
rust_version=1.95.0
binaryen_version=121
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
    # A password is asked for only at a terminal.
    { has sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; }; } || return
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

# The version is pinned here, and not in rust-toolchain.toml, so that `cargo install` needs no second toolchain.
need_rust() {
  has cargo || fail "Rust is missing: install it with rustup (https://rustup.rs), then run this again."
  [[ "$(rustc --version)" != "rustc $rust_version "* ]] || return 0
  if has rustup && rustup toolchain install "$rust_version" --profile minimal --no-self-update; then
    export RUSTUP_TOOLCHAIN=$rust_version
  else
    say "Rust $rust_version could not be installed, so $(rustc --version) is used; its lints and sizes may differ"
  fi
}

# Older ones, such as Debian 12's, break the wasm without a word.
has_sound_wasm_opt() {
  has wasm-opt && [[ "$(wasm-opt --version)" =~ version\ ([0-9]+) ]] && [ "${BASH_REMATCH[1]}" -ge "$binaryen_version" ]
}

need_wasm_tools() {
  need_rust
  has cc || fail "A C compiler is missing, and Rust links with it: install build-essential or your system's equivalent."
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] || rustup target add wasm32-unknown-unknown
  # Without these flags, one of Trunk's libraries doesn't compile under GCC 16.
  local flags="-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ"
  has_version trunk "$trunk_version" || from_conda "trunk=$trunk_version" trunk ||
    CFLAGS="${CFLAGS:-} $flags" from_cargo trunk --version "$trunk_version" --locked
  # It doesn't build with --locked.
  has_version wasm-bindgen "$bindgen_version" ||
    from_cargo wasm-bindgen-cli --version "$bindgen_version" --bin wasm-bindgen
  # It can't say its version, so Cargo's record does.
  grep -qs "wasm_split_cli_support $splitter_version " "$cache/.crates.toml" ||
    from_cargo wasm_split_cli_support --version "$splitter_version" --features build-binary --locked
  need_packages scripts/site
  has_sound_wasm_opt || from_conda "binaryen=$binaryen_version" wasm-opt ||
    npm install --prefix "$cache" "binaryen@$binaryen_version"
  # Bash remembers where it found the old one.
  hash -r
}

# need_packages FOLDER installs what its lock file lists, unless that is there already.
need_packages() {
  has npm || fail "Node.js is missing: install version 20.19+, 22.13+ or 24+, then run this again."
  if ! cmp -s "$1/package-lock.json" "$1/node_modules/installed-lock.json"; then
    npm ci --include=dev --engine-strict --prefix "$1"
    cp "$1/package-lock.json" "$1/node_modules/installed-lock.json"
  fi
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  has shellcheck || from_apt shellcheck || from_conda shellcheck shellcheck ||
    fail "ShellCheck is missing: install the package shellcheck, then run this again."
}

# Sets CHROMIUM, or leaves it empty for the browser that Playwright downloads.
need_browser() {
  need_packages tests/browser
  export PATH="$PWD/tests/browser/node_modules/.bin:$PATH"
  [ -n "$(find_chromium)" ] || from_apt chromium fonts-liberation || true
  [ -n "$(find_chromium)" ] || playwright install chromium ||
    fail "Chromium is missing: install the package chromium, or name the program in CHROMIUM."
  CHROMIUM=$(find_chromium)
  export CHROMIUM
}

# Ubuntu's package is a stub, which only says to install a snap.
find_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome; do
    if [[ -n "$name" && "$("$name" --version 2>/dev/null)" == *Chrom* ]]; then
      command -v "$name"
      return
    fi
  done
}

need_other_browsers() {
  { has firefox-esr && has WebKitWebDriver && has xvfb-run && has xauth; } ||
    from_apt firefox-esr webkit2gtk-driver xvfb xauth ||
    fail "Firefox or WebKit is missing: install the packages firefox-esr, webkit2gtk-driver, xvfb and xauth."
}

# Sets MEDIAWIKI to the folder of its code.
need_mediawiki() {
  export MEDIAWIKI=${MEDIAWIKI:-/usr/share/mediawiki}
  { [ -f "$MEDIAWIKI/index.php" ] && has lua5.1 && has php && php -r 'exit(extension_loaded("pdo_sqlite") ? 0 : 1);'; } ||
    from_apt mediawiki php-cli php-sqlite3 lua5.1 ||
    fail "MediaWiki is missing: install it with Lua 5.1, PHP and its SQLite driver, and name its folder in MEDIAWIKI."
}
