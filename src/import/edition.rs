//! Which edition of the game a list is plainly for.

use crate::rules::Edition;

/// Headings and labels that came with 10th edition or later, as the builders write them.
const OF_TENTH: [&str; 10] = [
    "battleline",
    "epic hero",
    "other datasheets",
    "enhancement:",
    "enhancements:",
    "detachments:",
    "detachment points",
    "points de détachement",
    "puntos de destacamento",
    "kontingentspunkte",
];
/// The battlefield roles that 10th edition dropped. One alone could be part of a unit's name.
const OF_EARLIER: [&str; 2] = ["hq", "troops"];

/// The setting of `house.edition` that suits the list. `None` unless that is plain.
pub(super) fn fitting(list: &str) -> Option<Edition> {
    let list = list.to_lowercase();
    if list.contains("horus heresy") {
        return None;
    }
    if let Some(number) = stated(&list) {
        return Some(if number >= 10 {
            Edition::Tenth
        } else {
            Edition::Original
        });
    }
    let has_word = |role: &&str| {
        list.split(|c: char| !c.is_alphanumeric())
            .any(|word| word == *role)
    };
    match (
        OF_TENTH.iter().any(|sign| list.contains(sign)),
        OF_EARLIER.iter().all(has_word),
    ) {
        (true, false) => Some(Edition::Tenth),
        (false, true) => Some(Edition::Original),
        _ => None,
    }
}

/// The number in "Warhammer 40,000 10th Edition".
fn stated(list: &str) -> Option<u32> {
    list.split("40,000 ").skip(1).find_map(|rest| {
        let (number, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        after
            .starts_with("th edition")
            .then(|| number.parse().ok())?
    })
}
