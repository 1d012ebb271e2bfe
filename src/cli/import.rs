//! `warledger import`

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use super::loaded::{Loaded, Strictness};
use super::{Done, output, progress};
use crate::import::{self, ArmyList};
use crate::input::files;
use crate::limits;
use crate::play::{self, Until};
use crate::pool_import::{self, Mode, Request};
use crate::problem::{Problem, Problems};
use crate::words::{Wording, army_list};

const STANDARD_INPUT: &str = "-";

/// Put an army list into a player's pool
///
/// It reads BattleScribe and New Recruit files, their text exports and the official app's, and CSV. An empty army is
/// filled in the set-up. Once play has begun, any other change is written as a step, so that the past stands.
#[derive(clap::Args, Default)]
#[command(
    after_help = "Example:\n  warledger import war.toml ann.rosz --player Ann --army First\n  \
    warledger import war.toml ann.rosz --player Ann --army First --replace --dry-run\n  \
    warledger import war.toml recruits.csv --player Ann --for \"Squad Aurel\""
)]
pub struct Args {
    /// The campaign
    pub file: PathBuf,
    /// The army list, or - to read it from standard input
    pub list: PathBuf,
    /// Whose list it is
    #[arg(long)]
    pub player: String,
    /// The army, which is made if need be. A player with just one may leave it out
    #[arg(long)]
    pub army: Option<String>,
    /// Make the pool match the list. Veterans whose names are in it keep their traits
    #[arg(long, group = "mode")]
    pub replace: bool,
    /// Put the list's units beside those that the pool has
    #[arg(long, group = "mode")]
    pub add: bool,
    /// Put the list's units in the place of this one, which is dead or sitting out
    #[arg(long = "for", value_name = "UNIT", group = "mode")]
    pub for_unit: Option<String>,
    /// Show what was read and what would happen, and write nothing
    #[arg(long)]
    pub dry_run: bool,
}

impl Args {
    fn mode(&self) -> Mode<'_> {
        match &self.for_unit {
            Some(unit) => Mode::For(unit),
            None if self.replace => Mode::Replace,
            None if self.add => Mode::Add,
            None => Mode::Fill,
        }
    }
}

pub fn run(args: &Args) -> Done {
    let loaded = Loaded::open(&args.file)?;
    let outcome = play::replay(&loaded.campaign, Until::End, None);
    loaded.judge(&outcome, Strictness::Viewing)?;
    let player = loaded.campaign.find_player(&args.player)?;
    let list = read_list(&args.list)?;
    let list_name = short_name(&args.list);
    output::say(army_list::table(&list_name, &list));
    output::complain(&list.warnings);

    // A settled turn that held before must still hold. One that did not is no reason to refuse.
    let is_sound = outcome
        .faults
        .iter()
        .all(|fault| fault.level == play::FaultLevel::Warning);
    let strictness = if is_sound {
        Strictness::Checking
    } else {
        Strictness::Viewing
    };
    let rehearse = |text: &str| loaded.rehearse(text, strictness).map_err(would_break);
    let request = Request {
        list: &list,
        list_name: &list_name,
        player,
        army: args.army.as_deref(),
        mode: args.mode(),
    };
    let imported = pool_import::import(&outcome.state, &request, &rehearse)?;

    let file = args.file.display();
    let ending = match &imported.text {
        None => format!("There was nothing to write, so {file} is unchanged."),
        Some(_) if args.dry_run => format!("This was a dry run: {file} is unchanged."),
        Some(text) => {
            loaded.save(text, &format!("import {}", imported.army))?;
            format!(
                "Saved {file}. {} takes it back.",
                output::command("undo", &args.file)
            )
        }
    };
    let wording = Wording::new(&loaded.campaign, outcome.state.turn);
    output::say(format!(
        "\n{}\n{ending}",
        wording.imported(player, &imported)
    ));
    Ok(())
}

/// The list in a file, or on standard input if `path` is `-`. Its warnings are the caller's to show.
pub fn read_list(path: &Path) -> Result<ArmyList, Problem> {
    if path != Path::new(STANDARD_INPUT) {
        let bytes = files::read(path, limits::LIST_BYTES, "army list")?;
        return progress::during("Reading", || {
            import::read(&path.display().to_string(), &bytes)
        });
    }
    if std::io::stdin().is_terminal() {
        let end = if cfg!(windows) {
            "Ctrl+Z and Enter"
        } else {
            "Ctrl+D"
        };
        output::notice(format!(
            "paste the list, and then press {end} on a line of its own"
        ));
    }
    let name = short_name(path);
    import::read(
        &name,
        &files::read_from(
            std::io::stdin().lock(),
            &name,
            limits::LIST_BYTES,
            "army list",
        )?,
    )
}

/// Without its folder, which has no place in a campaign that gets passed around.
fn short_name(path: &Path) -> String {
    match path
        .file_name()
        .filter(|_| path != Path::new(STANDARD_INPUT))
    {
        Some(name) => name.to_string_lossy().replace(char::is_control, " "),
        None => "standard input".to_owned(),
    }
}

/// The problems are in a text that was never saved, so their lines would mislead.
fn would_break(Problems(problems): Problems) -> Problems {
    let reworded = problems
        .into_iter()
        .filter(Problem::is_error)
        .map(|problem| Problem {
            message: format!("after this import, {}", problem.message),
            place: None,
            ..problem
        });
    Problems(reworded.collect())
}
