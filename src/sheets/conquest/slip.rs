//! A conquest battle's slip.

use crate::campaign::PlayerId;
use crate::input::numbers::{counted, grouped};
use crate::play::{Battle, Conquest, Force};
use crate::rules::Kind;
use crate::rules::conquest::KindRules;
use crate::sheets::View;
use crate::sheets::slip::{self, BattleRule, Slip};

pub fn slip(view: &View<'_>, conquest: Conquest<'_>, battle: Option<&Battle>) -> Slip {
    let forces = slip::forces(view, battle);
    let reach = |battle: &Battle| {
        Some(view.list(&conquest.capturable(battle.attacker, battle.defender?), 110))
    };
    Slip {
        declared: battle.is_some(),
        sides: slip::sides(view, &forces),
        mission: battle.and_then(|battle| battle.mission.clone()),
        points: battle
            .map_or(conquest.settings.battle_points, |battle| battle.points)
            .map(grouped),
        reach: battle.and_then(reach),
        rules: bonuses(view, conquest, &forces),
        ..Slip::default()
    }
}

fn bonuses(view: &View<'_>, conquest: Conquest<'_>, forces: &[Force]) -> Vec<BattleRule> {
    let players: Vec<PlayerId> = if forces.is_empty() {
        view.playing()
    } else {
        forces.iter().map(|force| force.player).collect()
    };
    let bonus = |(kind, own): (&Kind, &KindRules)| {
        let bonus = own.bonus.as_ref()?;
        let holds = |&player: &PlayerId| {
            view.is_dated()
                && conquest
                    .bonuses(player)
                    .iter()
                    .any(|held| std::ptr::eq(*held, bonus))
        };
        let needs = if bonus.worlds > 1 {
            counted(bonus.worlds, &kind.name.to_lowercase())
        } else {
            kind.name.clone()
        };
        Some(BattleRule {
            name: format!("{} ({needs})", bonus.name),
            text: bonus.effect.clone(),
            holders: players.iter().copied().filter(holds).collect(),
            per_side: true,
        })
    };
    view.rules
        .kinds
        .values()
        .zip(&conquest.settings.kinds)
        .filter_map(bonus)
        .collect()
}
