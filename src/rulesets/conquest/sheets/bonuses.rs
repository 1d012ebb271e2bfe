//! The bonuses that could be in force tonight.

use super::orders_are_in;
use crate::campaign::PlayerId;
use crate::input::numbers::counted;
use crate::map::SpaceId;
use crate::rules::KindId;
use crate::rulesets::conquest::Conquest;
use crate::sheets::View;
use crate::sheets::slip::BattleRule;

/// Before a game, a player may have made a claim and a capture.
const MOST_GAINS: usize = 2;

/// Whether the player has just joined, and has starting claims left to make.
pub fn has_claims_to_make(view: &View<'_>, conquest: Conquest<'_>, player: PlayerId) -> bool {
    let setup = &view.campaign.players[player];
    setup.joins == conquest.turn
        && view.is_dated()
        && !orders_are_in(view)
        && setup.claims.len() < conquest.settings.starting_claims as usize
}

/// Those that any of `players` has, or may gain before a game.
pub fn of(view: &View<'_>, conquest: Conquest<'_>, players: &[PlayerId]) -> Vec<BattleRule> {
    let is_open = |&player: &PlayerId| has_claims_to_make(view, conquest, player);
    let is_unknown = !view.is_dated() || players.iter().any(is_open);
    let within_reach = |&player: &PlayerId| {
        let opponents = conquest.opponents(player);
        let captures = opponents.flat_map(|other| conquest.capturable(player, other));
        captures.chain(conquest.claimable(player)).collect()
    };
    let reaches: Vec<Vec<SpaceId>> = players.iter().map(within_reach).collect();
    let rule = |id: KindId| {
        let bonus = conquest.settings.kinds[id].bonus.as_ref()?;
        let needed = bonus.worlds.max(1) as usize;
        let is_of_kind = |world: &&SpaceId| conquest.spaces[**world].kind == id;
        let held = |player: PlayerId| conquest.tally(player)[id] as usize;
        let may_have = |(&player, reach): (&PlayerId, &Vec<SpaceId>)| {
            held(player) + reach.iter().filter(is_of_kind).count().min(MOST_GAINS) >= needed
        };
        let has = |&player: &PlayerId| view.is_dated() && held(player) >= needed;
        let kind = &view.rules.kinds[id].name;
        let needs = match needed {
            1 => kind.clone(),
            _ => counted(needed, &kind.to_lowercase()),
        };
        (is_unknown || players.iter().zip(&reaches).any(may_have)).then(|| BattleRule {
            name: format!("{} ({needs})", bonus.name),
            text: bonus.effect.clone(),
            holders: players.iter().copied().filter(has).collect(),
        })
    };
    KindId::all(view.rules.kinds.len())
        .filter_map(rule)
        .collect()
}
