//! What an import did.

use crate::problem::Problem;

pub struct Imported {
    /// The campaign's new text, or `None` if the pool matches the list already.
    pub text: Option<String>,
    pub army: String,
    /// The number of the turn that takes the steps, or `None` for the set-up.
    pub turn: Option<usize>,
    pub units: usize,
    pub points: i64,
    pub limit: i64,
    pub remarks: Vec<Remark>,
    pub warnings: Vec<Problem>,
}

/// Something done on the way that the user should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    NewArmy,
    TookOver {
        old: String,
    },
    Renumbered {
        from: String,
        to: String,
    },
    Recognised {
        listed: String,
        veteran: String,
    },
    Leader {
        name: String,
    },
    /// The present leader is written under the name that his line had at the set-up.
    Founder {
        present: String,
        founder: String,
    },
    LeaderUnlisted {
        name: String,
    },
    Kept(Vec<String>),
    Updated {
        name: String,
        /// Each as in "points from 100 to 110".
        changes: Vec<String>,
    },
    StillDead(Vec<String>),
    Removed(Vec<String>),
    /// Those of the removed who had traits.
    TraitsLost(Vec<String>),
    Replaced {
        name: String,
        out: u32,
    },
}
