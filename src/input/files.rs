//! Reading files, within a size limit and within a folder.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};

use super::encoding::{self, Style};
use crate::problem::Problem;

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

pub fn decode(bytes: &[u8], name: &str) -> Result<(String, Style), Problem> {
    let is_document = [b"%PDF".as_slice(), b"PK\x03\x04", b"{\\rtf"]
        .iter()
        .any(|magic| bytes.starts_with(magic));
    encoding::decode(bytes).filter(|_| !is_document).ok_or_else(|| {
        Problem::error(format!("{name} is not plain text, or mixes two encodings"))
            .hint("if it is the right file, open it in a text editor and save it as plain text, in UTF-8")
    })
}

fn unreadable(name: &str, error: &io::Error) -> Problem {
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

/// The real path of `relative`, if it lies in `folder`. Campaigns get passed around, so links are followed first.
pub fn within(folder: &Path, relative: &str) -> Result<PathBuf, Problem> {
    let outside = || {
        Problem::error(format!("{relative} is outside the campaign's folder"))
            .hint("copy it into that folder, and give its path from there")
    };
    let path = PathBuf::from(relative.replace('\\', "/"));
    if !path
        .components()
        .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
    {
        return Err(outside());
    }
    let real = |path: &Path| {
        path.canonicalize().map_err(|error| match error.kind() {
            ErrorKind::NotFound => Problem::error(format!(
                "the campaign's folder has nothing called {relative}"
            ))
            .hint("check its spelling, and copy it there if the campaign has moved"),
            _ => unreadable(relative, &error),
        })
    };
    let found = real(&folder.join(path))?;
    if found.starts_with(real(folder)?) {
        Ok(found)
    } else {
        Err(outside())
    }
}
