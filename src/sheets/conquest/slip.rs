//! A conquest battle's slip.

use super::bonuses;
use crate::campaign::{PlayerId, Step};
use crate::input::numbers::grouped;
use crate::play::{self, Battle, Conquest, Until};
use crate::rules::Games;
use crate::rulesets::conquest::ConquestStep;
use crate::sheets::name::SheetName;
use crate::sheets::slip::{self, Slip};
use crate::sheets::view::View;

/// Whether games have slips of their own, and so are not on the players' half pages.
pub fn are_apart(view: &View<'_>) -> bool {
    view.is_chosen(SheetName::Battle) || view.options.kept.conquest_orders
}

fn are_known(view: &View<'_>, conquest: Conquest<'_>) -> bool {
    view.orders_are_in() && conquest.are_pairs_known()
}

pub fn declared(view: &View<'_>, conquest: Conquest<'_>) -> Vec<Battle> {
    let mut games = conquest.games();
    games.retain(|_| are_known(view, conquest));
    games
}

pub fn blanks(view: &View<'_>, conquest: Conquest<'_>) -> usize {
    let attackers = view.addressees().len();
    match conquest.settings.games {
        _ if are_known(view, conquest) => 0,
        _ if !are_apart(view) && !view.orders_are_in() => 0,
        Games::All => attackers,
        Games::OneEach => attackers.min(view.playing().len() / 2),
    }
}

/// What to do after a game, in order.
pub fn after(view: &View<'_>, conquest: Conquest<'_>) -> Vec<String> {
    let mut keys = vec!["war_master_roll"];
    if view.campaign.has_armies() {
        keys.extend(["after_character", "after_unit"]);
    }
    keys.push("again");
    let mut steps = slip::reminders(view, &keys);
    steps.push(capture(view, conquest));
    steps
}

pub fn capture(view: &View<'_>, conquest: Conquest<'_>) -> String {
    let rule = view.rules.reminder("capture");
    if conquest.settings.defender_captures {
        format!("{rule} A defender who won captures in the same way.")
    } else {
        rule
    }
}

pub fn slip(view: &View<'_>, conquest: Conquest<'_>, battle: Option<&Battle>) -> Slip {
    let Some(battle) = battle else {
        return Slip {
            points: conquest.settings.battle_points.map(grouped),
            rules: bonuses::of(view, conquest, &view.playing()),
            ..Slip::default()
        };
    };
    // A game may be played late, when later players have already claimed and captured.
    let turn = conquest.turn;
    let earlier = place(view, conquest, battle)
        .map(|step| play::replay(view.campaign, Until::Step { turn, step }, None));
    let then = earlier.as_ref().and_then(|own| own.state.conquest());
    let then = then.unwrap_or(conquest);
    let forces = conquest.forces(battle);
    let players: Vec<PlayerId> = forces.iter().map(|force| force.player).collect();
    let reach = |defender| view.list(&then.capturable(battle.attacker, defender), 110);
    Slip {
        declared: true,
        sides: slip::sides(view, &forces),
        mission: battle.mission.clone(),
        points: battle.points.map(grouped),
        date: slip::date(view, battle),
        reach: battle.defender.map(reach),
        rules: bonuses::of(view, then, &players),
        ..Slip::default()
    }
}

/// The position that the battle has among the turn's steps, or will have if that is not the last.
fn place(view: &View<'_>, conquest: Conquest<'_>, battle: &Battle) -> Option<usize> {
    let order = conquest.order.as_deref().unwrap_or_default();
    let rank = |player: PlayerId| order.iter().position(|&own| own == player);
    let follows = |step: &Step| {
        let takes_turns = match step.action.special() {
            Some(ConquestStep::Attack { .. }) => true,
            Some(ConquestStep::Claim(_)) => conquest.settings.games == Games::All,
            _ => false,
        };
        takes_turns && rank(step.player) > rank(battle.attacker)
    };
    let steps = &view.campaign.turns.get(conquest.turn - 1)?.steps;
    battle.step.or_else(|| steps.iter().position(follows))
}
