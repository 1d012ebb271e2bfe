//! Typst: plain data and templates in, pages out. It knows nothing of campaigns.

mod cached;
mod contents;
mod direction;
mod export;
mod fonts;
mod single_pass;
mod world;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use direction::RightToLeft;
use export::Printed;
pub use export::{Format, is_later_page};
pub use fonts::FontSource;
use fonts::Fonts;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::Value;
use typst::foundations::Bytes;
use typst::layout::Point;
use world::{Job, Templates};
pub use world::{OwnTemplates, built_in_templates};

use crate::input::numbers::counted;
use crate::limits;
use crate::problem::{Problem, Problems, Remedy};
use crate::sheets::{Footer, Kit, Sheet};

/// Sweeping the cache takes time, so a night's kit does it only once.
const SHEETS_PER_SWEEP: usize = 16;

pub struct Press {
    templates: Templates,
    fonts: Fonts,
    more_fonts: Option<Arc<dyn FontSource>>,
}

/// What `footers.typ` reads.
#[derive(Serialize)]
struct Footers<'a> {
    pages: Vec<PageFoot<'a>>,
}

#[derive(Serialize)]
struct PageFoot<'a> {
    sheet: &'a str,
    dated: bool,
    numbered: bool,
    width: f64,
    height: f64,
}

impl Press {
    pub fn new(templates: Option<OwnTemplates>, more_fonts: Option<Arc<dyn FontSource>>) -> Self {
        Self {
            templates: Templates::new(templates),
            fonts: Fonts::embedded(),
            more_fonts,
        }
    }

    /// Other fonts are searched only when a character turns out to need one, because the search is slow.
    pub fn print(&mut self, kit: &Kit) -> Result<Printed, Problems> {
        let mut printed = self.lay_out(kit)?;
        let mut lacking = fonts::lacking(&printed.pages);
        if !lacking.is_empty()
            && let Some(source) = &self.more_fonts
            && self.fonts.borrow_for(&lacking, &**source)
        {
            printed = self.lay_out(kit)?;
            lacking = fonts::lacking(&printed.pages);
        }
        printed.warnings.extend(lacking_warnings(&lacking, kit));
        printed.warnings.extend(self.templates.unused());
        Ok(printed)
    }

    /// Each sheet is a document of its own, so that all cores work. The footers come last, when the pages are counted.
    fn lay_out(&self, kit: &Kit) -> Result<Printed, Problems> {
        let names = RightToLeft::among(&kit.names);
        let json = |data: &Value| with_plain_hyphens(&names.json(data));
        let pictures = kit
            .pictures
            .iter()
            .map(|(name, bytes)| (name.as_str(), Bytes::new(bytes.clone())));
        let mut files: HashMap<&str, Bytes> = pictures.collect();
        files.insert("kit.json", Bytes::from_string(json(&kit.shared)));
        let mut timeless_files = files.clone();
        let mut timeless = kit.shared.clone();
        timeless["turn"] = Value::Null;
        timeless_files.insert("kit.json", Bytes::from_string(json(&timeless)));
        let compile = |template: &str, data: &Value, is_timeless: bool| {
            let files = if is_timeless { &timeless_files } else { &files };
            Job::new(&self.templates, &self.fonts, template, files, json(data)).compile()
        };
        let first_pass = |(index, sheet): (usize, &Sheet)| {
            if index % SHEETS_PER_SWEEP == 0 {
                // What was not used since the last sweep is dead weight.
                typst::comemo::evict(1);
            }
            if sheet.lists > 0 {
                return Ok(Default::default());
            }
            compile(sheet.template, &sheet.data, sheet.is_timeless)
        };
        let sheets: Vec<_> = kit
            .sheets
            .par_iter()
            .enumerate()
            .with_max_len(1)
            .map(first_pass)
            .collect();
        let mut sheets = sheets.into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut page_count = 0;
        for (index, sheet) in kit.sheets.iter().enumerate() {
            if sheet.lists > 0 {
                let listed = sheets[index + 1..].iter().take(sheet.lists);
                let mut data = sheet.data.clone();
                data["contents"] =
                    contents::of(listed.flat_map(|(pages, _)| pages), page_count + 2);
                sheets[index] = compile(sheet.template, &data, sheet.is_timeless)?;
            }
            page_count += sheets[index].0.len() * sheet.copies;
        }
        check_page_count(page_count)?;
        let mut has_footer = Vec::new();
        let mut pages = Vec::new();
        let mut footers = Vec::new();
        let mut warnings: Vec<Problem> = Vec::new();
        for (sheet, (sheet_pages, sheet_warnings)) in kit.sheets.iter().zip(sheets) {
            for page in std::iter::repeat_n(&sheet_pages, sheet.copies).flatten() {
                has_footer.push(sheet.footer != Footer::Absent);
                footers.push(PageFoot {
                    sheet: &sheet.title,
                    dated: !sheet.is_timeless,
                    numbered: sheet.footer == Footer::Whole,
                    width: page.frame.width().to_mm(),
                    height: page.frame.height().to_mm(),
                });
                pages.push(page.clone());
            }
            for warning in sheet_warnings {
                if warnings.iter().all(|told| told.message != warning.message) {
                    warnings.push(warning);
                }
            }
        }
        let footers = serde_json::to_value(Footers { pages: footers }).unwrap_or_default();
        let (footers, _) = compile("footers", &footers, false)?;
        for ((page, footer), number) in pages.iter_mut().zip(footers).zip(1..) {
            if has_footer[number - 1] {
                page.frame.push_frame(Point::zero(), footer.frame);
            }
            page.number = number as u64;
        }
        Ok(Printed {
            title: kit.title.clone(),
            pages,
            warnings,
        })
    }
}

/// Word processors type two other hyphens, which the built-in fonts lack.
fn with_plain_hyphens(text: &str) -> String {
    let hyphens = ["\u{2010}", "\u{2011}"];
    hyphens
        .iter()
        .fold(text.to_owned(), |text, odd| text.replace(odd, "-"))
}

fn check_page_count(count: usize) -> Result<(), Problem> {
    if count <= limits::PRINTED_PAGES {
        return Ok(());
    }
    let pages = counted(count, "page");
    let message = format!(
        "that is {pages}, and the limit is {}",
        limits::PRINTED_PAGES
    );
    Err(Problem::error(message).remedy(Remedy::FewerSheets))
}

/// Starts to get the press ready on another core, while the caller reads its files.
pub fn warm_up() {
    rayon::spawn(world::prepare);
    rayon::spawn(fonts::prepare);
    rayon::spawn(world::parse_common_templates);
}

/// The press's cache only grows, so a process that keeps printing must empty it now and then.
pub fn forget_layouts() {
    typst::comemo::evict(0);
}

/// One warning for each name, or failing that each text, that holds such a character.
fn lacking_warnings(lacking: &BTreeSet<char>, kit: &Kit) -> Vec<Problem> {
    fn texts<'a>(value: &'a Value, found: &mut Vec<&'a str>) {
        match value {
            Value::String(text) if !text.is_ascii() => found.push(text),
            Value::Array(items) => items.iter().for_each(|item| texts(item, found)),
            Value::Object(entries) => entries.values().for_each(|item| texts(item, found)),
            _ => {}
        }
    }
    if lacking.is_empty() {
        return Vec::new();
    }
    let mut found: Vec<&str> = kit.names.iter().map(String::as_str).collect();
    kit.sheets
        .iter()
        .for_each(|sheet| texts(&sheet.data, &mut found));
    let mut by_name = indexmap::IndexMap::<String, Vec<String>>::new();
    for &character in lacking {
        let name = found.iter().find(|text| text.contains(character));
        let name = name.map_or_else(|| "a template".to_owned(), |name| format!("\"{name}\""));
        by_name
            .entry(name)
            .or_default()
            .push(format!("{character} (U+{:04X})", u32::from(character)));
    }
    let warning = |(name, characters): (String, Vec<String>)| {
        Problem::warning(format!(
            "no font has {} in {name}, so a box is printed instead",
            characters.join(", ")
        ))
        .remedy(Remedy::AddFont)
    };
    by_name.into_iter().map(warning).collect()
}
