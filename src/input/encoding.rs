//! Bytes to text, and back again in the style that the user saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use crate::problem::{Problem, Source};

/// How a file was saved, as far as a write must keep it or mention it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    byte_order_mark: bool,
    /// The encoding's name, if it was UTF-16.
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

/// The text of a file that is UTF-8 or has a byte-order mark, and how it was saved. `name` is only for messages.
pub fn decode(bytes: &[u8], name: &str) -> Result<(String, Style), Problem> {
    let (text, encoding, is_damaged) = UTF_8.decode(bytes);
    let advice =
        "open it in a text editor, use Save As, and choose plain text with the encoding UTF-8";
    if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        let problem = Problem::error(format!("{name} is not plain text in UTF-8"));
        return Err(problem.hint(format!("if it is the right file, {advice}")));
    }
    if let Some(at) = text
        .find(char::REPLACEMENT_CHARACTER)
        .filter(|_| is_damaged)
    {
        let place = Source::new(name, text).place(at..at + 1);
        return Err(Problem::error("this character is not saved as UTF-8")
            .hint(advice)
            .hint("if the rest of the file is UTF-8 already, type this character again")
            .at(place));
    }
    let style = Style {
        byte_order_mark: bytes.starts_with("\u{feff}".as_bytes()),
        converted_from: (encoding != UTF_8).then(|| encoding.name()),
    };
    Ok((text.into_owned(), style))
}

/// For an army list, which a person reviews: the text, and its encoding if that is a guess. `None` if it is not text.
pub fn decode_or_guess(bytes: &[u8]) -> Option<(String, Option<&'static str>)> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    let guessed = (encoding.output_encoding() != UTF_8).then(|| encoding.name());
    (!text.contains('\0')).then(|| (text.into_owned(), guessed))
}
