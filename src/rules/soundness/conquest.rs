//! Every pair of tactics has its mission.

use super::Checker;
use crate::input::names;
use crate::input::tree::Node;
use crate::problem::Problem;
use crate::rules::conquest::Settings;

impl Checker<'_> {
    pub(super) fn conquest(&mut self, settings: &Settings) {
        for (key, tactics) in [
            ("attacking", &settings.attacking),
            ("defending", &settings.defending),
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
                .map(|cell| (cell, &settings.defending, "defending tactic"));
            for (entry, tactics, what) in [(row, &settings.attacking, "attacking tactic")]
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
        for (a, attacking) in settings.attacking.iter().enumerate() {
            for (_, defending) in settings
                .defending
                .iter()
                .enumerate()
                .filter(|&(d, _)| settings.mission(a, d).is_none())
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
