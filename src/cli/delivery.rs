//! Getting kits onto the disk, under names that every system takes.

use std::path::{Path, PathBuf};

use warledger::text::{self, counted};
use warledger::{Document, Problem};

use super::disk::Staged;
use super::output;

/// Writes every document or none, and returns the first file. `inputs` are never written over.
/// Only the path that the user `named` may be a link to elsewhere.
pub fn deliver(
    documents: &[Document],
    target: &Path,
    named: Option<&Path>,
    inputs: &[PathBuf],
) -> Result<PathBuf, Problem> {
    let mut staged = Vec::new();
    let mut written = Vec::new();
    let mut taken = Vec::new();
    for document in documents {
        let first = match document.private_to() {
            Some(player) => with_suffix(target, &file_name_of(player, &mut taken)),
            None => target.to_owned(),
        };
        let later = (2..=document.files().len()).map(|page| with_suffix(&first, &page.to_string()));
        let paths: Vec<PathBuf> = [first.clone()].into_iter().chain(later).collect();
        for (path, bytes) in paths.iter().zip(document.files()) {
            refuse_input(path, inputs)?;
            staged.push(if named == Some(path) {
                Staged::new(path, bytes)?
            } else {
                Staged::over_any_link(path, bytes)?
            });
        }
        written.push(paths);
    }
    Staged::commit_all(staged)?;
    for (document, paths) in documents.iter().zip(&written) {
        output::complain(document.warnings());
        output::say(receipt(document, paths));
    }
    let first = written.into_iter().flatten().next();
    Ok(first.unwrap_or_else(|| target.to_owned()))
}

/// Text goes to standard output, or into a file as UTF-8, which PowerShell's `>` does not write.
pub fn deliver_text(text: &str, named: Option<&Path>, inputs: &[PathBuf]) -> Result<(), Problem> {
    let Some(path) = named else {
        output::say(text);
        return Ok(());
    };
    refuse_input(path, inputs)?;
    let text = output::printable(text.trim_end_matches('\n')) + "\n";
    Staged::new(path, text.as_bytes())?.commit()?;
    output::say(format!("Wrote {}.", path.display()));
    Ok(())
}

pub fn refuse_input(path: &Path, inputs: &[PathBuf]) -> Result<(), Problem> {
    let is_same = |input: &&PathBuf| same_file::is_same_file(input, path).unwrap_or(false);
    match inputs.iter().find(is_same) {
        Some(input) => Err(Problem::error(format!(
            "-o would write over {} itself",
            input.display()
        ))
        .hint("give the output a name of its own")),
        None => Ok(()),
    }
}

fn receipt(document: &Document, paths: &[PathBuf]) -> String {
    let files = match paths {
        [first, .., last] => format!("{} to {}", first.display(), last.display()),
        _ => paths.iter().map(|path| path.to_string_lossy()).collect(),
    };
    let whose = document.private_to();
    let whose = whose.map(|player| format!(", for {player}'s eyes only"));
    let pages = counted(document.page_count(), "page");
    format!("Wrote {files}: {pages}{}.", whose.unwrap_or_default())
}

/// The kit is written either way, so a viewer that does not start is only a warning.
pub fn show(path: &Path) {
    if open::that_detached(path).is_err() {
        output::complain(&[Problem::warning(format!(
            "found no program to open {}",
            path.display()
        ))
        .hint("open it yourself")]);
    }
}

/// `kit.pdf` and "2" give `kit-2.pdf`.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let part =
        |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().into_owned();
    path.with_file_name(format!(
        "{}-{suffix}.{}",
        part(path.file_stem()),
        part(path.extension())
    ))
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
