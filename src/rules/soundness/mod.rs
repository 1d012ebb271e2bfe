//! What must hold of a pack beyond its types, so that play can rely on it.

mod charts;

mod missions;

use super::{Change, ChartId, LEADER, Rules, UnitKind, find, lookup};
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
    for (name, card) in &rules.mission_cards {
        checker.mission_card(name, card);
    }
    rules.rule_set.check_settings(&mut checker);
    let before = checker.problems.len();
    for chart in ChartId::all(rules.charts.len()) {
        checker.coverage(chart);
        checker.rows(chart);
    }
    if checker.problems.len() == before {
        checker.chains();
    }
}

pub struct Checker<'a> {
    pub rules: &'a Rules,
    /// The house rules that have just been laid over the pack.
    pub house: Option<&'a Node>,
    pub problems: &'a mut Vec<Problem>,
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

    pub fn report(&mut self, path: &[&str], problem: Problem) {
        self.problems.push(problem.at(self.place(path)));
    }

    pub fn require<T>(&mut self, path: &[&str], found: Result<T, Problem>) -> Option<T> {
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
        self.roll("save_on", rules.save_on, 7);
        for tag in rules.fog.sweep_dice_by_tag.keys() {
            self.tag(&["fog", "sweep_dice_by_tag", tag], tag);
        }
        for (key, kind) in [
            ("default_kind", &rules.default_kind),
            ("home_kind", &rules.home_kind),
        ] {
            self.require(&[key], lookup(&rules.kinds, "kind of space", kind));
        }
        for (role, unit) in &rules.units {
            let roles = UnitKind::ALL.iter().map(|kind| kind.key()).chain([LEADER]);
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
    pub fn tag(&mut self, path: &[&str], tag: &str) {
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

    /// `most` may be one more than the dice can show, which is a way to say "never".
    pub fn roll(&mut self, key: &str, value: u32, most: u32) {
        if value > most {
            let problem =
                Problem::error(format!("{key} is a roll, and the dice cannot show {value}"));
            self.report(&[key], problem.hint(format!("give {most} or less")));
        }
    }

    pub fn changes(&mut self, path: &[&str], changes: &[Change], extra: &[&str]) {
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
}
