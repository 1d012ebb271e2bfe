//! The walk through the turns.

use super::results::Baseline;
use super::{EventKind, FaultLevel, Missing, Outcome, Refusal, State};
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

/// Absent dice are rolled only if `dice` is given.
pub fn replay<'c>(campaign: &'c Campaign, until: Until, dice: Option<&mut Dice>) -> Outcome<'c> {
    let state = State::unset(campaign);
    let (events, faults, missing, rolled, first_owners, closed) = Default::default();
    let out = Outcome {
        state,
        events,
        faults,
        missing,
        rolled,
        first_owners,
        closed,
    };
    let doubted = vec![false; campaign.players.len()];
    let mut replay = Replay {
        out,
        dice,
        number: 0,
        turn: None,
        step: None,
        wanted: Vec::new(),
        doubted,
    };
    replay.set_up();
    let stopped = campaign
        .turns
        .iter()
        .any(|turn| !replay.play_with_fitting_storm(turn, until));
    if !stopped {
        replay.begin(None);
    }
    replay.warn_of_full_pools();
    replay.out
}

pub(super) struct Replay<'c, 'd> {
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

impl<'c> Replay<'c, '_> {
    /// Steps that were played show where the storm was not, so a storm that would undo them is rolled again.
    fn play_with_fitting_storm(&mut self, turn: &'c Turn, until: Until) -> bool {
        let rolls_storm = self.dice.is_some()
            && turn.rules.is_conquest()
            && turn.storm.is_none()
            && turn.result.is_none();
        for _ in (1..STORM_TRIES).take_while(|_| rolls_storm) {
            let out = &self.out;
            let before = (out.state.clone(), self.number, self.doubted.clone());
            let [events, faults, rolled, closed] = [
                out.events.len(),
                out.faults.len(),
                out.rolled.len(),
                out.closed.len(),
            ];
            let goes_on = self.play(turn, until);
            if !self.out.faults[faults..]
                .iter()
                .any(|fault| fault.refusal.may_be_caused_by_storm())
            {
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
            self.tell(None, EventKind::Order(order.value.clone()));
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
            Action::Claim { world, .. } if self.out.state.rules.is_conquest() => {
                self.claim_in_turn(step, *world)
            }
            Action::Claim { world, army } => self.claim_with_army(step, *army, *world),
            Action::Attack { fight, capture } => self.attack(step, fight, *capture),
            Action::Move { army, path } => self.march(step, *army, path),
            Action::Jump {
                army,
                to,
                roll,
                exit,
            } => self.jump(step, *army, *to, *roll, *exit),
            Action::Assault(assault) => self.assault(step, assault),
            Action::Explore { unit, roll, dice } => self.explore(step, unit, *roll, dice),
            Action::Use {
                rule,
                unit,
                facing,
                dice,
            } => self.use_rule(step, *rule, unit.as_ref(), *facing, dice),
            Action::Replace { unit, with } => self.replace(step, unit, with),
            Action::NewWarMaster(heir) => self.name_heir(player, heir),
            Action::Upgrade {
                unit,
                wargear,
                points,
            } => self.upgrade(step, unit, wargear, *points),
            Action::Adjust(adjustment) => self.adjust(step, adjustment),
            Action::Broken => self.doubt(player),
        }
        self.tell_remarks(Some(player), &step.allow, &step.note);
    }

    fn tell_remarks(
        &mut self,
        player: Option<PlayerId>,
        allow: &Option<String>,
        note: &Option<String>,
    ) {
        let remarks = [
            allow.clone().map(|reason| EventKind::Allowed { reason }),
            note.clone().map(EventKind::Note),
        ];
        remarks
            .into_iter()
            .flatten()
            .for_each(|remark| self.tell(player, remark));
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
            if missing.is_die()
                && self.out.state.rules.dice == Roller::Table
                && !self.is_kept_open()
            {
                self.fault(span, Refusal::AbsentRoll(missing), FaultLevel::Due);
            } else if !missing.is_die() && !is_last && !self.is_in_doubt() {
                self.fault(span, Refusal::Unfinished(missing), FaultLevel::Error);
            }
        }
        if is_last {
            self.out.missing = wanted.into_iter().map(|(_, missing)| missing).collect();
        }
        self.out.missing.is_empty()
    }
}
