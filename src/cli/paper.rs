//! The options that `print` and `blips` share.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use warledger::{BlipShape, Format, Ink, Length, Paper, PrintOptions, Problem};

#[derive(clap::Args, Clone, Default)]
pub struct PageArgs {
    /// Where to write: a .pdf, or .png or .svg for a picture of each page
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The paper size [default: a4]
    #[arg(long, ignore_case = true)]
    pub paper: Option<Paper>,
    /// How much ink to use [default: full]
    #[arg(long, ignore_case = true)]
    pub ink: Option<Ink>,
    /// A font, or a folder of them, for characters that the built-in fonts lack
    #[arg(long, value_name = "PATH")]
    pub font_path: Vec<PathBuf>,
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Blips")]
pub struct BlipArgs {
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
    let number = |text: &str| {
        text.trim()
            .parse()
            .map_err(|_| "give two whole numbers, as in 20,10".to_owned())
    };
    Ok([number(small)?, number(large)?])
}

/// What these flags ask for, in the format that the name of `-o` gives.
pub fn options(page: &PageArgs, blips: &BlipArgs) -> Result<PrintOptions, Problem> {
    let mut options = PrintOptions::default();
    if let Some(output) = &page.output {
        options.format = format_of(output)?;
    }
    options.paper = page.paper;
    options.ink = page.ink;
    options.small = blips.small;
    options.large = blips.large;
    options.bleed = blips.bleed;
    options.shape = blips.shape;
    options.count = blips.count;
    options.shuffle = blips.shuffle;
    options.fold = blips.fold;
    Ok(options)
}

fn format_of(target: &Path) -> Result<Format, Problem> {
    let extension = target.extension().unwrap_or_default().to_string_lossy();
    Format::from_str(&extension, true).map_err(|_| {
        Problem::error(format!("cannot tell what to write to {}", target.display()))
            .hint("end its name in .pdf, .png or .svg")
    })
}
