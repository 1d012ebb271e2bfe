//! A slip for one game, with what became of its units.

use serde::Serialize;

use super::results;
use super::round::{self, Entrant};
use crate::campaign::PlayerId;
use crate::play::{Battle, Force};
use crate::rulesets::league::League;
use crate::sheets::slip::{self, BattleRule, SlipSide, Slips};
use crate::sheets::{Sheet, SheetName, View};

#[derive(Serialize)]
struct Shared<'a> {
    rule: Option<&'a str>,
    columns: &'static [&'static str],
    armies: bool,
    after: Vec<String>,
}

#[derive(Clone, Default, Serialize)]
struct Side {
    #[serde(flatten)]
    force: SlipSide,
    entrant: Option<Entrant>,
    bonuses: Vec<BattleRule>,
}

fn slips<'a>(view: &View<'a>, players: &[PlayerId]) -> Slips<Shared<'a>> {
    let league = League::of(view.state);
    let armies = players.iter().any(|&player| has_pool(view, player));
    let after = if armies {
        view.reminders(&["earn", "after_character", "after_unit"])
    } else {
        Vec::new()
    };
    Slips {
        template: "battle-league",
        shared: Shared {
            rule: league.round().rule.filter(|_| view.is_dated()),
            columns: results::columns(league),
            armies,
            after,
        },
    }
}

fn has_pool(view: &View<'_>, player: PlayerId) -> bool {
    view.state.units(player).next().is_some()
}

/// Blank ones, since any two may meet. A game with no army pool in it needs only its line of the results.
pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let players = view.addressees();
    let pools = players.iter().filter(|&&player| has_pool(view, player));
    let games = pools.count().min(players.len().div_ceil(2));
    let wanted = games.max(view.is_chosen(SheetName::Battle).into());
    let blank = |_: Option<&Battle>| <[Side; 2]>::default();
    slips(view, &view.playing()).pages(view, |_| wanted.next_multiple_of(2), blank)
}

/// Nothing is declared in a league, so the only game is the one that a pack is asked for.
pub fn asked_for(view: &View<'_>) -> Option<Battle> {
    let [player, opponent] = view.options.game?;
    Some(Battle::new(player, Some(opponent), view.state.turn, "game"))
}

pub fn alone(view: &View<'_>, forces: &[Force]) -> Sheet {
    let league = League::of(view.state);
    let players: Vec<PlayerId> = forces.iter().map(|force| force.player).collect();
    let entrants = view
        .options
        .game
        .map(|pair| round::entrants(league, league.fixture(pair)));
    let side = |force: Force| Side {
        force: slip::side(view, force),
        entrant: entrants
            .iter()
            .flatten()
            .find(|entrant| entrant.player == force.player)
            .cloned(),
        bonuses: round::bonuses_of(view, force.player),
    };
    slips(view, &players).alone(view, None, slip::sides(forces, side))
}
