//! Replay. A campaign and a source of dice go in; state, events and faults come out.
//!
//! A step that breaks a rule is refused and then applied all the same. That serves `allow`, a settled turn that
//! no longer fits, and `check`, which goes on to find the next problem.
//!
//! The types come first: `state`, `battle`, `event`, `missing` and `refusal`. Every other file is one rule, and adds
//! its questions to `State` and its steps to `Replay`. `walk` takes the turns in order.

mod adjust;
mod arrivals;
mod battle;
mod bookkeeping;
mod casualties;
mod closed;
mod differences;
mod ending;
mod event;
mod forces;
mod map_changes;
mod missing;
mod outcome;
mod pools;
mod refusal;
mod results;
mod rolling;
mod same_game;
mod state;
mod walk;

pub use battle::Battle;
pub use bookkeeping::Replay;
pub use closed::Closed;
pub use differences::Difference;
pub use event::{Event, EventKind, Subject};
pub use forces::{Force, readiness};
pub use missing::{Die, Missing, Wanted};
pub use outcome::Outcome;
pub use refusal::{Deed, Excuse, Fault, FaultLevel, NotFree, Refusal, UnitRefusal, Unready};
pub use rolling::{Fall, Rolling};
pub use state::{Cause, Ending, Presence, State};
pub use walk::{Checkpoint, Until, replay};
