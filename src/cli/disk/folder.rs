//! The folder that a campaign lies in. Campaigns get passed around, so no path may lead out of it.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use warledger::{CAMPAIGN_BYTES, Folder, Problem};

use super::files;

/// The extensions of templates and pictures.
const EXPECTED: [&str; 7] = ["typ", "png", "jpg", "jpeg", "svg", "gif", "webp"];

pub struct DiskFolder {
    path: PathBuf,
    /// The real path of each file that has been read, and whether it was read for a template.
    read: Mutex<BTreeSet<(PathBuf, bool)>>,
}

impl DiskFolder {
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            read: Mutex::default(),
        }
    }

    fn files_read(&self) -> MutexGuard<'_, BTreeSet<(PathBuf, bool)>> {
        self.read.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn inputs(&self) -> Vec<PathBuf> {
        self.files_read()
            .iter()
            .map(|(path, _)| path.clone())
            .collect()
    }

    /// What templates have read besides templates and pictures. It may now be on paper.
    pub fn unexpected_inputs(&self) -> Vec<String> {
        let is_expected = |path: &Path| {
            let extension = path.extension().unwrap_or_default();
            EXPECTED
                .iter()
                .any(|known| extension.eq_ignore_ascii_case(known))
        };
        let root = self.path.canonicalize().unwrap_or_default();
        let read = self.files_read();
        let unexpected = read
            .iter()
            .filter(|(path, for_template)| *for_template && !is_expected(path));
        unexpected
            .map(|(path, _)| {
                self.shown(&path.strip_prefix(&root).unwrap_or(path).to_string_lossy())
            })
            .collect()
    }

    /// The real path of `relative`, with links followed. `None` if nothing is there.
    pub fn find(&self, relative: &str) -> Result<Option<PathBuf>, Problem> {
        let outside = || {
            Problem::error(format!("{relative} is outside the campaign's folder"))
                .hint("copy it into that folder, and give its path from there")
        };
        let path = PathBuf::from(relative.replace('\\', "/"));
        let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        if !path.components().all(is_plain) {
            return Err(outside());
        }
        let unreadable = |error| files::unreadable(relative, &error);
        let found = match self.path.join(path).canonicalize() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            found => found.map_err(unreadable)?,
        };
        if found.starts_with(self.path.canonicalize().map_err(unreadable)?) {
            Ok(Some(found))
        } else {
            Err(outside())
        }
    }
}

impl Folder for DiskFolder {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Problem> {
        let read = |found: PathBuf| {
            self.files_read().insert((found.clone(), false));
            files::read(&found, CAMPAIGN_BYTES, "rule pack")
        };
        self.find(path)?.map(read).transpose()
    }

    fn has_folder(&self, path: &str) -> Result<bool, Problem> {
        match self.find(path)? {
            Some(found) if !found.is_dir() => {
                Err(Problem::error(format!("{path} is not a folder"))
                    .hint("name the folder that holds your templates"))
            }
            found => Ok(found.is_some()),
        }
    }

    fn read_in(&self, folder: &str, name: &str) -> Result<Option<Vec<u8>>, Problem> {
        let has_it = |folder: &PathBuf| folder.join(name).symlink_metadata().is_ok();
        let Some(folder) = self.find(folder)?.filter(has_it) else {
            return Ok(None);
        };
        let found = Self::new(&folder).find(name).ok().flatten();
        let found = found
            .ok_or_else(|| Problem::error(format!("{name} leads outside the templates folder")))?;
        self.files_read().insert((found.clone(), true));
        files::read(&found, CAMPAIGN_BYTES, "template file").map(Some)
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = self
            .find(folder)
            .ok()
            .flatten()
            .and_then(|path| path.read_dir().ok());
        let entries = entries.into_iter().flatten().flatten();
        entries
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect()
    }

    fn shown(&self, path: &str) -> String {
        if self.path == Path::new(".") {
            path.to_owned()
        } else {
            self.path.join(path).display().to_string()
        }
    }
}
