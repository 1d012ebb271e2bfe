//! The stellar night sheet.

use serde::Serialize;

use super::{prospects, slip};
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::play::EventKind;
use crate::rulesets::stellar::{Stellar, StellarEvent};
use crate::sheets::slip::BattleRule;
use crate::sheets::{Pick, Sheet, View, night};

#[derive(Serialize)]
struct Particulars {
    rifts: Vec<RiftTable>,
    jump: String,
    explore: Option<String>,
    bands: String,
    seize: String,
    /// Those that tonight's battles could meet.
    rules: Vec<BattleRule>,
}

#[derive(Serialize)]
struct RiftTable {
    from: String,
    pick: Pick,
}

pub fn sheet(view: &View<'_>, stellar: Stellar<'_>) -> Sheet {
    let rules = view.rules;
    let is_action = |what: &EventKind| {
        use StellarEvent::{Jumped, Moved, Used};
        matches!(
            what.special(),
            Some(Moved { .. } | Jumped { .. } | Used { .. })
        )
    };
    let mut at_stake = prospects::of(view, stellar).worlds;
    at_stake.extend(stellar.games().iter().filter_map(|battle| battle.world));
    let is_at_stake = |world: SpaceId| !view.is_dated() || at_stake.contains(&world);
    // A pad serves whoever comes to hold a hulk.
    let may_explore = if view.is_dated() {
        let can = |player: PlayerId| stellar.budget(player).explorations > 0;
        stellar.playing().any(can)
    } else {
        let offers_it = |space| stellar.powers(space).explorations > 0;
        view.map.ids().any(offers_it)
    };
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
        rifts: rift_tables,
        jump: rules.reminder("jump"),
        explore: may_explore.then(|| rules.reminder("explore")),
        bands: slip::bands(stellar),
        seize: rules.reminder("seize"),
        rules: slip::world_rules(view, stellar, None, &[], is_at_stake),
    };
    night::sheet(view, "night-stellar", particulars, is_action)
}
