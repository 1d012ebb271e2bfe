//! New text for the page to store.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warledger::{Change, CreateOptions, Dice, Edit, Journal, MapPicture, Problem};

use crate::files::{CampaignFile, Shelf};
use crate::notice::{Notice, Reply, notices};
use crate::reading::chart_of;

#[derive(Serialize, JsonSchema)]
pub struct Changed {
    text: String,
    label: String,
    summary: String,
    warnings: Vec<Notice>,
}

impl Changed {
    pub fn new(file: &CampaignFile, change: &Change) -> Self {
        Self {
            text: file.holding(change.text()),
            label: change.label().to_owned(),
            summary: change.summary().to_owned(),
            warnings: notices(change.warnings()),
        }
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct CreateRequest {
    file_name: String,
    options: CreateOptions,
    seed: u64,
}

#[derive(Serialize, JsonSchema)]
pub struct Created {
    title: String,
    file_name: String,
    text: String,
    /// `None` where there is no map.
    chart: Option<MapPicture>,
}

pub fn create(_: &mut Shelf, request: CreateRequest) -> Reply<Created> {
    let dice = &mut Dice::seeded(request.seed);
    let change = Journal::create(&request.file_name, &request.options, dice)?;
    Ok(Created {
        title: change.journal().name().to_owned(),
        file_name: request.file_name,
        text: change.text().to_owned(),
        chart: chart_of(change.journal(), None).ok(),
    })
}

#[derive(Deserialize, JsonSchema)]
pub struct EditRequest {
    file: CampaignFile,
    /// Made one after another, and stored as one change.
    edits: Vec<Edit>,
    from_start: bool,
    seed: u64,
}

pub fn edit(shelf: &mut Shelf, request: EditRequest) -> Reply<Changed> {
    let dice = &mut Dice::seeded(request.seed);
    let mut journal = shelf.open(&request.file)?;
    let mut summaries = Vec::new();
    let mut warnings = Vec::new();
    let mut last = None;
    for edit in &request.edits {
        let change = journal.edit(edit, request.from_start, dice)?;
        journal = change.journal().clone();
        summaries.push(change.summary().to_owned());
        warnings.extend(notices(change.warnings()));
        last = Some(change);
    }
    let last = last.ok_or_else(|| Problem::error("there is nothing to change"))?;
    Ok(Changed {
        summary: summaries.join("\n"),
        warnings,
        ..Changed::new(&request.file, &last)
    })
}

#[derive(Deserialize, JsonSchema)]
pub struct ResolveRequest {
    file: CampaignFile,
    accept: bool,
    seed: u64,
}

pub fn resolve(shelf: &mut Shelf, request: ResolveRequest) -> Reply<Changed> {
    let dice = &mut Dice::seeded(request.seed);
    let change = shelf.open(&request.file)?.resolve(request.accept, dice)?;
    Ok(Changed::new(&request.file, &change))
}

pub fn next(shelf: &mut Shelf, file: CampaignFile) -> Reply<Changed> {
    Ok(Changed::new(&file, &shelf.open(&file)?.next()?))
}
