//! From a request to a change.

use super::pending::{Done, PendingChange};
use super::players::find_side;
use super::request::Edit;
use crate::dice::Dice;
use crate::journal::{Change, Journal, Strictness, would_break};
use crate::play::Outcome;
use crate::problem::Problems;
use crate::words::consequences;

impl Journal {
    /// Before play, the change goes into the set-up. Afterwards, whatever affects play starts with the first turn that has
    /// no play in it, unless `from_start` rewrites the past. The summary says which, and what follows.
    pub fn edit(&self, edit: &Edit, from_start: bool, dice: &mut Dice) -> Result<Change, Problems> {
        let mut pending = PendingChange {
            journal: self.clone(),
            from_start,
            sentences: Vec::new(),
        };
        let rewrites_past = from_start && pending.has_begun();
        let label = pending.carry_out(edit, dice)?;
        let before = self.replay();
        if rewrites_past && pending.journal.text() != self.text() {
            pending.store_new_results(&before)?;
        }
        let change = self.change(
            pending.journal.text(),
            Strictness::no_worse_than(&before),
            label,
        );
        // One that was cut off before, under whatever name, is no news.
        let mut cut_off = pending.journal.cut_off_homes();
        if cut_off.len() <= self.cut_off_homes().len() {
            cut_off.clear();
        }
        Ok(change
            .map_err(|problems| would_break("this change", problems))?
            .warned(cut_off)
            .summarised(pending.sentences.join("\n"))
            .noting_reprints(self))
    }
}

impl PendingChange {
    /// Lets the settled turns stand as they now are. It rolls nothing, and settles no other turn.
    fn store_new_results(&mut self, before: &Outcome<'_>) -> Done {
        let journal = self.journal.clone().with_opponents_as_in(before, 0)?;
        self.journal = journal.clone();
        let mut after = journal.replay();
        let judged = journal.judge(&after, Strictness::Accepting);
        judged.map_err(|problems| would_break("this change", problems))?;
        for effect in consequences::of(before, &after) {
            self.say(format!("  {effect}"));
        }
        after.closed.retain(|closed| closed.was_settled);
        self.apply(&after.edits())
    }

    /// Gives the change's label.
    fn carry_out(&mut self, edit: &Edit, dice: &mut Dice) -> Done<String> {
        let (done, verb, subject) = match edit {
            Edit::Set { key, value } => (self.set(key, value.as_deref()), "set", key.as_str()),
            Edit::AddPlayer { name, details } => {
                (self.add_player(name, details, dice), "player add", &**name)
            }
            Edit::SetPlayer { name, details } => {
                let player = self.journal.campaign().find_player(name)?;
                (self.set_player(player, details), "player set", &**name)
            }
            Edit::AddSide { name, details } => {
                (self.add_side(name, details, dice), "side add", &**name)
            }
            Edit::SetSide { name, details } => {
                let side = find_side(self.journal.campaign(), name)?;
                (self.set_player(side, details), "side set", &**name)
            }
            Edit::RemoveSide { name } => {
                find_side(self.journal.campaign(), name)?;
                (self.leave(name), "side remove", &**name)
            }
            Edit::Leave { name } => (self.leave(name), "player leave", &**name),
            Edit::Rename {
                old,
                new,
                what,
                player,
            } => (
                self.rename(old, new, *what, player.as_deref()),
                "rename",
                &**old,
            ),
            Edit::AddSpace { hex, details } => (self.add_space(hex, details), "map add", &**hex),
            Edit::SetSpace { space, details } => {
                (self.set_space(space, details), "map set", &**space)
            }
            Edit::Link { one, other } => (self.relink(one, other, true), "map link", &**one),
            Edit::Unlink { one, other } => (self.relink(one, other, false), "map unlink", &**one),
            Edit::MoveSpace { space, hex } => (self.move_space(space, hex), "map move", &**space),
            Edit::RemoveSpace { space } => (self.remove_space(space), "map remove", &**space),
            Edit::FillMap => {
                self.journal.campaign().require_map()?;
                (self.fill_map(dice), "map fill", "")
            }
        };
        done.map(|()| format!("{verb} {subject}").trim_end().to_owned())
    }
}
