//! Army lists as players' apps and spreadsheets save them. Bytes go in; units and warnings come out.

mod archive;
mod draft;
mod edition;
mod html;
mod kinds;
mod roster;
mod sniff;
mod stats;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod vocabulary;
mod wargear;
mod words;

use std::borrow::Cow;
use std::sync::Arc;

use crate::army::Profile;
use crate::input::{encoding, numbers};
use crate::limits;
use crate::problem::{Problem, Source};
use crate::rules::UnitKind;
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

impl Listed {
    /// Puts a guess right, along with the tags that came of it.
    pub fn set_kind(&mut self, kind: UnitKind) {
        if matches!(kind, UnitKind::Infantry | UnitKind::Other) && self.kind_guessed {
            let of_machines = ["tank", "walker", "transport", "assault"];
            self.profile
                .tags
                .retain(|tag| !of_machines.contains(&tag.as_str()));
        }
        self.profile.kind = kind;
        self.kind_guessed = false;
    }
}

/// Reads a list of any format. The content decides which; `name` is only for messages.
pub fn read(name: &str, bytes: &[u8]) -> Result<ArmyList, Problem> {
    if bytes.len() as u64 > limits::LIST_BYTES {
        return Err(too_large(name));
    }
    // A .rosz is a zip itself, and mail programs zip it again.
    let mut bytes = Cow::from(bytes);
    for _ in 0..2 {
        if sniff::is_zip(&bytes) {
            bytes = archive::unpack(name, &bytes)?.into();
        }
    }
    sniff::refuse_binary(name, &bytes)?;
    let (text, style) = encoding::decode(&bytes).ok_or_else(|| sniff::not_text(name))?;
    let mut list = read_text(&Source::new(
        name,
        text.replace("\r\n", "\n").replace('\r', "\n"),
    ))?;
    list.warnings.splice(..0, style.notice(name));
    Ok(list)
}

fn read_text(source: &Arc<Source>) -> Result<ArmyList, Problem> {
    match sniff::syntax(source)? {
        Syntax::Xml => roster::read_xml(source),
        Syntax::Json => roster::read_json(source),
        Syntax::Html => {
            let page = Source::new(
                format!("{} (its text)", source.name),
                html::text(&source.text),
            );
            if !text::has_costs(&page) {
                let remedy = "save the roster itself (.rosz), or export it as plain text";
                return Err(sniff::other_file(
                    &source.name,
                    "an HTML page with no points on it",
                    remedy,
                ));
            }
            text::read(&page)
        }
        Syntax::Lines
            if source
                .text
                .matches([',', ';', '\t', '|'])
                .nth(limits::VALUES)
                .is_some() =>
        {
            Err(too_many(&source.name, limits::VALUES, "values"))
        }
        Syntax::Lines => match table::find_header(source) {
            // A text export may hold tables of stats, which lack a column of points.
            Some(header) if header.is_whole || !text::has_costs(source) => {
                table::read(source, &header)
            }
            _ => text::read(source),
        },
    }
}

fn too_many(name: &str, limit: usize, things: &str) -> Problem {
    let limit = numbers::grouped(limit as i64);
    Problem::error(format!(
        "{name} has more than the limit of {limit} {things}"
    ))
    .hint("check that it is the right file: a real list is far smaller")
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
