//! What the screens show of a campaign.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warledger::text::counted;
use warledger::{
    Balance, Journal, LeagueOverview, LogFormat, MapPicture, Overview, Setting, Story,
};

use crate::files::{CampaignFile, Shelf};
use crate::notice::{Notice, Reply, notices};

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Overview")]
pub struct WarnedOverview {
    #[serde(flatten)]
    overview: Overview,
    league: Option<LeagueOverview>,
    warnings: Vec<Notice>,
}

pub fn overview(shelf: &mut Shelf, file: CampaignFile) -> Reply<WarnedOverview> {
    let journal = shelf.open(&file)?;
    let position = journal.position(None)?;
    Ok(WarnedOverview {
        overview: position.overview(),
        league: position.league(),
        warnings: notices(position.warnings()),
    })
}

/// How far on it is, as in "Phase 4 is next, 9 games played".
pub fn reached(shelf: &mut Shelf, file: CampaignFile) -> Reply<String> {
    let journal = shelf.open(&file)?;
    let position = journal.position(None)?;
    let turn = match position.turn_label() {
        Some(_) => position.headline().trim_end_matches('.').to_owned(),
        None => "It is over".to_owned(),
    };
    let games = counted(position.games_played(), "game");
    Ok(format!("{turn}, {games} played"))
}

/// The warnings, if there is no error.
pub fn check(shelf: &mut Shelf, file: CampaignFile) -> Reply<Vec<Notice>> {
    Ok(notices(shelf.open(&file)?.check()?.warnings()))
}

pub fn balance(shelf: &mut Shelf, file: CampaignFile) -> Reply<Balance> {
    Ok(shelf.open(&file)?.balance_table())
}

/// The latest turn, short enough for one chat message.
pub fn news(shelf: &mut Shelf, file: CampaignFile) -> Reply<String> {
    let is_brief = true;
    Ok(shelf
        .open(&file)?
        .position(None)?
        .news(None, is_brief, LogFormat::Markdown)?)
}

pub fn settings(shelf: &mut Shelf, file: CampaignFile) -> Reply<Vec<Setting>> {
    Ok(shelf.open(&file)?.settings())
}

#[derive(Deserialize, JsonSchema)]
pub struct StoriesRequest {
    file: CampaignFile,
    /// A player, world or unit. Without it, the whole story.
    name: Option<String>,
}

pub fn stories(shelf: &mut Shelf, request: StoriesRequest) -> Reply<Vec<Story>> {
    let journal = shelf.open(&request.file)?;
    Ok(journal.position(None)?.stories(request.name.as_deref())?)
}

#[derive(Deserialize, JsonSchema)]
pub struct ChartRequest {
    file: CampaignFile,
    /// As this turn left the map. The set-up is 0.
    after: Option<usize>,
}

pub fn chart(shelf: &mut Shelf, request: ChartRequest) -> Reply<MapPicture> {
    chart_of(&shelf.open(&request.file)?, request.after)
}

pub fn chart_of(journal: &Journal, after: Option<usize>) -> Reply<MapPicture> {
    let is_dark = true;
    let position = match after {
        Some(turn) => journal.position_after(turn)?,
        None => journal.position(None)?,
    };
    Ok(position.map_picture(is_dark))
}
