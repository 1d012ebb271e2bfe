//! Which army a list is for, and making it if need be.

use super::intake::{ImportMode, Intake, Reread};
use super::report::Remark;
use crate::army::{ArmyId, Unit};
use crate::campaign::edit::{self, Address, Edit, Key};
use crate::campaign::{Campaign, DEFAULT_ARMIES, PlayerId};
use crate::input::names;
use crate::input::numbers::grouped;
use crate::play::State;
use crate::problem::{Problem, Remedy};

pub struct Chosen {
    pub id: ArmyId,
    pub name: String,
    /// What gives the player this army. Empty if they have it.
    pub edits: Vec<Edit>,
    pub remark: Option<Remark>,
}

pub fn choose(
    state: &State<'_>,
    intake: &Intake<'_>,
    replaced: Option<&Unit>,
    reread: Reread<'_>,
) -> Result<Chosen, Problem> {
    let player = &state.campaign.players[intake.player];
    let armies: Vec<&str> = player
        .armies
        .iter()
        .map(|army| army.name.as_str())
        .collect();
    let existing = |id: ArmyId| Chosen {
        id,
        name: armies[id].to_owned(),
        edits: Vec::new(),
        remark: None,
    };
    let unknown = |typed| {
        names::unknown(
            &format!("army of {}", player.name),
            typed,
            armies.iter().copied(),
        )
    };
    let named = intake.army.map(|typed| {
        (
            typed,
            names::position(typed, armies.iter().copied()).map(ArmyId::new),
        )
    });
    if let Some((unit, own)) = replaced.and_then(|unit| Some((unit.name(), unit.army?))) {
        return match named {
            Some((typed, None)) => Err(unknown(typed)),
            Some((_, Some(id))) if id != own => Err(Problem::error(format!(
                "{unit} is in {}, not {}",
                armies[own], armies[id]
            ))
            .remedy(Remedy::LeaveArmyOut)),
            _ => Ok(existing(own)),
        };
    }
    match (named, armies.len()) {
        (Some((_, Some(id))), _) => Ok(existing(id)),
        // These modes speak of units that are there already, so an unknown name is likelier a typo than a new army.
        (Some((typed, None)), _)
            if *intake.mode != ImportMode::Fill
                && state.units(intake.player).any(|unit| unit.army.is_some()) =>
        {
            Err(unknown(typed).remedy(Remedy::MakeArmy))
        }
        (Some((typed, None)), _) => new_army(state, intake.player, typed.trim(), reread),
        (None, 0) => new_army(
            state,
            intake.player,
            intake.list.title.as_deref().unwrap_or(DEFAULT_ARMIES[0]),
            reread,
        ),
        (None, 1) => Ok(existing(ArmyId::FIRST)),
        (None, _) => Err(
            Problem::error(format!("{} has more than one army", player.name)).remedy(
                Remedy::ChooseArmy {
                    armies: armies.iter().map(|&name| name.to_owned()).collect(),
                },
            ),
        ),
    }
}

/// Declares the armies that a player has by default, since declaring one of them would lose the other.
pub fn spell_out_defaults(campaign: &Campaign, player: PlayerId) -> Vec<Edit> {
    let defaults = campaign.players[player]
        .armies
        .iter()
        .filter(|army| army.span.is_none());
    defaults
        .map(|army| declaration(player, &army.name))
        .collect()
}

fn declaration(player: PlayerId, name: &str) -> Edit {
    let army = edit::table([(Key::Name, name.into()), (Key::Units, edit::rows([]))]);
    Edit::Insert(Address::player(player.index()), Key::Army, None, army)
}

fn new_army(
    state: &State<'_>,
    player: PlayerId,
    name: &str,
    reread: Reread<'_>,
) -> Result<Chosen, Problem> {
    names::check(name).map_err(|problem| {
        Problem::error(format!(
            "that cannot be an army's name: {}",
            problem.message
        ))
        .remedy(Remedy::NameArmy)
    })?;
    let campaign = state.campaign;
    let who = campaign.player(player);
    let armies = &campaign.players[player].armies;
    let most = campaign.rules.armies;
    let chosen = |id: ArmyId, last: Edit, remark: Remark| Chosen {
        id,
        name: name.to_owned(),
        edits: spell_out_defaults(campaign, player)
            .into_iter()
            .chain([last])
            .collect(),
        remark: Some(remark),
    };
    let still_reads = |chosen: &Chosen| {
        edit::apply(campaign, &chosen.edits).is_ok_and(|text| reread(&text).is_ok())
    };
    if armies.len() < most as usize {
        let added = chosen(
            ArmyId::new(armies.len()),
            declaration(player, name),
            Remark::NewArmy,
        );
        return match armies.as_slice() {
            [only] if !still_reads(&added) => Err(Problem::error(format!(
                "{who} cannot have a second army while steps leave out which army they mean"
            ))
            .hint(format!(
                "add army = \"{}\" to each step of {who}'s that is made by an army",
                only.name
            ))),
            _ => Ok(added),
        };
    }
    let is_spare = |&id: &ArmyId| {
        DEFAULT_ARMIES
            .iter()
            .any(|default| names::same(default, &armies[id].name))
            && state.pool(player, id).next().is_none()
            && campaign.players[player]
                .units
                .iter()
                .all(|unit| unit.army != Some(id))
    };
    let renamed = |id: ArmyId| {
        let rename = Edit::Set(
            Address::player(player.index()).then(Key::Army, id.index()),
            Key::Name,
            name.into(),
        );
        chosen(
            id,
            rename,
            Remark::TookOver {
                old: armies[id].name.clone(),
            },
        )
    };
    // The campaign still reads without the old name only if no step or garrison refers to it.
    campaign
        .army_ids(player)
        .filter(is_spare)
        .map(renamed)
        .find(still_reads)
        .ok_or_else(|| {
            names::unknown(
                &format!("army of {who}"),
                name,
                armies.iter().map(|army| army.name.as_str()),
            )
            .hint(format!(
                "there is no room for a new one: a player has at most {}",
                grouped(most)
            ))
            .hint("to allow more, raise armies under [house]")
        })
}
