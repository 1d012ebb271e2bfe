# Sourced by build and check, from the project's root. It makes `cargo` one that builds for the browser.

target=wasm32-unknown-unknown
# Apart from the command's build, since the compiler may be another.
export CARGO_TARGET_DIR="$PWD/target/web"
borrowed="$CARGO_TARGET_DIR/rust"

has_target() {
  [ -d "$(rustc --print target-libdir --target $target)" ]
}

if ! has_target; then
  if [ -x "$borrowed/bin/cargo" ]; then
    PATH="$borrowed/bin:$PATH"
  elif ! rustup target add $target; then
    command -v micromamba >/dev/null || {
      echo "The page needs Rust's $target target: install rustup or micromamba." >&2
      exit 1
    }
    # conda-forge has no library for that target before 1.96.
    micromamba create -y -q -p "$borrowed" --override-channels -c conda-forge \
      rust=1.96 rust-std-$target=1.96
    PATH="$borrowed/bin:$PATH"
  fi
fi
