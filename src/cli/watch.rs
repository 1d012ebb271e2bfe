//! `print --watch`

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::{RecursiveMode, Watcher};

use warledger::{Problem, Problems};

use super::disk::{CampaignFile, files};
use super::{Done, output};

/// An editor saves in several moves, and this much quiet means that it has finished.
const QUIET: Duration = Duration::from_millis(150);

/// Prints now and after each save, until it is interrupted. A mistake in the file is shown, and the watch goes on.
pub fn repeat(file: &Path, mut print: impl FnMut() -> Done) -> Done {
    let cannot_watch = |error: notify::Error| {
        Problem::error(format!("cannot watch {}: {error}", file.display()))
            .hint("print without --watch")
    };
    let real = file.canonicalize().map_err(|error| {
        CampaignFile::open(file)
            .err()
            .unwrap_or_else(|| cannot_watch(error.into()))
    })?;
    loop {
        // Folders are watched, since many editors save by putting a new file in the old one's place.
        let (sender, events) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(sender).map_err(cannot_watch)?;
        let sources: Vec<PathBuf> = [real.clone()]
            .into_iter()
            .chain(other_sources(file))
            .collect();
        for source in &sources {
            let (folder, mode) = if source.is_dir() {
                (&**source, RecursiveMode::Recursive)
            } else {
                (files::folder_of(source), RecursiveMode::NonRecursive)
            };
            watcher.watch(folder, mode).map_err(cannot_watch)?;
        }
        if let Err(Problems(problems)) = print() {
            output::complain(&problems);
        }
        warledger::forget_layouts();
        output::say("Watching for changes. Ctrl-C stops.");
        let is_source = |path: &PathBuf| {
            let is_template = path.extension().is_some_and(|extension| extension == "typ");
            sources
                .iter()
                .any(|source| path == source || (is_template && path.starts_with(source)))
        };
        let is_save = |event: notify::Result<notify::Event>| {
            event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_source))
        };
        if !events.iter().any(is_save) {
            return Ok(());
        }
        std::thread::sleep(QUIET);
    }
}

/// The rule pack and the templates folder, found without checking the rest of the file.
fn other_sources(file: &Path) -> Vec<PathBuf> {
    let Ok(file) = CampaignFile::open(file) else {
        return Vec::new();
    };
    let folder = file.folder();
    let named = warledger::files_named(&file.source);
    named
        .iter()
        .filter_map(|path| folder.find(path).ok()?)
        .collect()
}
