//! What the press is given: documents, each a list of templates with their data.

use serde::Serialize;
use serde_json::Value;

use super::{lettering, page};

/// One document.
pub struct Kit {
    pub title: String,
    /// The player whose secret it is.
    pub private_to: Option<String>,
    /// What every template reads as `kit.json`.
    pub shared: Value,
    pub sheets: Vec<Sheet>,
    /// The names that users gave, for a warning about a character in one.
    pub names: Vec<String>,
    /// The players' own emblems, each with the name that templates read it under.
    pub pictures: Vec<(String, Vec<u8>)>,
}

pub struct Sheet {
    pub template: &'static str,
    /// For the footer.
    pub title: String,
    /// What the template reads as `sheet.json`.
    pub data: Value,
    pub copies: usize,
    pub footer: Footer,
    /// It is kept for the whole campaign, so it names no turn.
    pub is_timeless: bool,
    /// For a cover: how many of the sheets after it are listed in its data, as `contents`.
    pub lists: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footer {
    Whole,
    Unnumbered,
    Absent,
}

impl Sheet {
    pub fn new(template: &'static str, title: &str, data: &impl Serialize) -> Self {
        Self {
            template,
            title: title.to_owned(),
            data: plain(data),
            copies: 1,
            footer: Footer::Whole,
            is_timeless: false,
            lists: 0,
        }
    }

    pub fn unnumbered(self) -> Self {
        Self {
            footer: Footer::Unnumbered,
            ..self
        }
    }

    pub fn without_footer(self) -> Self {
        Self {
            footer: Footer::Absent,
            ..self
        }
    }

    pub fn timeless(self) -> Self {
        Self {
            is_timeless: true,
            ..self
        }
    }

    pub fn listing(self, lists: usize) -> Self {
        Self { lists, ..self }
    }

    /// Adds as many of `names` to the title as the footer has room for, so that a second page says whose it is.
    pub fn about(self, names: &[&str]) -> Self {
        let titles = (1..=names.len())
            .rev()
            .map(|count| format!("{}: {}", self.title, names[..count].join(", ")));
        let title = titles
            .into_iter()
            .find(|title| lettering::width(title, 7.5) <= page::FOOTER_TITLE);
        Self {
            title: title.unwrap_or(self.title),
            ..self
        }
    }
}

/// A struct as a template reads it.
pub fn plain(data: &impl Serialize) -> Value {
    serde_json::to_value(data).expect("the sheets' structs have only text for keys")
}

/// The shared kit if it has any sheet, and a kit like it for each player's secret sheets.
pub fn bind(shared: Kit, secrets: Vec<(String, Vec<Sheet>)>) -> Vec<Kit> {
    let private = |(name, sheets): (String, Vec<Sheet>)| Kit {
        title: format!("{}, for {name} only", shared.title),
        private_to: Some(name),
        shared: shared.shared.clone(),
        sheets,
        names: shared.names.clone(),
        pictures: shared.pictures.clone(),
    };
    let private: Vec<Kit> = secrets.into_iter().map(private).collect();
    [shared]
        .into_iter()
        .chain(private)
        .filter(|kit| !kit.sheets.is_empty())
        .collect()
}
