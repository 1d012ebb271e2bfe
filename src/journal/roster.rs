//! The players and their pools, as data for a front end to lay out.

use schemars::JsonSchema;
use serde::Serialize;

use crate::army::{ArmyId, Unit};
use crate::campaign::PlayerId;
use crate::input::numbers::counted;
use crate::play::{Presence, State};
use crate::sheets::{self, Badge};
use crate::words::{Wording, status};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayerView {
    pub name: String,
    pub faction: String,
    /// A side is shown and changed much as a player is.
    pub is_side: bool,
    /// The side that a player is on.
    pub side: Option<String>,
    pub badge: Badge,
    pub emblem: Option<String>,
    /// The hex of their home.
    pub home: String,
    pub score: i64,
    /// As in "5 worlds · +12 a phase".
    pub summary: String,
    /// They have conceded, or will.
    pub is_leaving: bool,
    pub war_master: Option<WarMasterView>,
    pub armies: Vec<ArmyView>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WarMasterView {
    pub name: String,
    pub wargear: String,
    pub warlord_trait: String,
    pub relic: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ArmyView {
    pub name: String,
    /// The name of the space where it stands.
    pub at: Option<String>,
    pub points: i64,
    pub units: Vec<UnitView>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct UnitView {
    pub name: String,
    pub points: u32,
    /// Its kind, its traits and injuries, and why it cannot be fielded.
    pub record: Vec<String>,
    pub is_ready: bool,
}

/// From first to last, and then those who have yet to join.
pub(super) fn views(state: &State<'_>, ids: impl Iterator<Item = PlayerId>) -> Vec<PlayerView> {
    let is_awaited = |&id: &PlayerId| state.players[id].presence == Presence::Awaited;
    let (awaited, joined): (Vec<_>, Vec<_>) = ids.partition(is_awaited);
    let ids = state.ranked(joined.into_iter()).into_iter().chain(awaited);
    let badges = sheets::player_badges(state.campaign);
    ids.map(|id| player(state, id, badges[id].clone()))
        .collect()
}

fn player(state: &State<'_>, id: PlayerId, badge: Badge) -> PlayerView {
    let player = &state.campaign.players[id];
    let side = state.players[id].side.or(player.side);
    let side = side.map(|side| state.campaign.player(side).to_owned());
    let summary = match (state.players[id].presence, &side) {
        (Presence::Awaited, _) => format!("joins in {}", state.rules.turn_label(player.joins)),
        (Presence::Left, Some(_)) => "has left".to_owned(),
        (_, Some(side)) => side.clone(),
        (_, None) => status::holdings(state, id).join(" · "),
    };
    let armies = state.campaign.army_ids(id);
    PlayerView {
        name: player.name.clone(),
        faction: player.faction.clone(),
        is_side: state.campaign.is_side(id),
        side,
        badge,
        emblem: player.emblem.as_ref().map(|emblem| emblem.value.clone()),
        home: player
            .home()
            .map(|home| state.campaign.atlas.hex(home).to_string())
            .unwrap_or_default(),
        score: state.score(id),
        summary,
        is_leaving: player.leaves.is_some(),
        war_master: state.leader(id).and_then(war_master),
        armies: armies.map(|army_id| army(state, id, army_id)).collect(),
    }
}

fn war_master(unit: &Unit) -> Option<WarMasterView> {
    let title = unit.leader.as_ref()?;
    Some(WarMasterView {
        name: unit.name().to_owned(),
        wargear: unit.profile.wargear.clone(),
        warlord_trait: title.warlord_trait.clone(),
        relic: title.relic.clone(),
    })
}

fn army(state: &State<'_>, player: PlayerId, army: ArmyId) -> ArmyView {
    let wording = Wording::of(state);
    let at = state.rules.rule_set.army_place(state, player, army);
    let at = at.filter(|_| state.is_playing(player));
    let units = state.pool(player, army);
    ArmyView {
        name: state.campaign.army(player, army).to_owned(),
        at: at.map(|at| wording.world(at).to_owned()),
        points: state.pool_total(player, army),
        units: units.map(|member| unit(wording, member)).collect(),
    }
}

fn unit(wording: Wording<'_>, unit: &Unit) -> UnitView {
    let profile = &unit.profile;
    let mut record = vec![format!(
        "{}, {}",
        profile.kind.key(),
        counted(profile.models, "model")
    )];
    let held = unit.traits.iter().chain(&unit.injuries);
    record.extend(held.map(|held| held.row(wording.rules).name.clone()));
    if unit.dead {
        record.push("dead".to_owned());
    } else if unit.out > 0 {
        record.push(format!("out for {}", wording.absence(unit.out)));
    }
    UnitView {
        name: profile.name.clone(),
        points: profile.points,
        record,
        is_ready: unit.is_ready(),
    }
}
