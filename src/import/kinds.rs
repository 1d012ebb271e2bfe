//! A unit's kind and tags, from the words that each edition uses for them.

use super::words::Words;
use crate::rules::UnitKind::{self, Character, Infantry, Monster, Other, Titanic, Vehicle};

pub const TAGS: [&str; 10] = [
    "unique",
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

/// Keywords from 8th edition on. Of those that a unit has, the first here decides.
const KEYWORDS: &[(UnitKind, &[&str])] = &[
    (Titanic, &["titanic"]),
    (Character, &["character", "epic hero"]),
    (Monster, &["monster"]),
    (Vehicle, &["vehicle"]),
    (
        Other,
        &[
            "artillery",
            "biker",
            "bike",
            "mounted",
            "cavalry",
            "chariot",
        ],
    ),
    (Infantry, &["infantry", "battlesuit"]),
    (
        Other,
        &["beast", "swarm", "drone", "fortification", "building"],
    ),
];

/// Unit types of 7th edition and Horus Heresy. "Character" is absent, because sergeants have it too.
const UNIT_TYPES: &[(UnitKind, &[&str])] = &[
    (
        Titanic,
        &[
            "super heavy",
            "superheavy",
            "gargantuan",
            "titanic",
            "titan",
            "knight",
        ],
    ),
    (Character, &["independent character", "primarch", "paragon"]),
    (
        Vehicle,
        &[
            "vehicle",
            "tank",
            "walker",
            "dreadnought",
            "armiger",
            "skimmer",
        ],
    ),
    (Monster, &["monstrous", "monster", "mc", "fmc"]),
    (
        Other,
        &[
            "bike",
            "biker",
            "jetbike",
            "cavalry",
            "mounted",
            "beast",
            "artillery",
            "swarm",
            "automata",
        ],
    ),
    (Infantry, &["infantry", "battlesuit"]),
    (Vehicle, &["flyer", "aircraft", "transport", "chariot"]),
    (Other, &["building", "fortification"]),
];

/// Battlefield roles and the other headings of a list. Some say nothing about the kind.
const HEADINGS: &[(Option<UnitKind>, &[&str])] = &[
    (
        Some(Character),
        &[
            "character",
            "hq",
            "epic hero",
            "epic heroes",
            "hero",
            "heroes",
            "high command",
            "command",
        ],
    ),
    (
        Some(Character),
        &[
            "primarch",
            "warlord",
            "supreme commander",
            "primarch daemon primarch supreme commander",
        ],
    ),
    (Some(Infantry), &["infantry", "troop", "battleline"]),
    (
        Some(Other),
        &["mounted", "beast", "swarm", "cavalry", "fortification"],
    ),
    (
        Some(Vehicle),
        &[
            "vehicle",
            "transport",
            "dedicated transport",
            "heavy transport",
            "flyer",
            "aircraft",
        ],
    ),
    (Some(Vehicle), &["armour", "war engine"]),
    (Some(Monster), &["monster"]),
    (Some(Titanic), &["lord of war", "titanic"]),
    (
        None,
        &[
            "elite",
            "fast attack",
            "heavy support",
            "heavy assault",
            "support",
            "recon",
            "retinue",
        ],
    ),
    (
        None,
        &[
            "other datasheet",
            "allied unit",
            "allies",
            "attached unit",
            "no force org slot",
            "uncategorised",
        ],
    ),
];

/// The commonest names, for files that give nothing better.
const TITANS: &[&str] = &[
    "titan",
    "baneblade",
    "shadowsword",
    "stormlord",
    "stormsword",
    "banehammer",
    "stompa",
    "wraithknight",
    "stormsurge",
    "lord of skulls",
    "questoris",
    "cerastus",
    "acastus",
    "knight paladin",
    "knight errant",
    "knight crusader",
    "knight castellan",
    "knight warden",
    "knight gallant",
    "knight valiant",
    "knight despoiler",
    "knight tyrant",
];
const TRANSPORTS: &[&str] = &[
    "rhino",
    "razorback",
    "land raider",
    "drop pod",
    "impulsor",
    "repulsor",
    "spartan",
    "chimera",
    "taurox",
    "trukk",
    "battlewagon",
    "devilfish",
    "wave serpent",
    "ghost ark",
    "night scythe",
    "immolator",
    "valkyrie",
    "dreadclaw",
];
const TANKS: &[&str] = &[
    "tank",
    "rhino",
    "razorback",
    "land raider",
    "repulsor",
    "spartan",
    "predator",
    "vindicator",
    "whirlwind",
    "sicaran",
    "leman russ",
    "chimera",
    "basilisk",
    "hellhound",
    "hydra",
    "wyvern",
    "manticore",
    "baneblade",
    "battlewagon",
    "hammerhead",
    "devilfish",
    "falcon",
    "fire prism",
    "wave serpent",
    "immolator",
    "exorcist",
    "monolith",
];
const WALKERS: &[&str] = &[
    "walker",
    "dreadnought",
    "dread",
    "helbrute",
    "sentinel",
    "killa kan",
    "armiger",
    "war dog",
    "defiler",
];
const NAMES: &[(UnitKind, &[&str])] = &[
    (Titanic, TITANS),
    (Vehicle, TRANSPORTS),
    (Vehicle, TANKS),
    (Vehicle, WALKERS),
    (
        Vehicle,
        &[
            "speeder",
            "gunship",
            "bomber",
            "fighter",
            "crawler",
            "barge",
            "buggy",
            "piranha",
            "deffkopta",
        ],
    ),
    (
        Monster,
        &[
            "carnifex",
            "carnifexes",
            "tervigon",
            "trygon",
            "mawloc",
            "exocrine",
            "tyrannofex",
            "wraithlord",
        ],
    ),
    (Monster, &["talos", "c tan", "daemon prince", "hive tyrant"]),
    (
        Other,
        &[
            "bike", "biker", "warbiker", "jetbike", "outrider", "rider", "cavalry", "hound",
            "spawn", "swarm",
        ],
    ),
    (Other, &["drone", "battery", "spore"]),
];
const CHARACTERS: &[&str] = &[
    "captain",
    "commander",
    "lord",
    "overlord",
    "warboss",
    "librarian",
    "chaplain",
    "sorcerer",
    "farseer",
    "lieutenant",
];

fn first_match<T: Copy>(table: &[(T, &[&str])], matches: impl Fn(&[&str]) -> bool) -> Option<T> {
    table
        .iter()
        .find(|(_, phrases)| matches(phrases))
        .map(|&(kind, _)| kind)
}

/// Whole keywords only: "Beast Snagga" is no beast.
pub fn from_keywords(keywords: &[Words]) -> Option<UnitKind> {
    first_match(KEYWORDS, |phrases| {
        keywords.iter().any(|keyword| keyword.is_any(phrases))
    })
}

pub fn from_unit_type(unit_type: &Words) -> Option<UnitKind> {
    first_match(UNIT_TYPES, |phrases| unit_type.has_any(phrases))
}

pub fn is_heading(heading: &Words) -> bool {
    first_match(HEADINGS, |phrases| heading.is_any(phrases)).is_some()
}

pub fn from_heading(heading: &Words) -> Option<UnitKind> {
    first_match(HEADINGS, |phrases| heading.is_any(phrases)).flatten()
}

pub fn from_name(name: &Words) -> Option<UnitKind> {
    first_match(NAMES, |phrases| name.has_any(phrases))
}

pub fn is_transport_name(name: &Words) -> bool {
    name.has_any(TRANSPORTS)
}

/// The best that can be said of a unit whose file does not give its kind.
pub fn guess(name: &str, heading: &Words, models: u64, points: f64) -> UnitKind {
    /// Few single models cost this much without being a character or a vehicle.
    const COSTLY: f64 = 60.0;
    let words = Words::of(name);
    let is_plural =
        name.ends_with(['s', 'z']) || words.has_any(&["squad", "team", "mob", "pack", "brood"]);
    let is_alone = models == 1 && !is_plural;
    match (from_heading(heading), from_name(&words)) {
        (None | Some(Character | Vehicle | Monster), Some(Titanic)) => Titanic,
        // Light walkers are taken as troops and as lords of war.
        (Some(Titanic), Some(Vehicle)) if words.has_any(WALKERS) => Vehicle,
        (Some(Infantry), Some(named)) if !heading.is("infantry") => named,
        (Some(kind), _) => kind,
        (None, Some(named @ (Vehicle | Monster))) => named,
        (None, _) if is_alone && words.has_any(CHARACTERS) => Character,
        (None, Some(named)) => named,
        (None, None) if is_alone && points >= COSTLY => Vehicle,
        (None, None) => Infantry,
    }
}

/// The tags that follow from a unit's name and its labels: keywords, unit types, rules or heading.
pub fn tags(kind: UnitKind, name: &Words, labels: &[Words]) -> Vec<String> {
    let has = |phrases: &[&str]| labels.iter().any(|label| label.has_any(phrases));
    let is_machine = matches!(kind, Vehicle | Titanic) || has(&["vehicle"]);
    let is_walker = is_machine && (has(&["walker", "dreadnought"]) || name.has_any(WALKERS));
    let is_tank =
        is_machine && !is_walker && (labels.iter().any(is_tank_label) || name.has_any(TANKS));
    let is_transport =
        (is_machine || kind == Monster) && (has(&["transport"]) || is_transport_name(name));
    let found = [
        (
            "unique",
            has(&["unique", "epic hero", "epic heroes", "named character"]),
        ),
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
