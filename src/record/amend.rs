//! Changing one step of any turn with no question asked, for a front end that shows the summary before it saves.

use super::correction::corrected;
use super::draft::Draft;
use super::entry::Entry;
use super::take_out::without_what_fails;
use crate::input::names;
use crate::journal::Change;
use crate::play::Fault;
use crate::problem::Problems;
use crate::words::consequences;

impl Draft {
    /// What no longer holds in this turn is taken out.
    pub fn amended(&self, entry: Entry) -> Result<Change, Problems> {
        let draft = self.edited(&entry.edits)?;
        let faults = draft.faults_beyond(self);
        let refusal = |faults: Vec<&Fault>| {
            let problem = |fault| draft.wording().plain_fault(fault);
            Problems(faults.into_iter().map(problem).collect())
        };
        let is_its_own = |fault: &&Fault| entry.step.is_some() && fault.step == entry.step;
        if faults.iter().any(|fault| is_its_own(&fault)) {
            return Err(refusal(faults.iter().filter(is_its_own).collect()));
        }
        let (mended, lost) = without_what_fails(self, draft.clone())
            .ok_or_else(|| refusal(faults.iter().collect()))?;
        let (change, effects) = if self.is_correction() {
            corrected(&mended)?
        } else {
            let change = mended.change();
            let effects = consequences::of(&self.original.replay(), &change.journal().replay());
            (change, effects)
        };
        let mut lines = Vec::from_iter(entry.step.map(|step| mended.step_sentence(step)));
        lines.extend(entry.loss);
        if !lost.is_empty() {
            let lost = names::list(&lost, "and");
            lines.push(format!("What rested on it is taken out: {lost}."));
        }
        lines.extend(effects);
        Ok(change.summarised(lines.join("\n")))
    }
}
