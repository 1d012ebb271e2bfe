//! Flat-topped hexes. Columns B, D, F and so on sit half a hex lower.

use std::fmt;

use crate::limits;
use crate::problem::Problem;

/// Counted from 0: A1 is column 0, row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex {
    pub column: u16,
    pub row: u16,
}

/// Axial steps in the order of the d6 compass: north, then clockwise.
const COMPASS: [(i32, i32); 6] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)];

impl Hex {
    pub fn parse(typed: &str) -> Result<Self, Problem> {
        let text: String = typed
            .split_whitespace()
            .collect::<String>()
            .to_ascii_uppercase();
        let (letters, digits) = text.split_at(
            text.find(|c: char| !c.is_ascii_uppercase())
                .unwrap_or(text.len()),
        );
        if letters.is_empty()
            || digits.trim_start_matches('0').is_empty()
            || !digits.bytes().all(|b| b.is_ascii_digit())
        {
            return Err(Problem::error(format!("\"{typed}\" is not a hex"))
                .hint("a hex is a column letter and a row number from 1, as in \"C4\""));
        }
        let column = letters.bytes().fold(0u16, |sum, b| {
            sum.saturating_mul(26)
                .saturating_add(u16::from(b - b'A') + 1)
        });
        match digits.parse::<u16>() {
            Ok(row) if row <= limits::ROWS && column <= limits::COLUMNS => Ok(Self {
                column: column - 1,
                row: row - 1,
            }),
            _ => Err(Problem::error(format!(
                "{typed} is off the map: the limit is ZZ{}",
                limits::ROWS
            ))
            .hint("move the map towards A1")),
        }
    }

    /// Coordinates in which each of the six directions is a constant step.
    pub fn axial(self) -> (i32, i32) {
        let column = i32::from(self.column);
        (column, i32::from(self.row) - column / 2)
    }

    pub fn from_axial((q, r): (i32, i32)) -> Option<Self> {
        Some(Self {
            column: u16::try_from(q).ok()?,
            row: u16::try_from(r + q / 2).ok()?,
        })
    }

    /// The hex on each side, in compass order. `None` is off the top or the left.
    pub fn around(self) -> [Option<Self>; 6] {
        let (q, r) = self.axial();
        COMPASS.map(|(dq, dr)| Self::from_axial((q + dq, r + dr)))
    }

    /// The middle of the hex, in units of the distance from there to a corner, with y downwards.
    pub fn centre(self) -> (f64, f64) {
        let lowered = f64::from(self.column % 2) / 2.0;
        (
            1.5 * f64::from(self.column),
            3f64.sqrt() * (f64::from(self.row) + lowered),
        )
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |index: u16| char::from(b'A' + (index % 26) as u8);
        if self.column >= 26 {
            write!(f, "{}", letter(self.column / 26 - 1))?;
        }
        write!(f, "{}{}", letter(self.column), self.row + 1)
    }
}
