//! A game's step, replayed before and after a change to the past.

use std::collections::HashMap;

use super::battle::Battle;
use super::event::EventKind;
use super::outcome::Outcome;
use crate::campaign::PlayerId;

pub struct SameGame<'o> {
    pub turn: usize,
    pub step: usize,
    pub now: &'o Battle,
    pub old_defender: PlayerId,
}

impl SameGame<'_> {
    pub fn has_same_defender(&self) -> bool {
        self.now.defender == Some(self.old_defender)
    }
}

impl Outcome<'_> {
    /// In the order of the file. A turn whose steps have moved is left out.
    pub fn games_also_in(&self, before: &Outcome<'_>) -> Vec<SameGame<'_>> {
        let [old, new] = [before.state.campaign, self.state.campaign];
        let now_called = |player: PlayerId| new.find_player(old.player(player)).ok();
        let has_same_steps = |turn: usize| {
            let [old, new] = [old, new].map(|campaign| Some(campaign.turn(turn)?.steps.len()));
            old == new
        };
        let earlier: HashMap<(usize, usize), &Battle> = before.games_by_step().collect();
        let same = |((turn, step), now)| {
            let then = earlier.get(&(turn, step))?;
            let game = SameGame {
                turn,
                step,
                now,
                old_defender: now_called(then.defender?)?,
            };
            let is_same = has_same_steps(turn) && now_called(then.attacker)? == now.attacker;
            is_same.then_some(game)
        };
        self.games_by_step().filter_map(same).collect()
    }

    /// Each game that has a step, under its turn and the step's position.
    pub fn games_by_step(&self) -> impl Iterator<Item = ((usize, usize), &Battle)> {
        self.events.iter().filter_map(|event| match &event.what {
            EventKind::Fought(battle) => Some(((event.turn, event.step?), &**battle)),
            _ => None,
        })
    }
}
