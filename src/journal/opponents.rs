//! Who fought whom stays as it was played, when the past is changed.

use super::open::Journal;
use crate::campaign::edit::{self, Address, Edit, Key};
use crate::play::Outcome;
use crate::problem::Problems;

impl Journal {
    /// Names the opponents of `before` in each turn after `changed_turn` in which a game would now have another.
    /// All of that turn's are named, since naming one may pair the rest anew.
    pub(crate) fn with_opponents_as_in(
        self,
        before: &Outcome<'_>,
        changed_turn: usize,
    ) -> Result<Self, Problems> {
        let campaign = self.campaign();
        let forms = campaign.rules.rule_set.step_forms();
        let can_name_opponent = |verb: &str| {
            let form = forms.iter().find(|form| form.verb.to_string() == verb);
            form.is_some_and(|form| form.keys.concat().contains(&Key::Opponent.word()))
        };
        let after = self.replay();
        let mut games = after.games_also_in(before);
        games.retain(|game| game.turn > changed_turn);
        let mut edits = Vec::new();
        for of_turn in games.chunk_by(|one, other| one.turn == other.turn) {
            if of_turn.iter().all(|game| game.has_same_defender()) {
                continue;
            }
            for game in of_turn
                .iter()
                .filter(|game| can_name_opponent(game.now.verb))
            {
                let address = Address::turn(game.turn - 1).then(Key::Step, game.step);
                let name = campaign.player(game.old_defender);
                edits.push(Edit::Set(address, Key::Opponent, name.into()));
            }
        }
        if edits.is_empty() {
            return Ok(self);
        }
        self.reread(edit::apply(campaign, &edits)?)
    }
}
