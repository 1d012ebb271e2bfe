//! Saving after every answer, so that not even a closed terminal loses one.

use std::path::{Path, PathBuf};

use crate::campaign::safe_write::Staged;
use crate::cli::loaded::Loaded;
use crate::cli::output;
use crate::problem::{Problem, Problems};

pub struct Autosave<'l> {
    loaded: &'l Loaded,
    /// What `undo` will say that it undid.
    label: String,
    /// The text last saved, once there is one.
    saved: Option<String>,
    /// Where the night goes once the campaign cannot be written, and why it cannot.
    aside: Option<(PathBuf, Problem)>,
}

impl<'l> Autosave<'l> {
    pub fn new(loaded: &'l Loaded, label: String) -> Self {
        Self {
            loaded,
            label,
            saved: None,
            aside: None,
        }
    }

    pub fn path(&self) -> &Path {
        self.aside
            .as_ref()
            .map_or(&self.loaded.file.path, |(path, _)| path)
    }

    fn original(&self) -> &str {
        &self.loaded.file.source.text
    }

    /// Only the first write adds to the history, so one `undo` takes the whole night back.
    pub fn keep(&mut self, text: &str) -> Result<(), Problems> {
        if text == self.saved.as_deref().unwrap_or(self.original()) {
            return Ok(());
        }
        let file = &self.loaded.file;
        if let Some((path, _)) = &self.aside {
            Staged::new(path, &file.style.encode(text))?.commit()?;
        } else if let Err(Problems(problems)) = match &self.saved {
            Some(saved) => file.amend(saved, text).map_err(Problems::from),
            None => self.loaded.save(text, &self.label),
        } {
            let (Ok(path), Some(why)) = (self.put_aside(text), problems.first()) else {
                return Err(Problems(problems));
            };
            output::notice(format!(
                "{}; from here on, the night is saved in {}",
                why.message,
                path.display()
            ));
            self.aside = Some((path, why.clone()));
        }
        self.saved = Some(text.to_owned());
        Ok(())
    }

    fn put_aside(&self, text: &str) -> Result<PathBuf, Problem> {
        let file = &self.loaded.file;
        let mut paths =
            (1..).map(|number| file.path.with_extension(format!("recorded-{number}.toml")));
        let path = paths
            .find(|path| path.symlink_metadata().is_err())
            .unwrap_or_default();
        Staged::new(&path, &file.style.encode(text))?
            .commit_new()
            .map(|()| path)
    }

    /// Whether the campaign is now different. An error if the night had to go elsewhere.
    pub fn finish(self) -> Result<bool, Problem> {
        let Some((path, why)) = &self.aside else {
            return Ok(self
                .saved
                .as_ref()
                .is_some_and(|saved| saved != self.original()));
        };
        let (aside, campaign) = (path.display(), self.loaded.file.path.display());
        Err(Problem::error(&why.message)
            .hint(format!(
                "nothing is lost: {aside} is the campaign as it was read, with all that you entered"
            ))
            .hint(format!(
                "go on with that file, or copy its last [[turn]] into {campaign}"
            )))
    }
}
