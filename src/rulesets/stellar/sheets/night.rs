//! The stellar night sheet.

use serde::Serialize;

use super::slip;
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::play::{Battle, EventKind};
use crate::rulesets::stellar::{Stellar, StellarEvent};
use crate::sheets::slip::BattleRule;
use crate::sheets::{Pick, Sheet, View, night};

#[derive(Serialize)]
struct Particulars {
    /// The actions that are in the file already.
    done: Vec<String>,
    games: Vec<Game>,
    rifts: Vec<RiftTable>,
    jump: String,
    explore: Option<String>,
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

pub fn sheet(view: &View<'_>, stellar: Stellar<'_>) -> Sheet {
    let rules = view.rules;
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
    let done =
        view.outcome.events.iter().filter(|event| {
            view.is_dated() && event.turn == stellar.turn && is_action(&event.what)
        });
    let rifts: Vec<SpaceId> = stellar.rifts().collect();
    let exits = |(index, &rift): (usize, &SpaceId)| RiftTable {
        from: format!("{} {}", index + 1, view.label_and_hex(rift)),
        pick: view.pick(&stellar.other_rifts(rift)),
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
    let particulars = Particulars {
        done: done.map(|event| view.wording.event(event)).collect(),
        games: stellar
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
            .any(|space| stellar.powers(space).explorations > 0)
            .then(|| rules.reminder("explore")),
        bands: slip::bands(stellar),
        seize: rules.reminder("seize"),
        rules: slip::world_rules(view, stellar, None, &[]),
        after: [view.reminders(&["earn"]), view.reminders(&slip::AFTER)].concat(),
    };
    night::sheet(view, "night-stellar", particulars)
}
