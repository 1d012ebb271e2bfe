//! Rosters saved by BattleScribe and New Recruit.

mod block;
mod details;
mod json;
mod kind;
mod models;
mod transports;
mod tree;
mod xml;

use std::sync::Arc;

use super::draft::{Draft, Unit};
use super::vocabulary::KNOWN;
use super::words::{self, Words};
use super::{ArmyList, kinds, sniff};
use crate::problem::{Problem, Source};
pub use json::read as read_json;
use models::Census;
use tree::{Declared, Element, Selection};
pub use xml::read as read_xml;

fn read(
    source: &Arc<Source>,
    roster: &impl Element,
    format: &'static str,
) -> Result<ArmyList, Problem> {
    if let Some(game) = roster
        .field("gameSystemName")
        .filter(|game| is_other_game(game))
    {
        return Err(sniff::other_game(&source.name, &words::excerpt(&game)));
    }
    let mut draft = Draft::new(source, format, roster.field("name").as_deref());
    for mut entry in tree::entries(roster, &draft, 0)?
        .into_iter()
        .flat_map(ungrouped)
    {
        if !is_unit(&entry) {
            draft.leave_out(&entry.name, entry.total_points(), &entry.at);
            continue;
        }
        let transports = transports::detach(&mut entry);
        for unit in [entry].into_iter().chain(transports) {
            add(&mut draft, unit)?;
        }
    }
    // A roster prices each unit, so a total that differs is only stale.
    let sum = draft.points().round();
    if let Some(stated) = tree::points(roster, &draft)?.filter(|stated| stated.round() != sum) {
        let message =
            format!("the stated total is {stated} points, but the entries add up to {sum}");
        draft.warn(message, "each unit's own points are used", &None);
    }
    draft.finish(None)
}

/// `line` counts from 1.
fn damaged(source: &Arc<Source>, syntax: &str, fault: &impl ToString, line: usize) -> Problem {
    let above = source
        .text
        .split_inclusive('\n')
        .take(line.saturating_sub(1));
    let start = above.map(str::len).sum();
    let fault = words::shorten(&words::tidy(&fault.to_string()), 120);
    Problem::error(format!("{} is damaged {syntax}: {fault}", source.name))
        .hint("export the list again")
        .at(source.place(start..start))
}

fn is_other_game(name: &str) -> bool {
    let name = Words::of(name);
    let is_ours = name.is_empty() || KNOWN.our_games.occur_in(&name);
    !is_ours || KNOWN.spin_offs.occur_in(&name) || KNOWN.other_game_in(&name).is_some()
}

/// The units of a group. The first takes whatever the group itself paid for.
fn ungrouped(mut entry: Selection) -> Vec<Selection> {
    if entry.declared != Declared::Group || !entry.children.iter().any(is_unit) {
        return vec![entry];
    }
    let members = entry.children.extract_if(.., |child| is_unit(child));
    let mut units: Vec<Selection> = members.flat_map(ungrouped).collect();
    units[0].points += entry.points;
    units[0].children.append(&mut entry.children);
    units
}

/// The second test finds a unit whose data has no stat line, as some fortifications do not.
fn is_unit(entry: &Selection) -> bool {
    let looks_like_one =
        entry.declared == Declared::Unit || kinds::from_keywords(&entry.keywords).is_some();
    entry.holds_models()
        || (looks_like_one
            && entry.total_points() > 0.0
            && !entry.has_keyword(&["configuration", "stratagem"]))
}

fn add(draft: &mut Draft, mut unit: Selection) -> Result<(), Problem> {
    models::lift_stat_lines(&mut unit);
    let census = Census::of(&unit);
    let kind = kind::of(&unit, &census);
    let listed = draft.add(Unit {
        row: None,
        name: unit.custom_name.as_ref().unwrap_or(&unit.name),
        at: unit.at.clone(),
        points: unit.total_points(),
        kind,
        models: census.models(&unit, kind.value),
    })?;
    let profile = &mut listed.profile;
    if let Some(main) = census.main(kind.value) {
        profile.stats = details::stats(&unit, main);
        profile.armour = main.line.and_then(|line| line.armour);
    }
    profile.wargear = details::wargear(&unit, &census);
    profile.tags = kinds::tags(
        profile.kind,
        &Words::of(&unit.name),
        &details::labels(&unit, &census),
    );
    profile
        .tags
        .extend(details::shown_tags(&unit, &census, kind.value));
    Ok(())
}
