//! Stellar's rolls, sizes of game and starting-world rules.

use super::Checker;
use crate::problem::Problem;
use crate::rules::stellar::{Band, Settings};

impl Checker<'_> {
    pub(super) fn stellar(&mut self, settings: &Settings) {
        self.roll("explore_earns", settings.explore_earns, 7);
        self.roll("explore_kills", settings.explore_kills, 6);
        self.roll("jump_arrives", settings.jump_arrives, 12);
        self.band(&["raid_points"], settings.raid_points);
        self.band(&["assassination_points"], settings.assassination_points);
        for (key, kind) in self.rules.kinds.keys().zip(&settings.kinds) {
            self.band(&["kinds", key, "invasion"], kind.invasion);
        }
        for (key, start) in &settings.starts {
            self.changes(
                &["starts", key, "changes"],
                &start.changes,
                &["armour", "facing"],
            );
            if let Some(tag) = &start.unit_tag {
                self.tag(&["starts", key, "unit_tag"], tag);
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
}
