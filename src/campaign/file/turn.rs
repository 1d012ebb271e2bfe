//! The keys of a turn.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{LevelKeys, MapChangeKeys, NameOrFalse, UnitKeys, schema};
use crate::army::Facing;
use crate::army::aftermath::Fate;
use crate::campaign::{BattleResult, Duty, TurnResult};
use crate::input::date::Date;
use crate::input::field::{Field, List};
use crate::rules::UnitKind;

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TurnKeys {
    /// When it was played, as in 2026-03-06.
    #[schemars(schema_with = "schema::date")]
    pub date: Field<Date>,
    /// Anything worth remembering.
    pub note: Field<String>,
    /// true keeps the turn open. false closes it even though nothing was played.
    pub open: Field<bool>,
    /// The campaign is called when this turn closes.
    pub last: Field<bool>,
    /// Why the turn's own keys stand, though they break a rule.
    pub allow: Field<String>,
    /// House rules from this turn on.
    #[schemars(schema_with = "schema::house")]
    pub house: Field<IgnoredAny>,
    /// Changes to the map from this turn on.
    pub map: Field<MapChangeKeys>,
    /// The players in turn order.
    #[schemars(extend("names" = "player"))]
    pub order: List<String>,
    /// Conquest: the storm's first world, its eye and its third world.
    #[schemars(extend("names" = "space"))]
    pub storm: List<String>,
    /// Conquest: each player's order form.
    pub orders: List<OrdersKeys>,
    /// The keys that the resolver rolled.
    pub rolled: List<String>,
    /// What each player did, in order.
    pub step: List<Box<StepKeys>>,
    /// Written by `resolve`.
    pub result: Field<TurnResult>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["player"]))]
pub struct OrdersKeys {
    /// Whose orders these are.
    #[schemars(extend("names" = "player"))]
    pub player: Field<String>,
    /// The opponent.
    #[schemars(extend("names" = "player"))]
    pub attack: Field<String>,
    /// The player makes no attack, and may still claim.
    pub pass: Field<bool>,
    /// The player is not there, and neither attacks nor claims.
    pub absent: Field<bool>,
    /// The War Master's duty.
    pub war_master: Field<Duty>,
    /// The attacking tactic.
    pub attacking: Field<String>,
    /// The defending tactic.
    pub defending: Field<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verb {
    Claim,
    Attack,
    Move,
    Jump,
    Invade,
    Raid,
    Assassinate,
    Explore,
    Use,
    Game,
    Extra,
    Defect,
    Replace,
    Upgrade,
    Adjust,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["player", "do"]))]
pub struct StepKeys {
    /// Who did it.
    #[schemars(extend("names" = "player"))]
    pub player: Field<String>,
    /// What was done.
    pub r#do: Field<Verb>,
    /// When, if not on the turn's date.
    #[schemars(schema_with = "schema::date")]
    pub date: Field<Date>,
    /// Anything worth remembering.
    pub note: Field<String>,
    /// Why the step stands, though it breaks a rule.
    pub allow: Field<String>,
    /// The keys that the resolver rolled.
    pub rolled: List<String>,
    /// The army. A player who has just one may leave it out.
    #[schemars(extend("names" = "army"))]
    pub army: Field<String>,
    /// The world, by name or hex.
    #[schemars(extend("names" = "space"))]
    pub world: Field<String>,
    /// game: the opponent, or a list of them. attack: the defender, if the orders do not say.
    #[schemars(schema_with = "schema::text_or_list", extend("names" = "player"))]
    pub opponent: List<String>,
    /// game: those who fought beside the player.
    #[schemars(schema_with = "schema::text_or_list", extend("names" = "player"))]
    pub allies: List<String>,
    /// game: the world that the opponents' points go on, if it is another.
    #[schemars(extend("names" = "space"))]
    pub their_world: Field<String>,
    /// game: it was for the story alone, and counts for nothing.
    pub friendly: Field<bool>,
    /// extra: what it is for, such as "painted" or "report".
    pub r#for: Field<String>,
    /// extra: how many times, if more than once.
    pub count: Field<u32>,
    /// defect: the player's new side.
    #[schemars(extend("names" = "player"))]
    pub side: Field<String>,
    /// move: each space entered.
    #[schemars(extend("names" = "space"))]
    pub path: List<String>,
    /// jump: the rift that was chosen.
    #[schemars(extend("names" = "space"))]
    pub to: Field<String>,
    /// jump: the 2d6. explore: the d6.
    pub roll: Field<u32>,
    /// jump: the rift where a stray army came out.
    #[schemars(extend("names" = "space"))]
    pub exit: Field<String>,
    /// A battle's size; for upgrade, the points added; for adjust, the unit's new cost.
    pub points: Field<u32>,
    /// The result for this step's player. An attack without one is still to be played.
    pub result: Field<BattleResult>,
    /// Beside won or lost: no game took place.
    pub forfeit: Field<bool>,
    /// This is a battle that was postponed.
    pub resumed: Field<bool>,
    /// attack: the world taken, or false for none.
    #[schemars(extend("names" = "space"))]
    pub capture: Field<NameOrFalse>,
    /// The units that something happened to.
    pub units: List<EntryKeys>,
    /// Every unit that was fielded, to be checked against the points.
    #[schemars(schema_with = "schema::fielded")]
    pub fielded: List<FieldedKeys>,
    /// Units from outside the pools.
    pub guests: List<GuestKeys>,
    /// invade: the defender's d6 to seize the initiative.
    pub seize: Field<u32>,
    /// invade: "standard", "planetstrike" or a mission of the campaign book. In 10th edition, also any core mission's name.
    pub mission: Field<String>,
    /// assassinate: the unit that must be fielded.
    pub target: Field<String>,
    /// The unit.
    #[schemars(extend("names" = "own unit"))]
    pub unit: Field<String>,
    /// The d66 results, in the order rolled.
    pub rolls: List<u32>,
    /// What was chosen for a trait, as in { 35 = "bolters" }.
    pub choices: Field<IndexMap<String, Field<String>>>,
    /// use: the starting-world rule.
    pub rule: Field<String>,
    /// use: the armour facing that is improved.
    pub facing: Field<Facing>,
    /// replace: the new units.
    pub with: List<UnitKeys>,
    /// replace: the new War Master.
    pub war_master: Field<Box<UnitKeys>>,
    /// upgrade: the wargear added. adjust: all the unit's wargear.
    #[schemars(schema_with = "schema::text_or_list")]
    pub wargear: List<String>,
    /// adjust: why.
    pub reason: Field<String>,
    /// adjust: the world's new owner, or false for none.
    #[schemars(extend("names" = "player"))]
    pub owner: Field<NameOrFalse>,
    /// adjust: new levels on the world, as in { Chaos = 2 }.
    #[schemars(extend("keys name" = "player"))]
    pub levels: LevelKeys,
    /// adjust: the army that defends the world.
    pub garrison: Field<String>,
    /// adjust: what is added to the player's score.
    pub score: Field<i32>,
    /// adjust: where the army stands.
    #[schemars(extend("names" = "space"))]
    pub at: Field<String>,
    /// adjust: units that join the army.
    pub add: List<UnitKeys>,
    /// adjust: the names of units that leave the army.
    #[schemars(extend("names" = "own unit"))]
    pub remove: List<String>,
    /// adjust: the unit's name from this step on.
    #[schemars(extend("names" = "own unit"))]
    pub rename: Field<String>,
    /// adjust: whether the unit is dead.
    pub dead: Field<bool>,
    /// adjust: the unit's kind.
    pub kind: Field<UnitKind>,
    /// adjust: how many models the unit has.
    pub models: Field<u32>,
    /// adjust: new values for the unit's characteristics.
    #[schemars(schema_with = "schema::stats")]
    pub stats: Field<IndexMap<String, Field<String>>>,
    /// adjust: the unit's front, side and rear armour.
    pub armour: Field<[u32; 3]>,
    /// adjust: all the unit's tags.
    #[schemars(schema_with = "schema::tags")]
    pub tags: List<String>,
    /// adjust: all the unit's traits.
    #[schemars(schema_with = "schema::chart_rows")]
    pub traits: List<String>,
    /// adjust: all the unit's protected traits.
    #[schemars(schema_with = "schema::chart_rows")]
    pub protected: List<String>,
    /// adjust: all the unit's injuries.
    #[schemars(schema_with = "schema::chart_rows")]
    pub injuries: List<String>,
    /// adjust: how many games the unit has to sit out.
    pub out: Field<u32>,
    /// adjust: a War Master's warlord trait.
    pub warlord_trait: Field<String>,
    /// adjust: a War Master's relic.
    pub relic: Field<String>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["name"]))]
pub struct EntryKeys {
    /// The unit's name.
    pub name: Field<String>,
    /// Its owner, when both sides have that name.
    #[schemars(extend("names" = "player"))]
    pub player: Field<String>,
    /// What became of it.
    pub fate: Field<Fate>,
    /// It earned a trait roll.
    pub earned: Field<bool>,
    /// The d66 results, in the order rolled.
    pub rolls: List<u32>,
    /// The traits that it lost at random.
    pub lost: List<u32>,
    /// The d6 of a save, or "roll".
    #[schemars(schema_with = "schema::text_or_number")]
    pub save: Field<String>,
    /// What was chosen for a trait, as in { 35 = "bolters" }.
    pub choices: Field<IndexMap<String, Field<String>>>,
    /// Anything worth remembering.
    pub note: Field<String>,
    /// The keys that the resolver rolled.
    pub rolled: List<String>,
}

/// A name alone will do, unless both sides have it.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields, extend("required" = ["name"]))]
pub struct FieldedKeys {
    /// The unit's name.
    pub name: Field<String>,
    /// Its owner.
    #[schemars(extend("names" = "player"))]
    pub player: Field<String>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["player", "name", "points"]))]
pub struct GuestKeys {
    /// Who fielded it.
    #[schemars(extend("names" = "player"))]
    pub player: Field<String>,
    /// Its name.
    pub name: Field<String>,
    /// Its cost.
    pub points: Field<u32>,
}
