//! Characteristics under the names that each edition gives them.

use indexmap::IndexMap;

use crate::army::Stat;

/// Our key, and the other spellings as `key` folds them.
const STATS: &[(&str, &[&str])] = &[
    ("M", &["move", "movement", "mv"]),
    ("WS", &["weaponskill"]),
    ("BS", &["ballisticskill"]),
    ("S", &["strength", "str"]),
    ("T", &["toughness"]),
    ("W", &["wounds"]),
    ("I", &["initiative", "init"]),
    ("A", &["attacks"]),
    ("Ld", &["leadership"]),
    ("Sv", &["save", "sav", "saves", "armoursave", "armorsave"]),
    (
        "Inv",
        &[
            "invulnerable",
            "invulnerablesave",
            "invuln",
            "invul",
            "insv",
            "invsv",
        ],
    ),
    ("FNP", &["feelnopain"]),
    ("HP", &["hullpoints"]),
    ("OC", &["objectivecontrol"]),
];

/// A heading as its lower-case letters and digits.
pub fn key(heading: &str) -> String {
    heading
        .chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

pub fn position(key: &str) -> Option<usize> {
    STATS
        .iter()
        .position(|(ours, others)| ours.eq_ignore_ascii_case(key) || others.contains(&key))
}

pub fn name_at(position: usize) -> &'static str {
    STATS[position].0
}

pub fn stat_named(key: &str) -> Option<&'static str> {
    position(key).map(name_at)
}

/// 0, 1 or 2, for front, side or rear.
pub fn facing_named(key: &str) -> Option<usize> {
    let facing = ["armour", "armor", "av"]
        .iter()
        .find_map(|word| key.strip_prefix(word).or(key.strip_suffix(word)));
    ["front", "side", "rear"]
        .iter()
        .position(|&known| known == facing.unwrap_or(key))
}

/// Stores a value if it is a number, and says whether it was. "3+/5++" is two saves.
pub fn set(stats: &mut IndexMap<String, Stat>, name: &str, typed: &str) -> bool {
    let mut store = |name: &str, typed: &str| {
        Stat::parse(typed.trim().trim_end_matches(['*', ')']))
            .map(|stat| stats.insert(name.to_owned(), stat))
            .is_some()
    };
    match typed.split_once(['/', '(']) {
        Some((armour, invulnerable)) if name == "Sv" => {
            store("Sv", armour) | store("Inv", invulnerable)
        }
        None if name == "Sv" && typed.trim().ends_with("++") => store("Inv", typed),
        _ => store(name, typed),
    }
}

/// Into the order of a datasheet.
pub fn sort(stats: &mut IndexMap<String, Stat>) {
    stats.sort_by_cached_key(|name, _| STATS.iter().position(|(ours, _)| ours == name));
}
