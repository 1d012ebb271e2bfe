//! The questions that `new` asks in a terminal.

use std::path::PathBuf;

use inquire::validator::Validation;
use inquire::{Confirm, InquireError, Select, Text};

use warledger::{CreateOptions, Edition, Problem, Size};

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

pub fn ask(args: &Args) -> Result<(PathBuf, CreateOptions), Problem> {
    let file = given_or(&args.file, || {
        parsed(
            Text::new("File to write:")
                .with_default("campaign.toml")
                .with_help_message("Enter takes the suggestion"),
            new_file,
        )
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
    let editions = Edition::ALL.map(|edition| (edition, edition.label()));
    let edition = given_or(&args.edition, || choose("Edition of the game:", &editions))?;
    let fog =
        Confirm::new("Play with fog of war?").with_help_message("units start as hidden blips");
    let fog = args.fog || fog.with_default(false).prompt().map_err(stopped)?;
    let mut options = CreateOptions::new(name, rules, players);
    options.size = size;
    options.edition = edition;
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
    parse: fn(&str) -> Result<T, String>,
) -> Result<T, Problem> {
    let validate = move |typed: &str| {
        Ok(parse(typed).map_or_else(|why| Validation::Invalid(why.into()), |_| Validation::Valid))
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

fn new_file(typed: &str) -> Result<PathBuf, String> {
    let mut file = PathBuf::from(typed.trim());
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
