//! The dice that `play` says are missing, one at a time, and the choices that their results call for.

use toml_edit::Value;

use super::battle::fight;
use super::interview::{Asked, Choices, Interview, read_text, space_label};
use crate::campaign::edit::{Address, Edit};
use crate::campaign::{Action, ChartDice, PlayerId, Step};
use crate::dice::{D66, Dice};
use crate::play::{self, Die, Missing, State, Until, Wanted};
use crate::rules::Roller;
use crate::words::capitalised;

pub const ROLL: &str = "roll it for me";

#[derive(Clone)]
pub enum Face {
    Shown(Value),
    Roll,
    None,
}

/// The totals of this many d6.
pub fn faces(dice: i64) -> Choices<Value> {
    (dice..=6 * dice)
        .map(|total| (total.to_string(), total.into()))
        .collect()
}

fn number(roll: D66) -> Value {
    i64::from(roll.number()).into()
}

/// What the die can show, each result by name.
fn results(state: &State<'_>, wanted: &Wanted) -> Choices<Value> {
    let named = |chart, roll| {
        (
            format!("{roll} {}", state.rules.row(chart, roll).name),
            number(roll),
        )
    };
    match wanted {
        Wanted::Chart(chart) => D66::all().map(|roll| named(*chart, roll)).collect(),
        Wanted::Lost(among) => among
            .iter()
            .map(|held| named(held.chart, held.roll))
            .collect(),
        Wanted::Exit(rifts) => rifts
            .iter()
            .map(|&rift| {
                (
                    space_label(state, rift),
                    state.campaign.map.label(rift).into(),
                )
            })
            .collect(),
        Wanted::Save | Wanted::Explore => faces(1),
        Wanted::Jump => faces(2),
    }
}

fn throw(dice: &mut Dice, wanted: &Wanted, results: &Choices<Value>) -> Option<Value> {
    match wanted {
        Wanted::Jump => Some(i64::from(dice.d6() + dice.d6()).into()),
        _ => dice.pick(results).map(|(_, value)| value.clone()),
    }
}

fn chart_dice(step: &Step, entry: Option<usize>) -> Option<&ChartDice> {
    match (&step.action, entry) {
        (Action::Explore { dice, .. } | Action::Use { dice, .. }, None) => Some(dice),
        _ => Some(&fight(step)?.units.get(entry?)?.dice),
    }
}

impl Interview<'_, '_> {
    pub fn may_roll(&self) -> bool {
        self.draft.wording().rules.dice == Roller::Resolver
    }

    /// Rolls the turn's `order` or `storm` as `resolve` would.
    pub fn roll_for_turn(&mut self, key: &'static str) -> Asked {
        let (draft, turn) = (self.draft.clone(), self.draft.address(None));
        let value = self.roll(|dice| {
            play::replay(&draft.campaign, Until::End, Some(dice))
                .rolled
                .into_iter()
                .find_map(|edit| match edit {
                    Edit::Set(at, own, value) if at == turn && own == key => Some(value),
                    _ => None,
                })
        })?;
        self.enter(vec![
            Edit::Set(turn.clone(), key, value),
            Edit::Push(turn, "rolled", key.into()),
        ])
    }

    /// For one entry of the step's `units`, or else for the step itself.
    pub fn dice_for(&mut self, step: usize, entry: Option<usize>) -> Asked {
        let address = self.draft.address(Some(step));
        let address = entry.map_or(address.clone(), |entry| address.then("units", entry));
        let mut roller = None;
        while let Some(die) = self
            .draft
            .outcome()
            .missing
            .into_iter()
            .find_map(|missing| match missing {
                Missing::Die(die) if (die.step, die.entry) == (step, entry) => Some(die),
                _ => None,
            })
        {
            if !self.die(&die, &address)? {
                break;
            }
            roller = Some(die);
        }
        roller.map_or(Ok(()), |die| {
            self.choices(step, entry, (die.player, &die.name), address)
        })
    }

    /// False if the table has no such die to give.
    fn die(&mut self, die: &Die, address: &Address) -> Asked<bool> {
        let (draft, key) = (self.draft.clone(), die.wanted.key());
        let results = results(&draft.state(), &die.wanted);
        // With no roll to offer, Enter alone must still not pass for a result.
        let first = if self.may_roll() {
            (ROLL, Face::Roll)
        } else {
            ("not rolled yet", Face::None)
        };
        let shown = results
            .iter()
            .map(|(label, value)| (label.clone(), Face::Shown(value.clone())));
        let choices = [(first.0.to_owned(), first.1)]
            .into_iter()
            .chain(shown)
            .collect();
        let (value, is_rolled) = match self.choose_or_else(
            &format!("{}:", capitalised(&draft.wording().die(die))),
            choices,
        )? {
            Some(Face::Shown(value)) => (value, false),
            Some(Face::Roll) => (self.roll(|dice| throw(dice, &die.wanted, &results))?, true),
            Some(Face::None) => return Ok(false),
            None => {
                self.allow_here()?;
                // Under `allow`, a result that should have been rolled again stands if the list ends with it.
                let typed = chart_dice(&draft.steps()[die.step], die.entry);
                return Ok(!(key == "rolls" && typed.is_some_and(|typed| typed.rolls.is_some())));
            }
        };
        let write = if matches!(die.wanted, Wanted::Chart(_) | Wanted::Lost(_)) {
            Edit::Push
        } else {
            Edit::Set
        };
        let mark = is_rolled.then(|| Edit::Push(address.clone(), "rolled", key.into()));
        self.enter(
            [write(address.clone(), key, value)]
                .into_iter()
                .chain(mark)
                .collect(),
        )?;
        Ok(true)
    }

    fn choices(
        &mut self,
        step: usize,
        entry: Option<usize>,
        unit: (PlayerId, &str),
        address: Address,
    ) -> Asked {
        let draft = self.draft.clone();
        let (after, (player, name)) = (draft.before(step + 1), unit);
        let Some((typed, index)) =
            chart_dice(&draft.steps()[step], entry).zip(after.find_unit(player, name))
        else {
            return Ok(());
        };
        let unit = &after.players[player].units[index];
        let mut chosen: Vec<(D66, String)> = typed
            .choices
            .iter()
            .map(|choice| choice.value.clone())
            .collect();
        for held in unit
            .traits
            .iter()
            .chain(&unit.injuries)
            .filter(|held| held.choice.is_none())
        {
            let is_new = typed
                .rolls
                .as_ref()
                .is_some_and(|rolls| rolls.value.contains(&held.roll))
                && chosen.iter().all(|(roll, _)| *roll != held.roll);
            let Some(what) = unit.choice_for(held.row(after.rules)).filter(|_| is_new) else {
                continue;
            };
            let question = format!(
                "{name}, choice of {what} for {}:",
                draft.wording().held(held)
            );
            if let Some(choice) = self.optional(&question, read_text)? {
                chosen.push((held.roll, choice));
                let table = chosen
                    .iter()
                    .map(|(roll, choice)| (roll.to_string(), Value::from(choice)));
                self.enter(vec![Edit::Set(
                    address.clone(),
                    "choices",
                    table.collect::<toml_edit::InlineTable>().into(),
                )])?;
            }
        }
        Ok(())
    }
}
