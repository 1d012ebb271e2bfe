//! Army pool sheets and War Master cards. A player never needs to look a trait up.

use serde::Serialize;

use super::conquest::war_masters;
use super::unit::{self, UnitEntry};
use super::view::numeral;
use super::{Sheet, View};
use crate::army::ArmyId;
use crate::campaign::PlayerId;
use crate::input::numbers::{counted, grouped};
use crate::rules::UnitKind;

#[derive(Serialize)]
struct Pool<'a> {
    player: PlayerId,
    name: &'a str,
    number: Option<String>,
    totals: Vec<Total>,
    defends: Option<String>,
    groups: Vec<Group<'a>>,
}

#[derive(Serialize)]
struct Total {
    title: &'static str,
    value: Option<String>,
}

#[derive(Serialize)]
struct Group<'a> {
    name: &'a str,
    units: Vec<UnitEntry<'a>>,
}

pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let players = view.addressees();
    let cards = view.state.conquest().and_then(|_| war_masters::sheet(view));
    let armies = players.iter().flat_map(|&player| {
        view.campaign
            .army_ids(player)
            .map(move |army| (player, army))
    });
    let sheet = |(player, army)| {
        Sheet::new("pool", "Army pool", &pool(view, player, army)).about(&[
            view.campaign.player(player),
            view.campaign.army(player, army),
        ])
    };
    cards.into_iter().chain(armies.map(sheet)).collect()
}

fn pool<'a>(view: &View<'a>, player: PlayerId, army: ArmyId) -> Pool<'a> {
    let state = view.state;
    let rules = view.rules;
    let units = || state.pool(player, army);
    let ready: i64 = units()
        .filter(|unit| unit.is_ready())
        .map(|unit| i64::from(unit.profile.points))
        .sum();
    let heading = |kind: UnitKind| {
        rules
            .unit_rules(kind.key())
            .map_or(kind.key(), |role| &role.name)
    };
    let group = |kind: UnitKind| {
        let members: Vec<_> = units()
            .filter(|unit| unit.profile.kind == kind)
            .map(|member| unit::entry(view, player, member))
            .collect();
        (!members.is_empty()).then(|| Group {
            name: heading(kind),
            units: members,
        })
    };
    let defended: Vec<_> = state
        .held_by(player)
        .filter(|&world| state.spaces[world].garrison == army)
        .collect();
    let dated = |value: String| view.is_dated().then_some(value);
    let stellar = state.stellar().is_some();
    let totals = [
        stellar.then(|| {
            (
                "Stands at",
                dated(view.label_and_hex(state.players[player].armies_at[army])),
            )
        }),
        Some((
            "Pool",
            Some(format!(
                "{} of {} pts",
                grouped(state.pool_total(player, army)),
                grouped(state.pool_limit(player, army))
            )),
        )),
        Some(("Ready", dated(format!("{} pts", grouped(ready))))),
        Some((
            "Out",
            dated(counted(
                units().filter(|unit| !unit.is_ready()).count(),
                "unit",
            )),
        )),
    ];
    Pool {
        player,
        name: view.campaign.army(player, army),
        number: stellar.then(|| numeral(army)),
        totals: totals
            .into_iter()
            .flatten()
            .map(|(title, value)| Total { title, value })
            .collect(),
        defends: (stellar && view.is_dated()).then(|| view.list(&defended, 200)),
        groups: UnitKind::ALL.into_iter().filter_map(group).collect(),
    }
}
