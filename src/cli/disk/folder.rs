//! The folder that a campaign lies in. Campaigns get passed around, so no path may lead out of it.

use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use warledger::{CAMPAIGN_BYTES, Folder, Problem};

use super::files;

pub struct DiskFolder(PathBuf);

impl DiskFolder {
    pub fn new(path: &Path) -> Self {
        Self(path.to_owned())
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
        let found = match self.0.join(path).canonicalize() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            found => found.map_err(unreadable)?,
        };
        if found.starts_with(self.0.canonicalize().map_err(unreadable)?) {
            Ok(Some(found))
        } else {
            Err(outside())
        }
    }
}

impl Folder for DiskFolder {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Problem> {
        let read = |found: PathBuf| files::read(&found, CAMPAIGN_BYTES, "rule pack");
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
        let found = Self(folder).find(name).ok().flatten();
        let found = found
            .ok_or_else(|| Problem::error(format!("{name} leads outside the templates folder")))?;
        files::read(&found, CAMPAIGN_BYTES, "template file").map(Some)
    }

    fn shown(&self, path: &str) -> String {
        if self.0 == Path::new(".") {
            path.to_owned()
        } else {
            self.0.join(path).display().to_string()
        }
    }
}
