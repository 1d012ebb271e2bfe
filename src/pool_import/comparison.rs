//! How a pool differs from a list: who stays, who goes and who is new.

use super::report::Remark;
use crate::army::{Profile, Unit};
use crate::campaign::edit::{self, Key, Value};
use crate::import::Listed;
use crate::input::names;
use crate::problem::Problem;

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
    listed: Profile,
}

impl Veteran<'_> {
    fn update(&self) -> Option<Remark> {
        let told = |&(key, _): &(Key, Value)| {
            let shown = |profile: &Profile| match key {
                Key::Kind => Some(profile.kind.key().to_owned()),
                Key::Points => Some(profile.points.to_string()),
                Key::Models => Some(profile.models.to_string()),
                Key::Wargear if profile.wargear.is_empty() => Some("none".to_owned()),
                Key::Wargear => Some(format!("\"{}\"", profile.wargear)),
                _ => None,
            };
            match shown(&self.old.profile).zip(shown(&self.listed)) {
                Some((old, new)) => format!("{} from {old} to {new}", key.word()),
                None => format!("new {}", key.word()),
            }
        };
        (!self.changes.is_empty()).then(|| Remark::Updated {
            name: self.old.name().to_owned(),
            changes: self.changes.iter().map(told).collect(),
        })
    }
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
                        listed: new.profile,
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
        let updates = self.veterans.iter().filter_map(Veteran::update);
        remarks.into_iter().flatten().chain(updates)
    }

    /// For a campaign in play, whose rules let wargear change only by an upgrade or a replacement.
    pub fn lock_warning(&self) -> Option<Problem> {
        let is_rearmed =
            |veteran: &&Veteran<'_>| veteran.changes.iter().any(|&(key, _)| key == Key::Wargear);
        let rearmed = self.veterans.iter().filter(is_rearmed);
        let units: Vec<&str> = rearmed.map(|veteran| veteran.old.name()).collect();
        (!units.is_empty()).then(|| {
            let units = names::some_of(&units, "and");
            Problem::warning(format!("wargear is locked once play has begun, but the list changes that of {units}"))
                .hint("the rules change it only by an upgrade, or by replacing a unit that is dead or sitting out")
                .hint("it goes in as the organiser's adjustment, so keep it only if the group agrees")
        })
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
            new.wargear != old.wargear && (in_setup || veteran.leader.is_none()),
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
