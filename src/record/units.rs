//! The units that something happened to in a battle.

use super::answer::{Answer, UnitReport};
use super::choices;
use super::dice::{DicePlace, without_dice};
use super::entry::Entry;
use super::night::Night;
use super::query::{Query, Reading, wrong_kind};
use super::question::{Input, Need, UnitLine};
use super::slip::Slip;
use crate::army::Unit;
use crate::army::aftermath::Fate;
use crate::campaign::edit::{self, Address, Edit, Key};
use crate::campaign::{PlayerId, UnitEntry};
use crate::input::names;
use crate::problem::Problem;

/// A unit of either side.
#[derive(Clone, Copy)]
pub struct Combatant<'s> {
    pub player: PlayerId,
    pub unit: &'s Unit,
    pub can_be_fielded: bool,
    /// Its position in the step's `units`, and what is there.
    pub listed: Option<(usize, &'s UnitEntry)>,
}

impl Slip<'_> {
    pub fn combatants(&self) -> Vec<Combatant<'_>> {
        let mut all = Vec::new();
        for force in self.before.forces(&self.battle) {
            all.extend(self.before.units(force.player).map(|unit| Combatant {
                player: force.player,
                unit,
                can_be_fielded: force.can_field(unit).is_ok(),
                listed: None,
            }));
        }
        let entries = self.fight().into_iter().flat_map(|fight| &fight.units);
        for (index, entry) in entries.enumerate() {
            // Of two namesakes, the file means the one that is in the battle.
            let meant = all
                .iter_mut()
                .filter(|one| entry.unit.means(one.player, one.unit));
            if let Some(meant) = meant.min_by_key(|one| !one.can_be_fielded) {
                meant.listed = Some((index, entry));
            }
        }
        all
    }

    /// Writes what happened to a unit. `step` is the address of this slip's step.
    pub fn report(
        &self,
        step: &Address,
        combatant: Combatant<'_>,
        earned: bool,
        fate: Fate,
    ) -> Vec<Edit> {
        let fate = match fate {
            Fate::Survived => None,
            Fate::Halved => Some("halved"),
            Fate::Destroyed => Some("destroyed"),
        };
        let mut edits = Vec::new();
        if let Some((index, _)) = combatant.listed {
            let row = step.then(Key::Units, index);
            edits.push(Edit::set_or_remove(
                row.clone(),
                Key::Earned,
                earned.then_some(true),
            ));
            edits.push(Edit::set_or_remove(row, Key::Fate, fate));
            return edits;
        }
        let name = combatant.unit.name();
        let forces = self.before.forces(&self.battle).into_iter();
        let namesakes = forces.filter(|force| self.before.find_unit(force.player, name).is_some());
        let owner = self.before.campaign.player(combatant.player);
        let keys = [
            Some((Key::Name, name.into())),
            (namesakes.count() > 1).then(|| (Key::Player, owner.into())),
            earned.then(|| (Key::Earned, true.into())),
            fate.map(|fate| (Key::Fate, fate.into())),
        ];
        let row = edit::table(keys.into_iter().flatten());
        vec![Edit::Insert(step.clone(), Key::Units, None, row)]
    }
}

fn fate_in(report: &UnitReport) -> Fate {
    match report {
        UnitReport {
            destroyed: true, ..
        } => Fate::Destroyed,
        UnitReport { halved: true, .. } => Fate::Halved,
        _ => Fate::Survived,
    }
}

fn in_words(report: &UnitReport) -> String {
    let ticks = [
        report.earned.then_some("earned"),
        (fate_in(report) == Fate::Halved).then_some("halved"),
        report.destroyed.then_some("destroyed"),
    ];
    let ticks: Vec<&str> = ticks.into_iter().flatten().collect();
    format!("{} {}", report.name, names::list(&ticks, "and"))
}

/// A report for each of `lines`.
fn read_table(answer: &Answer, lines: &[UnitLine]) -> Reading<Vec<UnitReport>> {
    let reports = match answer {
        Answer::Units(reports) => &reports[..],
        Answer::Skip => &[],
        _ => return Err(wrong_kind("a table of units")),
    };
    let mut table = vec![UnitReport::default(); lines.len()];
    let mut words = Vec::new();
    for report in reports.iter().filter(|report| report.has_tick()) {
        let is_it = |line: &UnitLine| line.player == report.player && line.name == report.name;
        let Some(index) = lines.iter().position(is_it) else {
            return Err(Problem::error(format!(
                "{} is not in this battle",
                report.name
            )));
        };
        if std::mem::replace(&mut table[index], report.clone()).has_tick() {
            return Err(Problem::error(format!("{} is there twice", report.name)));
        }
        words.push(in_words(report));
    }
    if words.is_empty() {
        words.push("none".to_owned());
    }
    Ok((table, words.join(", ")))
}

impl Night<'_> {
    /// The table of units, and then each one's dice. `before_dice` may put boxes of its own ahead of those.
    pub fn units<'s>(
        &mut self,
        slip: &'s Slip<'_>,
        combatants: &[Combatant<'s>],
        before_dice: impl Fn(&mut Self, Combatant<'s>),
    ) {
        let (mut present, absent): (Vec<_>, Vec<_>) = combatants
            .iter()
            .copied()
            .partition(|one| one.can_be_fielded || one.listed.is_some());
        if !present.is_empty() {
            self.entry(|night| night.table(slip, &present));
        }
        present.retain(|one| one.listed.is_some());
        present.sort_by_key(|one| one.listed.map(|(index, _)| index));
        for combatant in present {
            before_dice(self, combatant);
            self.dice_of(slip, combatant);
        }
        if !absent.is_empty() && slip.was_played() {
            self.entry(|night| night.unit_that_fought(slip, &absent));
        }
    }

    pub fn dice_of(&mut self, slip: &Slip<'_>, combatant: Combatant<'_>) {
        if let Some((index, entry)) = combatant.listed {
            let place = DicePlace::of_entry(slip.position, index, entry);
            self.chart_dice(place, combatant.player, combatant.unit, &entry.dice);
        }
    }

    fn table(&mut self, slip: &Slip<'_>, present: &[Combatant<'_>]) -> Option<Entry> {
        let line = |one: &Combatant<'_>| UnitLine {
            player: self.who(one.player).to_owned(),
            name: one.unit.name().to_owned(),
            number: choices::number(&slip.before, one.player, one.unit),
        };
        let lines: Vec<UnitLine> = present.iter().map(line).collect();
        let held = present.iter().zip(&lines).filter_map(|(one, line)| {
            let (_, entry) = one.listed?;
            Some(UnitReport {
                earned: entry.earned,
                halved: entry.fate == Fate::Halved,
                destroyed: entry.fate == Fate::Destroyed,
                ..UnitReport::new(&line.player, &line.name)
            })
        });
        let held = Some(Answer::Units(held.collect())).filter(|held| !held.is_blank());
        let input = Input::Units {
            units: lines.clone(),
        };
        let query = Query::new("Units", input, |answer| read_table(answer, &lines))
            .help("tick those that something happened to")
            .holding_answer(held);
        let reports = self
            .ask(query.need(Need::Optional))
            .filter(|_| slip.was_played())?;

        let step = self.draft.address(Some(slip.position));
        let mut entry = slip.entry();
        let mut changed = Vec::new();
        let mut cleared = Vec::new();
        let mut lose_dice = Vec::new();
        for (&one, report) in present.iter().zip(&reports) {
            let fate = fate_in(report);
            match one.listed {
                Some((_, held)) if (held.earned, held.fate) == (report.earned, fate) => continue,
                Some((index, held)) if !report.has_tick() && held.note.is_none() => {
                    cleared.push(index);
                    lose_dice.extend(held.dice.rolls.as_ref().map(|_| one.unit.name()));
                }
                Some((index, _)) => changed.push(index),
                None if !report.has_tick() => continue,
                None => {}
            }
            entry = entry.and(slip.report(&step, one, report.earned, fate));
        }
        cleared.sort_unstable();
        let deletions = cleared
            .iter()
            .rev()
            .map(|&index| Edit::Delete(step.clone(), Key::Units, index));
        let dice = changed.into_iter().flat_map(|index| {
            let moved_up = cleared.partition_point(|&gone| gone < index);
            without_dice(&step.then(Key::Units, index - moved_up))
        });
        let loss = (!lose_dice.is_empty())
            .then(|| format!("The dice for {} would go.", names::list(&lose_dice, "and")));
        Some(entry.and(deletions).or_else(dice).losing(loss))
    }

    fn unit_that_fought(&mut self, slip: &Slip<'_>, absent: &[Combatant<'_>]) -> Option<Entry> {
        let named = |&one: &_| {
            let Combatant { player, unit, .. } = one;
            (format!("{}'s {}", self.who(player), unit.name()), one)
        };
        let query = Query::one_of(
            "A unit that fought against the rules",
            choices::named(absent.iter().map(named)),
        );
        let combatant = self.ask(query.or_skip("none").need(Need::OnRequest))??;
        let fates = choices::named([
            ("it survived", (false, Fate::Survived)),
            ("it earned a roll", (true, Fate::Survived)),
            ("it was halved", (false, Fate::Halved)),
            ("it was destroyed", (false, Fate::Destroyed)),
        ]);
        let (earned, fate) = self.ask(Query::one_of("What happened to it?", fates))?;
        let step = self.draft.address(Some(slip.position));
        Some(
            slip.entry()
                .and(slip.report(&step, combatant, earned, fate)),
        )
    }
}
