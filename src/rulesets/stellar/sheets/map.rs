//! Armies, garrisons, tolls, raids and rifts on the map.

use crate::army::ArmyId;
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::rulesets::stellar::Stellar;
use crate::sheets::map::{Annotation, Note, Overlay, Sign, fits_chips};
use crate::sheets::{View, numeral};

pub fn overlay(view: &View<'_>, stellar: Stellar<'_>) -> Overlay {
    let is_live = view.is_live();
    let annotation = |space: SpaceId| {
        let holding = stellar.spaces[space];
        let rift = stellar.rifts().position(|rift| rift == space);
        Annotation {
            number: rift.map(|index| index + 1),
            under_mark: holding.owner.map(|_| numeral(holding.garrison)),
            tag: None,
            is_ringed: is_live && stellar.toll_takers(space).next().is_some(),
            has_bolt: is_live && stellar.sector.raided.iter().any(|raid| raid.0 == space),
            armies: armies_at(stellar, space),
        }
    };
    let spaces = view.map.ids().map(|space| (space, annotation(space)));
    let mut overlay = Overlay {
        spaces: spaces.collect(),
        ..Overlay::default()
    };
    let annotations = || overlay.spaces.values();
    overlay.signs = Sign::shown(&[
        (true, "army", "army I stands here"),
        (true, "garrison", "owner, and the army that defends it"),
        (annotations().any(|space| space.is_ringed), "toll", "toll"),
        (annotations().any(|space| space.has_bolt), "raid", "raided"),
    ]);
    if is_live {
        let notes = [
            tolls(view, stellar),
            raids(view, stellar),
            crowds(view, &overlay),
        ];
        overlay.notes = notes.into_iter().flatten().collect();
    }
    overlay
}

fn armies_at(stellar: Stellar<'_>, space: SpaceId) -> Vec<(PlayerId, Vec<String>)> {
    let here = |player: PlayerId| {
        let armies = ArmyId::each(&stellar.players[player].armies_at);
        let armies = armies.filter(|&(_, &at)| at == space);
        let numerals: Vec<String> = armies.map(|(army, _)| numeral(army)).collect();
        (!numerals.is_empty()).then_some((player, numerals))
    };
    stellar.playing().filter_map(here).collect()
}

fn tolls(view: &View<'_>, stellar: Stellar<'_>) -> Option<Note> {
    let toll = |player| {
        let is_taken = |&space: &SpaceId| stellar.toll_takers(space).any(|taker| taker == player);
        let spaces: Vec<SpaceId> = view.map.ids().filter(is_taken).collect();
        let who = view.campaign.player(player);
        (!spaces.is_empty()).then(|| format!("to {who} at {}", view.list(&spaces, 70)))
    };
    Note::listing("Tolls", stellar.playing().filter_map(toll))
}

fn raids(view: &View<'_>, stellar: Stellar<'_>) -> Option<Note> {
    let raid = |when: &'static str| {
        move |&(world, raider): &(SpaceId, PlayerId)| {
            let raider = view.campaign.player(raider);
            format!("{} gives its benefit to {raider} {when}", view.label(world))
        }
    };
    let now = stellar.sector.raided.iter().map(raid("this turn"));
    let next = stellar.sector.raids.iter().map(raid("next turn"));
    Note::listing("Raids", now.chain(next))
}

/// The spaces that may hold more armies than they have room to show.
fn crowds(view: &View<'_>, overlay: &Overlay) -> Option<Note> {
    let side = |(player, numerals): &(PlayerId, Vec<String>)| {
        format!("{} {}", view.campaign.player(*player), numerals.join("+"))
    };
    let crowd = |(&space, Annotation { armies, .. }): (&SpaceId, &Annotation)| {
        let sides: Vec<String> = armies.iter().map(side).collect();
        (!fits_chips(armies, 1)).then(|| format!("{} at {}", sides.join(", "), view.hex(space)))
    };
    Note::listing("Armies", overlay.spaces.iter().filter_map(crowd))
}
