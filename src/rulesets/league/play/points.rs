//! The points for games and extras, and what a contender's worlds are worth.

use std::cmp::Ordering;

use super::facts::{Earning, LeagueEvent};
use super::game::Team;
use super::season::Upset;
use super::view::{AsLeague, League};
use crate::campaign::PlayerId;
use crate::play::Replay;
use crate::rulesets::league::steps::Verdict;

impl League<'_> {
    /// A player's, or those that a side's players earned for it.
    pub fn points(self, player: PlayerId) -> i64 {
        let record = self.record(player);
        record.from_games + record.from_extras + self.players[player].banked
    }

    pub fn points_this_round(self, player: PlayerId) -> i64 {
        self.points(player) - self.season.round.openings[player].points
    }

    /// The worth of the worlds held now, and of the levels on every world.
    pub fn holdings(self, contender: PlayerId) -> i64 {
        self.worth(contender) + self.worth_of_levels(contender)
    }

    /// For a game of this size, before any upset and the stakes.
    pub fn points_for(self, verdict: Verdict, size: u32) -> i64 {
        let earn = &self.settings.earn;
        let row = earn.by_size.iter().rfind(|row| row.from <= size);
        let by_size = row.and_then(|row| verdict.pick(row.win, row.draw, row.loss));
        by_size
            .unwrap_or(verdict.pick(earn.win, earn.draw, earn.loss))
            .into()
    }

    /// How many of this extra the player has entered in this round.
    pub fn extras_this_round(self, player: PlayerId, key: &str) -> i64 {
        let entered = self.season.round.extras.get(&(player, key.to_owned()));
        entered.copied().unwrap_or(0)
    }

    /// By how much the player began the round behind the nearest of these, if behind them all.
    fn deficit(self, player: PlayerId, rivals: &[PlayerId]) -> Option<i64> {
        let points = |player: PlayerId| self.season.round.openings[player].points;
        let nearest = rivals.iter().map(|&rival| points(rival)).min()?;
        Some(nearest - points(player)).filter(|&gap| gap > 0)
    }
}

/// Returns what the player earned.
pub fn earn(
    replay: &mut Replay<'_, '_>,
    player: PlayerId,
    team: &Team,
    rivals: &Team,
    size: u32,
) -> i64 {
    let has_won = team.verdict == Verdict::Won;
    let deficit = replay
        .league()
        .deficit(player, &rivals.players)
        .filter(|_| has_won);
    if let Some(gap) = deficit {
        note_upset(replay, player, &rivals.players, gap);
    }
    let league = replay.league();
    let limit = league.settings.games_counted;
    if let Some(limit) = limit.filter(|_| !league.next_game_counts(player)) {
        replay.tell(player, LeagueEvent::Uncounted { limit });
        return 0;
    }
    if team.has_forfeited {
        return 0;
    }
    let earning = Earning {
        verdict: team.verdict,
        for_result: league.points_for(team.verdict, size),
        for_upset: deficit.map_or(0, |_| league.settings.earn.upset.into()),
        stakes: league.round().stakes.into(),
    };
    let side = league.players[player].side;
    for earner in side.into_iter().chain([player]) {
        replay.season().records[earner].from_games += earning.points();
    }
    let total = replay.league().points(player);
    replay.tell(
        player,
        LeagueEvent::Earned {
            earning,
            side,
            total,
        },
    );
    earning.points()
}

fn note_upset(replay: &mut Replay<'_, '_>, winner: PlayerId, losers: &[PlayerId], gap: i64) {
    let round = replay.number;
    let upsets = &mut replay.season().greatest_upsets;
    match gap.cmp(&upsets.first().map_or(0, |upset| upset.gap)) {
        Ordering::Less => return,
        Ordering::Equal if upsets.iter().any(|upset| upset.winner == winner) => return,
        Ordering::Equal => {}
        Ordering::Greater => upsets.clear(),
    }
    upsets.push(Upset {
        winner,
        losers: losers.to_vec(),
        gap,
        round,
    });
}

pub fn earn_extra(replay: &mut Replay<'_, '_>, player: PlayerId, key: &str, count: u32) {
    let league = replay.league();
    let rule = &league.settings.extras[key];
    let room = |most: u32| (i64::from(most) - league.extras_this_round(player, key)).max(0);
    let counted = rule.most.map_or(i64::MAX, room).min(count.into());
    let points = counted * i64::from(rule.points);
    let side = league.players[player].side;
    let season = replay.season();
    for earner in side.into_iter().chain([player]) {
        season.records[earner].from_extras += points;
    }
    *season
        .round
        .extras
        .entry((player, key.to_owned()))
        .or_default() += i64::from(count);
    *season.records[player]
        .extras
        .entry(key.to_owned())
        .or_default() += i64::from(count);
    let event = LeagueEvent::Extra {
        key: key.to_owned(),
        count,
        counted,
        points,
        side,
        total: replay.league().points(player),
    };
    replay.tell(player, event);
}
