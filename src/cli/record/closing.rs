//! The night from its date to its close, and what can be added at the end.

use super::interview::{Asked, Choices, Halt, Interview, players, read_text, space_label};
use crate::campaign::edit::Edit;
use crate::input::date::Date;
use crate::input::numbers;
use crate::play::Missing;
use crate::problem::Problem;

#[derive(Clone, Copy)]
enum Last {
    Close,
    Call,
    KeepOpen,
    Slip,
    Action,
    Pools,
    Note,
    Adjust,
}

impl Interview<'_, '_> {
    /// Done when the turn is ready to be resolved.
    pub fn night(&mut self) -> Asked {
        if !self.draft.has_play() {
            self.newcomers()?;
        }
        self.draft = self.draft.opened()?;
        if !self.draft.has_play() && self.draft.turn().is_some_and(|turn| turn.date.is_none()) {
            self.date()?;
        }
        if self.draft.wording().rules.is_conquest() {
            self.phase()
        } else {
            self.stellar_turn()
        }?;
        self.closing()
    }

    pub fn date(&mut self) -> Asked {
        let read = |line: &str| {
            let date = Date::try_from(line.to_owned())
                .map_err(Problem::error)?
                .to_string();
            Ok(date
                .parse::<toml_edit::Value>()
                .unwrap_or_else(|_| date.into()))
        };
        self.optional("Date, as in 2026-03-06:", read)?
            .map_or(Ok(()), |date| self.set("date", date))
    }

    pub fn note(&mut self) -> Asked {
        self.optional("Note:", read_text)?
            .map_or(Ok(()), |note| self.set("note", note))
    }

    fn closing(&mut self) -> Asked {
        loop {
            self.step = None;
            let choices = self.last_choices();
            match self.choose("Is that all?", choices)? {
                Last::Close => return self.close(Vec::new()),
                Last::Call => {
                    return self.close(vec![Edit::Set(
                        self.draft.address(None),
                        "last",
                        true.into(),
                    )]);
                }
                Last::KeepOpen => return Err(Halt::Stop),
                Last::Slip => {
                    let draft = self.draft.clone();
                    let label = |(step, battle)| (draft.wording().battle(&battle), step);
                    let step = self.choose(
                        "Which battle?",
                        draft.battles().into_iter().map(label).collect(),
                    )?;
                    self.reopen_slip(step)?;
                }
                Last::Action => {
                    let (player, declared) = (self.whose()?, self.draft.battles().len());
                    self.actions(player)?;
                    self.draft
                        .battles()
                        .into_iter()
                        .skip(declared)
                        .try_for_each(|(step, _)| self.slip(step, false))?;
                }
                Last::Pools => self.tidy_pools("Replace or upgrade:")?,
                Last::Note => self.note()?,
                Last::Adjust => self.adjust()?,
            }
        }
    }

    fn last_choices(&self) -> Choices<Last> {
        let (outcome, rules) = (self.draft.outcome(), self.draft.wording().rules);
        let turn = rules.turn_label(self.draft.number);
        let awaits = |missing: &Missing| match missing {
            Missing::Result(_) | Missing::Points(_) | Missing::Capture { .. } => true,
            // Under `allow`, the die before it may be one that the table kept.
            Missing::Die(die) => self.draft.steps()[die.step].allow.is_none(),
            _ => false,
        };
        let (can_close, has_play) = (!outcome.missing.iter().any(awaits), self.draft.has_play());
        let goes_on = outcome.state.ending.is_none();
        let choices = [
            (
                can_close && has_play,
                format!("yes: close {turn}"),
                Last::Close,
            ),
            (true, format!("for now: keep {turn} open"), Last::KeepOpen),
            (
                can_close && !has_play,
                format!("close {turn} with nothing played"),
                Last::Close,
            ),
            (
                !self.draft.battles().is_empty(),
                "battle: add to a slip".to_owned(),
                Last::Slip,
            ),
            (
                goes_on && !rules.is_conquest(),
                "action: add one to the log".to_owned(),
                Last::Action,
            ),
            (
                goes_on && self.can_tidy_pools(),
                "replace or upgrade".to_owned(),
                Last::Pools,
            ),
            (true, "note".to_owned(), Last::Note),
            (
                goes_on && can_close,
                format!("last: close {turn}, and call the campaign"),
                Last::Call,
            ),
            (
                goes_on,
                "something else happened: adjust a world or a score".to_owned(),
                Last::Adjust,
            ),
        ];
        choices
            .into_iter()
            .filter(|(is_offered, ..)| *is_offered)
            .map(|(_, label, last)| (label, last))
            .collect()
    }

    fn close(&mut self, mut edits: Vec<Edit>) -> Asked {
        let turn = self.draft.address(None);
        edits.push(if self.draft.has_play() {
            Edit::Remove(turn, "open")
        } else {
            Edit::Set(turn, "open", false.into())
        });
        self.enter(edits)
    }

    fn whose(&mut self) -> Asked<usize> {
        let draft = self.draft.clone();
        let state = draft.state();
        self.choose("Player:", players(&state, state.playing()))
    }

    fn adjust(&mut self) -> Asked {
        let (player, draft) = (self.whose()?, self.draft.clone());
        let (state, who) = (draft.state(), draft.campaign.player(player));
        let changes = [
            ("gains a world", Some(true)),
            ("loses a world", Some(false)),
            ("score changes", None),
        ];
        let mut keys = match self.choose(
            &format!("{who}:"),
            changes.map(|(label, gains)| (label.into(), gains)).into(),
        )? {
            Some(gains) => {
                let worlds = (state.campaign.map.ids()).filter(|&world| {
                    !state.kind(world).unownable && (state.owner(world) == Some(player)) != gains
                });
                let world = self.choose(
                    "World:",
                    worlds
                        .map(|world| (space_label(&state, world), world))
                        .collect(),
                )?;
                let owner = if gains { who.into() } else { false.into() };
                vec![
                    ("world", state.campaign.map.label(world).into()),
                    ("owner", owner),
                ]
            }
            None => vec![(
                "score",
                self.typed("Added to the score:", "as in 5 or -5", numbers::parse)?
                    .into(),
            )],
        };
        keys.push(("reason", self.reason()?.into()));
        self.add_step(draft.steps().len(), player, "adjust", keys)
    }
}
