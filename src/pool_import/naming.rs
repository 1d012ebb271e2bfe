//! Fitting a list's names to a player: no two units alike, a unique one only once, and the leader known as such.

use std::collections::HashSet;

use super::intake::{ImportMode, Intake};
use super::namesakes;
use super::numbering::{renumber, unnumbered};
use super::pool::Pool;
use super::report::Remark;
use crate::army::{Profile, Unit};
use crate::campaign::Action;
use crate::import::Listed;
use crate::input::names;
use crate::problem::Problem;
use crate::rules::UnitKind;

/// The list's units, under the names that they will have. `staying` are the pool's units that keep their place.
pub fn fit(
    pool: Pool<'_>,
    intake: &Intake<'_>,
    staying: &[&Unit],
    in_setup: bool,
    remarks: &mut Vec<Remark>,
) -> Result<Vec<Listed>, Problem> {
    let mut recruits = intake.list.units.clone();
    let elsewhere = pool
        .state
        .units(pool.player)
        .filter(|unit| unit.army != Some(pool.army));
    let others: Vec<&Unit> = elsewhere.chain(staying.iter().copied()).collect();
    recruits
        .iter()
        .try_for_each(|recruit| refuse_second_unique(pool, &recruit.profile, &others))?;
    let leader = match intake.mode {
        ImportMode::For(_) => None,
        _ => find_leader(pool, &mut recruits, &others, in_setup, remarks)?,
    };
    let mut taken: HashSet<String> = others.iter().map(|unit| names::fold(unit.name())).collect();
    if in_setup {
        taken.extend(past_names(pool).into_iter().map(names::fold));
    }
    if let Some(leader) = leader {
        taken.remove(&names::fold(&recruits[leader].profile.name));
    }
    // A leader is known by his line, and not by a number.
    let outgoing: Vec<&Unit> = pool
        .units()
        .filter(|unit| *intake.mode == ImportMode::Replace && unit.leader.is_none())
        .collect();
    let is_veteran = namesakes::recognise(&mut recruits, &outgoing, remarks);
    let (veterans, new): (Vec<_>, Vec<_>) = recruits
        .iter_mut()
        .zip(is_veteran)
        .partition(|&(_, is_veteran)| is_veteran);
    taken.extend(
        veterans
            .iter()
            .map(|(unit, _)| names::fold(&unit.profile.name)),
    );
    renumber(
        new.into_iter()
            .map(|(unit, _)| &mut unit.profile.name)
            .collect(),
        &taken,
        remarks,
    );
    Ok(recruits)
}

/// Text seldom says who is unique, so a lone character who is in another pool too may be a special one taken twice.
pub fn twin_characters(pool: Pool<'_>, intake: &Intake<'_>) -> Vec<Problem> {
    let listed = intake.list.units.iter().map(|unit| &unit.profile);
    let warning = |new: &Profile| {
        let mut elsewhere = pool
            .state
            .units(pool.player)
            .filter(|unit| unit.army != Some(pool.army));
        let twin = elsewhere.find(|old| names::same(old.name(), &new.name))?;
        let is_character = [new, &twin.profile]
            .iter()
            .any(|unit| unit.kind == UnitKind::Character);
        let army = pool.state.campaign.army(pool.player, twin.army?);
        (is_character && new.models == 1).then(|| {
            Problem::warning(format!("{} is in {}'s {army} too", new.name, pool.who()))
                .hint("a special character can be in a player's armies only once: if this is one, take it out of one list")
        })
    };
    listed.filter_map(warning).collect()
}

fn refuse_second_unique(pool: Pool<'_>, new: &Profile, others: &[&Unit]) -> Result<(), Problem> {
    let is_twin = |old: &Profile| {
        let unique = [new, old].map(|profile| profile.has_tag("unique"));
        (unique.contains(&true) && names::same(&new.name, &old.name))
            || (unique == [true; 2] && names::same(unnumbered(&new.name), unnumbered(&old.name)))
    };
    match others
        .iter()
        .find_map(|old| old.army.filter(|_| is_twin(&old.profile)))
    {
        None => Ok(()),
        Some(army) => {
            let army = pool.state.campaign.army(pool.player, army);
            Err(Problem::error(format!("{} is unique, and is in {}'s {army} already", new.name, pool.who()))
                .hint("a special character can be in a player's armies only once: take it out of the list"))
        }
    }
}

/// The position of the recruit who is the leader, unless he has a place in a pool that he keeps.
fn find_leader(
    pool: Pool<'_>,
    recruits: &mut [Listed],
    others: &[&Unit],
    in_setup: bool,
    remarks: &mut Vec<Remark>,
) -> Result<Option<usize>, Problem> {
    let Some(present) = pool.state.leader(pool.player).map(Unit::name) else {
        return Ok(None);
    };
    if others
        .iter()
        .any(|unit| unit.leader.is_some() && unit.army.is_some())
    {
        return Ok(None);
    }
    let first = pool.state.campaign.players[pool.player]
        .units
        .iter()
        .find(|unit| unit.leader.is_some());
    let founder = first
        .filter(|_| in_setup)
        .map_or(present, |unit| unit.name());
    let listed =
        |name| names::position(name, recruits.iter().map(|unit| unit.profile.name.as_str()));
    let Some(index) = listed(founder).or_else(|| listed(present)) else {
        remarks.push(Remark::LeaderUnlisted {
            name: present.to_owned(),
        });
        return Ok(None);
    };
    let Listed {
        profile,
        kind_guessed,
        ..
    } = &mut recruits[index];
    if profile.has_tag("unique") || (profile.kind != UnitKind::Character && !*kind_guessed) {
        let why = if profile.has_tag("unique") {
            "is a unique, named character"
        } else {
            "is not a character"
        };
        let title = pool.state.rules.leader_title();
        let message = format!(
            "the list's {} has the name of {}'s {title}, but {why}",
            profile.name,
            pool.who()
        );
        return Err(Problem::error(message).hint(format!(
            "rename it in the list, or name another {title} in the campaign"
        )));
    }
    remarks.push(Remark::Leader {
        name: present.to_owned(),
    });
    if founder != present {
        remarks.push(Remark::Founder {
            present: present.to_owned(),
            founder: founder.to_owned(),
        });
    }
    profile.name = founder.to_owned();
    profile.kind = UnitKind::Character;
    Ok(Some(index))
}

/// A unit in the set-up is there all along, so it must differ from every unit that the player ever had.
fn past_names(pool: Pool<'_>) -> Vec<&str> {
    let campaign = pool.state.campaign;
    let at_first = campaign.players[pool.player]
        .units
        .iter()
        .filter(|unit| unit.army != Some(pool.army));
    let mut past: Vec<&str> = at_first.map(|unit| unit.name()).collect();
    for step in campaign
        .turns
        .iter()
        .flat_map(|turn| &turn.steps)
        .filter(|step| step.player == pool.player)
    {
        match &step.action {
            Action::Replace { with, .. } => past.extend(with.iter().map(|unit| unit.value.name())),
            Action::Adjust(change) => {
                past.extend(change.add.iter().map(|unit| unit.value.name()));
                past.extend(
                    change
                        .unit
                        .iter()
                        .filter_map(|(_, new)| Some(new.name.as_ref()?.value.as_str())),
                );
            }
            _ => {}
        }
    }
    past
}
