//! Each player's claim, and the second that a bye brings.

use super::{CLAIMS, Deed, position};
use crate::campaign::PlayerId;
use crate::campaign::edit::Key;
use crate::input::names;
use crate::map::SpaceId;
use crate::record::{Entry, Need, Night, Slot, choices};
use crate::rulesets::conquest::{Conquest, ConquestStep};

const FIRST: &str = "World I claim";
const SECOND: &str = "Second world I claim";

/// With one game each, all the claims come before the battles.
pub fn form(night: &mut Night<'_>) {
    let conquest = Conquest::of(night.state);
    let byes = conquest
        .playing()
        .filter(|&player| conquest.has_bye(player));
    let byes: Vec<&str> = byes.map(|player| night.who(player)).collect();
    let form = night.form(CLAIMS, "Claims");
    if !byes.is_empty() {
        form.detail = format!("no game for {}", names::list(&byes, "or"));
    }
    for player in night.state.acting_order() {
        boxes(night, player, Need::Expected);
    }
}

pub fn boxes(night: &mut Night<'_>, player: PlayerId, need: Need) {
    let conquest = Conquest::of(night.state);
    night.section(format!("{}'s claim", night.who(player)));
    let mut made = 0;
    for (position, step) in night.draft.steps().iter().enumerate() {
        if let Some(ConquestStep::Claim(world)) =
            step.action.special().filter(|_| step.player == player)
        {
            claim(
                night,
                player,
                made,
                Slot::Again(position),
                Some(world.value),
                need,
            );
            made += 1;
        }
    }
    if made < conquest.claims_due(player) {
        let slot = Slot::New(position(night.draft, conquest, player, Deed::Claim));
        let is_open = claim(night, player, made, slot, None, need);
        if is_open && made + 1 < conquest.claims_due(player) {
            night.wait(SECOND, "after the first");
        }
    }
    night.end_section();
}

/// Whether its box is open. `made` is how many claims of the player's come before it.
fn claim(
    night: &mut Night<'_>,
    player: PlayerId,
    made: usize,
    slot: Slot,
    held: Option<SpaceId>,
    need: Need,
) -> bool {
    let draft = night.draft;
    let state = draft.before(slot.position());
    if state.ending.is_some() && held.is_none() {
        return false;
    }
    let legal = Conquest::of(&state).claimable(player);
    let query =
        choices::space_among(if made == 0 { FIRST } else { SECOND }, &state, &legal).holding(held);
    let mut is_open = true;
    night.entry(|night| {
        let world = night.ask(query.or_skip("no claim").need(need))?;
        is_open = false;
        let Some(world) = world else {
            return held.map(|_| Entry::removal(draft, slot.position()));
        };
        let keys = vec![(Key::World, state.map.label(world).into())];
        Some(Entry::step(draft, slot, (player, "claim"), keys, &[]))
    });
    is_open
}
