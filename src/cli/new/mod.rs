//! `warledger new`

mod args;
mod interview;
mod naming;

use std::path::PathBuf;

pub use args::Args;
use clap::error::ErrorKind;
use warledger::{CreateOptions, Journal, Problem, Problems, text};

use super::disk::{History, SchemaFile, Staged, safe_write};
use super::{Done, chance, output, prompt};

pub fn run(args: &Args) -> Done {
    if let Some(missing) = args.missing().filter(|_| !prompt::is_possible()) {
        let command = clap::Command::new("warledger new");
        <Args as clap::Args>::augment_args(command)
            .error(ErrorKind::MissingRequiredArgument, missing)
            .exit();
    }
    let file = create(args)?;
    output::say(format!(
        "{} gives the kit for the first night.",
        output::command("print", &file)
    ));
    Ok(())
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
            ("--players", self.players.is_none()),
        ];
        let missing: Vec<&str> = needed
            .into_iter()
            .filter_map(|(name, is_missing)| is_missing.then_some(name))
            .collect();
        (!missing.is_empty()).then(|| {
            let missing = text::list(&missing, "and");
            format!(
                "give {missing}, as in: warledger new war.toml --rules conquest --players Ann,Bo,Cy"
            )
        })
    }

    fn answers(&self) -> Result<(PathBuf, CreateOptions), Problem> {
        self.file
            .as_deref()
            .map(safe_write::refuse_existing)
            .transpose()?;
        match (&self.file, &self.rules, &self.players) {
            (Some(file), Some(rules), Some(players)) => {
                let name = self.name.clone().unwrap_or_else(|| naming::name_from(file));
                let mut options = CreateOptions::new(name, rules, players.clone());
                options.size = self.size.unwrap_or_default();
                options.edition = self.edition.unwrap_or_default();
                options.games = self.games.unwrap_or_default();
                options.nights = self.nights;
                options.fog = self.fog;
                Ok((file.clone(), options))
            }
            _ if prompt::is_possible() => interview::ask(self),
            _ => Err(Problem::error(self.missing().unwrap_or_default())),
        }
    }
}
