//! `warledger blips`

use std::path::{Path, PathBuf};

use super::paper::{BlipOptions, PageOptions};
use super::{Done, delivery, import, output, print};
use crate::army::Unit;
use crate::campaign::CampaignFile;
use crate::campaign::print::Defaults;
use crate::dice::Dice;
use crate::input::names;
use crate::limits;
use crate::press::Press;
use crate::problem::{Problem, Problems};
use crate::rules::Rules;
use crate::sheets::SheetName;
use crate::sheets::blips::{self, Part, Pickup};

const USUAL_SIDES: [&str; 2] = ["Alpha", "Bravo"];

/// Make fog-of-war counters and lists, for a campaign or a pick-up game
#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
        warledger blips -o blips.pdf\n  \
        warledger blips ann.rosz bo.txt --sides Ann,Bo --fold\n  \
        warledger blips war.toml --small 1in --shape square")]
pub struct Args {
    /// An army list for each side, or one campaign
    #[arg(value_name = "LIST")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    page: PageOptions,
    /// The sides' names
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    sides: Vec<String>,
    /// Only these parts
    #[arg(
        long,
        value_name = "PART,...",
        value_delimiter = ',',
        ignore_case = true
    )]
    only: Vec<Part>,
    /// Open the result
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    blips: BlipOptions,
}

pub fn run(args: &Args) -> Done {
    Press::warm_up();
    let written = match args.files.iter().find(|file| CampaignFile::is_at(file)) {
        Some(file) => for_campaign(args, file)?,
        None => for_pickup(args)?,
    };
    if args.open {
        delivery::show(&written);
    }
    Ok(())
}

fn for_campaign(args: &Args, file: &Path) -> Result<PathBuf, Problems> {
    if args.files.len() > 1 || !args.sides.is_empty() {
        let problem = Problem::error(format!(
            "{} is a campaign, whose players are the sides",
            file.display()
        ));
        return Err(problem
            .hint("give it alone, without --sides; for one player, use print with --only blips --player NAME")
            .into());
    }
    let (page, blips) = (args.page.clone(), args.blips.clone());
    let print = print::Args {
        file: file.to_owned(),
        page,
        blips,
        only: vec![SheetName::Blips],
        all: true,
        ..print::Args::default()
    };
    print::once(&print, args.only.clone(), "-blips")
}

fn for_pickup(args: &Args) -> Result<PathBuf, Problems> {
    let sides = sides(args)?;
    let defaults = Defaults::default();
    let request = args.blips.request(&defaults, args.only.clone())?;
    let kits = blips::pickup(
        &sides,
        &request,
        args.page.page(&defaults),
        &Rules::for_pickup()?,
        &mut Dice::new(args.blips.seed),
    )?;
    let target = args
        .page
        .output
        .clone()
        .unwrap_or_else(|| "blips.pdf".into());
    delivery::deliver(&kits, &mut args.page.press(None)?, &target, &args.files)
}

/// A side that is not named takes its list's file name.
fn sides(args: &Args) -> Result<Vec<Pickup>, Problems> {
    let count = Some(args.sides.len().max(args.files.len()))
        .filter(|&count| count > 0)
        .unwrap_or(USUAL_SIDES.len());
    if count > *limits::PLAYERS.end() {
        return Err(Problem::error(format!(
            "that is {count} sides, and the limit is {}",
            limits::PLAYERS.end()
        ))
        .hint("print them in two goes")
        .into());
    }
    let mut sides: Vec<Pickup> = Vec::new();
    for index in 0..count {
        let file = args.files.get(index);
        let stem = file
            .and_then(|file| file.file_stem())
            .map(|stem| stem.to_string_lossy().into_owned())
            .filter(|stem| stem != "-");
        let given = args.sides.get(index).map(|name| name.trim().to_owned());
        let mut name = given
            .clone()
            .or(stem)
            .unwrap_or_else(|| USUAL_SIDES[index % USUAL_SIDES.len()].to_owned());
        names::check(&name).map_err(|problem| {
            Problem::error(problem.message).hint("check the names in --sides")
        })?;
        if sides.iter().any(|side| names::same(&side.name, &name)) {
            if given.is_some() {
                return Err(Problem::error(format!("two sides are called {name}"))
                    .hint("give each its own name in --sides")
                    .into());
            }
            name = format!("{name} {}", index + 1);
        }
        let army = file
            .map(|file| import::read_list(file))
            .transpose()?
            .map(|list| {
                output::complain(&list.warnings);
                let guessed: Vec<&str> = list
                    .units
                    .iter()
                    .filter(|unit| unit.kind_guessed || unit.models_guessed)
                    .map(|unit| unit.profile.name.as_str())
                    .collect();
                if !guessed.is_empty() {
                    output::notice(format!(
                        "check these blip sizes for {name}, which rest on a guess: {}",
                        names::some_of(&guessed, "and")
                    ));
                }
                (
                    list.title.unwrap_or_else(|| name.clone()),
                    list.units
                        .into_iter()
                        .map(|unit| Unit::new(unit.profile, None))
                        .collect(),
                )
            });
        sides.push(Pickup { name, army });
    }
    Ok(sides)
}
