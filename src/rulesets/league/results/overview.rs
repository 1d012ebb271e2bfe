//! How a league stands, and what can be entered now, as data for a front end to lay out.

use schemars::JsonSchema;
use serde::Serialize;

use crate::campaign::PlayerId;
use crate::journal::Position;
use crate::map::SpaceId;
use crate::rulesets::league::play::Fixture;
use crate::rulesets::league::words::status;
use crate::rulesets::league::{Contest, League, Scoring, Settings};
use crate::sheets::{self, Badge};
use crate::words::json::hex;
use crate::words::{Wording, capitalised};

/// Players and sides go by their names, and worlds by their hexes.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LeagueOverview {
    /// Under "shift" and "tally", a game needs a world.
    pub contest: Contest,
    pub scoring: Scoring,
    /// The open round, or else the one to come.
    pub round: LeagueRound,
    /// From first to last. Empty where each plays for themselves.
    pub sides: Vec<LeagueRow>,
    /// From first to last.
    pub players: Vec<LeagueRow>,
    /// Those that can be fought over.
    pub worlds: Vec<LeagueWorld>,
    pub fixtures: Vec<LeagueFixture>,
    pub extras: Vec<LeagueExtra>,
    /// A sentence for each game of this round, the oldest first.
    pub games: Vec<String>,
    /// What would be lost if the round closed now, in sentences.
    pub lost_by_closing: Vec<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LeagueRound {
    pub number: usize,
    /// As in "Round 2".
    pub label: String,
    pub name: Option<String>,
    pub story: Option<String>,
    pub rule: Option<String>,
    pub size: Option<u32>,
    pub stakes: u32,
    /// Under "tally": the levels for first place, second place and so on.
    pub placings: Vec<u32>,
}

/// A player or a side.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LeagueRow {
    pub name: String,
    pub badge: Badge,
    /// From 1. Those who tie share one.
    pub rank: usize,
    pub side: Option<String>,
    pub has_left: bool,
    pub score: i64,
    pub points: i64,
    /// Those earned since the round began.
    pub points_this_round: i64,
    pub worlds: usize,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// Whom a player can meet in a game that is not a friendly.
    pub opponents: Vec<String>,
    pub next_game_counts: bool,
    /// What they, or their side, can still spend, and the worlds that it would buy.
    pub spoils: i64,
    pub claimable: Vec<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LeagueWorld {
    pub hex: String,
    /// Its name, or else its hex.
    pub label: String,
    pub kind: String,
    pub worth: u32,
    pub holder: Option<String>,
    /// Its bonus, in words.
    pub bonus: Option<String>,
    /// Under "take".
    pub price: Option<i64>,
    /// Under "shift" and "tally": one for each side, or for each player where there are none.
    pub levels: Vec<LeagueLevel>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LeagueLevel {
    pub contender: String,
    pub level: u32,
    /// The points that they have put on it in this round.
    pub tally: i64,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LeagueFixture {
    pub players: [String; 2],
    /// Each one's army, if the round has a size.
    pub sizes: Option<[u32; 2]>,
    /// As in "Ann against Bo".
    pub label: String,
    /// The two have met in this round.
    pub is_played: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LeagueExtra {
    pub key: String,
    /// As in "painted unit".
    pub name: String,
    pub points: i32,
    /// For each player in a round.
    pub most: Option<u32>,
}

impl Position<'_> {
    /// `None` if the campaign is not a league.
    pub fn league(&self) -> Option<LeagueOverview> {
        let state = self.state();
        let settings = state.rules.settings.find::<Settings>()?;
        let league = League::of(state);
        let wording = Wording::of(state);
        let badges = sheets::player_badges(state.campaign);
        let rows = |ranked: Vec<PlayerId>| rows(league, &ranked, &badges);
        let extras = settings.offered_extras().map(|(key, rule)| LeagueExtra {
            key: key.to_owned(),
            name: settings.extra_name(key).to_owned(),
            points: rule.points,
            most: rule.most,
        });
        Some(LeagueOverview {
            contest: settings.contest,
            scoring: settings.scoring,
            round: round(league),
            sides: rows(state.ranked(state.campaign.side_ids())),
            players: rows(league.table()),
            worlds: league
                .battlefields()
                .into_iter()
                .map(|id| world(league, id))
                .collect(),
            fixtures: league
                .fixtures()
                .into_iter()
                .map(|pair| fixture(league, pair))
                .collect(),
            extras: extras.collect(),
            games: state
                .battles
                .iter()
                .map(|battle| wording.result_of(battle))
                .collect(),
            lost_by_closing: state.rules.rule_set.lost_by_closing(state),
        })
    }
}

fn name(league: League<'_>, id: PlayerId) -> String {
    league.campaign.player(id).to_owned()
}

fn round(league: League<'_>) -> LeagueRound {
    let (number, round) = (league.turn, league.round());
    LeagueRound {
        number,
        label: capitalised(&league.rules.turn_label(number)),
        name: round.name.map(str::to_owned),
        story: round.story.map(str::to_owned),
        rule: round.rule.map(str::to_owned),
        size: round.size,
        stakes: round.stakes,
        placings: round.placings.to_vec(),
    }
}

fn rows(league: League<'_>, ranked: &[PlayerId], badges: &[Badge]) -> Vec<LeagueRow> {
    let are_tied = |&one: &PlayerId, &next: &PlayerId| {
        league.is_playing(one) == league.is_playing(next)
            && league.best_of([one, next].into_iter()).len() == 2
    };
    let mut rows = Vec::new();
    for tied in ranked.chunk_by(are_tied) {
        let rank = rows.len() + 1;
        rows.extend(
            tied.iter()
                .map(|&id| row(league, id, rank, badges[id].clone())),
        );
    }
    rows
}

fn row(league: League<'_>, id: PlayerId, rank: usize, badge: Badge) -> LeagueRow {
    let record = league.record(id);
    let contender = league.contender_of(id);
    let is_on = league.is_playing(id) && league.ending.is_none();
    let can_play = is_on && !league.campaign.is_side(id);
    let opponents = league.rivals_of(id).into_iter().filter(|_| can_play);
    let claimable = league.claimable(contender).into_iter().filter(|_| is_on);
    LeagueRow {
        name: name(league, id),
        badge,
        rank,
        side: league.players[id].side.map(|side| name(league, side)),
        has_left: !league.is_playing(id),
        score: league.score(id),
        points: league.points(id),
        points_this_round: league.points_this_round(id),
        worlds: league.held_by(id).count(),
        won: record.won,
        drawn: record.drawn,
        lost: record.lost,
        opponents: opponents.map(|rival| name(league, rival)).collect(),
        next_game_counts: league.next_game_counts(id),
        spoils: league.unspent(contender),
        claimable: claimable.map(|world| hex(league.state, world)).collect(),
    }
}

fn world(league: League<'_>, id: SpaceId) -> LeagueWorld {
    let kind = league.kind(id);
    let bonus = league.settings.kinds[league.spaces[id].kind].bonus.as_ref();
    let level = |contender: PlayerId| LeagueLevel {
        contender: name(league, contender),
        level: league.level(id, contender),
        tally: league.tally_on(id, contender),
    };
    let is_for_sale = league.settings.contest == Contest::Take && !league.is_home(id);
    LeagueWorld {
        hex: hex(league.state, id),
        label: league.map.label(id).to_owned(),
        kind: kind.name.clone(),
        worth: kind.score,
        holder: league.owner(id).map(|holder| name(league, holder)),
        bonus: bonus.map(ToString::to_string),
        price: is_for_sale.then(|| league.price(id)),
        levels: league
            .in_contention()
            .filter(|_| league.has_levels())
            .map(level)
            .collect(),
    }
}

fn fixture(league: League<'_>, fixture: Fixture) -> LeagueFixture {
    LeagueFixture {
        players: fixture.players.map(|player| name(league, player)),
        sizes: fixture.sizes,
        label: status::fixture_line(league, fixture),
        is_played: league.have_met_this_round(fixture.players),
    }
}
