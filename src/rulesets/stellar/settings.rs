//! The settings that only stellar has.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Rulebook;
use crate::input::tree::Node;
use crate::problem::Problem;
use crate::rules::{self, Checker, Edition, Rules, Start, UnitKind};
use crate::traits::{self, AddedKeys, BuiltInPack, Extra};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "StellarSettings")]
pub struct Settings {
    /// Stellar: a player's AP each turn, before benefits.
    pub ap: u32,
    /// Stellar: what each action costs in AP.
    pub costs: Costs,
    /// Stellar: the least and most points of a raid.
    pub raid_points: Option<Band>,
    /// Stellar: the least and most points of an assassination.
    pub assassination_points: Option<Band>,
    /// Stellar: the highest 2d6 on which a jump arrives where it chose.
    pub jump_arrives: u32,
    /// Stellar: the lowest d6 on which an exploration earns a trait roll.
    pub explore_earns: u32,
    /// Stellar: the highest d6 on which an exploration destroys the unit.
    pub explore_kills: u32,
    /// Stellar: the rules that a home may carry.
    pub starts: IndexMap<String, Start>,
    /// In the order of the pack's kinds.
    #[serde(skip)]
    pub kinds: Vec<KindRules>,
}

/// What a kind of space means in stellar.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "StellarKind")]
pub struct KindRules {
    /// Stellar: the least and most points of an invasion.
    pub invasion: Option<Band>,
    /// Stellar: it cannot be raided.
    pub unraidable: bool,
    /// Stellar: armies jump from one of these to another.
    pub rift: bool,
    /// Stellar benefit: extra AP.
    pub ap: u32,
    /// Stellar benefit: other players pay a toll to enter the spaces next to it.
    pub toll: bool,
    /// Stellar benefit: one save for each kind of unit listed.
    pub saves: Vec<UnitKind>,
    /// Stellar benefit: guest units.
    pub guests: u32,
    /// Stellar benefit: explorations.
    pub explorations: u32,
    /// Stellar benefit: a rule in each of the player's games.
    pub in_every_game: Option<String>,
    /// Stellar: a rule for a battle fought over it.
    pub battlefield: Option<String>,
}

/// The least and the most points of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub struct Band(pub u32, pub u32);

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Costs {
    /// Entering a space.
    pub r#move: u32,
    /// Entering a space next to another player's toll world, in all.
    pub toll: u32,
    /// Claiming an unowned world.
    pub claim: u32,
    /// An invasion, a raid or an assassination.
    pub attack: u32,
    /// A jump from a rift.
    pub jump: u32,
}
impl traits::Settings for Rulebook {
    fn shape(&self) -> &'static str {
        "stellar"
    }

    fn packs(&self) -> &'static [BuiltInPack] {
        &[BuiltInPack {
            name: "stellar",
            text: || rules::joined_files(&["stellar.toml", "armies.toml", "missions.toml"]),
        }]
    }

    fn added_keys(&self) -> AddedKeys {
        AddedKeys::of::<Settings, KindRules>()
    }

    fn read_settings(
        &self,
        settings: &Node,
        kinds: &[Node],
        problems: &mut Vec<Problem>,
    ) -> Option<Extra> {
        let (settings, kinds) = rules::read_settings(settings, kinds, problems)?;
        Some(Extra::new(Settings { kinds, ..settings }))
    }

    fn check_settings(&self, checker: &mut Checker<'_>) {
        check(checker, checker.rules.settings.get());
    }

    fn starts<'r>(&self, rules: &'r Rules) -> Option<&'r IndexMap<String, Start>> {
        Some(&rules.settings.get::<Settings>().starts)
    }

    /// The original edition has published missions, so only a club's own cards are printed for it.
    fn plays_mission(&self, rules: &Rules, name: &str) -> bool {
        rules.edition != Edition::Original
            || !rules::has_mission(name)
            || rules.is_changed(&format!("mission_cards.{name}"))
    }
}

fn check(checker: &mut Checker<'_>, settings: &Settings) {
    checker.roll("explore_earns", settings.explore_earns, 7);
    checker.roll("explore_kills", settings.explore_kills, 6);
    checker.roll("jump_arrives", settings.jump_arrives, 12);
    check_band(checker, &["raid_points"], settings.raid_points);
    check_band(
        checker,
        &["assassination_points"],
        settings.assassination_points,
    );
    for (key, kind) in checker.rules.kinds.keys().zip(&settings.kinds) {
        check_band(checker, &["kinds", key, "invasion"], kind.invasion);
    }
    for (key, start) in &settings.starts {
        checker.changes(
            &["starts", key, "changes"],
            &start.changes,
            &["armour", "facing"],
        );
        if let Some(tag) = &start.unit_tag {
            checker.tag(&["starts", key, "unit_tag"], tag);
        }
    }
}

fn check_band(checker: &mut Checker<'_>, path: &[&str], band: Option<Band>) {
    if let Some(Band(least, most)) = band.filter(|band| band.0 > band.1) {
        checker.report(
            path,
            Problem::error("the least points come first").hint(format!("write [{most}, {least}]")),
        );
    }
}

/// What the table may choose for an invasion.
pub fn invasion_missions(rules: &Rules) -> Vec<&str> {
    let types = rules.edition.mission_types().iter().copied();
    types.chain(rules.missions_in_use()).collect()
}

/// The names that an invasion's `mission` may have in any edition.
pub fn known_missions(rules: &Rules) -> impl Iterator<Item = &str> {
    let types = Edition::Original.mission_types().iter().copied();
    types.chain(rules.mission_cards.keys().map(String::as_str))
}
