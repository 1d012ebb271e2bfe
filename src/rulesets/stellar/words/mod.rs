//! The words that only stellar needs.

pub mod blank_turn;
mod events;
mod refusals;

use super::{AssaultKind, Band, Rulebook, Stellar};
use crate::army::ArmyId;
use crate::campaign::{BattleResult, PlayerId};
use crate::input::numbers;
use crate::map::SpaceId;
use crate::play::{Battle, State};
use crate::problem::Problem;
use crate::traits::Words;
use crate::words::Wording;
use crate::words::json::{self, Status};

impl Words for Rulebook {
    fn battle_name(&self, wording: Wording<'_>, battle: &Battle) -> String {
        let link = match battle.assault().map(|assault| assault.kind) {
            Some(AssaultKind::Invade) => "of",
            Some(AssaultKind::Assassinate) => "at",
            _ => "on",
        };
        let world = battle.world.map_or("", |world| wording.world(world));
        format!(
            "{}'s {} {link} {world}",
            wording.who(battle.attacker),
            battle.noun
        )
    }

    fn particulars(&self, wording: Wording<'_>, battle: &Battle) -> Vec<String> {
        let Some(assault) = battle.assault() else {
            return battle.mission_and_size();
        };
        let armies = battle.defender.map(|defender| {
            if defender == battle.attacker {
                return format!(
                    "{} was already {}'s",
                    wording.world(assault.world),
                    wording.who(defender)
                );
            }
            let attacking = wording.campaign.army(battle.attacker, assault.armies[0]);
            format!(
                "{attacking} against {}",
                wording.army(defender, assault.armies[1])
            )
        });
        let mut known = Vec::from_iter(armies);
        known.extend(battle.mission_and_size());
        known.extend(assault.seize.map(|seize| format!("seize roll {seize}")));
        known.extend(
            assault
                .target
                .as_ref()
                .map(|target| format!("target {target}")),
        );
        known
    }

    fn spoils(&self, _: Wording<'_>, battle: &Battle) -> String {
        let assault = battle.assault();
        let target = assault.and_then(|assault| assault.target.as_deref());
        let target = target.unwrap_or("a target");
        match (battle.result, assault.map(|assault| assault.kind)) {
            (Some(BattleResult::Won), Some(AssaultKind::Invade)) => ", and took it".to_owned(),
            (Some(BattleResult::Won), Some(AssaultKind::Raid)) => ", and raided it".to_owned(),
            (Some(BattleResult::Won), Some(AssaultKind::Assassinate)) => {
                format!(", on the hunt for {target}")
            }
            (Some(BattleResult::Lost), Some(AssaultKind::Assassinate)) => {
                format!(", and saw off the hunt for {target}")
            }
            (Some(BattleResult::Lost), Some(kind)) if !battle.forfeit => {
                format!(", and drove off the {}", kind.noun())
            }
            _ => String::new(),
        }
    }

    fn whose_units_fight(&self) -> &'static str {
        "check army; a world is defended by the army that took it, or by its garrison"
    }

    fn prospects(&self, state: &State<'_>, player: PlayerId) -> Vec<String> {
        let stellar = Stellar::of(state);
        let ap = format!(
            "{} of {} AP left",
            stellar.ap_left(player),
            stellar.budget(player).ap
        );
        let armies = state.campaign.army_ids(player).map(|army| {
            let at = state.campaign.atlas.label(stellar.army_at(player, army));
            format!("{} at {at}", state.campaign.army(player, army))
        });
        [ap].into_iter().chain(armies).collect()
    }

    fn complete_json<'a>(&self, state: &'a State<'_>, status: &mut Status<'a>) {
        let stellar = Stellar::of(state);
        for player in &mut status.players {
            let ap = stellar.budget(player.id).ap;
            player.more.insert("ap".to_owned(), ap.into());
            for (id, army) in ArmyId::each(&mut player.armies) {
                army.at = Some(json::hex(state, stellar.army_at(player.id, id)));
            }
        }
    }

    fn explain_world(&self, state: &State<'_>, world: SpaceId) -> Vec<String> {
        let wording = Wording::of(state);
        let garrison = state.owner(world).map(|owner| {
            format!(
                "{} defends it.",
                wording.army(owner, state.spaces[world].garrison)
            )
        });
        let mut raids = Stellar::of(state).sector.raided.iter();
        let raid = raids
            .find(|&&(raided, _)| raided == world)
            .map(|&(_, raider)| {
                format!(
                    "{} has its benefit in this turn, after a raid.",
                    wording.who(raider)
                )
            });
        garrison.into_iter().chain(raid).collect()
    }

    fn blank_turn(&self, state: &State<'_>) -> Result<String, Problem> {
        blank_turn::body(Stellar::of(state))
    }

    fn blank_turn_template(&self) -> &'static str {
        blank_turn::TEMPLATE
    }
}

/// "1,000–1,500", or "3,000".
pub fn band(band: Band) -> String {
    let [least, most] = [band.0, band.1].map(numbers::grouped);
    if least == most {
        least
    } else {
        format!("{least}–{most}")
    }
}
