//! What was read from an army list, and what it does to a pool.

use super::Wording;
use super::status::columns;
use crate::campaign::PlayerId;
use crate::import::{ArmyList, Listed};
use crate::input::names;
use crate::input::numbers::{counted, grouped};
use crate::pool_import::{Imported, Remark};

/// Enough wargear to know a unit by, without the table wrapping.
const WARGEAR_SHOWN: usize = 32;

pub fn table(name: &str, list: &ArmyList) -> String {
    let heading = ["Unit", "Kind", "Models", "Points", "Wargear"]
        .map(str::to_owned)
        .to_vec();
    let rows: Vec<_> = [heading]
        .into_iter()
        .chain(list.units.iter().map(row))
        .collect();
    let total: i64 = list
        .units
        .iter()
        .map(|unit| i64::from(unit.profile.points))
        .sum();
    let title = list
        .title
        .as_ref()
        .map(|title| format!(", \"{title}\""))
        .unwrap_or_default();
    let has_guess = list
        .units
        .iter()
        .any(|unit| unit.kind_guessed || unit.models_guessed);
    format!(
        "Read {name} ({}{title}): {}, {}.\n\n{}{}",
        list.format,
        counted(list.units.len(), "unit"),
        counted(total, "point"),
        columns(&rows),
        if has_guess {
            "\nA ? marks a guess.\n"
        } else {
            ""
        }
    )
}

fn row(
    Listed {
        profile,
        kind_guessed,
        models_guessed,
    }: &Listed,
) -> Vec<String> {
    let mark = |is_guess: bool| if is_guess { "?" } else { "" };
    let mut wargear: String = profile.wargear.chars().take(WARGEAR_SHOWN).collect();
    if wargear.len() < profile.wargear.len() {
        wargear += "...";
    }
    vec![
        profile.name.clone(),
        format!("{}{}", profile.kind.key(), mark(*kind_guessed)),
        format!("{:>5}{}", profile.models, mark(*models_guessed)),
        format!("{:>6}", grouped(profile.points)),
        wargear,
    ]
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

    fn import_remark(self, who: &str, army: &str, remark: &Remark) -> String {
        let all = |units: &[String]| names::list(units, "and");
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
            Remark::WarMaster { name } => {
                format!("{name} is {who}'s War Master, and is in this pool.")
            }
            Remark::Founder { present, founder } => {
                format!("The set-up lists him as {founder}, whose place {present} has taken.")
            }
            Remark::WarMasterUnlisted { name } => {
                format!(
                    "{who}'s War Master, {name}, is outside the pool, since no unit in the list has that name."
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
