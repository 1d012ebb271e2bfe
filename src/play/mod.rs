//! Replay. A campaign and a source of dice go in; state, events and faults come out.
//!
//! A step that breaks a rule is refused and then applied all the same. That serves `allow`, a settled turn that
//! no longer fits, and `check`, which goes on to find the next problem.

mod adjust;
mod bookkeeping;
mod casualties;
mod charts;
pub mod conquest;
mod differences;
mod ending;
mod event;
mod forces;
mod missing;
mod outcome;
mod players;
mod pools;
mod refusal;
mod replay;
mod results;
mod state;
pub mod stellar;

pub use differences::Difference;
pub use ending::{Cause, Ending};
pub use event::{Event, EventKind, Subject};
pub use forces::Force;
pub use missing::{Die, Missing, Wanted};
pub use outcome::Outcome;
pub use refusal::{
    Barrier, Deed, Fault, FaultLevel, Refusal, StellarRefusal, UnitRefusal, Unready,
};
pub use replay::{Until, replay};
pub use results::Closed;
pub use state::{Battle, Holding, Presence, State};
