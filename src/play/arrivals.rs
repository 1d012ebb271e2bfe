//! The set-up, and the start of a turn: who joins, who leaves, and who goes first.

use super::bookkeeping::Replay;
use super::event::EventKind;
use super::refusal::{FaultLevel, Refusal};
use super::state::{Cause, Ending, Holding, PlayerState, Presence, State};
use crate::army::ArmyId;
use crate::campaign::{Campaign, Player, PlayerId, SpaceSetup, Turn};
use crate::input::field::At;
use crate::input::names;
use crate::map::SpaceId;
use crate::rules::HouseRule;

impl<'c> State<'c> {
    /// Before anyone has joined.
    pub fn unset(campaign: &'c Campaign) -> Self {
        let holding = |&SpaceSetup {
                           kind,
                           owner,
                           garrison,
                           rule,
                       }: &SpaceSetup| Holding {
            kind,
            owner,
            garrison,
            rule,
        };
        let side = |player: &Player| PlayerState {
            presence: Presence::Awaited,
            banked: player.score,
            accrued: 0,
            armies_at: player
                .armies
                .iter()
                .filter_map(|army| Some(army.at.or(player.home)?.value))
                .collect(),
            units: player.units.clone(),
            side: player.side,
        };
        Self {
            campaign,
            rules: &campaign.rules,
            map: &campaign.first_map,
            turn: 1,
            open: false,
            spaces: campaign.spaces.iter().map(holding).collect(),
            players: campaign.players.iter().map(side).collect(),
            battles: Vec::new(),
            order: None,
            progress: campaign.rules.rule_set.first_progress(campaign),
            ending: None,
        }
    }
}

impl<'c> Replay<'c, '_> {
    pub fn set_up(&mut self) {
        let campaign = self.out.state.campaign;
        self.admit(1);
        for (world, space) in SpaceId::each(&campaign.spaces) {
            if let Some(owner) = space
                .owner
                .filter(|&owner| !campaign.players[owner].lives_at(world))
                .filter(|&owner| self.out.state.owner(world) == Some(owner))
            {
                self.tell(owner, EventKind::HeldFromStart(world));
            }
        }
        for player in campaign.player_ids() {
            self.check_first_pools(player);
            self.warn_if_backdated(player);
        }
        self.out.first_scores = self.out.state.scores();
        self.out.first_standings = self.out.state.standings();
        self.out.first_holdings = self.out.state.spaces.clone();
    }

    /// A player who was typed in after play began, with no `joins`, would seem to have been there all along.
    fn warn_if_backdated(&mut self, player: PlayerId) {
        let campaign = self.out.state.campaign;
        let setup = &campaign.players[player];
        let settled = || {
            campaign
                .turns
                .iter()
                .filter_map(|turn| Some((turn, &turn.result.as_ref()?.value)))
        };
        let is_stranger = settled().all(|(turn, result)| {
            result.scores.len() >= 2
                && !result.scores.keys().any(|name| {
                    names::same(name, &setup.name) || campaign.find_player_or_side(name).is_err()
                })
                && !turn.involves(player)
                && turn.allow.is_none()
        });
        if setup.joins == 1 && campaign.is_settled(1) && is_stranger {
            let joins = settled().count() + 1;
            self.fault(
                setup.span,
                Refusal::Backdated { player, joins },
                FaultLevel::Warning,
            );
        }
    }

    /// Starts the next turn, which is `None` if it is not in the file yet. Returns an ending that the turn overrides.
    pub fn begin(&mut self, turn: Option<&'c Turn>) -> Option<Ending> {
        self.number += 1;
        self.turn = turn;
        let state = &mut self.out.state;
        state.turn = self.number;
        state.open = false;
        state.battles.clear();
        state.order = None;
        state.rules.rule_set.clear_turn(state);
        if let Some(turn) = turn {
            self.change_rules(turn);
            self.change_map(turn);
            self.rule_set().adopt_changes(self, turn);
        }
        let played = turn.filter(|turn| !turn.is_blank());
        if self.out.state.ending.is_none() || played.is_some() {
            self.come_and_go();
        }
        self.rule_set().prepare_turn(self);
        let (turn, ending) = turn.zip(self.out.state.ending.clone())?;
        // Someone may concede after the coming turn has been prepared, and that is no fault of the turn's.
        let is_open = turn.result.is_none() && turn.open.is_none_or(|open| open.value);
        let is_prepared_only = is_open && !turn.has_play();
        if ending.cause == Cause::Conceded && is_prepared_only && turn.allow.is_none() {
            return None;
        }
        if played.is_none() && turn.allow.is_none() {
            if turn.only_waits() {
                // It was written before anyone knew that the turn before it would be the last, and never happens.
                self.out.events.retain(|event| event.turn < self.number);
            } else {
                self.fault(turn.span, Refusal::AfterTheEnd(ending), FaultLevel::Due);
            }
            return None;
        }
        self.refuse(turn.span, Refusal::AfterTheEnd(ending));
        self.out.state.ending.take()
    }

    fn change_rules(&mut self, turn: &'c Turn) {
        let before = std::mem::replace(&mut self.out.state.rules, &turn.rules);
        let is_new = |rule: &&HouseRule| {
            !before
                .house
                .iter()
                .any(|old| old.setting == rule.setting && old.value == rule.value)
        };
        let changed = turn.rules.house.iter().filter(is_new);
        let changed: Vec<String> = changed
            .map(|rule| format!("{} = {}", rule.setting, rule.value))
            .collect();
        if !changed.is_empty() {
            self.tell(None, EventKind::HouseRules(changed));
        }
    }

    fn come_and_go(&mut self) {
        let state = &self.out.state;
        let leaves_now = |&player: &PlayerId| state.campaign.players[player].leaves_in(self.number);
        let leavers: Vec<PlayerId> = state.playing().filter(leaves_now).collect();
        // If everyone leaves, they are ranked as they stood before they did.
        let best_leavers = state.best_of(leavers.iter().copied());
        for &player in &leavers {
            self.leave(player);
        }
        for player in self.out.state.campaign.player_ids() {
            if self.out.state.campaign.players[player].returns_in(self.number) {
                self.readmit(player);
            }
        }
        if self.number > 1 {
            self.admit(self.number);
        }
        let remaining: Vec<PlayerId> = self.out.state.playing().collect();
        match remaining.len() {
            _ if leavers.is_empty() || !self.rule_set().ends_without_opponents() => {}
            0 => self.end(Cause::Conceded, best_leavers),
            1 => self.end(Cause::Conceded, remaining),
            _ => {}
        }
    }

    fn leave(&mut self, player: PlayerId) {
        let state = &mut self.out.state;
        let home = state.campaign.players[player].home();
        let kept = home.filter(|_| state.rules.rule_set.leavers_keep_home());
        let released: Vec<SpaceId> = state
            .held_by(player)
            .filter(|&world| Some(world) != kept)
            .collect();
        for &world in &released {
            state.hand_over(world, None, ArmyId::FIRST);
        }
        state.players[player].presence = Presence::Left;
        self.tell(player, EventKind::Left { released });
        self.rule_set().see_off(self, player);
    }

    /// They get their home back, unless it is another's by now.
    fn readmit(&mut self, player: PlayerId) {
        let state = &mut self.out.state;
        let home = state.campaign.players[player].home();
        let home = home.filter(|&home| state.owner(home).is_none_or(|owner| owner == player));
        if let Some(home) = home {
            state.hand_over(home, Some(player), ArmyId::FIRST);
        }
        state.players[player].presence = Presence::Playing;
        self.tell(player, EventKind::Returned { home });
        self.rule_set().welcome_back(self, player);
    }

    /// Every newcomer has a home before any of them does anything.
    fn admit(&mut self, turn: usize) {
        let campaign = self.out.state.campaign;
        let everyone = PlayerId::all(campaign.players.len());
        let newcomers: Vec<PlayerId> = everyone
            .filter(|&player| campaign.players[player].joins == turn)
            .collect();
        for &player in &newcomers {
            let Player { home, score, .. } = campaign.players[player];
            if let Some(home) = home {
                self.settle_home(player, home, turn);
            }
            self.out.state.players[player].presence = Presence::Playing;
            self.out.state.bank_for_side(player, score);
            let home = home.map(|home| home.value);
            self.tell(player, EventKind::Joined { home, score });
        }
        self.rule_set().welcome(self, &newcomers);
    }

    fn settle_home(&mut self, player: PlayerId, home: At<SpaceId>, turn: usize) {
        let state = &mut self.out.state;
        // At set-up, a home with another owner has already fallen.
        let holder = if turn == 1 {
            state.native(home.value)
        } else {
            state.owner(home.value)
        };
        if turn > 1 || state.owner(home.value).is_none() {
            let setup = state.campaign.spaces.get(home.value.index());
            let garrison = setup
                .filter(|setup| setup.owner.is_none())
                .map(|setup| setup.garrison);
            state.hand_over(home.value, Some(player), garrison.unwrap_or(ArmyId::FIRST));
        }
        state.spaces[home.value].kind = state.rules.kind_of_home();
        if let Some(by) = holder {
            self.refuse(
                home.span,
                Refusal::HomeTaken {
                    player,
                    home: home.value,
                    by,
                },
            );
        }
    }

    pub fn check_order(&mut self, order: &At<Vec<PlayerId>>) {
        let state = &self.out.state;
        let times = |player: PlayerId| {
            order
                .value
                .iter()
                .filter(|&&listed| listed == player)
                .count()
        };
        let absent: Vec<PlayerId> = state
            .playing()
            .filter(|&player| times(player) == 0)
            .collect();
        let repeated: Vec<PlayerId> = state
            .playing()
            .filter(|&player| times(player) > 1)
            .collect();
        let others = state
            .campaign
            .player_ids()
            .filter(|&player| !state.is_playing(player));
        let strangers: Vec<PlayerId> = others.filter(|&player| times(player) > 0).collect();
        if !(absent.is_empty() && repeated.is_empty() && strangers.is_empty()) {
            self.refuse(
                order.span,
                Refusal::BadOrder {
                    absent,
                    repeated,
                    strangers,
                },
            );
        }
    }
}
