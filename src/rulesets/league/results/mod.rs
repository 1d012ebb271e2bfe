//! Results as they come in, between nights: one at a time, or a club's spreadsheet of them.

mod adding;
mod columns;
mod dates;
mod matching;
mod overview;
mod report;
mod rows;
mod sheet;

pub use dates::DateOrder;
pub use overview::*;
pub use report::GameReport;
pub use sheet::SheetOptions;
