//! Every earlier version of a campaign, in a folder beside it.

use std::fs;
use std::path::{Path, PathBuf};

use warledger::{CAMPAIGN_BYTES, Problem};

use super::files;
use super::safe_write::{Staged, changed_meanwhile, failed};

const BEFORE: &str = "before";
const UNDONE: &str = "undone";
const LOCK: &str = ".lock";

/// Held by one command at a time.
pub struct History {
    campaign: PathBuf,
    folder: PathBuf,
    _lock: fs::File,
}

/// A kept file, named as in `0007-before-resolve-phase-4.toml`.
struct Version {
    number: u64,
    undone: bool,
    label: String,
    path: PathBuf,
}

pub struct Undone {
    /// The write that was undone, as in "resolve phase 4".
    pub label: String,
    /// Where the file that it replaced is kept, unless that had been deleted.
    pub kept: Option<PathBuf>,
    /// How many more writes can be undone.
    pub earlier: usize,
}

impl History {
    fn folder_of(campaign: &Path) -> PathBuf {
        files::followed(campaign).with_added_extension("history")
    }

    pub(super) fn lock(campaign: &Path) -> Result<Self, Problem> {
        let folder = Self::folder_of(campaign);
        if folder.is_symlink() || folder.join(LOCK).is_symlink() || folder.is_file() {
            let problem = Problem::error(format!(
                "earlier versions cannot be kept: {} is not a plain folder",
                folder.display()
            ));
            return Err(problem.hint("move it away"));
        }
        #[cfg(unix)]
        let is_new = !folder.exists();
        let lock = fs::create_dir_all(&folder).and_then(|()| fs::File::create(folder.join(LOCK)));
        // A club may share the folder. Windows passes its permissions on unasked, and some drives have none.
        #[cfg(unix)]
        for path in [&folder, &folder.join(LOCK)].into_iter().filter(|_| is_new) {
            let _ = super::safe_write::share_like(path, files::folder_of(&folder));
        }
        let lock = lock.map_err(|error| failed(&folder, &error))?;
        // Some network drives have no locks. The check for a changed file still guards the write.
        let _ = lock.lock();
        Ok(Self {
            campaign: campaign.to_owned(),
            folder,
            _lock: lock,
        })
    }

    /// Moves away the history of an earlier campaign of this name, which `undo` would put in a new one's place.
    pub fn set_aside(campaign: &Path) -> Result<Option<PathBuf>, Problem> {
        let folder = Self::folder_of(campaign);
        if !folder.is_dir() {
            return Ok(None);
        }
        let mut names =
            (1..).map(|number| campaign.with_added_extension(format!("old-{number}.history")));
        let aside = names
            .find(|name| name.symlink_metadata().is_err())
            .unwrap_or_default();
        fs::rename(&folder, &aside).map_err(|error| failed(&aside, &error))?;
        Ok(Some(aside))
    }

    /// Oldest first.
    fn versions(&self) -> Vec<Version> {
        let version = |entry: fs::DirEntry| {
            let name = entry
                .file_name()
                .into_string()
                .ok()
                .filter(|_| entry.file_type().is_ok_and(|kind| kind.is_file()))?;
            let (number, rest) = name.strip_suffix(".toml")?.split_once('-')?;
            let (state, label) = rest.split_once('-')?;
            let number = number.parse::<u32>().ok()?.into();
            Some(Version {
                number,
                undone: state != BEFORE,
                label: label.replace('-', " "),
                path: entry.path(),
            })
        };
        let mut versions: Vec<Version> = fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(version)
            .collect();
        versions.sort_by_key(|version| version.number);
        versions
    }

    fn keep(&self, state: &str, label: &str, bytes: &[u8]) -> Result<PathBuf, Problem> {
        let number = self
            .versions()
            .last()
            .map_or(1, |version| version.number + 1);
        let label: String = label
            .chars()
            .take(40)
            .map(|c| if c.is_alphanumeric() { c } else { '-' })
            .collect();
        let path = self
            .folder
            .join(format!("{number:04}-{state}-{label}.toml"));
        Staged::like(path.clone(), bytes, fs::metadata(&self.campaign).ok())?.commit_new()?;
        Ok(path)
    }

    pub(super) fn keep_before(&self, label: &str, bytes: &[u8]) -> Result<PathBuf, Problem> {
        self.keep(BEFORE, label, bytes)
    }

    /// A version that stays behind does no harm: `undo` passes over one that equals the campaign.
    pub(super) fn forget(&self, version: &Path) {
        let _ = fs::remove_file(version);
    }

    /// Puts back the version before the last write, and keeps the one that it replaces.
    pub fn undo(campaign: &Path) -> Result<Undone, Problem> {
        let read = |path: &Path| files::read(path, CAMPAIGN_BYTES, "campaign");
        let nothing = || {
            Problem::error(format!("there is nothing to undo in {}", campaign.display()))
                .hint("undo takes back what warledger wrote; use your editor to take back your own changes")
        };
        if !Self::folder_of(campaign).exists() {
            return Err(read(campaign).err().unwrap_or_else(nothing));
        }
        let history = Self::lock(campaign)?;
        let present = if campaign.exists() {
            read(campaign)?
        } else {
            Vec::new()
        };
        let mut versions: Vec<Version> = history
            .versions()
            .into_iter()
            .filter(|version| !version.undone)
            .collect();
        let mut spent = Vec::new();
        while let Some(version) = versions.pop() {
            let bytes = read(&version.path)?;
            spent.push(version.path);
            if bytes != present {
                let replacement = Staged::new(campaign, &bytes)?;
                let kept = campaign
                    .exists()
                    .then(|| history.keep(UNDONE, &version.label, &present))
                    .transpose()?;
                if campaign.exists() && read(campaign)? != present {
                    return Err(changed_meanwhile(&campaign.display().to_string()));
                }
                replacement.commit()?;
                spent.iter().for_each(|path| history.forget(path));
                return Ok(Undone {
                    label: version.label,
                    kept,
                    earlier: versions.len(),
                });
            }
        }
        Err(nothing())
    }
}
