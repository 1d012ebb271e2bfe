//! The rest of a slip: War Masters, the units that something happened to, guests, and who was fielded.

use super::battle::fight;
use super::dice::{Face, ROLL, faces};
use super::interview::{Asked, Choices, Interview, Keys, read_count, read_name};
use crate::army::Unit;
use crate::army::aftermath::Fate;
use crate::campaign::edit::{self, Edit};
use crate::campaign::{Action, PlayerId, UnitName};
use crate::input::names;
use crate::input::numbers::counted;
use crate::play::{Force, State};

#[derive(Clone)]
pub enum Row {
    /// A position among the player's units.
    Unit(PlayerId, usize),
    Guest(PlayerId),
    Fielded(Force),
    Date,
    Note,
}

fn is_meant(typed: &UnitName, player: PlayerId, unit: &Unit) -> bool {
    typed.player.is_none_or(|own| own == player) && names::same(&typed.name.value, unit.name())
}

impl Interview<'_, '_> {
    /// The units of both sides that the battle does not list yet, each with whether it could be on the table.
    fn unlisted<'s>(
        &self,
        step: usize,
        state: &'s State<'_>,
    ) -> Vec<(PlayerId, usize, &'s Unit, bool)> {
        let Some(fight) = fight(&self.draft.steps()[step]).filter(|fight| fight.was_played())
        else {
            return vec![];
        };
        let side = |force: Force| {
            let units = state.units(force.player).enumerate();
            units.map(move |(index, unit)| {
                (force.player, index, unit, force.can_field(unit).is_ok())
            })
        };
        let units = state
            .forces(&self.draft.battle(step))
            .into_iter()
            .flat_map(side);
        units
            .filter(|&(player, _, unit, _)| {
                !fight
                    .units
                    .iter()
                    .any(|entry| is_meant(&entry.unit, player, unit))
            })
            .collect()
    }

    fn rows(&self, step: usize, can_be_fielded: bool) -> Choices<Row> {
        let state = self.draft.before(step);
        let units = self
            .unlisted(step, &state)
            .into_iter()
            .filter(|unit| unit.3 == can_be_fielded);
        let row = |(player, index, unit, _): (_, _, &Unit, _)| {
            (
                format!("{} ({})", unit.name(), state.campaign.player(player)),
                Row::Unit(player, index),
            )
        };
        units.map(row).collect()
    }

    /// The units and guests that could still be added to the battle.
    pub fn listable(&self, step: usize) -> Choices<Row> {
        let after = self.draft.before(step + 1);
        let was_played = fight(&self.draft.steps()[step]).is_some_and(|fight| fight.was_played());
        let sides = after
            .forces(&self.draft.battle(step))
            .into_iter()
            .map(|force| force.player);
        let hosts = sides.filter(|&player| was_played && after.night.budgets[player].guests > 0);
        let guests = hosts.map(|player| {
            (
                format!("guest of {}", after.campaign.player(player)),
                Row::Guest(player),
            )
        });
        self.rows(step, true).into_iter().chain(guests).collect()
    }

    /// `insists` asks even if there is nobody to list.
    pub fn units(&mut self, step: usize, mut insists: bool) -> Asked {
        for entry in 0..fight(&self.draft.steps()[step]).map_or(0, |fight| fight.units.len()) {
            self.dice_for(step, Some(entry))?;
        }
        let draft = self.draft.clone();
        let state = draft.before(step);
        for (player, index, unit, can_be_fielded) in self.unlisted(step, &state) {
            if can_be_fielded && unit.war_master.is_some() {
                self.unit(step, player, index)?;
            }
        }
        loop {
            let listable = self.listable(step);
            if listable.is_empty() && !std::mem::take(&mut insists) {
                return Ok(());
            }
            let some = |rows: Choices<Row>| rows.into_iter().map(|(label, row)| (label, Some(row)));
            let mut extras = self.unchecked_sides(step);
            extras.extend([
                ("date".to_owned(), Row::Date),
                ("note".to_owned(), Row::Note),
            ]);
            let legal = [("no more".to_owned(), None)]
                .into_iter()
                .chain(some(listable))
                .chain(some(extras))
                .collect();
            match self.pick(
                "Units that something happened to:",
                legal,
                some(self.rows(step, false)).collect(),
            )? {
                None => return Ok(()),
                Some(Row::Unit(player, index)) => self.unit(step, player, index)?,
                Some(Row::Guest(player)) => self.guest(step, player)?,
                Some(Row::Fielded(force)) => self.fielded(step, force)?,
                Some(Row::Date) => self.date()?,
                Some(Row::Note) => self.note()?,
            }
        }
    }

    fn unit(&mut self, step: usize, player: PlayerId, index: usize) -> Asked {
        let draft = self.draft.clone();
        let (state, battle) = (draft.before(step), draft.battle(step));
        let unit = &*state.players[player].units[index];
        let (name, who) = (unit.name(), draft.campaign.player(player));
        let (fate, earned) = self.fate(who, unit)?;
        let is_shared = state
            .forces(&battle)
            .iter()
            .any(|force| force.player != player && state.find_unit(force.player, name).is_some());
        let mut keys: Keys = vec![("name", name.into())];
        keys.extend(is_shared.then(|| ("player", who.into())));
        keys.extend(earned.then(|| ("earned", true.into())));
        match fate {
            Fate::Survived => {}
            Fate::Halved => keys.push(("fate", "halved".into())),
            Fate::Destroyed => keys.push(("fate", "destroyed".into())),
        }
        // Units listed earlier in this battle may have spent the save.
        if fate == Fate::Destroyed
            && draft
                .before(step + 1)
                .can_save(&battle, player, unit)
                .is_ok()
        {
            keys.extend(self.save(name)?);
        }
        let entry = fight(&draft.steps()[step]).map_or(0, |fight| fight.units.len());
        self.enter(vec![Edit::Insert(
            draft.address(Some(step)),
            "units",
            None,
            edit::table(keys),
        )])?;
        self.dice_for(step, Some(entry))
    }

    /// With whether it earned a roll. A War Master always rolls, so only his fate is asked.
    fn fate(&mut self, who: &str, unit: &Unit) -> Asked<(Fate, bool)> {
        let (destroyed, name) = (("destroyed", (Fate::Destroyed, false)), unit.name());
        let (question, choices) = if unit.war_master.is_some() {
            (
                format!("{who}'s War Master {name}:"),
                vec![("survived", (Fate::Survived, false)), destroyed],
            )
        } else {
            let choices = vec![
                ("earned", (Fate::Survived, true)),
                ("halved", (Fate::Halved, false)),
                destroyed,
                ("earned and halved", (Fate::Halved, true)),
                ("earned and destroyed", (Fate::Destroyed, true)),
            ];
            (format!("{name}:"), choices)
        };
        self.pick(
            &question,
            choices
                .into_iter()
                .map(|(label, fate)| (label.to_owned(), fate))
                .collect(),
            vec![],
        )
    }

    fn save(&mut self, name: &str) -> Asked<Keys> {
        let roll = self.may_roll().then(|| (ROLL.to_owned(), Face::Roll));
        let typed = faces(1)
            .into_iter()
            .map(|(label, face)| (label, Face::Shown(face)));
        let choices = [("no save".to_owned(), Face::None)]
            .into_iter()
            .chain(roll)
            .chain(typed);
        Ok(
            match self.pick(&format!("{name}, save:"), choices.collect(), vec![])? {
                Face::None => Vec::new(),
                Face::Shown(face) => vec![("save", face)],
                Face::Roll => {
                    vec![
                        ("save", self.roll(|dice| Some(i64::from(dice.d6()).into()))?),
                        ("rolled", edit::list(["save"])),
                    ]
                }
            },
        )
    }

    /// The sides of a stellar battle that could still be checked against its points.
    fn unchecked_sides(&self, step: usize) -> Choices<Row> {
        let Action::Assault(assault) = &self.draft.steps()[step].action else {
            return Vec::new();
        };
        let state = self.draft.before(step);
        let is_unchecked = |force: &Force| {
            let is_named = |unit: &Unit| {
                assault
                    .fielded
                    .iter()
                    .any(|typed| is_meant(typed, force.player, unit))
            };
            state.fieldable(*force).next().is_some() && !state.fieldable(*force).any(is_named)
        };
        let row = |force: Force| {
            (
                format!("fielded by {}", state.campaign.player(force.player)),
                Row::Fielded(force),
            )
        };
        let forces = state
            .forces(&self.draft.battle(step))
            .into_iter()
            .filter(|_| assault.fight.was_played());
        forces.filter(is_unchecked).map(row).collect()
    }

    /// The units that the slip lists were on the table, so only the others are asked for.
    fn fielded(&mut self, step: usize, force: Force) -> Asked {
        let (draft, player) = (self.draft.clone(), force.player);
        let (state, who) = (draft.before(step), draft.campaign.player(player));
        let entries = fight(&draft.steps()[step]).map_or(&[][..], |fight| &fight.units);
        let (mut fielded, mut others): (Vec<&Unit>, Vec<&Unit>) =
            state.fieldable(force).partition(|unit| {
                entries
                    .iter()
                    .any(|entry| is_meant(&entry.unit, player, unit))
            });
        while !others.is_empty() {
            let total: i64 = fielded
                .iter()
                .map(|unit| i64::from(unit.profile.points))
                .sum();
            let units = others
                .iter()
                .enumerate()
                .map(|(index, unit)| (unit.name().to_owned(), Some(index)));
            let choices = [("no more".to_owned(), None)]
                .into_iter()
                .chain(units)
                .collect();
            let question = format!("Fielded by {who}, {} so far:", counted(total, "point"));
            let Some(index) = self.choose(&question, choices)? else {
                break;
            };
            fielded.push(others.remove(index));
        }
        let row = |unit: &&Unit| {
            let row = edit::table([("name", unit.name().into()), ("player", who.into())]);
            Edit::Insert(draft.address(Some(step)), "fielded", None, row)
        };
        self.enter(fielded.iter().map(row).collect())
    }

    fn guest(&mut self, step: usize, player: PlayerId) -> Asked {
        let name = self.typed("Guest's name:", "a unit from outside the pool", read_name)?;
        let points = self.typed("Guest's points:", "a number", read_count)?;
        let guest = [
            ("player", self.draft.campaign.player(player).into()),
            ("name", name.into()),
            ("points", points.into()),
        ];
        self.enter(vec![Edit::Insert(
            self.draft.address(Some(step)),
            "guests",
            None,
            edit::table(guest),
        )])
    }
}
