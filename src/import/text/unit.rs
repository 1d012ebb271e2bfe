//! A unit from its lines, with its kind, and any transport that is listed inside it.

use super::line::Line;
use super::outline::Block;
use super::squad::{self, Layout, Squad};
use crate::import::doubts::Row;
use crate::import::draft::{Draft, Reading, Unit};
use crate::import::kinds;
use crate::import::vocabulary::KNOWN;
use crate::import::words::{self, Words};
use crate::problem::Problem;
use crate::rules::UnitKind::{self, Character, Infantry, Other, Titanic, Vehicle};

pub fn add(
    draft: &mut Draft,
    block: &Block,
    row: Row,
    heading: &Words,
    layout: Layout,
) -> Result<(), Problem> {
    let line = &block.line;
    let role = attached_role(block).or((!line.slot.is_empty()
        && (heading.is_empty() || KNOWN.is_heading(&line.slot)))
    .then(|| line.slot.clone()));
    let heading = role.as_ref().unwrap_or(heading);
    let details = squad::renested(&block.details, layout);
    let mut squad = Squad::new(line, &details, layout);
    let is_carrier = |line: &Line| kinds::is_transport_name(&Words::of_model(&line.name));
    let rides = !is_carrier(line) && kinds::from_heading(heading) != Some(Vehicle);
    let transports = squad
        .take_parts(|part| rides && !part.is_note() && part.points().is_some() && is_carrier(part));
    let fares: f64 = transports
        .iter()
        .filter_map(|part| part.line.points())
        .sum();
    add_squad(draft, &squad, row, heading, fares)?;
    for part in transports {
        let transport = Squad::new(part.line, part.under, layout);
        add_squad(
            draft,
            &transport,
            Row::default(),
            &Words::of("transport"),
            0.0,
        )?;
    }
    Ok(())
}

/// The app sets a leader beside its squad, and says what each is: "Attached as: Leader (Character)".
fn attached_role(block: &Block) -> Option<Words> {
    let first = block.details.first().filter(|line| line.count.is_none())?;
    let (_, role) = first.rest.strip_suffix(')')?.rsplit_once('(')?;
    Some(Words::of(role)).filter(|role| KNOWN.is_heading(role))
}

fn add_squad(
    draft: &mut Draft,
    squad: &Squad,
    row: Row,
    heading: &Words,
    fares: f64,
) -> Result<(), Problem> {
    let line = squad.line;
    let mut labels = squad.noted("categories");
    let kind = match kinds::from_keywords(&labels) {
        Some(kind) => Reading::sure(kind),
        None => by_unit_type(squad, heading).unwrap_or_else(|| by_looks(squad, heading)),
    };
    let is_squad = matches!(kind.value, Infantry | Other);
    let has_keywords = !labels.is_empty();
    let is_hull = has_hull(squad) || (!has_keywords && draft.is_battlesuit(&line.words));
    labels.push(heading.clone());
    labels.extend(is_hull.then(|| Words::of("vehicle")));
    let unit = draft.add(Unit {
        row: Some(row),
        name: &line.name,
        at: Some(line.at.clone()),
        points: line.points().unwrap_or_default() - fares,
        kind,
        models: squad.models(is_squad),
    })?;
    unit.may_be_vehicle |= kind.value == Character && !has_keywords;
    unit.profile.wargear = squad.wargear(is_squad);
    unit.profile.tags = kinds::tags(unit.profile.kind, &line.words, &labels);
    Ok(())
}

/// A full export of 7th edition has stat lines, as in "Bog Horror: Unit Type:Monstrous Creature|WS:3".
fn by_unit_type(squad: &Squad, heading: &Words) -> Option<Reading<UnitKind>> {
    if squad
        .noted("rules")
        .iter()
        .any(|rule| rule.is("independent character"))
    {
        return Some(Reading::sure(Character));
    }
    let mut stat_lines = squad
        .lines()
        .filter(|line| line.rest.contains("WS:") || line.rest.contains("HP:"));
    let stated = stat_lines.find_map(|line| line.rest.split_once("Type:")?.1.split('|').next())?;
    let unit_type = Words::of(stated);
    if unit_type.has("character") && kinds::from_heading(heading) == Some(Character) {
        return Some(Reading::guess(Character));
    }
    kinds::from_unit_type(&unit_type).map(Reading::sure)
}

/// A heading may say which units are characters. Any other kind is a guess.
fn by_looks(squad: &Squad, heading: &Words) -> Reading<UnitKind> {
    let models = squad.models(true).value;
    let guess = kinds::guess(&squad.line.name, heading, models);
    // Squads and vehicles may have enhancements too.
    let is_enhanced = squad.enhancements().next().is_some() && models == 1 && guess != Vehicle;
    let is_leader = KNOWN.characters.name(&squad.line.words.last());
    match guess {
        Titanic => Reading::guess(Titanic),
        _ if KNOWN.character_headings.name(heading) => Reading::sure(Character),
        _ if is_enhanced || items(squad).any(|item| KNOWN.warlords.name(&item)) => {
            Reading::guess(Character)
        }
        Vehicle if heading.is_empty() && is_leader => Reading::guess(Character),
        Infantry if has_hull(squad) => Reading::guess(Vehicle),
        Infantry if heading.is_empty() && squad.is_one_armed_model() => Reading::guess(Character),
        _ => Reading::guess(guess),
    }
}

fn has_hull(squad: &Squad) -> bool {
    items(squad).any(|item| KNOWN.hulls.occur_in(&item))
}

fn items<'a>(squad: &Squad<'a>) -> impl Iterator<Item = Words> {
    let lines = squad.lines().chain([squad.line]);
    lines
        .flat_map(|line| [&line.name, &line.rest])
        .flat_map(|text| words::items(text))
        .map(|item| Words::of(words::numbered(item).1))
}
