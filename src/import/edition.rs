//! Which editions of the game a list may be for.

use std::sync::LazyLock;

use regex::Regex;

use super::vocabulary::KNOWN;
use crate::rules::Edition::{self, Eleventh, Original, Tenth};

static STATED: LazyLock<Regex> =
    LazyLock::new(|| super::pattern(r"(?i)40[,.]?000:? ([0-9]{1,2})th edition"));
/// The official app's own version: 1 for 10th edition, and 2 for 11th.
static APP_VERSION: LazyLock<Regex> =
    LazyLock::new(|| super::pattern(r"(?i)\bapp.{0,20}\bv([12])\.[0-9]+\.[0-9]+ \("));

/// The settings of `house.edition` that suit the list, oldest first. Empty if it does not say.
pub fn fitting(list: &str) -> &'static [Edition] {
    let number_in = |pattern: &Regex| pattern.captures(list)?[1].parse::<u32>().ok();
    let stated = number_in(&STATED).or(number_in(&APP_VERSION).map(|version| version + 9));
    let lower = list.to_lowercase();
    let has_any = |signs: &[String]| signs.iter().any(|sign| lower.contains(sign));
    // Either of these roles alone could be part of a unit's name.
    let has_old_roles = || {
        let has = |role| {
            lower
                .split(|c: char| !c.is_alphanumeric())
                .any(|word| word == role)
        };
        has("hq") && has("troops")
    };
    match stated {
        _ if lower.contains("horus heresy") => &[],
        Some(..=9) => &[Original],
        Some(10) => &[Tenth],
        Some(_) => &[Eleventh],
        None if has_any(&KNOWN.signs_of_eleventh) => &[Eleventh],
        None => match (has_any(&KNOWN.signs_of_tenth_on), has_old_roles()) {
            (true, false) => &[Tenth, Eleventh],
            (false, true) => &[Original],
            _ => &[],
        },
    }
}
