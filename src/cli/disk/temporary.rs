//! The files in which writes are prepared. Each is locked while its command lives, so a stale one can be told and cleared.

use std::fs::{self, DirEntry, File};
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

const PREFIX: &str = ".warledger-";
const RANDOM_CHARACTERS: usize = 6;

pub fn create_in(folder: &Path) -> io::Result<NamedTempFile> {
    let process_prefix = format!("{PREFIX}{}-", std::process::id());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if is_ours(&name) && !name.starts_with(&process_prefix) && is_stale(&entry).unwrap_or(false)
        {
            // One that stays is only litter.
            let _ = fs::remove_file(entry.path());
        }
    }
    // Created like any other new file, since tempfile's own are private to their owner.
    let temporary = tempfile::Builder::new()
        .prefix(&process_prefix)
        .rand_bytes(RANDOM_CHARACTERS)
        .make_in(folder, |path| File::create_new(path))?;
    // On a drive with no locks, nothing is ever found stale.
    let _ = temporary.as_file().try_lock();
    Ok(temporary)
}

/// A plain word after the prefix, as in `.warledger-backup`, is the user's.
fn is_ours(name: &str) -> bool {
    name.strip_prefix(PREFIX).is_some_and(|rest| {
        let random = rest.rsplit('-').next().unwrap_or(rest);
        random.len() == RANDOM_CHARACTERS
            && random.chars().all(|c| c.is_ascii_alphanumeric())
            && !rest.chars().all(|c| c.is_ascii_lowercase() || c == '-')
    })
}

/// A new, empty one may be about to be locked.
fn is_stale(entry: &DirEntry) -> io::Result<bool> {
    let found = entry.metadata()?;
    let is_old = found
        .modified()?
        .elapsed()
        .is_ok_and(|age| age.as_secs() > 60);
    Ok(found.is_file()
        && (found.len() > 0 || is_old)
        && File::open(entry.path())?.try_lock().is_ok())
}
