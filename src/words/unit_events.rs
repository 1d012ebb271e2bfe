//! What happened to a unit, in words that follow its name.

use super::charts;
use super::wording::{Wording, capitalised};
use crate::army::aftermath::Happening;
use crate::campaign::PlayerId;
use crate::input::names;
use crate::input::numbers::counted;
use crate::play::Subject;

impl Wording<'_> {
    pub(super) fn subject(self, player: PlayerId, subject: &Subject) -> String {
        match subject {
            Subject::Underwent(happening) => self.happening(happening),
            Subject::Saved { roll, kept } => {
                format!(
                    "{} its save with a {roll}.",
                    if *kept { "made" } else { "failed" }
                )
            }
            Subject::Chose(roll, choice) => format!("chose {choice} for {roll}."),
            Subject::SatOut(0) => format!("sat out {}, and is ready again.", self.absence(1)),
            Subject::SatOut(left) => format!("sat out {}, with {left} to go.", self.absence(1)),
            Subject::Upgraded { wargear, points } => {
                format!(
                    "was upgraded with {wargear} for {}.",
                    counted(*points, "point")
                )
            }
            Subject::Added(army) => format!("joined {}.", self.army(player, *army)),
            Subject::Removed(army) => format!("left {}.", self.army(player, *army)),
            Subject::Renamed(name) => format!("was renamed {name}."),
            Subject::Set(keys) => {
                format!("was given a new value for {}.", names::list(keys, "and"))
            }
            Subject::Relisted { injuries, old, new } => {
                let what = if *injuries { "injuries" } else { "traits" };
                format!(
                    "had its {what} changed from {} to {}.",
                    self.all_held(old, "and"),
                    self.all_held(new, "and")
                )
            }
            Subject::Readiness { dead: true, .. } => "was declared dead.".to_owned(),
            Subject::Readiness { out: 0, .. } => "was declared ready.".to_owned(),
            Subject::Readiness { out, .. } => format!("was set to sit out {}.", self.absence(*out)),
            Subject::Noted(note) => format!("has a note: {note}"),
        }
    }

    fn happening(self, happening: &Happening) -> String {
        match happening {
            Happening::Halved => "was halved.".to_owned(),
            Happening::Destroyed => "was destroyed.".to_owned(),
            Happening::RolledAgain(chart, roll, why) => {
                format!(
                    "rolled {roll} {}, and rolled again because {}.",
                    self.rules.row(*chart, *roll).name,
                    charts::again(why)
                )
            }
            Happening::Result {
                chart,
                roll,
                protected,
            } => {
                let row = self.rules.row(*chart, *roll);
                let what = if self.rules.charts[*chart].injuries {
                    "injury"
                } else {
                    "trait"
                };
                let protected = if *protected { " (protected)" } else { "" };
                format!(
                    "rolled {what} {roll} {}{protected}: {}",
                    row.name,
                    capitalised(&row.effect)
                )
            }
            Happening::Gained(held) => format!(
                "gained trait {}: {}",
                self.held(held),
                held.row(self.rules).effect
            ),
            Happening::Lost(held) => format!("lost trait {}.", self.held(held)),
            Happening::LostAllTraits => "lost all its traits.".to_owned(),
            Happening::KeptTraits => "kept its traits.".to_owned(),
            Happening::NothingStands(chart) => {
                format!(
                    "gained nothing: no result on {} can stand.",
                    self.rules.charts[*chart].name
                )
            }
            Happening::NoChart => "gained nothing: its kind has no trait chart.".to_owned(),
            Happening::Died => "died.".to_owned(),
            Happening::SitsOut(count) => format!("must sit out {}.", self.absence(*count)),
        }
    }
}
