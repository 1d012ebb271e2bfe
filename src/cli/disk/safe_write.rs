//! Writing so that a failure at any point leaves the old file or the new one, whole.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use warledger::Problem;

use super::files;

/// The new content, complete on disk beside its target. Dropping it changes nothing.
pub struct Staged {
    temporary: NamedTempFile,
    target: PathBuf,
}

impl Staged {
    /// A link is followed, so that it survives. The target's permissions are kept.
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self, Problem> {
        let target = if path.is_symlink() {
            path.canonicalize().map_err(|error| failed(path, &error))?
        } else {
            path.to_owned()
        };
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(Problem::error(format!(
                "cannot write {}: it is not a file",
                path.display()
            ))
            .hint("give a file name"));
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(Problem::error(format!(
                "cannot write {}: it is read-only",
                path.display()
            ))
            .hint("make it writable"));
        }
        Self::like(target, bytes, old)
    }

    /// With the owner and permissions of `model`.
    pub(super) fn like(
        target: PathBuf,
        bytes: &[u8],
        model: Option<fs::Metadata>,
    ) -> Result<Self, Problem> {
        let stage = || {
            // Created like any other new file, since tempfile's own are private to their owner.
            let create = |path: &Path| fs::File::create_new(path);
            let mut temporary = tempfile::Builder::new()
                .prefix(".warledger-")
                .make_in(files::folder_of(&target), create)?;
            if let Some(model) = model {
                #[cfg(unix)]
                keep_owner(temporary.as_file(), &model);
                temporary.as_file().set_permissions(model.permissions())?;
            }
            temporary.as_file_mut().write_all(bytes)?;
            temporary.as_file().sync_all()?;
            Ok(temporary)
        };
        let temporary = stage().map_err(|error| failed(&target, &error))?;
        Ok(Self { temporary, target })
    }

    pub fn commit(self) -> Result<(), Problem> {
        self.temporary
            .persist(&self.target)
            .map(drop)
            .map_err(|error| failed(&self.target, &error.error))
    }

    /// As `commit`, but never over an existing file.
    pub fn commit_new(self) -> Result<(), Problem> {
        self.temporary
            .persist_noclobber(&self.target)
            .map(drop)
            .map_err(|error| failed(&self.target, &error.error))
    }
}

/// As far as the system lets us. The group matters most, since a club may share the file through it.
#[cfg(unix)]
fn keep_owner(file: &fs::File, model: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let _ = fchown(file, Some(model.uid()), Some(model.gid()))
        .or_else(|_| fchown(file, None, Some(model.gid())));
}

pub(super) fn changed_meanwhile(name: &str) -> Problem {
    Problem::error(format!(
        "{name} changed after it was read, so it was not overwritten"
    ))
    .hint("finish in the editor or the other command, and then run this again")
}

pub fn refuse_existing(path: &Path) -> Result<(), Problem> {
    if path.symlink_metadata().is_ok() {
        Err(failed(path, &ErrorKind::AlreadyExists.into()))
    } else {
        Ok(())
    }
}

pub fn failed(path: &Path, error: &io::Error) -> Problem {
    let path = path.display();
    match error.kind() {
        ErrorKind::AlreadyExists => Problem::error(format!("{path} already exists, and was not overwritten"))
            .hint("choose another name, or move it away"),
        ErrorKind::NotFound => {
            Problem::error(format!("cannot write {path}: its folder does not exist")).hint("make the folder first")
        }
        _ => Problem::error(format!("cannot write {path}: {error}"))
            .hint("nothing was changed; check that the disk has room, and close any program that has the file open"),
    }
}
