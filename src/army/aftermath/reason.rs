//! Why a result is rolled again.

#[derive(Clone, Debug, PartialEq)]
pub enum Again {
    AlreadyHas,
    /// The row that called for this roll rules it out.
    Skipped,
    Repeat,
    Tagged(String),
    NotTagged(String),
    Injured(u32),
    NoTraits,
    ArmourTooLow(u32),
    ArmourTooHigh(u32),
}
