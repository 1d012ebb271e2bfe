//! A campaign file on disk: read once, and replaced only if nobody else has changed it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use warledger::{CAMPAIGN_BYTES, Change, Problem, Source, TextStyle};

use super::folder::DiskFolder;
use super::history::History;
use super::{files, guard, safe_write};

pub struct CampaignFile {
    pub path: PathBuf,
    pub source: Arc<Source>,
    pub style: TextStyle,
    bytes: Vec<u8>,
}

impl CampaignFile {
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let name = path.display().to_string();
        let bytes = files::read(path, CAMPAIGN_BYTES, "campaign")?;
        let (text, style) = warledger::decode(&bytes, &name)?;
        Ok(Self {
            path: path.to_owned(),
            source: Source::new(name, text),
            style,
            bytes,
        })
    }

    /// Whether the file is meant as a campaign, whatever mistakes it has.
    pub fn is_at(path: &Path) -> bool {
        path.is_file()
            && files::read(path, CAMPAIGN_BYTES, "campaign")
                .is_ok_and(|bytes| guard::sets_key(&bytes, "rules"))
    }

    /// Where its rule pack and templates are: beside the file itself, not beside a link to it.
    pub fn folder(&self) -> DiskFolder {
        DiskFolder::new(files::folder_of(&files::followed(&self.path)))
    }

    /// Keeps the previous version under the change's label, and then replaces it.
    pub fn save(&self, change: &Change) -> Result<(), Problem> {
        let replacement = self.stage(change.text())?;
        let history = History::lock(&self.path)?;
        let kept = history.keep_before(change.label(), &self.bytes)?;
        let written = self
            .check_still(&self.bytes)
            .and_then(|()| replacement.commit());
        if written.is_err() {
            history.forget(&kept);
        }
        written
    }

    /// Replaces `saved`, which this command wrote itself, and so adds nothing to the history.
    pub fn amend(&self, saved: &str, change: &Change) -> Result<(), Problem> {
        let replacement = self.stage(change.text())?;
        let _history = History::lock(&self.path)?;
        self.check_still(&self.style.encode(saved))?;
        replacement.commit()
    }

    fn stage(&self, text: &str) -> Result<safe_write::Staged, Problem> {
        safe_write::Staged::new(&self.path, &self.style.encode(text))
    }

    fn check_still(&self, expected: &[u8]) -> Result<(), Problem> {
        if std::fs::read(&self.path).is_ok_and(|now| now == expected) {
            return Ok(());
        }
        Err(safe_write::changed_meanwhile(&self.source.name))
    }
}
