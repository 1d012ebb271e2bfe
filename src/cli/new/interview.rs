//! The questions that `new` asks in a terminal.

use std::path::{Path, PathBuf};

use inquire::validator::Validation;
use inquire::{Confirm, InquireError, Select, Text};

use warledger::{CreateOptions, Edition, Games, Problem, Size};

use super::args::Args;
use super::naming::{campaign_name, name_from};
use crate::cli::disk::{files, safe_write};

const RULES: [(&str, &str); 2] = [
    (
        "conquest",
        "Conquest: secret orders, warp storms and a race for Holy Terra",
    ),
    (
        "stellar",
        "Stellar: standing armies that cross a star chart and gain traits",
    ),
];
const SIZES: [(Size, &str); 3] = [
    (Size::Medium, "Medium"),
    (Size::Small, "Small"),
    (Size::Large, "Large"),
];

const GAMES: [(Games, &str); 2] = [
    (
        Games::OneEach,
        "One each: players are paired, so a phase fits a club night",
    ),
    (
        Games::All,
        "As many as are ordered: everyone attacks, and may defend several times",
    ),
];
const TAKES_SUGGESTION: &str = "Enter takes the suggestion";

pub fn ask(args: &Args) -> Result<(PathBuf, CreateOptions), Problem> {
    let file = given_or(&args.file, || {
        let usual = files::usual_folder().display().to_string();
        let question = Text::new("Folder to keep it in:").with_default(&usual);
        let folder = parsed(
            question.with_help_message(TAKES_SUGGESTION),
            existing_folder,
        )?;
        let question = Text::new("File to write:").with_default("campaign.toml");
        parsed(question.with_help_message(TAKES_SUGGESTION), move |typed| {
            new_file(&folder, typed)
        })
    })?;
    let rules = given_or(&args.rules, || choose("Rules:", &RULES).map(str::to_owned))?;
    let players = given_or(&args.players, || {
        parsed(
            Text::new("Players:").with_help_message("two to ten names with commas: Ann, Bo, Cy"),
            str::parse,
        )
    })?;
    let name = given_or(&args.name, || {
        let question = Text::new("The campaign's name:").with_help_message("printed on every page");
        parsed(question.with_default(&name_from(&file)), campaign_name)
    })?;
    let size = given_or(&args.size, || choose("Size of the map:", &SIZES))?;
    let games = match rules.eq_ignore_ascii_case("conquest") {
        true => given_or(&args.games, || {
            choose("How many games does a player have in a night?", &GAMES)
        })?,
        false => args.games.unwrap_or_default(),
    };
    let question = Text::new("How many nights will it last?")
        .with_help_message("Enter alone plays on until someone wins, or you call it");
    let nights = given_or(&args.nights.map(Some), || parsed(question, nights))?;
    let editions = Edition::ALL.map(|edition| (edition, edition.label()));
    let edition = given_or(&args.edition, || choose("Edition of the game:", &editions))?;
    let fog =
        Confirm::new("Play with fog of war?").with_help_message("units start as hidden blips");
    let fog = args.fog || fog.with_default(false).prompt().map_err(stopped)?;
    let mut options = CreateOptions::new(name, rules, players);
    options.size = size;
    options.edition = edition;
    options.games = games;
    options.nights = nights;
    options.fog = fog;
    Ok((file, options))
}

fn given_or<T: Clone>(
    given: &Option<T>,
    ask: impl FnOnce() -> Result<T, Problem>,
) -> Result<T, Problem> {
    given.clone().map_or_else(ask, Ok)
}

/// Asks again until `parse` takes the answer.
fn parsed<T: 'static>(
    question: Text<'_, '_>,
    parse: impl Fn(&str) -> Result<T, String> + Clone + 'static,
) -> Result<T, Problem> {
    let check = parse.clone();
    let validate = move |typed: &str| {
        Ok(check(typed).map_or_else(|why| Validation::Invalid(why.into()), |_| Validation::Valid))
    };
    parse(
        &question
            .with_validator(validate)
            .prompt()
            .map_err(stopped)?,
    )
    .map_err(Problem::error)
}

fn choose<T: Copy>(question: &str, options: &[(T, &str)]) -> Result<T, Problem> {
    let labels = options.iter().map(|&(_, label)| label).collect();
    Ok(options[Select::new(question, labels)
        .raw_prompt()
        .map_err(stopped)?
        .index]
        .0)
}

fn nights(typed: &str) -> Result<Option<u32>, String> {
    match typed.trim().parse() {
        _ if typed.trim().is_empty() => Ok(None),
        Ok(nights @ 1..) => Ok(Some(nights)),
        _ => Err("type a number, such as 8".to_owned()),
    }
}

fn existing_folder(typed: &str) -> Result<PathBuf, String> {
    let folder = std::path::absolute(typed.trim().trim_matches(['"', '\''])).ok();
    folder
        .filter(|folder| folder.is_dir())
        .ok_or_else(|| format!("there is no folder called {typed}"))
}

fn new_file(folder: &Path, typed: &str) -> Result<PathBuf, String> {
    let mut file = folder.join(typed.trim());
    if file.extension().is_none() && !file.set_extension("toml") {
        return Err("type a name, such as war.toml".to_owned());
    }
    if !files::folder_of(&file).is_dir() {
        return Err(format!(
            "there is no folder called {}",
            files::folder_of(&file).display()
        ));
    }
    safe_write::refuse_existing(&file)
        .map_err(|_| format!("{} already exists: choose another name", file.display()))?;
    Ok(file)
}

fn stopped(error: InquireError) -> Problem {
    match error {
        InquireError::OperationCanceled | InquireError::OperationInterrupted => {
            Problem::error("cancelled, so nothing was written")
        }
        error => Problem::error(format!("cannot ask in this terminal: {error}"))
            .hint("give the file, --rules and --players on the command line"),
    }
}
