//! A player's games, and whom they were against.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::Serialize;

use crate::campaign::{BattleResult, PlayerId};
use crate::play::{EventKind, Outcome};
use crate::words::Wording;

const MOST_RIVALS: usize = 9;

#[derive(Clone, Copy, Default, Serialize)]
pub struct Tally {
    won: u32,
    drawn: u32,
    lost: u32,
}

#[derive(Serialize)]
pub struct Rival {
    player: PlayerId,
    games: Tally,
}

#[derive(Default, Serialize)]
pub struct PlayerRecord {
    games: Tally,
    /// Worlds.
    claimed: u32,
    captured: u32,
    surrendered: u32,
    /// The most wins in a row.
    streak: u32,
    /// Those met most often come first.
    rivals: Vec<Rival>,
    other_rivals: usize,
}

impl PlayerRecord {
    /// "Won 3 games in a row. The bane of Bo."
    pub fn boast(&self, wording: Wording<'_>) -> Option<String> {
        let most = |count: fn(&Tally) -> u32, other: fn(&Tally) -> u32| {
            let rivals = self.rivals.iter().rev();
            let rival = rivals
                .filter(|rival| count(&rival.games) > other(&rival.games).max(1))
                .max_by_key(|rival| count(&rival.games))?;
            Some(wording.who(rival.player))
        };
        let sentences = [
            (self.streak > 1).then(|| format!("Won {} games in a row.", self.streak)),
            most(|games| games.won, |games| games.lost).map(|who| format!("The bane of {who}.")),
            most(|games| games.lost, |games| games.won)
                .map(|who| format!("Has a score to settle with {who}.")),
        ];
        let sentences: Vec<String> = sentences.into_iter().flatten().collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}

pub fn record(outcome: &Outcome<'_>, player: PlayerId) -> PlayerRecord {
    let mut record = PlayerRecord::default();
    let mut rivals = IndexMap::<PlayerId, Tally>::new();
    let mut streak = 0;
    for event in &outcome.events {
        let is_theirs = event.player == Some(player);
        match &event.what {
            EventKind::Claimed(_) if is_theirs => record.claimed += 1,
            EventKind::Captured { .. } if is_theirs => record.captured += 1,
            EventKind::Captured { from, .. } if *from == Some(player) => record.surrendered += 1,
            EventKind::Fought(battle) if battle.involves(player) && !battle.friendly => {
                let attacks = battle.attackers().contains(&player);
                let (lead, foe) = if attacks {
                    (Some(battle.attacker), battle.defender)
                } else {
                    (battle.defender, Some(battle.attacker))
                };
                let winner = battle.decision().map(|(winner, _)| winner);
                let is_over = winner.is_some() || battle.result == Some(BattleResult::Drawn);
                let Some(foe) = foe.filter(|&foe| is_over && foe != player) else {
                    continue;
                };
                for tally in [&mut record.games, rivals.entry(foe).or_default()] {
                    match winner {
                        None => tally.drawn += 1,
                        Some(_) if winner == lead => tally.won += 1,
                        Some(_) => tally.lost += 1,
                    }
                }
                streak = if winner == lead { streak + 1 } else { 0 };
                record.streak = record.streak.max(streak);
            }
            _ => {}
        }
    }
    rivals.sort_by_cached_key(|_, games| Reverse(games.won + games.drawn + games.lost));
    let rival = |(player, games)| Rival { player, games };
    record.other_rivals = rivals.len().saturating_sub(MOST_RIVALS);
    record.rivals = rivals.into_iter().take(MOST_RIVALS).map(rival).collect();
    record
}
