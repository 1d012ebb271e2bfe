//! What every night sheet holds.

use serde::Serialize;

use super::kit::Sheet;
use super::pools::{self, Marked};
use super::view::View;
use crate::campaign::PlayerId;
use crate::play::{Battle, Event, EventKind};

#[derive(Serialize)]
struct NightSheet<'a, P> {
    #[serde(flatten)]
    particulars: P,
    players: Vec<PlayerId>,
    order: Option<&'a Vec<PlayerId>>,
    turn_name: &'a str,
    /// If the open turn has one.
    date: Option<String>,
    /// A sentence for each player who is back from tonight.
    returned: Vec<String>,
    /// What is in the file already.
    done: Vec<String>,
    games: Vec<Game>,
    has_pools: bool,
    marks: Vec<Marked<'a>>,
}

/// One that is declared, and still to be played.
#[derive(Serialize)]
struct Game {
    attacker: PlayerId,
    what: String,
    particulars: String,
    /// The turn in which it was declared.
    postponed: Option<String>,
}

/// `is_deed` says what else than claims and games is told as done.
pub fn sheet(
    view: &View<'_>,
    template: &'static str,
    particulars: impl Serialize,
    is_deed: impl Fn(&EventKind) -> bool,
) -> Sheet {
    let turn = view.state.turn;
    let told = |is_wanted: &dyn Fn(&EventKind) -> bool| {
        let events = view.outcome.events.iter();
        let is_told = |event: &&Event| view.is_dated() && event.turn == turn;
        let events = events
            .filter(is_told)
            .filter(|event| is_wanted(&event.what));
        events.map(|event| view.wording.event(event)).collect()
    };
    let game = |battle: &Battle| Game {
        attacker: battle.attacker,
        what: view.wording.battle(battle),
        particulars: view.wording.particulars(battle).join(", "),
        postponed: postponed_from(view, battle),
    };
    let games = view.rules.rule_set.declared_games(view);
    let data = NightSheet {
        particulars,
        players: view.playing(),
        order: view.state.order.as_ref().filter(|_| view.is_dated()),
        turn_name: &view.rules.turn_name,
        date: view.date_of(turn).filter(|_| view.is_dated()),
        returned: told(&|what| matches!(what, EventKind::Returned { .. })),
        done: told(&|what| match what {
            EventKind::Claimed(_) | EventKind::Captured { .. } => true,
            EventKind::Fought(battle) => battle.result.is_some(),
            other => is_deed(other),
        }),
        games: games.iter().map(game).collect(),
        has_pools: view.campaign.has_armies(),
        marks: pools::marks(view),
    };
    Sheet::new(template, "Game night", &data)
}

/// As in "phase 2", for a game that is still to be played and was put off then.
pub fn postponed_from(view: &View<'_>, battle: &Battle) -> Option<String> {
    let was_put_off = battle.result.is_some() || battle.declared < view.state.turn;
    was_put_off.then(|| view.rules.turn_label(battle.declared))
}
