//! The questions that stand for the flags of `import`.

use std::path::Path;

use super::paths;
use crate::cli::opened::Opened;
use crate::cli::prompt::{self, Unanswered};
use crate::cli::{Done, import};

pub fn import(file: &Path) -> Result<Done, Unanswered> {
    let journal = match Opened::open(file) {
        Ok(opened) => opened.journal,
        Err(problems) => return Ok(Err(problems)),
    };
    let players = journal.players().into_iter();
    let player = prompt::pick("Whose list?", players.map(|name| (name, name)))?;
    let armies = journal.armies(player);
    let army = if armies.len() > 1 {
        let choices = armies.iter().map(|army| (army.0, army));
        Some(prompt::pick("For which army?", choices)?)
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
        args.replace = prompt::pick("That army has units already:", modes)?;
        args.add = !args.replace;
    }
    Ok(import::run(&args))
}
