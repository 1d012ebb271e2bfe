//! A league's round: any games, in any order, until the organiser closes it.

mod awards;
mod facts;
mod fixtures;
mod game;
mod levels;
mod points;
mod refusal;
mod season;
mod spoils;
mod tally;
mod view;

pub use awards::Award;
pub use facts::{Earning, LeagueEvent};
pub use fixtures::Fixture;
pub(super) use game::{defect, play_game};
pub(super) use points::earn_extra;
pub use refusal::{Barrier, LeagueRefusal};
pub use season::{Record, Upset};
pub(super) use spoils::claim;
pub use view::League;

use super::{Contest, Rulebook, Scoring};
use crate::campaign::{Adjustment, Campaign, PlayerId, Turn};
use crate::input::field::At;
use crate::map::SpaceId;
use crate::play::{Replay, State};
use crate::traits::{Extra, Play};
use season::{Season, ThisRound};
use view::AsLeague;

impl Play for Rulebook {
    fn first_progress(&self, campaign: &Campaign) -> Extra {
        Extra::new(Season::new(campaign))
    }

    fn adopt_changes(&self, replay: &mut Replay<'_, '_>, turn: &Turn) {
        let wants_map = replay.league().settings.contest != Contest::None;
        let has_map = replay.out.state.campaign.has_map();
        if turn.changes_set_up && !has_map && (wants_map || !turn.map_changes.is_empty()) {
            replay.refuse(turn.span, LeagueRefusal::BegunWithoutMap);
        }
        levels::adopt_changes(replay, turn);
    }

    fn see_off(&self, replay: &mut Replay<'_, '_>, leaver: PlayerId) {
        levels::withdraw(replay, leaver);
    }

    fn welcome_back(&self, replay: &mut Replay<'_, '_>, player: PlayerId) {
        levels::restore(replay, player);
    }

    fn welcome(&self, replay: &mut Replay<'_, '_>, newcomers: &[PlayerId]) {
        levels::start(replay, newcomers);
    }

    fn prepare_turn(&self, replay: &mut Replay<'_, '_>) {
        replay.season().round = ThisRound::begin(replay.league());
    }

    fn before_scoring(&self, replay: &mut Replay<'_, '_>) {
        tally::give_placings(replay);
        spoils::lose_unspent(replay);
    }

    fn score(&self, state: &State<'_>, player: PlayerId) -> i64 {
        let league = League::of(state);
        match league.settings.scoring {
            _ if !league.is_contender(player) => league.points(player),
            Scoring::Points => league.points(player),
            Scoring::Map => league.holdings(player) + state.players[player].banked,
            Scoring::Both => league.holdings(player) + league.points(player),
        }
    }

    fn tie_break(&self, state: &State<'_>, player: PlayerId) -> (i64, i64) {
        let league = League::of(state);
        (league.points(player), league.holdings(player))
    }

    fn ends_without_opponents(&self) -> bool {
        false
    }

    fn world_adjusted(&self, replay: &mut Replay<'_, '_>, world: At<SpaceId>, change: &Adjustment) {
        levels::adjust(replay, world, change);
    }
}
