//! The rows of a spreadsheet, and the search for its separator and header.

use std::ops::Range;

use super::columns;
use crate::import::vocabulary::Column;
use crate::import::words;
use crate::problem::Source;

const SEPARATORS: [u8; 4] = *b",;\t|";
/// How many filled rows may come before the header.
const TITLE_ROWS: usize = 30;
/// Follows the text, so that a quote left open swallows it and shows. Decoded text never holds one.
const END: &str = "\n\0";

pub struct Row {
    pub at: Range<usize>,
    pub cells: Vec<String>,
    pub has_open_quote: bool,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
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
    let input = std::io::Read::chain(&text.as_bytes()[start..], END.as_bytes());
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(input);
    let mut record = csv::StringRecord::new();
    let mut from = start;
    let all = std::iter::from_fn(move || {
        reader.read_record(&mut record).ok().filter(|&more| more)?;
        let to = (start + reader.position().byte() as usize).min(text.len());
        let raw = text.get(from..to).unwrap_or_default();
        let at = to - raw.trim_start_matches('\n').len()..from + raw.trim_end_matches('\n').len();
        from = to;
        let spans_lines = record.iter().any(|cell| cell.contains('\n'));
        let has_open_quote = record.iter().any(|cell| cell.ends_with(END))
            || (spans_lines && !closes_its_quotes(raw, separator));
        Some(Row {
            at,
            cells: record.iter().map(|raw| cell(raw, separator)).collect(),
            has_open_quote,
        })
    });
    all.filter(|row| {
        row.has_open_quote
            || row
                .filled()
                .any(|cell| cell.contains(|c| !"-:=`".contains(c)))
    })
}

/// A quote left open runs on to the next one, which then stands inside a cell and not at its end.
fn closes_its_quotes(row: &str, separator: u8) -> bool {
    let mut after_closing = row.split('"').step_by(2).skip(1);
    after_closing
        .all(|text| text.is_empty() || text.starts_with([char::from(separator), '\n', ' ']))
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
    let candidates = declared
        .into_iter()
        .chain(SEPARATORS)
        .filter_map(|separator| {
            let mut title = None;
            let mut partial = None;
            for row in rows(&source.text, start, separator).take(TITLE_ROWS) {
                let named: Vec<Column> = row
                    .filled()
                    .take(100)
                    .filter_map(columns::named)
                    .map(|(column, _)| column)
                    .collect();
                let needed = [Column::Name, Column::Points]
                    .iter()
                    .filter(|column| named.contains(column))
                    .count();
                if needed == 2 {
                    return Some(Header {
                        separator,
                        row,
                        title,
                        is_whole: true,
                    });
                } else if needed == 1 && named.len() > 1 && partial.is_none() {
                    partial = Some(Header {
                        separator,
                        row,
                        title: None,
                        is_whole: false,
                    });
                } else if title.is_none() {
                    // A chat's code fence is no title.
                    title = row
                        .filled()
                        .next()
                        .filter(|cell| !cell.starts_with("```"))
                        .map(str::to_owned);
                }
            }
            partial
        });
    candidates.min_by_key(|header| (!header.is_whole, header.row.at.start))
}
