//! The questions that stand for the flags of `import`.

use std::path::Path;

use super::{choose, paths};
use crate::cli::loaded::Loaded;
use crate::cli::prompt::Unanswered;
use crate::cli::{Done, import};
use crate::play::{self, Until};

pub fn import(file: &Path) -> Result<Done, Unanswered> {
    let campaign = match Loaded::open(file) {
        Ok(loaded) => loaded.campaign,
        Err(problems) => return Ok(Err(problems)),
    };
    let state = play::replay(&campaign, Until::End, None).state;
    let player = choose(
        "Whose list?",
        campaign
            .player_ids()
            .map(|id| (campaign.player(id).into(), id))
            .collect(),
    )?;
    let armies = campaign.players[player]
        .armies
        .iter()
        .enumerate()
        .map(|(id, army)| (army.name.clone(), id));
    let army = match campaign.players[player].armies.len() {
        0 => None,
        1 => Some(0),
        _ => Some(choose("For which army?", armies.collect())?),
    };
    let mut args = import::Args {
        file: file.into(),
        list: paths::ask("Army list file:")?,
        player: campaign.player(player).to_owned(),
        army: army.map(|army| campaign.army(player, army).to_owned()),
        ..Default::default()
    };
    if army.is_some_and(|army| state.pool(player, army).next().is_some()) {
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
