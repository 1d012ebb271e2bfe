//! `warledger blips`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use warledger::{ArmyList, BlipPart, Edition, Problem, SheetName, Side, text};

use super::delivery::Destination;
use super::disk::{CampaignFile, DiskFonts, guard};
use super::paper::{self, BlipArgs, PageArgs};
use super::{Done, chance, import, output, print, progress};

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
        ignore_case = true
    )]
    pub only: Vec<BlipPart>,
    /// For a pick-up game. The default is that of its lists, or else the newest
    #[arg(long, ignore_case = true)]
    pub edition: Option<Edition>,
    #[command(flatten)]
    pub review: import::ReviewArgs,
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
        None if args.game.is_empty() => for_pickup(args, read_lists(args)?),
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
    if args.edition.is_some() || args.review.accept || !args.review.drop.is_empty() {
        let problem = Problem::error("--edition, --accept and --drop are for a pick-up game");
        return Err(problem
            .hint("a campaign has its own units, and its edition is house.edition")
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

fn read_lists(args: &Args) -> Result<Vec<ArmyList>, Problem> {
    let lists = args.files.iter().map(|file| import::read_list(file));
    let mut lists: Vec<ArmyList> = lists.collect::<Result<_, _>>()?;
    args.review.apply(&mut lists)?;
    for list in &lists {
        if list.doubts().is_empty() && args.review.drop.is_empty() && !args.review.accept {
            output::complain(list.warnings());
        } else {
            import::show(list);
        }
    }
    Ok(lists)
}

/// `lists` are those of `args.files`.
pub fn for_pickup(args: &Args, lists: Vec<ArmyList>) -> Done {
    let mut lists = lists.into_iter();
    let count = args.sides.len().max(args.files.len());
    let sides: Vec<Side> = (0..count)
        .map(|index| side(args, index, lists.next()))
        .collect();
    let named = args.page.output.as_deref();
    if let Some(named) = named {
        guard::refuse_input(named, &args.files)?;
    }
    let mut options = paper::options(&args.page, &args.blips)?;
    options.parts.clone_from(&args.only);
    options.edition = args.edition;
    options.fonts = Some(Arc::new(DiskFonts::new(&args.page.font_path)?));
    let mut dice = chance::dice(args.blips.seed);
    let print = || warledger::pick_up_blips(&sides, &options, &mut dice);
    let documents = progress::during("Printing", print)?;
    sides.iter().for_each(note_guesses);
    let usual = PathBuf::from(part_names(args).join("-") + ".pdf");
    Ok(Destination::new(named, &usual, args.open).deliver(&documents, &args.files)?)
}

/// A side that is not named takes its list's file name.
fn side(args: &Args, index: usize, list: Option<ArmyList>) -> Side {
    let stem = args.files.get(index).and_then(|file| file.file_stem());
    let mut side = Side::default();
    side.name = args.sides.get(index).cloned();
    side.nickname = stem
        .filter(|&stem| stem != "-")
        .map(|stem| stem.to_string_lossy().into_owned());
    side.list = list;
    side
}

fn note_guesses(side: &Side) {
    let guessed = side
        .list
        .as_ref()
        .map(ArmyList::guessed_blips)
        .unwrap_or_default();
    if !guessed.is_empty() {
        let name = side.name.as_deref().or(side.nickname.as_deref());
        output::notice(format!(
            "check these blip sizes for {}, which rest on a guess: {}",
            name.unwrap_or("the pasted list"),
            text::some_of(&guessed, "and")
        ));
    }
}
