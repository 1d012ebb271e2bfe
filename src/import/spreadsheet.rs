//! A spreadsheet of anything, saved as CSV in any way: its header, and the rows below that.

use std::sync::Arc;

pub use super::table::Row;
use super::table::{SEPARATORS, TITLE_ROWS, is_blank, rows};
use super::{with_plain_line_ends, words};
use crate::input::{encoding, numbers};
use crate::limits;
use crate::problem::{Place, Problem, Source};

const SAVE_AS_CSV: &str = "in the spreadsheet, use Save As or Download, and choose CSV UTF-8";

pub struct Spreadsheet {
    source: Arc<Source>,
    guessed_encoding: Option<&'static str>,
    pub header: Row,
    /// Without empty ones, and without any copy of the header.
    pub rows: Vec<Row>,
}

impl Row {
    /// `None` for a cell that is blank, or says that it is.
    pub fn cell(&self, index: usize) -> Option<&str> {
        self.cells
            .get(index)
            .map(String::as_str)
            .filter(|cell| !is_blank(cell))
    }
}

impl Spreadsheet {
    /// The header is the row near the top with most headings that are known. `wanted` says which those must be.
    pub fn read(
        name: &str,
        bytes: &[u8],
        known_headings: fn(&Row) -> usize,
        wanted: &str,
    ) -> Result<Self, Problem> {
        let not_csv = || Problem::error(format!("{name} is not a CSV file")).hint(SAVE_AS_CSV);
        let (text, guessed_encoding) = encoding::decode_or_guess(bytes).ok_or_else(not_csv)?;
        let source = Source::new(name, with_plain_line_ends(&text));
        let is_mark = |byte: &u8| SEPARATORS.contains(byte) || *byte == b'\n';
        if source.text.bytes().filter(is_mark).count() > limits::VALUES {
            let limit = numbers::grouped(limits::VALUES as i64);
            let problem =
                Problem::error(format!("{name} has more than the limit of {limit} cells"));
            return Err(problem.hint("check that it is the right file"));
        }
        let top = |separator: u8| {
            rows(&source.text, 0, separator)
                .take(TITLE_ROWS)
                .map(move |row| (separator, row))
        };
        let (separator, header) = SEPARATORS
            .into_iter()
            .flat_map(top)
            .filter(|(_, row)| known_headings(row) > 0)
            .min_by_key(|(_, row)| (std::cmp::Reverse(known_headings(row)), row.at.start))
            .ok_or_else(|| Problem::error(format!("{name} has no header")).hint(wanted))?;
        let below = rows(&source.text, header.at.start, separator).skip(1);
        let rows = below.filter(|row| row.cells != header.cells).collect();
        Ok(Self {
            source,
            guessed_encoding,
            header,
            rows,
        })
    }

    pub fn place(&self, row: &Row) -> Place {
        self.source.place(row.at.clone())
    }

    /// Refuses a row whose cells may not be under their headings.
    pub fn check(&self, row: &Row) -> Result<(), Problem> {
        if row.has_open_quote {
            return Err(
                Problem::error("a quote opens in this row, and never closes")
                    .hint("add the closing quote"),
            );
        }
        if row
            .cells
            .iter()
            .skip(self.header.cells.len())
            .any(|cell| !cell.is_empty())
        {
            let hint = "put quotes around a cell that holds the separator, or give the last column a heading";
            return Err(Problem::error("this row has more cells than the header").hint(hint));
        }
        Ok(())
    }

    /// A warning, if some of this text's letters rest on a guess at the encoding.
    pub fn doubtful_letters(&self, text: &str) -> Option<Problem> {
        let encoding = self.guessed_encoding.filter(|_| !text.is_ascii())?;
        let message = format!(
            "the letters of \"{}\" are a guess ({encoding})",
            words::excerpt(text)
        );
        Some(Problem::warning(message).hint(SAVE_AS_CSV))
    }
}
