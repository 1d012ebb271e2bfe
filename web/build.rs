//! Caps the engine's memory, so that a runaway template stops the engine, and not the browser's tab.

#[expect(
    clippy::disallowed_methods,
    reason = "a build script is not part of the engine"
)]
fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg=--max-memory={}", 1 << 30);
    }
}
