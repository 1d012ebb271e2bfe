//! `warledger import`

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use warledger::{ArmyList, Correction, ImportMode, ImportOptions, LIST_BYTES, Problem};

use super::disk::files;
use super::opened::Opened;
use super::{Done, output, progress};

const STANDARD_INPUT: &str = "-";

/// Put an army list into a player's pool
///
/// It reads BattleScribe and New Recruit files, any app's text, a list typed for a forum, and CSV. An empty army is
/// filled in the set-up. Once play has begun, any other change is written as a step, so that the past stands.
///
/// A list that is in doubt, such as one whose units miss its total, is shown, and nothing is written.
#[derive(clap::Args, Default)]
#[command(
    after_help = "Example:\n  warledger import war.toml ann.rosz --player Ann --army First\n  \
    warledger import war.toml ann.rosz --player Ann --army First --replace --dry-run\n  \
    warledger import war.toml forum.txt --player Ann --drop \"Grand sum\"\n  \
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
    #[command(flatten)]
    pub review: ReviewArgs,
    /// Show what was read and what would happen, and write nothing
    #[arg(long)]
    pub dry_run: bool,
}

/// How to settle a list that is in doubt.
#[derive(clap::Args, Default)]
pub struct ReviewArgs {
    /// Take a list that is in doubt as it is shown
    #[arg(long)]
    pub accept: bool,
    /// Leave out the row with this name. It may be given several times
    #[arg(long, value_name = "NAME")]
    pub drop: Vec<String>,
}

impl ReviewArgs {
    /// A name that several lists have is dropped from those that are in doubt, or from all if none is.
    pub fn apply(&self, lists: &mut [ArmyList]) -> Result<(), Problem> {
        let were_in_doubt: Vec<bool> = lists.iter().map(|list| !list.doubts().is_empty()).collect();
        let mut dropping = Correction::default();
        dropping.dropped = Some(true);
        for name in &self.drop {
            let found = |(side, list): (usize, &ArmyList)| Some((side, list.find(name).ok()?));
            let mut rows: Vec<(usize, usize)> =
                lists.iter().enumerate().filter_map(found).collect();
            if rows.is_empty() {
                let likeliest = were_in_doubt.iter().position(|&was| was).unwrap_or(0);
                let no_list = || Problem::error("--drop needs an army list").hint("leave it out");
                lists.get(likeliest).ok_or_else(no_list)?.find(name)?;
            }
            if rows.iter().any(|&(side, _)| were_in_doubt[side]) {
                rows.retain(|&(side, _)| were_in_doubt[side]);
            }
            for (side, row) in rows {
                lists[side].correct(row, &dropping)?;
            }
        }
        if self.accept {
            lists.iter_mut().for_each(ArmyList::accept);
        }
        Ok(())
    }
}

impl Args {
    pub fn options(&self) -> ImportOptions {
        let mut options = ImportOptions::default();
        options.player.clone_from(&self.player);
        options.army.clone_from(&self.army);
        options.mode = match &self.for_unit {
            Some(unit) => ImportMode::For(unit.clone()),
            None if self.replace => ImportMode::Replace,
            None if self.add => ImportMode::Add,
            None => ImportMode::Fill,
        };
        options
    }
}

pub fn run(args: &Args) -> Done {
    let opened = Opened::open(&args.file)?;
    // Nobody should paste a list for a player who does not exist.
    opened.journal.find_player(&args.player)?;
    let mut list = read_list(&args.list)?;
    args.review.apply(std::slice::from_mut(&mut list))?;
    show(&list);
    if !list.guessed().is_empty() && list.doubts().is_empty() {
        output::say(
            "If one is wrong, correct it in the campaign file, or import from the menu, which asks.",
        );
    }
    take_in(&opened, &list, args)
}

pub fn show(list: &ArmyList) {
    output::say(list.table());
    output::complain(list.warnings());
}

pub fn take_in(opened: &Opened, list: &ArmyList, args: &Args) -> Done {
    let change = opened.journal.import(list, &args.options())?;
    output::say("");
    opened.conclude(&change, args.dry_run)
}

/// The list in a file, or on standard input if `path` is `-`. Its warnings are the caller's to show.
pub fn read_list(path: &Path) -> Result<ArmyList, Problem> {
    if path != Path::new(STANDARD_INPUT) {
        let bytes = files::read(path, LIST_BYTES, "army list")?;
        return progress::during("Reading", || {
            ArmyList::read(&path.display().to_string(), &bytes)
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
    let name = "standard input";
    let bytes = files::read_from(std::io::stdin().lock(), name, LIST_BYTES, "army list")?;
    ArmyList::read(name, &bytes)
}
