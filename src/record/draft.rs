//! The campaign as it would be with the answers so far.

use std::collections::HashSet;
use std::sync::Arc;

use crate::campaign::edit::{self, Address, Edit, Key};
use crate::campaign::{Campaign, Fight, PlayerId, Step, Turn};
use crate::dice::Dice;
use crate::input::field::At;
use crate::journal::{Change, Journal, Strictness, refuse_after_the_end};
use crate::play::{Battle, Checkpoint, Event, Fault, FaultLevel, Missing, Outcome, State, Until};
use crate::problem::{Problem, Problems, Source};
use crate::rules::Rules;
use crate::words::{Wording, status};

/// Cheap to clone, so that a question can look at one draft while its answer makes the next.
#[derive(Clone)]
pub struct Draft {
    /// What is replayed. In a correction it ends with the turn in hand, which is open again.
    pub campaign: Arc<Campaign>,
    /// The number of the turn being entered.
    pub number: usize,
    /// What is edited.
    whole: Arc<Campaign>,
    /// Taking over a turn of examples is not worth a write until something is entered.
    has_entries: bool,
    pub original: Journal,
    /// Only the turn in hand is read and replayed for an answer, however long the campaign is.
    checkpoint: Arc<Checkpoint>,
}

impl Draft {
    pub fn of_night(journal: &Journal) -> Result<Self, Problems> {
        let state = journal.judged(Strictness::Viewing)?.0.state;
        if !state.open {
            refuse_after_the_end(&state)?;
        }
        let campaign = journal.without_examples(state.turn)?.shared_campaign();
        Ok(Self::new(journal, campaign, state.turn))
    }

    pub fn of_settled(journal: &Journal, number: usize) -> Result<Self, Problems> {
        journal.judged(Strictness::Viewing)?;
        let campaign = journal.campaign();
        if !campaign.is_settled(number) {
            let turn = campaign.rules.turn_label(number);
            let hint = match (1..=campaign.turns.len()).rfind(|&turn| campaign.is_settled(turn)) {
                Some(latest) => format!("choose one from 1 to {latest}"),
                None => "nothing has been played yet".to_owned(),
            };
            return Err(Problem::error(format!(
                "{turn} is not settled, so it cannot be corrected"
            ))
            .hint(hint)
            .into());
        }
        Self::new(journal, journal.shared_campaign(), number)
            .with_text(journal.text().to_owned(), true)
    }

    fn new(journal: &Journal, campaign: Arc<Campaign>, number: usize) -> Self {
        Self {
            checkpoint: Arc::new(Checkpoint::before(&campaign, number)),
            whole: Arc::clone(&campaign),
            campaign,
            number,
            has_entries: false,
            original: journal.clone(),
        }
    }

    pub fn is_correction(&self) -> bool {
        self.original.campaign().is_settled(self.number)
    }

    /// The first edit to the turn puts it in the file and keeps it open, so that a list of dice may be half typed.
    pub fn edited(&self, edits: &[Edit]) -> Result<Self, Problems> {
        let mut draft = self.clone();
        let mut edits = edits.to_vec();
        if edits.iter().any(Edit::is_in_a_turn) {
            if self.turn().is_none() {
                draft = self.with_text(edit::append_turn(&self.whole, "")?, true)?;
            }
            if !self
                .turn()
                .and_then(|turn| turn.open)
                .is_some_and(|open| open.value)
            {
                edits.insert(0, Edit::Set(self.address(None), Key::Open, true.into()));
            }
        }
        let text = edit::apply(&draft.whole, &edits)?;
        let draft = draft.with_text(text, edits.iter().all(Edit::is_in_a_turn))?;
        Ok(Self {
            has_entries: true,
            ..draft
        })
    }

    pub(super) fn with_text(&self, text: String, has_same_past: bool) -> Result<Self, Problems> {
        let source = Source::new(&self.whole.source.name, text);
        let folder = &**self.original.folder();
        let (mut whole, mut problems) = if has_same_past {
            self.whole.read_from_turn(self.number, &source, folder)?
        } else {
            Campaign::read(&source, folder)?
        };
        problems.retain(Problem::is_error);
        if !problems.is_empty() {
            return Err(Problems(problems));
        }
        let mut draft = self.clone();
        if self.is_correction()
            && let Some(turn) = Arc::get_mut(&mut whole.turns[self.number - 1])
        {
            turn.result = None;
            turn.open = Some(At {
                span: turn.span,
                value: true,
            });
        }
        draft.whole = Arc::new(whole);
        draft.campaign = Arc::clone(&draft.whole);
        if self.is_correction() {
            Arc::make_mut(&mut draft.campaign)
                .turns
                .truncate(self.number);
        }
        if !has_same_past {
            draft.checkpoint = Arc::new(Checkpoint::before(&draft.campaign, self.number));
        }
        Ok(draft)
    }

    /// Of a step, or else of the turn.
    pub fn address(&self, step: Option<usize>) -> Address {
        let turn = Address::turn(self.number - 1);
        step.map_or(turn.clone(), |step| turn.then(Key::Step, step))
    }

    pub fn turn(&self) -> Option<&Turn> {
        self.campaign.turn(self.number)
    }

    pub fn turn_label(&self) -> String {
        self.rules().turn_label(self.number)
    }

    pub fn rules(&self) -> &Rules {
        self.campaign.rules_in(self.number)
    }

    pub fn has_play(&self) -> bool {
        self.turn().is_some_and(Turn::has_play)
    }

    /// Whether the file says that this key of the turn was rolled for the table.
    pub fn has_rolled(&self, key: Key) -> bool {
        self.turn()
            .is_some_and(|turn| turn.rolled.iter().any(|rolled| rolled == key.word()))
    }

    pub fn steps(&self) -> &[Step] {
        self.turn().map_or(&[], |turn| &turn.steps)
    }

    pub fn fight(&self, step: usize) -> Option<&Fight> {
        self.steps().get(step)?.action.fight()
    }

    /// Where a step that costs nothing goes: after the games that were played, and before those still to come.
    pub fn free_position(&self) -> usize {
        let end = self.steps().len();
        let has_result =
            |&step: &usize| self.fight(step).is_some_and(|fight| fight.result.is_some());
        let from = (0..end).rfind(has_result).map_or(0, |step| step + 1);
        (from..end)
            .find(|&step| self.fight(step).is_some())
            .unwrap_or(end)
    }

    pub fn wording(&self) -> Wording<'_> {
        Wording::new(&self.campaign, self.number)
    }

    pub fn outcome(&self) -> Outcome<'_> {
        self.checkpoint.replay(&self.campaign, Until::End, None)
    }

    /// A turn order that agrees with the steps that are there already.
    pub fn rolled_order(&self, dice: &mut Dice) -> Option<Vec<PlayerId>> {
        self.checkpoint
            .replay(&self.campaign, Until::End, Some(dice))
            .state
            .order
    }

    /// How things stand just before the step at this position.
    pub fn before(&self, step: usize) -> State<'_> {
        let until = Until::Step {
            turn: self.number,
            step,
        };
        self.checkpoint.replay(&self.campaign, until, None).state
    }

    /// How things stand as the turn begins.
    pub fn at_start(&self) -> State<'_> {
        self.checkpoint
            .replay(&self.campaign, Until::Turn(self.number), None)
            .state
    }

    /// The errors that `old` lacks.
    pub(super) fn faults_beyond(&self, old: &Self) -> Vec<Fault> {
        let errors = |draft: &Self| {
            let faults = draft.outcome().faults.into_iter();
            faults.filter(|fault| fault.level == FaultLevel::Error)
        };
        let known: Vec<String> = errors(old).map(|fault| old.message(&fault)).collect();
        errors(self)
            .filter(|fault| !known.contains(&self.message(fault)))
            .collect()
    }

    /// A sentence for each game that has a result in `old`, and now another defender. `step` is the one being changed.
    pub(super) fn games_paired_anew(&self, old: &Self, step: Option<usize>) -> Vec<String> {
        let [before, after] = [old, self].map(|draft| draft.outcome().state.battles);
        let pair = |battle: &Battle| (battle.attacker, battle.defender);
        let [old_pairs, new_pairs] =
            [&before, &after].map(|battles| battles.iter().map(pair).collect::<HashSet<_>>());
        let sentence = |was: &Battle| {
            let is_its_heir =
                |now: &&Battle| now.attacker == was.attacker && !old_pairs.contains(&pair(now));
            let defender = after.iter().find(is_its_heir)?.defender?;
            Some(format!(
                "What was entered for {} would then count against {}.",
                old.wording().battle(was),
                self.campaign.player(defender)
            ))
        };
        let is_gone = |was: &&Battle| {
            was.result.is_some() && was.step != step && !new_pairs.contains(&pair(was))
        };
        before.iter().filter(is_gone).filter_map(sentence).collect()
    }

    pub(super) fn message(&self, fault: &Fault) -> String {
        self.wording().fault(fault).message
    }

    pub(super) fn can_stand(&self, fault: &Fault) -> bool {
        fault.turn == self.number && fault.refusal.can_be_allowed()
    }

    /// As in "Ann claimed Anvil."
    pub(super) fn step_sentence(&self, step: usize) -> String {
        let events = self.outcome().events;
        let first = events.iter().find(|event| event.step == Some(step));
        first.map_or_else(
            || format!("Step {}.", step + 1),
            |event| self.wording().event(event),
        )
    }

    /// As in "Ann's raid on Brine", or else its sentence in quotes.
    pub(super) fn step_name(&self, step: usize) -> String {
        let state = self.before(step + 1);
        match state
            .battles
            .iter()
            .find(|battle| battle.step == Some(step))
        {
            Some(battle) => self.wording().battle(battle),
            None => format!("\"{}\"", self.step_sentence(step).trim_end_matches('.')),
        }
    }

    /// The sentences that `old` lacks, but for those that only repeat an answer.
    pub(super) fn news_since(&self, old: &Self) -> Vec<String> {
        let is_news = |event: &Event| event.rolled || !self.wording().account(event).is_as_entered;
        // A later roll by the resolver marks the unit's earlier ones too, which does not make them new.
        let unmarked = |draft: &Self, event: &Event| {
            draft.wording().event(&Event {
                rolled: false,
                ..event.clone()
            })
        };
        let mut known: Vec<String> = old
            .outcome()
            .events
            .iter()
            .map(|event| unmarked(old, event))
            .collect();
        let mut sentences = Vec::new();
        for event in self.outcome().events.into_iter().filter(is_news) {
            let sentence = unmarked(self, &event);
            match known.iter().position(|old| *old == sentence) {
                Some(position) => drop(known.swap_remove(position)),
                None => sentences.push(self.wording().event(&event)),
            }
        }
        sentences
    }

    /// Whether nothing is left to enter but dice that the resolver can roll.
    pub fn can_close(&self) -> bool {
        self.outcome().missing.iter().all(|missing| match missing {
            Missing::Special(missing) => missing.may_be_skipped(self.has_play()),
            Missing::Result(_) | Missing::Points(_) => false,
            // Under `allow`, the die before it may be one that the table kept.
            Missing::Die(die) => self.steps()[die.step].allow.is_some(),
            Missing::KeptOpen | Missing::Play => true,
        })
    }

    pub fn journal(&self) -> Journal {
        self.original.with_campaign(Arc::clone(&self.campaign))
    }

    /// The whole file with what was entered.
    pub fn text(&self) -> &str {
        &self.whole.source.text
    }

    pub fn change(&self) -> Change {
        let label = format!("record {}", self.turn_label());
        if self.has_entries && !self.is_correction() {
            Change::unchecked(self.original.with_campaign(Arc::clone(&self.whole)), label)
        } else {
            self.original.no_change().labelled(label)
        }
    }

    pub fn resolved(&self, dice: &mut Dice) -> Result<Change, Problems> {
        let entered = self.change();
        let resolved = entered.journal().resolve(false, dice)?;
        let change = Change::unchecked(resolved.journal().clone(), entered.label());
        Ok(change
            .summarised(resolved.summary())
            .warned(resolved.warnings().iter().cloned()))
    }

    /// Says what is left to enter, without the remedies, which are for an editor.
    pub fn stopped(&self) -> Change {
        let change = self.change();
        let outcome = change.journal().replay();
        let is_entry = |missing: &&Missing| !matches!(missing, Missing::KeptOpen | Missing::Play);
        let missing = outcome.missing.iter().filter(is_entry);
        let lines: String = missing
            .map(|missing| format!("\n  {}", self.wording().missing(missing)))
            .collect();
        let title = if lines.is_empty() {
            ""
        } else {
            "\nStill to enter:"
        };
        let summary = format!("{}{title}{lines}", status::headline(&outcome.state));
        change.summarised(summary)
    }
}
