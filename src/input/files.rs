//! A file's bytes as text.

use super::encoding::{self, Style};
use crate::problem::Problem;

/// The text of a campaign or a rule pack, and how it was saved. `name` is only for messages.
pub fn decode(bytes: &[u8], name: &str) -> Result<(String, Style), Problem> {
    let is_document = [b"%PDF".as_slice(), b"PK\x03\x04", b"{\\rtf"]
        .iter()
        .any(|magic| bytes.starts_with(magic));
    let decoded = encoding::decode(bytes).filter(|_| !is_document);
    decoded.ok_or_else(|| {
        Problem::error(format!("{name} is not plain text, or mixes two encodings")).hint(
            "if it is the right file, open it in a text editor and save it as plain text, in UTF-8",
        )
    })
}
