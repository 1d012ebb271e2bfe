//! What an output may not replace: whatever a user wrote, and could not print again.

use std::path::{Path, PathBuf};

use warledger::{ArmyList, CAMPAIGN_BYTES, Problem, text};

use super::files;

const CAMPAIGN: &str = "a campaign or a rule pack";
const LIST: &str = "an army list";

/// An error if writing `new` to `path` would destroy one of `inputs`, or any campaign, rule pack, template or army list.
pub fn refuse_users_file(path: &Path, new: &[u8], inputs: &[PathBuf]) -> Result<(), Problem> {
    refuse_input(path, inputs)?;
    match users_work_at(path, new) {
        Some(kind) => Err(refusal(path, &format!(", which looks like {kind}"))),
        None => Ok(()),
    }
}

pub fn refuse_input(path: &Path, inputs: &[PathBuf]) -> Result<(), Problem> {
    let is_same = |input: &&PathBuf| same_file::is_same_file(input, path).unwrap_or(false);
    match inputs.iter().find(is_same) {
        Some(input) => Err(refusal(input, " itself")),
        None => Ok(()),
    }
}

fn refusal(path: &Path, ending: &str) -> Problem {
    Problem::error(format!("-o would write over {}{ending}", path.display()))
        .hint("give the output a name of its own")
}

/// The name is heeded too, since a file with a mistake in it may not be known by its content.
fn users_work_at(path: &Path, new: &[u8]) -> Option<&'static str> {
    if !path.metadata().ok()?.is_file() {
        return None;
    }
    let real = files::followed(path);
    let extension = real.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.as_encoded_bytes() {
        b"toml" => return Some(CAMPAIGN),
        b"typ" => return Some("a template"),
        b"ros" | b"rosz" | b"csv" | b"tsv" => return Some(LIST),
        _ => {}
    }
    let old = files::read(path, CAMPAIGN_BYTES, "file").ok()?;
    if opening(&old) == opening(new) {
        None
    } else if sets_key(&old, "rules") || sets_key(&old, "shape") {
        Some(CAMPAIGN)
    } else {
        is_army_list(&old).then_some(LIST)
    }
}

/// A log can be read as a list too, since it tells of points. But most of it is other sentences.
fn is_army_list(bytes: &[u8]) -> bool {
    let (content, ..) = encoding_rs::UTF_8.decode(bytes);
    let lines = content.lines().filter(|line| !line.trim().is_empty());
    let sentences = lines.clone().filter(|line| line.ends_with('.')).count();
    let is_prose = 3 * sentences > lines.count();
    ArmyList::read("", bytes).is_ok_and(|list| !(is_prose && sentences > 2 * list.units().len()))
}

/// What two outputs of one kind start with: a format's signature, or the campaign's name in a log.
fn opening(bytes: &[u8]) -> &[u8] {
    let mut parts = bytes.split(|byte| b":\n".contains(byte));
    let first = parts.find(|part| part.iter().any(u8::is_ascii_alphabetic));
    first.unwrap_or_default()
}

/// Whether a line gives `key` a value, whatever mistakes the rest of the TOML has.
pub(super) fn sets_key(bytes: &[u8], key: &str) -> bool {
    let (content, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut assignments = content.lines().filter_map(|line| line.split_once('='));
    assignments.any(|(typed, _)| text::same(typed, key))
}
