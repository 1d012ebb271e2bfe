//! Which of several units of one name is which. The numbers that tell them apart are ours and not the list's, so they
//! shift when a list gains, loses or reorders a squad.

use std::collections::HashSet;

use super::numbering::stem;
use super::report::Remark;
use crate::army::{Profile, Unit};
use crate::import::Listed;
use crate::input::names;

/// From the surest sign of being the same unit to the weakest.
const SIGNS: [fn(&Profile, &Profile) -> bool; 4] = [
    |old, new| is_alike(old, new) && names::same(&old.name, &new.name),
    is_alike,
    |old, new| names::same(&old.name, &new.name),
    |_, _| true,
];

fn is_alike(old: &Profile, new: &Profile) -> bool {
    old.points == new.points && old.wargear == new.wargear
}

/// Gives each recruit who is one of `pool` that unit's name, and says which recruits those are.
pub fn recognise(recruits: &mut [Listed], pool: &[&Unit], remarks: &mut Vec<Remark>) -> Vec<bool> {
    let listed: HashSet<String> = recruits
        .iter()
        .map(|unit| names::fold(&unit.profile.name))
        .collect();
    let family = |name: &str| names::fold(stem(name, &listed));
    let families: Vec<String> = recruits
        .iter()
        .map(|unit| family(&unit.profile.name))
        .collect();
    let mut unmet: Vec<(&Profile, String)> = pool
        .iter()
        .map(|unit| (&unit.profile, family(unit.name())))
        .collect();
    let mut is_known = vec![false; recruits.len()];
    for sign in SIGNS {
        for ((new, family), is_known) in recruits.iter_mut().zip(&families).zip(&mut is_known) {
            let is_it = |(old, own): &(&Profile, String)| {
                !*is_known && own == family && sign(old, &new.profile)
            };
            let Some(position) = unmet.iter().position(is_it) else {
                continue;
            };
            let veteran = unmet.remove(position).0.name.clone();
            if !names::same(&veteran, &new.profile.name) {
                let listed = std::mem::replace(&mut new.profile.name, veteran.clone());
                remarks.push(Remark::Recognised { listed, veteran });
            }
            *is_known = true;
        }
    }
    is_known
}
