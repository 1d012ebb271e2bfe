//! A mission's map can be drawn, and set up on a table.

use std::ops::RangeInclusive;

use super::Checker;
use crate::input::names;
use crate::problem::Problem;
use crate::rules::mission::{MissionCard, Zone, double_area};

const TABLE_INCHES: RangeInclusive<u32> = 20..=144;
const MOST_OBJECTIVES: usize = 12;
const MOST_ZONES: usize = 4;
const MOST_CORNERS: usize = 12;

impl Checker<'_> {
    pub fn mission_card(&mut self, name: &str, card: &MissionCard) {
        let path = |key| ["mission_cards", name, key];
        self.require(&["mission_cards", name], names::check(name));
        if !card.table.iter().all(|side| TABLE_INCHES.contains(side)) {
            let problem = Problem::error(format!(
                "each side of a table must be from {} to {} inches",
                TABLE_INCHES.start(),
                TABLE_INCHES.end()
            ));
            return self.report(&path("table"), problem.hint("write table = [60, 44]"));
        }
        for (side, zones) in [("attacker", &card.attacker), ("defender", &card.defender)] {
            if !(1..=MOST_ZONES).contains(&zones.len()) {
                let message = format!("the {side} needs from 1 to {MOST_ZONES} zones in {name}");
                let hint = format!("write {side} = [{{ edge = \"top\", depth = 12 }}]");
                self.report(&path(side), Problem::error(message).hint(hint));
            }
            for zone in zones {
                let whose = format!("the {side}'s zone in {name}");
                self.require(&path(side), check_zone(zone, &whose, card.table));
            }
        }
        if card.objectives.len() > MOST_OBJECTIVES {
            let message = format!("{name} has more than {MOST_OBJECTIVES} objectives");
            let problem = Problem::error(message).hint("describe the others in set_up");
            self.report(&path("objectives"), problem);
        }
        let [width, depth] = card.table;
        for (number, &[across, down]) in (1..).zip(&card.objectives) {
            if across > width || down > depth {
                let objective = format!("objective {number} of {name}");
                self.report(&path("objectives"), off_the_table(&objective, card.table));
            }
        }
    }
}

fn check_zone(zone: &Zone, whose: &str, table: [u32; 2]) -> Result<(), Problem> {
    let corners = zone
        .corners(table)
        .ok_or_else(|| off_the_table(whose, table))?;
    if corners.len() > MOST_CORNERS {
        let message = format!("{whose} has more than {MOST_CORNERS} corners");
        Err(Problem::error(message).hint("give it a simpler shape"))
    } else if double_area(&corners) == 0 {
        let hint = "give it a depth or a radius above 0, or list its corners in order around it";
        Err(Problem::error(format!("{whose} has no room in it")).hint(hint))
    } else {
        Ok(())
    }
}

fn off_the_table(what: &str, [width, depth]: [u32; 2]) -> Problem {
    Problem::error(format!(
        "{what} does not fit on a table of {width} by {depth} inches"
    ))
    .hint("a place is [across, down], in inches from the top left corner")
    .hint("for a larger table, add table = [72, 48]")
}
