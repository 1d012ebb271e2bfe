//! What a file is, by its content.

use std::sync::LazyLock;

use infer::MatcherType;
use regex::Regex;

use crate::problem::{Problem, Source};

const FORMATS: &str =
    "use a BattleScribe roster (.ros or .rosz), New Recruit's JSON, an app's text export, or CSV";
pub const SAVE_AS_CSV: &str = "save the sheet as CSV, and import that";
pub const SAVE_AS_TEXT: &str =
    "copy the list into a plain text file, or export it again from the app that made it";
pub const SAVE_AS_EITHER: &str = "save it as CSV or as plain text, and import that";
pub const UNPACK: &str = "unpack it, and import the list that is inside";
const MAKE_A_ROSTER: &str =
    "build a roster from it in BattleScribe or New Recruit, and import that";

pub enum Syntax {
    Xml,
    Json,
    Html,
    /// A text export or CSV.
    Lines,
}

pub fn refuse_other_files(name: &str, bytes: &[u8]) -> Result<(), Problem> {
    // A list may start with the letters that mark a format, such as the "BM" of a bitmap.
    let is_text = !bytes.contains(&0) && str::from_utf8(bytes).is_ok();
    let Some(format) = infer::get(bytes) else {
        return Ok(());
    };
    let (what, remedy) = match (format.extension(), format.matcher_type()) {
        ("pdf", _) => ("a PDF", SAVE_AS_TEXT),
        ("rtf", _) => ("a rich text document", SAVE_AS_TEXT),
        _ if is_text => return Ok(()),
        ("zip", _) => ("a zip inside other zips", UNPACK),
        ("msi", _) | (_, MatcherType::Doc) => ("an Excel or Word file", SAVE_AS_EITHER),
        (_, MatcherType::Image) => (
            "a picture",
            "a picture's words cannot be read: export or copy the list as text",
        ),
        (_, MatcherType::Archive) => ("an archive", UNPACK),
        _ => return Ok(()),
    };
    Err(other_file(name, what, remedy))
}

pub fn syntax(source: &Source) -> Result<Syntax, Problem> {
    let text = source.text.trim_start();
    let is_html = || {
        let opening = text[..text.floor_char_boundary(1_000)].to_lowercase();
        let has_tag = ["<html", "<meta", "<ul"]
            .iter()
            .any(|tag| opening.contains(tag));
        !opening.contains("<roster") && (has_tag || infer::text::is_html(opening.as_bytes()))
    };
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
    } else if text.starts_with('<') && is_html() {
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

fn is_campaign(text: &str) -> bool {
    static SIGN: LazyLock<Regex> =
        LazyLock::new(|| super::pattern(r"(?m)^\s*(?:\[\[player\]\]|format *= *[0-9])"));
    SIGN.is_match(text)
}

/// For XML or JSON whose outermost name is not "roster".
pub fn no_roster(name: &str, outermost: &str, otherwise: &str) -> Problem {
    match outermost {
        "catalogue" => other_file(name, "a BattleScribe catalogue", MAKE_A_ROSTER),
        "gameSystem" => other_file(name, "a BattleScribe game system", MAKE_A_ROSTER),
        "Workbook" => other_file(name, "an Excel workbook", SAVE_AS_CSV),
        "svg" => not_a_list(name, "a picture"),
        _ => not_a_list(name, otherwise),
    }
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
