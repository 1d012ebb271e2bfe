//! CSV, as spreadsheets save it.

mod cells;
mod columns;
mod rows;

use std::sync::Arc;

use super::draft::{At, Draft, Reading, Unit};
use super::vocabulary::{Column, KNOWN};
use super::wargear;
use super::words::{self, Words};
use super::{ArmyList, cut_short, doubts, kinds, stats};
use crate::army::Profile;
use crate::input::names;
use crate::problem::{Problem, Source};
use crate::rules::UnitKind;
pub use cells::is_blank;
use rows::Header;
pub use rows::{Row, SEPARATORS, TITLE_ROWS, find_header, rows};

struct Table<'a> {
    draft: Draft<'a>,
    header: &'a Header,
    /// Each column that is read, and its index.
    columns: Vec<(Column, usize)>,
    /// The last row that was only a heading, such as "Troops".
    heading: Words,
    /// A second column of points, which is that of one model if the models multiply it into the first.
    other_points: Option<usize>,
}

pub fn read(source: &Arc<Source>, header: &Header) -> Result<ArmyList, Problem> {
    let mut table = Table {
        draft: Draft::new(source, "CSV", header.title.as_deref()),
        header,
        columns: Vec::new(),
        heading: Words::default(),
        other_points: None,
    };
    table
        .choose_columns()
        .map_err(|problem| table.draft.locate(problem, &Some(header.row.at.clone())))?;
    let mut totals: Vec<(f64, At)> = Vec::new();
    let mut follows_unit = false;
    for row in rows::rows(&source.text, header.row.at.start, header.separator).skip(1) {
        let at = Some(row.at.clone());
        if row.has_open_quote {
            let problem = cut_short(&source.name, "a quote opens and never closes");
            return Err(problem
                .hint("or add the closing quote")
                .at(source.place(row.at)));
        }
        let name = table.cell(&row, Column::Name);
        let label = Words::of(name.or(row.filled().next()).unwrap_or_default());
        let points = table.cell(&row, Column::Points);
        let is_bare_sum = name.is_none() && points.is_some() && row.worded().count() == 0;
        let is_one_cell = row.filled().count() == 1;
        let opens_group = row.follows_gap || !std::mem::take(&mut follows_unit);
        if KNOWN.is_total(&label) || is_bare_sum {
            let stated = points
                .map(|cell| cells::number(cell, "points", 0))
                .transpose();
            let stated = stated.map_err(|problem| table.draft.locate(problem, &at))?;
            totals.extend(stated.map(|points| (points as f64, at)));
        } else if is_arithmetic(&label) || row.cells == header.row.cells {
            // A limit, what is left of one, or the header again.
        } else if is_one_cell && KNOWN.is_heading(&label) {
            table.heading = label;
        } else if is_one_cell && points.is_none() && (!totals.is_empty() || is_comment(&row)) {
            table.draft.warn(
                "this row is not a unit, and is left out".into(),
                "delete it",
                &at,
            );
        } else {
            table.add(&row, opens_group)?;
            follows_unit = true;
        }
    }
    // The greatest total is the army's, unless all are those of sections.
    let sum = table.draft.points();
    let are_sections = totals.iter().map(|(points, _)| points).sum::<f64>() == sum;
    let total = totals
        .into_iter()
        .max_by(|one, other| one.0.total_cmp(&other.0));
    table
        .draft
        .finish(total.map(|(points, at)| (if are_sections { sum } else { points }, at)))
}

fn is_arithmetic(label: &Words) -> bool {
    KNOWN.mentions_total(&label.last())
        || label.starts_with_any(&["subtotal"])
        || KNOWN.limits.name(label)
}

fn is_comment(row: &Row) -> bool {
    row.filled().all(|cell| cell.starts_with('#'))
}

impl Table<'_> {
    fn choose_columns(&mut self) -> Result<(), Problem> {
        let Row { cells, at, .. } = &self.header.row;
        let mut order: Vec<usize> = (0..cells.len())
            .filter(|&index| !cells[index].is_empty())
            .collect();
        order.sort_by_cached_key(|&index| columns::named(&cells[index]).map(|(_, rank)| rank));
        for index in order {
            let heading = words::excerpt(&cells[index]);
            let Some((column, _)) = columns::named(&cells[index]) else {
                let message = format!("the column \"{heading}\" is not known, and is left out");
                let hint = "the columns are Name, Points, Kind, Models, Wargear, Tags, Armour, and stats such as WS";
                self.draft.warn(message, hint, &Some(at.clone()));
                continue;
            };
            match self
                .index(column)
                .map(|rival| words::excerpt(&cells[rival]))
            {
                None => self.columns.push((column, index)),
                Some(rival) if names::same(&rival, &heading) => {
                    let problem = Problem::error(format!("two columns are called \"{heading}\""));
                    return Err(problem.hint("delete or rename one"));
                }
                Some(_) if column == Column::Points => self.other_points = Some(index),
                Some(rival) => {
                    let message =
                        format!("the column \"{heading}\" is left out, in favour of \"{rival}\"");
                    self.draft.warn(
                        message,
                        "delete the one that is not meant",
                        &Some(at.clone()),
                    );
                }
            }
        }
        for (needed, heading) in [(Column::Name, "Name"), (Column::Points, "Points")] {
            if self.index(needed).is_none() {
                let hint = format!("add one, or rename the column that holds it to {heading}");
                return Err(Problem::error(format!("there is no {heading} column")).hint(hint));
            }
        }
        Ok(())
    }

    fn index(&self, wanted: Column) -> Option<usize> {
        let found = self.columns.iter().find(|&&(column, _)| column == wanted);
        found.map(|&(_, index)| index)
    }

    /// `None` if the column is absent or the cell is blank.
    fn cell<'r>(&self, row: &'r Row, wanted: Column) -> Option<&'r str> {
        let cell = row.cells.get(self.index(wanted)?)?;
        (!cells::is_blank(cell)).then_some(cell)
    }

    fn add(&mut self, row: &Row, opens_group: bool) -> Result<(), Problem> {
        let at = Some(row.at.clone());
        let locate = |problem| self.draft.locate(problem, &at);
        let unit = self.unit(row, opens_group).map_err(locate)?;
        let mut details = Profile::new(String::new(), unit.kind.value, 0);
        let unknown_tags = self.fill(row, &mut details).map_err(locate)?;

        let number = |index: Option<usize>| {
            Some(cells::number(row.cells.get(index?)?, "points", 1).ok()? as f64)
        };
        let is_explained =
            |other: &f64| [*other, other * unit.models.value as f64].contains(&unit.points);
        let other_points = number(self.other_points).filter(|other| !is_explained(other));
        if let Some(other) = other_points.or(number(self.index(Column::Wargear))) {
            let message = format!(
                "{} is taken at {} points, and the {other} in its row is not used",
                unit.name, unit.points
            );
            let hint = "keep one column of points, with the cost of the whole unit";
            self.draft
                .suspect(message, hint, &at, Some(self.draft.units()));
        }
        let profile = &mut self.draft.add(unit)?.profile;
        (profile.wargear, profile.stats) = (details.wargear, details.stats);
        (profile.armour, profile.tags) = (details.armour, details.tags);
        for tag in unknown_tags.into_iter().map(words::excerpt) {
            let hint = format!("choose from {}", names::list(&kinds::TAGS, "or"));
            self.draft.warn(
                format!("the tag \"{tag}\" is not known, and is left out"),
                &hint,
                &at,
            );
        }
        let mut headed = row.cells.iter().zip(&self.header.row.cells);
        if let Some((cell, _)) =
            headed.find(|(cell, heading)| heading.is_empty() && !cell.is_empty())
        {
            let message = format!(
                "\"{}\" has no heading above it, and is left out",
                words::excerpt(cell)
            );
            self.draft.warn(message, "give its column a heading", &at);
        }
        Ok(())
    }

    fn unit<'r>(&self, row: &'r Row, opens_group: bool) -> Result<Unit<'r>, Problem> {
        let mut beyond = row.cells.iter().skip(self.header.row.cells.len());
        if beyond.any(|cell| !cell.is_empty()) {
            return Err(Problem::error("this row has more cells than the header")
                .hint("put quotes around a cell that holds the separator, or give the last column a heading"));
        }
        let needed = |column, what: &str| {
            let missing = Problem::error(format!("this row has no {what}"));
            (self.cell(row, column)).ok_or(missing.hint("fill that in, or delete the row"))
        };
        let (count, name) = words::counted(needed(Column::Name, "name")?);
        let points = cells::number(needed(Column::Points, "points")?, "points", 0)? as f64;
        let models = self.cell(row, Column::Models);
        let models = models.map(|cell| cells::number(cell, "models", 1));
        let models = models.transpose()?.map(i64::unsigned_abs).or(count);
        let stated = self.cell(row, Column::Kind);
        let kind = match stated.map(cells::kind).transpose()?.flatten() {
            Some(kind) => Reading::sure(kind),
            None => {
                let role = stated
                    .or(self.cell(row, Column::Role))
                    .map_or_else(|| self.heading.clone(), Words::of);
                Reading::guess(kinds::guess(name, &role, models.unwrap_or(1)))
            }
        };
        Ok(Unit {
            row: Some(doubts::Row {
                is_bare: row.worded().count() == 1 && models != Some(1),
                opens_group,
                multiplier: doubts::multiplier(name),
            }),
            name,
            at: Some(row.at.clone()),
            points,
            kind,
            models: models.map_or(Reading::guess(1), Reading::sure),
        })
    }

    /// Returns the tags that are not known.
    fn fill<'r>(&self, row: &'r Row, profile: &mut Profile) -> Result<Vec<&'r str>, Problem> {
        let (mut unknown_tags, mut facings) = (Vec::new(), [None; 3]);
        // "Walker" or "Tank, Transport" in the kind column says more than the kind. The name is not consulted.
        let labels = Vec::from_iter(self.cell(row, Column::Kind).map(Words::of));
        profile.tags = kinds::tags(profile.kind, &Words::default(), &labels);
        for &(column, _) in &self.columns {
            match (column, self.cell(row, column)) {
                (Column::Wargear, Some(cell)) => {
                    profile.wargear = wargear::line(words::items(cell).map(str::to_owned))
                }
                (Column::Tags, Some(cell)) => unknown_tags = cells::tags(profile, cell),
                (Column::Armour, Some(cell)) => cells::armour(profile, cell)?,
                (Column::Facing(facing), Some(cell)) => facings[facing] = Some(cell),
                (Column::Stat(stat), Some(cell)) => {
                    cells::stat(profile, stats::name_at(stat), cell)?
                }
                _ => {}
            }
        }
        match facings {
            [None, None, None] => {}
            [Some(front), Some(side), Some(rear)] => {
                cells::armour(profile, &format!("{front}/{side}/{rear}"))?
            }
            _ => {
                return Err(
                    Problem::error("some armour is missing").hint("give the front, side and rear")
                );
            }
        }
        stats::sort(&mut profile.stats);
        let is_squad = matches!(profile.kind, UnitKind::Infantry | UnitKind::Other);
        let wounds = profile.stats.get("W").map_or(1, |stat| stat.number);
        if is_squad && wounds > 1 {
            cells::tags(profile, "multi-wound");
        }
        Ok(unknown_tags)
    }
}
