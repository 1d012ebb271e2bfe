//! The set-up, and the start of a turn: who joins, who leaves, and who goes first.

use super::replay::Replay;
use super::state::Side;
use super::{Cause, Ending, EventKind, FaultLevel, Holding, Presence, Refusal, State};
use crate::campaign::{Campaign, Player, PlayerId, SpaceSetup, Turn};
use crate::input::field::At;
use crate::map::SpaceId;
use crate::rules;

impl<'c> State<'c> {
    /// Before anyone has joined.
    pub(super) fn unset(campaign: &'c Campaign) -> Self {
        let holding = |space: &SpaceSetup| Holding {
            kind: space.kind,
            owner: space.owner,
            garrison: space.garrison,
        };
        let side = |player: &Player| Side {
            presence: Presence::Awaited,
            banked: player.score,
            armies_at: player
                .armies
                .iter()
                .map(|army| army.at.unwrap_or(player.home.value))
                .collect(),
            units: player.units.clone(),
            used: Vec::new(),
            heir: None,
        };
        let (battles, postponed, raids, phase, night) = Default::default();
        let (spaces, players) = (
            campaign.spaces.iter().map(holding).collect(),
            campaign.players.iter().map(side).collect(),
        );
        let rules = &campaign.rules;
        Self {
            campaign,
            rules,
            turn: 1,
            open: false,
            spaces,
            players,
            battles,
            postponed,
            raids,
            phase,
            night,
            ending: None,
        }
    }

    /// The player whose home this is, once they have joined.
    pub fn native(&self, world: SpaceId) -> Option<PlayerId> {
        self.joined()
            .find(|&player| self.campaign.players[player].home.value == world)
    }
}

impl<'c> Replay<'c, '_> {
    pub(super) fn set_up(&mut self) {
        let campaign = self.out.state.campaign;
        self.admit(1);
        for (world, space) in campaign.spaces.iter().enumerate() {
            if let Some(owner) = space
                .owner
                .filter(|&owner| campaign.players[owner].home.value != world)
            {
                self.tell(owner, EventKind::HeldFromStart(world));
            }
        }
        campaign
            .player_ids()
            .for_each(|player| self.check_first_pools(player));
        self.out.first_owners = self
            .out
            .state
            .spaces
            .iter()
            .map(|space| space.owner)
            .collect();
    }

    /// Starts the next turn, which is `None` if it is not in the file yet. Returns an ending that the turn overrides.
    pub(super) fn begin(&mut self, turn: Option<&'c Turn>) -> Option<Ending> {
        self.number += 1;
        let state = &mut self.out.state;
        (self.turn, state.turn, state.open) = (turn, self.number, false);
        (state.battles, state.phase) = Default::default();
        if let Some(turn) = turn {
            let before = std::mem::replace(&mut state.rules, &turn.rules);
            let is_new = |rule: &&rules::HouseRule| {
                !before
                    .house
                    .iter()
                    .any(|old| old.setting == rule.setting && old.value == rule.value)
            };
            let changed: Vec<String> = turn
                .rules
                .house
                .iter()
                .filter(is_new)
                .map(|rule| format!("{} = {}", rule.setting, rule.value))
                .collect();
            if !changed.is_empty() {
                self.tell(None, EventKind::HouseRules(changed));
            }
        }
        let played = turn.filter(|turn| !turn.is_blank());
        if self.out.state.ending.is_none() || played.is_some() {
            self.come_and_go();
        }
        self.out.state.fix_benefits();
        let (turn, ending) = turn.zip(self.out.state.ending.clone())?;
        if played.is_none() && turn.allow.is_none() {
            self.fault(turn.span, Refusal::AfterTheEnd(ending), FaultLevel::Due);
            return None;
        }
        self.refuse(turn.span, Refusal::AfterTheEnd(ending));
        self.out.state.ending.take()
    }

    fn come_and_go(&mut self) {
        let state = &self.out.state;
        let leavers: Vec<PlayerId> = state
            .playing()
            .filter(|&player| state.campaign.players[player].leaves == Some(self.number))
            .collect();
        // If everyone leaves, they are ranked as they stood before they did.
        let best_leavers = state.best_of(leavers.iter().copied());
        leavers.iter().for_each(|&player| self.leave(player));
        if self.number > 1 {
            self.admit(self.number);
        }
        let remaining: Vec<PlayerId> = self.out.state.playing().collect();
        if !leavers.is_empty() && remaining.len() <= 1 {
            self.end(
                Cause::Conceded,
                if remaining.is_empty() {
                    best_leavers
                } else {
                    remaining
                },
            );
        }
    }

    fn leave(&mut self, player: PlayerId) {
        let state = &mut self.out.state;
        let home = state
            .rules
            .is_conquest()
            .then_some(state.campaign.players[player].home.value);
        let released: Vec<SpaceId> = state
            .held_by(player)
            .filter(|&world| Some(world) != home)
            .collect();
        released
            .iter()
            .for_each(|&world| state.hand_over(world, None, 0));
        state.players[player].presence = Presence::Left;
        state.raids.retain(|&(_, raider)| raider != player);
        let lapsed: Vec<_> = state
            .postponed
            .extract_if(.., |battle| {
                battle.attacker == player || battle.defender == Some(player)
            })
            .collect();
        self.tell(player, EventKind::Left { released });
        lapsed
            .into_iter()
            .for_each(|battle| self.tell(battle.attacker, EventKind::Lapsed(Box::new(battle))));
    }

    /// Every newcomer has a home before any of them claims.
    fn admit(&mut self, turn: usize) {
        let campaign = self.out.state.campaign;
        let newcomers = || {
            campaign
                .player_ids()
                .filter(|&player| campaign.players[player].joins == turn)
        };
        for player in newcomers() {
            let (home, state) = (campaign.players[player].home, &mut self.out.state);
            // At set-up, a home with another owner has already fallen.
            let holder = if turn == 1 {
                state.native(home.value)
            } else {
                state.owner(home.value)
            };
            if turn > 1 || state.owner(home.value).is_none() {
                state.hand_over(
                    home.value,
                    Some(player),
                    campaign.spaces[home.value].garrison
                        * usize::from(campaign.spaces[home.value].owner.is_none()),
                );
            }
            state.spaces[home.value].kind =
                rules::find(&state.rules.kinds, &state.rules.home_kind).unwrap_or(0);
            state.players[player].presence = Presence::Playing;
            if let Some(by) = holder {
                self.refuse(home.span, Refusal::HomeTaken { player, by });
            }
            self.tell(
                player,
                EventKind::Joined {
                    home: home.value,
                    score: campaign.players[player].score,
                },
            );
        }
        for player in newcomers() {
            for (count, &claim) in campaign.players[player].claims.iter().enumerate() {
                if count == self.out.state.rules.starting_claims as usize {
                    self.refuse(claim.span, Refusal::TooManyClaims(player));
                }
                self.claim(player, claim);
            }
        }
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
        let strangers: Vec<PlayerId> = state
            .campaign
            .player_ids()
            .filter(|&player| !state.is_playing(player) && times(player) > 0)
            .collect();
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
