//! What a player settles before their first phase. It belongs to the set-up, where nothing can be allowed.

use super::war_masters;
use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Address, Edit, Key};
use crate::record::{Entry, Night, Query, START, choices};
use crate::rulesets::conquest::Conquest;

pub fn form(night: &mut Night<'_>) {
    let draft = night.draft;
    if draft.is_correction() {
        return;
    }
    let form = night.form(START, format!("Before {}", draft.turn_label()));
    form.detail = "stop after these if it is still to be played".to_owned();
    for player in night.state.playing() {
        if draft.campaign.players[player].joins != draft.number {
            continue;
        }
        night.section(format!("{}'s start", night.who(player)));
        if !draft.has_play() {
            war_masters::first(night, player);
        }
        night.entry(|night| starting_claims(night, player));
    }
}

fn starting_claims(night: &mut Night<'_>, player: PlayerId) -> Option<Entry> {
    let held = &night.draft.campaign.players[player].claims;
    let mut state = night.draft.at_start();
    for claim in held {
        state.spaces[claim.value].owner = None;
    }
    let most = Conquest::of(&state).settings.starting_claims as usize;
    let mut claims = Vec::new();
    while claims.len() < most {
        let prompt = format!("Starting claim {} of {most}", claims.len() + 1);
        let worlds = choices::spaces(&state, Conquest::of(&state).claimable(player));
        let query =
            Query::one_of(prompt, worlds).holding(held.get(claims.len()).map(|claim| claim.value));
        let Some(world) = night.ask(query.or_skip("no claim")).flatten() else {
            break;
        };
        state.spaces[world].owner = Some(player);
        claims.push(world);
    }
    let labels = claims.iter().map(|&world| state.map.label(world));
    let claims = (!claims.is_empty()).then(|| edit::list(labels));
    let address = Address::player(player.index());
    Some(Entry::of_turn().and([Edit::set_or_remove(address, Key::Claims, claims)]))
}
