//! The dice that `play` says are missing, one at a time, and the choices that their results call for.

use super::answer::Answer;
use super::choices;
use super::interview::{Asked, Interview};
use super::query::Query;
use super::question::{self, Choice};
use super::task::Task;
use crate::army::Held;
use crate::army::aftermath::is_useless;
use crate::campaign::edit::{self, Address, Edit, Key, Value};
use crate::campaign::{Action, ChartDice, Step};
use crate::dice::D66;
use crate::play::{Die, Missing, State, Wanted};
use crate::rules::ChartId;
use crate::words::capitalised;

#[derive(Clone)]
enum Face {
    Shown(Value),
    /// The table kept a result that should have been rolled again.
    LastStood,
}

fn chart_dice(step: &Step, entry: Option<usize>) -> Option<&ChartDice> {
    match (&step.action, entry) {
        (Action::Special(step), None) => step.chart_dice(),
        _ => Some(&step.action.fight()?.units.get(entry?)?.dice),
    }
}

fn query(state: &State<'_>, die: &Die) -> Query<'static, Value> {
    let name = &die.name;
    let row = |chart: ChartId, roll: D66| {
        (
            Choice::named(roll.to_string()).with_detail(&state.rules.row(chart, roll).name),
            Value::from(roll),
        )
    };
    let query = match &die.wanted {
        Wanted::Save => return Query::d6(format!("Save for {name}"), 1).map(Value::from),
        Wanted::Roll { dice, what } => {
            let prompt = format!("{} by {name}", capitalised(what));
            return Query::d6(prompt, i64::from(*dice)).map(Value::from);
        }
        Wanted::Chart(chart) => {
            let prompt = format!("d66 for {name} on {}", state.rules.charts[*chart].name);
            Query::die(
                prompt,
                question::Die::D66,
                D66::all().map(|roll| row(*chart, roll)).collect(),
            )
        }
        Wanted::Lost(among) => {
            let traits = among.iter().map(|held| row(held.chart, held.roll));
            Query::one_of(format!("Trait lost by {name}"), traits.collect())
        }
        Wanted::Exit { kind, among } => {
            let exit = |&space| (choices::space(state, space), state.map.label(space).into());
            Query::one_of(
                format!("{} where {name} came out", capitalised(kind)),
                among.iter().map(exit).collect(),
            )
        }
    };
    let mut faces = query.question.input.choices().to_vec();
    if let (Wanted::Chart(chart), Some(index)) = (&die.wanted, state.find_unit(die.player, name)) {
        let unit = &state.players[die.player].units[index];
        let applies = |&(roll, _): &(D66, Choice)| !is_useless(state.rules.row(*chart, roll), unit);
        faces = D66::all()
            .zip(faces)
            .filter(applies)
            .map(|(_, face)| face)
            .collect();
    }
    query.rolled_by(move |dice| Some(Answer::One(dice.pick(&faces)?.name.clone())))
}

impl Interview<'_> {
    /// Writes what the last answer gave, and marks it if it was rolled for the table.
    pub fn set_die(&mut self, address: Address, key: Key, value: Value) -> Asked {
        let mut edits = vec![match key {
            Key::Rolls | Key::Lost => Edit::Push(address.clone(), key, value),
            _ => Edit::Set(address.clone(), key, value),
        }];
        if self.was_rolled() {
            edits.push(Edit::Push(address, Key::Rolled, key.word().into()));
        }
        self.enter(edits)
    }

    fn missing_die(&self, step: usize, entry: Option<usize>) -> Option<Die> {
        self.at
            .draft
            .gaps(step)
            .into_iter()
            .find_map(|missing| match missing {
                Missing::Die(die) if die.entry == entry => Some(die),
                _ => None,
            })
    }

    /// For one entry of the step's `units`, or else for the step itself.
    pub fn dice_for(&mut self, step: usize, entry: Option<usize>) -> Asked {
        let draft = self.draft();
        // A battle has no dice of its own, and a War Master who is not listed yet is asked for with the slip.
        let is_wanted = entry.is_some() || draft.fight(step).is_none();
        let Some(die) = self.missing_die(step, entry).filter(|_| is_wanted) else {
            return Ok(());
        };
        let address = draft.address(Some(step));
        let address = entry.map_or(address.clone(), |entry| address.then(Key::Units, entry));
        let mut query = query(&draft.state(), &die).map(Face::Shown);
        let typed = chart_dice(&draft.steps()[step], entry).and_then(|typed| typed.rolls.as_ref());
        if let (Wanted::Chart(_), Some(last)) =
            (&die.wanted, typed.and_then(|rolls| rolls.value.last()))
        {
            query = query.or_else(choices::named([(
                format!("the table let {last} stand"),
                Face::LastStood,
            )]));
        }
        let value = match self.ask(query.or_skip("not rolled yet"))? {
            None => return Ok(()),
            Some(Face::Shown(value)) => value,
            Some(Face::LastStood) => {
                let reason = self.reason(Vec::new())?;
                return self.set(Key::Allow, reason);
            }
        };
        if let (Wanted::Chart(chart), Some(last)) = (&die.wanted, self.at.answered.last())
            && !draft.wording().rules.charts[*chart].injuries
        {
            self.at.latest_trait = Some((
                self.at.answered.len() - 1,
                format!("{} for {}", last.words, die.name),
            ));
        }
        self.set_die(address.clone(), die.wanted.key(), value)?;
        if self.missing_die(step, entry).is_some() {
            self.then([Task::Dice(entry)]);
            return Ok(());
        }
        self.choices_for(&die, address)
    }

    /// What the unit's new traits leave to the player, such as a weapon.
    fn choices_for(&mut self, die: &Die, address: Address) -> Asked {
        let draft = self.draft();
        let after = draft.before(die.step + 1);
        let typed = chart_dice(&draft.steps()[die.step], die.entry);
        let Some((typed, index)) = typed.zip(after.find_unit(die.player, &die.name)) else {
            return Ok(());
        };
        let unit = &after.players[die.player].units[index];
        let is_new = |held: &&Held| {
            held.choice.is_none()
                && typed
                    .rolls
                    .iter()
                    .any(|rolls| rolls.value.contains(&held.roll))
        };
        let mut chosen: Vec<(D66, String)> = typed
            .choices
            .iter()
            .map(|choice| choice.value.clone())
            .collect();
        for held in unit.traits.iter().chain(&unit.injuries).filter(is_new) {
            let is_chosen = chosen.iter().any(|(roll, _)| *roll == held.roll);
            let Some(what) = unit
                .choice_for(held.row(after.rules))
                .filter(|_| !is_chosen)
            else {
                continue;
            };
            let prompt = format!("Choice of {what} for {}", draft.wording().held(held));
            if let Some(choice) = self.ask(
                Query::text(prompt)
                    .help(&die.name)
                    .or_skip("not chosen yet"),
            )? {
                chosen.push((held.roll, choice));
                let table = edit::by_name(
                    chosen
                        .iter()
                        .map(|(roll, choice)| (roll.to_string(), choice.into())),
                );
                self.enter(vec![Edit::Set(address.clone(), Key::Choices, table.into())])?;
            }
        }
        Ok(())
    }
}
