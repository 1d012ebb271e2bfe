//! The values in a spreadsheet's cells. A person typed them, so nothing unreadable is passed over.

use crate::army::{Profile, Stat};
use crate::import::vocabulary::KNOWN;
use crate::import::words::{self, Words};
use crate::import::{kinds, stats};
use crate::input::{names, numbers};
use crate::problem::Problem;
use crate::rules::UnitKind;

pub fn is_blank(cell: &str) -> bool {
    matches!(
        cell.to_lowercase().as_str(),
        "" | "-" | "–" | "—" | "n/a" | "none"
    )
}

pub fn number(cell: &str, what: &str, least: i64) -> Result<i64, Problem> {
    let number = numbers::parse(&words::excerpt(cell)).map_err(|mut problem| {
        problem.message = format!("cannot read the {what}: {}", problem.message);
        problem
    })?;
    if number < least {
        return Err(
            Problem::error(format!("a unit cannot have {number} {what}"))
                .hint(format!("write {least} or more")),
        );
    }
    Ok(number)
}

/// `None` for a battlefield role, which leaves the kind to be guessed.
pub fn kind(cell: &str) -> Result<Option<UnitKind>, Problem> {
    let words = Words::of(cell);
    let keywords: Vec<Words> = cell.split([',', '/', ';']).map(Words::of).collect();
    let ours = UnitKind::ALL.into_iter().find(|kind| words.is(kind.key()));
    match ours
        .or_else(|| kinds::from_keywords(&keywords))
        .or_else(|| kinds::from_unit_type(&words))
    {
        None if !KNOWN.is_heading(&words) => Err(names::unknown(
            "kind",
            &words::excerpt(cell),
            UnitKind::ALL.map(UnitKind::key),
        )),
        kind => Ok(kind),
    }
}

pub fn stat(profile: &mut Profile, name: &str, cell: &str) -> Result<(), Problem> {
    let is_variable = cell.contains(|c: char| c.is_ascii_digit()) && cell.contains(['d', 'D', '-'])
        || cell == "*";
    if stats::set(
        &mut profile.stats,
        name,
        cell.trim_end_matches(".00").trim_end_matches(".0"),
    ) || is_variable
    {
        return Ok(());
    }
    Err(Problem::error(format!(
        "cannot read \"{}\" as {name}",
        words::excerpt(cell)
    ))
    .hint("write a number such as 4 or 3+, or leave the cell empty"))
}

/// "12/11/10", or one value for every facing. A column called Armour may also hold a save.
pub fn armour(profile: &mut Profile, cell: &str) -> Result<(), Problem> {
    if cell.contains('+') {
        return stat(profile, "Sv", cell);
    }
    let values = cell
        .split(['/', '-', ',', ';', ' '])
        .filter(|value| !value.is_empty());
    let values: Option<Vec<u32>> = values
        .map(|value| Stat::parse(value).map(|stat| stat.number.unsigned_abs()))
        .collect();
    profile.armour = Some(match values.as_deref() {
        Some(&[front, side, rear]) => [front, side, rear],
        Some(&[all]) => [all; 3],
        _ => {
            return Err(Problem::error(format!(
                "cannot read \"{}\" as armour",
                words::excerpt(cell)
            ))
            .hint("give the front, side and rear, as in 12/11/10")
            .hint("if the spreadsheet turned it into a date, format the column as text"));
        }
    });
    Ok(())
}

/// Adds the tags that we know, and returns the others.
pub fn tags<'a>(profile: &mut Profile, cell: &'a str) -> Vec<&'a str> {
    let find = |typed: &str| {
        names::find_keyword(typed, kinds::TAGS.into_iter()).map(|index| kinds::TAGS[index])
    };
    let mut unknown = Vec::new();
    for item in cell
        .split([',', ';', '/', '|'])
        .map(str::trim)
        .filter(|item| !item.is_empty())
    {
        let found = find(item)
            .map(|tag| vec![tag])
            .or_else(|| item.split(' ').map(find).collect());
        unknown.extend(found.is_none().then_some(item));
        for tag in found.unwrap_or_default() {
            if !profile.has_tag(tag) {
                profile.tags.push(tag.to_owned());
            }
        }
    }
    unknown
}
