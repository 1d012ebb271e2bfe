//! What must hold of a pack beyond its types, so that play can rely on it.

mod charts;
pub(super) mod foreign;

use super::{Band, Change, Rules, UnitKind, WAR_MASTER, find, lookup};
use crate::input::names;
use crate::input::tree::Node;
use crate::problem::{Place, Problem};

const MOST_ARMIES: u32 = 20;

pub(super) fn check(rules: &Rules, house: Option<&Node>, problems: &mut Vec<Problem>) {
    let mut checker = Checker {
        rules,
        house,
        problems,
    };
    checker.settings();
    checker.texts();
    if rules.is_conquest() {
        checker.missions();
    }
    let before = checker.problems.len();
    for chart in 0..rules.charts.len() {
        checker.coverage(chart);
        checker.rows(chart);
    }
    if checker.problems.len() == before {
        checker.chains();
    }
}

struct Checker<'a> {
    rules: &'a Rules,
    house: Option<&'a Node>,
    problems: &'a mut Vec<Problem>,
}

impl Checker<'_> {
    /// The deepest part of `path` that exists, in the house rules if they touch it.
    fn place(&self, path: &[&str]) -> Place {
        let tree = self
            .house
            .filter(|house| house.get(path[0]).is_some())
            .unwrap_or(&self.rules.tree);
        let deepest = (0..=path.len())
            .rev()
            .find_map(|length| tree.at(path[..length].iter().copied()));
        deepest.unwrap_or(tree).place.clone()
    }

    fn report(&mut self, path: &[&str], problem: Problem) {
        self.problems.push(problem.at(self.place(path)));
    }

    fn require<T>(&mut self, path: &[&str], found: Result<T, Problem>) -> Option<T> {
        found.map_err(|problem| self.report(path, problem)).ok()
    }

    fn settings(&mut self) {
        let rules = self.rules;
        if !(1..=MOST_ARMIES).contains(&rules.armies) {
            self.report(
                &["armies"],
                Problem::error(format!("armies must be from 1 to {MOST_ARMIES}"))
                    .hint("give the most armies that one player may have"),
            );
        }
        for (key, value) in [
            ("turns", rules.turns),
            ("victory_points", rules.victory_points),
        ] {
            if value == Some(0) {
                self.report(
                    &[key],
                    Problem::error(format!("{key} must be 1 or more"))
                        .hint("raise it, or remove it"),
                );
            }
        }
        // One more than the die can show is a way to say "never".
        for (key, value, most) in [
            ("save_on", rules.save_on, 7),
            ("explore_earns", rules.explore_earns, 7),
            ("explore_kills", rules.explore_kills, 6),
            ("jump_arrives", rules.jump_arrives, 12),
        ] {
            if value > most {
                let problem =
                    Problem::error(format!("{key} is a roll, and the dice cannot show {value}"));
                self.report(&[key], problem.hint(format!("give {most} or less")));
            }
        }
        for tag in rules.fog.sweep_dice_by_tag.keys() {
            self.tag(&["fog", "sweep_dice_by_tag", tag], tag);
        }
        for (key, kind) in [
            ("default_kind", &rules.default_kind),
            ("home_kind", &rules.home_kind),
        ] {
            self.require(&[key], lookup(&rules.kinds, "kind of space", kind));
        }
        self.band(&["raid_points"], rules.raid_points);
        self.band(&["assassination_points"], rules.assassination_points);
        for (key, kind) in &rules.kinds {
            self.band(&["kinds", key, "invasion"], kind.invasion);
        }
        for (key, start) in &rules.starts {
            self.changes(
                &["starts", key, "changes"],
                &start.changes,
                &["armour", "facing"],
            );
            start
                .unit_tag
                .iter()
                .for_each(|tag| self.tag(&["starts", key, "unit_tag"], tag));
        }
        for (role, unit) in &rules.units {
            let roles = UnitKind::ALL
                .iter()
                .map(|kind| kind.key())
                .chain([WAR_MASTER]);
            if names::find_keyword(role, roles.clone()).is_none() {
                self.report(
                    &["units", role],
                    names::unknown("kind of unit", role, roles),
                );
            }
            for (key, chart) in [("traits", &unit.traits), ("injuries", &unit.injuries)] {
                chart.as_ref().and_then(|chart| {
                    self.require(&["units", role, key], lookup(&rules.charts, "chart", chart))
                });
            }
        }
    }

    /// A rule may bring a tag of its own, but one that looks like a typo would never match.
    fn tag(&mut self, path: &[&str], tag: &str) {
        if find(&self.rules.tags, tag).is_none()
            && let Some(problem) = self.rules.misspelt_tag(tag)
        {
            self.report(path, problem);
        }
    }

    /// The settings that the printed texts name.
    fn texts(&mut self) {
        let rules = self.rules;
        let settings = || rules.tree.entries().iter().map(|entry| entry.key.as_str());
        let sequence = rules
            .sequence
            .iter()
            .map(|step| (["sequence", ""], &step.text));
        let rulings = rules
            .rulings
            .iter()
            .map(|(key, ruling)| (["rulings", key], &ruling.text));
        let reminders = rules
            .reminders
            .iter()
            .map(|(key, text)| (["reminders", key], text));
        let is_setting = |inside: &&str| inside.contains(['_', '.']) && !inside.contains(' ');
        for (path, text) in sequence.chain(rulings).chain(reminders) {
            let braced = text
                .split('{')
                .skip(1)
                .filter_map(|piece| Some(piece.split_once('}')?.0));
            for setting in braced
                .filter(is_setting)
                .filter(|setting| rules.tree.at(setting.split('.')).is_none())
            {
                self.report(&path, names::unknown("setting", setting, settings()));
            }
        }
        for (key, ruling) in &rules.rulings {
            let unless = ruling
                .unless
                .as_ref()
                .and_then(|setting| setting.split('.').next());
            let is_typo = |typed: &&str| settings().any(|known| names::is_typo_for(typed, known));
            if let Some(typed) = unless
                .filter(|typed| rules.tree.get(typed).is_none())
                .filter(is_typo)
            {
                self.report(
                    &["rulings", key, "unless"],
                    names::unknown("setting", typed, settings()),
                );
            }
        }
    }

    fn band(&mut self, path: &[&str], band: Option<Band>) {
        if let Some(Band(least, most)) = band.filter(|band| band.0 > band.1) {
            self.report(
                path,
                Problem::error("the least points come first")
                    .hint(format!("write [{most}, {least}]")),
            );
        }
    }

    fn changes(&mut self, path: &[&str], changes: &[Change], extra: &[&str]) {
        let stats = self
            .rules
            .stats
            .keys()
            .map(String::as_str)
            .chain(extra.iter().copied());
        for change in changes
            .iter()
            .filter(|change| names::find_keyword(&change.stat, stats.clone()).is_none())
        {
            self.report(
                path,
                names::unknown("characteristic", &change.stat, stats.clone()),
            );
        }
    }

    fn missions(&mut self) {
        let rules = self.rules;
        for (key, tactics) in [
            ("attacking", &rules.attacking),
            ("defending", &rules.defending),
        ] {
            let repeats = (0..tactics.len()).any(|n| {
                tactics[..n]
                    .iter()
                    .any(|other| names::same_keyword(other, &tactics[n]))
            });
            if !(1..=6).contains(&tactics.len()) || repeats {
                let problem =
                    Problem::error(format!("{key} needs from one to six different tactics"));
                return self.report(&[key], problem.hint("list each of them once"));
            }
        }
        for row in self
            .house
            .and_then(|house| house.get("missions"))
            .map_or(&[][..], Node::entries)
        {
            let cells = row
                .node
                .entries()
                .iter()
                .map(|cell| (cell, &rules.defending, "defending tactic"));
            for (entry, tactics, what) in [(row, &rules.attacking, "attacking tactic")]
                .into_iter()
                .chain(cells)
            {
                if names::find_keyword(&entry.key, tactics.iter().map(String::as_str)).is_none() {
                    self.problems.push(
                        names::unknown(what, &entry.key, tactics.iter().map(String::as_str))
                            .at(entry.place.clone()),
                    );
                }
            }
        }
        for (a, attacking) in rules.attacking.iter().enumerate() {
            for (_, defending) in rules
                .defending
                .iter()
                .enumerate()
                .filter(|&(d, _)| rules.mission(a, d).is_none())
            {
                let is_changed =
                    |key: &&str| self.house.is_some_and(|house| house.get(key).is_some());
                let key = ["attacking", "defending"]
                    .into_iter()
                    .find(is_changed)
                    .unwrap_or("missions");
                let problem = Problem::error(format!(
                    "there is no mission for {attacking} against {defending}"
                ));
                self.report(
                    &[key],
                    problem.hint(format!(
                        "add missions.\"{attacking}\".\"{defending}\" = \"its name\""
                    )),
                );
            }
        }
    }
}
