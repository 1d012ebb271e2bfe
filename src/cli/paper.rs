//! What `print` and `blips` share: their options, and getting a kit onto the disk.

use std::path::{Path, PathBuf};

use super::loaded::Loaded;
use super::{output, progress};
use crate::campaign::print::{BlipShape, Defaults, Ink, Paper};
use crate::campaign::safe_write::Staged;
use crate::input::length::Length;
use crate::input::numbers::counted;
use crate::input::{files, names};
use crate::press::{Format, OwnTemplates, Press};
use crate::problem::{Problem, Problems};
use crate::sheets::{Kit, blips};

#[derive(clap::Args, Clone, Default)]
pub struct PageOptions {
    /// Where to write: a .pdf, or .png or .svg for a picture of each page
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The paper size [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    /// How much ink to use [default: full]
    #[arg(long, ignore_case = true)]
    ink: Option<Ink>,
    /// A font, or a folder of them, for characters that the built-in fonts lack
    #[arg(long, value_name = "PATH")]
    font_path: Vec<PathBuf>,
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Blips")]
pub struct BlipOptions {
    /// The width of a small blip, in millimetres or inches [default: 32mm]
    #[arg(long, value_name = "WIDTH")]
    small: Option<Length>,
    /// The width of a large blip [default: 50mm]
    #[arg(long, value_name = "WIDTH")]
    large: Option<Length>,
    /// How many small and large blips each side gets, as in 20,10
    #[arg(long, value_name = "SMALL,LARGE", value_parser = count)]
    count: Option<[usize; 2]>,
    /// Square blips share their cut lines [default: round]
    #[arg(long, ignore_case = true)]
    shape: Option<BlipShape>,
    /// How far the colour runs past the cut line [default: 1.5mm]
    #[arg(long, value_name = "WIDTH")]
    bleed: Option<Length>,
    /// Number the blip lists at random, in one private file for each player
    #[arg(long)]
    shuffle: bool,
    /// Shuffle, and add fold-over counters with each unit's name underneath
    #[arg(long)]
    fold: bool,
    /// Make the shuffle repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

fn count(typed: &str) -> Result<[usize; 2], String> {
    let (small, large) = typed.split_once(',').unwrap_or((typed, "0"));
    let number = |text: &str| text.trim().parse().map_err(|_| "give two whole numbers, as in 20,10".to_owned());
    Ok([number(small)?, number(large)?])
}

impl BlipOptions {
    pub fn request(&self, defaults: &Defaults, only: Vec<blips::Part>) -> blips::Request {
        let usual = blips::Request::default();
        let mm = |given: Option<Length>, in_file: Option<Length>, usual: f64| {
            given.or(in_file).map_or(usual, |length| length.mm)
        };
        blips::Request {
            sizes: [mm(self.small, defaults.small, usual.sizes[0]), mm(self.large, defaults.large, usual.sizes[1])],
            bleed: mm(self.bleed, defaults.bleed, usual.bleed),
            shape: self.shape.or(defaults.shape).unwrap_or(usual.shape),
            count: self.count,
            only,
            shuffle: self.shuffle || self.fold,
            fold: self.fold,
        }
    }
}

impl PageOptions {
    pub fn page(&self, defaults: &Defaults) -> (Paper, Ink) {
        (self.paper.or(defaults.paper).unwrap_or_default(), self.ink.or(defaults.ink).unwrap_or_default())
    }

    pub fn press(&self, loaded: Option<&Loaded>) -> Result<Press, Problem> {
        if let Some(absent) = self.font_path.iter().find(|path| !path.exists()) {
            return Err(
                Problem::error(format!("there is no font or folder at {}", absent.display())).hint("check --font-path")
            );
        }
        Ok(Press::new(loaded.map(own_templates).transpose()?.flatten(), self.font_path.clone()))
    }
}

fn own_templates(loaded: &Loaded) -> Result<Option<OwnTemplates>, Problem> {
    let Some(typed) = &loaded.campaign.print.templates else { return Ok(None) };
    let not_a_folder =
        || Problem::error(format!("{} is not a folder", typed.value)).hint("name the folder that holds your templates");
    let folder = files::within(loaded.file.folder(), &typed.value)
        .and_then(|folder| if folder.is_dir() { Ok(folder) } else { Err(not_a_folder()) });
    let folder = folder.map_err(|problem| problem.at(loaded.campaign.place(typed.span)))?;
    Ok(Some(OwnTemplates { folder, shown: loaded.file.path.with_file_name(&typed.value) }))
}

/// Writes every kit or none, and returns the first file. `inputs` are never written over.
pub fn deliver(kits: &[Kit], press: &mut Press, target: &Path, inputs: &[PathBuf]) -> Result<PathBuf, Problems> {
    let refuse_input =
        |path: &Path| match inputs.iter().find(|input| same_file::is_same_file(input, path).unwrap_or(false)) {
            Some(input) => Err(Problem::error(format!("-o would write over {} itself", input.display()))
                .hint("give the kit a name of its own, such as kit.pdf")),
            None => Ok(()),
        };
    refuse_input(target)?;
    let format = format_of(target)?;
    let (mut staged, mut told, mut warnings, mut taken) = (Vec::new(), Vec::new(), Vec::<Problem>::new(), Vec::new());
    for kit in kits {
        let (printed, files) = progress::during("Printing", || {
            let printed = press.print(kit)?;
            printed.export(format).map(|files| (printed, files)).map_err(Problems::from)
        })?;
        let first = kit
            .private_to
            .as_ref()
            .map_or(target.to_owned(), |player| with_suffix(target, &file_name_of(player, &mut taken)));
        let paths: Vec<PathBuf> = (1..=files.len())
            .map(|page| if page == 1 { first.clone() } else { with_suffix(&first, &page.to_string()) })
            .collect();
        for (path, bytes) in paths.iter().zip(&files) {
            refuse_input(path)?;
            staged.push(Staged::new(path, bytes)?);
        }
        let rest =
            paths.last().filter(|_| paths.len() > 1).map(|last| format!(" to {}", last.display())).unwrap_or_default();
        let whose = kit.private_to.as_ref().map(|player| format!(", for {player}'s eyes only")).unwrap_or_default();
        told.push((
            first.clone(),
            format!("Wrote {}{rest}: {}{whose}.", first.display(), counted(printed.page_count(), "page")),
        ));
        let is_new = |warning: &Problem| warnings.iter().all(|old| old.message != warning.message);
        let new: Vec<Problem> = printed.warnings.iter().filter(|warning| is_new(warning)).cloned().collect();
        warnings.extend(new);
    }
    let nothing = || {
        Problem::error("there is nothing to print for that choice of sheets")
            .hint("leave out --only or --player, or add --all")
    };
    let first = told.first().map(|(path, _)| path.clone()).ok_or_else(nothing)?;
    staged.into_iter().try_for_each(Staged::commit)?;
    output::complain(&warnings);
    told.iter().for_each(|(_, line)| output::say(line));
    Ok(first)
}

/// The kit is written either way, so a viewer that does not start is only a warning.
pub fn show(path: &Path) {
    if open::that_detached(path).is_err() {
        output::complain(&[
            Problem::warning(format!("found no program to open {}", path.display())).hint("open it yourself")
        ]);
    }
}

fn format_of(target: &Path) -> Result<Format, Problem> {
    match target.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
        Some("pdf") => Ok(Format::Pdf),
        Some("png") => Ok(Format::Png),
        Some("svg") => Ok(Format::Svg),
        _ => Err(Problem::error(format!("cannot tell what to write to {}", target.display()))
            .hint("end its name in .pdf, .png or .svg")),
    }
}

/// `kit.pdf` and "2" give `kit-2.pdf`.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let part = |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().into_owned();
    path.with_file_name(format!("{}-{suffix}.{}", part(path.file_stem()), part(path.extension())))
}

/// A name that is legal on every system, and differs from those `taken` even where letter case does not count.
/// It follows a hyphen, so it cannot be one that Windows reserves, and it has no hyphen, so it cannot be a page's.
fn file_name_of(player: &str, taken: &mut Vec<String>) -> String {
    let words: Vec<&str> = player.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let plain: String = words.join("_").chars().take(40).collect();
    let plain = if plain.chars().all(char::is_numeric) { format!("player{plain}") } else { plain };
    let mut candidates = [plain.clone()].into_iter().chain((2..).map(|number| format!("{plain}_{number}")));
    let name = candidates.find(|name| !taken.contains(&names::fold(name))).unwrap_or(plain);
    taken.push(names::fold(&name));
    name
}
