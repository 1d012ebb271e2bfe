//! The warp storm on the map, and its dice.

use serde::Serialize;

use crate::map::SpaceId;
use crate::rulesets::conquest::Conquest;
use crate::rulesets::conquest::play::storm;
use crate::sheets::map::{Annotation, Note, Overlay, Sign};
use crate::sheets::{Pick, View};

#[derive(Serialize)]
pub struct StormTable {
    first: Pick,
    /// Only on a map with lanes. Hexes have a compass.
    neighbours: Option<Vec<Neighbours>>,
    dead_ends: String,
}

#[derive(Serialize)]
struct Neighbours {
    from: String,
    pick: Pick,
}

pub fn storm_table(view: &View<'_>) -> Option<StormTable> {
    let map = view.map;
    let firsts: Vec<SpaceId> = storm::firsts(map).collect();
    let count = |space: SpaceId| storm::neighbours(map, space).len();
    let neighbours = |space: SpaceId| Neighbours {
        from: view.label_and_hex(space),
        pick: view.pick(&storm::neighbours(map, space)),
    };
    let linked = || map.ids().filter(|&space| count(space) > 0);
    let dead_ends: Vec<SpaceId> = linked().filter(|&space| count(space) == 1).collect();
    (!firsts.is_empty()).then(|| StormTable {
        first: view.pick(&firsts),
        neighbours: map.lanes().map(|_| linked().map(neighbours).collect()),
        dead_ends: view.list(&dead_ends, 80),
    })
}

/// The spaces show the storm's dice until it is rolled, and then the storm.
pub fn overlay(view: &View<'_>, conquest: Conquest<'_>) -> Overlay {
    let storm = conquest.phase.storm.as_deref().filter(|_| view.is_dated());
    let has_dice = view.is_for_pencil() && storm.is_none();
    let worlds = storm.unwrap_or_default();
    let tagged = |(&world, tag)| {
        let annotation = Annotation {
            tag: Some(tag),
            ..Annotation::default()
        };
        (world, annotation)
    };
    let kinds = view.rules.kinds.values().zip(&conquest.settings.kinds);
    let remarks = kinds.map(|(kind, powers)| match powers.needs_neighbours {
        0 => format!(", {} VP", kind.score),
        needed => format!(", {} VP: needs {needed} neighbours", kind.score),
    });
    Overlay {
        shaded: worlds.to_vec(),
        numbered: storm::firsts(view.map).filter(|_| has_dice).collect(),
        roll_for: "the storm",
        worth_unit: " VP",
        spaces: worlds
            .iter()
            .zip(["storm", "eye", "storm"])
            .map(tagged)
            .collect(),
        kind_remarks: remarks.collect(),
        signs: Sign::shown(&[(storm.is_some(), "storm", "warp storm")]),
        notes: Vec::from_iter(Note::listing("Storm", [view.list(worlds, 200)])),
    }
}
