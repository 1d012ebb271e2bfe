//! The dice that the file has, the next that `play` says is missing, and the choices that their results call for.

use super::answer::Answer;
use super::choices;
use super::entry::Entry;
use super::night::Night;
use super::query::{Choices, Query};
use super::question::{self, Choice, Need};
use crate::army::aftermath::{Happening, is_useless};
use crate::army::{Held, Unit};
use crate::campaign::edit::{self, Address, Edit, Key, Value};
use crate::campaign::{ChartDice, PlayerId, Step, UnitEntry};
use crate::dice::D66;
use crate::input::field::At;
use crate::play::{EventKind, Missing, Subject, Wanted};
use crate::rules::{ChartId, Rules};

const NOT_ROLLED: &str = "not rolled yet";

/// Where some dice are written: in a step, or in a row of its `units`.
#[derive(Clone, Copy)]
pub struct DicePlace<'p> {
    step: usize,
    entry: Option<usize>,
    /// The keys there that were rolled for the table.
    rolled: &'p [String],
}

impl<'p> DicePlace<'p> {
    pub fn of_step(position: usize, step: &'p Step) -> Self {
        Self {
            step: position,
            entry: None,
            rolled: &step.rolled,
        }
    }

    pub fn of_entry(position: usize, index: usize, entry: &'p UnitEntry) -> Self {
        Self {
            step: position,
            entry: Some(index),
            rolled: &entry.rolled,
        }
    }

    fn has_rolled(self, key: Key) -> bool {
        self.rolled.iter().any(|rolled| rolled == key.word())
    }
}

/// Takes out a unit's save and its rolls on the charts.
pub fn without_dice(address: &Address) -> Vec<Edit> {
    let keys = [Key::Save, Key::Rolls, Key::Lost, Key::Choices, Key::Rolled];
    keys.map(|key| Edit::Remove(address.clone(), key)).into()
}

fn listed(dice: &Option<At<Vec<D66>>>) -> &[D66] {
    dice.as_ref().map_or(&[], |dice| &dice.value)
}

fn list_or_nothing(rolls: &[D66]) -> Option<Value> {
    (!rolls.is_empty()).then(|| edit::list(rolls.iter().copied()))
}

#[derive(Clone, Copy, PartialEq)]
enum Face {
    Shown(D66),
    /// The table kept a result that should have been rolled again.
    LastStood,
}

fn faces(rules: &Rules, rolls: impl IntoIterator<Item = (ChartId, D66)>) -> Choices<Face> {
    let face = |(chart, roll): (ChartId, D66)| {
        let choice = Choice::named(roll.to_string()).with_detail(&rules.row(chart, roll).name);
        (choice, Face::Shown(roll))
    };
    rolls.into_iter().map(face).collect()
}

fn rolled_among(query: Query<'_, Face>, rolls: Vec<D66>) -> Query<'_, Face> {
    query.rolled_by(move |dice| Some(Answer::One(dice.pick(&rolls)?.to_string())))
}

/// `to_roll_again` is the roll before it, if that did not stand.
fn chart_roll(
    rules: &Rules,
    unit: &Unit,
    chart: ChartId,
    to_roll_again: Option<D66>,
) -> Query<'static, Face> {
    let prompt = format!("d66 for {} on {}", unit.name(), rules.charts[chart].name);
    let all = faces(rules, D66::all().map(|roll| (chart, roll)));
    let stood = to_roll_again.map(|last| (format!("the table let {last} stand"), Face::LastStood));
    let applying = D66::all().filter(|&roll| !is_useless(rules.row(chart, roll), unit));
    let query = Query::legal_or(prompt, all, choices::named(stood)).on_die(question::Die::D66);
    rolled_among(query, applying.collect())
}

fn lost_trait<'h>(
    rules: &Rules,
    unit: &Unit,
    among: impl Iterator<Item = &'h Held>,
) -> Query<'static, Face> {
    let mut among: Vec<(ChartId, D66)> = among.map(|held| (held.chart, held.roll)).collect();
    // A trait that is held twice is twice as likely to go, but is listed once.
    let rolls = among.iter().map(|&(_, roll)| roll).collect();
    among.sort_by_key(|&(_, roll)| roll);
    among.dedup();
    let prompt = format!("Trait lost by {}", unit.name());
    rolled_among(Query::one_of(prompt, faces(rules, among)), rolls)
}

impl Night<'_> {
    pub fn address_of(&self, place: DicePlace<'_>) -> Address {
        let step = self.draft.address(Some(place.step));
        place
            .entry
            .map_or(step.clone(), |entry| step.then(Key::Units, entry))
    }

    /// Says in the file whether `key` was rolled for the table. `rolled` are the keys that it says that of now.
    pub fn mark_of_roll(&self, address: Address, key: Key, rolled: &[String]) -> Edit {
        let mut rolled: Vec<&str> = rolled.iter().map(String::as_str).collect();
        rolled.retain(|&other| other != key.word());
        rolled.extend(self.was_rolled().then(|| key.word()));
        Edit::set_or_remove(
            address,
            Key::Rolled,
            (!rolled.is_empty()).then(|| edit::list(rolled)),
        )
    }

    /// A die with a key of its own. `dependents` are the keys that go if they do not fit its new face.
    pub fn die<T: Clone + Into<Value>>(
        &mut self,
        place: DicePlace<'_>,
        key: Key,
        query: Query<'_, Option<T>>,
        dependents: &[Key],
    ) {
        self.entry(|night| {
            let face = night.ask(query.marked_as_rolled(place.has_rolled(key)))?;
            let address = night.address_of(place);
            let edits = [
                Edit::set_or_remove(address.clone(), key, face),
                night.mark_of_roll(address.clone(), key, place.rolled),
            ];
            let dependents = dependents
                .iter()
                .map(|&key| Edit::Remove(address.clone(), key));
            Some(Entry::of_step(place.step).and(edits).or_else(dependents))
        });
    }

    /// A unit's rolls on the charts, in the order in which they were made. `unit` is as it was before them.
    pub fn chart_dice(
        &mut self,
        place: DicePlace<'_>,
        player: PlayerId,
        unit: &Unit,
        typed: &ChartDice,
    ) {
        let rules = self.state.rules;
        let mut rolls = listed(&typed.rolls).iter().enumerate();
        let mut lost = listed(&typed.lost).iter().enumerate().peekable();
        let mut has_box = false;
        let mut to_roll_again = None;
        let events = self.outcome.events.iter();
        for event in
            events.filter(|event| event.step == Some(place.step) && event.player == Some(player))
        {
            let happening = match &event.what {
                EventKind::Unit {
                    name,
                    to: Subject::Underwent(happening),
                } if name == unit.name() => happening,
                _ => continue,
            };
            let shown = match happening {
                Happening::Result { chart, .. } | Happening::RolledAgain(chart, ..) => {
                    let query = chart_roll(rules, unit, *chart, None);
                    rolls.next().map(|held| (Key::Rolls, held, query))
                }
                Happening::Lost(gone) => {
                    let query = lost_trait(rules, unit, unit.losable(rules).chain([gone]));
                    lost.next_if(|(_, roll)| **roll == gone.roll)
                        .map(|held| (Key::Lost, held, query))
                }
                _ => None,
            };
            if let Some((key, (index, &roll), query)) = shown {
                let query = query
                    .holding(Some(Face::Shown(roll)))
                    .marked_as_rolled(place.has_rolled(key));
                self.listed_die(place, (key, index), typed, query);
                has_box = true;
            }
            if has_box {
                self.tell(self.draft.wording().event(event));
            }
            to_roll_again = match happening {
                Happening::RolledAgain(_, roll, _) => Some(*roll),
                _ => None,
            };
        }
        let wanted = self.gaps(place.step).find_map(|missing| match missing {
            Missing::Die(die) if (die.entry, die.player) == (place.entry, player) => {
                Some(&die.wanted)
            }
            _ => None,
        });
        match wanted {
            Some(&Wanted::Chart(chart)) => {
                let is_allowed = self.draft.steps()[place.step].allow.is_some();
                let query = chart_roll(rules, unit, chart, to_roll_again)
                    .holding(is_allowed.then_some(Face::LastStood));
                self.listed_die(
                    place,
                    (Key::Rolls, listed(&typed.rolls).len()),
                    typed,
                    query,
                );
            }
            Some(Wanted::Lost(among)) => {
                let query = lost_trait(rules, unit, among.iter());
                self.listed_die(place, (Key::Lost, listed(&typed.lost).len()), typed, query);
            }
            _ => self.choices_of(place, player, unit, typed),
        }
    }

    /// The die at this position of `rolls` or of `lost`, which may be the next.
    fn listed_die(
        &mut self,
        place: DicePlace<'_>,
        (key, index): (Key, usize),
        typed: &ChartDice,
        query: Query<'_, Face>,
    ) {
        let (old, other_list) = match key {
            Key::Rolls => (listed(&typed.rolls), Key::Lost),
            _ => (listed(&typed.lost), Key::Rolls),
        };
        self.entry(|night| {
            let entry = Entry::of_step(place.step);
            let roll = match night.ask(query.or_skip(NOT_ROLLED).need(Need::Required))? {
                Some(Face::Shown(roll)) => Some(roll),
                Some(Face::LastStood) if !night.is_changed() => return None,
                Some(Face::LastStood) => {
                    let reason = night.reason(Vec::new())?;
                    return Some(entry.with_any(night.draft, Key::Allow, reason));
                }
                None => None,
            };
            let address = night.address_of(place);
            let so_far = [&old[..index], roll.as_slice()].concat();
            let later = old.get(index + 1..).filter(|_| roll.is_some());
            let all = [&so_far[..], later.unwrap_or_default()].concat();
            let mut edits = vec![Edit::set_or_remove(
                address.clone(),
                key,
                list_or_nothing(&all),
            )];
            // One mark serves a whole list, so it stays while any of the old dice do.
            if night.was_rolled() || all.len() <= 1 {
                edits.push(night.mark_of_roll(address.clone(), key, place.rolled));
            }
            if let Some(&replaced) = old.get(index).filter(|_| key == Key::Rolls) {
                edits.push(with_choice(&address, typed, replaced, None));
            }
            let without_later = [
                Edit::set_or_remove(address.clone(), key, list_or_nothing(&so_far)),
                Edit::Remove(address.clone(), Key::Choices),
            ];
            let entry = entry.and(edits).or_else(without_later);
            Some(entry.or_else([Edit::Remove(address, other_list)]))
        });
    }

    /// What the unit's new traits leave to the player, such as a weapon.
    fn choices_of(
        &mut self,
        place: DicePlace<'_>,
        player: PlayerId,
        unit: &Unit,
        typed: &ChartDice,
    ) {
        let rolls = listed(&typed.rolls);
        if rolls.is_empty() {
            return;
        }
        let after = self.draft.before(place.step + 1);
        let Some(unit) = after
            .units(player)
            .find(|later| later.name() == unit.name())
        else {
            return;
        };
        let mut asked = Vec::new();
        for held in unit.traits.iter().chain(&unit.injuries) {
            let is_new = rolls.contains(&held.roll) && !asked.contains(&held.roll);
            let Some(what) = unit.choice_for(held.row(after.rules)).filter(|_| is_new) else {
                continue;
            };
            asked.push(held.roll);
            let mut chosen = typed.choices.iter().map(|choice| &choice.value);
            let chosen = chosen.find(|(roll, _)| *roll == held.roll);
            let row = &held.row(after.rules).name;
            let query = Query::text(format!("Choice of {what} for {}'s {row}", unit.name()))
                .holding_typed(chosen.map(|(_, chosen)| chosen));
            self.entry(|night| {
                let choice = night.ask(query.or_skip("not chosen yet").need(Need::Optional))?;
                let edit = with_choice(&night.address_of(place), typed, held.roll, choice);
                Some(Entry::of_step(place.step).and([edit]))
            });
        }
    }
}

/// Sets or removes the choice that goes with one roll.
fn with_choice(address: &Address, typed: &ChartDice, roll: D66, choice: Option<String>) -> Edit {
    let mut all: Vec<(D66, String)> = typed
        .choices
        .iter()
        .map(|choice| choice.value.clone())
        .collect();
    all.retain(|(other, _)| *other != roll);
    all.extend(choice.map(|choice| (roll, choice)));
    let table = edit::by_name(
        all.iter()
            .map(|(roll, choice)| (roll.to_string(), choice.into())),
    );
    Edit::set_or_remove(
        address.clone(),
        Key::Choices,
        (!all.is_empty()).then_some(table),
    )
}
