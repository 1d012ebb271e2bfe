//! `warledger print`

use std::path::PathBuf;

use warledger::{BlipPart, PrintOptions, Problems, SheetName};

use super::opened::Opened;
use super::paper::{self, BlipArgs, PageArgs};
use super::{Done, chance, delivery, keyword, output, progress, watch};

const MOST_TILES: usize = PrintOptions::MOST_TILES;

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
        value_parser = keyword::parser::<SheetName>(),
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
pub fn once(args: &Args, parts: Vec<BlipPart>, suffix: &str) -> Result<PathBuf, Problems> {
    let opened = Opened::open(&args.file)?;
    let position = opened.position(args.turn)?;
    let when = match position.turn_label() {
        _ if args.blank => "pad".to_owned(),
        Some(turn) => turn.replace(|c: char| !c.is_alphanumeric(), "-"),
        None => "final".to_owned(),
    };
    // A pack must not take the place of the night's kit, or of another game's.
    let sides = args.game.iter().map(|name| {
        format!(
            "-{}",
            name.trim().replace(|c: char| !c.is_alphanumeric(), "-")
        )
    });
    let when = when + &sides.collect::<String>().to_lowercase();
    let stem = args.file.file_stem().unwrap_or_default().to_string_lossy();
    let usual = args
        .file
        .with_file_name(format!("{stem}-{when}{suffix}.pdf"));
    let target = args.page.output.as_ref().unwrap_or(&usual);
    delivery::refuse_input(target, &opened.inputs())?;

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
    let mut dice = chance::dice(args.blips.seed);
    let documents = progress::during("Printing", || position.print(&options, &mut dice))?;
    for file in opened.folder.unexpected_inputs() {
        output::notice(format!(
            "a template read {file}, so look at the pages before you pass them on"
        ));
    }
    let named = args.page.output.as_deref();
    Ok(delivery::deliver(
        &documents,
        target,
        named,
        &opened.inputs(),
    )?)
}

/// `-o map.png` plainly asks for the map, and not for a picture of every page.
fn pictured_sheet(args: &Args) -> Option<SheetName> {
    let output = args.page.output.as_ref().filter(|output| {
        output
            .extension()
            .is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf"))
    })?;
    keyword::find(output.file_stem()?.to_str()?)
}
