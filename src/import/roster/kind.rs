//! The kind of a roster's unit.

use super::models::{Census, Figure};
use super::tree::Selection;
use crate::import::draft::Reading;
use crate::import::kinds;
use crate::import::words::Words;
use crate::rules::UnitKind::{self, Character, Infantry, Monster, Other, Titanic, Vehicle};

pub fn of(unit: &Selection, census: &Census) -> Reading<UnitKind> {
    let has_unit_types = census
        .figures
        .iter()
        .any(|figure| unit_type(figure).is_some());
    let stated = if has_unit_types {
        by_unit_type(unit, census)
    } else {
        by_keyword(unit, census)
    };
    stated.unwrap_or_else(|| Reading::guess(by_looks(unit, census)))
}

pub fn unit_type<'a>(figure: &Figure<'a>) -> Option<&'a Words> {
    figure
        .line
        .map(|line| &line.unit_type)
        .filter(|words| !words.is_empty())
}

/// 7th edition and Horus Heresy, where "Character" alone may be a mere sergeant.
fn by_unit_type(unit: &Selection, census: &Census) -> Option<Reading<UnitKind>> {
    let kind_of = |figure: &Figure| {
        let is_armoured = figure.line.is_some_and(|line| line.armour.is_some());
        let kind = unit_type(figure).and_then(kinds::from_unit_type);
        if is_armoured && kind != Some(Titanic) {
            Some(Vehicle)
        } else {
            kind
        }
    };
    let has = |kind| {
        census
            .figures
            .iter()
            .any(|figure| kind_of(figure) == Some(kind))
    };
    let says =
        |figure: &Figure, phrases| unit_type(figure).is_some_and(|words| words.has_any(phrases));
    let first = census.figures.first()?;
    let is_alone = census.count() == 1;
    let is_hq = unit.has_keyword(&["hq", "high command", "command"]);
    if has(Titanic) {
        return Some(Reading::sure(Titanic));
    }
    // Only the first model counts: the others may be its retinue.
    if is_independent(unit) || is_independent(first.selection) || kind_of(first) == Some(Character)
    {
        return Some(Reading::sure(Character));
    }
    // Drones and crews outnumber what they serve.
    let kind = [Vehicle, Monster]
        .into_iter()
        .find(|&kind| kind_of(first) == Some(kind));
    let kind = kind.or_else(|| {
        census
            .figures
            .iter()
            .any(|figure| says(figure, &["artillery"]))
            .then_some(Other)
    });
    let kind = kind.or_else(|| census.commonest().and_then(kind_of))?;
    let is_on_foot = matches!(kind, Infantry | Other);
    Some(
        if is_on_foot && is_alone && says(first, &["character", "command", "specialist"]) {
            Reading {
                value: Character,
                guessed: !is_hq,
            }
        } else if is_on_foot
            && is_hq
            && std::ptr::eq(first.selection, unit)
            && says(first, &["character"])
        {
            Reading::guess(Character)
        } else if kind == Infantry && Words::of(&unit.name).has("battery") {
            // The third edition of Horus Heresy types crewed guns as infantry.
            Reading::guess(Other)
        } else {
            Reading::sure(kind)
        },
    )
}

fn is_independent(part: &Selection) -> bool {
    let rules = part.rules.iter().map(|rule| Words::of(rule));
    rules
        .chain(part.keywords.iter().cloned())
        .any(|label| label.starts_with_any(&["independent character"]))
}

fn by_keyword(unit: &Selection, census: &Census) -> Option<Reading<UnitKind>> {
    let on_models = || {
        census
            .figures
            .iter()
            .filter_map(|figure| kinds::from_keywords(&figure.selection.keywords))
    };
    let own = kinds::from_keywords(&unit.keywords);
    let overriding = [Titanic, Character]
        .into_iter()
        .find(|&kind| own == Some(kind) || on_models().any(|model| model == kind));
    let kind = overriding.or(own).or_else(|| on_models().next())?;
    // A crewed gun or a drill with an escort has the keywords of all its models.
    let is_mixed =
        matches!(kind, Vehicle | Monster) && unit.has_keyword(&["infantry"]) && census.count() > 1;
    Some(match is_mixed {
        true if unit.has_keyword(&["artillery"]) => Reading::sure(Other),
        true => Reading::guess(Infantry),
        false => Reading::sure(kind),
    })
}

fn by_looks(unit: &Selection, census: &Census) -> UnitKind {
    let role = unit
        .keywords
        .iter()
        .find(|keyword| kinds::from_heading(keyword).is_some())
        .cloned()
        .unwrap_or_default();
    let guess = kinds::guess(&unit.name, &role, census.count());
    let Some(line) = census.commonest().and_then(|figure| figure.line) else {
        return guess;
    };
    match guess {
        Infantry | Other if line.armour.is_some() || line.stat("T") >= 7 => Vehicle,
        _ => guess,
    }
}
