//! What every rule reports through: refusals, events, what is missing, and the dice that it rolls.

use crate::traits::{Barrier, RuleSet};
use std::sync::Arc;

use super::event::{Event, EventKind};
use super::missing::Missing;
use super::outcome::Outcome;
use super::refusal::{Deed, Excuse, Fault, FaultLevel, NotFree, Refusal};
use super::state::State;
use crate::campaign::edit::{Address, Edit, Key, Value};
use crate::campaign::{PlayerId, Step, Turn};
use crate::dice::Dice;
use crate::input::field::At;
use crate::map::SpaceId;
use crate::problem::Span;

pub struct Replay<'c, 'd> {
    pub out: Outcome<'c>,
    pub dice: Option<&'d mut Dice>,
    /// The turn's number, or 0 for the set-up.
    pub number: usize,
    pub turn: Option<&'c Turn>,
    pub step: Option<(usize, &'c Step)>,
    pub wanted: Vec<(Span, Missing)>,
    /// Players with a step that could not be read. Their later refusals may only be its echo.
    pub doubted: Vec<bool>,
}

impl State<'_> {
    /// Whether anyone could claim it.
    pub fn is_free(&self, world: SpaceId) -> Result<(), NotFree> {
        match self.owner(world) {
            _ if self.kind(world).unownable => Err(NotFree::Unownable),
            Some(owner) => Err(NotFree::OwnedBy(owner)),
            None => Ok(()),
        }
    }
}

impl<'c, 'd> Replay<'c, 'd> {
    /// `number` is the last turn that `state` has behind it.
    pub fn new(state: State<'c>, number: usize, dice: Option<&'d mut Dice>) -> Self {
        Self {
            doubted: vec![false; state.players.len()],
            out: Outcome::new(state),
            dice,
            number,
            turn: None,
            step: None,
            wanted: Vec::new(),
        }
    }

    pub fn rule_set(&self) -> &'static dyn RuleSet {
        self.out.state.rules.rule_set
    }

    pub fn is_settled(&self) -> bool {
        self.turn.is_some_and(|turn| turn.result.is_some())
    }

    /// The organiser is still typing, so a list of dice may be only half there.
    pub fn is_kept_open(&self) -> bool {
        !self.is_settled()
            && self
                .turn
                .and_then(|turn| turn.open)
                .is_some_and(|open| open.value)
    }

    /// A step of the player's could not be applied, and has been reported.
    pub fn doubt(&mut self, player: PlayerId) {
        self.doubted[player] = true;
    }

    pub fn is_in_doubt(&self) -> bool {
        self.turn.is_some_and(|turn| turn.broken) || self.doubted.contains(&true)
    }

    pub fn is_rolled(&self, key: Key) -> bool {
        let keys = self
            .step
            .map(|(_, step)| &step.rolled)
            .or(self.turn.map(|turn| &turn.rolled));
        keys.is_some_and(|keys| keys.iter().any(|rolled| rolled == key.word()))
    }

    pub fn step_index(&self) -> usize {
        self.step.map_or(0, |(index, _)| index)
    }

    pub fn refuse(&mut self, span: Span, refusal: impl Into<Refusal>) {
        let refusal = refusal.into();
        let excuse = refusal.excuse();
        let is_settled = self.is_settled();
        // An edit to the set-up must be mended, but does not shut a campaign that has been played.
        if self.number == 0 && self.out.state.campaign.is_settled(1) && excuse == Excuse::Always {
            return self.fault(span, refusal, FaultLevel::Due);
        }
        if excuse == Excuse::Never {
            return self.fault(span, refusal, FaultLevel::Error);
        }
        let is_allowed = self.step.map_or(
            self.turn.is_some_and(|turn| turn.allow.is_some()),
            |(_, step)| step.allow.is_some(),
        );
        let is_echo = self.is_echo() || (refusal.rests_on_past_games() && self.is_in_doubt());
        if !(is_echo || is_allowed && (is_settled || excuse == Excuse::Always)) {
            self.fault(
                span,
                refusal,
                if is_settled {
                    FaultLevel::Drift
                } else {
                    FaultLevel::Error
                },
            );
        }
    }

    /// Refuses the deed if `allowed` says so. False if the world cannot change hands even under `allow`.
    pub fn check_world(
        &mut self,
        (player, deed): (PlayerId, Deed),
        world: At<SpaceId>,
        allowed: Result<(), impl Barrier + 'static>,
        legal: impl FnOnce(&Self) -> Vec<SpaceId>,
    ) -> bool {
        let Err(why) = allowed else { return true };
        let is_absolute = why.is_absolute();
        let refusal = Refusal::World {
            player,
            deed,
            world: world.value,
            why: Arc::new(why),
            legal: legal(self),
        };
        self.refuse(world.span, refusal);
        !is_absolute
    }

    /// Whether a refusal here may only follow from a problem that has been reported.
    fn is_echo(&self) -> bool {
        let Some((index, step)) = self.step else {
            return self.turn.is_some_and(|turn| turn.broken)
                || (self.is_settled() && self.is_in_doubt());
        };
        let is_strangers = self.out.faults.last().is_some_and(|fault| {
            (fault.turn, fault.step) == (self.number, Some(index))
                && matches!(fault.refusal, Refusal::NotPlaying(_))
        });
        is_strangers || self.doubted[step.player] || self.turn.is_some_and(|turn| turn.broken)
    }

    pub fn fault(&mut self, span: Span, refusal: Refusal, level: FaultLevel) {
        self.out.faults.push(Fault {
            turn: self.number,
            step: self.step.map(|(index, _)| index),
            span,
            refusal,
            level,
        });
    }

    pub fn want(&mut self, span: Span, missing: impl Into<Missing>) {
        let missing = missing.into();
        if self.is_settled() {
            self.refuse(span, Refusal::Unfinished(missing));
        } else {
            self.wanted.push((span, missing));
        }
    }

    pub fn tell(&mut self, player: impl Into<Option<PlayerId>>, what: impl Into<EventKind>) {
        self.tell_rolled(player, what, false);
    }

    pub fn tell_rolled(
        &mut self,
        player: impl Into<Option<PlayerId>>,
        what: impl Into<EventKind>,
        rolled: bool,
    ) {
        let step = self.step.map(|(index, _)| index);
        self.out.events.push(Event {
            turn: self.number,
            step,
            player: player.into(),
            what: what.into(),
            rolled,
        });
    }

    /// The dice, if the resolver may roll here.
    pub fn dice(&mut self) -> Option<&mut Dice> {
        let may_roll = !self.is_settled() && self.out.state.may_roll();
        self.dice.as_deref_mut().filter(|_| may_roll)
    }

    /// The step being taken, or else the turn.
    pub fn address(&self) -> Address {
        let turn = Address::turn(self.number.saturating_sub(1));
        self.step
            .map_or(turn.clone(), |(index, _)| turn.then(Key::Step, index))
    }

    pub fn write_roll(&mut self, address: Address, key: Key, value: impl Into<Value>) {
        self.out
            .rolled
            .push(Edit::Set(address.clone(), key, value.into()));
        self.out
            .rolled
            .push(Edit::Push(address, Key::Rolled, key.word().into()));
    }
}
