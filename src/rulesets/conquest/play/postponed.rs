//! Games that are put off, and played in a later phase.

use super::refusal::ConquestRefusal;
use super::view::{AsConquest, Conquest};
use crate::campaign::{BattleResult, PlayerId, Step};
use crate::play::{Battle, EventKind, Replay};

impl Conquest<'_> {
    /// Those that are postponed, and those that have been resumed and have no result yet.
    pub fn owed_games(self) -> Vec<Battle> {
        let is_resumed = |battle: &&Battle| battle.declared < self.turn && battle.result.is_none();
        let resumed = self.battles.iter().filter(is_resumed);
        resumed
            .chain(&self.phase.carried.postponed)
            .cloned()
            .collect()
    }

    /// The game that a step of this player's with `resumed` would be.
    pub fn next_to_resume(self, attacker: PlayerId) -> Option<Battle> {
        let mut postponed = self.phase.carried.postponed.iter();
        let oldest =
            postponed.find(|battle| battle.attacker == attacker && battle.declared < self.turn);
        oldest.cloned()
    }
}

/// Takes the attacker's oldest game off those that are owed.
pub(super) fn resume(replay: &mut Replay<'_, '_>, step: &Step) -> Option<Battle> {
    let Some(battle) = replay.conquest().next_to_resume(step.player) else {
        replay.refuse(step.span, ConquestRefusal::NothingToResume(step.player));
        return None;
    };
    let postponed = &mut replay.phase().carried.postponed;
    postponed.retain(|owed| (owed.attacker, owed.declared) != (battle.attacker, battle.declared));
    Some(battle)
}

pub(super) fn keep_if_postponed(replay: &mut Replay<'_, '_>, battle: &Battle) {
    if battle.result == Some(BattleResult::Postponed) {
        let postponed = &mut replay.phase().carried.postponed;
        postponed.push(Battle {
            step: None,
            captured: None,
            ..battle.clone()
        });
        // One that is put off again keeps its place.
        postponed.sort_by_key(|owed| owed.declared);
    }
}

pub(super) fn lapse_games_of(replay: &mut Replay<'_, '_>, leaver: PlayerId) {
    let postponed = &mut replay.phase().carried.postponed;
    let lapsed: Vec<Battle> = postponed
        .extract_if(.., |battle| battle.involves(leaver))
        .collect();
    for battle in lapsed {
        replay.tell(battle.attacker, EventKind::Lapsed(Box::new(battle)));
    }
}
