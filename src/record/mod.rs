//! Entering a night: each piece of paper is a form of boxes, which shows what the file holds and edits it in place.
//!
//! A form is straight-line code over a draft of the file, and holds no rule: `play` lists the choices and says which
//! dice are missing. An answer is first pencilled in. The forms are then laid out again, and an entry whose boxes are
//! all filled is written. `guide` walks the same boxes one at a time, for a terminal.

mod adjust;
mod amend;
mod answer;
pub mod choices;
mod closing;
mod correction;
mod dice;
mod draft;
mod entry;
mod guide;
mod night;
mod pencil;
mod pools;
mod progress;
mod query;
mod question;
mod recording;
mod slip;
mod take_out;
mod units;
mod writing;

pub use adjust::Adjusting;
pub use answer::{Answer, Answered, UnitReport};
pub use dice::{DicePlace, without_dice};
pub use draft::Draft;
pub use entry::{Entry, Slot, StepKeys};
pub use night::{BATTLES, Night, START};
pub use pools::Tidying;
pub use query::{Choices, Query};
pub use question::{Choice, Die, Form, Input, Need, Question, UnitLine};
pub use recording::Recording;
pub use slip::Slip;
pub use units::Combatant;
