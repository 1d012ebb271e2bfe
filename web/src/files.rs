//! A campaign's text and the files beside it, as the page holds them.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warledger::{CAMPAIGN_BYTES, Folder, FontSource, Journal, Problem, Recording, Source};

use crate::night::NightAt;
use crate::notice::{Notice, Reply, notices};

/// The page keeps it at the start of the text, so that a file is saved as it was opened.
const BYTE_ORDER_MARK: char = '\u{feff}';
/// Where the page puts the fonts that it is given.
const FONTS: &str = "fonts/";

#[derive(Clone, PartialEq, Deserialize, JsonSchema)]
pub struct CampaignFile {
    name: String,
    pub text: String,
    pub beside: Beside,
}

impl CampaignFile {
    /// What the page is to hold in place of this text.
    pub fn holding(&self, text: &str) -> String {
        if self.text.starts_with(BYTE_ORDER_MARK) {
            format!("{BYTE_ORDER_MARK}{text}")
        } else {
            text.to_owned()
        }
    }

    fn open(&self) -> Reply<Journal> {
        refuse_oversized(&self.name, self.text.len())?;
        let text = self
            .text
            .strip_prefix(BYTE_ORDER_MARK)
            .unwrap_or(&self.text);
        Journal::open(Source::new(&self.name, text), Arc::new(self.beside.clone()))
    }
}

/// The rule pack, templates and fonts that a campaign needs: base64, by path.
#[derive(Clone, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Beside(BTreeMap<String, String>);

fn parts(path: &str) -> Vec<&str> {
    let parts = path.split(['/', '\\']);
    parts.filter(|part| !matches!(*part, "" | ".")).collect()
}

fn from_base64(name: &str, text: &str) -> Result<Vec<u8>, Problem> {
    let damaged = |_| Problem::error(format!("the browser's copy of {name} is damaged"));
    BASE64_STANDARD.decode(text).map_err(damaged)
}

impl Folder for Beside {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Problem> {
        let found = self.0.iter().find(|(own, _)| parts(own) == parts(path));
        found.map(|(_, text)| from_base64(path, text)).transpose()
    }

    fn has_folder(&self, path: &str) -> Result<bool, Problem> {
        let folder = parts(path);
        let is_inside = |own: Vec<&str>| own.len() > folder.len() && own.starts_with(&folder);
        Ok(self.0.keys().map(|own| parts(own)).any(is_inside))
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let name = |path: &String| match parts(path).split_last() {
            Some((&name, above)) if above == parts(folder) => Some(name.to_owned()),
            _ => None,
        };
        self.0.keys().filter_map(name).collect()
    }
}

impl FontSource for Beside {
    fn offer(&self, take: &mut dyn FnMut(&[u8], u32) -> ControlFlow<()>) {
        let fonts = self.0.iter().filter(|(path, _)| path.starts_with(FONTS));
        let mut fonts = fonts.filter_map(|(path, text)| from_base64(path, text).ok());
        let _ = fonts.try_for_each(|font| take(&font, 0));
    }
}

/// What the engine remembers, so that it need not read a text or replay a night again.
#[derive(Default)]
pub struct Shelf {
    opened: Option<(CampaignFile, Journal)>,
    /// With where it has got to.
    pub recording: Option<(NightAt, Recording)>,
}

impl Shelf {
    pub fn open(&mut self, file: &CampaignFile) -> Reply<Journal> {
        if let Some((_, journal)) = self.opened.as_ref().filter(|(known, _)| known == file) {
            return Ok(journal.clone());
        }
        let journal = file.open()?;
        self.opened = Some((file.clone(), journal.clone()));
        Ok(journal)
    }
}

/// A file that the user chose.
#[derive(Deserialize, JsonSchema)]
pub struct Upload {
    pub name: String,
    /// As base64.
    bytes: String,
}

impl Upload {
    pub fn bytes(&self) -> Result<Vec<u8>, Problem> {
        from_base64(&self.name, &self.bytes)
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Decoded {
    text: String,
    /// The campaign's name, or else the file's.
    title: String,
    warnings: Vec<Notice>,
}

fn refuse_oversized(name: &str, bytes: usize) -> Result<(), Problem> {
    if bytes as u64 <= CAMPAIGN_BYTES {
        return Ok(());
    }
    let limit = CAMPAIGN_BYTES >> 20;
    let problem = Problem::error(format!("{name} is larger than the limit of {limit} MB"));
    Err(problem.hint("check that it is the right file: a real campaign is far smaller"))
}

/// A campaign with mistakes is let in, to be mended. Anything else is refused.
pub fn decode(shelf: &mut Shelf, upload: Upload) -> Reply<Decoded> {
    let bytes = upload.bytes()?;
    let name = upload.name;
    refuse_oversized(&name, bytes.len())?;
    let (text, style) = warledger::decode(&bytes, &name)?;
    let converted = style.converted_from.map(|encoding| {
        Problem::warning(format!(
            "{name} is in {encoding}, and will be saved as UTF-8"
        ))
    });
    let file = CampaignFile {
        name: name.clone(),
        text: String::from_utf8_lossy(&style.encode(&text)).into_owned(),
        beside: Beside::default(),
    };
    let title = match shelf.open(&file) {
        Ok(journal) => journal.name().to_owned(),
        Err(_) if resembles_a_campaign(&text) => name,
        Err(_) => {
            let problem = Problem::error(format!("{name} is not a campaign file"));
            return Err(problem
                .hint("a campaign's file ends in .toml, and starts with format = 1")
                .hint("if it is an army list, open the campaign, and import it under Players")
                .into());
        }
    };
    Ok(Decoded {
        text: file.text,
        title,
        warnings: notices(&converted),
    })
}

fn resembles_a_campaign(text: &str) -> bool {
    text.lines().any(|line| {
        let key = line.split('=').next().unwrap_or_default().trim();
        matches!(
            key,
            "format" | "rules" | "[map]" | "[[player]]" | "[[turn]]"
        )
    })
}
