//! What was read from an army list, and what it does to a pool.

use super::Wording;
use super::status::columns;
use crate::campaign::PlayerId;
use crate::import::{ArmyList, StatedTotal};
use crate::input::names;
use crate::input::numbers::{counted, grouped};
use crate::pool_import::{Imported, Remark};
use crate::problem::Problem;

/// Enough wargear to know a unit by, without the table wrapping.
const WARGEAR_SHOWN: usize = 32;

/// A unit in the table. The second of each pair is whether the first is a guess.
pub struct Row<'a> {
    pub name: &'a str,
    pub kind: (&'a str, bool),
    pub models: (u32, bool),
    pub points: u32,
    pub wargear: &'a str,
}

pub fn table<'a>(
    name: &str,
    list: &ArmyList,
    sum: &str,
    rows: impl Iterator<Item = Row<'a>>,
) -> String {
    let heading = ["Unit", "Kind", "Models", "Points", "Wargear"];
    let mut lines = vec![heading.map(str::to_owned).to_vec()];
    let mut legend = "";
    for row in rows {
        let mut marked = |text: String, is_guess: bool| {
            if !is_guess {
                return text;
            }
            legend = "\nA ? marks a guess.\n";
            text + "?"
        };
        let mut wargear: String = row.wargear.chars().take(WARGEAR_SHOWN).collect();
        if wargear.len() < row.wargear.len() {
            wargear += "...";
        }
        lines.push(vec![
            row.name.to_owned(),
            marked(row.kind.0.to_owned(), row.kind.1),
            marked(format!("{:>5}", row.models.0), row.models.1),
            format!("{:>6}", grouped(row.points)),
            wargear,
        ]);
    }
    let title = list.title.as_ref().map(|title| format!(", \"{title}\""));
    let title = title.unwrap_or_default();
    format!(
        "Read {name} ({}{title}): {sum}.\n\n{}{legend}",
        list.format,
        columns(&lines)
    )
}

pub fn sum(units: usize, points: i64, stated: Option<i64>) -> String {
    let sum = format!("{}, {}", counted(units, "unit"), counted(points, "point"));
    match stated.filter(|&stated| stated != points) {
        Some(stated) => format!("{sum} of a stated {}", grouped(stated)),
        None => sum,
    }
}

pub fn missed_total(name: &str, total: &StatedTotal, sum: i64) -> Problem {
    let hint = if total.points > sum {
        "check that no unit is missing, and that the list is not cut short"
    } else {
        "check that every row is a unit"
    };
    let [stated, sum] = [total.points, sum].map(grouped);
    let mut problem = Problem::error(format!(
        "{name}: the list says {stated} points, but its units add up to {sum}"
    ));
    problem.place.clone_from(&total.place);
    problem.hint(hint)
}

impl Wording<'_> {
    /// A line for each remark, and then the pool as it will be.
    pub fn imported(self, player: PlayerId, imported: &Imported) -> String {
        let who = self.who(player);
        let remarks = imported
            .remarks
            .iter()
            .map(|remark| self.import_remark(who, &imported.army, remark) + "\n");
        let place = match (&imported.text, imported.turn) {
            (None, _) => "as before".to_owned(),
            (_, None) => "in the set-up".to_owned(),
            (_, Some(turn)) => format!("from {} on", self.rules.turn_label(turn)),
        };
        format!(
            "{}{who}'s {} has {}, {} of {} points, {place}.",
            remarks.collect::<String>(),
            imported.army,
            counted(imported.units, "unit"),
            grouped(imported.points),
            grouped(imported.limit)
        )
    }

    /// What the pool loses by the import, to be said before it is stored.
    pub fn import_losses(self, player: PlayerId, imported: &Imported) -> Vec<String> {
        let all = |units: &[String]| names::list(units, "and");
        let (who, army) = (self.who(player), &imported.army);
        let loss = |remark: &Remark| match remark {
            Remark::Removed(units) => Some(format!("{who}'s {army} will lose {}.", all(units))),
            Remark::TraitsLost(units) => Some(format!(
                "The traits of {} will go too. To keep a veteran, give its row the veteran's name.",
                all(units)
            )),
            _ => None,
        };
        imported.remarks.iter().filter_map(loss).collect()
    }

    fn import_remark(self, who: &str, army: &str, remark: &Remark) -> String {
        let all = |units: &[String]| names::list(units, "and");
        let title = self.rules.leader_title();
        match remark {
            Remark::NewArmy => format!("{army} is a new army."),
            Remark::TookOver { old } => {
                format!("{army} takes the place of {who}'s empty army {old}.")
            }
            Remark::Renumbered { from, to } => {
                format!("{from} is renamed {to}, since {who}'s units must all differ.")
            }
            Remark::Recognised { listed, veteran } => {
                format!("The list's {listed} is taken to be {veteran}.")
            }
            Remark::Leader { name } => {
                format!("{name} is {who}'s {title}, and is in this pool.")
            }
            Remark::Founder { present, founder } => {
                format!("The set-up lists them as {founder}, whose place {present} has taken.")
            }
            Remark::LeaderUnlisted { name } => {
                format!(
                    "{who}'s {title}, {name}, is outside the pool, since no unit in the list has that name."
                )
            }
            Remark::Kept(units) => format!(
                "Kept, with any traits, injuries and absences: {}.",
                all(units)
            ),
            Remark::Updated { name, changes } => {
                format!(
                    "{name} is brought up to date from the list: {}.",
                    changes.join("; ")
                )
            }
            Remark::StillDead(units) => {
                format!(
                    "Still dead, until a list takes their place: {}.",
                    all(units)
                )
            }
            Remark::Removed(units) => {
                format!("Removed, since they are not in the list: {}.", all(units))
            }
            Remark::TraitsLost(units) => {
                format!(
                    "The traits of {} go too. To keep a veteran, use its name in the list.",
                    all(units)
                )
            }
            Remark::Replaced { name, out: 0 } => format!("The list replaces {name}."),
            Remark::Replaced { name, out } => {
                format!(
                    "The list replaces {name}, and sits out {} in its place.",
                    self.absence(*out)
                )
            }
        }
    }
}
