//! A campaign as its players would tell it: each turn's news, their records, and their units' fortunes.

mod casualties;
mod headline;
mod honours;
mod line;
mod news;
mod record;
mod saga;
mod snapshot;
mod steps;
mod tales;

pub use honours::{Fallen, Veteran, fallen, veterans};
pub use line::{NewsLine, Topic};
pub use news::{News, all, current, latest, news};
pub use record::{PlayerRecord, record};
pub use saga::saga;
pub use snapshot::{Placing, Snapshot};
pub use steps::fixture;
pub use tales::Tale;
