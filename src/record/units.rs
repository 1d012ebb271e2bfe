//! The units that something happened to in a battle.

use super::answer::{Answer, UnitReport};
use super::choices;
use super::draft::Draft;
use super::interview::{Asked, Interview};
use super::query::{Query, Reading, wrong_kind};
use super::question::{Input, UnitLine};
use super::task::Task;
use crate::army::Unit;
use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Edit, Key};
use crate::input::names;
use crate::play::State;
use crate::problem::Problem;

/// A unit of either side that the battle does not list yet.
struct Unlisted<'s> {
    player: PlayerId,
    unit: &'s Unit,
    can_be_fielded: bool,
}

#[derive(Clone)]
enum Table {
    Ticked(Vec<UnitReport>),
    /// This unit fought, though it should not have.
    Irregular(UnitReport),
}

fn unlisted<'s>(draft: &Draft, step: usize, state: &'s State<'_>) -> Vec<Unlisted<'s>> {
    let Some((fight, battle)) = draft.fight(step).zip(draft.battle(step)) else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for force in state.forces(&battle) {
        let player = force.player;
        let is_new = |unit: &&Unit| {
            !fight
                .units
                .iter()
                .any(|entry| entry.unit.means(player, unit))
        };
        let units = state.units(player).filter(is_new);
        found.extend(units.map(|unit| Unlisted {
            player,
            unit,
            can_be_fielded: force.can_field(unit).is_ok(),
        }));
    }
    found
}

fn in_words(report: &UnitReport) -> String {
    let ticks = [
        (report.earned, "earned"),
        (report.halved && !report.destroyed, "halved"),
        (report.destroyed, "destroyed"),
    ];
    let ticks: Vec<&str> = ticks
        .into_iter()
        .filter(|tick| tick.0)
        .map(|tick| tick.1)
        .collect();
    format!("{} {}", report.name, names::list(&ticks, "and"))
}

fn read_table(answer: &Answer, lines: &[UnitLine]) -> Reading<Table> {
    let Answer::Units(reports) = answer else {
        return Err(wrong_kind("a table of units"));
    };
    let mut ticked: Vec<UnitReport> = Vec::new();
    for report in reports
        .iter()
        .filter(|report| report.earned || report.halved || report.destroyed)
    {
        let is_it = |player: &str, name: &str| player == report.player && name == report.name;
        if !lines.iter().any(|line| is_it(&line.player, &line.name)) {
            return Err(Problem::error(format!(
                "{} is not in this battle",
                report.name
            )));
        }
        if ticked
            .iter()
            .any(|earlier| is_it(&earlier.player, &earlier.name))
        {
            return Err(Problem::error(format!("{} is there twice", report.name)));
        }
        ticked.push(report.clone());
    }
    let words: Vec<String> = ticked.iter().map(in_words).collect();
    let words = if words.is_empty() {
        "none".to_owned()
    } else {
        words.join(", ")
    };
    Ok((Table::Ticked(ticked), words))
}

impl Interview<'_> {
    /// A War Master always rolls, so only the fate is asked.
    pub fn war_masters_fate(&mut self, step: usize, player: PlayerId) -> Asked {
        let draft = self.draft();
        let state = draft.before(step);
        let is_leader = |own: &Unlisted<'_>| {
            own.player == player && own.can_be_fielded && own.unit.war_master.is_some()
        };
        let Some(leader) = unlisted(&draft, step, &state).into_iter().find(is_leader) else {
            return Ok(());
        };
        let mut report = UnitReport::new(draft.campaign.player(player), leader.unit.name());
        let prompt = format!("{}'s War Master {}", report.player, report.name);
        report.destroyed = self.ask(Query::one_of(
            prompt,
            choices::named([("survived", false), ("fell", true)]),
        ))?;
        self.list_units(step, &[report])
    }

    pub fn units(&mut self, step: usize) -> Asked {
        let draft = self.draft();
        let state = draft.before(step);
        let mut lines = Vec::new();
        let mut others = Vec::new();
        for Unlisted {
            player,
            unit,
            can_be_fielded,
        } in unlisted(&draft, step, &state)
        {
            let report = UnitReport::new(draft.campaign.player(player), unit.name());
            if can_be_fielded {
                lines.push(UnitLine {
                    number: choices::number(&state, player, unit),
                    player: report.player,
                    name: report.name,
                });
            } else {
                others.push((
                    format!("{}'s {} fought", report.player, report.name),
                    Table::Irregular(report),
                ));
            }
        }
        let input = Input::Units {
            units: lines.clone(),
        };
        let query = Query::new("Units", input, |answer| read_table(answer, &lines));
        // With no pools there is no table on the paper, and nothing to say about it.
        if lines.is_empty() && !draft.campaign.has_armies() && !draft.is_correction() {
            return Ok(());
        }
        match self.ask(
            query
                .help("tick those that something happened to")
                .or_else(choices::named(others)),
        )? {
            Table::Ticked(reports) => self.list_units(step, &reports),
            Table::Irregular(report) => {
                self.then([Task::Units]);
                self.irregular_unit(step, report)
            }
        }
    }

    fn irregular_unit(&mut self, step: usize, mut report: UnitReport) -> Asked {
        let ticks = choices::named([("earned", 0), ("halved", 1), ("destroyed", 2)]);
        let ticked = self.ask(Query::several_of(&report.name, ticks).with_nothing_else())?;
        [report.earned, report.halved, report.destroyed] =
            [0, 1, 2].map(|tick| ticked.contains(&tick));
        self.list_units(step, &[report])
    }

    fn list_units(&mut self, step: usize, reports: &[UnitReport]) -> Asked {
        let draft = self.draft();
        let state = draft.before(step);
        let forces = draft
            .battle(step)
            .map(|battle| state.forces(&battle))
            .unwrap_or_default();
        let entry = |report: &UnitReport| {
            let mut entry = edit::table([(Key::Name, (&report.name).into())]);
            let namesakes = forces
                .iter()
                .filter(|force| state.find_unit(force.player, &report.name).is_some());
            if namesakes.count() > 1 {
                entry.set(Key::Player, &report.player);
            }
            if report.earned {
                entry.set(Key::Earned, true);
            }
            if report.destroyed || report.halved {
                entry.set(
                    Key::Fate,
                    if report.destroyed {
                        "destroyed"
                    } else {
                        "halved"
                    },
                );
            }
            Edit::Insert(draft.address(Some(step)), Key::Units, None, entry)
        };
        if reports.is_empty() {
            return Ok(());
        }
        let first = draft.fight(step).map_or(0, |fight| fight.units.len());
        self.then(
            (first..first + reports.len())
                .flat_map(|entry| [Task::Save(entry), Task::Dice(Some(entry))]),
        );
        self.enter(reports.iter().map(entry).collect())
    }
}
