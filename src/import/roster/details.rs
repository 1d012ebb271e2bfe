//! The stats, wargear and tags of a roster's unit.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::kind::unit_type;
use super::models::{Census, Figure};
use super::tree::Selection;
use crate::army::Stat;
use crate::import::stats;
use crate::import::vocabulary::KNOWN;
use crate::import::wargear::Wargear;
use crate::import::words::Words;
use crate::rules::UnitKind;

/// Saves that most editions write as a rule, not in the stat line.
const SAVES: [(&str, &str); 2] = [("Inv", "invulnerable save"), ("FNP", "feel no pain")];

pub fn stats(unit: &Selection, main: &Figure) -> IndexMap<String, Stat> {
    let mut stats = main.line.map(|line| line.stats.clone()).unwrap_or_default();
    let rules = [main.selection, unit].into_iter().flat_map(|part| {
        let abilities = part
            .blocks
            .iter()
            .map(|block| (block.name.as_str(), block.description.as_str()));
        part.rules
            .iter()
            .map(|rule| (rule.as_str(), ""))
            .chain(abilities)
    });
    for (name, description) in rules {
        let words = Words::of(name);
        if let Some((key, _)) = SAVES
            .iter()
            .find(|(_, phrase)| words.starts_with_any(&[phrase]))
            && let Some(save) = roll_in(name).or_else(|| roll_in(description))
        {
            stats.entry((*key).to_owned()).or_insert(save);
        }
    }
    stats::sort(&mut stats);
    stats
}

fn roll_in(text: &str) -> Option<Stat> {
    let roll = text
        .as_bytes()
        .windows(2)
        .find(|pair| matches!(pair, [b'2'..=b'6', b'+']))?;
    Some(Stat {
        number: i32::from(roll[0] - b'0'),
        plus: true,
    })
}

/// What was paid for comes first, then weapons, so that the dullest items are the ones cut.
pub fn wargear(unit: &Selection, census: &Census) -> String {
    let models: HashSet<*const Selection> = census
        .figures
        .iter()
        .map(|figure| &raw const *figure.selection)
        .collect();
    let mut items = Vec::new();
    for part in unit.all() {
        let mut weapons = part.blocks.iter().filter(|block| block.is_weapon());
        if std::ptr::eq(part, unit) || models.contains(&std::ptr::from_ref(part)) {
            items.extend(weapons.map(|weapon| (1, weapon.name.as_str(), part.number)));
            continue;
        }
        let is_wrapper = !part.children.is_empty() && part.blocks.is_empty();
        let is_free_rule = part.points == 0.0 && part.blocks.is_empty() && !part.rules.is_empty();
        let is_power = part
            .blocks
            .iter()
            .any(|block| block.type_name.has_any(&["psychic", "psyker"]));
        if !is_wrapper && !is_free_rule && !is_power {
            let rank = if part.points > 0.0 {
                0
            } else {
                1 + u8::from(weapons.next().is_none())
            };
            items.push((rank, part.name.as_str(), part.number));
        }
    }
    items.sort_by_key(|&(rank, ..)| rank);
    let mut wargear = Wargear::default();
    for (_, name, count) in items {
        wargear.add(name, count);
    }
    wargear.line()
}

/// The keywords, unit types, rules and abilities of the unit and its models.
pub fn labels(unit: &Selection, census: &Census) -> Vec<Words> {
    let mut labels = Vec::new();
    for part in census
        .figures
        .iter()
        .map(|figure| figure.selection)
        .chain([unit])
    {
        labels.extend(part.keywords.iter().cloned());
        // Only whole names count: a rule called "Tank Hunters" or "Transport Bay" says nothing of the unit's type.
        let abilities = part
            .rules
            .iter()
            .chain(part.blocks.iter().map(|block| &block.name))
            .map(|name| Words::of(name));
        let telling = [
            "assault vehicle",
            "assault ramp",
            "open topped",
            "acute senses",
            "keen senses",
            "unique",
        ];
        labels.extend(abilities.filter(|name| name.is_any(&telling)));
        labels.extend(
            part.blocks
                .iter()
                .any(|block| block.shows_transport())
                .then(|| Words::of("transport")),
        );
        labels.extend(
            part.stat_lines()
                .any(|line| line.is_walker())
                .then(|| Words::of("walker")),
        );
    }
    labels.extend(census.figures.iter().filter_map(unit_type).cloned());
    labels
}

/// Tags that only stat lines and weapons can show. A lack counts only where the edition would have recorded the thing.
pub fn shown_tags(
    unit: &Selection,
    census: &Census,
    kind: UnitKind,
) -> impl Iterator<Item = String> {
    let is_squad = matches!(kind, UnitKind::Infantry | UnitKind::Other);
    let lines = || census.figures.iter().filter_map(|figure| figure.line);
    let blocks = || unit.all().flat_map(|part| &part.blocks);
    let is_follower = |figure: &Figure| {
        unit_type(figure).is_some_and(|words| {
            !words.has_any(&["character", "ch", "sergeant", "champion", "command"])
        }) && !KNOWN.is_leader(&Words::of_model(&figure.selection.name))
    };
    let has_grenades = |part: &Selection| {
        part.has_keyword(&["grenades", "explosives"]) || Words::of(&part.name).has("grenade")
    };
    // 10th edition, known by its OC, has a keyword for grenades.
    let lists_grenades =
        lines().any(|line| line.stats.contains_key("OC")) && !unit.keywords.is_empty();
    let is_melee_only =
        blocks().any(|block| block.is_weapon()) && !blocks().any(|block| block.is_gun());
    let found = [
        (
            "multi-wound",
            is_squad && lines().any(|line| line.stat("W") > 1),
        ),
        (
            "leaderless",
            is_squad && !census.figures.is_empty() && census.figures.iter().all(is_follower),
        ),
        (
            "no-grenades",
            is_squad && lists_grenades && !unit.all().any(has_grenades),
        ),
        ("no-guns", kind == UnitKind::Monster && is_melee_only),
    ];
    found
        .into_iter()
        .filter(|&(_, holds)| holds)
        .map(|(tag, _)| tag.to_owned())
}
