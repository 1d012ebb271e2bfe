//! What each column of a results sheet holds, by its heading.

use crate::import::spreadsheet::{Row, Spreadsheet};
use crate::input::names;
use crate::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Player,
    Opponent,
    Result,
    Winner,
    Loser,
    Date,
    Timestamp,
    World,
    TheirWorld,
    Points,
    Note,
}

const HEADINGS: [(&str, Column); 11] = [
    ("player", Column::Player),
    ("opponent", Column::Opponent),
    ("result", Column::Result),
    ("winner", Column::Winner),
    ("loser", Column::Loser),
    ("date", Column::Date),
    ("timestamp", Column::Timestamp),
    ("world", Column::World),
    ("theirworld", Column::TheirWorld),
    ("points", Column::Points),
    ("note", Column::Note),
];

pub const WANTED: &str = "the header needs player, opponent and result, or winner and loser";

/// Each column that is read, with its position.
pub struct Columns(Vec<(Column, usize)>);

/// A form's heading may be plural, or end in a remark or a mark, as in "Notes (optional):".
fn named(heading: &str) -> Option<Column> {
    let folded = names::fold_keyword(heading.split(['(', '[']).next()?);
    let word = folded.trim_matches(|c: char| !c.is_alphanumeric());
    let is_it = |(ours, _): &&(&str, Column)| word == *ours || word.strip_suffix('s') == Some(ours);
    HEADINGS.iter().find(is_it).map(|&(_, column)| column)
}

/// How many of its cells are headings that we know.
pub fn likeness(row: &Row) -> usize {
    row.filled().filter_map(named).count()
}

impl Columns {
    /// Also gives a warning that names the columns that are ignored.
    pub fn of(sheet: &Spreadsheet) -> Result<(Self, Option<Problem>), Problem> {
        let mut columns = Self(Vec::new());
        let mut ignored = Vec::new();
        let placed = |problem: Problem| problem.at(sheet.place(&sheet.header));
        for (index, heading) in sheet.header.cells.iter().enumerate() {
            match named(heading) {
                Some(column) if columns.has(column) => {
                    let problem = Problem::error(format!(
                        "\"{heading}\" is a second column of the same thing"
                    ));
                    return Err(placed(problem.hint("delete or rename one")));
                }
                Some(column) => columns.0.push((column, index)),
                None if heading.is_empty() => {}
                None => ignored.push(format!("\"{heading}\"")),
            }
        }
        if columns.teams().is_none() {
            return Err(placed(
                Problem::error(WANTED).hint("rename the columns that hold them"),
            ));
        }
        let (columns_are, verb) = if ignored.len() == 1 {
            ("column", "is")
        } else {
            ("columns", "are")
        };
        let notice = (!ignored.is_empty()).then(|| {
            Problem::warning(format!(
                "the {columns_are} {} {verb} ignored",
                names::some_of(&ignored, "and")
            ))
            .hint("date or timestamp, world, their world, points and note can be read too")
        });
        Ok((columns, notice))
    }

    pub fn has(&self, wanted: Column) -> bool {
        self.0.iter().any(|&(column, _)| column == wanted)
    }

    /// The columns of the two teams, if there are those and a way to tell who won.
    pub fn teams(&self) -> Option<[Column; 2]> {
        let has_all = |columns: &[Column]| columns.iter().all(|&column| self.has(column));
        let has_verdict = self.has(Column::Result) || self.has(Column::Winner);
        let reported = [Column::Player, Column::Opponent];
        let decided = [Column::Winner, Column::Loser];
        if has_all(&reported) && has_verdict {
            Some(reported)
        } else {
            has_all(&decided).then_some(decided)
        }
    }

    /// `None` if the column is absent, or the cell is blank.
    pub fn cell<'r>(&self, row: &'r Row, wanted: Column) -> Option<&'r str> {
        let &(_, index) = self.0.iter().find(|&&(column, _)| column == wanted)?;
        row.cell(index)
    }
}
