//! Results as they come in, between nights: one at a time, or a club's spreadsheet of them.

mod adding;
mod columns;
mod dates;
mod entered;
mod matching;
mod overview;
mod played;
mod report;
mod rows;
mod sheet;

pub use dates::DateOrder;
pub use entered::LeagueEntry;
pub use overview::LeagueOverview;
pub use played::{Played, claim_keys, extra_keys};
pub use report::GameReport;
pub use sheet::SheetOptions;
