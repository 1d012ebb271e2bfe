//! The text exports of BattleScribe, New Recruit and the official app. They share one shape: a unit is a line with
//! points in brackets, and those points include everything under it.

mod line;
mod outline;
mod squad;

use std::sync::Arc;

use super::draft::{Draft, Reading, Unit};
use super::words::{self, Words};
use super::{ArmyList, cut_short, kinds};
use crate::input::numbers;
use crate::problem::{Problem, Source};
use crate::rules::UnitKind::{self, Character, Infantry, Other, Titanic, Vehicle};
use line::Line;
use outline::{Entry, Outline};
use squad::Squad;

/// Fewer missing points than this are an edit or a rounded title, not a lost unit.
const CHEAPEST_UNIT: f64 = 20.0;

pub fn has_costs(source: &Source) -> bool {
    source
        .text
        .lines()
        .any(|text| line::find_cost(text).is_some())
}

pub fn read(source: &Arc<Source>) -> Result<ArmyList, Problem> {
    let outline = Outline::of(source);
    let mut draft = Draft::new(source);
    for entry in &outline.entries {
        if entry.is_setting() {
            draft.leave_out(
                &entry.line.name,
                entry.line.points().unwrap_or_default(),
                &Some(entry.line.at.clone()),
            );
        } else {
            add_entry(
                &mut draft,
                entry,
                outline.format == Some("BattleScribe text"),
            )?;
        }
    }
    check_whole(source, &outline, draft.points())?;
    if outline.entries.is_empty() {
        return Err(Problem::error(format!(
            "{} is text, but no line of it is a unit with points",
            source.name
        ))
        .hint(
            "export the list with its points, so that a unit reads like: Gate Wardens (90 points)",
        )
        .hint("a spreadsheet needs a header row with the columns Name and Points"));
    }
    for stray in &outline.strays {
        let message = format!(
            "\"{}\" has no points, and is left out",
            words::excerpt(&stray.name)
        );
        draft.warn(
            Problem::warning(message).hint("if it is a unit, write (0 points) after it"),
            &Some(stray.at.clone()),
        );
    }
    if outline.sequel.is_some() {
        let warning =
            Problem::warning("the list has ended above this line, and the rest is left out");
        draft.warn(
            warning.hint("if it is another list, save it in a file of its own"),
            &outline.sequel,
        );
    }
    if let Some((stated, at)) = &outline.total {
        draft.compare_total(*stated, &Some(at.clone()));
    }
    draft.finish(
        outline.format.unwrap_or("text list"),
        outline.title.as_deref(),
    )
}

fn check_whole(source: &Arc<Source>, outline: &Outline, points: f64) -> Result<(), Problem> {
    let text = source.text.trim_end();
    let start = text.rfind('\n').map_or(0, |end| end + 1);
    let last = &text[start..];
    let cut =
        |evidence: &str| cut_short(&source.name, evidence).at(source.place(start..text.len()));
    if outline.has_footer || (outline.format.is_none() && outline.entries.is_empty()) {
        return Ok(());
    }
    if last.matches(['(', '[']).count() > last.matches([')', ']']).count() {
        return Err(cut("its last line stops inside brackets"));
    }
    let has_every_unit = outline
        .unit_count
        .is_some_and(|count| count <= outline.entries.len());
    match outline.total {
        Some((stated, _))
            if outline.format.is_some() && stated - points >= CHEAPEST_UNIT && !has_every_unit =>
        {
            let [stated, read] =
                [stated, points].map(|points| numbers::grouped(points.round() as i64));
            Err(
                cut(&format!("it stops after {read} of its {stated} points"))
                    .hint("if units were removed on purpose, correct the total"),
            )
        }
        _ => Ok(()),
    }
}

fn add_entry(draft: &mut Draft, entry: &Entry, is_battlescribe: bool) -> Result<(), Problem> {
    let mut squad = Squad::of(entry, is_battlescribe);
    let points = entry.line.points().unwrap_or_default();
    let is_carrier = |line: &Line| kinds::is_transport_name(&Words::of_model(&line.name));
    let rides = !is_carrier(&entry.line) && kinds::from_heading(&entry.heading) != Some(Vehicle);
    let transports = squad.take_parts(|line| rides && line.points().is_some() && is_carrier(line));
    let fares: f64 = transports
        .iter()
        .filter_map(|part| part.line.points())
        .sum();
    add(draft, &entry.line, &squad, &entry.heading, points - fares)?;
    for part in transports {
        let crew = Squad::new(
            part.line,
            squad::branches(part.under).collect(),
            is_battlescribe,
        );
        add(
            draft,
            part.line,
            &crew,
            &Words::of("transport"),
            part.line.points().unwrap_or_default(),
        )?;
    }
    Ok(())
}

fn add(
    draft: &mut Draft,
    line: &Line,
    squad: &Squad,
    heading: &Words,
    points: f64,
) -> Result<(), Problem> {
    let mut labels = squad.keywords();
    let kind = kinds::from_keywords(&labels)
        .map_or_else(|| kind(line, squad, heading, points), Reading::sure);
    let is_squad = matches!(kind.value, Infantry | Other);
    let models = squad.models(is_squad);
    let profile = draft.add(&Unit {
        name: &line.name,
        at: Some(line.at.clone()),
        points,
        kind,
        models,
    })?;
    labels.push(heading.clone());
    profile.wargear = squad.wargear(is_squad);
    profile.tags = kinds::tags(kind.value, &line.words, &labels);
    Ok(())
}

/// Text says which units are characters. Any other kind is a guess.
fn kind(line: &Line, squad: &Squad, heading: &Words, points: f64) -> Reading<UnitKind> {
    let guess = kinds::guess(&line.name, heading, squad.models(true).value, points);
    let is_listed = line.is_character || heading.is_any(&["character", "epic hero", "epic heroes"]);
    if guess != Titanic && (is_listed || squad.is_led_as_character()) {
        Reading {
            value: Character,
            guessed: !is_listed,
        }
    } else {
        Reading::guess(guess)
    }
}
