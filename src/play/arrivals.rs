//! The set-up, and the start of a turn: who joins, who leaves, and who goes first.

use super::bookkeeping::Replay;
use super::event::EventKind;
use super::refusal::{FaultLevel, Refusal};
use super::state::{Cause, Ending, Holding, Presence, RuleSetState, Side, State};
use crate::army::ArmyId;
use crate::campaign::{Campaign, Player, PlayerId, SpaceSetup, Turn};
use crate::input::field::At;
use crate::input::names;
use crate::map::SpaceId;
use crate::rules::{HouseRule, RuleSet};

impl<'c> State<'c> {
    /// Before anyone has joined.
    pub(super) fn unset(campaign: &'c Campaign) -> Self {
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
        let side = |player: &Player| Side {
            presence: Presence::Awaited,
            banked: player.score,
            armies_at: player
                .armies
                .iter()
                .map(|army| army.at.unwrap_or(player.home).value)
                .collect(),
            units: player.units.clone(),
            used: Vec::new(),
            heir: None,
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
            own: match campaign.rules.set {
                RuleSet::Conquest(_) => RuleSetState::Conquest(Default::default()),
                RuleSet::Stellar(_) => RuleSetState::Stellar(Default::default()),
            },
            ending: None,
        }
    }
}

impl<'c> Replay<'c, '_> {
    pub(super) fn set_up(&mut self) {
        let campaign = self.out.state.campaign;
        self.admit(1);
        for (world, space) in SpaceId::each(&campaign.spaces) {
            if let Some(owner) = space
                .owner
                .filter(|&owner| campaign.players[owner].home.value != world)
            {
                self.tell(owner, EventKind::HeldFromStart(world));
            }
        }
        for player in campaign.player_ids() {
            self.check_first_pools(player);
            self.warn_if_backdated(player);
        }
        self.out.first_holdings = self.out.state.spaces.clone();
    }

    /// A player who was typed in after play began, with no `joins`, would seem to have been there all along.
    fn warn_if_backdated(&mut self, player: PlayerId) {
        let campaign = self.out.state.campaign;
        let own = &campaign.players[player];
        let settled = || {
            campaign
                .turns
                .iter()
                .filter_map(|turn| Some((turn, &turn.result.as_ref()?.value)))
        };
        let is_stranger = settled().all(|(turn, result)| {
            result.scores.len() >= 2
                && !result
                    .scores
                    .keys()
                    .any(|name| names::same(name, &own.name) || campaign.find_player(name).is_err())
                && turn.orders.iter().all(|orders| orders.player != player)
                && turn.steps.iter().all(|step| step.player != player)
                && turn.allow.is_none()
        });
        if own.joins == 1 && campaign.is_settled(1) && is_stranger {
            let joins = settled().count() + 1;
            self.fault(
                own.span,
                Refusal::Backdated { player, joins },
                FaultLevel::Warning,
            );
        }
    }

    /// Starts the next turn, which is `None` if it is not in the file yet. Returns an ending that the turn overrides.
    pub(super) fn begin(&mut self, turn: Option<&'c Turn>) -> Option<Ending> {
        self.number += 1;
        self.turn = turn;
        let state = &mut self.out.state;
        state.turn = self.number;
        state.open = false;
        state.battles.clear();
        state.order = None;
        if let RuleSetState::Conquest(phase) = &mut state.own {
            *phase = Default::default();
        }
        if let Some(turn) = turn {
            self.change_rules(turn);
            self.change_map(turn);
        }
        let played = turn.filter(|turn| !turn.is_blank());
        if self.out.state.ending.is_none() || played.is_some() {
            self.come_and_go();
        }
        if let RuleSet::Stellar(_) = self.out.state.rules.set {
            self.fix_benefits();
        }
        let (turn, ending) = turn.zip(self.out.state.ending.clone())?;
        if played.is_none() && turn.allow.is_none() {
            // A turn that only waits was written before anyone knew that the one before it would be the last.
            let level = if turn.only_waits() {
                FaultLevel::Warning
            } else {
                FaultLevel::Due
            };
            self.fault(turn.span, Refusal::AfterTheEnd(ending), level);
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
        let leaves_now =
            |&player: &PlayerId| state.campaign.players[player].leaves == Some(self.number);
        let leavers: Vec<PlayerId> = state.playing().filter(leaves_now).collect();
        // If everyone leaves, they are ranked as they stood before they did.
        let best_leavers = state.best_of(leavers.iter().copied());
        for &player in &leavers {
            self.leave(player);
        }
        if self.number > 1 {
            self.admit(self.number);
        }
        let remaining: Vec<PlayerId> = self.out.state.playing().collect();
        match remaining.len() {
            _ if leavers.is_empty() => {}
            0 => self.end(Cause::Conceded, best_leavers),
            1 => self.end(Cause::Conceded, remaining),
            _ => {}
        }
    }

    fn leave(&mut self, player: PlayerId) {
        let state = &mut self.out.state;
        let kept = match state.rules.set {
            RuleSet::Conquest(_) => Some(state.campaign.players[player].home.value),
            RuleSet::Stellar(_) => None,
        };
        let released: Vec<SpaceId> = state
            .held_by(player)
            .filter(|&world| Some(world) != kept)
            .collect();
        for &world in &released {
            state.hand_over(world, None, ArmyId::FIRST);
        }
        state.players[player].presence = Presence::Left;
        self.tell(player, EventKind::Left { released });
        if let RuleSet::Stellar(_) = self.out.state.rules.set {
            self.drop_affairs_of(player);
        }
    }

    /// Every newcomer has a home before any of them claims.
    fn admit(&mut self, turn: usize) {
        let campaign = self.out.state.campaign;
        let newcomers = campaign
            .player_ids()
            .filter(|&player| campaign.players[player].joins == turn);
        for player in newcomers.clone() {
            self.settle_home(player, turn);
        }
        if let RuleSet::Conquest(_) = self.out.state.rules.set {
            newcomers.for_each(|player| self.make_starting_claims(player));
        }
    }

    fn settle_home(&mut self, player: PlayerId, turn: usize) {
        let state = &mut self.out.state;
        let Player { home, score, .. } = state.campaign.players[player];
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
        state.players[player].presence = Presence::Playing;
        if let Some(by) = holder {
            self.refuse(home.span, Refusal::HomeTaken { player, by });
        }
        self.tell(
            player,
            EventKind::Joined {
                home: home.value,
                score,
            },
        );
    }

    pub(super) fn check_order(&mut self, order: &At<Vec<PlayerId>>) {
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
