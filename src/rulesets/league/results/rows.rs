//! The game that each row of a results sheet tells.

use super::columns::{Column, Columns};
use super::dates::{self, DateOrder};
use super::played::Played;
use super::report::{find_team, find_world, nobody};
use crate::campaign::{Campaign, PlayerId};
use crate::import::spreadsheet::{Row, Spreadsheet};
use crate::input::date::Date;
use crate::input::{names, numbers};
use crate::limits;
use crate::problem::{Place, Problem, Problems, Remedy};
use crate::rulesets::league::steps::Verdict;

const VERDICTS: [(Verdict, &[&str]); 3] = [
    (
        Verdict::Won,
        &["won", "win", "w", "victory", "iwon", "wewon"],
    ),
    (
        Verdict::Lost,
        &["lost", "loss", "lose", "l", "defeat", "ilost", "welost"],
    ),
    (
        Verdict::Drawn,
        &[
            "drawn", "draw", "drew", "d", "tie", "tied", "idrew", "wedrew",
        ],
    ),
];

#[derive(Clone)]
pub struct Reported {
    pub game: Played,
    pub place: Place,
    /// The first team is the one that reports it, so the other may report it too.
    pub is_from_one_end: bool,
}

struct Reader<'a> {
    campaign: &'a Campaign,
    columns: Columns,
    /// The columns that give the day, the better first.
    date_orders: [(Column, Option<DateOrder>); 2],
}

/// The games, and the warnings. Every bad row is reported.
pub fn read(
    campaign: &Campaign,
    sheet: &Spreadsheet,
    order: Option<DateOrder>,
) -> Result<(Vec<Reported>, Vec<Problem>), Problems> {
    let (columns, ignored) = Columns::of(sheet)?;
    let date_orders = [Column::Date, Column::Timestamp].map(|column| {
        let cells = sheet
            .rows
            .iter()
            .filter_map(|row| columns.cell(row, column));
        (column, order.or_else(|| dates::order_of(cells)))
    });
    let team_columns = columns
        .teams()
        .unwrap_or([Column::Player, Column::Opponent]);
    let reader = Reader {
        campaign,
        columns,
        date_orders,
    };
    let mut games = Vec::new();
    let mut problems = Vec::from_iter(ignored);
    let mut asks_for_order = false;
    for row in &sheet.rows {
        let place = sheet.place(row);
        let cell = |column: Column| reader.columns.cell(row, column);
        if team_columns
            .into_iter()
            .chain([Column::Result])
            .all(|column| cell(column).is_none())
        {
            let problem = Problem::warning("this row names no players, and is left out");
            problems.push(problem.hint("fill it in, or delete it").at(place));
            continue;
        }
        match sheet
            .check(row)
            .and_then(|()| reader.game(row, team_columns))
        {
            Ok(game) => {
                let doubt = game
                    .note
                    .as_ref()
                    .and_then(|note| sheet.doubtful_letters(note));
                problems.extend(doubt.map(|doubt| doubt.at(place.clone())));
                let is_from_one_end = team_columns[0] == Column::Player;
                games.push(Reported {
                    game,
                    place,
                    is_from_one_end,
                });
            }
            // One answer settles them all.
            Err(problem) if problem.remedies.contains(&Remedy::ChooseDateOrder) => {
                if !std::mem::replace(&mut asks_for_order, true) {
                    problems.push(problem.at(place));
                }
            }
            Err(problem) if problems.len() < limits::PROBLEMS => problems.push(problem.at(place)),
            Err(problem) => return Err(problem.at(place).into()),
        }
    }
    if problems.iter().any(Problem::is_error) {
        return Err(Problems(problems));
    }
    Ok((games, problems))
}

impl Reader<'_> {
    fn game(&self, row: &Row, [first, second]: [Column; 2]) -> Result<Played, Problem> {
        let cell = |column: Column| self.columns.cell(row, column);
        let if_renamed = |unknown: Problem| {
            unknown.hint("a name that was changed in the campaign must be changed in the sheet too")
        };
        let team = |column: Column| match cell(column) {
            Some(typed) => find_team(self.campaign, typed).map_err(if_renamed),
            None => Err(nobody()),
        };
        let world = |column: Column| {
            cell(column)
                .map(|typed| find_world(self.campaign, typed).map_err(if_renamed))
                .transpose()
        };
        let teams = [team(first)?, team(second)?];
        let verdict = match (first, cell(Column::Result)) {
            // Beside a winner and a loser, a result is often the score. It can only turn the game into a draw.
            (Column::Winner, result) => result
                .and_then(verdict_named)
                .filter(|&named| named == Verdict::Drawn)
                .unwrap_or(Verdict::Won),
            (_, result) => self.verdict(result.or(cell(Column::Winner)), &teams)?,
        };
        Ok(Played {
            teams,
            verdict,
            world: world(Column::World)?,
            their_world: world(Column::TheirWorld)?,
            size: cell(Column::Points).map(size).transpose()?,
            forfeit: false,
            friendly: false,
            date: self.date(row)?,
            note: cell(Column::Note).map(note).transpose()?,
        })
    }

    /// A word for the first team's result, or else the winner's name.
    fn verdict(&self, cell: Option<&str>, teams: &[Vec<PlayerId>; 2]) -> Result<Verdict, Problem> {
        let hint = "write won, lost or drawn, for the row's player";
        let no_result =
            || Problem::error("this row has no result").hint(format!("{hint}, or delete the row"));
        let cell = cell.ok_or_else(no_result)?;
        let by_winner = || {
            let winner = find_team(self.campaign, cell).ok()?[0];
            let team = teams.iter().position(|team| team.contains(&winner))?;
            Some([Verdict::Won, Verdict::Lost][team])
        };
        match (verdict_named(cell), by_winner()) {
            (Some(one), Some(other)) if one != other => Err(Problem::error(format!(
                "\"{cell}\" could be a result or the winner's name"
            ))
            .hint(hint)),
            (named, by_winner) => named
                .or(by_winner)
                .ok_or_else(|| Problem::error(format!("\"{cell}\" is not a result")).hint(hint)),
        }
    }

    fn date(&self, row: &Row) -> Result<Option<Date>, Problem> {
        let read = |&(column, order): &(Column, Option<DateOrder>)| {
            Some(dates::read(self.columns.cell(row, column)?, order))
        };
        self.date_orders.iter().find_map(read).transpose()
    }
}

fn verdict_named(cell: &str) -> Option<Verdict> {
    let folded = names::fold(cell);
    let word = folded.trim_end_matches(['.', '!']);
    let found = VERDICTS.iter().find(|(_, words)| words.contains(&word));
    found.map(|&(verdict, _)| verdict)
}

fn size(cell: &str) -> Result<u32, Problem> {
    let negative = |_| {
        Problem::error(format!("a game cannot have {cell} points"))
            .hint("give the size of its armies")
    };
    u32::try_from(numbers::parse(cell)?).map_err(negative)
}

fn note(cell: &str) -> Result<String, Problem> {
    if cell.chars().count() > limits::TEXT_CHARACTERS {
        let limit = numbers::counted(limits::TEXT_CHARACTERS, "character");
        return Err(
            Problem::error(format!("this note is longer than the limit of {limit}"))
                .hint("shorten it"),
        );
    }
    Ok(cell.to_owned())
}
