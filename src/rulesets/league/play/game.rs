//! A game: who may meet in it, and all that follows from its result.

use super::facts::LeagueEvent;
use super::refusal::{Barrier, LeagueRefusal};
use super::view::{AsLeague, League};
use super::{levels, points, spoils, tally};
use crate::campaign::{PlayerId, Step};
use crate::input::field::At;
use crate::map::SpaceId;
use crate::play::{Battle, Deed, EventKind, Refusal, Replay};
use crate::rulesets::league::Contest;
use crate::rulesets::league::steps::{Game, Verdict};

/// One of a game's two teams.
pub struct Team {
    /// The lead comes first.
    pub players: Vec<PlayerId>,
    pub verdict: Verdict,
    /// It lost by forfeit.
    pub has_forfeited: bool,
    /// Whether the game counts for its lead.
    pub counts_for_lead: bool,
    /// The lead's.
    pub contender: PlayerId,
    /// Where its points are tallied.
    pub world: Option<SpaceId>,
}

impl League<'_> {
    pub fn can_meet(self, one: PlayerId, other: PlayerId) -> bool {
        self.contender_of(one) != self.contender_of(other)
    }

    /// Whom the player could meet in a game that is not a friendly.
    pub fn rivals_of(self, player: PlayerId) -> Vec<PlayerId> {
        self.playing()
            .filter(|&other| self.can_meet(player, other))
            .collect()
    }

    /// The worlds that a game can be fought over.
    pub fn battlefields(self) -> Vec<SpaceId> {
        let worlds = self.map.ids();
        worlds
            .filter(|&world| !self.kind(world).unownable)
            .collect()
    }

    /// In this round, friendlies aside.
    pub fn games_this_round(self, player: PlayerId) -> u32 {
        self.season.round.games[player]
    }

    pub fn have_met_this_round(self, [one, other]: [PlayerId; 2]) -> bool {
        self.season.meetings[one][other] > self.season.round.earlier_meetings[one][other]
    }

    pub fn next_game_counts(self, player: PlayerId) -> bool {
        let limit = self.settings.games_counted;
        limit.is_none_or(|limit| self.games_this_round(player) < limit)
    }
}

pub fn play_game(replay: &mut Replay<'_, '_>, step: &Step, game: &Game) {
    check_players(replay, step, game);
    check_worlds(replay, step, game);
    let battle = battle_of(replay, step, game);
    replay.tell(step.player, EventKind::Fought(Box::new(battle.clone())));
    if !game.friendly {
        count(replay, &battle, game);
    }
    let mut entries = game.fight.units.iter();
    let casualty = entries.find(|entry| entry.reports_anything());
    if let Some(entry) = casualty.filter(|_| game.friendly) {
        replay.refuse(entry.unit.name.span, LeagueRefusal::CasualtiesInFriendly);
    }
    if !game.friendly || game.fight.forfeit || casualty.is_some() {
        replay.apply_casualties(step, &battle, &game.fight, &[]);
    }
    replay.out.state.battles.push(battle);
}

fn check_players(replay: &mut Replay<'_, '_>, step: &Step, game: &Game) {
    let mut seen = vec![step.player];
    for other in game.allies.iter().chain(&game.opponents) {
        if seen.contains(&other.value) {
            return replay.refuse(other.span, LeagueRefusal::ListedTwice(other.value));
        }
        if !replay.out.state.is_playing(other.value) {
            replay.refuse(other.span, Refusal::NotPlaying(other.value));
        }
        seen.push(other.value);
    }
    let league = replay.league();
    let team = &seen[..=game.allies.len()];
    let clash = game.opponents.iter().find_map(|opponent| {
        let is_comrade = |&&player: &&PlayerId| !league.can_meet(player, opponent.value);
        Some((*team.iter().find(is_comrade)?, opponent))
    });
    if let Some((player, opponent)) = clash.filter(|_| !game.friendly) {
        let refusal = LeagueRefusal::SameSide {
            players: [player, opponent.value],
            side: league.contender_of(player),
            legal: league.rivals_of(player),
        };
        replay.refuse(opponent.span, refusal);
    }
}

fn check_worlds(replay: &mut Replay<'_, '_>, step: &Step, game: &Game) {
    let contest = replay.league().settings.contest;
    if let Some(world) = game.their_world.filter(|_| contest != Contest::Tally) {
        replay.refuse(world.span, LeagueRefusal::NoTallies);
    }
    if game.friendly || !contest.has_levels() {
        return;
    }
    if game.world.is_none() {
        let legal = replay.league().battlefields();
        replay.refuse(step.span, LeagueRefusal::NoWorld { legal });
    }
    for world in game.world.into_iter().chain(game.their_world) {
        if replay.out.state.kind(world.value).unownable {
            let deed = (step.player, Deed::new("fight over"));
            replay.check_world(deed, world, Err(Barrier::Unownable), |replay| {
                replay.league().battlefields()
            });
        }
    }
}

fn battle_of(replay: &Replay<'_, '_>, step: &Step, game: &Game) -> Battle {
    let ids = |players: &[At<PlayerId>]| players.iter().map(|player| player.value).collect();
    let lead_opponent = game.opponents[0].value;
    Battle {
        points: game.size.or(replay.league().round().size),
        result: game.fight.outcome(),
        forfeit: game.fight.forfeit,
        friendly: game.friendly,
        step: Some(replay.step_index()),
        noun: if game.friendly { "friendly" } else { "game" },
        attacking_allies: ids(&game.allies),
        defending_allies: ids(&game.opponents[1..]),
        world: game.world.map(|world| world.value),
        ..Battle::new(step.player, Some(lead_opponent), replay.number, "game")
    }
}

fn count(replay: &mut Replay<'_, '_>, battle: &Battle, game: &Game) {
    let league = replay.league();
    let contest = league.settings.contest;
    let team = |players: Vec<PlayerId>, verdict: Verdict, world: Option<At<SpaceId>>| Team {
        verdict,
        has_forfeited: battle.forfeit && verdict == Verdict::Lost,
        counts_for_lead: league.next_game_counts(players[0]),
        contender: league.contender_of(players[0]),
        world: world.map(|world| world.value),
        players,
    };
    let ours = team(battle.attackers(), game.verdict, game.world);
    let their_world = game.their_world.or(game.world);
    let theirs = team(battle.defenders(), game.verdict.reversed(), their_world);
    let pairings = [(&ours, &theirs), (&theirs, &ours)];
    for (team, rivals) in pairings {
        for &player in &team.players {
            let earned = points::earn(replay, player, team, rivals, battle.points.unwrap_or(0));
            if let Some(world) = team.world.filter(|_| contest == Contest::Tally) {
                tally::commit(replay, player, world, earned);
            }
            note_game(replay, player, team.verdict, &rivals.players);
        }
    }
    for (team, rivals) in pairings
        .into_iter()
        .filter(|(team, _)| team.counts_for_lead)
    {
        match (contest, battle.world, team.verdict) {
            (Contest::Shift, Some(world), Verdict::Won) => {
                levels::shift(replay, world, team.contender, rivals.contender);
            }
            (Contest::Take, ..) => spoils::gain(replay, team, rivals.contender),
            _ => {}
        }
    }
    levels::settle_all(replay);
}

fn note_game(replay: &mut Replay<'_, '_>, player: PlayerId, verdict: Verdict, rivals: &[PlayerId]) {
    let season = replay.season();
    let record = &mut season.records[player];
    *verdict.pick(&mut record.won, &mut record.drawn, &mut record.lost) += 1;
    season.round.games[player] += 1;
    for &rival in rivals {
        season.meetings[player][rival] += 1;
    }
}

pub fn defect(replay: &mut Replay<'_, '_>, player: PlayerId, side: At<PlayerId>) {
    let from = replay.out.state.contender_of(player);
    let to = side.value;
    if from == to {
        return replay.refuse(side.span, LeagueRefusal::AlreadyOnSide { player, side: to });
    }
    if !replay.out.state.is_playing(to) {
        return replay.refuse(side.span, Refusal::NotPlaying(to));
    }
    replay.out.state.players[player].side = Some(to);
    // Until a game is played, the round has not begun, and its fixtures must not pair team-mates.
    if replay.out.state.battles.is_empty() {
        let worlds = replay.out.state.held_by(to).count();
        let opening = &mut replay.season().round.openings[player];
        opening.contender = to;
        opening.worlds = worlds;
    }
    replay.tell(player, LeagueEvent::Defected { from, to });
}
