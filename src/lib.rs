//! Runs a tabletop wargame campaign on paper: one TOML text in, a printable kit out.
//!
//! The text is a journal: the set-up, and then what happened. [`Journal::open`] reads it, and every question about it
//! is answered by replaying it. Whatever alters it gives a [`Change`]: new text that has been read and replayed, which
//! is the only thing that a front end saves. The library touches no disk, terminal, clock or system randomness. Files
//! come through a [`Folder`], and chance from seeded [`Dice`]. `docs/architecture.md` follows a campaign through the modules.
//!
//! This example will keep working. The other exports serve the command and the page, and may change in any release.
//!
//! ```
//! use std::sync::Arc;
//! use warledger::{Dice, Journal, NoFolder, PrintOptions, Source};
//!
//! let text = r#"
//!     format = 1
//!     name = "The Short War"
//!     rules = "conquest"
//!     map.spaces = [{ at = "A1" }, { at = "A2" }, { at = "A3" }, { at = "A4" }]
//!     player = [{ name = "Ann", home = "A1" }, { name = "Bo", home = "A4" }]
//! "#;
//! let journal = Journal::open(Source::new("war.toml", text), Arc::new(NoFolder))?;
//! let documents = journal.print(&PrintOptions::default(), &mut Dice::seeded(1))?;
//! assert!(documents[0].files()[0].starts_with(b"%PDF"));
//! # Ok::<(), warledger::Problems>(())
//! ```

// `clippy.toml` lists what reaches the system.
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]

mod army;
mod campaign;
mod dice;
mod generate;
mod id;
mod import;
mod input;
mod journal;
mod limits;
mod map;
mod organise;
mod play;
mod pool_import;
mod press;
mod problem;
#[cfg(test)]
mod properties;
mod record;
mod rules;
mod rulesets;
mod sheets;
mod traits;
mod words;

pub use campaign::emblem::emblem_names;
pub use campaign::file::{SCHEMA_TITLE, schema};
pub use campaign::print::{BlipShape, Ink, Paper, named_colours};
pub use dice::Dice;
pub use generate::{CreateOptions, Labelled, NewSide, Offer, Size};
pub use input::encoding::{Style as TextStyle, decode};
pub use input::folder::{Folder, NoFolder};
pub use input::length::Length;
pub use journal::{
    ArmyList, Change, Correction, Document, ImportOptions, Journal, ListedUnit, LogFormat, Named,
    Overview, PlayerView, Position, PrintOptions, Side, built_in_files, files_named, offer, offers,
    pick_up_blips, rule_sets,
};
pub use limits::{
    CAMPAIGN_BYTES, LIST_BYTES, PICTURE_BYTES, PRINTED_PAGES, TEMPLATE_MEGABYTES, TEMPLATE_SECONDS,
};
pub use organise::{Edit, NameKind, PlayerDetails, Setting, SettingKind, SpaceDetails};
pub use pool_import::ImportMode;
pub use press::{FontSource, Format, forget_layouts, is_later_page, warm_up};
pub use problem::{Place, Problem, Problems, Remedy, Source};
pub use record::{
    Answer, Answered, Choice, Die, Form, Input, Question, Recording, UnitLine, UnitReport,
};
pub use rules::Edition;
pub use rulesets::league::results::{
    DateOrder, GameReport, LeagueEntry, LeagueOverview, SheetOptions,
};
pub use rulesets::league::steps::Verdict;
pub use sheets::{BlipPart, MapPicture, SheetName, emblem_pictures};
pub use words::balance::Balance;
pub use words::log::Story;

/// Names and counts as the library treats them, so that a front end can speak and search alike.
pub mod text {
    pub use crate::generate::{between_commas, names_in};
    pub use crate::input::names::{check as check_name, fold, fold_accents, list, same, some_of};
    pub use crate::input::numbers::counted;
    pub use crate::words::capitalised;
}
