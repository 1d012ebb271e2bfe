//! What every rule reports through: refusals, events, what is missing, and the dice that it rolls.

use toml_edit::Value;

use super::refusal::Excuse;
use super::replay::Replay;
use super::{Event, EventKind, Fault, FaultLevel, Missing, Refusal};
use crate::campaign::PlayerId;
use crate::campaign::edit::{Address, Edit};
use crate::dice::Dice;
use crate::problem::Span;

impl Replay<'_, '_> {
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

    pub fn is_rolled(&self, key: &str) -> bool {
        let keys = self
            .step
            .map(|(_, step)| &step.rolled)
            .or(self.turn.map(|turn| &turn.rolled));
        keys.is_some_and(|keys| keys.iter().any(|rolled| rolled == key))
    }

    pub fn step_index(&self) -> usize {
        self.step.map_or(0, |(index, _)| index)
    }

    pub fn refuse(&mut self, span: Span, refusal: impl Into<Refusal>) {
        let refusal = refusal.into();
        let (excuse, is_settled) = (refusal.excuse(), self.is_settled());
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
        if !(self.is_echo() || is_allowed && (is_settled || excuse == Excuse::Always)) {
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

    pub fn want(&mut self, span: Span, missing: Missing) {
        if self.is_settled() {
            self.refuse(span, Refusal::Unfinished(missing));
        } else {
            self.wanted.push((span, missing));
        }
    }

    pub fn tell(&mut self, player: impl Into<Option<PlayerId>>, what: EventKind) {
        self.tell_rolled(player, what, false);
    }

    pub fn tell_rolled(
        &mut self,
        player: impl Into<Option<PlayerId>>,
        what: EventKind,
        rolled: bool,
    ) {
        let step = self.step.map(|(index, _)| index);
        self.out.events.push(Event {
            turn: self.number,
            step,
            player: player.into(),
            what,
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
            .map_or(turn.clone(), |(index, _)| turn.then("step", index))
    }

    pub fn write_roll(&mut self, address: Address, key: &'static str, value: impl Into<Value>) {
        self.out
            .rolled
            .push(Edit::Set(address.clone(), key, value.into()));
        self.out
            .rolled
            .push(Edit::Push(address, "rolled", key.into()));
    }
}
