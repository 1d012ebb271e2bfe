//! What the organiser sets by hand: a world's owner, a score, or a unit's record.

use super::choices;
use super::entry::{Entry, Slot, StepKeys};
use super::night::Night;
use super::query::{Choices, Query};
use super::question::{Choice, Need};
use crate::army::{Held, Unit};
use crate::campaign::edit::{self, Key};
use crate::campaign::{Action, PlayerId};
use crate::dice::D66;
use crate::limits;
use crate::play::State;
use crate::rules::ChartId;

/// Asks for the keys of one kind of adjustment, but for its reason.
pub type Adjusting = fn(&mut Night<'_>, &State<'_>, PlayerId) -> Option<StepKeys>;

#[derive(Clone, Copy)]
enum UnitChange {
    /// These two are for `Key::Traits` or `Key::Injuries`.
    Gains(Key, ChartId),
    Loses(Key),
    Absence,
    Dead(bool),
}

impl Night<'_> {
    /// Those that are entered, and a box for one more.
    pub(super) fn adjustments(&mut self) {
        self.entered_tidyings(
            |action| matches!(action, Action::Adjust(_)),
            |night, slot| night.adjustment(slot, Need::Required),
        );
        let slot = Slot::New(self.draft.steps().len());
        self.entry(|night| night.adjustment(slot, Need::OnRequest));
    }

    fn adjustment(&mut self, slot: Slot, need: Need) -> Option<Entry> {
        let state = self.draft.before(slot.position());
        let players = choices::players(&state, state.playing());
        let query =
            Query::one_of("Adjust a world, a score or a unit", players).help("for which player?");
        let player = self.ask(query.or_skip("nobody").need(need))??;
        let mut kinds = choices::offered::<Adjusting>([
            (
                state.map.ids().next().is_some(),
                "gains a world",
                gained_world as Adjusting,
            ),
            (
                state.held_by(state.contender_of(player)).next().is_some(),
                "loses a world",
                lost_world,
            ),
            (true, "score", score),
            (
                state.units(player).next().is_some(),
                "a unit's traits, injuries or absence",
                unit_record,
            ),
        ]);
        kinds.extend(choices::named(
            state.rules.rule_set.special_adjustments(state.rules),
        ));
        let mut keys = self.pick("What changes?", kinds)?(self, &state, player)?;
        let reason = self.ask(Query::text("Why?").help("the log will show this"))?;
        keys.push((Key::Reason, reason.into()));
        Some(Entry::step(self.draft, slot, (player, "adjust"), keys, &[]))
    }

    /// It is asked even with one choice.
    pub fn pick<T: Clone>(&mut self, prompt: &str, choices: Choices<T>) -> Option<T> {
        self.ask(Query::one_of(prompt, choices).insisting())
    }
}

fn gained_world(night: &mut Night<'_>, state: &State<'_>, player: PlayerId) -> Option<StepKeys> {
    let player = state.contender_of(player);
    let worlds = state.map.ids();
    let worlds =
        worlds.filter(|&world| !state.kind(world).unownable && state.owner(world) != Some(player));
    let world = night.pick("World", choices::spaces(state, worlds))?;
    Some(vec![
        (Key::World, state.map.label(world).into()),
        (Key::Owner, night.who(player).into()),
    ])
}

fn lost_world(night: &mut Night<'_>, state: &State<'_>, player: PlayerId) -> Option<StepKeys> {
    let worlds = state.held_by(state.contender_of(player));
    let world = night.pick("World", choices::spaces(state, worlds))?;
    Some(vec![
        (Key::World, state.map.label(world).into()),
        (Key::Owner, false.into()),
    ])
}

fn score(night: &mut Night<'_>, _: &State<'_>, _: PlayerId) -> Option<StepKeys> {
    let query = Query::number("Added to the score", -limits::NUMBER).help("as in 5 or -5");
    Some(vec![(Key::Score, night.ask(query)?.into())])
}

fn list_of(unit: &Unit, key: Key) -> &[Held] {
    if key == Key::Traits {
        &unit.traits
    } else {
        &unit.injuries
    }
}

fn unit_record(night: &mut Night<'_>, state: &State<'_>, player: PlayerId) -> Option<StepKeys> {
    let rules = state.rules;
    let unit = night.pick("Unit", choices::units(state, player))?;
    let changes = [
        unit.trait_chart(rules)
            .map(|chart| ("gains a trait", UnitChange::Gains(Key::Traits, chart))),
        unit.traits
            .first()
            .map(|_| ("loses a trait", UnitChange::Loses(Key::Traits))),
        unit.injury_chart(rules)
            .map(|chart| ("gains an injury", UnitChange::Gains(Key::Injuries, chart))),
        unit.injuries
            .first()
            .map(|_| ("loses an injury", UnitChange::Loses(Key::Injuries))),
        Some(("absence: how long it sits out", UnitChange::Absence)),
        Some((
            if unit.dead { "is alive" } else { "is dead" },
            UnitChange::Dead(!unit.dead),
        )),
    ];
    let named = |chart: ChartId, roll: D66| {
        Choice::named(format!("{roll} {}", rules.row(chart, roll).name))
    };
    let rolls =
        |key: Key| -> Vec<D66> { list_of(unit, key).iter().map(|held| held.roll).collect() };
    let change = match night.pick(unit.name(), choices::named(changes.into_iter().flatten()))? {
        UnitChange::Gains(key, chart) => {
            let lasting = rules.charts[chart]
                .rows
                .iter()
                .filter(|(_, row)| !row.passing);
            let rows = lasting.map(|(rolls, _)| (named(chart, rolls.first), rolls.first));
            let gained = night.pick("Which?", rows.collect())?;
            (key, edit::list(rolls(key).into_iter().chain([gained])))
        }
        UnitChange::Loses(key) => {
            let held = list_of(unit, key).iter().enumerate();
            let rows = held.map(|(index, held)| (named(held.chart, held.roll), index));
            let mut rolls = rolls(key);
            rolls.remove(night.pick("Which?", rows.collect())?);
            (key, edit::list(rolls))
        }
        UnitChange::Absence => {
            let query = Query::count("It still sits out").help("0 makes it ready");
            (Key::Out, night.ask(query)?.into())
        }
        UnitChange::Dead(dead) => (Key::Dead, dead.into()),
    };
    Some(vec![(Key::Unit, unit.name().into()), change])
}
