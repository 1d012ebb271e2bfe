//! A league's results, as the page enters and corrects them.

use schemars::JsonSchema;
use serde::Deserialize;
use warledger::{Dice, GameReport, LeagueEntry, SheetOptions};

use crate::changing::Changed;
use crate::files::{CampaignFile, Shelf, Upload};
use crate::notice::Reply;

#[derive(Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum LeagueChange {
    Game {
        report: GameReport,
    },
    Extra {
        player: String,
        extra: String,
        count: u32,
    },
    Claim {
        player: String,
        world: String,
    },
    /// A spreadsheet of results.
    Sheet {
        upload: Upload,
        options: SheetOptions,
    },
    /// With `accept`, unspent spoils are lost.
    Close {
        accept: bool,
    },
    Correct {
        round: usize,
        step: usize,
        report: GameReport,
    },
    Remove {
        round: usize,
        step: usize,
    },
}

#[derive(Deserialize, JsonSchema)]
pub struct EnterRequest {
    file: CampaignFile,
    entry: LeagueChange,
    seed: u64,
}

/// A reply that is not stored is a dry run.
pub fn enter(shelf: &mut Shelf, request: EnterRequest) -> Reply<Changed> {
    let journal = shelf.open(&request.file)?;
    let change = match request.entry {
        LeagueChange::Game { report } => journal.add_game(&report),
        LeagueChange::Extra {
            player,
            extra,
            count,
        } => journal.add_extra(&player, &extra, count),
        LeagueChange::Claim { player, world } => journal.add_claim(&player, &world),
        LeagueChange::Sheet { upload, options } => {
            journal.add_games(&upload.name, &upload.bytes()?, &options)
        }
        LeagueChange::Close { accept } => journal.close(accept, &mut Dice::seeded(request.seed)),
        LeagueChange::Correct {
            round,
            step,
            report,
        } => journal.correct_game(round, step, &report),
        LeagueChange::Remove { round, step } => journal.remove_entry(round, step),
    };
    Ok(Changed::new(&request.file, &change?))
}

#[derive(Deserialize, JsonSchema)]
pub struct EntriesRequest {
    file: CampaignFile,
    round: usize,
}

pub fn entries(shelf: &mut Shelf, request: EntriesRequest) -> Reply<Vec<LeagueEntry>> {
    shelf.open(&request.file)?.entries(request.round)
}
