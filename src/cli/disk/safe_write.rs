//! Writing so that a failure at any point leaves the old file or the new one, whole.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tempfile::{NamedTempFile, PersistError};
use warledger::{Problem, text};

pub use super::causes::failed;
use super::causes::{is_unsupported, refuse_device};
use super::{files, temporary};

/// A virus scanner holds a new file for a moment, so a rename is tried for a second.
const RETRIES: usize = 20;
const PAUSE: Duration = Duration::from_millis(50);

static HAS_WRITTEN: AtomicBool = AtomicBool::new(false);

/// Whether this command has put any file in place.
pub fn has_written() -> bool {
    HAS_WRITTEN.load(Ordering::Relaxed)
}

/// The new content, complete on disk beside its target. Dropping it changes nothing.
pub struct Staged {
    temporary: NamedTempFile,
    target: PathBuf,
}

impl Staged {
    /// A link is followed, so that it survives. The target's permissions are kept.
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self, Problem> {
        refuse_device(path)?;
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
    pub fn like(
        target: PathBuf,
        bytes: &[u8],
        model: Option<fs::Metadata>,
    ) -> Result<Self, Problem> {
        let stage = || {
            let mut temporary = temporary::create_in(files::folder_of(&target))?;
            if let Some(model) = model {
                #[cfg(unix)]
                keep_owner(temporary.as_file(), &model);
                if_supported(temporary.as_file().set_permissions(model.permissions()))?;
            }
            temporary.as_file_mut().write_all(bytes)?;
            if_supported(temporary.as_file().sync_all())?;
            Ok(temporary)
        };
        let temporary = stage().map_err(|error| failed(&target, &error))?;
        Ok(Self { temporary, target })
    }

    pub fn commit(self) -> Result<(), Problem> {
        self.rename(|temporary, target| temporary.persist(target))
    }

    /// As `commit`, but never over an existing file.
    pub fn commit_new(self) -> Result<(), Problem> {
        self.rename(
            |temporary, target| match temporary.persist_noclobber(target) {
                Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => {
                    claim_and_persist(failure.file, target)
                }
                outcome => outcome,
            },
        )
    }

    fn rename(
        self,
        mut persist: impl FnMut(NamedTempFile, &Path) -> Result<fs::File, PersistError>,
    ) -> Result<(), Problem> {
        let mut outcome = persist(self.temporary, &self.target);
        for _ in 0..RETRIES {
            match outcome {
                Err(failure) if may_pass(&failure.error) => {
                    std::thread::sleep(PAUSE);
                    outcome = persist(failure.file, &self.target);
                }
                _ => break,
            }
        }
        outcome.map_err(|failure| failed(&self.target, &failure.error))?;
        HAS_WRITTEN.store(true, Ordering::Relaxed);
        Ok(())
    }

    /// Files that belong together, such as each player's blips. If one cannot be replaced, those before it are put back.
    pub fn commit_all(all: Vec<Self>) -> Result<(), Problem> {
        let mut replaced = Vec::new();
        for staged in all {
            let target = staged.target.clone();
            let is_plain = target.symlink_metadata().is_ok_and(|old| old.is_file());
            let old = is_plain.then(|| fs::read(&target));
            if let Err(problem) = staged.commit() {
                let stuck: Vec<String> = replaced.into_iter().filter_map(put_back).collect();
                return Err(problem.hint(match stuck.as_slice() {
                    [] => "no file was changed".to_owned(),
                    stuck => format!(
                        "only {} changed, so run this again",
                        text::list(stuck, "and")
                    ),
                }));
            }
            replaced.push((target, old));
        }
        Ok(())
    }
}

/// Some network shares can neither flush a file nor set its permissions, and hold it well enough without.
fn if_supported(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(error) if is_unsupported(&error) => Ok(()),
        outcome => outcome,
    }
}

/// For a drive whose renames cannot refuse a name that is taken: an empty file holds the name meanwhile.
fn claim_and_persist(file: NamedTempFile, target: &Path) -> Result<fs::File, PersistError> {
    if let Err(error) = fs::File::create_new(target) {
        return Err(PersistError { error, file });
    }
    file.persist(target)
        .inspect_err(|_| drop(fs::remove_file(target)))
}

fn may_pass(error: &io::Error) -> bool {
    !matches!(
        error.kind(),
        ErrorKind::AlreadyExists | ErrorKind::NotFound | ErrorKind::InvalidFilename
    )
}

/// Gives the file's name if that fails.
fn put_back((path, old): (PathBuf, Option<io::Result<Vec<u8>>>)) -> Option<String> {
    let is_back = match old {
        Some(bytes) => {
            bytes.is_ok_and(|bytes| Staged::new(&path, &bytes).and_then(Staged::commit).is_ok())
        }
        None => fs::remove_file(&path).is_ok(),
    };
    (!is_back).then(|| path.display().to_string())
}

/// Gives a new file or folder to whoever may use `model`, which is the folder that holds it.
#[cfg(unix)]
pub(super) fn share_like(path: &Path, model: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    let (file, model) = (fs::File::open(path)?, model.metadata()?);
    keep_owner(&file, &model);
    let kept = if path.is_dir() { 0o7777 } else { 0o666 };
    file.set_permissions(fs::Permissions::from_mode(model.mode() & kept))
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
    refuse_device(path)?;
    if path.symlink_metadata().is_ok() {
        Err(failed(path, &ErrorKind::AlreadyExists.into()))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_that_fails_at_first_is_tried_again() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("war.toml");
        let mut refusals = 0..2;
        let scanned = |file: NamedTempFile, target: &Path| match refusals.next() {
            Some(_) => Err(PersistError {
                error: ErrorKind::PermissionDenied.into(),
                file,
            }),
            None => file.persist(target),
        };
        Staged::new(&path, b"new").unwrap().rename(scanned).unwrap();
        assert_eq!(fs::read(path).unwrap(), b"new");
    }

    #[test]
    fn files_that_belong_together_change_together_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["ann.pdf", "bo.pdf", "cy.pdf"].map(|name| folder.path().join(name));
        fs::write(&paths[0], "old").unwrap();
        let staged = paths
            .each_ref()
            .map(|path| Staged::new(path, b"new").unwrap());
        fs::create_dir(&paths[2]).unwrap();
        let problem = Staged::commit_all(staged.into()).unwrap_err();
        assert!(problem.message.contains("cy.pdf"));
        assert_eq!(problem.hints.last().unwrap(), "no file was changed");
        assert_eq!(fs::read(&paths[0]).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}
