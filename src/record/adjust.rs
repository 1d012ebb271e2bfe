//! What the organiser sets by hand: a world's owner, a score, an army's place, or a unit's record.

use super::choices;
use super::entering::Keys;
use super::interview::{Asked, Interview};
use super::query::{Choices, Query};
use super::question::Choice;
use crate::army::{Held, Unit};
use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Key};
use crate::dice::D66;
use crate::limits;
use crate::play::State;
use crate::rules::ChartId;

#[derive(Clone, Copy)]
enum Subject {
    GainsWorld,
    LosesWorld,
    Score,
    Army,
    Unit,
}

#[derive(Clone, Copy)]
enum UnitChange {
    /// These two are for `Key::Traits` or `Key::Injuries`.
    Gains(Key, ChartId),
    Loses(Key),
    Absence,
    Dead(bool),
}

fn list_of(unit: &Unit, key: Key) -> &[Held] {
    if key == Key::Traits {
        &unit.traits
    } else {
        &unit.injuries
    }
}

impl Interview<'_> {
    pub fn adjust(&mut self) -> Asked {
        self.turn_to(self.topic.part, "An adjustment");
        let player = self.whose()?;
        let draft = self.draft();
        let state = draft.state();
        let mut subjects = vec![("gains a world", Subject::GainsWorld)];
        subjects.extend(
            state
                .held_by(player)
                .next()
                .map(|_| ("loses a world", Subject::LosesWorld)),
        );
        subjects.push(("score", Subject::Score));
        subjects.extend(
            state
                .stellar()
                .map(|_| ("where an army stands", Subject::Army)),
        );
        subjects.extend(
            state
                .units(player)
                .next()
                .map(|_| ("a unit's traits, injuries or absence", Subject::Unit)),
        );
        let mut keys = match self.pick("What changes?", choices::named(subjects))? {
            Subject::GainsWorld => self.hand_over(&state, player, true)?,
            Subject::LosesWorld => self.hand_over(&state, player, false)?,
            Subject::Score => {
                let query =
                    Query::number("Added to the score", -limits::NUMBER).help("as in 5 or -5");
                vec![(Key::Score, self.ask(query.with_nothing_else())?.into())]
            }
            Subject::Army => {
                let armies = draft
                    .campaign
                    .army_ids(player)
                    .map(|army| draft.campaign.army(player, army));
                let army = self.ask(Query::word("Army", armies).with_nothing_else())?;
                let space = self.pick("It stands at", choices::other_spaces(&state, &[]))?;
                vec![
                    (Key::Army, army.into()),
                    (Key::At, state.map.label(space).into()),
                ]
            }
            Subject::Unit => self.adjust_unit(&state, player)?,
        };
        keys.push((
            Key::Reason,
            self.ask(
                Query::text("Why?")
                    .help("the log will show this")
                    .with_nothing_else(),
            )?
            .into(),
        ));
        self.add_step(draft.steps().len(), player, "adjust", keys)
    }

    /// A question that is itself a way out.
    pub fn pick<T: Clone>(&mut self, prompt: &str, choices: Choices<T>) -> Asked<T> {
        self.ask(Query::one_of(prompt, choices).with_nothing_else())
    }

    fn hand_over(&mut self, state: &State<'_>, player: PlayerId, gains: bool) -> Asked<Keys> {
        let worlds = state.map.ids().filter(|&world| {
            !state.kind(world).unownable && (state.owner(world) == Some(player)) != gains
        });
        let world = self.pick("World", choices::spaces(state, worlds))?;
        let owner = if gains {
            state.campaign.player(player).into()
        } else {
            false.into()
        };
        Ok(vec![
            (Key::World, state.map.label(world).into()),
            (Key::Owner, owner),
        ])
    }

    fn adjust_unit(&mut self, state: &State<'_>, player: PlayerId) -> Asked<Keys> {
        let rules = state.rules;
        let unit = self.pick("Unit", choices::units(state, player))?;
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
            let row = rules.row(chart, roll);
            Choice::named(format!("{roll} {}", row.name))
        };
        let rolls = |key: Key| {
            list_of(unit, key)
                .iter()
                .map(|held| held.roll)
                .collect::<Vec<D66>>()
        };
        let change = match self.pick(unit.name(), choices::named(changes.into_iter().flatten()))? {
            UnitChange::Gains(key, chart) => {
                let kept = rules.charts[chart]
                    .rows
                    .iter()
                    .filter(|(_, row)| !row.passing);
                let gained = self.pick(
                    "Which?",
                    kept.map(|(own, _)| (named(chart, own.first), own.first))
                        .collect(),
                )?;
                (key, edit::list(rolls(key).into_iter().chain([gained])))
            }
            UnitChange::Loses(key) => {
                let held = list_of(unit, key).iter().enumerate();
                let mut rolls = rolls(key);
                rolls.remove(
                    self.pick(
                        "Which?",
                        held.map(|(index, held)| (named(held.chart, held.roll), index))
                            .collect(),
                    )?,
                );
                (key, edit::list(rolls))
            }
            UnitChange::Absence => {
                let query = Query::count("It still sits out").help("0 makes it ready");
                (Key::Out, self.ask(query.with_nothing_else())?.into())
            }
            UnitChange::Dead(dead) => (Key::Dead, dead.into()),
        };
        Ok(vec![(Key::Unit, unit.name().into()), change])
    }
}
