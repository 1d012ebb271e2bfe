//! Writes the JavaScript that loads the engine: `warledger-bindgen ENGINE.wasm FOLDER`.
//!
//! It is the one step of wasm-bindgen's command that the page needs. Built from the lock file,
//! it cannot differ in version from the `wasm-bindgen` inside the engine.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [engine, folder] = arguments.as_slice() else {
        return Err("usage: warledger-bindgen ENGINE.wasm FOLDER".into());
    };
    Bindgen::new()
        .input_path(engine)
        .out_name("engine")
        // A page opened from a file can load no module into a worker.
        .no_modules(true)?
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
