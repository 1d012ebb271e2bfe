//! The only thing that can be saved.

use super::judge::Strictness;
use super::open::Journal;
use crate::input::names;
use crate::limits;
use crate::problem::{Problem, Problems};
use crate::sheets;

/// New text for a campaign, which has been read and replayed.
#[derive(Clone)]
pub struct Change {
    journal: Journal,
    label: String,
    summary: String,
    warnings: Vec<Problem>,
    is_empty: bool,
    has_rolled: bool,
}

impl Change {
    /// The campaign after it.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// What to save.
    pub fn text(&self) -> &str {
        self.journal.text()
    }

    /// What an undo would take back, as in "resolve phase 4".
    pub fn label(&self) -> &str {
        &self.label
    }

    /// What it does, in sentences, on one line or more.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// Whether the text is as it was, so that there is nothing to save.
    pub fn is_empty(&self) -> bool {
        self.is_empty
    }

    /// Whether the dice had a part in it, so that other dice would give another.
    pub fn has_rolled(&self) -> bool {
        self.has_rolled
    }

    /// The caller has replayed `journal`.
    pub(crate) fn unchecked(journal: Journal, label: impl Into<String>) -> Self {
        Self {
            journal,
            label: label.into(),
            summary: String::new(),
            warnings: Vec::new(),
            is_empty: false,
            has_rolled: false,
        }
    }

    pub(crate) fn labelled(mut self, label: impl Into<String>) -> Self {
        self.label = label.into();
        self
    }

    pub(crate) fn summarised(mut self, summary: impl Into<String>) -> Self {
        self.summary = summary.into();
        self
    }

    /// Adds a line to the summary if a pool sheet that was printed for `before` will no longer do.
    pub(crate) fn noting_reprints(mut self, before: &Journal) -> Self {
        let campaign = self.journal.campaign();
        if campaign.turns.is_empty() || !campaign.has_armies() {
            return self;
        }
        let armies = sheets::outdated_pools(&before.replay(), &self.journal.replay());
        let name = |(player, army)| {
            let army = campaign.army(player, army);
            format!("{}'s {army}", campaign.player(player))
        };
        let names: Vec<String> = armies.into_iter().map(name).collect();
        if !names.is_empty() {
            let sheets = if names.len() == 1 { "sheet" } else { "sheets" };
            let armies = names::list(&names, "and");
            self.summary += &format!("\nReprint the pool {sheets} for {armies}.");
        }
        self
    }

    pub(crate) fn warned(mut self, warnings: impl IntoIterator<Item = Problem>) -> Self {
        self.warnings.extend(warnings);
        self
    }

    pub(crate) fn rolled(mut self, has_rolled: bool) -> Self {
        self.has_rolled = has_rolled;
        self
    }
}

impl Journal {
    /// Reads and replays `text`, and fails as `strictness` would on it.
    pub(crate) fn change(
        &self,
        text: impl Into<String>,
        strictness: Strictness,
        label: impl Into<String>,
    ) -> Result<Change, Problems> {
        let text = text.into();
        if text == self.text() {
            return Ok(self.no_change().labelled(label));
        }
        self.check_size(&text)?;
        let after = self.reread(text)?;
        after.judged(strictness)?;
        Ok(Change::unchecked(after, label))
    }

    /// A file past the limit could never be opened again.
    pub(crate) fn check_size(&self, text: &str) -> Result<(), Problem> {
        if text.len() as u64 <= limits::CAMPAIGN_BYTES {
            return Ok(());
        }
        let name = &self.campaign().source.name;
        let limit = limits::CAMPAIGN_BYTES >> 20;
        let problem = Problem::error(format!("{name} would pass the limit of {limit} MB"));
        Err(problem.hint("start a new file from the present position"))
    }

    pub(crate) fn no_change(&self) -> Change {
        Change {
            is_empty: true,
            ..Change::unchecked(self.clone(), "")
        }
    }
}

/// The errors in a text that was never saved, without their lines, which would mislead. `what` is as in "this import".
pub fn would_break(what: &str, Problems(problems): Problems) -> Problems {
    let errors = problems.into_iter().filter(Problem::is_error);
    let reworded = errors.map(|problem| Problem {
        message: format!("after {what}, {}", problem.message),
        place: None,
        ..problem
    });
    let mut reworded: Vec<Problem> = reworded.collect();
    reworded.dedup_by(|one, other| one.message == other.message);
    Problems(reworded)
}
