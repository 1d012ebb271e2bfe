//! One game, extra or claim, as somebody reports it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::adding::{self, Addition, Telling};
use super::played::{Played, claim_keys, extra_keys, step_of};
use crate::campaign::edit::Table;
use crate::campaign::{Campaign, PlayerId};
use crate::input::date::Date;
use crate::input::names;
use crate::journal::{Change, Journal};
use crate::map::SpaceId;
use crate::problem::{Problem, Problems};
use crate::rules;
use crate::rulesets::league::Settings;
use crate::rulesets::league::steps::Verdict;

/// A game that has been played. Worlds go by name or by hex.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GameReport {
    /// One team, with its lead first. An item may hold several names, as in "Ann, Cy".
    pub players: Vec<String>,
    /// How it went for them.
    pub result: Verdict,
    pub opponents: Vec<String>,
    pub world: Option<String>,
    /// Where the opponents' points are tallied, if not on the same world.
    pub their_world: Option<String>,
    /// Its size, if that was not the round's.
    pub points: Option<u32>,
    pub date: Option<String>,
    pub note: Option<String>,
    #[serde(default)]
    pub forfeit: bool,
    #[serde(default)]
    pub friendly: bool,
    /// The worlds that the winner claims.
    #[serde(default)]
    pub claims: Vec<String>,
    /// A closed round that it belongs to. Otherwise it goes in the open round, or opens the next.
    pub round: Option<usize>,
}

impl GameReport {
    pub fn new(players: Vec<String>, result: Verdict, opponents: Vec<String>) -> Self {
        Self {
            players,
            result,
            opponents,
            world: None,
            their_world: None,
            points: None,
            date: None,
            note: None,
            forfeit: false,
            friendly: false,
            claims: Vec::new(),
            round: None,
        }
    }

    pub(super) fn of(campaign: &Campaign, game: Played) -> Self {
        let name = |player: PlayerId| campaign.player(player).to_owned();
        let [players, opponents] = game.teams.map(|team| team.into_iter().map(name).collect());
        let hex = |world: SpaceId| campaign.atlas.hex(world).to_string();
        Self {
            world: game.world.map(hex),
            their_world: game.their_world.map(hex),
            points: game.size,
            date: game.date.map(|date| date.to_string()),
            note: game.note,
            forfeit: game.forfeit,
            friendly: game.friendly,
            ..Self::new(players, game.verdict, opponents)
        }
    }

    pub(super) fn claim_steps(
        &self,
        campaign: &Campaign,
        game: &Played,
    ) -> Result<Vec<Table>, Problem> {
        let [lead, opponent] = game.leads();
        let step = |world: &String| {
            let drawn = Problem::error("a draw has no winner to claim a world");
            let drawn = drawn.hint("leave the claim out");
            let winner = game.verdict.pick(Ok(lead), Err(drawn), Ok(opponent))?;
            claim_step(campaign, winner, world)
        };
        self.claims.iter().map(step).collect()
    }

    pub(super) fn played(&self, campaign: &Campaign) -> Result<Played, Problem> {
        let team = |typed: &[String]| -> Result<Vec<PlayerId>, Problem> {
            let parts: Result<Vec<_>, _> =
                typed.iter().map(|part| find_team(campaign, part)).collect();
            Some(parts?.concat())
                .filter(|team| !team.is_empty())
                .ok_or_else(nobody)
        };
        let world = |typed: &Option<String>| {
            typed
                .as_ref()
                .map(|typed| find_world(campaign, typed))
                .transpose()
        };
        if self.forfeit && self.result == Verdict::Drawn {
            let problem = Problem::error("a forfeit needs a winner");
            return Err(problem.hint("name the player who turned up, or leave the game out"));
        }
        let note = self.note.as_deref().map(str::trim);
        Ok(Played {
            teams: [team(&self.players)?, team(&self.opponents)?],
            verdict: self.result,
            world: world(&self.world)?,
            their_world: world(&self.their_world)?,
            size: self.points,
            forfeit: self.forfeit,
            friendly: self.friendly,
            date: self.date.as_deref().map(Date::parse).transpose()?,
            note: note.filter(|note| !note.is_empty()).map(str::to_owned),
        })
    }
}

impl Journal {
    /// Adds a game to a league, and keeps its round open. The summary says what it changed, a sentence on each line.
    pub fn add_game(&self, report: &GameReport) -> Result<Change, Problems> {
        let campaign = adding::league(self)?;
        let played = report.played(campaign)?;
        let [lead, opponent] = played.leads();
        let mut steps = vec![played.step(campaign)];
        steps.extend(report.claim_steps(campaign, &played)?);
        let label = format!(
            "game of {} and {}",
            campaign.player(lead),
            campaign.player(opponent)
        );
        add(self, steps, report.round, &label)
    }

    /// Adds an extra, such as "painted", to a league's open round.
    pub fn add_extra(&self, player: &str, extra: &str, count: u32) -> Result<Change, Problems> {
        let campaign = adding::league(self)?;
        let player = find_player(campaign, player)?;
        let extras = &Settings::of(campaign.rules_in(campaign.turns.len())).extras;
        let index = rules::lookup(extras, "extra", extra)?;
        let key = extras.get_index(index).map_or(extra, |(key, _)| key);
        let step = step_of(campaign, player, "extra", extra_keys(key, count));
        add(
            self,
            vec![step],
            None,
            &format!("extra for {}", campaign.player(player)),
        )
    }

    /// Spends spoils in a league's open round.
    pub fn add_claim(&self, player: &str, world: &str) -> Result<Change, Problems> {
        let campaign = adding::league(self)?;
        let player = find_player(campaign, player)?;
        let step = claim_step(campaign, player, world)?;
        add(
            self,
            vec![step],
            None,
            &format!("claim by {}", campaign.player(player)),
        )
    }
}

fn add(
    journal: &Journal,
    steps: Vec<Table>,
    round: Option<usize>,
    label: &str,
) -> Result<Change, Problems> {
    let additions = steps
        .into_iter()
        .map(|step| Addition { step, origin: None });
    adding::add(journal, additions.collect(), round, Telling::InFull, label)
}

fn claim_step(campaign: &Campaign, player: PlayerId, world: &str) -> Result<Table, Problem> {
    let keys = claim_keys(campaign, find_world(campaign, world)?);
    Ok(step_of(campaign, player, "claim", keys))
}

/// One player, or several, as in "Ann, Cy" or "Ann & Cy".
pub fn find_team(campaign: &Campaign, typed: &str) -> Result<Vec<PlayerId>, Problem> {
    if let Ok(player) = campaign.find_player(typed) {
        return Ok(vec![player]);
    }
    let parts = typed
        .split([',', ';', '&', '+', '/'])
        .flat_map(|part| part.split(" and "));
    let parts = parts.map(str::trim).filter(|part| !part.is_empty());
    let team: Vec<PlayerId> = parts
        .map(|name| find_player(campaign, name))
        .collect::<Result<_, _>>()?;
    Some(team)
        .filter(|team| !team.is_empty())
        .ok_or_else(nobody)
}

pub fn nobody() -> Problem {
    Problem::error("a game needs a player and an opponent").hint("name them both")
}

/// Part of a name is never taken for the whole, since it may be a stranger's.
fn find_player(campaign: &Campaign, typed: &str) -> Result<PlayerId, Problem> {
    campaign.find_player(typed).map_err(|unknown| {
        let start = names::without_accents(typed);
        let fits = |name: &&str| names::without_accents(name).starts_with(&start);
        let players = campaign.player_ids().map(|player| campaign.player(player));
        let fitting: Vec<&str> = players.filter(fits).collect();
        if let Ok(side) = campaign.find_contender(typed) {
            let problem = Problem::error(format!(
                "{} is a side, and not a player",
                campaign.player(side)
            ));
            problem.hint("name the player who played for it")
        } else if fitting.len() > 1 {
            let problem = Problem::error(format!(
                "\"{typed}\" could be {}",
                names::some_of(&fitting, "or")
            ));
            problem.hint("give the whole name")
        } else {
            unknown
        }
    })
}

pub fn find_world(campaign: &Campaign, typed: &str) -> Result<SpaceId, Problem> {
    campaign
        .require_map()
        .map_err(|problem| problem.hint("leave the world out"))?;
    let map = campaign.map_in(campaign.turns.len());
    let labels = map.ids().map(|world| map.label(world));
    map.find(typed)
        .ok_or_else(|| names::unknown("world", typed, labels))
}
