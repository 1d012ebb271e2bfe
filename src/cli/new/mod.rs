//! `warledger new`

mod args;
mod interview;
mod naming;

use std::path::{Path, PathBuf};

pub use args::{Args, EXAMPLE};
use clap::error::ErrorKind;
use warledger::{CreateOptions, Journal, Problem, Problems, text};

use super::disk::{History, SchemaFile, Staged, safe_write};
use super::{Done, chance, output, prompt};

pub fn run(args: &Args) -> Done {
    if let Some(missing) = args.missing().filter(|_| !prompt::is_possible()) {
        wrong_usage(ErrorKind::MissingRequiredArgument, missing);
    }
    if let Some(rules) = args.rules.as_ref().filter(|_| args.has_players()) {
        let options = args.options(Path::new(""), rules);
        if let Err(problem) = options.check_players(&warledger::offer(rules)?) {
            wrong_usage(ErrorKind::ValueValidation, problem.to_string());
        }
    }
    let file = create(args)?;
    output::say(format!(
        "{} gives the first kit.",
        output::command("print", &file)
    ));
    Ok(())
}

fn wrong_usage(kind: ErrorKind, message: String) -> ! {
    let command = clap::Command::new("warledger new");
    let mut command = <Args as clap::Args>::augment_args(command);
    command.error(kind, message).exit()
}

/// Asks for whatever is missing, writes the campaign, and says where.
pub fn create(args: &Args) -> Result<PathBuf, Problems> {
    let (file, mut options) = args.answers()?;
    let schema = SchemaFile::beside(&file);
    options.schema = Some(schema.name().to_owned());
    let name = file.display().to_string();
    let change = Journal::create(&name, &options, &mut chance::dice(args.seed))?;

    Staged::new(&file, change.text().as_bytes())?.commit_new()?;
    // A new campaign must not stand beside another's history, so it goes again if that cannot be moved.
    let aside = History::set_aside(&file).inspect_err(|_| drop(std::fs::remove_file(&file)))?;
    if let Some(aside) = aside {
        let aside = aside.display();
        output::notice(format!(
            "the history of an earlier {name} is set aside as {aside}"
        ));
    }
    if let Err(problem) = schema.write() {
        output::complain(&[Problem::warning(problem.message)
            .hint("the campaign is fine: only editors use that file")]);
    }
    output::say(format!("Wrote {name}: {}", change.summary()));
    Ok(file)
}

impl Args {
    fn missing(&self) -> Option<String> {
        let needed = [
            ("FILE", self.file.is_none()),
            ("--rules", self.rules.is_none()),
            ("--players", !self.has_players()),
        ];
        let missing: Vec<&str> = needed
            .into_iter()
            .filter_map(|(name, is_missing)| is_missing.then_some(name))
            .collect();
        (!missing.is_empty()).then(|| {
            let missing = text::list(&missing, "and");
            format!("give {missing}, as in: {EXAMPLE}")
        })
    }

    fn has_players(&self) -> bool {
        self.players.is_some() || !self.sides.is_empty()
    }

    fn answers(&self) -> Result<(PathBuf, CreateOptions), Problems> {
        if let Some(file) = &self.file {
            safe_write::refuse_existing(file)?;
        }
        match (&self.file, &self.rules) {
            (Some(file), Some(rules)) if self.has_players() => {
                Ok((file.clone(), self.options(file, rules)))
            }
            _ if prompt::is_possible() => interview::ask(self),
            _ => Err(Problem::error(self.missing().unwrap_or_default()).into()),
        }
    }

    fn options(&self, file: &Path, rules: &str) -> CreateOptions {
        let choices = [("games", &self.games), ("scoring", &self.scoring)];
        let given = |(key, value): (&str, &Option<String>)| Some((key.to_owned(), value.clone()?));
        CreateOptions {
            name: self.name.clone().unwrap_or_else(|| naming::name_from(file)),
            rules: rules.to_owned(),
            players: text::between_commas(self.players.as_deref().unwrap_or_default()),
            sides: self.sides.clone(),
            size: self.size,
            edition: self.edition,
            nights: self.nights,
            fog: self.fog,
            choices: choices.into_iter().filter_map(given).collect(),
            schema: None,
        }
    }
}
