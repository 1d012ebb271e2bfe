//! Order forms, two to a page.

use serde_json::{Value, json};

use super::view::{is_tall, numeral};
use super::{Sheet, SheetName, View, tables};
use crate::army::ArmyId;
use crate::campaign::{AssaultKind, PlayerId};
use crate::input::numbers::counted;
use crate::map::SpaceId;
use crate::play::stellar::Move;
use crate::rules::UnitKind;
use crate::words::band;

/// Under a house rule that gives AP by the dozen, a form lists no further than this.
const MOST_LINES: u32 = 12;
const MOST_TARGETS: usize = 24;

pub fn sheets(view: &View<'_>, nights: usize) -> Vec<Sheet> {
    let is_wanted = |&player: &PlayerId| {
        !view.is_dated()
            || view.is_asked_for(SheetName::Orders)
            || view.state.plan(player).is_none()
    };
    let own: Vec<Option<PlayerId>> = view
        .addressees()
        .into_iter()
        .filter(is_wanted)
        .map(Some)
        .collect();
    let bearers = own
        .repeat(nights)
        .into_iter()
        .chain(std::iter::repeat_n(None, view.request.spare));
    let (template, form): (_, fn(&View<'_>, Option<PlayerId>) -> Value) =
        if view.rules.is_conquest() {
            ("orders-conquest", conquest)
        } else {
            ("orders-stellar", stellar)
        };
    let crowded = view
        .state
        .playing()
        .any(|player| view.campaign.player(player).chars().count() > 60);
    let forms = bearers.map(|player| {
        let mut form = form(view, player);
        form["tall"] = (crowded || is_tall(&form, 4500)).into();
        form
    });
    let forms: Vec<Value> = forms.collect();
    forms
        .chunks(2)
        .enumerate()
        .map(|(page, forms)| {
            Sheet::new(
                template,
                "Orders",
                json!({ "first": page == 0, "forms": forms }),
            )
        })
        .collect()
}

fn conquest(view: &View<'_>, player: Option<PlayerId>) -> Value {
    let (state, rules) = (view.state, view.rules);
    let opponents: Vec<PlayerId> = state
        .playing()
        .filter(|&other| Some(other) != player)
        .collect();
    let room = if opponents.len() > 4 {
        48
    } else {
        420 / opponents.len().max(1)
    };
    let opponent = |&other: &PlayerId| {
        let reach = player
            .filter(|_| view.is_dated())
            .map(|player| view.list(&state.capturable(player, other), room));
        json!({ "player": other, "reach": reach })
    };
    json!({
        "player": player,
        "opponents": opponents.iter().map(opponent).collect::<Vec<_>>(),
        "war_master": player
            .filter(|_| view.is_dated())
            .and_then(|player| state.war_master(player))
            .map(|unit| unit.name()),
        "bonus": rules.reminder("war_master"),
        "claims": player
            .filter(|_| view.is_dated() && opponents.len() <= 4)
            .map(|player| view.list(&state.claimable(player), 150)),
        "points": rules.battle_points.map(|points| counted(points, "point")),
        "missions": tables::missions(view),
    })
}

fn stellar(view: &View<'_>, player: Option<PlayerId>) -> Value {
    let (state, rules) = (view.state, view.rules);
    let known = player.filter(|_| view.is_dated());
    let armies = |player: PlayerId| 0..view.campaign.players[player].armies.len();
    let extra = known.map_or(0, |player| {
        state
            .usable(player)
            .into_iter()
            .map(|rule| rules.starts[rule].ap)
            .sum()
    });
    let armies: Vec<Value> = match player {
        Some(player) if view.is_dated() => armies(player)
            .map(|army| options(view, player, army))
            .collect(),
        Some(player) => armies(player)
            .map(|army| json!({ "name": view.campaign.army(player, army) }))
            .collect(),
        None => (0..rules.armies.min(2))
            .map(|_| json!({ "name": null }))
            .collect(),
    };
    let bands = [
        ("raid", rules.raid_points),
        ("assassinate", rules.assassination_points),
    ];
    let bands = bands
        .into_iter()
        .filter_map(|(kind, points)| Some(format!("{kind} {}", band(points?))));
    json!({
        "player": player,
        "ap": known
            .map(|player| json!({ "total": state.night.budgets[player].ap, "sources": ap_sources(view, player) })),
        "lines": known.map_or(rules.ap + 3, |player| state.ap_left(player) + extra).min(MOST_LINES),
        "costs": rules.costs,
        "bands": bands.collect::<Vec<_>>().join(", "),
        "armies": armies,
        "boxes": known.map(|player| benefits(view, player)),
    })
}

fn ap_sources(view: &View<'_>, player: PlayerId) -> String {
    let (state, budget) = (view.state, &view.state.night.budgets[player]);
    let worlds: Vec<SpaceId> = state
        .benefits_of(player)
        .filter(|&world| state.kind(world).ap > 0)
        .collect();
    let used = budget
        .ap
        .saturating_sub(view.rules.ap)
        .saturating_sub(worlds.iter().map(|&world| state.kind(world).ap).sum());
    let mut parts = vec![format!("{} each turn", view.rules.ap)];
    parts.extend(
        worlds
            .iter()
            .map(|&world| format!("{} for {}", state.kind(world).ap, view.label(world))),
    );
    parts.extend((used > 0).then(|| format!("{used} for a starting world")));
    parts.join(" + ")
        + &if budget.spent > 0 {
            format!(", of which {} spent", budget.spent)
        } else {
            String::new()
        }
}

/// Everything that the army can afford, each at its whole cost from where it stands.
fn options(view: &View<'_>, player: PlayerId, army: ArmyId) -> Value {
    let (state, costs) = (view.state, view.rules.costs);
    let (ap, at) = (
        state.ap_left(player).min(MOST_LINES),
        state.army_at(player, army),
    );
    let moves = state.moves(player, army, ap);
    let affordable = |cost: u32| moves.iter().filter(move |way| way.cost + cost <= ap);
    let by_cost = |ways: Vec<&Move>, extra: u32| -> Vec<Value> {
        let group = |ways: &[&Move]| {
            json!({
                "ap": ways[0].cost + extra,
                "text": view.list(&ways.iter().map(|way| way.to).collect::<Vec<_>>(), 56),
            })
        };
        ways.chunk_by(|one, other| one.cost == other.cost)
            .map(group)
            .collect()
    };
    let mut targets: Vec<(SpaceId, u32)> = Vec::new();
    for way in affordable(costs.attack) {
        let near = state.targets(player, (army, way.to), AssaultKind::Invade);
        targets.extend(
            near.into_iter()
                .filter(|world| targets.iter().all(|known| known.0 != *world))
                .map(|world| (world, way.cost + costs.attack))
                .collect::<Vec<_>>(),
        );
    }
    let target = |&(world, ap): &(SpaceId, u32)| {
        json!({
            "ap": ap,
            "name": view.label(world),
            "owner": state.owner(world),
            "garrison": numeral(state.spaces[world].garrison),
            "band": state.band(AssaultKind::Invade, world).map(band),
            "raid": state.targets(player, (army, world), AssaultKind::Raid).contains(&world),
        })
    };
    let held = state.pool(player, army).flat_map(|unit| &unit.traits);
    let mut remarks: Vec<&str> = held
        .filter_map(|held| held.row(view.rules).on_the_map.as_deref())
        .collect();
    remarks.dedup();
    json!({
        "name": view.campaign.army(player, army),
        "at": view.label_and_hex(at),
        "move": by_cost(affordable(0).filter(|way| way.to != at).collect(), 0),
        "claim": by_cost(
            affordable(costs.claim).filter(|way| state.can_claim_from(army, way.to, way.to).is_ok()).collect(),
            costs.claim,
        ),
        "jump": by_cost(
            affordable(costs.jump)
                .filter(|way| state.kind(way.to).rift && !state.other_rifts(way.to).is_empty())
                .collect(),
            costs.jump,
        ),
        "targets": targets.iter().take(MOST_TARGETS).map(target).collect::<Vec<_>>(),
        "further": view.list(&targets.iter().skip(MOST_TARGETS).map(|target| target.0).collect::<Vec<_>>(), 0),
        "remarks": remarks,
    })
}

/// A box for each save, guest, exploration and one-off that is left.
fn benefits(view: &View<'_>, player: PlayerId) -> Vec<Value> {
    let (state, rules, budget) = (view.state, view.rules, &view.state.night.budgets[player]);
    let entry = |count: usize, key: String, text: String| {
        (count > 0)
            .then(|| json!({ "count": count.min(MOST_LINES as usize), "key": key, "text": text }))
    };
    let saves = UnitKind::ALL.map(|kind| {
        let count = budget.saves.iter().filter(|&&save| save == kind).count();
        entry(
            count,
            "Save".to_owned(),
            format!("{}: keeps its traits on {}+", kind.key(), rules.save_on),
        )
    });
    let others = [
        entry(
            budget.guests as usize,
            "Guest".to_owned(),
            "a unit from outside the pool".to_owned(),
        ),
        entry(
            budget.explorations as usize,
            "Explore".to_owned(),
            format!(
                "d6: trait on {}+, lost on {}",
                rules.explore_earns, rules.explore_kills
            ),
        ),
    ];
    let one_offs = state.usable(player).into_iter().map(|rule| {
        entry(
            1,
            format!("Use {}", view.wording.start(rule)),
            rules.starts[rule].effect.clone(),
        )
    });
    saves
        .into_iter()
        .chain(others)
        .chain(one_offs)
        .flatten()
        .collect()
}
