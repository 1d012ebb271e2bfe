//! Army lists as players' apps and spreadsheets save them. Bytes go in; units come out, with whatever is in doubt.

mod archive;
mod doubts;
mod draft;
mod edition;
mod html;
mod kinds;
mod roster;
mod sniff;
pub mod spreadsheet;
mod stats;
mod table;
mod text;
mod vocabulary;
mod wargear;
mod words;

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use regex::Regex;

use crate::army::Profile;
use crate::input::{encoding, numbers};
use crate::limits;
use crate::problem::{Place, Problem, Source};
use crate::rules::{Edition, UnitKind};
use sniff::Syntax;

/// What a terminal colours its text with.
static COLOUR_CODE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\x1b\[[0-9;?]*[A-Za-z]"));

#[derive(Clone, Debug, Default)]
pub struct ArmyList {
    /// Such as "BattleScribe roster".
    pub format: &'static str,
    pub title: Option<String>,
    /// The editions whose charts suit it, oldest first. Empty if it does not say.
    pub editions: &'static [Edition],
    /// At least one, and no two with names that match.
    pub units: Vec<Listed>,
    pub total: Option<StatedTotal>,
    pub doubts: Vec<Doubt>,
    pub warnings: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub profile: Profile,
    pub kind_guessed: bool,
    pub models_guessed: bool,
    /// The list does not say whether it is one, as text does not of a character.
    pub may_be_vehicle: bool,
}

/// The total that a text list or a spreadsheet gives for itself.
#[derive(Clone, Debug)]
pub struct StatedTotal {
    pub points: i64,
    /// The units, as they were read, add up to it.
    pub is_met: bool,
    pub place: Option<Place>,
}

/// Something that may have been read wrongly, and that a person must look at.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub problem: Problem,
    /// The unit whose dropping settles it.
    pub unit: Option<usize>,
}

impl Listed {
    /// Puts a guess right, along with the tags that came of it.
    pub fn set_kind(&mut self, kind: UnitKind, is_vehicle: bool) {
        let tags = &mut self.profile.tags;
        tags.retain(|tag| tag != "vehicle");
        if !is_vehicle && !matches!(kind, UnitKind::Vehicle | UnitKind::Titanic) {
            tags.retain(|tag| !["tank", "walker", "transport", "assault"].contains(&tag.as_str()));
        }
        tags.extend(is_vehicle.then(|| "vehicle".to_owned()));
        self.profile.kind = kind;
        self.kind_guessed = false;
        self.may_be_vehicle = false;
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
        if infer::archive::is_zip(&bytes) {
            bytes = archive::unpack(name, &bytes)?.into();
        }
    }
    sniff::refuse_other_files(name, &bytes)?;
    let (text, guessed_encoding) = encoding::decode_or_guess(&bytes)
        .ok_or_else(|| sniff::not_a_list(name, "binary data or damaged text"))?;
    let text = with_plain_line_ends(&text);
    let mut list = read_text(&Source::new(name, COLOUR_CODE.replace_all(&text, "")))?;
    list.doubts
        .extend(doubtful_letters(name, &list.units, guessed_encoding));
    Ok(list)
}

/// The letters of English are the same in every encoding that is guessed. Any other may be the wrong one.
fn doubtful_letters(name: &str, units: &[Listed], guessed: Option<&str>) -> Option<Doubt> {
    let is_unsure =
        |text: &&String| text.contains('\u{fffd}') || (guessed.is_some() && !text.is_ascii());
    let mut texts = (units.iter().map(|unit| &unit.profile.name))
        .chain(units.iter().map(|unit| &unit.profile.wargear));
    let unsure = words::excerpt(texts.find(is_unsure)?);
    let message = match guessed {
        Some(encoding) => format!(
            "{name} is not saved as UTF-8, so the letters of \"{unsure}\" are a guess ({encoding})"
        ),
        None => format!("{name} has lost a letter of \"{unsure}\""),
    };
    let hint = "use Save As and choose the encoding UTF-8, or \"CSV UTF-8\" in a spreadsheet";
    Some(Doubt {
        problem: Problem::error(message).hint(hint),
        unit: None,
    })
}

fn with_plain_line_ends(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // With a last line end, a quote that never closes takes one in, and shows.
    text.trim_end_matches('\n').to_owned() + "\n"
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is fixed")
}

fn read_text(source: &Arc<Source>) -> Result<ArmyList, Problem> {
    let name = &source.name;
    let syntax = sniff::syntax(source)?;
    let separators: &[char] = match syntax {
        Syntax::Xml | Syntax::Html => &['<'],
        Syntax::Json => &[',', '[', '{'],
        Syntax::Lines => &[',', ';', '\t', '|'],
    };
    if source
        .text
        .matches(separators)
        .nth(limits::VALUES)
        .is_some()
    {
        return Err(too_many(name, limits::VALUES, "values"));
    }
    match syntax {
        Syntax::Xml => roster::read_xml(source),
        Syntax::Json => roster::read_json(source),
        Syntax::Html => {
            let page = Source::new(format!("{name} (its text)"), html::text(&source.text));
            if !text::has_costs(&page) && table::find_header(&page).is_none() {
                let remedy = "save the roster itself (.rosz), or export it as plain text";
                return Err(sniff::other_file(
                    name,
                    "an HTML page with no points on it",
                    remedy,
                ));
            }
            read_lines(&page)
        }
        Syntax::Lines => read_lines(source),
    }
}

fn read_lines(source: &Arc<Source>) -> Result<ArmyList, Problem> {
    match table::find_header(source) {
        // A text export may hold tables of stats, which lack a column of points.
        Some(header) if header.is_whole || !text::has_costs(source) => table::read(source, &header),
        _ => text::read(source),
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

fn cut_short(name: &str, evidence: &str) -> Problem {
    Problem::error(format!("{name} is cut short: {evidence}"))
        .hint("export or copy the whole list again")
}
