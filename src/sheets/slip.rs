//! Battle slips: filled in for a battle that is declared, and otherwise blank.

use serde::Serialize;

use super::kit::Sheet;
use super::missions::{self, Card};
use super::name::SheetName;
use super::view::View;
use crate::campaign::PlayerId;
use crate::input::names;
use crate::play::{Battle, Force};

const TITLE: &str = "Battle slip";

/// A rule set's slips: its template, and what is the same on every one.
pub struct Slips<S> {
    pub template: &'static str,
    pub shared: S,
}

#[derive(Serialize)]
struct SlipPage<'a, S, T> {
    first: bool,
    slips: &'a [T],
    /// It is the slip of one game's pack, which has the page to itself.
    alone: bool,
    card: Option<Card>,
    shared: &'a S,
}

#[derive(Clone, Default, Serialize)]
pub struct SlipSide {
    player: Option<PlayerId>,
    army: Option<String>,
    /// The units that cannot be fielded.
    absent: String,
    /// How many can.
    ready: usize,
}

#[derive(Clone, Serialize)]
pub struct BattleRule {
    pub name: String,
    pub text: String,
    /// Who has it as things stand. A world may change hands before the game.
    pub holders: Vec<PlayerId>,
}

impl<S: Serialize> Slips<S> {
    /// A slip for each declared game, and then as many blank ones as `blanks` wants beside that many.
    pub fn pages<T: Serialize + Clone>(
        &self,
        view: &View<'_>,
        blanks: impl Fn(usize) -> usize,
        slip: impl Fn(Option<&Battle>) -> T,
    ) -> Vec<Sheet> {
        let mut declared = view.rules.rule_set.declared_games(view);
        let only_for = view.options.player;
        declared.retain(|battle| only_for.is_none_or(|player| battle.involves(player)));
        let needs_one = declared.is_empty() && view.is_asked_for(SheetName::Battle);
        let blanks = blanks(declared.len()).max(needs_one.into());
        let mut slips: Vec<T> = declared.iter().map(Some).map(&slip).collect();
        if blanks > 0 {
            slips.resize(declared.len() + blanks, slip(None));
        }
        let mut sheets: Vec<Sheet> = Vec::new();
        for slips in slips.chunks(2) {
            let page = SlipPage {
                first: sheets.is_empty(),
                slips,
                alone: false,
                card: None,
                shared: &self.shared,
            };
            let sheet = Sheet::new(self.template, TITLE, &page);
            // Pages of blank slips are laid out once.
            match sheets.last_mut() {
                Some(last) if last.data["slips"] == sheet.data["slips"] => last.copies += 1,
                _ => sheets.push(sheet),
            }
        }
        sheets
    }

    /// One game's slip, with its mission's card.
    pub fn alone(&self, view: &View<'_>, battle: Option<&Battle>, slip: impl Serialize) -> Sheet {
        let mission = battle.and_then(|battle| battle.mission.as_ref());
        let page = SlipPage {
            first: true,
            slips: &[slip],
            alone: true,
            card: mission.and_then(|name| missions::named(view.rules, name)),
            shared: &self.shared,
        };
        Sheet::new(self.template, TITLE, &page)
    }
}

/// The attacker's and the defender's, or a blank for one that is not known.
pub fn sides<T: Default>(forces: &[Force], side: impl Fn(Force) -> T) -> [T; 2] {
    [0, 1].map(|index| forces.get(index).copied().map(&side).unwrap_or_default())
}

pub fn side(view: &View<'_>, force: Force) -> SlipSide {
    let player = force.player;
    let units = view.state.units(player);
    let absent: Vec<&str> = units
        .filter(|unit| force.includes(unit) && !unit.is_ready())
        .map(|unit| unit.name())
        .collect();
    let army = force.army.map(|army| view.campaign.army(player, army));
    SlipSide {
        player: Some(player),
        army: army.map(str::to_owned),
        absent: names::some_of(&absent, "and"),
        ready: view.state.fieldable(force).count(),
    }
}
