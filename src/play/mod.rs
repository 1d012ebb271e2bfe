//! Replay. A campaign and a source of dice go in; state, events and faults come out.
//!
//! A step that breaks a rule is refused and then applied all the same. That serves `allow`, a settled turn that
//! no longer fits, and `check`, which goes on to find the next problem.

mod adjust;
mod casualties;
mod charts;
pub mod conquest;
mod ending;
mod event;
mod missing;
mod players;
mod pools;
mod refusal;
mod replay;
mod results;
mod state;
pub mod stellar;
#[cfg(test)]
mod tests;

pub use casualties::Force;
pub use ending::{Cause, Ending};
pub use event::{Event, Subject, What};
pub use missing::{Die, Missing, Wanted};
pub use refusal::{Barrier, Deed, Fault, Refusal, Standing, StellarRefusal, UnitRefusal, Unready};
pub use replay::{Outcome, Until, replay};
pub use results::{Closed, Difference};
pub use state::{Battle, Holding, Presence, State};
