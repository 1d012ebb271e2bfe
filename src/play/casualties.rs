//! What a game does to the units on both sides: absences served, saves, and each unit's fate.

use super::battle::Battle;
use super::bookkeeping::Replay;
use super::event::{EventKind, Subject};
use super::forces::Force;
use super::missing::{Die, Missing, Wanted};
use super::refusal::{Refusal, Unready};
use super::rolling::Rolling;
use crate::army::Unit;
use crate::army::aftermath::{Fate, Happening, UnitFate};
use crate::campaign::edit::{self, Edit, Key};
use crate::campaign::{BattleResult, ChartDice, Fight, PlayerId, Step, UnitEntry};
use crate::input::field::At;
use crate::rules::Recovery;

impl Replay<'_, '_> {
    pub fn serve_absence(&mut self, player: PlayerId, serves: impl Fn(&Unit) -> bool) {
        for index in 0..self.out.state.players[player].units.len() {
            let unit = &self.out.state.players[player].units[index];
            if unit.out > 0 && serves(unit) {
                let unit = self.out.state.unit_mut(player, index);
                unit.out -= 1;
                let event = (!unit.dead).then(|| EventKind::Unit {
                    name: unit.name().to_owned(),
                    to: Subject::SatOut(unit.out),
                });
                event.into_iter().for_each(|event| self.tell(player, event));
            }
        }
    }

    /// `fielded` is every unit known to be on the table, for the sides that list them.
    pub fn apply_casualties(
        &mut self,
        step: &Step,
        battle: &Battle,
        fight: &Fight,
        fielded: &[(PlayerId, usize)],
    ) {
        if fight.forfeit
            && !matches!(
                fight.outcome(),
                Some(BattleResult::Won | BattleResult::Lost)
            )
        {
            self.refuse(step.span, Refusal::ForfeitWithoutWinner);
        }
        let forces = self.out.state.forces(battle);
        if !fight.was_played() {
            let Some(entry) = fight.units.iter().find(|entry| entry.reports_anything()) else {
                // Nothing happened to them, but a misspelt name is still a mistake.
                return fight
                    .units
                    .iter()
                    .for_each(|entry| _ = self.identify(&entry.unit, &forces));
            };
            let refusal = if fight.result.is_none() {
                Refusal::CasualtiesWithoutResult
            } else {
                Refusal::NoGame
            };
            self.refuse(entry.unit.name.span, refusal);
        }
        let mut listed: Vec<Option<(PlayerId, usize)>> = Vec::new();
        for entry in &fight.units {
            let found = self.identify_fielded(&entry.unit, &forces);
            if found.is_some() && listed.contains(&found) {
                self.refuse_unit(&entry.unit.name, Unready::ListedTwice, Vec::new());
            } else if found.is_some_and(|unit| {
                !fielded.contains(&unit) && fielded.iter().any(|other| other.0 == unit.0)
            }) {
                self.refuse_unit(&entry.unit.name, Unready::NotFielded, Vec::new());
            }
            listed.push(found);
        }
        let state = &self.out.state;
        let leader = |force: &Force| {
            Some((
                force.player,
                state
                    .units(force.player)
                    .position(|unit| unit.leader.is_some() && force.can_field(unit).is_ok())?,
            ))
        };
        let unlisted: Vec<_> = forces
            .iter()
            .filter_map(leader)
            .filter(|&leader| fight.was_played() && !listed.contains(&Some(leader)))
            .collect();
        if fight.was_played() && state.rules.recovery == Recovery::NextGame {
            forces
                .iter()
                .for_each(|force| self.serve_absence(force.player, |unit| force.includes(unit)));
        }
        for (position, (entry, found)) in fight.units.iter().zip(listed).enumerate() {
            if let Some((player, index)) = found {
                self.settle(
                    battle,
                    entry,
                    Rolling {
                        player,
                        index,
                        span: entry.unit.name.span,
                        entry: Some(position),
                        rolled: &entry.rolled,
                    },
                );
            }
        }
        for (count, (player, index)) in unlisted.into_iter().enumerate() {
            let entry = self
                .list_leader(player, index, &forces)
                .then_some(fight.units.len() + count);
            self.roll_charts(
                Rolling {
                    player,
                    index,
                    span: step.span,
                    entry,
                    rolled: &[],
                },
                UnitFate::default(),
                &ChartDice::default(),
            );
        }
    }

    /// Writes the entry of a leader who survived, if the resolver is rolling.
    fn list_leader(&mut self, player: PlayerId, index: usize, forces: &[Force]) -> bool {
        if self.dice().is_none() {
            return false;
        }
        let state = &self.out.state;
        let name = state.players[player].units[index].name();
        let mut entry = edit::table([(Key::Name, name.into())]);
        if forces
            .iter()
            .any(|force| force.player != player && state.find_unit(force.player, name).is_some())
        {
            entry.set(Key::Player, state.campaign.player(player));
        }
        self.out
            .rolled
            .push(Edit::Insert(self.address(), Key::Units, None, entry));
        true
    }

    fn settle(&mut self, battle: &Battle, entry: &UnitEntry, roller: Rolling<'_>) {
        let told = self.out.events.len();
        let saved = match entry.save {
            Some(save) => self.spend_save(battle, entry, save, roller),
            None => Some(false),
        };
        // While a save is still to be rolled, the traits are left as they are.
        self.roll_charts(
            roller,
            UnitFate {
                fate: entry.fate,
                earned: entry.earned,
                saved: saved.unwrap_or(!self.is_settled()),
                devoured: false,
            },
            &entry.dice,
        );
        // The save decides the rest and so is rolled first, but at the table it follows the fall.
        self.out.events[told..].sort_by_key(|event| {
            !matches!(
                event.what,
                EventKind::Unit {
                    to: Subject::Underwent(Happening::Destroyed),
                    ..
                }
            )
        });
        if let Some(note) = &entry.note {
            self.tell_unit(
                roller.player,
                roller.index,
                Subject::Noted(note.clone()),
                false,
            );
        }
    }

    /// Whether the save was made. `None` if its die is absent.
    fn spend_save(
        &mut self,
        battle: &Battle,
        entry: &UnitEntry,
        save: At<Option<u32>>,
        roller: Rolling<'_>,
    ) -> Option<bool> {
        let Rolling { player, index, .. } = roller;
        let state = &mut self.out.state;
        let unit = state.players[player].units[index].clone();
        let name = unit.name().to_owned();
        let spent = state
            .rules
            .rule_set
            .spend_save(state, battle, player, &unit);
        let allowed = if entry.fate == Fate::Destroyed {
            spent
        } else {
            Err(Unready::NotDestroyed)
        };
        if let Err(why) = allowed {
            self.refuse_unit(&save.with(name.clone()), why, Vec::new());
        }
        let Some(roll) = save.value.or_else(|| Some(self.dice()?.d6())) else {
            let die = Die {
                step: self.step_index(),
                entry: roller.entry,
                player,
                name,
                wanted: Wanted::Save,
                must_be_typed: false,
            };
            self.want(save.span, Missing::Die(die));
            return None;
        };
        if save.value.is_none() {
            self.write_roll(self.address_of(roller), Key::Save, roll);
        }
        let kept = roll >= self.out.state.rules.save_on;
        self.tell_unit(
            player,
            index,
            Subject::Saved { roll, kept },
            save.value.is_none() || roller.has_rolled(Key::Save),
        );
        Some(kept)
    }
}
