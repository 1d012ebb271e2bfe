//! Bytes to text, and back again in the style that the user saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use crate::problem::Problem;

/// How a file was saved, as far as a write must keep it or mention it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    byte_order_mark: bool,
    /// The encoding's name, if it was not UTF-8.
    pub converted_from: Option<&'static str>,
}

impl Style {
    /// For a file that is not Unicode, whose encoding can only be guessed.
    pub fn notice(self, name: &str) -> Option<Problem> {
        let assumed = self
            .converted_from
            .filter(|encoding| !encoding.starts_with("UTF"))?;
        let message = format!("{name} is not saved as UTF-8, so it is assumed to be {assumed}");
        let hint = "if any letters look wrong, use Save As and choose the encoding UTF-8, \
                    or \"CSV UTF-8\" in a spreadsheet";
        Some(Problem::warning(message).hint(hint))
    }

    /// Always UTF-8.
    pub fn encode(self, text: &str) -> Vec<u8> {
        [if self.byte_order_mark { "\u{feff}" } else { "" }, text]
            .concat()
            .into_bytes()
    }
}

/// `None` for anything that is not text, or is damaged.
pub fn decode(bytes: &[u8]) -> Option<(String, Style)> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, is_damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    let style = Style {
        byte_order_mark: bytes.starts_with("\u{feff}".as_bytes()),
        converted_from: (encoding != UTF_8).then(|| encoding.name()),
    };
    (!is_damaged && !text.contains('\0')).then(|| (text.into_owned(), style))
}
