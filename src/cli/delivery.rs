//! Getting kits onto the disk, under names that every system takes.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use warledger::text::{self, counted};
use warledger::{Document, Problem};

use super::disk::{Staged, guard};
use super::output;

/// Where the first page of the shared document goes. Other files take their names from it.
#[derive(Serialize, Deserialize)]
pub struct Destination {
    path: OsString,
    /// Only a path that the user named may be a link to elsewhere.
    is_named: bool,
    should_open: bool,
}

impl Destination {
    pub fn new(named: Option<&Path>, usual: &Path, should_open: bool) -> Self {
        Self {
            path: named.unwrap_or(usual).into(),
            is_named: named.is_some(),
            should_open,
        }
    }

    /// Writes every document or none. `inputs` are never written over.
    pub fn deliver(&self, documents: &[Document], inputs: &[PathBuf]) -> Result<(), Problem> {
        let first_pages = self.first_pages(documents);
        let mut staged = Vec::new();
        for (document, first) in documents.iter().zip(&first_pages) {
            for (bytes, number) in document.files().iter().zip(1..) {
                let path = page_path(first, number);
                let is_named = self.is_named && path == self.path;
                staged.push(stage(&path, is_named, bytes, inputs)?);
            }
        }
        let is_dealt_again = |(document, first): (&Document, &PathBuf)| {
            let differs = |old: Vec<u8>| document.files().first() != Some(&old);
            document.private_to().is_some()
                && first.is_file()
                && std::fs::read(first).is_ok_and(differs)
        };
        let has_new_secrets = documents.iter().zip(&first_pages).any(is_dealt_again);
        Staged::commit_all(staged)?;
        for (document, first) in documents.iter().zip(&first_pages) {
            output::complain(document.warnings());
            output::say(receipt(document, first));
            remove_stale_pages(first, document.files().len(), inputs);
        }
        if has_new_secrets {
            output::notice("these private files replace earlier ones, so hand them all out again");
        }
        if self.should_open {
            self.open_shared(documents);
        }
        Ok(())
    }

    fn first_pages(&self, documents: &[Document]) -> Vec<PathBuf> {
        let shared = Path::new(&self.path);
        let mut taken = Vec::new();
        let first_page = |document: &Document| match document.private_to() {
            Some(player) => with_suffix(shared, &file_name_of(player, &mut taken)),
            None => shared.to_owned(),
        };
        documents.iter().map(first_page).collect()
    }

    /// The kit is written either way, so a viewer that does not start is only a warning.
    fn open_shared(&self, documents: &[Document]) {
        let is_private = |document: &Document| document.private_to().is_some();
        if documents.iter().all(is_private) {
            output::notice("nothing was opened, since each file is one player's secret");
        } else if open::that_detached(&self.path).is_err() {
            let message = format!("found no program to open {}", self.path.display());
            output::complain(&[Problem::warning(message).hint("open it yourself")]);
        }
    }
}

/// Text goes to standard output, or into a file as UTF-8, which PowerShell's `>` does not write.
pub fn deliver_text(text: &str, named: Option<&Path>, inputs: &[PathBuf]) -> Result<(), Problem> {
    let Some(path) = named else {
        output::say(text);
        return Ok(());
    };
    let text = output::printable(text.trim_end_matches('\n')) + "\n";
    stage(path, true, text.as_bytes(), inputs)?.commit()?;
    output::say(format!("Wrote {}.", path.display()));
    Ok(())
}

/// Every output comes through here. A link that the user did not name may be a stranger's, so it is replaced and not followed.
fn stage(path: &Path, is_named: bool, bytes: &[u8], inputs: &[PathBuf]) -> Result<Staged, Problem> {
    if path.is_symlink() && !is_named {
        guard::refuse_input(path, inputs)?;
        return Staged::like(path.to_owned(), bytes, None);
    }
    guard::refuse_users_file(path, bytes, inputs)?;
    Staged::new(path, bytes)
}

/// What a longer printing left under this name. A picture that only has such a name, as `news-2.png` may, stays.
fn remove_stale_pages(first: &Path, page_count: usize, inputs: &[PathBuf]) {
    for number in page_count + 1..=warledger::PRINTED_PAGES {
        let path = page_path(first, number);
        let is_stale = path.is_file()
            && guard::refuse_input(&path, inputs).is_ok()
            && std::fs::read(&path).is_ok_and(|old| warledger::is_later_page(&old, number));
        if is_stale {
            let name = path.display();
            output::notice(match std::fs::remove_file(&path) {
                Ok(()) => format!("removed {name}, a page of the last printing"),
                Err(error) => format!("{name} is out of date, and cannot be removed: {error}"),
            });
        }
    }
}

fn page_path(first: &Path, number: usize) -> PathBuf {
    match number {
        1 => first.to_owned(),
        _ => with_suffix(first, &number.to_string()),
    }
}

fn receipt(document: &Document, first: &Path) -> String {
    let files = match document.files().len() {
        1 => first.display().to_string(),
        last => format!(
            "{} to {}",
            first.display(),
            page_path(first, last).display()
        ),
    };
    let whose = document.private_to();
    let whose = whose.map(|player| format!(", for {player}'s eyes only"));
    let pages = counted(document.page_count(), "page");
    format!("Wrote {files}: {pages}{}.", whose.unwrap_or_default())
}

/// `kit.pdf` and "2" give `kit-2.pdf`.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut stem = path.file_stem().unwrap_or_default().to_owned();
    stem.push(format!("-{suffix}"));
    path.with_file_name(stem)
        .with_added_extension(path.extension().unwrap_or_default())
}

/// A name that is legal on every system, and differs from those `taken` even where letter case does not count.
/// It follows a hyphen, so it cannot be one that Windows reserves, and it has no hyphen, so it cannot be a page's.
fn file_name_of(player: &str, taken: &mut Vec<String>) -> String {
    let words: Vec<&str> = player
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let plain: String = words.join("_").chars().take(40).collect();
    let plain = if plain.chars().all(char::is_numeric) {
        format!("player{plain}")
    } else {
        plain
    };
    let mut candidates = [plain.clone()]
        .into_iter()
        .chain((2..).map(|number| format!("{plain}_{number}")));
    let name = candidates
        .find(|name| !taken.contains(&text::fold(name)))
        .unwrap_or(plain);
    taken.push(text::fold(&name));
    name
}
