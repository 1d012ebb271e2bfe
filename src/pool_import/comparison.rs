//! How a pool differs from a list: who stays, who goes and who is new.

use super::report::Remark;
use crate::army::{Profile, Unit};
use crate::campaign::edit::{self, Key, Value};
use crate::import::Listed;
use crate::input::names;

pub struct Comparison<'s> {
    pub veterans: Vec<Veteran<'s>>,
    /// Each with its position in the pool, in order.
    pub removed: Vec<(usize, &'s Unit)>,
    pub added: Vec<Listed>,
}

/// A unit that is in both the pool and the list.
pub struct Veteran<'s> {
    pub position: usize,
    pub old: &'s Unit,
    pub is_dearer: bool,
    /// The keys to which the list gives new values.
    pub changes: Vec<(Key, Value)>,
}

impl<'s> Comparison<'s> {
    /// `pool` is the units that the list takes the place of.
    pub fn take(
        pool: impl Iterator<Item = &'s Unit>,
        mut added: Vec<Listed>,
        in_setup: bool,
    ) -> Self {
        let mut veterans = Vec::new();
        let mut removed = Vec::new();
        for (position, old) in pool.enumerate() {
            match names::position(
                old.name(),
                added.iter().map(|new| new.profile.name.as_str()),
            ) {
                Some(index) => {
                    let new = added.remove(index);
                    let is_dearer = new.profile.points > old.profile.points;
                    veterans.push(Veteran {
                        position,
                        old,
                        is_dearer,
                        changes: changes(old, &new, in_setup),
                    });
                }
                None => removed.push((position, old)),
            }
        }
        Self {
            veterans,
            removed,
            added,
        }
    }

    pub fn remarks(&self) -> impl Iterator<Item = Remark> {
        let some = |units: Vec<&Unit>| {
            (!units.is_empty()).then(|| {
                units
                    .iter()
                    .map(|unit| unit.name().to_owned())
                    .collect::<Vec<_>>()
            })
        };
        let those = |test: fn(&Veteran<'_>) -> bool| {
            some(
                self.veterans
                    .iter()
                    .filter(|veteran| test(veteran))
                    .map(|veteran| veteran.old)
                    .collect(),
            )
        };
        let remarks = [
            those(|veteran| !veteran.old.dead).map(Remark::Kept),
            those(|veteran| !veteran.changes.is_empty()).map(Remark::Updated),
            those(|veteran| veteran.old.dead).map(Remark::StillDead),
            some(self.removed.iter().map(|&(_, old)| old).collect()).map(Remark::Removed),
            some(
                self.removed
                    .iter()
                    .map(|&(_, old)| old)
                    .filter(|old| !old.traits.is_empty())
                    .collect(),
            )
            .map(Remark::TraitsLost),
        ];
        remarks.into_iter().flatten()
    }
}

/// What the list guesses or leaves out never overrides the campaign, where it may have been corrected.
fn changes(veteran: &Unit, listed: &Listed, in_setup: bool) -> Vec<(Key, Value)> {
    let old = &veteran.profile;
    let new = &listed.profile;
    let merged = Profile {
        stats: old
            .stats
            .clone()
            .into_iter()
            .chain(new.stats.clone())
            .collect(),
        tags: old
            .tags
            .iter()
            .chain(new.tags.iter().filter(|tag| !old.has_tag(tag)))
            .cloned()
            .collect(),
        ..new.clone()
    };
    // A kind decides the charts, so it cannot change under a unit that has rolled on them.
    let has_rolled = !(veteran.traits.is_empty() && veteran.injuries.is_empty());
    let differences = [
        (
            Key::Kind,
            new.kind != old.kind && !listed.kind_guessed && !has_rolled,
        ),
        (Key::Points, new.points != old.points),
        (
            Key::Models,
            new.models != old.models && !listed.models_guessed,
        ),
        (
            Key::Wargear,
            new.wargear != old.wargear && (in_setup || veteran.war_master.is_none()),
        ),
        (Key::Stats, merged.stats != old.stats),
        (Key::Armour, new.armour != old.armour),
        (Key::Tags, merged.tags != old.tags),
    ];
    let mut row = edit::unit(&merged);
    row.set(Key::Models, new.models);
    differences
        .into_iter()
        .filter(|&(_, differs)| differs)
        .filter_map(|(key, _)| Some((key, row.get(key)?.clone())))
        .collect()
}
