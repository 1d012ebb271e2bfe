//! Conquest's part in the rules reference.

use crate::rules::{KindId, Rules};
use crate::rulesets::conquest::Settings;
use crate::sheets::rules::KindText;

pub fn kind(rules: &Rules, id: KindId) -> KindText {
    let kind = &rules.settings.get::<Settings>().kinds[id];
    let needed = kind.needs_neighbours;
    let sentences = [
        (id == rules.kind_of_home())
            .then(|| "A player’s own home can never be captured.".to_owned()),
        (needed > 0).then(|| format!("To take it, hold {needed} of its neighbours.")),
        kind.bonus
            .as_ref()
            .map(|bonus| format!("Hold {} for {}: {}", bonus.worlds, bonus.name, bonus.effect)),
    ];
    KindText {
        game_size: None,
        sentences: sentences.into_iter().flatten().collect(),
    }
}

pub fn house_rule(setting: &str, value: &str) -> Option<&'static str> {
    Some(match (setting, value) {
        ("defender_captures", "true") => {
            "A defender who won captures a world too, in the same way as an attacker."
        }
        ("games", "oneeach") => {
            "One game each: players are paired in turn order, everyone claims, and then all the games are played at once."
        }
        ("byes", "rotate") => "With an odd number present, players take turns to have no game.",
        ("war_master_duty", "false") => "A War Master has no duty, and fights in every game.",
        ("scoring", "held") => "A score is what your worlds are worth now. It does not build up.",
        _ => return None,
    })
}
