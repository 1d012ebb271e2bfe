//! The words that only a league needs.

mod awards;
mod blank_turn;
mod events;
mod explain;
mod json;
mod refusals;
pub mod status;

use super::{League, Rulebook, Scoring, Settings};
use crate::campaign::PlayerId;
use crate::input::numbers::grouped;
use crate::map::SpaceId;
use crate::play::{Battle, Outcome, State};
use crate::problem::Problem;
use crate::rules::Rules;
use crate::traits::Words;
use crate::words::Wording;
use crate::words::json::Status;
use crate::words::story::Tale;

impl Words for Rulebook {
    /// A score that counts the map must not be taken for the points that games earn.
    fn score_unit(&self, rules: &Rules) -> &'static str {
        match Settings::of(rules).scoring {
            Scoring::Points => "points",
            Scoring::Map | Scoring::Both => "VP",
        }
    }

    fn battle_name(&self, wording: Wording<'_>, battle: &Battle) -> String {
        format!(
            "{}'s {} against {}",
            wording.players(&battle.attackers(), "and"),
            battle.noun,
            wording.players(&battle.defenders(), "and")
        )
    }

    fn has_attackers(&self) -> bool {
        false
    }

    fn particulars(&self, _: Wording<'_>, battle: &Battle) -> Vec<String> {
        let friendly = battle.friendly.then(|| "a friendly".to_owned());
        // Not "500 points", which would read as what the winner earned.
        let size = battle.points.map(|size| format!("size {}", grouped(size)));
        let particulars = [friendly, battle.mission.clone(), size];
        particulars.into_iter().flatten().collect()
    }

    fn whose_units_fight(&self) -> &'static str {
        "list only units of this game's players"
    }

    fn standings(&self, state: &State<'_>) -> String {
        status::tables(League::of(state))
    }

    fn conditions(&self, state: &State<'_>) -> Vec<String> {
        status::conditions(League::of(state))
    }

    fn closes_on_request(&self) -> bool {
        true
    }

    fn complete_json<'a>(&self, state: &'a State<'_>, status: &mut Status<'a>) {
        json::complete(League::of(state), status);
    }

    fn explain_score(&self, state: &State<'_>, player: PlayerId) -> Vec<String> {
        explain::score(League::of(state), player)
    }

    fn explain_world(&self, state: &State<'_>, world: SpaceId) -> Vec<String> {
        explain::world(League::of(state), world)
    }

    fn awards(&self, outcome: &Outcome<'_>) -> Vec<Tale> {
        let league = League::of(&outcome.state);
        let awards = league.awards().into_iter();
        awards.map(|award| awards::tale(league, award)).collect()
    }

    fn blank_turn(&self, state: &State<'_>) -> Result<String, Problem> {
        blank_turn::body(League::of(state))
    }

    fn blank_turn_template(&self) -> &'static str {
        blank_turn::TEMPLATE
    }
}
