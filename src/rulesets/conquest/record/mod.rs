//! A conquest phase: orders, turn order and storm, and then the claims and the battles.

mod battles;
mod claims;
mod newcomers;
mod orders;
mod postponed;
mod storm;
mod war_masters;

use super::steps::{ConquestStep, fresh_attack};
use super::{Conquest, Games, Rulebook};
use crate::army::Unit;
use crate::campaign::edit::Key;
use crate::campaign::{PlayerId, Step};
use crate::play::State;
use crate::record::{BATTLES, Draft, Night, Tidying};
use crate::rules::Rules;
use crate::traits::Record;

const ORDERS: &str = "Orders";
const STORM: &str = "Storm";
const CLAIMS: &str = "Claims";

impl Record for Rulebook {
    fn parts(&self, rules: &Rules) -> &'static [&'static str] {
        match rules.settings.get::<super::Settings>().games {
            Games::All => &[ORDERS, STORM, BATTLES],
            Games::OneEach => &[ORDERS, STORM, CLAIMS, BATTLES],
        }
    }

    fn lay_out(&self, night: &mut Night<'_>) {
        let conquest = Conquest::of(night.state);
        newcomers::form(night);
        night.start_form();
        orders::absences(night);
        postponed::boxes(night);
        // A game played in the week need not wait for the orders.
        // Its capture waits for the storm, and the paper follows it.
        let has_storm = conquest.awaited().is_empty() && storm::is_entered(night);
        if !has_storm {
            battles::resumed_forms(night);
        }
        for player in conquest
            .playing()
            .filter(|&player| !conquest.is_absent(player))
        {
            orders::form(night, player);
        }
        if !conquest.awaited().is_empty() {
            return;
        }
        storm::form(night);
        if has_storm {
            battles::resumed_forms(night);
        }
        let has_begun = night
            .draft
            .steps()
            .iter()
            .any(|step| deed_of(step).is_some());
        if !(has_begun || has_storm) {
            return;
        }
        if conquest.settings.games == Games::OneEach {
            claims::form(night);
        }
        for player in conquest.acting_order() {
            battles::form(night, player);
        }
    }

    fn detachable_keys(&self) -> &'static [(Key, &'static str)] {
        &[(Key::Capture, "the capture")]
    }

    fn special_tidying(&self, state: &State<'_>, player: PlayerId, unit: &Unit) -> Option<Tidying> {
        unit.leader.as_ref().map(|_| Tidying {
            deed: "name a new War Master",
            verb: "replace",
            is_legal: Conquest::of(state).can_name_heir(player).is_ok(),
            ask: war_masters::heir,
        })
    }
}

/// The two kinds of step that go by the turn order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Deed {
    Claim,
    Attack,
}

fn deed_of(step: &Step) -> Option<Deed> {
    match step.action.special()? {
        ConquestStep::Claim(_) => Some(Deed::Claim),
        _ => fresh_attack(&step.action).map(|_| Deed::Attack),
    }
}

/// Steps stand in the file from the lowest rank to the highest.
fn rank(games: Games, order: &[PlayerId], player: PlayerId, deed: Deed) -> impl Ord + use<> {
    let place = order.iter().position(|&listed| listed == player);
    match games {
        Games::All => (None, place, deed),
        Games::OneEach => (Some(deed), place, deed),
    }
}

/// Where the player's next such step goes.
fn position(draft: &Draft, conquest: Conquest<'_>, player: PlayerId, deed: Deed) -> usize {
    let order = conquest.acting_order();
    let rank = |player, deed| rank(conquest.settings.games, &order, player, deed);
    let is_later =
        |step: &Step| deed_of(step).is_some_and(|its| rank(step.player, its) > rank(player, deed));
    let steps = draft.steps();
    steps.iter().position(is_later).unwrap_or(steps.len())
}
