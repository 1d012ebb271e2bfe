//! Pages to PDF, PNG and SVG.

use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use typst::foundations::Smart;
use typst::model::DocumentInfo;
use typst::utils::Scalar;
use typst_layout::{Page, PagedDocument};

use crate::problem::Problem;

/// 180 dots an inch: 7 pt text stays sharp, and a page stays small enough for a chat.
const PIXELS_PER_POINT: f64 = 2.5;
/// A user's template may ask for any page, and the renderer aborts on one that it has no memory for.
const LONGEST_PICTURE_MM: f64 = 2000.0;

/// A PDF, or a picture of each page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    #[default]
    Pdf,
    Png,
    Svg,
}

pub struct Printed {
    pub(super) title: String,
    pub(super) pages: Vec<Page>,
    pub warnings: Vec<Problem>,
}

impl Printed {
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// One PDF, or a picture for each page.
    pub fn export(&self, format: Format) -> Result<Vec<Vec<u8>>, Problem> {
        match format {
            Format::Pdf => self.pdf().map(|pdf| vec![pdf]),
            Format::Png => self.pages.par_iter().map(png).collect(),
            Format::Svg => Ok(self
                .previews(self.pages.len())
                .into_iter()
                .map(String::into_bytes)
                .collect()),
        }
    }

    /// The first pages, as SVG.
    pub fn previews(&self, most: usize) -> Vec<String> {
        let pages = self.pages.par_iter().take(most);
        pages
            .map(|page| typst_svg::svg(page, &Default::default()))
            .collect()
    }

    fn pdf(&self) -> Result<Vec<u8>, Problem> {
        let info = DocumentInfo {
            title: Some(self.title.as_str().into()),
            ..DocumentInfo::default()
        };
        let document = PagedDocument::new(self.pages.iter().cloned().collect(), info);
        // Tags would make the file many times bigger, and these pages are for a printer.
        let options = typst_pdf::PdfOptions {
            tagged: false,
            creator: Smart::Custom(Some("warledger".into())),
            ..Default::default()
        };
        typst_pdf::pdf(&document, &options)
            .map_err(|errors| failed(errors.first().map_or("", |error| &error.message)))
    }
}

fn png(page: &Page) -> Result<Vec<u8>, Problem> {
    if page.frame.width().max(page.frame.height()).to_mm() > LONGEST_PICTURE_MM {
        return Err(failed(&format!(
            "a picture's page may be {LONGEST_PICTURE_MM} mm long at most"
        )));
    }
    let options = typst_render::RenderOptions {
        pixel_per_pt: Scalar::new(PIXELS_PER_POINT),
        ..Default::default()
    };
    typst_render::render(page, &options)
        .encode_png()
        .map_err(|error| failed(&error.to_string()))
}

fn failed(why: &str) -> Problem {
    Problem::error(format!("the pages could not be exported: {why}"))
        .hint("check any templates and fonts of your own")
}
