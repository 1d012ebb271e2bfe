//! The questions that `new` asks in a terminal.

use std::path::{Path, PathBuf};

use inquire::validator::Validation;
use inquire::{Confirm, InquireError, Select, Text};

use warledger::{CreateOptions, Labelled, NewSide, Offer, Problem, Problems, Size, text};

use super::args::Args;
use super::naming::{campaign_name, name_from};
use crate::cli::disk::{files, safe_write};
use crate::cli::output;

const SIZES: [(Size, &str); 3] = [
    (Size::Small, "Small"),
    (Size::Medium, "Medium"),
    (Size::Large, "Large"),
];
const TAKES_SUGGESTION: &str = "Enter takes the suggestion";

pub fn ask(args: &Args) -> Result<(PathBuf, CreateOptions), Problems> {
    let file = args.file.clone().map_or_else(ask_file, Ok)?;
    let offer = match &args.rules {
        Some(rules) => warledger::offer(rules)?,
        None => ask_rules()?,
    };
    let mut options = args.options(&file, offer.rules);
    if !args.has_players() {
        ask_players(&offer, &mut options)?;
    }
    options.check_players(&offer)?;
    if args.name.is_none() {
        let question = Text::new("The campaign's name:").with_help_message("printed on every page");
        options.name = parsed(question.with_default(&name_from(&file)), campaign_name)?;
    }
    if offer.has_map && options.size.is_none() {
        let sizes = SIZES.map(|(value, label)| Labelled { value, label });
        options.size = Some(choose("Size of the map:", &sizes, offer.size)?);
    }
    if options.nights.is_none() {
        options.nights = ask_nights(&offer)?;
    }
    for choice in &offer.choices {
        let applies = !choice.needs_nights || options.nights.is_some();
        if applies && !options.choices.contains_key(choice.key) {
            let answer = choose(choice.question, &choice.options, choice.options[0].value)?;
            options.choices.insert(choice.key.into(), answer.into());
        }
    }
    if options.edition.is_none() {
        let question = "Edition of the game:";
        options.edition = Some(choose(question, &offer.editions, offer.edition)?);
    }
    if !options.fog {
        let fog = Confirm::new("Play with fog of war?").with_default(false);
        let fog = fog.with_help_message("units start as hidden blips");
        options.fog = fog.prompt().map_err(stopped)?;
    }
    Ok((file, options))
}

fn ask_file() -> Result<PathBuf, Problem> {
    let usual = files::usual_folder().display().to_string();
    let question = Text::new("Folder to keep it in:").with_default(&usual);
    let question = question.with_help_message(TAKES_SUGGESTION);
    let folder = parsed(question, existing_folder)?;
    let question = Text::new("File to write:").with_default("campaign.toml");
    let question = question.with_help_message(TAKES_SUGGESTION);
    parsed(question, move |typed| new_file(&folder, typed))
}

fn ask_rules() -> Result<Offer, Problems> {
    let mut offers = warledger::offers()?;
    let lines = offers.iter();
    let lines = lines.map(|offer| format!("{}: {}", offer.title, offer.line));
    let chosen = Select::new("Rules:", lines.collect()).raw_prompt();
    Ok(offers.swap_remove(chosen.map_err(stopped)?.index))
}

fn ask_players(offer: &Offer, options: &mut CreateOptions) -> Result<(), Problem> {
    loop {
        // After a mistake, each answer is there to be mended.
        options.sides = ask_sides(offer, &options.sides)?;
        options.players = if options.sides.is_empty() {
            ask_names(
                "Players:",
                "with commas between them: Ann, Bo, Cy",
                &options.players,
            )?
        } else {
            Vec::new()
        };
        match options.check_players(offer) {
            Ok(()) => return Ok(()),
            Err(problem) => output::complain(&[problem]),
        }
    }
}

fn ask_sides(offer: &Offer, earlier: &[NewSide]) -> Result<Vec<NewSide>, Problem> {
    if !offer.has_sides {
        return Ok(Vec::new());
    }
    let help = "such as Imperium, Chaos. Enter alone has everyone play for themselves";
    let side = |name: String| {
        let same = earlier.iter().find(|side| side.name == name);
        let members = same.map_or(&[][..], |side| &side.players);
        let question = format!("Who plays for {name}?");
        let players = ask_names(&question, "with commas: Ann, Bo", members)?;
        Ok(NewSide { name, players })
    };
    let names: Vec<String> = earlier.iter().map(|side| side.name.clone()).collect();
    ask_names("Sides:", help, &names)?
        .into_iter()
        .map(side)
        .collect()
}

fn ask_names(question: &str, help: &str, earlier: &[String]) -> Result<Vec<String>, Problem> {
    let read_back = |typed: &str| text::names_in(typed).join(", ");
    let earlier = earlier.join(", ");
    let question = Text::new(question).with_help_message(help);
    let question = question.with_initial_value(&earlier);
    let typed = question.with_formatter(&read_back).prompt();
    Ok(text::names_in(&typed.map_err(stopped)?))
}

fn ask_nights(offer: &Offer) -> Result<Option<u32>, Problem> {
    let question = format!("How many {}s will it last?", offer.night);
    let suggestion = offer.nights.to_string();
    let is_open_ended = offer.is_open_ended;
    let help = if is_open_ended {
        "0 plays on until someone wins, or you call it"
    } else {
        TAKES_SUGGESTION
    };
    let question = Text::new(&question).with_default(&suggestion);
    parsed(question.with_help_message(help), move |typed| {
        match typed.trim().parse() {
            Ok(0) if is_open_ended => Ok(None),
            Ok(nights @ 1..) => Ok(Some(nights)),
            _ => Err("type a number, such as 8".to_owned()),
        }
    })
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

fn choose<T: Copy + PartialEq>(
    question: &str,
    options: &[Labelled<T>],
    suggestion: T,
) -> Result<T, Problem> {
    let labels = options.iter().map(|option| option.label).collect();
    let suggested = options.iter().position(|option| option.value == suggestion);
    let question = Select::new(question, labels).with_starting_cursor(suggested.unwrap_or(0));
    Ok(options[question.raw_prompt().map_err(stopped)?.index].value)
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
