//! The questions that stand for the flags of `import`.

use std::path::Path;

use super::{choose, paths};
use crate::cli::opened::Opened;
use crate::cli::prompt::Unanswered;
use crate::cli::{Done, import};

pub fn import(file: &Path) -> Result<Done, Unanswered> {
    let journal = match Opened::open(file) {
        Ok(opened) => opened.journal,
        Err(problems) => return Ok(Err(problems)),
    };
    let players = journal.players().into_iter();
    let player = choose(
        "Whose list?",
        players.map(|name| (name.into(), name)).collect(),
    )?;
    let armies = journal.armies(player);
    let army = if armies.len() > 1 {
        let choices = armies.iter().map(|army| (army.0.into(), army));
        Some(choose("For which army?", choices.collect())?)
    } else {
        armies.first()
    };
    let mut args = import::Args {
        file: file.into(),
        list: paths::ask("Army list file:")?,
        player: player.to_owned(),
        army: army.map(|&(name, _)| name.to_owned()),
        ..Default::default()
    };
    if army.is_some_and(|&(_, units)| units > 0) {
        let modes = [
            ("replace: make the pool match the list", true),
            ("add: put the list's units beside them", false),
        ];
        args.replace = choose(
            "That army has units already:",
            modes.map(|(label, mode)| (label.into(), mode)).into(),
        )?;
        args.add = !args.replace;
    }
    Ok(import::run(&args))
}
