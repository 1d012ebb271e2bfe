//! Army lists: read, corrected, and imported.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warledger::{ArmyList, Correction, ImportOptions, ListedUnit};

use crate::changing::Changed;
use crate::files::{CampaignFile, Shelf, Upload};
use crate::notice::{Notice, Reply, notices};

#[derive(Serialize, JsonSchema)]
pub struct ListView {
    units: Vec<ListedUnit>,
    warnings: Vec<Notice>,
}

pub fn list_in(upload: &Upload) -> Reply<ArmyList> {
    Ok(ArmyList::read(&upload.name, &upload.bytes()?)?)
}

pub fn read_list(_: &mut Shelf, upload: Upload) -> Reply<ListView> {
    let list = list_in(&upload)?;
    Ok(ListView {
        units: list.units(),
        warnings: notices(list.warnings()),
    })
}

#[derive(Deserialize, JsonSchema)]
pub struct ImportRequest {
    file: CampaignFile,
    list: Upload,
    /// One for each unit.
    corrections: Vec<Correction>,
    options: ImportOptions,
}

pub fn import(shelf: &mut Shelf, request: ImportRequest) -> Reply<Changed> {
    let mut list = list_in(&request.list)?;
    for (unit, correction) in request.corrections.iter().enumerate() {
        list.correct(unit, correction)?;
    }
    let change = shelf.open(&request.file)?.import(&list, &request.options)?;
    Ok(Changed::new(&request.file, &change))
}
