//! A campaign file on disk: read once, and replaced only if nobody else has changed it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::history::History;
use super::safe_write;
use crate::input::encoding::Style;
use crate::input::{files, names};
use crate::limits;
use crate::problem::{Problem, Source};

pub struct CampaignFile {
    pub path: PathBuf,
    pub source: Arc<Source>,
    pub style: Style,
    folder: PathBuf,
    bytes: Vec<u8>,
}

impl CampaignFile {
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let name = path.display().to_string();
        let bytes = files::read(path, limits::CAMPAIGN_BYTES, "campaign")?;
        let (text, style) = files::decode(&bytes, &name)?;
        let folder = files::folder_of(&files::followed(path)).to_owned();
        Ok(Self {
            path: path.to_owned(),
            source: Source::new(name, text),
            style,
            folder,
            bytes,
        })
    }

    /// Whether the file is meant as a campaign, whatever mistakes it has.
    pub fn is_at(path: &Path) -> bool {
        let names_rules = |line: &str| {
            line.split_once('=')
                .is_some_and(|(key, _)| names::same(key, "rules"))
        };
        path.is_file()
            && Self::open(path).is_ok_and(|file| file.source.text.lines().any(names_rules))
    }

    /// Where its rule pack and templates are: beside the file itself, not beside a link to it.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Keeps the previous version under `label`, as in "resolve phase 4", and then replaces it.
    pub fn save(&self, text: &str, label: &str) -> Result<(), Problem> {
        let replacement = self.stage(text)?;
        let history = History::lock(&self.path)?;
        let kept = history.keep_before(label, &self.bytes)?;
        let written = self
            .check_still(&self.bytes)
            .and_then(|()| replacement.commit());
        if written.is_err() {
            history.forget(&kept);
        }
        written
    }

    /// Replaces `saved`, which this command wrote itself, and so adds nothing to the history.
    pub fn amend(&self, saved: &str, text: &str) -> Result<(), Problem> {
        let replacement = self.stage(text)?;
        let _history = History::lock(&self.path)?;
        self.check_still(&self.style.encode(saved))?;
        replacement.commit()
    }

    fn stage(&self, text: &str) -> Result<safe_write::Staged, Problem> {
        let bytes = self.style.encode(text);
        if bytes.len() as u64 > limits::CAMPAIGN_BYTES {
            let message = format!(
                "{} would pass the limit of {} MB",
                self.source.name,
                limits::CAMPAIGN_BYTES >> 20
            );
            return Err(Problem::error(message).hint("start a new file from the present position"));
        }
        safe_write::Staged::new(&self.path, &bytes)
    }

    fn check_still(&self, expected: &[u8]) -> Result<(), Problem> {
        if std::fs::read(&self.path).is_ok_and(|now| now == expected) {
            return Ok(());
        }
        Err(safe_write::changed_meanwhile(&self.source.name))
    }
}
