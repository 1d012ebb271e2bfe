//! A club's form or spreadsheet of results, which can be read again as it grows.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::adding::{self, Addition, Telling};
use super::dates::DateOrder;
use super::rows::{self, Reported};
use super::{columns, matching};
use crate::campaign::{Campaign, Turn};
use crate::import::spreadsheet::Spreadsheet;
use crate::input::numbers::counted;
use crate::journal::{Change, Journal, Strictness};
use crate::problem::{Problem, Problems};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SheetOptions {
    /// Needed only if no date shows whether its day or its month is first.
    pub dates: Option<DateOrder>,
    /// A closed round that the new games belong to.
    pub round: Option<usize>,
}

impl Journal {
    /// Adds the games of a CSV file that a league does not have yet. `name` is only for messages.
    pub fn add_games(
        &self,
        name: &str,
        bytes: &[u8],
        options: &SheetOptions,
    ) -> Result<Change, Problems> {
        let campaign = adding::league(self)?;
        let sheet = Spreadsheet::read(name, bytes, columns::likeness, columns::WANTED)?;
        let (rows, warnings) = rows::read(campaign, &sheet, options.dates)?;
        let sorted = matching::sort(campaign, rows)?;
        let late = late_rows(campaign, &sorted.new, options.round);
        let mut counts = vec![counted(sorted.new.len(), "new game")];
        counts.extend((sorted.known > 0).then(|| format!("{} entered already", sorted.known)));
        counts
            .extend((sorted.echoes > 0).then(|| format!("{} told from both ends", sorted.echoes)));
        let mut summary = format!("{name}: {}.", counts.join(", "));
        let change = if sorted.new.is_empty() {
            self.no_change().warned(self.judged(Strictness::Viewing)?.1)
        } else {
            let label = format!("reading {}", counted(sorted.new.len(), "game"));
            let addition = |row: Reported| Addition {
                step: row.game.step(campaign),
                origin: Some(row.place),
            };
            let additions = sorted.new.into_iter().map(addition).collect();
            let change = adding::add(self, additions, options.round, Telling::Briefly, &label)?;
            summary = format!("{summary}\n{}", change.summary());
            change
        };
        Ok(change
            .summarised(summary)
            .warned(warnings)
            .warned(sorted.problems)
            .warned(late))
    }
}

/// A warning for each new row that is older than a game of a round before its own, which may have other stakes.
fn late_rows(campaign: &Campaign, rows: &[Reported], round: Option<usize>) -> Vec<Problem> {
    let is_earlier =
        |number: usize| round.map_or(campaign.is_settled(number), |round| number < round);
    let last_day = |(number, turn): (usize, &Arc<Turn>)| {
        let games = turn
            .steps
            .iter()
            .filter(|step| step.action.fight().is_some());
        let day = games.filter_map(|game| game.date).max()?;
        is_earlier(number).then_some((number, day))
    };
    let last_days: Vec<_> = (1..).zip(&campaign.turns).filter_map(last_day).collect();
    let warning = |row: &Reported| {
        let day = row.game.date?;
        let &(number, _) = last_days.iter().find(|&&(_, last)| day < last)?;
        let earlier = campaign.rules.turn_label(number);
        let problem = Problem::warning(format!(
            "this game was played before {earlier} ended, but counts in a later one"
        ));
        let hint = format!(
            "if it belongs in {earlier}, undo this, add it there with its date, and read the sheet again"
        );
        Some(problem.hint(hint).at(row.place.clone()))
    };
    rows.iter().filter_map(warning).collect()
}
