//! Army lists: read, corrected, and imported.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warledger::{ArmyList, Correction, ImportOptions, ListedUnit};

use crate::changing::Changed;
use crate::files::{CampaignFile, Shelf, Upload};
use crate::notice::{Notice, Reply, notices};

/// A list's file, and what the organiser has said of it.
#[derive(Deserialize, JsonSchema)]
pub struct ReviewedList {
    upload: Upload,
    /// For the first so many units.
    corrections: Vec<Correction>,
    /// It is taken as it is shown, whatever is in doubt.
    is_accepted: bool,
}

impl ReviewedList {
    fn corrected(&self) -> Reply<ArmyList> {
        let mut list = ArmyList::read(&self.upload.name, &self.upload.bytes()?)?;
        for (unit, correction) in self.corrections.iter().enumerate() {
            list.correct(unit, correction)?;
        }
        Ok(list)
    }

    pub fn read(&self) -> Reply<ArmyList> {
        let mut list = self.corrected()?;
        if self.is_accepted {
            list.accept();
        }
        Ok(list)
    }
}

#[derive(Serialize, JsonSchema)]
pub struct ListView {
    units: Vec<ListedUnit>,
    sum: String,
    /// Accepted or not.
    doubts: Vec<Notice>,
    warnings: Vec<Notice>,
    /// The units whose blips could be of the other size.
    guessed_blips: Vec<String>,
}

pub fn read_list(_: &mut Shelf, list: ReviewedList) -> Reply<ListView> {
    let list = list.corrected()?;
    Ok(ListView {
        units: list.units(),
        sum: list.sum(),
        doubts: notices(&list.doubts()),
        warnings: notices(list.warnings()),
        guessed_blips: list
            .guessed_blips()
            .into_iter()
            .map(str::to_owned)
            .collect(),
    })
}

#[derive(Deserialize, JsonSchema)]
pub struct ImportRequest {
    file: CampaignFile,
    list: ReviewedList,
    options: ImportOptions,
}

#[derive(Serialize, JsonSchema)]
pub struct Imported {
    changed: Changed,
    /// A sentence for each thing that the pool loses.
    losses: Vec<String>,
}

pub fn import(shelf: &mut Shelf, request: ImportRequest) -> Reply<Imported> {
    let list = request.list.read()?;
    let (change, losses) = shelf
        .open(&request.file)?
        .try_import(&list, &request.options)?;
    Ok(Imported {
        changed: Changed::new(&request.file, &change),
        losses,
    })
}
