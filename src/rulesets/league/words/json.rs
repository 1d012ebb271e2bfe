//! The keys that a league adds to `status --json`.

use serde_json::{Map, Value, json};

use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::rulesets::league::{Contest, League};
use crate::words::json::{Status, hex, hexes_held};

pub fn complete(league: League<'_>, status: &mut Status<'_>) {
    let name = |id: PlayerId| league.campaign.player(id);
    for player in &mut status.players {
        let record = league.record(player.id);
        let keys = [
            ("side", json!(league.players[player.id].side.map(name))),
            ("points", json!(league.points(player.id))),
            ("won", json!(record.won)),
            ("drawn", json!(record.drawn)),
            ("lost", json!(record.lost)),
        ];
        player
            .more
            .extend(keys.map(|(key, value)| (key.to_owned(), value)));
    }
    let side = |id: PlayerId| {
        json!({
            "name": name(id),
            "score": league.score(id),
            "points": league.points(id),
            "worlds": hexes_held(league.state, id),
        })
    };
    let fixtures = league
        .fixtures()
        .into_iter()
        .map(|fixture| json!(fixture.players.map(name)));
    let mut add = |key: &str, value: Value| status.more.insert(key.to_owned(), value);
    add("sides", league.campaign.side_ids().map(side).collect());
    add("fixtures", fixtures.collect());
    if league.has_levels() {
        add(
            "levels",
            by_world(league, |world, id| league.level(world, id).into()),
        );
    }
    match league.settings.contest {
        Contest::Tally => add(
            "tallies",
            by_world(league, |world, id| league.tally_on(world, id)),
        ),
        Contest::Take => add("spoils", by_contender(league, |id| league.unspent(id))),
        Contest::None | Contest::Shift => None,
    };
}

fn by_world(league: League<'_>, number: impl Fn(SpaceId, PlayerId) -> i64) -> Value {
    let entry = |world: SpaceId| {
        (
            hex(league.state, world),
            by_contender(league, |id| number(world, id)),
        )
    };
    league
        .battlefields()
        .into_iter()
        .map(entry)
        .collect::<Map<_, _>>()
        .into()
}

fn by_contender(league: League<'_>, number: impl Fn(PlayerId) -> i64) -> Value {
    let entry = |id: PlayerId| (league.campaign.player(id).to_owned(), number(id).into());
    league.contenders().map(entry).collect::<Map<_, _>>().into()
}
