//! The games that earlier phases left to be played.

use crate::campaign::edit::Key;
use crate::play::Battle;
use crate::record::{Entry, Night, Query, Slot, choices};
use crate::rulesets::conquest::Conquest;

/// Those that have a step in this phase.
pub fn resumed<'n>(night: &Night<'n>) -> impl Iterator<Item = &'n Battle> + use<'n> {
    let number = night.draft.number;
    night
        .state
        .battles
        .iter()
        .filter(move |battle| battle.declared < number)
}

/// A box for each game that is resumed, and for each that can be.
pub fn boxes(night: &mut Night<'_>) {
    for battle in resumed(night) {
        night.entry(|night| resumption(night, battle, battle.step));
    }
    let conquest = Conquest::of(night.state);
    let owed = conquest
        .playing()
        .flat_map(|player| conquest.resumable(player));
    for battle in owed.filter(|_| conquest.ending.is_none()) {
        night.entry(|night| resumption(night, &battle, None));
    }
}

fn resumption(night: &mut Night<'_>, battle: &Battle, step: Option<usize>) -> Option<Entry> {
    let draft = night.draft;
    let query = Query::one_of(
        night.name_of(battle),
        choices::named([("it has been played: enter it", ())]),
    )
    .help("it was postponed")
    .holding(step.map(drop));
    match (night.ask(query.or_skip("still to be played"))?, step) {
        (Some(()), _) => {
            let mut keys = vec![(Key::Resumed, true.into())];
            let name = |defender| (Key::Opponent, draft.campaign.player(defender).into());
            keys.extend(battle.defender.map(name));
            Some(Entry::step(
                draft,
                Slot::New(draft.steps().len()),
                (battle.attacker, battle.verb),
                keys,
                &[],
            ))
        }
        (None, step) => {
            let loss = battle
                .result
                .map(|_| "Its result, and all that followed from it, would go.".to_owned());
            Some(Entry::removal(draft, step?).losing(loss))
        }
    }
}
