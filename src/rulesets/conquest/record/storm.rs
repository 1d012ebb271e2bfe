//! The turn order and the storm.

use super::{STORM, deed_of, rank};
use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Edit, Key};
use crate::map::SpaceId;
use crate::record::{Answer, Draft, Entry, Night, Query, choices};
use crate::rulesets::conquest::play::storm;
use crate::rulesets::conquest::steps::storm_of;
use crate::rulesets::conquest::{Conquest, Games};

const EYE: &str = "Storm: eye";
const THIRD: &str = "Storm: third world";

pub fn form(night: &mut Night<'_>) {
    night.form(STORM, "Turn order and storm");
    night.entry(turn_order);
    if has_room_for_storm(night) {
        night.entry(storm);
    }
}

pub fn is_entered(night: &Night<'_>) -> bool {
    let turn = night.draft.turn();
    turn.is_some_and(|turn| {
        turn.order.is_some() && (storm_of(turn).is_some() || !has_room_for_storm(night))
    })
}

fn has_room_for_storm(night: &Night<'_>) -> bool {
    storm::firsts(night.state.map).next().is_some()
}

fn turn_order(night: &mut Night<'_>) -> Option<Entry> {
    let draft = night.draft;
    let turn = draft.turn()?;
    let name = |&player: &PlayerId| draft.campaign.player(player).to_owned();
    let mut query = Query::order_of(
        "Turn order",
        choices::players(night.state, night.state.playing()),
    )
    .holding_names(turn.order.iter().flat_map(|order| &order.value).map(name))
    .marked_as_rolled(draft.has_rolled(Key::Order));
    if turn.order.is_none() {
        query = query.rolled_by(|dice| {
            Some(Answer::Several(
                draft.rolled_order(dice)?.iter().map(name).collect(),
            ))
        });
    }
    let order = night.ask(query)?;
    let entry = Entry::of_turn().with(draft, Key::Order, edit::list(order.iter().map(name)));
    let mark = night.mark_of_roll(draft.address(None), Key::Order, &turn.rolled);
    let games = Conquest::of(night.state).settings.games;
    Some(entry.and([mark]).and(steps_in_order(draft, games, &order)))
}

/// The claims and attacks change places to follow `order`. Other steps stay where they are.
fn steps_in_order(draft: &Draft, games: Games, order: &[PlayerId]) -> Option<Edit> {
    let steps = draft.steps();
    let rank_of = |position: usize| {
        Some(rank(
            games,
            order,
            steps[position].player,
            deed_of(&steps[position])?,
        ))
    };
    let places: Vec<usize> = (0..steps.len())
        .filter(|&position| rank_of(position).is_some())
        .collect();
    let mut sorted = places.clone();
    sorted.sort_by_key(|&position| rank_of(position));
    let mut positions: Vec<usize> = (0..steps.len()).collect();
    for (&place, &position) in places.iter().zip(&sorted) {
        positions[place] = position;
    }
    (sorted != places).then(|| Edit::Reorder(draft.address(None), Key::Step, positions))
}

fn storm(night: &mut Night<'_>) -> Option<Entry> {
    let draft = night.draft;
    let turn = draft.turn()?;
    let state = draft.before(0);
    let map = state.map;
    let pick = |night: &mut Night<'_>, prompt: &str, index: usize, legal: Vec<SpaceId>| {
        let query = choices::space_among(prompt, &state, &legal)
            .holding(storm_of(turn).and_then(|held| held.value.get(index).copied()))
            .marked_as_rolled(draft.has_rolled(Key::Storm))
            .rolled_by(move |dice| Some(Answer::One(map.label_and_hex(*dice.pick(&legal)?))));
        // Whoever has one world rolled for them wants the rest of the storm.
        night.ask(query.rolled_at_once(night.was_rolled()))
    };
    let Some(first) = pick(night, "Storm: first world", 0, storm::firsts(map).collect()) else {
        night.wait(EYE, "after the first world");
        night.wait(THIRD, "after the eye");
        return None;
    };
    let Some(eye) = pick(night, EYE, 1, storm::eyes(map, first)) else {
        night.wait(THIRD, "after the eye");
        return None;
    };
    let third = pick(night, THIRD, 2, storm::thirds(map, first, eye))?;
    let worlds = [first, eye, third].map(|world| map.label(world));
    let mark = night.mark_of_roll(draft.address(None), Key::Storm, &turn.rolled);
    Some(
        Entry::of_turn()
            .with(draft, Key::Storm, edit::list(worlds))
            .and([mark]),
    )
}
