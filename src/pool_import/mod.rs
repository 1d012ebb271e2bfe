//! Putting a list's units into a player's pool: in the set-up, or as steps once there is a past to keep.

mod army;
mod comparison;
mod intake;
mod namesakes;
mod naming;
mod numbering;
mod pool;
mod report;
mod steps;

use comparison::Comparison;
use intake::Reread;
pub use intake::{ImportMode, Intake};
use pool::Pool;
pub use report::{Imported, Remark};
pub use steps::IMPORTED_FROM;

use crate::army::Unit;
use crate::campaign::edit::{self, Address, Edit, Key, Table};
use crate::campaign::{Campaign, PlayerId};
use crate::input::names;
use crate::play::{State, Unready};
use crate::problem::{Problem, Problems, Remedy};

pub fn import(
    state: &State<'_>,
    intake: &Intake<'_>,
    reread: Reread<'_>,
) -> Result<Imported, Problems> {
    let Intake { player, mode, .. } = *intake;
    let replaced = if let ImportMode::For(typed) = mode {
        Some(replaceable(state, player, typed)?)
    } else {
        None
    };
    let chosen = army::choose(state, intake, replaced, reread)?;
    let pool = Pool {
        state,
        player,
        army: chosen.id,
        name: &chosen.name,
    };
    let in_setup = pool.goes_in_setup(mode);
    pool.check_open_to(mode, in_setup)?;

    let stays = |unit: &Unit| {
        *mode != ImportMode::Replace && replaced.is_none_or(|old| old.name() != unit.name())
    };
    let staying: Vec<&Unit> = pool.units().filter(|unit| stays(unit)).collect();
    let mut remarks = Vec::from_iter(chosen.remark.clone());
    let recruits = naming::fit(pool, intake, &staying, in_setup, &mut remarks)?;
    let (points, limit) = pool.check_limit(&staying, &recruits)?;

    let mut warnings = naming::twin_characters(pool, intake);
    let units = staying.len() + recruits.len();
    let comparison = Comparison::take(
        pool.units().filter(|_| *mode == ImportMode::Replace),
        recruits,
        in_setup,
    );
    remarks.extend(comparison.remarks());
    warnings.extend(comparison.lock_warning().filter(|_| !in_setup));
    remarks.extend(replaced.map(|old| Remark::Replaced {
        name: old.name().to_owned(),
        out: old.out,
    }));

    let declared =
        (!chosen.edits.is_empty()).then(|| reread(&edit::apply(state.campaign, &chosen.edits)?));
    let declared = declared.transpose()?;
    let campaign = declared.as_deref().unwrap_or(state.campaign);
    let (text, turn) = match replaced {
        Some(old) => append(
            campaign,
            state.turn,
            vec![steps::replacement(pool, old, &comparison.added)],
            reread,
        )?,
        None if in_setup => (
            edit::apply(campaign, &setup_edits(pool, campaign, &comparison))?,
            None,
        ),
        None => append(
            campaign,
            state.turn,
            steps::adjustments(pool, &comparison, intake.list_name),
            reread,
        )?,
    };
    let text = Some(text).filter(|text| *text != state.campaign.source.text);
    Ok(Imported {
        text,
        army: chosen.name.clone(),
        turn,
        units,
        points,
        limit,
        remarks,
        warnings,
    })
}

fn replaceable<'s>(
    state: &'s State<'_>,
    player: PlayerId,
    typed: &str,
) -> Result<&'s Unit, Problem> {
    let who = state.campaign.player(player);
    let unit = names::pick(
        &format!("unit of {who}"),
        typed,
        state.units(player).map(Unit::name),
    )?;
    let unit = &*state.players[player].units[unit];
    let name = unit.name();
    match state.can_replace(unit) {
        Ok(()) => Ok(unit),
        Err(Unready::IsLeader) => Err(Problem::error(format!(
            "{name} is the {}, whom a list cannot replace",
            state.rules.leader_title()
        ))
        .hint("a successor follows when they die; a replace step with war_master names another")),
        Err(_) => {
            let others = state.units_that(player, |unit| state.can_replace(unit));
            let problem = Problem::error(format!(
                "{name} cannot be replaced: it is neither dead nor sitting out"
            ));
            let problem = problem.hint(match others.as_slice() {
                [] => format!("{who} has no unit that is"),
                others => format!("{who} could replace {}", names::some_of(others, "or")),
            });
            Err(problem
                .remedy(Remedy::ReplacePool)
                .remedy(Remedy::AddToPool))
        }
    }
}

/// The text with `steps` in the present turn, or in a new one if the last is settled; and that turn's number.
fn append(
    campaign: &Campaign,
    present: usize,
    steps: Vec<Table>,
    reread: Reread<'_>,
) -> Result<(String, Option<usize>), Problems> {
    if steps.is_empty() {
        return Ok((campaign.source.text.clone(), None));
    }
    let needs_turn = campaign
        .turns
        .last()
        .is_none_or(|turn| turn.result.is_some());
    let extended = needs_turn
        .then(|| reread(&edit::append_turn(campaign, edit::OPENED_EARLY)?))
        .transpose()?;
    let campaign = extended.as_deref().unwrap_or(campaign);
    // Another turn may wait after the present one.
    let number = campaign.turns.len().min(present);
    let last = Address::turn(number.saturating_sub(1));
    let edits: Vec<Edit> = steps
        .into_iter()
        .map(|step| Edit::Insert(last.clone(), Key::Step, None, step))
        .collect();
    Ok((edit::apply(campaign, &edits)?, Some(number)))
}

/// `campaign` has the army, though perhaps only as a default one that is not in the file.
fn setup_edits(pool: Pool<'_>, campaign: &Campaign, comparison: &Comparison<'_>) -> Vec<Edit> {
    let army = Address::player(pool.player.index()).then(Key::Army, pool.army.index());
    let mut edits = army::spell_out_defaults(campaign, pool.player);
    for veteran in &comparison.veterans {
        let row = army.then(Key::Units, veteran.position);
        edits.extend(
            veteran
                .changes
                .iter()
                .map(|(key, value)| Edit::Set(row.clone(), *key, value.clone())),
        );
    }
    edits.extend(
        comparison
            .added
            .iter()
            .map(|new| Edit::Insert(army.clone(), Key::Units, None, edit::unit(&new.profile))),
    );
    edits.extend(
        comparison
            .removed
            .iter()
            .rev()
            .map(|&(position, _)| Edit::Delete(army.clone(), Key::Units, position)),
    );
    edits
}
