//! Which rows of a sheet tell a game that the campaign has already, or that another row tells.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::Arc;

use indexmap::IndexMap;

use super::dates::is_day_after;
use super::played::Played;
use super::rows::Reported;
use crate::campaign::{Campaign, PlayerId, Step, Turn};
use crate::input::date::Date;
use crate::map::SpaceId;
use crate::problem::{Problem, Problems, Span};
use crate::rulesets::league::steps::Verdict;
use crate::words::Wording;

/// A game's two teams, in an order that does not depend on who tells it.
type Meeting = [Vec<PlayerId>; 2];

/// A game of the campaign's.
struct Entered {
    game: Played,
    /// Without one, it is taken as played on its round's date, if there is that.
    has_own_date: bool,
    round: usize,
    span: Span,
}

#[derive(Default)]
pub struct Sorted {
    /// In the order that they were played, as far as the sheet tells.
    pub new: Vec<Reported>,
    /// The rows whose game the campaign has.
    pub known: usize,
    /// The rows that tell another row's game from its other end.
    pub echoes: usize,
    pub problems: Vec<Problem>,
}

/// A row, and whether another has told its game from the other end.
struct Told {
    row: Reported,
    has_both_ends: bool,
}

pub fn sort(campaign: &Campaign, rows: Vec<Reported>) -> Result<Sorted, Problems> {
    let mut entered: HashMap<Meeting, Vec<Entered>> = HashMap::new();
    for game in games_of(campaign) {
        entered.entry(meeting(&game.game)).or_default().push(game);
    }
    let mut by_meeting: IndexMap<Meeting, BTreeMap<Option<Date>, Vec<Reported>>> = IndexMap::new();
    for row in rows {
        let days = by_meeting.entry(meeting(&row.game)).or_default();
        days.entry(row.game.date).or_default().push(row);
    }
    let mut sorter = Sorter {
        campaign,
        sorted: Sorted::default(),
    };
    for (meeting, mut days) in by_meeting {
        let mut games = entered.remove(&meeting).unwrap_or_default();
        // Dated rows take their games first, and the rest are matched in order with what is left.
        let undated = days.remove(&None).unwrap_or_default();
        let first_new = sorter.sorted.new.len();
        let mut earlier = Vec::new();
        for (day, rows) in days {
            let first_of_day = sorter.sorted.new.len();
            let of_the_day = games
                .extract_if(.., |entered| entered.game.date == day)
                .collect();
            sorter.match_one_day(rows.clone(), of_the_day);
            sorter.warn_of_late_ends(first_of_day, &earlier);
            earlier = rows;
        }
        let unmatched = sorter.match_in_order(undated, games);
        sorter.warn_of_lookalikes(first_new, &unmatched);
    }
    let mut sorted = sorter.sorted;
    put_in_order(&mut sorted.new);
    sorted
        .problems
        .sort_by_key(|problem| problem.place.as_ref().map(|place| place.span));
    if sorted.problems.iter().any(Problem::is_error) {
        return Err(Problems(sorted.problems));
    }
    Ok(sorted)
}

/// The order decides which games count, and who holds a world.
fn put_in_order(rows: &mut [Reported]) {
    rows.sort_by_key(|row| row.place.span);
    if rows.iter().all(|row| row.game.date.is_some()) {
        rows.sort_by_key(|row| row.game.date);
    }
}

struct Sorter<'c> {
    campaign: &'c Campaign,
    sorted: Sorted,
}

impl Sorter<'_> {
    fn match_one_day(&mut self, rows: Vec<Reported>, mut games: Vec<Entered>) {
        let mut known: Vec<Told> = Vec::new();
        let mut unmatched: Vec<Told> = Vec::new();
        for told in self.join_ends(rows) {
            match games
                .iter()
                .position(|entered| agree(&entered.game, &told.row.game))
            {
                Some(index) => {
                    games.remove(index);
                    known.push(told);
                }
                None => unmatched.push(told),
            }
        }
        self.sorted.known += known.len();
        let mut new: Vec<Told> = Vec::new();
        for told in unmatched {
            let other_end = known
                .iter()
                .chain(&new)
                .find(|other| is_other_end(other, &told));
            if let Some(entered) = games.pop() {
                self.refuse_entered(&told.row, &entered);
            } else if let Some(other) = other_end {
                let source = format!("line {}", other.row.place.line_number());
                self.refuse(&told.row, &other.row.game, &source);
            } else {
                new.push(told);
            }
        }
        self.sorted.new.extend(new.into_iter().map(|told| told.row));
    }

    /// Makes one of each two rows that agree on a game from its two ends.
    fn join_ends(&mut self, rows: Vec<Reported>) -> Vec<Told> {
        let mut joined: Vec<Told> = Vec::new();
        for row in rows {
            let told = Told {
                row,
                has_both_ends: false,
            };
            let is_echoed = |first: &&mut Told| {
                is_other_end(first, &told) && agree(&first.row.game, &told.row.game)
            };
            let Some(first) = joined.iter_mut().find(is_echoed) else {
                joined.push(told);
                continue;
            };
            first.has_both_ends = true;
            fill_in(&mut first.row.game, told.row.game);
            self.sorted.echoes += 1;
        }
        joined
    }

    /// Returns the games that no row matched.
    fn match_in_order(&mut self, rows: Vec<Reported>, games: Vec<Entered>) -> Vec<Entered> {
        let mut games = VecDeque::from(games);
        for row in rows {
            match games.pop_front() {
                Some(entered) if agree(&entered.game, &row.game) => {
                    self.sorted.known += 1;
                    self.warn_of_possible_rematch(&row, &entered);
                }
                Some(entered) => self.refuse_entered(&row, &entered),
                None => self.sorted.new.push(row),
            }
        }
        games.into()
    }

    /// A game that has a date of its own did not come from this row, which has none.
    fn warn_of_possible_rematch(&mut self, row: &Reported, entered: &Entered) {
        if entered.has_own_date {
            let source = source_of(self.campaign, entered);
            let problem = Problem::warning(format!("this row is skipped, as the game in {source}"));
            let hint = "if they have played again, give the row its date";
            self.sorted
                .problems
                .push(problem.hint(hint).at(row.place.clone()));
        }
    }

    /// A form stamps each report as it is sent, so one game may have its two ends on two days.
    fn warn_of_late_ends(&mut self, first_new: usize, earlier: &[Reported]) {
        for row in &self.sorted.new[first_new..] {
            let is_its_other_end = |other: &&Reported| {
                let dates = other.game.date.zip(row.game.date);
                row.is_from_one_end
                    && dates.is_some_and(|(first, second)| is_day_after(first, second))
                    && is_reversed(&other.game, &row.game)
                    && agree(&other.game, &row.game)
            };
            let warning = |other: &Reported| {
                let line = other.place.line_number();
                Problem::warning(format!(
                    "this row is taken as a new game, though it may be the other end of the game on line {line}"
                ))
                .hint("if the two are one game, undo this, and give both rows the same date")
                .at(row.place.clone())
            };
            let other_end = earlier.iter().find(is_its_other_end);
            self.sorted.problems.extend(other_end.map(warning));
        }
    }

    /// Two players may meet any number of times, so these are added. The organiser should still look.
    fn warn_of_lookalikes(&mut self, first_new: usize, unmatched: &[Entered]) {
        let new = &self.sorted.new[first_new..];
        for (index, row) in new.iter().enumerate() {
            let is_alike = |other: &&Reported| {
                let is_suspect =
                    row.game.date.is_some() || other.game.teams[0] != row.game.teams[0];
                is_suspect && other.game.date == row.game.date && agree(&other.game, &row.game)
            };
            let twin = new[..index].last().filter(is_alike);
            let twin = twin.map(|twin| format!("the game on line {}", twin.place.line_number()));
            let is_undated_twin =
                |entered: &&Entered| !entered.has_own_date && agree(&entered.game, &row.game);
            let undated = unmatched.iter().rfind(is_undated_twin);
            let undated = undated
                .map(|entered| format!("an undated game in {}", source_of(self.campaign, entered)));
            if let Some(other) = twin.or(undated) {
                let problem = Problem::warning(format!(
                    "this row is taken as a new game, though it is like {other}"
                ));
                let hint =
                    "if the two are one game, undo this, and delete the row or date the game";
                self.sorted
                    .problems
                    .push(problem.hint(hint).at(row.place.clone()));
            }
        }
    }

    fn refuse_entered(&mut self, row: &Reported, entered: &Entered) {
        self.refuse(row, &entered.game, &source_of(self.campaign, entered));
    }

    fn refuse(&mut self, row: &Reported, other: &Played, source: &str) {
        let wording = Wording::new(self.campaign, 0);
        let problem = Problem::error(format!(
            "this row says that {}, but {source} says that {}",
            told(wording, &row.game),
            told(wording, other)
        ));
        let second_game = match row.game.date {
            Some(_) => {
                "if they played twice that day, enter both games by hand with that date, and read the sheet again"
            }
            None => {
                "if they are two games, give the rows dates: without one, rows are matched with games in order"
            }
        };
        let problem = problem.hint("correct whichever is wrong").hint(second_game);
        self.sorted.problems.push(problem.at(row.place.clone()));
    }
}

fn games_of(campaign: &Campaign) -> Vec<Entered> {
    let entered = |round: usize, turn: &Turn, step: &Step| {
        let mut game = Played::of(step)?;
        game.date = game.date.or(turn.date);
        Some(Entered {
            game,
            has_own_date: step.date.is_some(),
            round,
            span: step.span,
        })
    };
    let of_turn = |(round, turn): (usize, &Arc<Turn>)| -> Vec<Entered> {
        turn.steps
            .iter()
            .filter_map(|step| entered(round, turn, step))
            .collect()
    };
    (1..).zip(&campaign.turns).flat_map(of_turn).collect()
}

/// As in "round 2 (war.toml, line 84)".
fn source_of(campaign: &Campaign, entered: &Entered) -> String {
    format!(
        "{} ({}, line {})",
        campaign.rules.turn_label(entered.round),
        campaign.source.name,
        campaign.place(entered.span).line_number()
    )
}

fn sorted_teams(game: &Played) -> Meeting {
    game.teams.clone().map(|mut team| {
        team.sort();
        team
    })
}

fn meeting(game: &Played) -> Meeting {
    let mut teams = sorted_teams(game);
    teams.sort();
    teams
}

/// For two tellings of one meeting.
fn is_reversed(one: &Played, other: &Played) -> bool {
    !one.teams[0].contains(&other.teams[0][0])
}

fn is_other_end(one: &Told, other: &Told) -> bool {
    let is_lone_end = |told: &Told| told.row.is_from_one_end && !told.has_both_ends;
    is_lone_end(one) && is_lone_end(other) && is_reversed(&one.row.game, &other.row.game)
}

/// Whether they have the same result and world. A world that one of them leaves out is no difference.
fn agree(one: &Played, other: &Played) -> bool {
    let fit = |ours: Option<SpaceId>, theirs: Option<SpaceId>| {
        ours.zip(theirs).is_none_or(|(a, b)| a == b)
    };
    if !is_reversed(one, other) {
        return one.verdict == other.verdict
            && fit(one.world, other.world)
            && fit(one.their_world, other.their_world);
    }
    let fits_far_end = |near: &Played, far: &Played| fit(near.their_world, far.world);
    let has_two_worlds = one.their_world.or(other.their_world).is_some();
    one.verdict == other.verdict.reversed()
        && fits_far_end(one, other)
        && fits_far_end(other, one)
        && (has_two_worlds || fit(one.world, other.world))
}

/// Adds what only the other end of a game tells.
fn fill_in(game: &mut Played, other_end: Played) {
    game.world = game.world.or(other_end.their_world).or(other_end.world);
    let their_world = other_end.world.filter(|&world| Some(world) != game.world);
    game.their_world = game.their_world.or(their_world);
    game.size = game.size.or(other_end.size);
    game.note = match (game.note.take(), other_end.note) {
        (Some(one), Some(other)) if one != other => Some(format!("{one} / {other}")),
        (one, other) => one.or(other),
    };
}

/// "Ann beat Bo at Karsk on 2026-03-06".
fn told(wording: Wording<'_>, game: &Played) -> String {
    let [ours, theirs] = [0, 1].map(|team| wording.players(&game.teams[team], "and"));
    let result = match game.verdict {
        Verdict::Won => format!("{ours} beat {theirs}"),
        Verdict::Drawn => format!("{ours} drew with {theirs}"),
        Verdict::Lost => format!("{theirs} beat {ours}"),
    };
    let at = game
        .world
        .map(|world| format!(" at {}", wording.world(world)));
    let on = game.date.map(|date| format!(" on {date}"));
    result + &at.unwrap_or_default() + &on.unwrap_or_default()
}
