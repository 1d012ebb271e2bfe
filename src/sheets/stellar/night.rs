//! The stellar night sheet.

use serde::Serialize;

use super::slip;
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::play::{Battle, EventKind, Stellar};
use crate::rulesets::stellar::StellarEvent;
use crate::sheets::slip::{BattleRule, reminders};
use crate::sheets::view::{Pick, View};

const MOST_LOG_LINES: u32 = 60;

#[derive(Serialize)]
pub struct Particulars {
    ap: Vec<Option<u32>>,
    /// The actions that are in the file already.
    done: Vec<String>,
    lines: u32,
    games: Vec<Game>,
    rifts: Vec<RiftTable>,
    jump: String,
    explore: Option<String>,
    free_lines: usize,
    bands: String,
    seize: String,
    /// Every world's rule for a battle.
    rules: Vec<BattleRule>,
    /// What to do after a battle, in order.
    after: Vec<String>,
}

#[derive(Serialize)]
struct Game {
    attacker: PlayerId,
    defender: Option<PlayerId>,
    what: String,
    particulars: String,
    /// The turn in which it was declared.
    postponed: Option<String>,
}

#[derive(Serialize)]
struct RiftTable {
    from: String,
    pick: Pick,
}

pub fn particulars(view: &View<'_>, state: Stellar<'_>) -> Particulars {
    let rules = view.rules;
    let ap = |player: PlayerId| {
        if view.is_dated() {
            state.ap_left(player)
        } else {
            state.settings.ap + 1
        }
    };
    let battle = |battle: &Battle| Game {
        attacker: battle.attacker,
        defender: battle.defender,
        what: view.wording.battle(battle),
        particulars: view.wording.particulars(battle).join(", "),
        postponed: battle.result.map(|_| rules.turn_label(battle.declared)),
    };
    let is_action = |what: &EventKind| {
        matches!(
            what.special(),
            Some(
                StellarEvent::Moved { .. }
                    | StellarEvent::Jumped { .. }
                    | StellarEvent::Used { .. }
            )
        ) || matches!(what, EventKind::Claimed(_))
            || matches!(what, EventKind::Fought(battle) if battle.result.is_some())
    };
    let done = view
        .outcome
        .events
        .iter()
        .filter(|event| view.is_dated() && event.turn == state.turn && is_action(&event.what));
    let rifts: Vec<SpaceId> = state.rifts().collect();
    let exits = |(index, &rift): (usize, &SpaceId)| RiftTable {
        from: format!("{} {}", index + 1, view.label_and_hex(rift)),
        pick: view.pick(&state.other_rifts(rift)),
    };
    // A table for each rift grows with the square of their number, so many rifts share one.
    let rift_tables: Vec<RiftTable> = match rifts.len() {
        0 | 1 => Vec::new(),
        2..=7 => rifts.iter().enumerate().map(exits).collect(),
        _ => {
            vec![RiftTable {
                from: "any (roll again for the one left)".to_owned(),
                pick: view.pick(&rifts),
            }]
        }
    };
    Particulars {
        ap: state
            .playing()
            .map(|player| view.is_dated().then(|| ap(player)))
            .collect(),
        done: done.map(|event| view.wording.event(event)).collect(),
        lines: state
            .playing()
            .map(ap)
            .fold(2, u32::saturating_add)
            .min(MOST_LOG_LINES),
        games: state
            .games()
            .iter()
            .filter(|_| view.is_dated())
            .map(battle)
            .collect(),
        rifts: rift_tables,
        jump: rules.reminder("jump"),
        explore: view
            .map
            .ids()
            .any(|space| state.powers(space).explorations > 0)
            .then(|| rules.reminder("explore")),
        bands: slip::bands(state),
        seize: rules.reminder("seize"),
        rules: slip::world_rules(view, state, None, &[]),
        after: [reminders(view, &["earn"]), reminders(view, &slip::AFTER)].concat(),
        free_lines: (state.playing().count() / 2).clamp(3, 5),
    }
}
