//! Documents, as base64.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warledger::{Dice, Document, PrintOptions, Side};

use crate::files::{CampaignFile, Shelf};
use crate::lists::ReviewedList;
use crate::notice::{Notice, Reply, notices};

#[derive(Serialize, JsonSchema)]
pub struct Printed {
    documents: Vec<PrintedDocument>,
    warnings: Vec<Notice>,
}

#[derive(Serialize, JsonSchema)]
struct PrintedDocument {
    private_to: Option<String>,
    /// It changes just when the secret numbers do.
    deal: Option<String>,
    page_count: usize,
    /// One PDF, or a picture for each page.
    files: Vec<String>,
    /// As SVG. Secret pages have none.
    previews: Vec<String>,
}

fn printed(documents: &[Document]) -> Printed {
    let document = |document: &Document| {
        let files = document.files().iter();
        let previews = document
            .previews()
            .iter()
            .filter(|_| document.private_to().is_none());
        PrintedDocument {
            private_to: document.private_to().map(str::to_owned),
            deal: document.deal().map(str::to_owned),
            page_count: document.page_count(),
            previews: previews.cloned().collect(),
            files: files.map(|file| BASE64_STANDARD.encode(file)).collect(),
        }
    };
    Printed {
        documents: documents.iter().map(document).collect(),
        warnings: notices(documents.iter().flat_map(Document::warnings)),
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct PrintRequest {
    file: CampaignFile,
    options: PrintOptions,
    /// As the campaign stood when this turn began.
    turn: Option<usize>,
    seed: u64,
}

pub fn print(shelf: &mut Shelf, mut request: PrintRequest) -> Reply<Printed> {
    let journal = shelf.open(&request.file)?;
    request.options.fonts = Some(Arc::new(request.file.beside));
    let position = journal.position(request.turn)?;
    let documents = position.print(&request.options, &mut Dice::seeded(request.seed))?;
    Ok(printed(&documents))
}

#[derive(Deserialize, JsonSchema)]
pub struct BlipsRequest {
    sides: Vec<SideRequest>,
    options: PrintOptions,
    seed: u64,
}

#[derive(Deserialize, JsonSchema)]
struct SideRequest {
    name: Option<String>,
    list: Option<ReviewedList>,
}

pub fn blips(_: &mut Shelf, request: BlipsRequest) -> Reply<Printed> {
    let mut sides = Vec::new();
    for SideRequest { name, list } in request.sides {
        let mut side = Side::default();
        side.name = name;
        side.list = list.as_ref().map(ReviewedList::read).transpose()?;
        sides.push(side);
    }
    let dice = &mut Dice::seeded(request.seed);
    let documents = warledger::pick_up_blips(&sides, &request.options, dice)?;
    Ok(printed(&documents))
}
