//! Games that are put off, and played in a later phase.

use super::attack::battle_of;
use super::refusal::ConquestRefusal;
use super::view::{AsConquest, Conquest};
use crate::campaign::{BattleResult, PlayerId, Step};
use crate::play::{Battle, EventKind, Replay};
use crate::rulesets::conquest::Attack;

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

    /// The games that this player can resume: the oldest against each defender, oldest first.
    pub fn resumable(self, attacker: PlayerId) -> Vec<Battle> {
        let mut oldest: Vec<Battle> = Vec::new();
        for battle in &self.phase.carried.postponed {
            let has_older = oldest.iter().any(|older| older.defender == battle.defender);
            if battle.attacker == attacker && battle.declared < self.turn && !has_older {
                oldest.push(battle.clone());
            }
        }
        oldest
    }
}

/// Takes the attacker's oldest game off those that are owed, or their oldest against the step's `opponent`.
pub(super) fn resume(replay: &mut Replay<'_, '_>, step: &Step, attack: &Attack) -> Battle {
    let opponent = attack.opponent.map(|opponent| opponent.value);
    let mut resumable = replay.conquest().resumable(step.player).into_iter();
    let Some(battle) = resumable.find(|battle| opponent.is_none() || battle.defender == opponent)
    else {
        let player = step.player;
        replay.refuse(
            step.span,
            ConquestRefusal::NothingToResume { player, opponent },
        );
        // If it stands all the same, it does not take the place of this phase's own game.
        return Battle {
            declared: (replay.out.state.turn - 1).max(1),
            ..battle_of(replay.conquest(), step.player, attack)
        };
    };
    let postponed = &mut replay.phase().carried.postponed;
    postponed.retain(|owed| (owed.attacker, owed.declared) != (battle.attacker, battle.declared));
    battle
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
