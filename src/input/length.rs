//! A length on paper, in millimetres or inches.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Length {
    pub mm: f64,
}

const UNITS: [(&str, f64); 7] = [
    ("mm", 1.0),
    ("cm", 10.0),
    ("inches", 25.4),
    ("inch", 25.4),
    ("in", 25.4),
    ("\"", 25.4),
    ("″", 25.4),
];

impl FromStr for Length {
    type Err = String;

    /// Reads "32mm", "32", "1.25in" and "1 1/4in".
    fn from_str(typed: &str) -> Result<Self, String> {
        let text = typed.trim().to_lowercase().replace(',', ".");
        let with_unit = UNITS
            .iter()
            .find_map(|&(unit, scale)| Some((text.strip_suffix(unit)?, scale)));
        let (number, scale) = with_unit.unwrap_or((&text, 1.0));
        let term = |term: &str| match term.split_once('/') {
            Some((top, bottom)) => Some(top.parse::<f64>().ok()? / bottom.parse::<f64>().ok()?),
            None => term.parse().ok(),
        };
        let value = match number.split_whitespace().collect::<Vec<_>>()[..] {
            [only] => term(only),
            [whole, fraction] if fraction.contains('/') => {
                term(whole).zip(term(fraction)).map(|(a, b)| a + b)
            }
            _ => None,
        };
        match value.map(|value| value * scale) {
            Some(mm) if (0.0..=1000.0).contains(&mm) => Ok(Self { mm }),
            _ => Err(format!(
                "\"{typed}\" is not a length\nwrite one as 32mm or 1.25in"
            )),
        }
    }
}

impl TryFrom<String> for Length {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        typed.parse()
    }
}

impl From<Length> for String {
    fn from(length: Length) -> Self {
        format!("{}mm", length.mm)
    }
}
