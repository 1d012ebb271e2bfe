//! What lies beside a campaign: a rule pack, templates and their pictures.

use crate::problem::{Problem, Remedy};

/// The campaign's folder, as a front end has it. Paths are as the campaign gives them.
///
/// Campaigns get passed around, so a folder must refuse a path that leads out of it.
pub trait Folder: Send + Sync {
    /// `None` if there is no such file.
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Problem>;

    /// Whether `path` is a folder in this one.
    fn has_folder(&self, path: &str) -> Result<bool, Problem>;

    /// As `read`, for a file that must lie inside `folder`.
    fn read_in(&self, folder: &str, name: &str) -> Result<Option<Vec<u8>>, Problem> {
        self.read(&format!("{}/{name}", folder.trim_end_matches('/')))
    }

    /// The names of the files that lie directly in `folder`, if they can be listed.
    fn names_in(&self, _folder: &str) -> Vec<String> {
        Vec::new()
    }

    /// What to call `path` in a message.
    fn shown(&self, path: &str) -> String {
        path.to_owned()
    }
}

/// The folder of a campaign that has nothing beside it.
#[derive(Clone, Copy, Debug)]
pub struct NoFolder;

impl Folder for NoFolder {
    fn read(&self, _: &str) -> Result<Option<Vec<u8>>, Problem> {
        Ok(None)
    }

    fn has_folder(&self, _: &str) -> Result<bool, Problem> {
        Ok(false)
    }
}

/// A file that the campaign cannot do without.
pub fn require(folder: &dyn Folder, path: &str) -> Result<Vec<u8>, Problem> {
    folder.read(path)?.ok_or_else(|| absent(path))
}

pub fn absent(path: &str) -> Problem {
    let message = format!("the campaign's folder has nothing called {path}");
    Problem::error(message).remedy(Remedy::SupplyFile { path: path.into() })
}
