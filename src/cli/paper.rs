//! The options that `print` and `blips` share.

use std::path::PathBuf;

use super::loaded::Loaded;
use crate::campaign::print::{BlipShape, Defaults, Ink, Paper, check_bleed, check_blip};
use crate::input::files;
use crate::input::length::Length;
use crate::press::{OwnTemplates, Press};
use crate::problem::Problem;
use crate::sheets::blips;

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
    let number = |text: &str| {
        text.trim()
            .parse()
            .map_err(|_| "give two whole numbers, as in 20,10".to_owned())
    };
    Ok([number(small)?, number(large)?])
}

impl BlipOptions {
    pub fn request(
        &self,
        defaults: &Defaults,
        only: Vec<blips::Part>,
    ) -> Result<blips::Request, Problem> {
        let usual = blips::Request::default();
        let mm =
            |given: Option<Length>, usual: f64, check: fn(Length) -> Result<Length, Problem>| {
                given.map_or(Ok(usual), |length| check(length).map(|length| length.mm))
            };
        Ok(blips::Request {
            sizes: [
                mm(self.small.or(defaults.small), usual.sizes[0], check_blip)?,
                mm(self.large.or(defaults.large), usual.sizes[1], check_blip)?,
            ],
            bleed: mm(self.bleed.or(defaults.bleed), usual.bleed, check_bleed)?,
            shape: self.shape.or(defaults.shape).unwrap_or(usual.shape),
            count: self.count,
            only,
            shuffle: self.shuffle || self.fold,
            fold: self.fold,
        })
    }
}

impl PageOptions {
    pub fn page(&self, defaults: &Defaults) -> (Paper, Ink) {
        (
            self.paper.or(defaults.paper).unwrap_or_default(),
            self.ink.or(defaults.ink).unwrap_or_default(),
        )
    }

    pub fn press(&self, loaded: Option<&Loaded>) -> Result<Press, Problem> {
        if let Some(absent) = self.font_path.iter().find(|path| !path.exists()) {
            return Err(Problem::error(format!(
                "there is no font or folder at {}",
                absent.display()
            ))
            .hint("check --font-path"));
        }
        Ok(Press::new(
            loaded.map(own_templates).transpose()?.flatten(),
            self.font_path.clone(),
        ))
    }
}

pub fn own_templates(loaded: &Loaded) -> Result<Option<OwnTemplates>, Problem> {
    let Some(typed) = &loaded.campaign.print.templates else {
        return Ok(None);
    };
    let not_a_folder = || {
        Problem::error(format!("{} is not a folder", typed.value))
            .hint("name the folder that holds your templates")
    };
    let folder = files::within(loaded.file.folder(), &typed.value).and_then(|folder| {
        if folder.is_dir() {
            Ok(folder)
        } else {
            Err(not_a_folder())
        }
    });
    let folder = folder.map_err(|problem| problem.at(loaded.campaign.place(typed.span)))?;
    Ok(Some(OwnTemplates {
        folder,
        shown: loaded.file.path.with_file_name(&typed.value),
    }))
}
