//! Entering a night: questions out, answers in.
//!
//! A night is an agenda of small tasks. Each is straight-line code over a draft of the file, and holds no rule: `play`
//! lists the choices and says which dice are missing. A task that runs out of answers halts with its question, and is
//! run again when the answer comes. Only going back runs earlier tasks again.

mod adjust;
mod answer;
mod bookmark;
mod choices;
mod closing;
mod conquest;
mod correction;
mod dice;
mod dispatch;
mod draft;
mod entering;
mod interview;
mod newcomers;
mod night;
mod pools;
mod query;
mod question;
mod recording;
mod script;
mod slip;
mod stellar;
mod task;
mod units;

pub use answer::{Answer, Answered, Origin, UnitReport};
pub use question::{Choice, Die, Input, Part, Question, Topic, UnitLine};
pub use recording::{Progress, Recording};
