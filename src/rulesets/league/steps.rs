//! A league's steps: games, extras, claims and defections.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::play::{claim, defect, earn_extra, play_game};
use super::{Contest, Rulebook, Settings};
use crate::campaign::file::Verb;
use crate::campaign::{Action, BattleResult, Binder, Fight, Given, PlayerId, Step, StepForm};
use crate::input::field::{At, List};
use crate::input::names;
use crate::limits;
use crate::map::SpaceId;
use crate::play::Replay;
use crate::problem::Problem;
use crate::rules::{self, Rules};
use crate::traits::{Keys, SpecialStep, Steps};

#[derive(Debug)]
pub enum LeagueStep {
    Game(Game),
    Extra {
        /// Its key in the settings.
        key: String,
        count: u32,
    },
    Claim(At<SpaceId>),
    Defect(At<PlayerId>),
}

#[derive(Debug)]
pub struct Game {
    pub allies: Vec<At<PlayerId>>,
    /// The lead comes first. There is at least one.
    pub opponents: Vec<At<PlayerId>>,
    pub verdict: Verdict,
    pub size: Option<u32>,
    pub world: Option<At<SpaceId>>,
    pub their_world: Option<At<SpaceId>>,
    pub friendly: bool,
    pub fight: Fight,
}

/// How a game went for one team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Won,
    Drawn,
    Lost,
}

impl Verdict {
    /// How it went for the other team.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Won => Self::Lost,
            Self::Drawn => Self::Drawn,
            Self::Lost => Self::Won,
        }
    }

    /// As a step's `result` has it.
    pub(crate) fn key(self) -> &'static str {
        self.pick("won", "drawn", "lost")
    }

    /// The one of these that goes with it.
    pub(crate) fn pick<T>(self, win: T, draw: T, loss: T) -> T {
        match self {
            Self::Won => win,
            Self::Drawn => draw,
            Self::Lost => loss,
        }
    }
}

impl Steps for Rulebook {
    fn step_forms(&self) -> &'static [StepForm] {
        &[
            StepForm {
                verb: Verb::Game,
                keys: &[
                    &["opponent", "allies", "result", "points"],
                    &["world", "their_world", "forfeit", "friendly", "units"],
                ],
                bind: bind_game,
            },
            StepForm {
                verb: Verb::Extra,
                keys: &[&["for", "count"]],
                bind: bind_extra,
            },
            StepForm {
                verb: Verb::Claim,
                keys: &[&["world"]],
                bind: |binder, given| Some(LeagueStep::Claim(binder.world_of(given)?).into()),
            },
            StepForm {
                verb: Verb::Defect,
                keys: &[&["side"]],
                bind: bind_defect,
            },
        ]
    }

    fn file_keys(&self) -> Keys {
        &["side", "player.side", "levels"]
    }

    fn player_count(&self) -> RangeInclusive<usize> {
        limits::CLUB_PLAYERS
    }

    fn has_map(&self, rules: &Rules) -> bool {
        Settings::of(rules).contest != Contest::None
    }

    fn needs_homes(&self) -> bool {
        false
    }
}

impl SpecialStep for LeagueStep {
    fn take(&self, replay: &mut Replay<'_, '_>, step: &Step) {
        match self {
            Self::Game(game) => play_game(replay, step, game),
            Self::Extra { key, count } => earn_extra(replay, step.player, key, *count),
            Self::Claim(world) => claim(replay, step.player, *world),
            Self::Defect(side) => defect(replay, step.player, *side),
        }
    }

    fn fight(&self) -> Option<&Fight> {
        match self {
            Self::Game(game) => Some(&game.fight),
            Self::Extra { .. } | Self::Claim(_) | Self::Defect(_) => None,
        }
    }

    fn is_preparation(&self) -> bool {
        matches!(self, Self::Defect(_))
    }

    fn involves(&self, player: PlayerId) -> bool {
        let Self::Game(game) = self else {
            return false;
        };
        let mut others = game.allies.iter().chain(&game.opponents);
        others.any(|other| other.value == player)
    }
}

fn bind_game(binder: &mut Binder, given: Given<'_>) -> Option<Action> {
    let keys = given.keys;
    let game = given.table.with("game");
    let listed = binder.need(&keys.opponent, game, "opponent = \"the other player\"");
    if let Some(empty) = listed.filter(|listed| listed.value.is_empty()) {
        let problem = Problem::error("a game needs an opponent");
        binder.report(empty.span, problem.hint("give the other player's name"));
    }
    let opponents = players(binder, &keys.opponent);
    let allies = players(binder, &keys.allies);
    let result = binder.need(
        &keys.result,
        game,
        "result = \"won\", \"lost\" or \"drawn\"",
    );
    let verdict = result.and_then(|result| binder.check(result.span, verdict_of(result.value)));
    let game = Game {
        allies,
        size: binder.value(&keys.points),
        world: binder.space_in(&keys.world),
        their_world: binder.space_in(&keys.their_world),
        friendly: binder.flag(&keys.friendly),
        fight: binder.fight(given),
        opponents: Some(opponents).filter(|opponents| !opponents.is_empty())?,
        verdict: verdict?,
    };
    Some(LeagueStep::Game(game).into())
}

fn players(binder: &mut Binder, list: &List<String>) -> Vec<At<PlayerId>> {
    let found = binder.players_in(list);
    found.map(|found| found.value).unwrap_or_default()
}

fn verdict_of(result: BattleResult) -> Result<Verdict, Problem> {
    match result {
        BattleResult::Won => Ok(Verdict::Won),
        BattleResult::Drawn => Ok(Verdict::Drawn),
        BattleResult::Lost => Ok(Verdict::Lost),
        BattleResult::Unplayed | BattleResult::Postponed => {
            let problem = Problem::error("a league's game is won, lost or drawn");
            Err(problem.hint("leave the game out until it is played"))
        }
    }
}

fn bind_extra(binder: &mut Binder, given: Given<'_>) -> Option<Action> {
    let extras = &Settings::of(given.rules).extras;
    let count = binder.get(&given.keys.count);
    if let Some(none) = count.filter(|count| count.value == 0) {
        let problem = Problem::error("count must be 1 or more");
        binder.report(none.span, problem.hint("raise it, or remove this step"));
    }
    let quoted: Vec<String> = extras.keys().map(|key| format!("\"{key}\"")).collect();
    let example = format!("for = {}", names::list(&quoted, "or"));
    let typed = binder.need(&given.keys.r#for, given.table.with("extra"), &example)?;
    let index = binder.check(typed.span, rules::lookup(extras, "extra", &typed.value))?;
    let extra = LeagueStep::Extra {
        key: extras.get_index(index)?.0.clone(),
        count: count.map_or(1, |count| count.value),
    };
    Some(extra.into())
}

fn bind_defect(binder: &mut Binder, given: Given<'_>) -> Option<Action> {
    if !binder.campaign.has_sides() {
        let problem = Problem::error("this campaign has no sides to move between");
        binder.report(given.table.span, problem.hint("remove this step"));
        return None;
    }
    let typed = binder.need(&given.keys.side, given.table, "side = \"the new side\"")?;
    Some(LeagueStep::Defect(typed.with(binder.contender(typed)?)).into())
}
