//! What these commands share: the campaign, and how the change is to be made.

use std::path::PathBuf;

use warledger::Edit;

use crate::cli::opened::Opened;
use crate::cli::{Done, chance};

#[derive(clap::Args, Default)]
pub struct Target {
    /// The campaign
    pub file: PathBuf,
    /// Say what would happen, and write nothing
    #[arg(long, display_order = 100)]
    pub dry_run: bool,
    /// Rewrite the past instead of starting with the coming turn, and show the effect
    #[arg(long, display_order = 100)]
    pub from_start: bool,
    /// Make any random choice repeatable
    #[arg(long, value_name = "N", display_order = 100)]
    pub seed: Option<u64>,
}

impl Target {
    pub fn change(&self, edit: &Edit) -> Done {
        let opened = Opened::open(&self.file)?;
        let change = opened
            .journal
            .edit(edit, self.from_start, &mut chance::dice(self.seed))?;
        opened.conclude(&change, self.dry_run)
    }
}
