//! The tables, the round and the map, for a terminal.

use crate::campaign::PlayerId;
use crate::input::numbers::{counted, grouped};
use crate::map::SpaceId;
use crate::rulesets::league::play::{Fixture, Record};
use crate::rulesets::league::{League, Scoring};
use crate::words::status::columns;
use crate::words::{Wording, capitalised};

/// The sides, if there are any, and then the players.
pub fn tables(league: League<'_>) -> String {
    let rows = |players: Vec<PlayerId>| {
        players
            .into_iter()
            .map(|id| row(league, id))
            .collect::<Vec<_>>()
    };
    let players = columns(&rows(league.table()));
    if league.campaign.has_sides() {
        format!("{}\n{players}", columns(&rows(league.standings())))
    } else {
        players
    }
}

fn row(league: League<'_>, id: PlayerId) -> Vec<String> {
    let campaign = league.campaign;
    let mut cells = vec![campaign.player(id).to_owned()];
    cells.extend(
        league.players[id]
            .side
            .map(|side| campaign.player(side).to_owned()),
    );
    if league.is_contender(id) && league.settings.scoring != Scoring::Points {
        cells.push(format!("score {}", grouped(league.score(id))));
    }
    if league.is_contender(id) && campaign.has_map() {
        cells.push(counted(league.held_by(id).count(), "world"));
    }
    cells.push(counted(league.points(id), "point"));
    cells.push(if campaign.is_side(id) {
        counted(league.members(id).len(), "player")
    } else {
        results(league.record(id))
    });
    cells.extend((!league.is_playing(id)).then(|| "left".to_owned()));
    cells
}

/// "3 won, 1 drawn, 0 lost".
pub fn results(record: &Record) -> String {
    format!(
        "{} won, {} drawn, {} lost",
        record.won, record.drawn, record.lost
    )
}

pub fn conditions(league: League<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    if league.has_levels() {
        lines.extend(section("Levels:", level_rows(league)));
    }
    if league.ending.is_some() {
        return lines;
    }
    let wording = Wording::of(league.state);
    let tally_row = |world: SpaceId| {
        Some(vec![
            wording.world(world).to_owned(),
            tallies(league, world)?,
        ])
    };
    lines.extend(section(
        "Points on worlds, until the close:",
        league.map.ids().filter_map(tally_row).collect(),
    ));
    let spoils = league
        .spenders()
        .into_iter()
        .map(|contender| vec![spoils_to_spend(league, contender)]);
    lines.extend(section("Spoils:", spoils.collect()));
    lines.extend(round_lines(league));
    let fixtures = league
        .fixtures()
        .into_iter()
        .map(|fixture| vec![fixture_line(league, fixture)]);
    lines.extend(section("Suggested games:", fixtures.collect()));
    lines
}

fn section(title: &str, rows: Vec<Vec<String>>) -> Option<String> {
    (!rows.is_empty()).then(|| format!("{title}\n{}", columns(&rows).trim_end()))
}

fn level_rows(league: League<'_>) -> Vec<Vec<String>> {
    let wording = Wording::of(league.state);
    let row = |world: SpaceId| {
        let level = |id: PlayerId| format!("{} {}", wording.who(id), league.level(world, id));
        let holder = league
            .owner(world)
            .map(|holder| format!("held by {}", wording.who(holder)));
        let name = wording.world(world).to_owned();
        [name]
            .into_iter()
            .chain(league.in_contention().map(level))
            .chain(holder)
            .collect()
    };
    league.battlefields().into_iter().map(row).collect()
}

/// "Red 5, Blue 3", or `None` if nobody has points there.
pub fn tallies(league: League<'_>, world: SpaceId) -> Option<String> {
    let placings = league.placings(world).into_iter();
    let cells: Vec<String> = placings
        .map(|placing| {
            format!(
                "{} {}",
                league.campaign.player(placing.contender),
                placing.points
            )
        })
        .collect();
    (!cells.is_empty()).then(|| cells.join(", "))
}

pub fn spoils_to_spend(league: League<'_>, contender: PlayerId) -> String {
    let wording = Wording::of(league.state);
    format!(
        "{} has {} to spend, and could claim {}.",
        wording.who(contender),
        counted(league.unspent(contender), "spoil"),
        wording.worlds(&league.claimable(contender), "or")
    )
}

/// What is special to the round: its name, size, stakes and table rule.
pub fn round_lines(league: League<'_>) -> Vec<String> {
    let round = league.round();
    let mut facts = Vec::from_iter(round.name.map(str::to_owned));
    facts.extend(
        round
            .size
            .map(|size| format!("armies of {}", counted(size, "point"))),
    );
    facts.extend((round.stakes != 1).then(|| format!("stakes × {}", round.stakes)));
    let label = capitalised(&league.rules.turn_label(league.turn));
    let heading = (!facts.is_empty()).then(|| format!("{label}: {}.", facts.join(", ")));
    let rule = round.rule.map(|rule| format!("Table rule: {rule}"));
    heading.into_iter().chain(rule).collect()
}

/// "Ann against Bo", with the sizes where one army is the bigger.
pub fn fixture_line(league: League<'_>, fixture: Fixture) -> String {
    let entry = |index: usize| {
        let who = league.campaign.player(fixture.players[index]);
        match (fixture.sizes, fixture.underdog_points) {
            (Some(sizes), points) if points != [0, 0] => {
                format!("{who} ({})", counted(sizes[index], "point"))
            }
            (None, points) if points[index] > 0 => {
                format!("{who} (+{})", counted(points[index], "point"))
            }
            _ => who.to_owned(),
        }
    };
    format!("{} against {}", entry(0), entry(1))
}
