//! Opening a campaign for a command: which of its problems stop that command, and saving it again.

use std::path::Path;

use super::{output, progress};
use crate::campaign::{Campaign, CampaignFile};
use crate::play::{self, Fault, FaultLevel, Outcome, Refusal, Until};
use crate::problem::{Problem, Problems, Severity, Source};
use crate::words::Wording;

pub struct Loaded {
    pub file: CampaignFile,
    pub campaign: Campaign,
    /// Found in reading the turns. Play adds its own.
    problems: Vec<Problem>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    /// A settled turn that no longer holds is a warning.
    Viewing,
    /// It is an error.
    Checking,
    /// It is about to be let stand.
    Accepting,
}

/// The errors among `problems` and the outcome's faults, in the order of the file. If there are none, the warnings.
pub fn judge(
    problems: &[Problem],
    outcome: &Outcome<'_>,
    strictness: Strictness,
) -> Result<Vec<Problem>, Problems> {
    let campaign = outcome.state.campaign;
    let (mut problems, mut drift) = (problems.to_vec(), Vec::<&Fault>::new());
    for fault in &outcome.faults {
        let told = || Wording::new(campaign, fault.turn).fault(fault);
        match (fault.level, strictness) {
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
    let problems = in_file_order(Problems(problems)).0;
    if problems.iter().any(Problem::is_error) {
        Err(Problems(problems))
    } else {
        Ok(problems)
    }
}

fn in_file_order(Problems(mut problems): Problems) -> Problems {
    problems.sort_by_key(|problem| problem.place.as_ref().map(|place| place.span.start));
    Problems(problems)
}

impl Loaded {
    pub fn open(path: &Path) -> Result<Self, Problems> {
        let file = CampaignFile::open(path)?;
        let read = progress::during("Reading", || Campaign::read(&file.source, file.folder()));
        let (campaign, problems) = read.map_err(in_file_order)?;
        Ok(Self {
            file,
            campaign,
            problems,
        })
    }

    /// Fails on an error, and otherwise shows the warnings.
    pub fn judge(&self, outcome: &Outcome<'_>, strictness: Strictness) -> Result<(), Problems> {
        judge(&self.problems, outcome, strictness).map(|warnings| output::complain(&warnings))
    }

    /// The campaign as it stands, or as it stood when `turn` began. Rolls nothing.
    pub fn view(&self, turn: Option<usize>) -> Result<Outcome<'_>, Problems> {
        let outcome = play::replay(&self.campaign, Until::End, None);
        self.judge(&outcome, Strictness::Viewing)?;
        if outcome.is_resolve_due() {
            output::notice(format!(
                "resolve is due: run {} to roll what is absent and store the result",
                output::command("resolve", &self.file.path)
            ));
        }
        let (latest, rules) = (outcome.state.turn, outcome.state.rules);
        match turn {
            None => Ok(outcome),
            Some(turn) if (1..=latest).contains(&turn) => {
                Ok(play::replay(&self.campaign, Until::Turn(turn), None))
            }
            Some(turn) => Err(Problem::error(format!(
                "there is no {}: the campaign has reached {}",
                rules.turn_label(turn),
                rules.turn_label(latest)
            ))
            .hint(format!("give --turn a number from 1 to {latest}"))
            .into()),
        }
    }

    /// Reads `text` as if it were the file, and fails as `strictness` would on it.
    pub fn rehearse(&self, text: &str, strictness: Strictness) -> Result<Campaign, Problems> {
        let source = Source::new(&self.file.source.name, text);
        let (campaign, problems) = Campaign::read(&source, self.file.folder())?;
        judge(
            &problems,
            &play::replay(&campaign, Until::End, None),
            strictness,
        )?;
        Ok(campaign)
    }

    /// `text` has been rehearsed. `label` is what `undo` will say that it undid, as in "resolve phase 4".
    pub fn save(&self, text: &str, label: &str) -> Result<(), Problems> {
        self.file.save(text, label)?;
        if let Some(encoding) = self.file.style.converted_from {
            output::notice(format!(
                "{} was saved as {encoding}, and is now UTF-8",
                self.file.source.name
            ));
        }
        Ok(())
    }
}
