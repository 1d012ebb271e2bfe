//! What comes off the press.

use super::print_options::PrintOptions;
use crate::press::{OwnTemplates, Press};
use crate::problem::{Problem, Problems, Remedy};
use crate::sheets::{Kit, blips};

/// The shared kit, or one player's secret sheets.
#[derive(Clone, Debug)]
pub struct Document {
    title: String,
    private_to: Option<String>,
    deal: Option<String>,
    page_count: usize,
    files: Vec<Vec<u8>>,
    previews: Vec<String>,
    warnings: Vec<Problem>,
}

impl Document {
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The player for whose eyes only it is.
    pub fn private_to(&self) -> Option<&str> {
        self.private_to.as_deref()
    }

    /// For secret sheets: a mark that changes just when their blips' numbers do, so that an earlier copy is known to be stale.
    pub fn deal(&self) -> Option<&str> {
        self.deal.as_deref()
    }

    pub fn page_count(&self) -> usize {
        self.page_count
    }

    /// One PDF, or a picture for each page.
    pub fn files(&self) -> &[Vec<u8>] {
        &self.files
    }

    /// The first pages as SVG, if [`PrintOptions::previews`] asked for any.
    pub fn previews(&self) -> &[String] {
        &self.previews
    }

    /// Those that no earlier document of the same printing has.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }
}

/// A document for each kit. There is at least one.
pub fn press(
    kits: &[Kit],
    templates: Option<OwnTemplates>,
    options: &PrintOptions,
) -> Result<Vec<Document>, Problems> {
    if kits.is_empty() {
        let problem = Problem::error("there is nothing to print for that choice of sheets");
        return Err(problem.remedy(Remedy::ChooseSheets).into());
    }
    let mut press = Press::new(templates, options.fonts.clone());
    let mut documents: Vec<Document> = Vec::new();
    for kit in kits {
        let printed = press.print(kit)?;
        let is_new = |warning: &&Problem| {
            let mut told = documents.iter().flat_map(Document::warnings);
            told.all(|old| old.message != warning.message)
        };
        documents.push(Document {
            title: kit.title.clone(),
            private_to: kit.private_to.clone(),
            deal: blips::deal(kit),
            page_count: printed.page_count(),
            files: printed.export(options.format)?,
            previews: printed.previews(options.previews),
            warnings: printed.warnings.iter().filter(is_new).cloned().collect(),
        });
    }
    Ok(documents)
}
