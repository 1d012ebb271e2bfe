//! Saving after every answer, so that not even a closed terminal loses one.

use std::path::{Path, PathBuf};

use warledger::{Change, Problem, Problems};

use crate::cli::disk::Staged;
use crate::cli::opened::Opened;
use crate::cli::output;

pub struct Autosave<'o> {
    opened: &'o Opened,
    /// The text last saved, once there is one.
    saved: Option<String>,
    /// Where the night goes once the campaign cannot be written, and why it cannot.
    aside: Option<(PathBuf, Problem)>,
}

impl<'o> Autosave<'o> {
    pub fn new(opened: &'o Opened) -> Self {
        Self {
            opened,
            saved: None,
            aside: None,
        }
    }

    pub fn path(&self) -> &Path {
        self.aside
            .as_ref()
            .map_or(&self.opened.file.path, |(path, _)| path)
    }

    fn original(&self) -> &str {
        &self.opened.file.source.text
    }

    /// Only the first write adds to the history, so one `undo` takes the whole night back.
    pub fn keep(&mut self, change: &Change) -> Result<(), Problems> {
        let text = change.text();
        if text == self.saved.as_deref().unwrap_or(self.original()) {
            return Ok(());
        }
        let file = &self.opened.file;
        if let Some((path, _)) = &self.aside {
            Staged::new(path, &file.style.encode(text))?.commit()?;
        } else if let Err(Problems(problems)) = match &self.saved {
            Some(saved) => file.amend(saved, change).map_err(Problems::from),
            None => self.opened.save(change),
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
        let file = &self.opened.file;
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
        let aside = path.display();
        let campaign = self.opened.file.path.display();
        Err(Problem::error(&why.message)
            .hint(format!(
                "nothing is lost: {aside} is the campaign as it was read, with all that you entered"
            ))
            .hint(format!(
                "go on with that file, or copy its last [[turn]] into {campaign}"
            )))
    }
}
