//! Battle slips: filled in for a battle that is declared, and otherwise blank, with the reminders for every case.

use serde::Serialize;

use super::slip::Slip;
use super::{Sheet, SheetName, View, conquest, stellar};
use crate::campaign::PlayerId;
use crate::play::{Battle, InPlay};

#[derive(Serialize)]
struct SlipPage {
    first: bool,
    slips: Vec<Slip>,
    shared: EverySlip,
}

#[derive(Serialize)]
struct EverySlip {
    conquest: bool,
    armies: bool,
    saves: bool,
    players: Vec<PlayerId>,
    earn: Option<String>,
    war_master: String,
    /// What to do after the game, in order.
    after: Vec<String>,
}

pub fn sheets(view: &View<'_>, nights: usize) -> Vec<Sheet> {
    let state = view.state;
    let is_known = match state.rule_set() {
        InPlay::Conquest(conquest) => view.orders_are_in() && conquest.are_pairs_known(),
        InPlay::Stellar(_) => view.is_dated(),
    };
    let is_theirs = |battle: &Battle| {
        view.options
            .player
            .is_none_or(|player| battle.involves(player))
    };
    let declared: Vec<Battle> = state
        .games()
        .into_iter()
        .filter(|battle| is_known && is_theirs(battle))
        .collect();
    let may_attack = |&player: &PlayerId| match state.rule_set() {
        InPlay::Conquest(_) => !is_known,
        InPlay::Stellar(stellar) => {
            !is_known || stellar.ap_left(player) >= stellar.settings.costs.attack
        }
    };
    let mut blanks = view
        .addressees()
        .iter()
        .filter(|player| may_attack(player))
        .count()
        * nights;
    if declared.is_empty() && view.is_asked_for(SheetName::Battle) {
        blanks = blanks.max(1);
    }
    let sheet = |slips: Vec<Slip>, first: bool| {
        Sheet::new(
            "battle",
            "Battle slip",
            &SlipPage {
                first,
                slips,
                shared: shared(view),
            },
        )
    };
    let per_page = if view.campaign.has_armies() { 1 } else { 2 };
    let mut slips: Vec<Slip> = declared
        .iter()
        .map(|battle| slip(view, Some(battle)))
        .collect();
    while blanks > 0 && !slips.len().is_multiple_of(per_page) {
        slips.push(slip(view, None));
        blanks -= 1;
    }
    let mut sheets: Vec<Sheet> = slips
        .chunks(per_page)
        .enumerate()
        .map(|(page, slips)| sheet(slips.to_vec(), page == 0))
        .collect();
    if blanks > 0 {
        sheets.push(
            sheet(vec![slip(view, None); per_page], sheets.is_empty())
                .times(blanks.div_ceil(per_page)),
        );
    }
    sheets
}

/// What is the same on every slip.
fn shared(view: &View<'_>) -> EverySlip {
    let rules = view.rules;
    let has_armies = view.campaign.has_armies();
    let conquest = view.state.conquest();
    let has_saves = view.state.stellar().is_some_and(|stellar| {
        stellar
            .settings
            .kinds
            .iter()
            .any(|kind| !kind.saves.is_empty())
    });
    let after = [
        ("war_master_roll", conquest.is_some()),
        ("after_character", has_armies),
        ("after_unit", has_armies),
        ("save", has_saves),
        ("again", true),
        ("capture", conquest.is_some()),
    ];
    let defender_captures = conquest
        .is_some_and(|conquest| conquest.settings.defender_captures)
        .then(|| "A defender who won captures in the same way.".to_owned());
    let after = after
        .into_iter()
        .filter(|&(_, applies)| applies)
        .map(|(key, _)| rules.reminder(key))
        .chain(defender_captures);
    EverySlip {
        conquest: conquest.is_some(),
        armies: has_armies,
        saves: has_saves,
        players: view.playing(),
        earn: has_armies.then(|| rules.reminder("earn")),
        war_master: rules.reminder("war_master"),
        after: after.filter(|step| !step.is_empty()).collect(),
    }
}

fn slip(view: &View<'_>, battle: Option<&Battle>) -> Slip {
    match view.state.rule_set() {
        InPlay::Conquest(own) => conquest::slip::slip(view, own, battle),
        InPlay::Stellar(own) => stellar::slip::slip(view, own, battle),
    }
}
