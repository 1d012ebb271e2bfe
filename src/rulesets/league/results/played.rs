//! A game whose names have been found, on its way into the file or out of it.

use crate::campaign::edit::{self, Key, Table, Value};
use crate::campaign::{Campaign, PlayerId, Step};
use crate::input::date::Date;
use crate::input::field::At;
use crate::map::SpaceId;
use crate::record::StepKeys;
use crate::rulesets::league::steps::{LeagueStep, Verdict};

#[derive(Clone, Debug)]
pub struct Played {
    /// The reporting team first, and in each the lead first.
    pub teams: [Vec<PlayerId>; 2],
    /// The first team's.
    pub verdict: Verdict,
    pub world: Option<SpaceId>,
    pub their_world: Option<SpaceId>,
    pub size: Option<u32>,
    pub forfeit: bool,
    pub friendly: bool,
    pub date: Option<Date>,
    pub note: Option<String>,
}

impl Played {
    /// `None` if the step is not a game.
    pub fn of(step: &Step) -> Option<Self> {
        let LeagueStep::Game(game) = step.action.special()? else {
            return None;
        };
        let id = |player: &At<PlayerId>| player.value;
        let ours = [step.player].into_iter().chain(game.allies.iter().map(id));
        Some(Self {
            teams: [ours.collect(), game.opponents.iter().map(id).collect()],
            verdict: game.verdict,
            world: game.world.map(|world| world.value),
            their_world: game.their_world.map(|world| world.value),
            size: game.size,
            forfeit: game.fight.forfeit,
            friendly: game.friendly,
            date: step.date,
            note: step.note.clone(),
        })
    }

    pub fn leads(&self) -> [PlayerId; 2] {
        [self.teams[0][0], self.teams[1][0]]
    }

    /// Whether the game that `old` tells had the same units on a table as this one.
    pub fn has_armies_of(&self, old: &Self) -> bool {
        let players = |game: &Self| {
            let mut players = game.teams.concat();
            players.sort();
            players
        };
        players(self) == players(old) && !self.forfeit && !self.friendly
    }

    pub fn keys(&self, campaign: &Campaign) -> StepKeys {
        let names = |players: &[PlayerId]| {
            edit::list(players.iter().map(|&player| campaign.player(player)))
        };
        let world = |world: SpaceId| Value::from(campaign.atlas.label(world));
        let [ours, theirs] = &self.teams;
        let opponent = match theirs[..] {
            [only] => campaign.player(only).into(),
            _ => names(theirs),
        };
        let keys = [
            (Key::Allies, (ours.len() > 1).then(|| names(&ours[1..]))),
            (Key::Opponent, Some(opponent)),
            (Key::Result, Some(self.verdict.key().into())),
            (Key::Forfeit, self.forfeit.then(|| true.into())),
            (Key::Friendly, self.friendly.then(|| true.into())),
            (Key::World, self.world.map(world)),
            (Key::TheirWorld, self.their_world.map(world)),
            (Key::Points, self.size.map(Value::from)),
            (Key::Date, self.date.map(Value::from)),
            (Key::Note, self.note.as_ref().map(Value::from)),
        ];
        let given = |(key, value): (Key, Option<Value>)| Some((key, value?));
        keys.into_iter().filter_map(given).collect()
    }

    pub fn step(&self, campaign: &Campaign) -> Table {
        step_of(campaign, self.teams[0][0], "game", self.keys(campaign))
    }
}

pub fn step_of(campaign: &Campaign, player: PlayerId, verb: &str, keys: StepKeys) -> Table {
    let head = [
        (Key::Player, campaign.player(player).into()),
        (Key::Do, verb.into()),
    ];
    edit::table(head.into_iter().chain(keys))
}

pub fn claim_keys(campaign: &Campaign, world: SpaceId) -> StepKeys {
    vec![(Key::World, campaign.atlas.label(world).into())]
}

pub fn extra_keys(key: &str, count: u32) -> StepKeys {
    let count = (count != 1).then(|| (Key::Count, count.into()));
    [(Key::For, key.into())].into_iter().chain(count).collect()
}
