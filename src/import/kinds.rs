//! A unit's kind and tags, from the words that each edition uses for them.

use super::vocabulary::KNOWN;
use super::words::Words;
use crate::rules::UnitKind::{self, Character, Infantry, Monster, Titanic, Vehicle};

pub const TAGS: [&str; 11] = [
    "unique",
    "vehicle",
    "tank",
    "walker",
    "transport",
    "assault",
    "multi-wound",
    "keen-senses",
    "leaderless",
    "no-grenades",
    "no-guns",
];

/// Whole keywords only: "Beast Snagga" is no beast.
pub fn from_keywords(keywords: &[Words]) -> Option<UnitKind> {
    KNOWN
        .keywords
        .first(|row| keywords.iter().any(|keyword| row.name(keyword)))
}

pub fn from_unit_type(unit_type: &Words) -> Option<UnitKind> {
    KNOWN.unit_types.first(|row| row.occur_in(unit_type))
}

pub fn from_heading(heading: &Words) -> Option<UnitKind> {
    let stated = KNOWN.character_headings.name(heading).then_some(Character);
    stated.or_else(|| KNOWN.headings.first(|row| row.name(heading)))
}

pub fn from_name(name: &Words) -> Option<UnitKind> {
    let vehicles = [&KNOWN.transports, &KNOWN.tanks, &KNOWN.walkers];
    match KNOWN.names.first(|row| row.occur_in(name)) {
        Some(Titanic) => Some(Titanic),
        _ if vehicles.iter().any(|names| names.occur_in(name)) => Some(Vehicle),
        named => named,
    }
}

pub fn is_transport_name(name: &Words) -> bool {
    KNOWN.transports.occur_in(name)
}

pub fn is_plural(name: &str) -> bool {
    (name.ends_with(['s', 'z']) && !name.ends_with("ss")) || KNOWN.squads.occur_in(&Words::of(name))
}

/// The best that can be said of a unit whose file does not give its kind.
pub fn guess(name: &str, heading: &Words, models: u64) -> UnitKind {
    let words = Words::of(name);
    let is_alone = models == 1 && !is_plural(name);
    match (from_heading(heading), from_name(&words)) {
        (None | Some(Character | Vehicle | Monster), Some(Titanic)) => Titanic,
        // Light walkers are taken as troops and as lords of war.
        (Some(Titanic), Some(Vehicle)) if KNOWN.walkers.occur_in(&words) => Vehicle,
        (Some(Infantry), Some(named)) if !heading.is("infantry") => named,
        (Some(kind), _) => kind,
        // Vehicles and monsters do not come in fives.
        (None, Some(Vehicle | Monster)) if models >= 5 => Infantry,
        (None, Some(named @ (Vehicle | Monster))) => named,
        (None, _) if is_alone && KNOWN.characters.occur_in(&words) => Character,
        (None, named) => named.unwrap_or(Infantry),
    }
}

/// The tags that follow from a unit's name and its labels: keywords, unit types, rules or heading.
pub fn tags(kind: UnitKind, name: &Words, labels: &[Words]) -> Vec<String> {
    let has = |phrases: &[&str]| labels.iter().any(|label| label.has_any(phrases));
    let is_machine = matches!(kind, Vehicle | Titanic)
        || labels
            .iter()
            .any(|label| label.starts_with_any(&["vehicle"]))
        || (kind == Character && from_name(name) == Some(Vehicle));
    let is_walker = is_machine && (has(&["walker", "dreadnought"]) || KNOWN.walkers.occur_in(name));
    let is_tank = is_machine
        && !is_walker
        && (labels.iter().any(is_tank_label) || KNOWN.tanks.occur_in(name));
    let is_transport =
        (is_machine || kind == Monster) && (has(&["transport"]) || is_transport_name(name));
    let found = [
        (
            "unique",
            has(&["unique", "epic hero", "epic heroes", "named character"]),
        ),
        ("vehicle", kind == Character && is_machine),
        ("tank", is_tank),
        ("walker", is_walker),
        ("transport", is_transport),
        (
            "assault",
            is_transport && has(&["assault vehicle", "assault ramp", "open topped"]),
        ),
        ("keen-senses", has(&["acute senses", "keen senses"])),
    ];
    found
        .into_iter()
        .filter(|&(_, holds)| holds)
        .map(|(tag, _)| tag.to_owned())
        .collect()
}

fn is_tank_label(label: &Words) -> bool {
    label.has("tank") && !label.has_any(&["tank hunter", "anti tank"])
}
