//! A campaign that a command has opened, and may save again.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use warledger::{Change, Journal, Position, Problems};

use super::disk::{CampaignFile, DiskFolder};
use super::{output, progress};

pub struct Opened {
    pub file: CampaignFile,
    pub journal: Journal,
    pub folder: Arc<DiskFolder>,
}

impl Opened {
    pub fn open(path: &Path) -> Result<Self, Problems> {
        let file = CampaignFile::open(path)?;
        let folder = Arc::new(file.folder());
        let open = || Journal::open(Arc::clone(&file.source), folder.clone());
        let journal = progress::during("Reading", open)?;
        Ok(Self {
            file,
            journal,
            folder,
        })
    }

    /// The campaign, and whatever has been read for it so far.
    pub fn inputs(&self) -> Vec<PathBuf> {
        [vec![self.file.path.clone()], self.folder.inputs()].concat()
    }

    /// The campaign as it stands, or as it stood when `turn` began. Shows its warnings.
    pub fn position(&self, turn: Option<usize>) -> Result<Position<'_>, Problems> {
        let position = self.journal.position(turn)?;
        output::complain(position.warnings());
        if position.is_resolve_due() {
            output::notice(format!(
                "resolve is due: run {} to roll what is absent and store the result",
                output::command("resolve", &self.file.path)
            ));
        }
        Ok(position)
    }

    /// An empty change leaves the file and its history alone.
    pub fn save(&self, change: &Change) -> Result<(), Problems> {
        if change.is_empty() {
            return Ok(());
        }
        self.file.save(change)?;
        if let Some(encoding) = self.file.style.converted_from {
            output::notice(format!(
                "{} was saved as {encoding}, and is now UTF-8",
                self.file.source.name
            ));
        }
        Ok(())
    }

    /// Shows a change, saves it unless this is a dry run, and says which it did.
    pub fn conclude(&self, change: &Change, dry_run: bool) -> Result<(), Problems> {
        output::complain(change.warnings());
        let path = &self.file.path;
        let file = path.display();
        let ending = if change.is_empty() {
            format!("There was nothing to write, so {file} is unchanged.")
        } else if dry_run {
            format!("This was a dry run: {file} is unchanged.")
        } else {
            self.save(change)?;
            let undo = output::command("undo", path);
            format!("Saved {file}. {undo} takes it back.")
        };
        output::say(format!("{}\n{ending}", change.summary()));
        Ok(())
    }
}
