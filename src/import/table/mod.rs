//! CSV, as spreadsheets save it.

mod cells;
mod columns;
mod rows;

use std::sync::Arc;

use super::draft::{At, Draft, Reading, Unit};
use super::sums::{self, Entry};
use super::vocabulary::{Column, KNOWN};
use super::wargear;
use super::words::{self, Words};
use super::{ArmyList, cut_short, kinds, stats, text};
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
    /// One for each unit.
    entries: Vec<Entry>,
    /// The units whose rows have no word but the name, as a total's would.
    bare_rows: Vec<(usize, String, At)>,
    /// The next unit is the first of its group.
    opens_group: bool,
    /// What is in doubt unless the units add up to a total.
    unproved: Vec<(Problem, At)>,
}

pub fn read(source: &Arc<Source>, header: &Header) -> Result<ArmyList, Problem> {
    let mut table = Table {
        draft: Draft::new(source),
        header,
        columns: Vec::new(),
        heading: Words::default(),
        entries: Vec::new(),
        bare_rows: Vec::new(),
        opens_group: true,
        unproved: Vec::new(),
    };
    table
        .choose_columns(source)
        .map_err(|problem| table.draft.locate(problem, &Some(header.row.at.clone())))?;
    let mut totals: Vec<(i64, At)> = Vec::new();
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
        if KNOWN.is_total(&label) || is_bare_sum {
            let stated = points
                .map(|cell| cells::number(cell, "points", 0))
                .transpose();
            let stated = stated.map_err(|problem| table.draft.locate(problem, &at))?;
            totals.extend(stated.map(|points| (points, at)));
        } else if is_arithmetic(&label) || row.cells == header.row.cells {
            // A limit, what is left of one, or the header again.
        } else if is_one_cell && KNOWN.is_heading(&label) {
            table.heading = label;
        } else if is_one_cell && points.is_none() && (!totals.is_empty() || is_comment(&row)) {
            let warning = Problem::warning("this row is not a unit, and is left out");
            table.draft.warn(warning.hint("delete it"), &at);
        } else {
            table.add(&row)?;
            continue;
        }
        table.opens_group = true;
    }
    table.prove(&totals);
    table.draft.finish("CSV", header.title.as_deref())
}

fn is_arithmetic(label: &Words) -> bool {
    KNOWN.mentions_total(&label.last())
        || label.starts_with_any(&["subtotal"])
        || KNOWN.limits.name(label)
        || label.is("remaining points")
}

fn is_comment(row: &Row) -> bool {
    row.filled().all(|cell| cell.starts_with('#'))
}

impl Table<'_> {
    /// The greatest total is the army's, unless all are those of sections.
    fn prove(&mut self, totals: &[(i64, At)]) {
        if let Some((greatest, at)) = totals.iter().max_by_key(|(points, _)| points) {
            let of_sections = totals.iter().map(|&(points, _)| points as f64).sum();
            let is_met = self.draft.adds_up_to(of_sections);
            let stated = if is_met {
                of_sections
            } else {
                *greatest as f64
            };
            self.draft.hold_to_total(stated, at);
            if self.draft.adds_up_to(stated) {
                return;
            }
        }
        for (problem, at) in std::mem::take(&mut self.unproved) {
            self.draft.doubt(problem, &at, None);
        }
        for (unit, name, at) in &self.bare_rows {
            if sums::could_be_total(&self.entries, *unit, name) {
                self.draft.doubt(sums::unit_or_total(name), at, Some(*unit));
            }
        }
    }

    fn choose_columns(&mut self, source: &Source) -> Result<(), Problem> {
        let row = &self.header.row;
        let mut named: Vec<_> = row
            .cells
            .iter()
            .enumerate()
            .map(|(index, cell)| (columns::named(cell), index))
            .collect();
        named.sort_by_key(|&(found, index)| (found.map(|(_, rank)| rank), index));
        let of = |wanted: Column| {
            let is_it = move |found: Option<(Column, usize)>| {
                found.is_some_and(|(column, _)| column == wanted)
            };
            named
                .iter()
                .filter(move |&&(found, _)| is_it(found))
                .map(|&(_, index)| index)
        };
        let costs: Vec<usize> = of(Column::Points).collect();
        let for_one = of(Column::Models)
            .next()
            .and_then(|models| self.cost_of_one_model(source, models, &costs));
        named.retain(|&(_, index)| Some(index) != for_one);
        for (found, index) in named
            .into_iter()
            .filter(|&(_, index)| !row.cells[index].is_empty())
        {
            let heading = words::excerpt(&row.cells[index]);
            let rival = self
                .columns
                .iter()
                .find(|(taken, _)| found.is_some_and(|(column, _)| column == *taken));
            let warning = match (found, rival.map(|&(_, index)| words::excerpt(&row.cells[index]))) {
                (Some((column, _)), None) => {
                    self.columns.push((column, index));
                    continue;
                }
                (_, Some(rival)) if names::same(&rival, &heading) => {
                    return Err(
                        Problem::error(format!("two columns are called \"{heading}\"")).hint("delete or rename one")
                    );
                }
                (_, Some(rival)) => {
                    let message = format!("the column \"{heading}\" is left out, in favour of \"{rival}\"");
                    let hint = "delete or rename the one that is not meant";
                    if matches!(found, Some((Column::Points, _))) {
                        self.unproved.push((Problem::error(message).hint(hint), Some(row.at.clone())));
                        continue;
                    }
                    Problem::warning(message).hint(hint)
                }
                (None, None) => Problem::warning(format!("the column \"{heading}\" is not known, and is left out"))
                    .hint("the columns are Name, Points, Kind, Models, Wargear, Tags, Armour, and stats such as WS"),
            };
            self.draft.warn(warning, &Some(row.at.clone()));
        }
        for (needed, heading) in [(Column::Name, "Name"), (Column::Points, "Points")] {
            if self.columns.iter().all(|&(column, _)| column != needed) {
                return Err(
                    Problem::error(format!("there is no {heading} column")).hint(format!(
                        "add one, or rename the column that holds it to {heading}"
                    )),
                );
            }
        }
        Ok(())
    }

    /// Of two columns of points, the one that every squad's models multiply into the other.
    fn cost_of_one_model(&self, source: &Source, models: usize, costs: &[usize]) -> Option<usize> {
        let &[one, other] = costs else { return None };
        let numbers = |row: Row| {
            let number = |index: usize| cells::number(row.cells.get(index)?, "points", 0).ok();
            Some((
                number(models).filter(|&models| models > 1)?,
                [number(one)?, number(other)?],
            ))
        };
        let rows = rows::rows(
            &source.text,
            self.header.row.at.start,
            self.header.separator,
        );
        let squads: Vec<(i64, [i64; 2])> = rows.filter_map(numbers).collect();
        let multiplies = |&each: &usize| {
            !squads.is_empty()
                && squads
                    .iter()
                    .all(|(models, costs)| costs[each].saturating_mul(*models) == costs[1 - each])
        };
        (0..2).find(multiplies).map(|each| costs[each])
    }

    /// `None` if the column is absent or the cell is blank.
    fn cell<'r>(&self, row: &'r Row, wanted: Column) -> Option<&'r str> {
        let &(_, index) = self.columns.iter().find(|&&(column, _)| column == wanted)?;
        row.cells
            .get(index)
            .map(String::as_str)
            .filter(|cell| !cells::is_blank(cell))
    }

    fn add(&mut self, row: &Row) -> Result<(), Problem> {
        let at = Some(row.at.clone());
        let locate = |problem| self.draft.locate(problem, &at);
        let unit = self.unit(row).map_err(locate)?;
        let mut details = Profile::new(String::new(), unit.kind.value, 0);
        let unknown_tags = self.fill(row, &mut details).map_err(locate)?;
        let index = self.draft.units();
        let name = words::excerpt(unit.name);
        if let Some(multiplier) = text::multiplier(unit.name) {
            self.draft
                .doubt(sums::multiplied(&name, &multiplier), &at, Some(index));
        }
        if row.worded().count() == 1 && self.cell(row, Column::Models) != Some("1") {
            self.bare_rows.push((index, name.clone(), at.clone()));
        }
        let of_one = sums::price_of_one_model(&name, unit.points, Some(unit.models.value));
        self.unproved
            .extend(of_one.map(|problem| (problem, at.clone())));
        if let Some(cell) = self
            .cell(row, Column::Wargear)
            .filter(|cell| cells::number(cell, "points", 1).is_ok())
        {
            let message =
                format!("the {cell} under the wargear of {name} is not added to its points");
            self.unproved.push((
                Problem::error(message).hint("give the points of the whole unit"),
                at.clone(),
            ));
        }
        self.entries.push(Entry {
            points: unit.points,
            opens_group: std::mem::take(&mut self.opens_group) || row.follows_gap,
        });
        let profile = &mut self.draft.add(&unit)?.profile;
        (profile.wargear, profile.stats) = (details.wargear, details.stats);
        (profile.armour, profile.tags) = (details.armour, details.tags);
        for tag in unknown_tags {
            let warning = Problem::warning(format!(
                "the tag \"{}\" is not known, and is left out",
                words::excerpt(tag)
            ));
            self.draft.warn(
                warning.hint(format!("choose from {}", names::list(&kinds::TAGS, "or"))),
                &at,
            );
        }
        if let Some((cell, _)) = row
            .cells
            .iter()
            .zip(&self.header.row.cells)
            .find(|(cell, heading)| heading.is_empty() && !cell.is_empty())
        {
            let warning = Problem::warning(format!(
                "\"{}\" has no heading above it, and is left out",
                words::excerpt(cell)
            ));
            self.draft
                .warn(warning.hint("give its column a heading"), &at);
        }
        Ok(())
    }

    fn unit<'r>(&self, row: &'r Row) -> Result<Unit<'r>, Problem> {
        if row
            .cells
            .iter()
            .skip(self.header.row.cells.len())
            .any(|cell| !cell.is_empty())
        {
            return Err(Problem::error("this row has more cells than the header")
                .hint("put quotes around a cell that holds the separator, or give the last column a heading"));
        }
        let missing = |what: &str| {
            Problem::error(format!("this row has no {what}"))
                .hint("fill that in, or delete the row")
        };
        let (count, name) = words::counted(
            self.cell(row, Column::Name)
                .ok_or_else(|| missing("name"))?,
        );
        let points = cells::number(
            self.cell(row, Column::Points)
                .ok_or_else(|| missing("points"))?,
            "points",
            0,
        )? as f64;
        let models = self
            .cell(row, Column::Models)
            .map(|cell| cells::number(cell, "models", 1))
            .transpose()?;
        let models = models.map(i64::unsigned_abs).or(count);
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
        let models = models.map_or(Reading::guess(1), Reading::sure);
        Ok(Unit {
            name,
            at: Some(row.at.clone()),
            points,
            kind,
            models,
        })
    }

    /// Returns the tags that are not known.
    fn fill<'r>(&self, row: &'r Row, profile: &mut Profile) -> Result<Vec<&'r str>, Problem> {
        let (mut unknown_tags, mut facings) = (Vec::new(), [None; 3]);
        // "Walker" or "Tank, Transport" in the kind column says more than the kind. The name is not consulted.
        let labels: Vec<Words> = self
            .cell(row, Column::Kind)
            .map(Words::of)
            .into_iter()
            .collect();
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
        if is_squad
            && profile
                .stats
                .get("W")
                .is_some_and(|wounds| wounds.number > 1)
        {
            cells::tags(profile, "multi-wound");
        }
        Ok(unknown_tags)
    }
}
