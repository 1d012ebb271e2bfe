//! Battle slips: filled in for a battle that is declared, and otherwise blank.

use serde::Serialize;

use super::kit::Sheet;
use super::missions::{self, Card};
use super::name::SheetName;
use super::options::Kept;
use super::slip::{self, Slip};
use super::view::View;
use super::{conquest, stellar};
use crate::campaign::PlayerId;
use crate::play::{Battle, InPlay};

#[derive(Serialize)]
struct SlipPage<'a> {
    first: bool,
    slips: &'a [Slip],
    /// It is the slip of one game's pack, which has the page to itself.
    alone: bool,
    card: Option<&'a Card>,
    shared: &'a EverySlip,
}

#[derive(Serialize)]
struct EverySlip {
    conquest: bool,
    armies: bool,
    saves: bool,
    guests: bool,
    defender_captures: bool,
    /// What the defender's d6 is called.
    seize: &'static str,
    /// Those that an invasion can use. Empty if it is named in writing.
    missions: &'static [&'static str],
    players: Vec<PlayerId>,
    earn: Option<String>,
    war_master: String,

    /// What to do after the game, in order.
    after: Vec<String>,
}

pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let is_theirs = |battle: &Battle| {
        let player = view.options.player;
        player.is_none_or(|player| battle.involves(player))
    };
    let mut declared = declared(view);
    declared.retain(is_theirs);
    let mut blanks = match view.state.rule_set() {
        InPlay::Conquest(own) => conquest::slip::blanks(view, own),
        InPlay::Stellar(own) => stellar::slip::blanks(view, own, declared.len()),
    };
    if declared.is_empty() && view.is_asked_for(SheetName::Battle) {
        blanks = blanks.max(1);
    }
    let filled = declared.iter().map(|battle| slip(view, Some(battle)));
    let blank = std::iter::repeat_n(slip(view, None), blanks);
    pages(view, &filled.chain(blank).collect::<Vec<_>>())
}

/// The games still to be played that are no longer secret.
pub fn declared(view: &View<'_>) -> Vec<Battle> {
    match view.state.rule_set() {
        InPlay::Conquest(own) => conquest::slip::declared(view, own),
        InPlay::Stellar(_) if view.is_dated() => view.state.games(),
        InPlay::Stellar(_) => Vec::new(),
    }
}

/// One game's slip, with its mission's card.
pub fn alone(view: &View<'_>, slip: Slip, card: Option<Card>) -> Vec<Sheet> {
    let page = SlipPage {
        first: true,
        slips: &[slip],
        alone: true,
        card: card.as_ref(),
        shared: &shared(view),
    };
    let slip = Sheet::new(template(view), "Battle slip", &page);
    // A group's own slip has no place for the card.
    let apart = card.filter(|_| view.options.kept.battle);
    [slip]
        .into_iter()
        .chain(apart.map(missions::alone))
        .collect()
}

fn template(view: &View<'_>) -> &'static str {
    match view.state.rule_set() {
        _ if view.options.kept.battle => Kept::BATTLE,
        InPlay::Conquest(_) => "battle-conquest",
        InPlay::Stellar(_) => "battle-stellar",
    }
}

pub fn slip(view: &View<'_>, battle: Option<&Battle>) -> Slip {
    match view.state.rule_set() {
        InPlay::Conquest(own) => conquest::slip::slip(view, own, battle),
        InPlay::Stellar(own) => stellar::slip::slip(view, own, battle),
    }
}

pub fn pages(view: &View<'_>, slips: &[Slip]) -> Vec<Sheet> {
    let shared = shared(view);
    let per_page = if view.options.kept.battle && shared.armies {
        1
    } else {
        2
    };
    let mut sheets: Vec<Sheet> = Vec::new();
    for slips in slips.chunks(per_page) {
        let page = SlipPage {
            first: sheets.is_empty(),
            slips,
            alone: false,
            card: None,
            shared: &shared,
        };
        let sheet = Sheet::new(template(view), "Battle slip", &page);
        // Pages of blank slips are laid out once.
        match sheets.last_mut() {
            Some(last) if last.data["slips"] == sheet.data["slips"] => last.copies += 1,
            _ => sheets.push(sheet),
        }
    }
    sheets
}

/// What is the same on every slip.
fn shared(view: &View<'_>) -> EverySlip {
    let has_armies = view.campaign.has_armies();
    let edition = view.rules.edition;
    let conquest = view.state.conquest();
    let stellar = view.state.stellar();
    let kinds = || stellar.iter().flat_map(|own| &own.settings.kinds);
    EverySlip {
        conquest: conquest.is_some(),
        armies: has_armies,
        saves: kinds().any(|kind| !kind.saves.is_empty()),
        guests: kinds().any(|kind| kind.guests > 0),
        defender_captures: conquest.is_some_and(|own| own.settings.defender_captures),
        seize: edition.terms().seize,
        missions: if view.rules.missions_in_use().is_empty() {
            edition.mission_types()
        } else {
            &[]
        },
        players: view.playing(),

        earn: has_armies.then(|| view.rules.reminder("earn")),
        war_master: view.rules.reminder("war_master"),
        after: match view.state.rule_set() {
            InPlay::Conquest(own) => conquest::slip::after(view, own),
            InPlay::Stellar(_) => slip::reminders(view, &stellar::slip::AFTER),
        },
    }
}
