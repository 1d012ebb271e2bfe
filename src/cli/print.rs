//! `warledger print`

use std::path::PathBuf;

use warledger::{BlipPart, PrintOptions, SheetName};

use super::delivery::Destination;
use super::disk::{DiskFonts, guard};
use super::opened::Opened;
use super::paper::{self, BlipArgs, PageArgs};
use super::print_job::PrintJob;
use super::{Done, watch};

const MOST_TILES: usize = PrintOptions::MOST_TILES;
/// How much of a player's name goes into a file's.
const LONGEST_NAME: usize = 40;

/// Make the kit for the coming or open turn
#[derive(clap::Args, Clone, Default)]
#[command(after_help = "Example:\n  \
        warledger print war.toml --paper letter --open\n  \
        warledger print war.toml --only map -o map.png")]
pub struct Args {
    /// The campaign
    pub file: PathBuf,
    #[command(flatten)]
    pub page: PageArgs,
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
    /// Only the pack for the game between these two, the attacker first; --all adds their counters
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub game: Vec<String>,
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
    pub blips: BlipArgs,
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
    warledger::warm_up();
    let mut args = args.clone();
    if !args.watch {
        return once(&args, Vec::new(), &args.part_names());
    }
    watch::repeat(&args.file.clone(), || {
        once(&args, Vec::new(), &args.part_names())?;
        args.open = false;
        Ok(())
    })
}

impl Args {
    /// What sets this printing apart from the whole kit.
    fn part_names(&self) -> Vec<&'static str> {
        let sheets = SheetName::ALL.into_iter();
        let sheets = sheets.filter(|sheet| self.only.contains(sheet));
        let poster = self.poster.map(|_| "poster");
        sheets.map(SheetName::key).chain(poster).collect()
    }

    /// As in `war-phase-4-ann-orders.pdf`, so that a part never takes the place of the kit, or of another part.
    fn usual_path(&self, turn: Option<String>, part_names: &[&str]) -> PathBuf {
        let when = match turn {
            _ if self.blank => "pad".to_owned(),
            Some(turn) => turn,
            None => "final".to_owned(),
        };
        let players = self.game.iter().chain(&self.player);
        let mut words = vec![when];
        words.extend(players.map(|name| {
            name.trim()
                .to_lowercase()
                .chars()
                .take(LONGEST_NAME)
                .collect()
        }));
        words.extend(part_names.iter().map(|&name| name.to_owned()));
        let suffix = words.join("-").replace(|c: char| !c.is_alphanumeric(), "-");
        let stem = self.file.file_stem().unwrap_or_default().to_string_lossy();
        self.file.with_file_name(format!("{stem}-{suffix}.pdf"))
    }
}

/// `parts` picks among the blips, and `part_names` go in the usual file name.
pub fn once(args: &Args, parts: Vec<BlipPart>, part_names: &[&str]) -> Done {
    let opened = Opened::open(&args.file)?;
    let position = opened.position(args.turn)?;
    let named = args.page.output.as_deref();
    if let Some(named) = named {
        guard::refuse_input(named, &opened.inputs())?;
    }
    let mut options = paper::options(&args.page, &args.blips)?;
    options.only = if args.only.is_empty() {
        pictured_sheet(args).into_iter().collect()
    } else {
        args.only.clone()
    };
    options.player.clone_from(&args.player);
    options.game.clone_from(&args.game);
    options.all = args.all;
    options.spare = args.spare;
    options.blank = args.blank;
    options.poster = args.poster;
    options.parts = parts;
    let usual = args.usual_path(position.turn_label(), part_names);
    let job = PrintJob {
        campaign: args.file.clone().into(),
        turn: args.turn,
        options,
        fonts: DiskFonts::new(&args.page.font_path)?,
        seed: args.blips.seed,
        destination: Destination::new(named, &usual, args.open),
    };
    job.run(&opened, &position)
}

/// `-o map.png` plainly asks for the map, and not for a picture of every page.
fn pictured_sheet(args: &Args) -> Option<SheetName> {
    let output = args.page.output.as_ref().filter(|output| {
        output
            .extension()
            .is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf"))
    })?;
    SheetName::find(output.file_stem()?.to_str()?)
}
