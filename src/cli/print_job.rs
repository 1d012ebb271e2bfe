//! One printing of a campaign, as plain data, so that it can be handed to a child process.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use warledger::{Document, Position, PrintOptions, Problems};

use super::delivery::Destination;
use super::disk::DiskFonts;
use super::opened::Opened;
use super::{Done, chance, output, progress, watchdog};

/// Paths are `OsString`s, since serde refuses a `PathBuf` that is not UTF-8.
#[derive(Serialize, Deserialize)]
pub struct PrintJob {
    pub campaign: OsString,
    pub turn: Option<usize>,
    pub options: PrintOptions,
    pub fonts: DiskFonts,
    pub seed: Option<u64>,
    pub destination: Destination,
}

impl PrintJob {
    pub fn run(&self, opened: &Opened, position: &Position<'_>) -> Done {
        if opened.journal.has_own_templates() {
            return watchdog::run_in_child(self);
        }
        self.deliver(opened, &self.print(position)?)
    }

    /// The parent has shown the campaign's warnings already.
    pub fn run_as_child() -> Done {
        warledger::warm_up();
        let job: Self = watchdog::job_from_parent()?;
        let opened = Opened::open(Path::new(&job.campaign))?;
        let position = opened.journal.position(job.turn)?;
        let documents = watchdog::within_limits(|| job.print(&position))?;
        job.deliver(&opened, &documents)
    }

    fn print(&self, position: &Position<'_>) -> Result<Vec<Document>, Problems> {
        let mut options = self.options.clone();
        options.fonts = Some(Arc::new(self.fonts.clone()));
        let mut dice = chance::dice(self.seed);
        progress::during("Printing", || position.print(&options, &mut dice))
    }

    fn deliver(&self, opened: &Opened, documents: &[Document]) -> Done {
        for file in opened.folder.unexpected_inputs() {
            output::notice(format!(
                "a template read {file}, so look at the pages before you pass them on"
            ));
        }
        Ok(self.destination.deliver(documents, &opened.inputs())?)
    }
}
