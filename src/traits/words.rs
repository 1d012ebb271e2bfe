//! What a rule set says in the status, the log and the news.

use std::any::Any;
use std::fmt::Debug;

use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::play::{Battle, Outcome, State};
use crate::problem::Problem;
use crate::rules::Rules;
use crate::words::json::Status;
use crate::words::story::Tale;
use crate::words::{Account, Wording, log, status};

pub trait Words {
    /// What a score is counted in.
    fn score_unit(&self, _: &Rules) -> &'static str {
        "points"
    }

    /// As in "Ann's raid on Brine".
    fn battle_name(&self, wording: Wording<'_>, battle: &Battle) -> String;

    /// Whether one player starts a battle, and the other defends. Otherwise the two just meet.
    fn has_attackers(&self) -> bool {
        true
    }

    /// What is known of a battle, a phrase for each thing.
    fn particulars(&self, _: Wording<'_>, battle: &Battle) -> Vec<String> {
        battle.mission_and_size()
    }

    /// What its winner got, as in ", and took Anvil".
    fn spoils(&self, _: Wording<'_>, _: &Battle) -> String {
        String::new()
    }

    /// The remedy for listing a unit that was not in the battle.
    fn whose_units_fight(&self) -> &'static str {
        "list only units of the attacker and the defender"
    }

    /// What the paper says above the unit charts in the original edition.
    fn original_charts_notice(&self) -> Option<&'static str> {
        None
    }

    /// The table that `status` shows.
    fn standings(&self, state: &State<'_>) -> String {
        status::table_of(state, state.standings())
    }

    /// What follows a player's score and worlds in it.
    fn prospects(&self, _: &State<'_>, _: PlayerId) -> Vec<String> {
        Vec::new()
    }

    /// Lines for `status` on what holds in this turn.
    fn conditions(&self, _: &State<'_>) -> Vec<String> {
        Vec::new()
    }

    /// Whether a turn usually stays open until the organiser closes it, so that being open is no lack.
    fn closes_on_request(&self) -> bool {
        false
    }

    /// Fills in its own keys of `status --json`.
    fn complete_json<'a>(&self, state: &'a State<'_>, status: &mut Status<'a>);

    /// Why the player has that score now, for the log.
    fn explain_score(&self, state: &State<'_>, player: PlayerId) -> Vec<String> {
        log::worth_of_worlds(state, player)
    }

    /// How a world stands now, beyond who holds it.
    fn explain_world(&self, _: &State<'_>, _: SpaceId) -> Vec<String> {
        Vec::new()
    }

    /// Whom the chronicle honours, beside the winners.
    fn awards(&self, _: &Outcome<'_>) -> Vec<Tale> {
        Vec::new()
    }

    /// What follows the `[[turn]]` header of the coming turn: its legal choices and examples, all as comments.
    fn blank_turn(&self, state: &State<'_>) -> Result<String, Problem>;

    /// The template that it is made from.
    fn blank_turn_template(&self) -> &'static str;
}

/// An event that only one rule set has.
pub trait SpecialEvent: Any + Debug + Send + Sync {
    /// `player` is whom it is first about.
    fn account(&self, wording: Wording<'_>, player: PlayerId) -> Account;
}
