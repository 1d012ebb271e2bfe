//! What a round holds already, and correcting it or taking it out.

use schemars::JsonSchema;
use serde::Serialize;

use super::adding;
use super::played::Played;
use super::report::GameReport;
use crate::campaign::edit::{Edit, Key};
use crate::campaign::{Campaign, Step};
use crate::journal::{Change, Journal, Strictness};
use crate::problem::{Problem, Problems};
use crate::record::{Draft, Entry, Slot};
use crate::words::Wording;

/// A game, an extra, a claim, or any other step of a round.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LeagueEntry {
    /// Its position in the round, from 0.
    pub step: usize,
    /// As in "Ann beat Bo at Karsk."
    pub words: String,
    /// For a game. Its worlds go by their hexes.
    pub report: Option<GameReport>,
}

impl Journal {
    /// The steps of a league's round, the oldest first.
    pub fn entries(&self, round: usize) -> Result<Vec<LeagueEntry>, Problems> {
        let campaign = adding::league(self)?;
        let (outcome, _) = self.judged(Strictness::Viewing)?;
        let wording = Wording::new(campaign, round);
        let steps = steps_of(campaign, round);
        let of_steps = outcome
            .events_of(round)
            .chunk_by(|one, next| one.step == next.step);
        let mut entries: Vec<LeagueEntry> = Vec::new();
        for first in of_steps.map(|events| &events[0]) {
            let is_new = |&step: &usize| entries.last().is_none_or(|last| last.step < step);
            let Some(step) = first.step.filter(is_new) else {
                continue;
            };
            entries.push(LeagueEntry {
                step,
                words: wording.event(first),
                report: Played::of(&steps[step]).map(|game| GameReport::of(campaign, game)),
            });
        }
        Ok(entries)
    }

    /// Puts `report` in place of a game of any round. What happened to its units stays, if the same armies met.
    ///
    /// What rested on it in that round is taken out, and later rounds stand as played. The summary says so.
    pub fn correct_game(
        &self,
        round: usize,
        step: usize,
        report: &GameReport,
    ) -> Result<Change, Problems> {
        let draft = draft_with(self, round, step)?;
        let old = Played::of(&draft.steps()[step])
            .ok_or_else(|| Problem::error("that entry is not a game").hint("take it out"))?;
        let game = report.played(self.campaign())?;
        let claims = report.claim_steps(self.campaign(), &game)?;
        let insert = |(at, claim)| Edit::Insert(draft.address(None), Key::Step, Some(at), claim);
        let entry = game
            .entry(&draft, Slot::Again(step), Some(&old))
            .with_any(&draft, Key::Date, game.date)
            .with_any(&draft, Key::Note, game.note.as_ref())
            .and((step + 1..).zip(claims).map(insert));
        let label = format!("correcting a game in {}", draft.turn_label());
        Ok(draft.amended(entry)?.labelled(label))
    }

    /// Takes a step out of any round of a league, with what follows as for [`correct_game`](Self::correct_game).
    pub fn remove_entry(&self, round: usize, step: usize) -> Result<Change, Problems> {
        let draft = draft_with(self, round, step)?;
        let entry = Entry::removal(&draft, step);
        let label = format!("taking an entry out of {}", draft.turn_label());
        Ok(draft.amended(entry)?.labelled(label))
    }
}

impl Played {
    /// `old` is the game that it takes the place of.
    pub fn entry(&self, draft: &Draft, slot: Slot, old: Option<&Self>) -> Entry {
        let has_same_armies = old.is_some_and(|old| self.has_armies_of(old));
        let kept: &[Key] = if has_same_armies {
            &[Key::Allow, Key::Units, Key::Rolled]
        } else {
            &[]
        };
        let old_fight = old.and(draft.fight(slot.position()));
        let loses_units = !has_same_armies && old_fight.is_some_and(|old| !old.units.is_empty());
        let loss = "What happened to that game's units goes, and so do their dice.";
        let head = (self.teams[0][0], "game");
        Entry::step(draft, slot, head, self.keys(&draft.campaign), kept)
            .losing(loses_units.then(|| loss.to_owned()))
    }
}

fn steps_of(campaign: &Campaign, round: usize) -> &[Step] {
    campaign.turn(round).map_or(&[], |turn| &turn.steps)
}

fn draft_with(journal: &Journal, round: usize, step: usize) -> Result<Draft, Problems> {
    if step >= steps_of(adding::league(journal)?, round).len() {
        let problem = Problem::error("that entry is no longer there");
        return Err(problem.hint("look at the round again").into());
    }
    if journal.is_in_hand(round) {
        Draft::of_night(journal)
    } else {
        Draft::of_settled(journal, round)
    }
}
