//! Text as people type and save it: encodings, names, numbers, dates and TOML with its places.

pub mod date;
pub mod encoding;
pub mod field;
pub mod folder;
pub mod length;
pub mod names;
pub mod numbers;
pub mod picture;
pub mod reader;
mod syntax;
pub mod tree;
