//! A league's results sheet: a line for each game, and then the claims and the extras.

mod claims;
mod extras;
mod games;

use super::words::status::spoils_to_spend;
use super::{Contest, League, Rulebook, Settings};
use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Key};
use crate::play::State;
use crate::record::{Adjusting, Need, Night, Query, StepKeys, choices};
use crate::rules::Rules;
use crate::traits::Record;

const GAMES: &str = "Games";
const CLAIMS: &str = "Claims";
const EXTRAS: &str = "Extras";
/// What emptying the first box of a line does.
const TAKE_OUT: &str = "take it out";

impl Record for Rulebook {
    fn parts(&self, rules: &Rules) -> &'static [&'static str] {
        match Settings::of(rules).contest {
            Contest::Take => &[GAMES, CLAIMS, EXTRAS],
            _ => &[GAMES, EXTRAS],
        }
    }

    fn lay_out(&self, night: &mut Night<'_>) {
        night.start_form();
        let asked = games::forms(night);
        claims::form(night, &asked);
        extras::form(night);
    }

    fn special_adjustments(&self, rules: &Rules) -> Vec<(&'static str, Adjusting)> {
        let has_levels = Settings::of(rules).contest.has_levels();
        Vec::from_iter(has_levels.then_some(("a level on a world", level as Adjusting)))
    }

    fn lost_by_closing(&self, state: &State<'_>) -> Vec<String> {
        let league = League::of(state);
        let spenders = league.spenders().into_iter();
        spenders
            .map(|contender| spoils_to_spend(league, contender))
            .collect()
    }
}

/// For the box that begins one more line. It is asked however often the round is taken up again.
fn need_of_next_line(night: &Night<'_>) -> Need {
    if night.draft.is_correction() {
        Need::OnRequest
    } else {
        Need::Required
    }
}

fn level(night: &mut Night<'_>, state: &State<'_>, player: PlayerId) -> Option<StepKeys> {
    let league = League::of(state);
    let contender = league.contender_of(player);
    let who = night.who(contender);
    let world = night.pick("World", choices::spaces(state, league.battlefields()))?;
    let query = Query::count(format!("{who}'s level there"))
        .help(format!("it is {} now", league.level(world, contender)));
    let levels = edit::by_name([(who, night.ask(query)?.into())]);
    Some(vec![
        (Key::World, state.map.label(world).into()),
        (Key::Levels, levels.into()),
    ])
}
