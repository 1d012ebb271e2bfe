//! `warledger print`

use std::path::PathBuf;

use clap::ValueEnum;

use super::loaded::Loaded;
use super::paper::{BlipOptions, PageOptions};
use super::{Done, delivery, watch};
use crate::campaign::print::check_spare;
use crate::dice::Dice;
use crate::press::Press;
use crate::problem::{Problem, Problems};
use crate::sheets::{self, SheetName, blips};

const MOST_TILES: usize = 10;

/// Make the kit for the coming or open turn
#[derive(clap::Args, Clone, Default)]
#[command(after_help = "Example:\n  \
        warledger print war.toml --paper letter --open\n  \
        warledger print war.toml --only map -o map.png")]
pub struct Args {
    /// The campaign
    pub file: PathBuf,
    #[command(flatten)]
    pub page: PageOptions,
    /// Only these sheets
    #[arg(
        long,
        value_name = "NAME,...",
        value_delimiter = ',',
        ignore_case = true
    )]
    pub only: Vec<SheetName>,
    /// Only this player's sheets
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// The kit as it was when this turn began
    #[arg(long, value_name = "N")]
    pub turn: Option<usize>,
    /// Add the reference sheets, which otherwise come only before the first turn
    #[arg(long)]
    pub all: bool,
    /// Add this many blank order forms
    #[arg(long, value_name = "N")]
    pub spare: Option<u32>,
    /// An undated pad, for some weeks without a computer
    #[arg(long)]
    pub blank: bool,
    /// Spread the map over pages across and down, as in 2x2
    #[arg(long, value_name = "AxD", value_parser = poster)]
    pub poster: Option<(usize, usize)>,
    /// Open the result
    #[arg(long)]
    pub open: bool,
    /// Print again each time the campaign or a template is saved
    #[arg(long)]
    pub watch: bool,
    #[command(flatten)]
    pub blips: BlipOptions,
}

fn poster(typed: &str) -> Result<(usize, usize), String> {
    let pages = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|pages| (1..=MOST_TILES).contains(pages))
    };
    let parts = typed
        .split_once(['x', 'X', '×'])
        .and_then(|(across, down)| pages(across).zip(pages(down)));
    parts.ok_or_else(|| {
        format!("give the pages across and down, each from 1 to {MOST_TILES}, as in 2x2")
    })
}

pub fn run(args: &Args) -> Done {
    Press::warm_up();
    let mut should_open = args.open;
    let mut print = || {
        let written = once(args, Vec::new(), "")?;
        if std::mem::take(&mut should_open) {
            delivery::show(&written);
        }
        Ok(())
    };
    if args.watch {
        watch::repeat(&args.file, print)
    } else {
        print()
    }
}

/// `parts` picks among the blips, and `suffix` goes in the default file name. Returns the first file written.
pub fn once(args: &Args, parts: Vec<blips::Part>, suffix: &str) -> Result<PathBuf, Problems> {
    let loaded = Loaded::open(&args.file)?;
    let (outcome, campaign) = (loaded.view(args.turn)?, &loaded.campaign);
    let spare = check_spare(args.spare.or(campaign.print.spare).unwrap_or(0))?;
    let (paper, ink) = args.page.page(&campaign.print);
    let request = sheets::Request {
        paper,
        ink,
        only: if args.only.is_empty() {
            pictured_sheet(args).into_iter().collect()
        } else {
            args.only.clone()
        },
        player: args
            .player
            .as_deref()
            .map(|name| campaign.find_player(name))
            .transpose()?,
        all: args.all,
        spare: spare as usize,
        blank: args.blank,
        poster: args.poster,
        blips: args.blips.request(&campaign.print, parts)?,
    };
    let kits = sheets::kits(&outcome, &request, &mut Dice::new(args.blips.seed))?;
    if request.blips.shuffle && kits.iter().all(|kit| kit.private_to.is_none()) {
        let problem = Problem::error("this kit has no blip lists to shuffle");
        return Err(problem
            .hint("add --only blips, or turn on house.fog_of_war")
            .into());
    }
    let state = &outcome.state;
    let when = match &state.ending {
        _ if args.blank => "pad".to_owned(),
        Some(_) => "final".to_owned(),
        None => state
            .rules
            .turn_label(state.turn)
            .replace(|c: char| !c.is_alphanumeric(), "-"),
    };
    let stem = args.file.file_stem().unwrap_or_default().to_string_lossy();
    let target = args.page.output.clone().unwrap_or_else(|| {
        args.file
            .with_file_name(format!("{stem}-{when}{suffix}.pdf"))
    });
    delivery::deliver(
        &kits,
        &mut args.page.press(Some(&loaded))?,
        &target,
        std::slice::from_ref(&args.file),
    )
}

/// `-o map.png` plainly asks for the map, and not for a picture of every page.
fn pictured_sheet(args: &Args) -> Option<SheetName> {
    let output = args.page.output.as_ref().filter(|output| {
        output
            .extension()
            .is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf"))
    })?;
    SheetName::from_str(output.file_stem()?.to_str()?, true).ok()
}
