# shellcheck shell=bash
# Finds or installs what building for another target needs. Source it from the project's root.

tools="${XDG_CACHE_HOME:-$HOME/.cache}/baby-shark-tools"

missing() {
  echo "error: $1" >&2
  exit 2
}

has_target() {
  compgen -G "$(rustc --print target-libdir --target "$1")/libstd*" >/dev/null
}

# Puts on the PATH a Rust that builds for a target: rustup's if it can, or else conda-forge's.
use_rust_for() {
  command -v cargo >/dev/null || missing "this needs Rust; see https://rustup.rs"
  has_target "$1" && return
  local prefix="$tools/rust"
  if [[ ! -d "$prefix/lib/rustlib/$1" ]]; then
    command -v rustup >/dev/null && rustup target add "$1" && return
    command -v micromamba >/dev/null || missing "this needs Rust's $1 target: run \`rustup target add $1\`"
    local verb=create
    [[ -d "$prefix" ]] && verb=install
    micromamba "$verb" -qy -p "$prefix" -c conda-forge rust=1.96 "rust-std-$1=1.96"
  fi
  export PATH="$prefix/bin:$PATH"
  # Two compilers that shared a folder would rebuild each other's work.
  export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}/cross"
}

# Its version must be the library's.
use_wasm_bindgen() {
  local version
  version="$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')"
  export PATH="$tools/wasm-bindgen-$version/bin:$PATH"
  [[ "$(wasm-bindgen --version 2>/dev/null)" == "wasm-bindgen $version" ]] && return
  env -u CARGO_TARGET_DIR cargo install --debug wasm-bindgen-cli --version "$version" --bin wasm-bindgen \
    --root "$tools/wasm-bindgen-$version"
}

use_node_packages() {
  command -v npm >/dev/null || missing "this needs Node.js 20 or later, with npm; see https://nodejs.org"
  [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] || (cd web && npm ci --no-audit --no-fund)
}
