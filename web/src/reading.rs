//! What the screens show of a campaign.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warledger::{Balance, Journal, LogFormat, MapPicture, Overview, Setting, Story};

use crate::files::{CampaignFile, Shelf};
use crate::notice::{Notice, Reply, notices};

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Overview")]
pub struct WarnedOverview {
    #[serde(flatten)]
    overview: Overview,
    warnings: Vec<Notice>,
}

pub fn overview(shelf: &mut Shelf, file: CampaignFile) -> Reply<WarnedOverview> {
    let journal = shelf.open(&file)?;
    let position = journal.position(None)?;
    Ok(WarnedOverview {
        overview: position.overview(),
        warnings: notices(position.warnings()),
    })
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
    /// As the map stood when this turn began.
    turn: Option<usize>,
}

pub fn chart(shelf: &mut Shelf, request: ChartRequest) -> Reply<MapPicture> {
    chart_of(&shelf.open(&request.file)?, request.turn)
}

pub fn chart_of(journal: &Journal, turn: Option<usize>) -> Reply<MapPicture> {
    let is_dark = true;
    Ok(journal.position(turn)?.map_picture(is_dark))
}
