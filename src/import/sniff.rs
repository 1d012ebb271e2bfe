//! What a file is, by its content.

use crate::problem::{Problem, Source};

const FORMATS: &str =
    "use a BattleScribe roster (.ros or .rosz), New Recruit's JSON, an app's text export, or CSV";
pub const SAVE_AS_CSV: &str = "save the sheet as CSV, and import that";
pub const SAVE_AS_TEXT: &str =
    "copy the list into a plain text file, or export it again from the app that made it";
pub const UNPACK: &str = "unpack it, and import the list that is inside";
pub const MAKE_A_ROSTER: &str =
    "build a roster from it in BattleScribe or New Recruit, and import that";

/// First bytes, what they mean, and the remedy.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (b"%PDF-", "a PDF", SAVE_AS_TEXT),
    (b"\x89PNG", "a picture", FORMATS),
    (b"\xff\xd8\xff", "a picture", FORMATS),
    (b"GIF87a", "a picture", FORMATS),
    (b"GIF89a", "a picture", FORMATS),
    (b"II*\0", "a picture", FORMATS),
    (b"MM\0*", "a picture", FORMATS),
    (b"{\\rtf", "a rich text document", SAVE_AS_TEXT),
    (
        b"\xd0\xcf\x11\xe0",
        "an Excel or Word file",
        "save it as CSV or as plain text, and import that",
    ),
    (b"\x1f\x8b", "a gzip archive", UNPACK),
    (b"7z\xbc\xaf", "a 7z archive", UNPACK),
    (b"Rar!\x1a", "a RAR archive", UNPACK),
];

pub enum Syntax {
    Xml,
    Json,
    Html,
    /// A text export or CSV.
    Lines,
}

pub fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3 | 5 | 7, ..])
}

pub fn refuse_binary(name: &str, bytes: &[u8]) -> Result<(), Problem> {
    if is_zip(bytes) {
        return Err(other_file(name, "a zip inside other zips", UNPACK));
    }
    let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    if has(8, b"WEBP")
        || has(4, b"ftyphei")
        || has(4, b"ftypavif")
        || (has(0, b"BM") && has(6, b"\0\0\0\0"))
    {
        return Err(not_a_list(name, "a picture"));
    }
    match SIGNATURES.iter().find(|(mark, ..)| has(0, mark)) {
        Some((_, what, remedy)) => Err(other_file(name, what, remedy)),
        None => Ok(()),
    }
}

pub fn syntax(source: &Source) -> Result<Syntax, Problem> {
    let text = source.text.trim_start();
    let opening = text.chars().take(1_000).collect::<String>().to_lowercase();
    let after_first = text.chars().skip(1).find(|c| !c.is_whitespace());
    if text.is_empty() {
        Err(Problem::error(format!("{} is empty", source.name))
            .hint("export or copy the list again"))
    } else if is_campaign(text) {
        Err(other_file(
            &source.name,
            "a warledger campaign",
            "name the campaign first, and the army list after it",
        ))
    } else if text.starts_with('<') && is_html(&opening) {
        Ok(Syntax::Html)
    } else if text.starts_with('<')
        && after_first.is_none_or(|c| c.is_alphabetic() || "?!".contains(c))
    {
        Ok(Syntax::Xml)
    } else if text.starts_with(['{', '[']) && after_first.is_none_or(|c| "\"{}]".contains(c))
        || text.starts_with("[[")
    {
        Ok(Syntax::Json)
    } else {
        Ok(Syntax::Lines)
    }
}

fn is_html(opening: &str) -> bool {
    let tags = [
        "<!doctype html",
        "<html",
        "<head",
        "<body",
        "<div",
        "<meta",
        "<br",
        "<p>",
        "<h1",
        "<table",
        "<b>",
    ];
    !opening.contains("<roster") && tags.iter().any(|tag| opening.contains(tag))
}

fn is_campaign(text: &str) -> bool {
    let sets = |key: &str| {
        text.lines().any(|line| {
            line.trim_start()
                .strip_prefix(key)
                .is_some_and(|rest| rest.trim_start().starts_with('='))
        })
    };
    text.lines()
        .any(|line| line.trim_start().starts_with("[[player]]"))
        || (sets("format") && sets("rules"))
}

pub fn other_file(name: &str, what: &str, remedy: &str) -> Problem {
    Problem::error(format!("{name} is {what}, not an army list")).hint(remedy)
}

pub fn other_game(name: &str, game: &str) -> Problem {
    Problem::error(format!("{name} is a list for another game: {game}")).hint(
        "use a list for Warhammer 40,000 or the Horus Heresy, or type \
         its units into a spreadsheet and import that as CSV",
    )
}

pub fn not_a_list(name: &str, what: &str) -> Problem {
    other_file(name, what, FORMATS)
}

pub fn not_text(name: &str) -> Problem {
    not_a_list(name, "binary data or damaged text")
}
