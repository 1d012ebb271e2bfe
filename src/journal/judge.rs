//! Which of a campaign's problems stop an operation.

use crate::input::names;
use crate::play::{Fault, FaultLevel, Outcome, Refusal};
use crate::problem::{Place, Problem, Problems, Severity};
use crate::words::Wording;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    /// A settled turn that no longer holds is a warning.
    Viewing,
    /// It is an error.
    Checking,
    /// It is about to be let stand.
    Accepting,
}

impl Strictness {
    /// For a change to this campaign. A settled turn that held before must still hold. One that did not is no reason to refuse.
    pub fn no_worse_than(outcome: &Outcome<'_>) -> Self {
        let is_warning = |fault: &Fault| fault.level == FaultLevel::Warning;
        if outcome.faults.iter().all(is_warning) {
            Self::Checking
        } else {
            Self::Viewing
        }
    }
}

/// The errors among `problems` and the outcome's faults, in the order of the file. If there are none, the warnings.
pub fn judge(
    problems: &[Problem],
    outcome: &Outcome<'_>,
    strictness: Strictness,
) -> Result<Vec<Problem>, Problems> {
    let campaign = outcome.state.campaign;
    let mut problems = problems.to_vec();
    let mut drift: Vec<&Fault> = Vec::new();
    // A player with no `joins` is what upsets the settled turns, and accepting that would backdate them.
    let is_backdated = |fault: &Fault| matches!(fault.refusal, Refusal::Backdated { .. });
    let has_drift = outcome
        .faults
        .iter()
        .any(|fault| fault.level == FaultLevel::Drift);
    let blames_joiner = has_drift && outcome.faults.iter().any(is_backdated);
    for fault in &outcome.faults {
        let told = || Wording::new(campaign, fault.turn).fault(fault);
        match (fault.level, strictness) {
            (FaultLevel::Drift, _) if blames_joiner => {}
            (_, Strictness::Checking) if blames_joiner && is_backdated(fault) => {
                problems.push(Problem {
                    severity: Severity::Error,
                    ..told()
                })
            }
            (FaultLevel::Drift, Strictness::Viewing) => drift.push(fault),
            (FaultLevel::Drift, Strictness::Accepting) => {}
            (FaultLevel::Due, Strictness::Viewing)
                if matches!(fault.refusal, Refusal::AbsentRoll(_))
                    && outcome.state.open
                    && fault.turn == outcome.state.turn => {}
            (FaultLevel::Due, Strictness::Viewing) => problems.push(Problem {
                severity: Severity::Warning,
                ..told()
            }),
            _ => problems.push(told()),
        }
    }
    // Beside an error, nothing is "taken as played".
    if !drift.is_empty() && !problems.iter().any(Problem::is_error) {
        problems.push(Wording::new(campaign, 0).drift(&drift));
    }
    let problems = in_file_order(problems);
    if problems.iter().any(Problem::is_error) {
        Err(Problems(problems))
    } else {
        Ok(problems)
    }
}

/// From the top of the file down, with one error for a name that is misspelt where it is given.
pub fn in_file_order(mut problems: Vec<Problem>) -> Vec<Problem> {
    while let Some((message, cause)) = problems.iter().find_map(|one| misspelt(one, &problems)) {
        problems.retain(|problem| problem.message != message);
        problems.push(cause);
    }
    problems.sort_by_key(|problem| problem.place.as_ref().map(|place| place.span.start));
    problems
}

/// A name that is used again and again is likelier to be right than one that stands only once.
fn misspelt(problem: &Problem, all: &[Problem]) -> Option<(String, Problem)> {
    let given = names::offered(problem)?;
    let place = problem.place.as_ref()?;
    let source = &place.source;
    let uses = all.iter().filter(|other| other.message == problem.message);
    let uses: Vec<&Place> = uses.filter_map(|other| other.place.as_ref()).collect();
    let mut found = source.text.match_indices(given).filter(|_| uses.len() > 2);
    let (at, _) = found.next().filter(|_| found.next().is_none())?;
    let used = &source.text[place.range()];
    let mut lines: Vec<String> = uses.iter().map(|at| at.line_number().to_string()).collect();
    lines.dedup();
    let lines = names::some_of(&lines, "and");
    let cause = Problem::error(format!("{given} is called {used} in {} places", uses.len()))
        .hint(format!("if the name is {used}, mend it here"))
        .hint(format!("if it is {given}, mend it on lines {lines}"))
        .at(source.place(at..at + given.len()));
    Some((problem.message.clone(), cause))
}
