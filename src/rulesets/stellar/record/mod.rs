//! A stellar turn: the roll-off, each player's actions, and then the battles.

mod battles;
mod free_steps;
mod lines;
mod orders;

use super::Rulebook;
use crate::campaign::PlayerId;
use crate::campaign::edit::Key;
use crate::play::State;
use crate::record::{Adjusting, BATTLES, Night, Query, StepKeys, choices};
use crate::rules::Rules;
use crate::traits::Record;

const ACTIONS: &str = "Actions";

impl Record for Rulebook {
    fn parts(&self, _: &Rules) -> &'static [&'static str] {
        &[ACTIONS, BATTLES]
    }

    fn lay_out(&self, night: &mut Night<'_>) {
        night.start_form();
        night.entry(orders::roll_off);
        for player in night.state.acting_order() {
            orders::form(night, player);
        }
        for battle in &night.state.battles {
            battles::form(night, battle);
        }
    }

    fn detachable_keys(&self) -> &'static [(Key, &'static str)] {
        &[
            (Key::Exit, "the rift that it came out at"),
            (Key::Fielded, "the list of who was fielded"),
            (Key::Guests, "the guests"),
        ]
    }

    fn special_adjustments(&self, _: &Rules) -> Vec<(&'static str, Adjusting)> {
        vec![("where an army stands", place_army)]
    }
}

fn place_army(night: &mut Night<'_>, state: &State<'_>, player: PlayerId) -> Option<StepKeys> {
    let armies = state
        .campaign
        .army_ids(player)
        .map(|army| state.campaign.army(player, army));
    let army = night.ask(Query::word("Army", armies).insisting());
    let space = night.pick("It stands at", choices::spaces(state, state.map.ids()));
    Some(vec![
        (Key::Army, army?.into()),
        (Key::At, state.map.label(space?).into()),
    ])
}
