//! `warledger blips`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use warledger::{BlipPart, Problem, SheetName, Side, text};

use super::delivery::Destination;
use super::disk::{CampaignFile, DiskFonts, guard};
use super::paper::{self, BlipArgs, PageArgs};
use super::{Done, chance, import, keyword, output, print, progress};

/// Make fog-of-war counters and lists, for a campaign or a pick-up game
#[derive(clap::Args, Default)]
#[command(after_help = "Example:\n  \
        warledger blips -o blips.pdf\n  \
        warledger blips ann.rosz bo.txt --sides Ann,Bo --fold\n  \
        warledger blips war.toml --small 1in --shape square")]
pub struct Args {
    /// An army list for each side, or one campaign
    #[arg(value_name = "LIST")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub page: PageArgs,
    /// The sides' names
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    pub sides: Vec<String>,
    /// The pack for the game between these two players of a campaign, the attacker first
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub game: Vec<String>,
    /// Add the two sides' counters to that pack
    #[arg(long, requires = "game")]
    pub all: bool,
    /// Only these parts
    #[arg(
        long,
        value_name = "PART,...",
        value_delimiter = ',',
        value_parser = keyword::parser::<BlipPart>(),
        ignore_case = true
    )]
    pub only: Vec<BlipPart>,
    /// Open the result
    #[arg(long)]
    pub open: bool,
    #[command(flatten)]
    pub blips: BlipArgs,
}

pub fn run(args: &Args) -> Done {
    warledger::warm_up();
    match args.files.iter().find(|file| CampaignFile::is_at(file)) {
        Some(file) => for_campaign(args, file),
        None if args.game.is_empty() => for_pickup(args),
        None => Err(Problem::error("--game needs a campaign file")
            .hint("for a pick-up game, name the sides with --sides")
            .into()),
    }
}

/// For the usual file name, so that a part never takes the place of the whole.
fn part_names(args: &Args) -> Vec<&'static str> {
    let parts = args.only.iter().map(|part| part.key());
    ["blips"].into_iter().chain(parts).collect()
}

fn for_campaign(args: &Args, file: &Path) -> Done {
    if args.files.len() > 1 || !args.sides.is_empty() {
        let problem = Problem::error(format!(
            "{} is a campaign, whose players are the sides",
            file.display()
        ));
        return Err(problem
            .hint("give it alone, without --sides; for one player, use print with --only blips --player NAME")
            .into());
    }
    let mut only = vec![SheetName::Blips];
    if !args.game.is_empty() && args.only.is_empty() {
        only.extend([SheetName::Battle, SheetName::Pools]);
    }
    let print = print::Args {
        file: file.to_owned(),
        page: args.page.clone(),
        blips: args.blips.clone(),
        only,
        game: args.game.clone(),
        all: args.all || args.game.is_empty(),
        open: args.open,
        ..print::Args::default()
    };
    print::once(&print, args.only.clone(), &part_names(args))
}

fn for_pickup(args: &Args) -> Done {
    let count = args.sides.len().max(args.files.len());
    let sides: Result<Vec<Side>, Problem> = (0..count).map(|index| side(args, index)).collect();
    let sides = sides?;
    let named = args.page.output.as_deref();
    if let Some(named) = named {
        guard::refuse_input(named, &args.files)?;
    }
    let mut options = paper::options(&args.page, &args.blips)?;
    options.parts.clone_from(&args.only);
    options.fonts = Some(Arc::new(DiskFonts::new(&args.page.font_path)?));
    let mut dice = chance::dice(args.blips.seed);
    let print = || warledger::pick_up_blips(&sides, &options, &mut dice);
    let documents = progress::during("Printing", print)?;
    let usual = PathBuf::from(part_names(args).join("-") + ".pdf");
    Ok(Destination::new(named, &usual, args.open).deliver(&documents, &args.files)?)
}

/// A side that is not named takes its list's file name.
fn side(args: &Args, index: usize) -> Result<Side, Problem> {
    let mut side = Side::default();
    side.name = args.sides.get(index).cloned();
    let Some(file) = args.files.get(index) else {
        return Ok(side);
    };
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    side.nickname = Some(stem.into_owned()).filter(|stem| stem != "-");
    let list = import::read_list(file)?;
    output::complain(list.warnings());
    let guessed = list.guessed();
    if !guessed.is_empty() {
        let name = side.name.as_deref().or(side.nickname.as_deref());
        output::notice(format!(
            "check these blip sizes for {}, which rest on a guess: {}",
            name.unwrap_or("the pasted list"),
            text::some_of(&guessed, "and")
        ));
    }
    side.list = Some(list);
    Ok(side)
}
