//! `print --watch`

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::{RecursiveMode, Watcher};

use super::{Done, output};
use crate::campaign::CampaignFile;
use crate::input::files;
use crate::input::tree::Node;
use crate::press::Press;
use crate::problem::{Problem, Problems};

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
        Press::forget();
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
    let Some(tree) = CampaignFile::open(file)
        .ok()
        .and_then(|file| Node::parse(&file.source).ok())
    else {
        return Vec::new();
    };
    let named = [tree.get("rules"), tree.at(["print", "templates"])];
    named
        .into_iter()
        .flatten()
        .filter_map(|node| files::within(files::folder_of(file), &node.text()).ok())
        .collect()
}
