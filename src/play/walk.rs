//! The walk through the turns.

use super::bookkeeping::Replay;
use super::event::EventKind;
use super::missing::Missing;
use super::outcome::Outcome;
use super::refusal::{FaultLevel, Refusal};
use super::results::Baseline;
use super::state::{Ending, Holding, RuleSetState, Side, State};
use crate::campaign::{Action, Campaign, PlayerId, Step, Turn};
use crate::dice::Dice;
use crate::rules::{Roller, RuleSet};

/// How many storms and turn orders are tried, when steps were typed in without them, before those steps are refused.
const TRIES: usize = 200;

/// Where a replay stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    End,
    /// As the turn of this number begins.
    Turn(usize),
    /// Just before the step at this position, or after the last one.
    Step {
        turn: usize,
        step: usize,
    },
}

/// Absent dice are rolled only if `dice` is given.
pub fn replay<'c>(campaign: &'c Campaign, until: Until, dice: Option<&mut Dice>) -> Outcome<'c> {
    let mut replay = Replay::new(State::unset(campaign), 0, dice);
    replay.set_up();
    replay.go_on(until)
}

/// How things stood between two turns, so that the later ones can be replayed without the earlier.
#[derive(Clone, Debug)]
pub struct Checkpoint {
    /// The last turn behind it.
    number: usize,
    spaces: Vec<Holding>,
    players: Vec<Side>,
    own: RuleSetState,
    ending: Option<Ending>,
}

impl Checkpoint {
    /// Before the turn of this number. The earlier ones must all close.
    pub fn before(campaign: &Campaign, number: usize) -> Self {
        let mut replay = Replay::new(State::unset(campaign), 0, None);
        replay.set_up();
        for turn in campaign.turns.iter().take(number - 1) {
            replay.play(turn, Until::End);
        }
        let State {
            spaces,
            players,
            own,
            ending,
            ..
        } = replay.out.state;
        Self {
            number: replay.number,
            spaces,
            players,
            own,
            ending,
        }
    }

    /// `campaign` may differ from the one that it was taken in only after it. The outcome holds nothing from before it.
    pub fn replay<'c>(
        &self,
        campaign: &'c Campaign,
        until: Until,
        dice: Option<&mut Dice>,
    ) -> Outcome<'c> {
        let Self {
            number,
            spaces,
            players,
            own,
            ending,
        } = self.clone();
        let state = State {
            campaign,
            rules: campaign.rules_in(number),
            map: campaign.map_in(number),
            turn: number,
            open: false,
            spaces,
            players,
            battles: Vec::new(),
            order: None,
            own,
            ending,
        };
        Replay::new(state, number, dice).go_on(until)
    }
}

impl<'c> Replay<'c, '_> {
    fn go_on(mut self, until: Until) -> Outcome<'c> {
        let mut turns = self.out.state.campaign.turns.iter().skip(self.number);
        if turns.all(|turn| self.play_with_fitting_rolls(turn, until)) {
            self.begin(None);
        }
        self.warn_of_full_pools();
        self.out
    }

    /// Steps that were played show where the storm was not, so a storm or an order that would undo them is rolled again.
    fn play_with_fitting_rolls(&mut self, turn: &'c Turn, until: Until) -> bool {
        let lacks_roll = match turn.rules.set {
            RuleSet::Conquest(_) => turn.storm.is_none() || turn.order.is_none(),
            RuleSet::Stellar(_) => false,
        };
        if self.dice.is_none() || turn.result.is_some() || !lacks_roll {
            return self.play(turn, until);
        }
        let state = self.out.state.clone();
        let number = self.number;
        let doubted = self.doubted.clone();
        let events = self.out.events.len();
        let faults = self.out.faults.len();
        let rolled = self.out.rolled.len();
        let closed = self.out.closed.len();
        for _ in 1..TRIES {
            let goes_on = self.play(turn, until);
            if !self.out.faults[faults..]
                .iter()
                .any(|fault| fault.refusal.may_be_caused_by_roll())
            {
                return goes_on;
            }
            self.out.state = state.clone();
            self.number = number;
            self.doubted.clone_from(&doubted);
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
        let baseline = Baseline::of(&self.out.state);
        let earlier_ending = self.begin(Some(turn));
        if until == Until::Turn(self.number) || self.out.state.ending.is_some() {
            return false;
        }
        self.out.state.open = true;
        self.tell_remarks(None, &turn.allow, &turn.note);
        match turn.rules.set {
            RuleSet::Conquest(_) => self.open_phase(turn),
            RuleSet::Stellar(_) => self.note_roll_off(turn),
        }
        let stop = match until {
            Until::Step { turn, step } if turn == self.number => Some(step),
            _ => None,
        };
        for (index, step) in turn
            .steps
            .iter()
            .enumerate()
            .take(stop.unwrap_or(usize::MAX))
        {
            self.step = Some((index, step));
            self.take(step);
        }
        self.step = None;
        if stop.is_some() {
            return false;
        }
        if let RuleSet::Conquest(_) = turn.rules.set {
            self.want_ordered_attacks(turn);
        }
        if turn.has_gaps {
            self.doubted.fill(true);
        }
        let closes = self.account_for_missing(turn);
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
            Action::Claim(world) => self.claim_in_turn(step, *world),
            Action::ClaimWith { world, army } => self.claim_with_army(step, *army, *world),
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
    fn account_for_missing(&mut self, turn: &Turn) -> bool {
        let is_last = self.out.state.campaign.may_be_open(self.number);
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
