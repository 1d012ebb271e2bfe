//! Dedicated transports, which 7th edition and Horus Heresy put inside their squads.

use super::tree::Selection;
use crate::import::kinds;
use crate::import::words::Words;

/// Takes the transports out of `unit`. A transport bought alone, or a squadron of them, stays as it is.
pub fn detach(unit: &mut Selection) -> Vec<Selection> {
    let mut transports = Vec::new();
    if has_passengers(unit) {
        take(unit, &mut transports);
    }
    transports
}

fn has_passengers(part: &Selection) -> bool {
    let can_ride = part
        .stat_lines()
        .any(|line| line.armour.is_none() || line.is_walker());
    !is_transport(part) && (can_ride || part.children.iter().any(has_passengers))
}

fn take(parent: &mut Selection, transports: &mut Vec<Selection>) {
    for mut child in std::mem::take(&mut parent.children) {
        if leads_to_transport(&child) {
            transports.push(named_after_vehicle(child));
        } else {
            take(&mut child, transports);
            parent.children.push(child);
        }
    }
}

/// A transport, or a wrapper that holds no other models.
fn leads_to_transport(part: &Selection) -> bool {
    let mut inside = part
        .children
        .iter()
        .filter(|child| child.holds_models())
        .peekable();
    is_transport(part)
        || (!part.has_stats() && inside.peek().is_some() && inside.all(leads_to_transport))
}

fn is_transport(part: &Selection) -> bool {
    let is_vehicle = part.stat_lines().any(|line| line.armour.is_some());
    let carries = || {
        part.blocks.iter().any(|block| block.shows_transport())
            || part.keywords.iter().any(|keyword| keyword.has("transport"))
            || kinds::is_transport_name(&Words::of(&part.name))
    };
    (is_vehicle && carries()) || (part.has_keyword(&["dedicated transport"]) && part.holds_models())
}

fn named_after_vehicle(mut wrapper: Selection) -> Selection {
    let vehicle = wrapper
        .all()
        .find(|part| part.has_stats())
        .map(|part| (part.name.clone(), part.custom_name.clone()));
    if let Some((name, custom_name)) = vehicle {
        (wrapper.name, wrapper.custom_name) = (name, wrapper.custom_name.or(custom_name));
    }
    wrapper
}
