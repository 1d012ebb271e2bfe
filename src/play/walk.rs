//! The walk through the turns.

use super::bookkeeping::Replay;
use super::event::EventKind;
use super::missing::Missing;
use super::outcome::Outcome;
use super::refusal::{FaultLevel, Refusal};
use super::results::Baseline;
use super::state::{Ending, Holding, PlayerState, State};
use crate::campaign::{Action, Campaign, PlayerId, Step, Turn};
use crate::dice::Dice;
use crate::rules::Roller;
use crate::traits::Extra;

/// How often a turn's opening dice are rolled, when steps were typed in without them, before those steps are refused.
const TRIES: usize = 200;

/// Where a replay stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    End,
    /// As the turn of this number begins.
    Turn(usize),
    /// As the turn of this number ends, before the next has changed anything. The set-up is 0.
    After(usize),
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
    players: Vec<PlayerState>,
    progress: Extra,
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
            progress,
            ending,
            ..
        } = replay.out.state;
        Self {
            number: replay.number,
            spaces,
            players,
            progress,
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
            progress,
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
            progress,
            ending,
        };
        Replay::new(state, number, dice).go_on(until)
    }
}

impl<'c> Replay<'c, '_> {
    fn go_on(mut self, until: Until) -> Outcome<'c> {
        let mut turns = self.out.state.campaign.turns.iter().skip(self.number);
        let goes_on = |replay: &Self| until != Until::After(replay.number);
        if turns.all(|turn| goes_on(&self) && self.play_with_fitting_rolls(turn, until))
            && goes_on(&self)
        {
            self.begin(None);
        }
        self.warn_of_full_pools();
        self.out
    }

    /// Steps that were played show what the dice were not, so a roll that would undo them is made again.
    fn play_with_fitting_rolls(&mut self, turn: &'c Turn, until: Until) -> bool {
        let lacks_roll = self.rule_set().lacks_opening_roll(turn);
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
        self.rule_set().open_turn(self, turn);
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
        self.rule_set().after_steps(self, turn);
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
            } else if !self.out.state.is_playing(player) && !self.is_parting_step(step) {
                self.refuse(step.span, Refusal::NotPlaying(player));
            }
        }
        match &step.action {
            Action::Special(special) => special.take(self, step),
            Action::Replace { unit, with } => self.replace(step, unit, with),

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

    /// A pool that is tidied between two nights is tidied in the coming turn, even if its player then leaves.
    fn is_parting_step(&self, step: &Step) -> bool {
        step.action.is_before_play()
            && self.out.state.campaign.players[step.player].leaves_in(self.number)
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
