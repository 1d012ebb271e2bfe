//! How far a recording has got.

use super::answer::Answered;
use super::draft::Draft;
use super::task::Job;
use crate::journal::Change;

/// Taken between two tasks, so that a new answer runs only the task that it belongs to.
#[derive(Clone)]
pub struct Bookmark {
    pub draft: Draft,
    /// What is left to do. The next job is last.
    pub agenda: Vec<Job>,
    pub answered: Vec<Answered>,
    /// The position of the answer that gave the latest trait, and that trait in words.
    pub latest_trait: Option<(usize, String)>,
    /// The last battle that had a result when the recording began, until its slip has been looked at.
    pub resumed_at: Option<usize>,
    /// Set by the last task.
    pub end: Option<End>,
}

#[derive(Clone)]
pub enum End {
    /// The turn stays open, or the correction is dropped.
    Stopped,
    /// The turn is ready to be resolved.
    Closed,
    /// The organiser has seen what follows from this correction, and wants it.
    Corrected(Box<Change>),
}
