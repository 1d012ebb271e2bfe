//! The walk through the turns, and the bookkeeping that every rule shares.

use toml_edit::Value;

use super::refusal::Excuse;
use super::results::Baseline;
use super::{Closed, Event, Fault, Missing, Refusal, Standing, State, What};
use crate::campaign::edit::{Address, Edit};
use crate::campaign::{Action, Campaign, PlayerId, Step, Turn};
use crate::dice::Dice;
use crate::problem::Span;
use crate::rules::Roller;

/// How many storms are tried, when steps were typed in without one, before those steps are refused.
const STORM_TRIES: usize = 200;

/// Where a replay stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    End,
    /// As the turn of this number begins.
    Turn(usize),
    /// Just before the step at this position in the last turn.
    Step(usize),
}

pub struct Outcome<'c> {
    pub state: State<'c>,
    pub events: Vec<Event>,
    pub faults: Vec<Fault>,
    /// What the open turn lacks.
    pub missing: Vec<Missing>,
    /// The dice that were rolled, as changes to the file.
    pub rolled: Vec<Edit>,
    /// Each space's owner after the set-up.
    pub first_owners: Vec<Option<PlayerId>>,
    pub closed: Vec<Closed>,
}

impl Outcome<'_> {
    /// Whether `resolve` has a turn to close or a die to roll.
    pub fn is_resolve_due(&self) -> bool {
        self.closed.iter().any(|closed| !closed.was_settled)
            || (self.state.may_roll() && self.missing.iter().any(Missing::is_die))
    }
}

impl State<'_> {
    /// Nothing is rolled until all the orders are in, since they say who fights.
    fn may_roll(&self) -> bool {
        self.rules.dice == Roller::Resolver && self.awaited().next().is_none()
    }
}

/// Absent dice are rolled only if `dice` is given.
pub fn replay<'c>(campaign: &'c Campaign, until: Until, dice: Option<&mut Dice>) -> Outcome<'c> {
    let state = State::unset(campaign);
    let (events, faults, missing, rolled, first_owners, closed) = Default::default();
    let out = Outcome { state, events, faults, missing, rolled, first_owners, closed };
    let doubted = vec![false; campaign.players.len()];
    let mut replay = Replay { out, dice, number: 0, turn: None, step: None, wanted: Vec::new(), doubted };
    replay.set_up();
    let stopped = campaign.turns.iter().any(|turn| !replay.play_with_fitting_storm(turn, until));
    if !stopped {
        replay.begin(None);
    }
    replay.warn_of_full_pools();
    replay.out
}

pub(super) struct Replay<'c, 'd> {
    pub out: Outcome<'c>,
    dice: Option<&'d mut Dice>,
    /// The turn's number, or 0 for the set-up.
    pub number: usize,
    pub turn: Option<&'c Turn>,
    pub step: Option<(usize, &'c Step)>,
    wanted: Vec<(Span, Missing)>,
    /// Players with a step that could not be read. Their later refusals may only be its echo.
    doubted: Vec<bool>,
}

impl<'c> Replay<'c, '_> {
    /// Steps that were played show where the storm was not, so a storm that would undo them is rolled again.
    fn play_with_fitting_storm(&mut self, turn: &'c Turn, until: Until) -> bool {
        let rolls_storm =
            self.dice.is_some() && turn.rules.is_conquest() && turn.storm.is_none() && turn.result.is_none();
        for _ in (1..STORM_TRIES).take_while(|_| rolls_storm) {
            let out = &self.out;
            let before = (out.state.clone(), self.number, self.doubted.clone());
            let [events, faults, rolled, closed] =
                [out.events.len(), out.faults.len(), out.rolled.len(), out.closed.len()];
            let goes_on = self.play(turn, until);
            if !self.out.faults[faults..].iter().any(|fault| fault.refusal.may_be_the_storms()) {
                return goes_on;
            }
            (self.out.state, self.number, self.doubted) = before;
            self.out.events.truncate(events);
            self.out.faults.truncate(faults);
            self.out.rolled.truncate(rolled);
            self.out.closed.truncate(closed);
            self.out.missing.clear();
        }
        self.play(turn, until)
    }

    /// False if the replay stops in this turn.
    fn play(&mut self, turn: &'c Turn, until: Until) -> bool {
        let is_last = self.number + 1 == self.out.state.campaign.turns.len();
        let baseline = Baseline::of(&self.out.state);
        let earlier_ending = self.begin(Some(turn));
        if until == Until::Turn(self.number) || self.out.state.ending.is_some() {
            return false;
        }
        self.out.state.open = true;
        self.tell_remarks(None, &turn.allow, &turn.note);
        if self.out.state.rules.is_conquest() {
            self.open_phase(turn);
        } else if let Some(order) = &turn.order {
            self.check_order(order);
            self.tell(None, What::Order(order.value.clone()));
        }
        for (index, step) in turn.steps.iter().enumerate() {
            if is_last && until == Until::Step(index) {
                return false;
            }
            self.step = Some((index, step));
            self.take(step);
        }
        self.step = None;
        if self.out.state.rules.is_conquest() {
            self.want_ordered_attacks(turn);
        }
        if turn.has_gaps {
            self.doubted.fill(true);
        }
        let closes = self.account_for_missing(turn, is_last);
        if closes {
            self.close(turn, &baseline, earlier_ending);
        }
        closes
    }

    fn take(&mut self, step: &'c Step) {
        let player = step.player;
        if !matches!(step.action, Action::Adjust(_) | Action::Broken) {
            if let Some(ending) = self.out.state.ending.clone() {
                self.refuse(step.span, Refusal::AfterTheEnd(ending));
            } else if !self.out.state.is_playing(player) {
                self.refuse(step.span, Refusal::NotPlaying(player));
            }
        }
        match &step.action {
            Action::Claim { world, .. } if self.out.state.rules.is_conquest() => self.claim_in_turn(step, *world),
            Action::Claim { world, army } => self.claim_with_army(step, *army, *world),
            Action::Attack { fight, capture } => self.attack(step, fight, *capture),
            Action::Move { army, path } => self.march(step, *army, path),
            Action::Jump { army, to, roll, exit } => self.jump(step, *army, *to, *roll, *exit),
            Action::Assault(assault) => self.assault(step, assault),
            Action::Explore { unit, roll, dice } => self.explore(step, unit, *roll, dice),
            Action::Use { rule, unit, facing, dice } => self.use_rule(step, *rule, unit.as_ref(), *facing, dice),
            Action::Replace { unit, with } => self.replace(step, unit, with),
            Action::NewWarMaster(heir) => self.name_heir(player, heir),
            Action::Upgrade { unit, wargear, points } => self.upgrade(step, unit, wargear, *points),
            Action::Adjust(adjustment) => self.adjust(step, adjustment),
            Action::Broken => self.doubt(player),
        }
        self.tell_remarks(Some(player), &step.allow, &step.note);
    }

    fn tell_remarks(&mut self, player: Option<PlayerId>, allow: &Option<String>, note: &Option<String>) {
        let remarks = [allow.clone().map(|reason| What::Allowed { reason }), note.clone().map(What::Note)];
        remarks.into_iter().flatten().for_each(|remark| self.tell(player, remark));
    }

    /// Whether the turn closes. What it lacks is a fault unless it is the last.
    fn account_for_missing(&mut self, turn: &Turn, is_last: bool) -> bool {
        let mut wanted = std::mem::take(&mut self.wanted);
        if turn.result.is_some() {
            return true;
        }
        if self.out.state.ending.is_some() {
            wanted.retain(|(_, missing)| missing.is_die());
        } else if let Some(open) = turn.open.filter(|open| open.value) {
            wanted.push((open.span, Missing::KeptOpen));
        } else if is_last && wanted.is_empty() && turn.open.is_none() && !turn.has_play() {
            wanted.push((turn.span, Missing::Play));
        }
        for (span, missing) in wanted.iter().cloned() {
            if missing.is_die() && self.out.state.rules.dice == Roller::Table && !self.is_kept_open() {
                self.fault(span, Refusal::AbsentRoll(missing), Standing::Due);
            } else if !missing.is_die() && !is_last && !self.is_in_doubt() {
                self.fault(span, Refusal::Unfinished(missing), Standing::Error);
            }
        }
        if is_last {
            self.out.missing = wanted.into_iter().map(|(_, missing)| missing).collect();
        }
        self.out.missing.is_empty()
    }

    pub fn is_settled(&self) -> bool {
        self.turn.is_some_and(|turn| turn.result.is_some())
    }

    /// The organiser is still typing, so a list of dice may be only half there.
    pub fn is_kept_open(&self) -> bool {
        !self.is_settled() && self.turn.and_then(|turn| turn.open).is_some_and(|open| open.value)
    }

    /// A step of the player's could not be applied, and has been reported.
    pub fn doubt(&mut self, player: PlayerId) {
        self.doubted[player] = true;
    }

    pub fn is_in_doubt(&self) -> bool {
        self.turn.is_some_and(|turn| turn.broken) || self.doubted.contains(&true)
    }

    pub fn is_rolled(&self, key: &str) -> bool {
        let keys = self.step.map(|(_, step)| &step.rolled).or(self.turn.map(|turn| &turn.rolled));
        keys.is_some_and(|keys| keys.iter().any(|rolled| rolled == key))
    }

    pub fn step_index(&self) -> usize {
        self.step.map_or(0, |(index, _)| index)
    }

    pub fn refuse(&mut self, span: Span, refusal: impl Into<Refusal>) {
        let refusal = refusal.into();
        let (excuse, is_settled) = (refusal.excuse(), self.is_settled());
        if excuse == Excuse::Never {
            return self.fault(span, refusal, Standing::Error);
        }
        let is_allowed =
            self.step.map_or(self.turn.is_some_and(|turn| turn.allow.is_some()), |(_, step)| step.allow.is_some());
        if !(self.is_echo() || is_allowed && (is_settled || excuse == Excuse::Always)) {
            self.fault(span, refusal, if is_settled { Standing::Drift } else { Standing::Error });
        }
    }

    /// Whether a refusal here may only follow from a problem that has been reported.
    fn is_echo(&self) -> bool {
        let Some((index, step)) = self.step else {
            return self.turn.is_some_and(|turn| turn.broken) || (self.is_settled() && self.is_in_doubt());
        };
        let is_strangers = self.out.faults.last().is_some_and(|fault| {
            (fault.turn, fault.step) == (self.number, Some(index)) && matches!(fault.refusal, Refusal::NotPlaying(_))
        });
        is_strangers || self.doubted[step.player] || self.turn.is_some_and(|turn| turn.broken)
    }

    pub fn fault(&mut self, span: Span, refusal: Refusal, standing: Standing) {
        self.out.faults.push(Fault {
            turn: self.number,
            step: self.step.map(|(index, _)| index),
            span,
            refusal,
            standing,
        });
    }

    pub fn want(&mut self, span: Span, missing: Missing) {
        if self.is_settled() {
            self.refuse(span, Refusal::Unfinished(missing));
        } else {
            self.wanted.push((span, missing));
        }
    }

    pub fn tell(&mut self, player: impl Into<Option<PlayerId>>, what: What) {
        self.tell_rolled(player, what, false);
    }

    pub fn tell_rolled(&mut self, player: impl Into<Option<PlayerId>>, what: What, rolled: bool) {
        let step = self.step.map(|(index, _)| index);
        self.out.events.push(Event { turn: self.number, step, player: player.into(), what, rolled });
    }

    /// The dice, if the resolver may roll here.
    pub fn dice(&mut self) -> Option<&mut Dice> {
        let may_roll = !self.is_settled() && self.out.state.may_roll();
        self.dice.as_deref_mut().filter(|_| may_roll)
    }

    /// The step being taken, or else the turn.
    pub fn address(&self) -> Address {
        let turn = Address::turn(self.number.saturating_sub(1));
        self.step.map_or(turn.clone(), |(index, _)| turn.then("step", index))
    }

    pub fn write_roll(&mut self, address: Address, key: &'static str, value: impl Into<Value>) {
        self.out.rolled.push(Edit::Set(address.clone(), key, value.into()));
        self.out.rolled.push(Edit::Push(address, "rolled", key.into()));
    }
}
