//! The rows of a spreadsheet, and the search for its separator and header.

use std::ops::Range;

use super::columns;
use crate::import::vocabulary::Column;
use crate::import::words;
use crate::input::numbers;
use crate::problem::Source;

pub const SEPARATORS: [u8; 4] = *b",;\t|";
/// How many filled rows may come before the header.
pub const TITLE_ROWS: usize = 30;

pub struct Row {
    pub at: Range<usize>,
    pub cells: Vec<String>,
    pub has_open_quote: bool,
    pub follows_gap: bool,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    /// The cells that hold more than a number.
    pub fn worded(&self) -> impl Iterator<Item = &str> {
        let is_worded =
            |cell: &&str| cell.contains(char::is_alphabetic) && numbers::parse(cell).is_err();
        self.filled().filter(is_worded)
    }
}

pub struct Header {
    pub separator: u8,
    pub row: Row,
    pub title: Option<String>,
    /// It names both of the columns that are needed.
    pub is_whole: bool,
}

/// The rows from `start` on, without empty ones, ruled lines and code fences.
pub fn rows(text: &str, start: usize, separator: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(&text.as_bytes()[start..]);
    let mut records = reader.into_records();
    let mut from = start;
    let mut follows_gap = false;
    std::iter::from_fn(move || {
        loop {
            let record = records.next()?.ok()?;
            let to = start + records.reader().position().byte() as usize;
            let raw = text.get(std::mem::replace(&mut from, to)..to)?;
            let trimmed = raw.trim_start_matches('\n');
            let row = Row {
                at: to - trimmed.len()..to - trimmed.len() + trimmed.trim_end_matches('\n').len(),
                cells: record.iter().map(|raw| cell(raw, separator)).collect(),
                has_open_quote: has_open_quote(trimmed, &record, separator),
                follows_gap: follows_gap || raw.starts_with('\n'),
            };
            follows_gap = row
                .filled()
                .all(|cell| cell.chars().all(|c| "-:=`".contains(c)));
            if !follows_gap || row.has_open_quote {
                return Some(row);
            }
        }
    })
}

/// A quote left open runs on to the end, or to the next quote, which then stands inside a cell.
fn has_open_quote(raw: &str, record: &csv::StringRecord, separator: u8) -> bool {
    let separator = char::from(separator);
    let mut after_closing = raw.split('"').step_by(2).skip(1);
    let is_closed = raw.matches('"').count().is_multiple_of(2)
        && after_closing.all(|text| text.is_empty() || text.starts_with([separator, '\n', ' ']));
    !is_closed && record.iter().any(|cell| cell.contains('\n'))
}

fn cell(raw: &str, separator: u8) -> String {
    let text = words::tidy(raw);
    // Bars make a Markdown table, whose headings and total are often bold.
    if separator == b'|' && text.starts_with("**") {
        return text.trim_matches('*').to_owned();
    }
    // Spreadsheets write ="007" to keep a cell as text, and a space before a quote hides it from the parser.
    let quoted = text
        .strip_prefix('=')
        .unwrap_or(&text)
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    let is_wrapping = raw.starts_with([' ', '=']);
    quoted
        .filter(|inside| is_wrapping && !inside.contains('"'))
        .map_or(text.clone(), str::to_owned)
}

/// The first row that names two columns, one of them the name or the points.
pub fn find_header(source: &Source) -> Option<Header> {
    let first = source.text.lines().next().unwrap_or_default();
    let declared = match first.trim_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator, ..] if separator.is_ascii() => {
            Some(*separator)
        }
        _ => None,
    };
    let start = if declared.is_some() { first.len() } else { 0 };
    let separators = declared.into_iter().chain(SEPARATORS);
    separators
        .filter_map(|separator| header(&source.text, start, separator))
        .min_by_key(|header| (!header.is_whole, header.row.at.start))
}

fn header(text: &str, start: usize, separator: u8) -> Option<Header> {
    let mut title = None;
    let mut partial = None;
    for row in rows(text, start, separator).take(TITLE_ROWS) {
        let named: Vec<_> = row.filled().take(100).filter_map(columns::named).collect();
        let has = |wanted| named.iter().any(|&(column, _)| column == wanted);
        let is_whole = has(Column::Name) && has(Column::Points);
        if named.len() > 1 && (has(Column::Name) || has(Column::Points)) {
            let header = Header {
                separator,
                row,
                title: title.clone(),
                is_whole,
            };
            if is_whole {
                return Some(header);
            }
            partial.get_or_insert(header);
        } else if title.is_none() {
            // A chat's code fence is no title.
            let first = row.filled().next().filter(|cell| !cell.starts_with("```"));
            title = first.map(str::to_owned);
        }
    }
    partial
}
