//! How a score and a world's standing add up, for the log.

use super::status;
use crate::campaign::PlayerId;
use crate::input::names;
use crate::input::numbers::{counted, grouped};
use crate::map::SpaceId;
use crate::rulesets::league::{Contest, League, Scoring};
use crate::words::Wording;

pub fn score(league: League<'_>, id: PlayerId) -> Vec<String> {
    let wording = Wording::of(league.state);
    let who = wording.who(id);
    let record = league.record(id);
    let given = (league.players[id].banked, "from the organiser");
    let points = sum(&[
        (record.from_games, "from games"),
        (record.from_extras, "from extras"),
        given,
    ]);
    let mut lines = vec![format!(
        "{who} has {}{points}.",
        counted(league.points(id), "point")
    )];
    if league.campaign.is_side(id) {
        let members = league.members(id);
        lines.extend(
            (!members.is_empty())
                .then(|| format!("Players: {}.", wording.players(&members, "and"))),
        );
    } else {
        lines.push(format!("Games: {}.", status::results(record)));
        lines.extend(
            league.players[id]
                .side
                .map(|side| format!("Side: {}.", wording.who(side))),
        );
    }
    if !league.is_playing(id) {
        lines.push(format!("{who} has left."));
    }
    if !league.is_contender(id) {
        return lines;
    }
    let worlds = (league.worth(id), "for worlds held");
    let levels = (league.worth_of_levels(id), "for levels");
    let terms = match league.settings.scoring {
        Scoring::Points => None,
        Scoring::Map => Some([worlds, levels, given]),
        Scoring::Both => Some([worlds, levels, (league.points(id), "for points")]),
    };
    lines.extend(
        terms.map(|terms| format!("The score is {}{}.", grouped(league.score(id)), sum(&terms))),
    );
    lines.extend(
        league
            .map
            .ids()
            .filter_map(|world| holding(league, id, world)),
    );
    lines
}

/// As in ": 6 from games and 1 from extras". Terms of 0 are left out.
fn sum(terms: &[(i64, &str)]) -> String {
    let terms = terms.iter().filter(|(amount, _)| *amount != 0);
    let terms: Vec<String> = terms
        .map(|&(amount, source)| format!("{} {source}", grouped(amount)))
        .collect();
    if terms.is_empty() {
        return String::new();
    }
    format!(": {}", names::list(&terms, "and"))
}

fn holding(league: League<'_>, contender: PlayerId, world: SpaceId) -> Option<String> {
    let kind = league.kind(world);
    let is_held = league.owner(world) == Some(contender);
    let mut terms = Vec::from_iter(is_held.then(|| format!("{} for holding it", kind.score)));
    let for_level = league.worth_of_level(world, contender);
    terms.extend(
        (for_level > 0)
            .then(|| format!("{for_level} for level {}", league.level(world, contender))),
    );
    let label = league.map.label_and_hex(world);
    (!terms.is_empty()).then(|| format!("{label}, {}: {}", kind.name, terms.join(" and ")))
}

pub fn world(league: League<'_>, world: SpaceId) -> Vec<String> {
    let mut lines = Vec::new();
    if league.kind(world).unownable {
        return lines;
    }
    if league.has_levels() {
        let level =
            |id: PlayerId| format!("{} {}", league.campaign.player(id), league.level(world, id));
        let levels: Vec<String> = league.in_contention().map(level).collect();
        lines.push(format!("Levels: {}.", levels.join(", ")));
    }
    lines.extend(
        status::tallies(league, world).map(|tallies| format!("Points on it so far: {tallies}.")),
    );
    if league.settings.contest == Contest::Take && !league.is_home(world) {
        lines.push(format!(
            "It costs {}.",
            counted(league.price(world), "spoil")
        ));
    }
    if let Some(bonus) = &league.settings.kinds[league.spaces[world].kind].bonus {
        lines.push(format!("Its bonus is {bonus}"));
    }
    lines
}
