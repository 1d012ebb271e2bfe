//! Reading files, within a size limit.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use warledger::Problem;

/// `what` is the kind of file, as in "campaign".
pub fn read(path: &Path, limit: u64, what: &str) -> Result<Vec<u8>, Problem> {
    let name = path.display().to_string();
    if path.is_dir() {
        return Err(Problem::error(format!("{name} is a folder, not a file"))
            .hint(format!("name the {what} in it")));
    }
    let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
    read_from(file, &name, limit, what)
}

pub fn read_from(
    reader: impl Read,
    name: &str,
    limit: u64,
    what: &str,
) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    reader
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(name, &error))?;
    if bytes.len() as u64 > limit {
        return Err(Problem::error(format!(
            "{name} is too big: the limit for one {what} is {} MB",
            limit >> 20
        ))
        .hint("check that this is the file that you meant"));
    }
    Ok(bytes)
}

pub fn unreadable(name: &str, error: &io::Error) -> Problem {
    match error.kind() {
        ErrorKind::NotFound => Problem::error(format!("there is no file called {name}"))
            .hint("check its spelling, and which folder you are in"),
        _ => Problem::error(format!("cannot read {name}: {error}"))
            .hint("check that you may open it"),
    }
}

/// The folder that holds `file`.
pub fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// The file that `path` links to, or else `path` as it was given.
pub fn followed(path: &Path) -> PathBuf {
    path.is_symlink()
        .then(|| path.canonicalize().ok())
        .flatten()
        .unwrap_or_else(|| path.to_owned())
}

/// Where the menu looks for campaigns and puts new files, as a whole path.
///
/// A program that is started inside a zip runs in a temporary folder, where a campaign would soon be lost.
pub fn usual_folder() -> PathBuf {
    let here = std::env::current_dir().unwrap_or_default();
    let is_unpacked_for_now = std::env::current_exe()
        .is_ok_and(|program| program.parent() == Some(&here))
        && here.starts_with(std::env::temp_dir());
    std::env::home_dir()
        .filter(|_| is_unpacked_for_now)
        .unwrap_or(here)
}
