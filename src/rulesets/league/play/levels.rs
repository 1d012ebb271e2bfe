//! Each contender's level on each world, and who holds it by that.

use super::facts::LeagueEvent;
use super::refusal::LeagueRefusal;
use super::view::{AsLeague, League};
use crate::army::ArmyId;
use crate::campaign::{Adjustment, Level, PlayerId, Turn};
use crate::input::field::At;
use crate::map::SpaceId;
use crate::play::{EventKind, FaultLevel, Refusal, Replay};
use crate::rulesets::league::{Contest, Settings};

impl League<'_> {
    pub fn has_levels(self) -> bool {
        self.settings.contest.has_levels()
    }

    /// It is 0 for one who has left, or has yet to join.
    pub fn level(self, world: SpaceId, contender: PlayerId) -> u32 {
        self.season.levels[world][contender]
    }

    /// What the contender's level on this world adds to its holdings.
    pub fn worth_of_level(self, world: SpaceId, contender: PlayerId) -> i64 {
        let is_on_map = self.is_contender(contender) && self.is_playing(contender);
        if !self.has_levels() || !is_on_map || self.kind(world).unownable {
            return 0;
        }
        self.settings
            .levels
            .score_of(self.level(world, contender))
            .into()
    }

    pub fn worth_of_levels(self, contender: PlayerId) -> i64 {
        let worlds = self.map.ids();
        worlds
            .map(|world| self.worth_of_level(world, contender))
            .sum()
    }

    /// The most that a world's levels add up to.
    pub fn pool_of_levels(self) -> Option<u32> {
        let is_shift = self.settings.contest == Contest::Shift;
        self.settings.levels.pool.filter(|_| is_shift)
    }

    fn sum_of_levels(self, world: SpaceId) -> i64 {
        self.season.levels[world]
            .iter()
            .copied()
            .map(i64::from)
            .sum()
    }

    fn rightful_holder(self, world: SpaceId) -> Option<PlayerId> {
        let level = |contender: PlayerId| self.level(world, contender);
        let highest = self.in_contention().map(level).max()?;
        if highest < self.settings.levels.holds_at || self.kind(world).unownable {
            return None;
        }
        let leaders = self
            .in_contention()
            .filter(|&contender| level(contender) == highest);
        let keeper = leaders
            .clone()
            .find(|&leader| self.owner(world) == Some(leader));
        keeper.or_else(|| leaders.clone().next().filter(|_| leaders.count() == 1))
    }
}

/// The loser drops, and then the winner gains.
pub fn shift(replay: &mut Replay<'_, '_>, world: SpaceId, winner: PlayerId, loser: PlayerId) {
    let league = replay.league();
    let rules = &league.settings.levels;
    let spare = league.level(world, loser).saturating_sub(rules.least);
    let dropped = rules.loss.min(spare);
    let wanted = rules
        .win
        .min(rules.most.saturating_sub(league.level(world, winner)));
    let in_use = league.sum_of_levels(world) - i64::from(dropped);
    let room = |pool: u32| u32::try_from(i64::from(pool) - in_use).unwrap_or(0);
    let free = league.pool_of_levels().map_or(wanted, room).min(wanted);
    let taken = (wanted - free).min(spare - dropped);
    let lowered = league.level(world, loser) - dropped - taken;
    change(replay, world, loser, lowered);
    raise(replay, world, winner, free + taken);
}

pub fn raise(replay: &mut Replay<'_, '_>, world: SpaceId, contender: PlayerId, by: u32) {
    let league = replay.league();
    let level = league.level(world, contender);
    let room = league.settings.levels.most.saturating_sub(level);
    change(replay, world, contender, level + by.min(room));
}

fn change(replay: &mut Replay<'_, '_>, world: SpaceId, contender: PlayerId, to: u32) {
    let from = std::mem::replace(&mut replay.season().levels[world][contender], to);
    if from != to && replay.league().has_levels() {
        replay.tell(contender, LeagueEvent::Level { world, from, to });
    }
}

pub fn settle_all(replay: &mut Replay<'_, '_>) {
    if replay.league().has_levels() {
        replay
            .out
            .state
            .map
            .ids()
            .for_each(|world| settle(replay, world));
    }
}

fn settle(replay: &mut Replay<'_, '_>, world: SpaceId) {
    let from = replay.out.state.owner(world);
    let holder = replay.league().rightful_holder(world);
    if holder == from || !replay.league().has_levels() {
        return;
    }
    replay.out.state.hand_over(world, holder, ArmyId::FIRST);
    match holder {
        None => replay.tell(from, LeagueEvent::LostHold(world)),
        Some(_) if replay.number == 0 => replay.tell(holder, EventKind::HeldFromStart(world)),
        Some(_) => replay.tell(holder, EventKind::Captured { world, from }),
    }
}

/// Contenders get their levels as they join: what a space gives them, and the usual one elsewhere.
pub fn start(replay: &mut Replay<'_, '_>, newcomers: &[PlayerId]) {
    let is_contender = |&player: &PlayerId| replay.league().is_contender(player);
    let contenders: Vec<PlayerId> = newcomers.iter().copied().filter(is_contender).collect();
    if contenders.is_empty() {
        return;
    }
    for &contender in &contenders {
        give_usual_levels(replay, contender);
    }
    give_first_levels(replay, |level| contenders.contains(&level.contender));
    settle_all(replay);
}

pub fn withdraw(replay: &mut Replay<'_, '_>, leaver: PlayerId) {
    if replay.league().is_contender(leaver) {
        replay
            .season()
            .levels
            .iter_mut()
            .for_each(|levels| levels[leaver] = 0);
        settle_all(replay);
    }
}

/// One who comes back starts afresh, with a head start only on a home that they got back.
pub fn restore(replay: &mut Replay<'_, '_>, player: PlayerId) {
    if replay.league().is_contender(player) {
        let home = replay.out.state.held_by(player).next();
        give_usual_levels(replay, player);
        give_first_levels(replay, |level| {
            level.contender == player && Some(level.world) == home
        });
        settle_all(replay);
    }
}

fn give_usual_levels(replay: &mut Replay<'_, '_>, contender: PlayerId) {
    let usual = replay.league().settings.levels.first();
    replay
        .season()
        .levels
        .iter_mut()
        .for_each(|levels| levels[contender] = usual);
}

/// Those of the levels that the map's spaces give that are due now.
fn give_first_levels(replay: &mut Replay<'_, '_>, is_due: impl Fn(&Level) -> bool) {
    let campaign = replay.out.state.campaign;
    let later = campaign
        .turns
        .iter()
        .take(replay.number)
        .flat_map(|turn| &turn.levels);
    let due: Vec<Level> = campaign
        .levels
        .iter()
        .chain(later)
        .copied()
        .filter(is_due)
        .collect();
    for &Level {
        world,
        contender,
        level,
        ..
    } in &due
    {
        replay.season().levels[world][contender] = level;
        if replay.league().has_levels() {
            replay.tell(contender, LeagueEvent::FirstLevel { world, level });
        }
    }
    // Games may have filled a pool by the time that a joiner comes, and that is no fault of the set-up.
    check(replay, &due, replay.number == 0);
}

fn check(replay: &mut Replay<'_, '_>, given: &[Level], must_fit_pool: bool) {
    for level in given {
        if !replay
            .league()
            .settings
            .levels
            .range()
            .contains(&level.level)
        {
            return replay.refuse(level.span, LeagueRefusal::LevelOutOfRange(level.level));
        }
    }
    let Some(pool) = replay.league().pool_of_levels().filter(|_| must_fit_pool) else {
        return;
    };
    for of_world in given.chunk_by(|one, other| one.world == other.world) {
        let Level { span, world, .. } = of_world[0];
        let total = replay.league().sum_of_levels(world);
        if total > pool.into() {
            replay.refuse(span, LeagueRefusal::PoolOverfull { world, total, pool });
        }
    }
}

/// New worlds get their levels, and the old ones keep within a range that has changed.
pub fn adopt_changes(replay: &mut Replay<'_, '_>, turn: &Turn) {
    let league = replay.league();
    let rules = league.settings.levels.clone();
    let known = league.season.levels.len();
    let contenders: Vec<PlayerId> = league.in_contention().collect();
    let mut usual = vec![0; league.players.len()];
    contenders
        .iter()
        .for_each(|&contender| usual[contender] = rules.first());
    let earlier = Settings::of(league.campaign.rules_in(replay.number - 1));
    if earlier.levels.range() != rules.range() {
        for world in SpaceId::all(known) {
            for &contender in &contenders {
                let level = replay.league().level(world, contender);
                change(
                    replay,
                    world,
                    contender,
                    level.clamp(rules.least, rules.most),
                );
            }
        }
    }
    let count = turn.map.ids().len();
    if count > known {
        replay.season().levels.resize(count, usual);
        give_first_levels(replay, |level| {
            level.world.index() >= known && contenders.contains(&level.contender)
        });
        turn.map
            .ids()
            .skip(known)
            .for_each(|world| settle(replay, world));
    }
}

pub fn adjust(replay: &mut Replay<'_, '_>, world: At<SpaceId>, adjustment: &Adjustment) {
    if !replay.league().has_levels() {
        if let Some(level) = adjustment.levels.first() {
            replay.refuse(level.span, LeagueRefusal::NoLevels);
        }
        return;
    }
    for level in &adjustment.levels {
        if !replay.out.state.is_playing(level.contender) {
            replay.refuse(level.span, Refusal::NotPlaying(level.contender));
        }
        change(replay, level.world, level.contender, level.level);
    }
    check(replay, &adjustment.levels, true);
    match adjustment.owner {
        None => settle(replay, world.value),
        Some(Some(owner)) if replay.league().rightful_holder(world.value) != Some(owner) => {
            let warning = LeagueRefusal::HoldTooWeak {
                world: world.value,
                owner,
            };
            if !replay.is_settled() {
                replay.fault(world.span, warning.into(), FaultLevel::Warning);
            }
        }
        Some(_) => {}
    }
}
