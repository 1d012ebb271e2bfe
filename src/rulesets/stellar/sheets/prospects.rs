//! How many battles a night could see.

use std::collections::BTreeSet;

use super::orders::most_ap;
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::rulesets::stellar::Stellar;
use crate::rulesets::stellar::play::{Act, Choice};
use crate::sheets::View;

pub struct Prospects {
    /// How many players could attack.
    pub attackers: usize,
    /// There cannot be more battles than this.
    pub most_battles: usize,
    /// Those that could be attacked.
    pub worlds: BTreeSet<SpaceId>,
}

pub fn of(view: &View<'_>, stellar: Stellar<'_>) -> Prospects {
    let choices: Vec<(PlayerId, Vec<Choice>)> = stellar
        .playing()
        .map(|player| (player, choices(view, stellar, player)))
        .collect();
    let mut attackers = 0;
    let mut affordable = 0;
    let mut worlds = BTreeSet::new();
    for player in view.addressees() {
        let targets = targets(view, stellar, player, &choices);
        let cost = stellar.settings.costs.attack.max(1);
        attackers += usize::from(!targets.is_empty());
        affordable += targets
            .len()
            .min((most_ap(stellar, player) / cost) as usize);
        worlds.extend(targets);
    }
    // A world is attacked at most once a turn.
    let most_battles = affordable.min(worlds.len());
    Prospects {
        attackers,
        most_battles,
        worlds,
    }
}

fn choices(view: &View<'_>, stellar: Stellar<'_>, player: PlayerId) -> Vec<Choice> {
    let ap = most_ap(stellar, player);
    let armies = view.campaign.army_ids(player);
    armies
        .flat_map(|army| stellar.choices_within(player, army, ap))
        .collect()
}

/// The worlds that the player could attack, counting those beyond a rift and those that others may claim first.
fn targets(
    view: &View<'_>,
    stellar: Stellar<'_>,
    player: PlayerId,
    choices: &[(PlayerId, Vec<Choice>)],
) -> BTreeSet<SpaceId> {
    let of = |is_own: bool| {
        let players = choices.iter();
        let players = players.filter(move |(other, _)| (*other == player) == is_own);
        players.flat_map(|(_, choices)| choices)
    };
    let Some(spare) = most_ap(stellar, player).checked_sub(stellar.settings.costs.attack) else {
        return BTreeSet::new();
    };
    let may_be_claimed =
        |world| of(false).any(|prospect| prospect.act == Act::Claim && prospect.space == world);
    let is_theirs = |world| stellar.owner(world).is_some_and(|owner| owner != player);
    let mut targets = BTreeSet::new();
    let mut stands = stellar.players[player].armies_at.clone();
    for choice in of(true) {
        match choice.act {
            Act::Assault(_) => targets.extend([choice.space]),
            Act::Move if choice.cost <= spare => stands.push(choice.space),
            Act::Jump if choice.cost <= spare => {
                let near = view.map.neighbours(choice.space).iter().copied();
                targets.extend(near.filter(|&world| is_theirs(world)));
                stands.push(choice.space);
            }
            _ => {}
        }
    }
    for at in stands {
        let near = view.map.neighbours(at).iter().copied().chain([at]);
        targets.extend(near.filter(|&world| may_be_claimed(world)));
    }
    targets
}
