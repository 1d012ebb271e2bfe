//! Army lists as players' apps and spreadsheets save them. Bytes go in; units and warnings come out.

mod archive;
mod draft;
mod edition;
mod kinds;
mod roster;
mod sniff;
mod stats;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod wargear;
mod words;

use crate::army::Profile;
use crate::input::encoding;
use crate::limits;
use crate::problem::{Problem, Source};
use sniff::Syntax;

#[derive(Debug)]
pub struct ArmyList {
    /// Such as "BattleScribe roster".
    pub format: &'static str,
    pub title: Option<String>,
    /// The edition whose charts suit it, if that is plain.
    pub edition: Option<crate::rules::Edition>,
    /// At least one, and no two with names that match.
    pub units: Vec<Listed>,
    pub warnings: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub profile: Profile,
    pub kind_guessed: bool,
    pub models_guessed: bool,
}

/// Reads a list of any format. The content decides which; `name` is only for messages.
pub fn read(name: &str, bytes: &[u8]) -> Result<ArmyList, Problem> {
    if bytes.len() as u64 > limits::LIST_BYTES {
        return Err(too_large(name));
    }
    if sniff::is_zip(bytes) {
        read_unpacked(name, &archive::unpack(name, bytes)?)
    } else {
        read_unpacked(name, bytes)
    }
}

fn read_unpacked(name: &str, bytes: &[u8]) -> Result<ArmyList, Problem> {
    sniff::refuse_binary(name, bytes)?;
    let (text, _) = encoding::decode(bytes).ok_or_else(|| sniff::not_text(name))?;
    let source = Source::new(name, text.replace("\r\n", "\n").replace('\r', "\n"));
    match sniff::syntax(&source)? {
        Syntax::Xml => roster::read_xml(&source),
        Syntax::Json => roster::read_json(&source),
        Syntax::Lines => match table::find_header(&source) {
            // A text export may hold tables of stats, which lack a column of points.
            Some(header) if header.is_whole || !text::has_costs(&source) => {
                table::read(&source, &header)
            }
            _ => text::read(&source),
        },
    }
}

fn too_large(name: &str) -> Problem {
    Problem::error(format!(
        "{name} is larger than the limit of {} MB for an unpacked list",
        limits::LIST_BYTES >> 20
    ))
    .hint("check that it is the right file: a real list is far smaller")
}

fn too_deep(name: &str) -> Problem {
    Problem::error(format!(
        "{name} is nested deeper than the limit of {} levels",
        limits::LIST_NESTING
    ))
    .hint("export the list again: a real one is far shallower")
}

fn cut_short(name: &str, evidence: &str) -> Problem {
    Problem::error(format!("{name} is cut short: {evidence}"))
        .hint("export or copy the whole list again")
}
