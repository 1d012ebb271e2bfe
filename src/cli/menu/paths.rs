//! Finding the files that the menu works on.

use std::path::{Path, PathBuf};

use crate::cli::disk::CampaignFile;
use crate::cli::output;
use crate::cli::prompt::{self, Unanswered};

pub use crate::cli::disk::files::usual_folder;

/// The campaigns in the usual folder. One with mistakes is listed too, so that they can be shown.
pub fn campaigns_here() -> Vec<PathBuf> {
    let paths = std::fs::read_dir(usual_folder())
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let mut found: Vec<PathBuf> = paths
        .filter(|path| has_toml_extension(path) && CampaignFile::is_at(path))
        .collect();
    found.sort();
    found
}

pub fn has_toml_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// Asks until the answer is a file.
pub fn ask(question: &str) -> Result<PathBuf, Unanswered> {
    loop {
        let typed = prompt::line(
            question,
            "type its name, or drop it on this window; Esc goes back",
        )?;
        match readings(&typed).into_iter().find(|path| path.is_file()) {
            Some(path) => return Ok(path),
            None => output::say(format!("! There is no file called \"{typed}\".")),
        }
    }
}

/// A terminal puts quotes or backslashes in the name of a file that is dropped on it.
fn readings(typed: &str) -> Vec<PathBuf> {
    let unquoted = typed.trim_matches(['"', '\'']).replace("'\\''", "'");
    let at_home = unquoted
        .strip_prefix("~/")
        .and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    [
        typed.into(),
        unquoted.replace('\\', "").into(),
        unquoted.into(),
    ]
    .into_iter()
    .chain(at_home)
    .collect()
}
