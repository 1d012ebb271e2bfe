//! The campaign as it would be with the answers so far.

use std::sync::Arc;

use super::question::Part;
use crate::campaign::edit::{self, Address, Edit, Key};
use crate::campaign::{Campaign, Fight, PlayerId, Step, Turn};
use crate::dice::Dice;
use crate::input::field::At;
use crate::journal::{Change, Journal, Strictness, refuse_after_the_end};
use crate::play::{Battle, Checkpoint, Event, EventKind, Missing, Outcome, State, Until};
use crate::problem::{Problem, Problems, Source};
use crate::rules::{Games, RuleSet};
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
    /// As the last answer left it. Opening the turn is not worth a write until something is entered in it.
    entered: Option<Arc<Campaign>>,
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
            let hint = match (1..=campaign.turns.len()).rfind(|&own| campaign.is_settled(own)) {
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
            entered: None,
            original: journal.clone(),
        }
    }

    pub fn is_correction(&self) -> bool {
        self.original.campaign().is_settled(self.number)
    }

    pub fn edited(&self, edits: &[Edit]) -> Result<Self, Problems> {
        let text = edit::apply(&self.whole, edits)?;
        let mut draft = self.with_text(text, edits.iter().all(Edit::is_in_a_turn))?;
        draft.entered = Some(Arc::clone(&draft.whole));
        Ok(draft)
    }

    fn with_text(&self, text: String, has_same_past: bool) -> Result<Self, Problems> {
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

    /// With the turn in the file and kept open, so that a list of dice may be half typed.
    pub fn opened(&self) -> Result<Self, Problems> {
        let mut draft = self.clone();
        if self.turn().is_none() {
            draft = self.with_text(edit::append_turn(&self.whole, "")?, true)?;
        }
        let draft = draft.edited(&[Edit::Set(self.address(None), Key::Open, true.into())])?;
        Ok(Self {
            entered: self.entered.clone(),
            ..draft
        })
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
        self.wording().rules.turn_label(self.number)
    }

    pub fn has_play(&self) -> bool {
        self.turn().is_some_and(Turn::has_play)
    }

    pub fn steps(&self) -> &[Step] {
        self.turn().map_or(&[], |turn| &turn.steps)
    }

    pub fn fight(&self, step: usize) -> Option<&Fight> {
        self.steps().get(step)?.action.fight()
    }

    /// The last battle with a result.
    pub fn last_played(&self) -> Option<usize> {
        (0..self.steps().len())
            .rfind(|&step| self.fight(step).is_some_and(|fight| fight.result.is_some()))
    }

    /// Where a step that costs nothing goes: after the games that were played, and before those still to come.
    pub fn free_position(&self) -> usize {
        let end = self.steps().len();
        let from = self.last_played().map_or(0, |step| step + 1);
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

    pub fn state(&self) -> State<'_> {
        self.outcome().state
    }

    /// How things stand just before the step at this position.
    pub fn before(&self, step: usize) -> State<'_> {
        let until = Until::Step {
            turn: self.number,
            step,
        };
        self.checkpoint.replay(&self.campaign, until, None).state
    }

    pub fn events(&self) -> Vec<Event> {
        self.outcome().events
    }

    /// The turn's battles, in order.
    pub fn battles(&self) -> Vec<Battle> {
        let battle = |event: Event| match event.what {
            EventKind::Fought(battle) => Some(*battle),
            _ => None,
        };
        self.events().into_iter().filter_map(battle).collect()
    }

    pub fn battle(&self, step: usize) -> Option<Battle> {
        self.battles()
            .into_iter()
            .find(|battle| battle.step == Some(step))
    }

    /// What the step at this position lacks.
    pub fn gaps(&self, step: usize) -> Vec<Missing> {
        let mut missing = self.outcome().missing;
        missing.retain(|missing| missing.step() == Some(step));
        missing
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

    pub fn parts(&self) -> Vec<Part> {
        let middle: &[Part] = match &self.wording().rules.set {
            _ if self.is_correction() => return vec![Part::Correction],
            RuleSet::Conquest(settings) if settings.games == Games::OneEach => {
                &[Part::Orders, Part::Storm, Part::Claims]
            }
            RuleSet::Conquest(_) => &[Part::Orders, Part::Storm],
            RuleSet::Stellar(_) => &[Part::Actions],
        };
        [&[Part::Start], middle, &[Part::Battles, Part::Close]].concat()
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
        match self.entered.as_ref().filter(|_| !self.is_correction()) {
            Some(entered) => {
                Change::unchecked(self.original.with_campaign(Arc::clone(entered)), label)
            }
            None => self.original.no_change().labelled(label),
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
