//! Getting kits onto the disk, under names that every system takes.

use std::path::{Path, PathBuf};

use super::{output, progress};
use crate::campaign::safe_write::Staged;
use crate::input::names;
use crate::input::numbers::counted;
use crate::press::{Format, Press};
use crate::problem::{Problem, Problems};
use crate::sheets::Kit;

/// Writes every kit or none, and returns the first file. `inputs` are never written over.
pub fn deliver(
    kits: &[Kit],
    press: &mut Press,
    target: &Path,
    inputs: &[PathBuf],
) -> Result<PathBuf, Problems> {
    let refuse_input = |path: &Path| match inputs
        .iter()
        .find(|input| same_file::is_same_file(input, path).unwrap_or(false))
    {
        Some(input) => Err(Problem::error(format!(
            "-o would write over {} itself",
            input.display()
        ))
        .hint("give the kit a name of its own, such as kit.pdf")),
        None => Ok(()),
    };
    refuse_input(target)?;
    let format = format_of(target)?;
    let (mut staged, mut told, mut warnings, mut taken) =
        (Vec::new(), Vec::new(), Vec::<Problem>::new(), Vec::new());
    for kit in kits {
        let (printed, files) = progress::during("Printing", || {
            let printed = press.print(kit)?;
            printed
                .export(format)
                .map(|files| (printed, files))
                .map_err(Problems::from)
        })?;
        let first = kit.private_to.as_ref().map_or(target.to_owned(), |player| {
            with_suffix(target, &file_name_of(player, &mut taken))
        });
        let paths: Vec<PathBuf> = (1..=files.len())
            .map(|page| {
                if page == 1 {
                    first.clone()
                } else {
                    with_suffix(&first, &page.to_string())
                }
            })
            .collect();
        for (path, bytes) in paths.iter().zip(&files) {
            refuse_input(path)?;
            staged.push(Staged::new(path, bytes)?);
        }
        let rest = paths
            .last()
            .filter(|_| paths.len() > 1)
            .map(|last| format!(" to {}", last.display()))
            .unwrap_or_default();
        let whose = kit
            .private_to
            .as_ref()
            .map(|player| format!(", for {player}'s eyes only"))
            .unwrap_or_default();
        told.push((
            first.clone(),
            format!(
                "Wrote {}{rest}: {}{whose}.",
                first.display(),
                counted(printed.page_count(), "page")
            ),
        ));
        let is_new = |warning: &Problem| warnings.iter().all(|old| old.message != warning.message);
        let new: Vec<Problem> = printed
            .warnings
            .iter()
            .filter(|warning| is_new(warning))
            .cloned()
            .collect();
        warnings.extend(new);
    }
    let nothing = || {
        Problem::error("there is nothing to print for that choice of sheets")
            .hint("leave out --only or --player, or add --all")
    };
    let first = told
        .first()
        .map(|(path, _)| path.clone())
        .ok_or_else(nothing)?;
    staged.into_iter().try_for_each(Staged::commit)?;
    output::complain(&warnings);
    told.iter().for_each(|(_, line)| output::say(line));
    Ok(first)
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

fn format_of(target: &Path) -> Result<Format, Problem> {
    match target
        .extension()
        .map(|extension| extension.to_string_lossy().to_lowercase())
        .as_deref()
    {
        Some("pdf") => Ok(Format::Pdf),
        Some("png") => Ok(Format::Png),
        Some("svg") => Ok(Format::Svg),
        _ => Err(
            Problem::error(format!("cannot tell what to write to {}", target.display()))
                .hint("end its name in .pdf, .png or .svg"),
        ),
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
        .find(|name| !taken.contains(&names::fold(name)))
        .unwrap_or(plain);
    taken.push(names::fold(&name));
    name
}
