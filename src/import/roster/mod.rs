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
use super::words::Words;
use super::{ArmyList, kinds};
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
    let mut draft = Draft::new(source);
    for mut entry in tree::entries(roster, &draft)? {
        if !is_unit(&entry) {
            draft.leave_out(&entry.name, entry.total_points(), &entry.at);
            continue;
        }
        let transports = transports::detach(&mut entry);
        for unit in [entry].into_iter().chain(transports) {
            add(&mut draft, unit)?;
        }
    }
    if let Some(stated) = tree::points(roster, &draft)? {
        draft.compare_total(stated, &None);
    }
    draft.finish(format, roster.field("name").as_deref())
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
    let profile = draft.add(&Unit {
        name: unit.custom_name.as_ref().unwrap_or(&unit.name),
        at: unit.at.clone(),
        points: unit.total_points(),
        kind,
        models: census.models(&unit, kind.value),
    })?;
    if let Some(main) = census.main(kind.value) {
        profile.stats = details::stats(&unit, main);
        profile.armour = main.line.and_then(|line| line.armour);
    }
    profile.wargear = details::wargear(&unit, &census);
    profile.tags = kinds::tags(
        kind.value,
        &Words::of(&unit.name),
        &details::labels(&unit, &census),
    );
    profile
        .tags
        .extend(details::shown_tags(&unit, &census, kind.value));
    Ok(())
}
