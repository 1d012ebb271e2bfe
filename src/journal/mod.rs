//! What an organiser can do with a campaign. Each file adds its own methods to `Journal`.

mod army_list;

mod built_in;
mod change;
mod check;
mod close;
mod create;
mod cut_off;
mod document;
mod import;
mod judge;
mod log;
mod names;
mod next;
mod open;
mod overview;
mod pick_up;
mod position;
mod print;
mod print_options;
mod resolve;
mod roster;

pub use army_list::{ArmyList, Correction, ListedUnit};
pub use built_in::{built_in_files, rule_sets};
pub use change::{Change, would_break};
pub use create::{offer, offers};
pub use document::Document;
pub use import::ImportOptions;
pub use judge::Strictness;
pub use log::LogFormat;
pub use next::refuse_after_the_end;
pub use open::{Journal, files_named};
pub use overview::{Named, Overview};
pub use pick_up::{Side, pick_up_blips};
pub use position::Position;
pub use print_options::PrintOptions;
pub use roster::PlayerView;
