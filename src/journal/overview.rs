//! How things stand, as data for a front end to lay out.

use schemars::JsonSchema;
use serde::Serialize;

use super::position::Position;
use super::roster::{self, PlayerView};
use crate::campaign::BattleResult::{Drawn, Lost, Won};
use crate::campaign::print::{Ink, Paper};
use crate::map::SpaceId;
use crate::play::{Battle, EventKind, State};
use crate::words::{Wording, status};

/// A campaign at one moment. Spaces are named by their hexes, as in "C2".
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Overview {
    pub name: String,
    pub story: String,
    /// The number of the open or coming turn.
    pub turn: usize,
    /// The same, as in "phase 4".
    pub turn_label: String,
    /// The set-up, and then each turn that is settled or open.
    pub turns: Vec<TurnView>,
    /// As in "Phase 4 is next."
    pub headline: String,
    /// When it will end, if that can be told.
    pub outlook: Option<String>,
    pub is_open: bool,
    /// Whether something has been played in the open turn. An edit opens a turn too.
    pub is_under_way: bool,
    pub is_over: bool,
    pub is_resolve_due: bool,
    /// Whether anything has been played.
    pub has_begun: bool,
    /// The first turn that a change to the rules or the map would affect.
    pub changes_from: String,
    pub has_war_masters: bool,
    /// What the edition calls a War Master's warlord trait, if it has them.
    pub warlord_trait_label: Option<String>,
    pub relic_label: String,
    /// As in "VP".
    pub score_unit: String,
    /// From first to last, and then those who have yet to join.
    pub players: Vec<PlayerView>,
    /// From first to last. Empty where each plays for themselves.
    pub sides: Vec<PlayerView>,
    pub spaces: Vec<SpaceView>,
    /// The games that are still to be played.
    pub games: Vec<GameView>,
    /// The kinds that a space may be.
    pub kinds: Vec<Named>,
    /// The rules that a home may carry.
    pub start_rules: Vec<Named>,
    /// What holds in this turn, as in "Fewest byes: Ann and Bo".
    pub conditions: Vec<String>,
    /// Where the campaign names them.
    pub paper: Option<Paper>,
    pub ink: Option<Ink>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TurnView {
    pub label: String,
    pub is_settled: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SpaceView {
    pub hex: String,
    pub name: Option<String>,
    /// As in "Orison (D1)".
    pub label: String,
    /// Its kind and its holder, in words.
    pub summary: String,
    pub kind: String,
    pub note: Option<String>,
    pub rule: Option<String>,
    pub owner: Option<String>,
    pub neighbours: Vec<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GameView {
    /// Who fights whom.
    pub name: String,
    pub attacker: String,
    pub defender: Option<String>,
    /// Its mission and its size, as far as they are known, and whether it was postponed.
    pub detail: String,
}

/// Something that the file calls `key`, and a person calls `name`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Named {
    pub key: String,
    pub name: String,
}

impl Position<'_> {
    /// The games that have been won, lost or drawn.
    pub fn games_played(&self) -> usize {
        let is_one = |what: &&EventKind| match what {
            EventKind::Fought(battle) => matches!(battle.result, Some(Won | Lost | Drawn)),
            _ => false,
        };
        let events = self.outcome.events.iter().map(|event| &event.what);
        events.filter(is_one).count()
    }

    pub fn overview(&self) -> Overview {
        let state = &self.outcome.state;
        let State {
            campaign, rules, ..
        } = *state;
        let wording = Wording::of(state);
        let terms = rules.edition.terms();
        let coming = state.coming_turn();
        let game = |battle: &Battle| GameView {
            name: wording.battle(battle),
            attacker: wording.who(battle.attacker).to_owned(),
            defender: battle
                .defender
                .map(|defender| wording.who(defender).to_owned()),
            detail: status::game_details(state, battle).join(", "),
        };
        let kinds = rules.kinds.iter().map(|(key, kind)| Named {
            key: key.clone(),
            name: kind.name.clone(),
        });
        let start_rules = rules.starts().iter().map(|(key, start)| Named {
            key: key.clone(),
            name: format!("{key} {}", start.name),
        });
        Overview {
            name: campaign.name.clone(),
            story: campaign.story.clone(),
            turn: state.turn,
            turn_label: rules.turn_label(state.turn),
            turns: turns(state),
            headline: self.headline(),
            outlook: status::outlook(state),
            is_open: state.open,
            is_under_way: state.open && coming > state.turn,
            is_over: state.ending.is_some(),
            is_resolve_due: self.is_resolve_due,
            has_begun: coming > 1,
            changes_from: rules.turn_label(coming),
            has_war_masters: state.rules.rule_set.has_key("player.war_master"),
            warlord_trait_label: terms.warlord_trait.map(str::to_owned),
            relic_label: terms.relic.to_owned(),
            score_unit: wording.score_unit().to_owned(),
            players: roster::views(state, campaign.player_ids()),
            sides: roster::views(state, campaign.side_ids()),
            spaces: state.map.ids().map(|id| space(state, id)).collect(),
            games: state.games().iter().map(game).collect(),
            kinds: kinds.collect(),
            start_rules: start_rules.collect(),
            conditions: rules.rule_set.conditions(state),
            paper: campaign.print.paper,
            ink: campaign.print.ink,
        }
    }
}

fn turns(state: &State<'_>) -> Vec<TurnView> {
    let turn = |number: usize| TurnView {
        label: match number {
            0 => "the set-up".to_owned(),
            _ => state.rules.turn_label(number),
        },
        is_settled: state.campaign.is_settled(number),
    };
    (0..state.turn + usize::from(state.open))
        .map(turn)
        .collect()
}

fn space(state: &State<'_>, id: SpaceId) -> SpaceView {
    let State { map, rules, .. } = *state;
    let holding = state.spaces[id];
    let owner = holding.owner.map(|owner| state.campaign.player(owner));
    let held = owner.map(|owner| format!(", held by {owner}"));
    let kind = rules.kinds.get_index(holding.kind.index());
    let rule = holding
        .rule
        .and_then(|rule| rules.starts().get_index(rule.index()));
    let neighbours = map.neighbours(id).iter();
    SpaceView {
        hex: map.hex(id).to_string(),
        name: map.space(id).name.clone(),
        label: map.label_and_hex(id),
        summary: format!("{}{}", state.kind(id).name, held.unwrap_or_default()),
        kind: kind.map(|(key, _)| key.clone()).unwrap_or_default(),
        note: map.space(id).note.clone(),
        rule: rule.map(|(key, _)| key.clone()),
        owner: owner.map(str::to_owned),
        neighbours: neighbours.map(|&next| map.hex(next).to_string()).collect(),
    }
}
