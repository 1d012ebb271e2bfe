//! Pages to PDF, PNG and SVG.

use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use typst::foundations::Smart;
use typst::model::DocumentInfo;
use typst::utils::Scalar;
use typst_layout::{Page, PagedDocument};

use crate::limits;
use crate::problem::Problem;

/// 180 dots an inch: 7 pt text stays sharp, and a page stays small enough for a chat.
const PIXELS_PER_POINT: f64 = 2.5;
/// Each takes up to 72 MB while it is drawn, however many cores there are.
const PICTURES_AT_ONCE: usize = 4;

/// A PDF, or a picture of each page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    #[default]
    Pdf,
    Png,
    Svg,
}

type Exported = Result<Vec<u8>, Problem>;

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
            Format::Png => self.pictures(png),
            Format::Svg => self.pictures(|page| Ok(svg(page))),
        }
    }

    /// The first pages, as SVG.
    pub fn previews(&self, most: usize) -> Vec<String> {
        let pages = self.pages.par_iter().take(most);
        pages
            .map(|page| typst_svg::svg(page, &Default::default()))
            .collect()
    }

    fn pictures(&self, draw: fn(&Page) -> Exported) -> Result<Vec<Vec<u8>>, Problem> {
        let batches = self.pages.chunks(PICTURES_AT_ONCE);
        batches
            .flat_map(|batch| batch.par_iter().map(draw).collect::<Vec<_>>())
            .collect()
    }

    fn pdf(&self) -> Exported {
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

/// A comment in each picture after the first, by which a front end can tell a stale page from a user's own picture.
fn page_mark(number: u64) -> Option<String> {
    (number > 1).then(|| format!("warledger: page {number} of a set"))
}

/// Whether a PNG or SVG was printed as page `number` of several.
pub fn is_later_page(picture: &[u8], number: usize) -> bool {
    page_mark(number as u64).is_some_and(|mark| {
        let mut stretches = picture.windows(mark.len());
        stretches.any(|stretch| stretch == mark.as_bytes())
    })
}

fn svg(page: &Page) -> Vec<u8> {
    let mut svg = typst_svg::svg(page, &Default::default());
    svg.extend(page_mark(page.number).map(|mark| format!("<!-- {mark} -->")));
    svg.into_bytes()
}

fn png(page: &Page) -> Exported {
    if page.frame.width().max(page.frame.height()).to_mm() > limits::PICTURE_PAGE_MM {
        return Err(failed(&format!(
            "a picture's page may be {} mm long at most",
            limits::PICTURE_PAGE_MM
        )));
    }
    let options = typst_render::RenderOptions {
        pixel_per_pt: Scalar::new(PIXELS_PER_POINT),
        ..Default::default()
    };
    let pixels = typst_render::render(page, &options);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    let encode = || {
        if let Some(mark) = page_mark(page.number) {
            encoder.add_text_chunk("Comment".into(), mark)?;
        }
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixels.take_demultiplied())
    };
    encode().map_err(|error| failed(&error.to_string()))?;
    Ok(file)
}

fn failed(why: &str) -> Problem {
    Problem::error(format!("the pages could not be exported: {why}"))
        .hint("check any templates and fonts of your own")
}
