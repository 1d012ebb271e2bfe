//! Bytes to text, and back again in the style that the user saved.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How a file was saved, as far as a write must keep it or mention it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    byte_order_mark: bool,
    /// The encoding's name, if it was not UTF-8.
    pub converted_from: Option<&'static str>,
}

impl Style {
    /// Always UTF-8.
    pub fn encode(self, text: &str) -> Vec<u8> {
        [if self.byte_order_mark { "\u{feff}" } else { "" }, text]
            .concat()
            .into_bytes()
    }
}

/// Reads UTF-8, UTF-16 or Windows-1252. `None` for anything that is not text, or is damaged.
pub fn decode(bytes: &[u8]) -> Option<(String, Style)> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])?;
    let converted_from = (encoding != UTF_8).then_some(if encoding == WINDOWS_1252 {
        "Windows-1252"
    } else {
        "UTF-16"
    });
    let style = Style {
        byte_order_mark: mark > 0 && encoding == UTF_8,
        converted_from,
    };
    (!text.contains('\0')).then(|| (text.into_owned(), style))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if is_mostly_utf8(bytes) => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// One stray byte in UTF-8 must not turn every accent in the file into two wrong letters.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    if str::from_utf8(bytes).is_ok() {
        return true;
    }
    let accents: usize = bytes
        .utf8_chunks()
        .map(|run| run.valid().chars().filter(|c| !c.is_ascii()).count())
        .sum();
    accents
        >= bytes
            .utf8_chunks()
            .filter(|run| !run.invalid().is_empty())
            .count()
}
