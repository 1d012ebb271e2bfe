//! A campaign whose names have all been found. Whether it keeps the rules is for `play` to say.

use std::sync::Arc;

use indexmap::IndexMap;

use super::emblem::{BuiltInEmblem, Emblem};
use super::print;
use super::setup::{Level, Player, PlayerId, SpaceSetup};
use super::turn::Turn;
use crate::army::ArmyId;
use crate::input::field::At;
use crate::input::names;
use crate::map::{Atlas, Map};
use crate::problem::{Place, Problem, Source, Span};
use crate::rules::Rules;

/// What is big in it is shared, so a copy costs little however long the campaign is.
#[derive(Clone, Debug)]
pub struct Campaign {
    pub source: Arc<Source>,
    pub name: String,
    /// The organiser's introduction, in plain paragraphs.
    pub story: String,
    /// As they are before any turn changes them.
    pub rules: Arc<Rules>,
    pub print: print::Defaults,
    /// Every space that there ever is, those that turns add included.
    pub atlas: Arc<Atlas>,
    /// As it is before any turn changes it.
    pub first_map: Arc<Map>,
    /// One for each space of `first_map`.
    pub spaces: Vec<SpaceSetup>,
    /// Those that its spaces give.
    pub levels: Vec<Level>,
    /// The players, and then the sides.
    pub players: Vec<Player>,
    pub side_count: usize,
    pub turns: Vec<Arc<Turn>>,
    /// The bytes of each of the players' own emblems.
    pub pictures: IndexMap<String, At<Arc<[u8]>>>,
}

impl Campaign {
    pub fn place(&self, span: Span) -> Place {
        self.source.place(span)
    }

    pub fn player_ids(&self) -> impl ExactSizeIterator<Item = PlayerId> + Clone + use<> {
        PlayerId::all(self.players.len() - self.side_count)
    }

    pub fn side_ids(&self) -> impl ExactSizeIterator<Item = PlayerId> + Clone + use<> {
        PlayerId::all(self.players.len()).skip(self.player_ids().len())
    }

    /// Those who can own worlds and win: the sides, or the players if there are none.
    pub fn contenders(&self) -> impl ExactSizeIterator<Item = PlayerId> + Clone + use<> {
        let first = if self.has_sides() {
            self.player_ids().len()
        } else {
            0
        };
        PlayerId::all(self.players.len()).skip(first)
    }

    pub fn has_sides(&self) -> bool {
        self.side_count > 0
    }

    pub fn is_side(&self, id: PlayerId) -> bool {
        id.index() >= self.player_ids().len()
    }

    pub fn is_contender(&self, id: PlayerId) -> bool {
        self.is_side(id) == self.has_sides()
    }

    pub fn has_map(&self) -> bool {
        !self.spaces.is_empty()
    }

    /// For whatever names a world.
    pub fn require_map(&self) -> Result<(), Problem> {
        if self.rules.rule_set.has_map(&self.rules) {
            return Ok(());
        }
        Err(Problem::error("this campaign has no map, and so no worlds"))
    }

    pub fn army_ids(
        &self,
        player: PlayerId,
    ) -> impl ExactSizeIterator<Item = ArmyId> + Clone + use<> {
        ArmyId::all(self.players[player].armies.len())
    }

    pub fn player(&self, id: PlayerId) -> &str {
        &self.players[id].name
    }

    pub fn army(&self, player: PlayerId, army: ArmyId) -> &str {
        self.players[player]
            .armies
            .get(army.index())
            .map_or("", |army| &army.name)
    }

    /// One of `[pictures]` comes before a built-in emblem of the same name.
    pub fn find_emblem(&self, typed: &str) -> Option<Emblem> {
        let keys = self.pictures.keys().map(String::as_str);
        match names::position(typed, keys) {
            Some(index) => Some(Emblem::Picture(Arc::clone(&self.pictures[index].value))),
            None => BuiltInEmblem::find(typed).map(Emblem::BuiltIn),
        }
    }

    pub fn find_player(&self, typed: &str) -> Result<PlayerId, Problem> {
        self.find_among("player", typed, self.player_ids())
    }

    pub fn find_contender(&self, typed: &str) -> Result<PlayerId, Problem> {
        let what = if self.has_sides() { "side" } else { "player" };
        self.find_among(what, typed, self.contenders())
    }

    pub fn find_player_or_side(&self, typed: &str) -> Result<PlayerId, Problem> {
        let what = if self.has_sides() {
            "player or side"
        } else {
            "player"
        };
        self.find_among(what, typed, PlayerId::all(self.players.len()))
    }

    fn find_among(
        &self,
        what: &str,
        typed: &str,
        ids: impl Iterator<Item = PlayerId> + Clone,
    ) -> Result<PlayerId, Problem> {
        let position = names::pick(what, typed, ids.clone().map(|id| self.player(id)))?;
        Ok(ids.clone().nth(position).unwrap_or(PlayerId::FIRST))
    }

    pub fn find_army(&self, player: PlayerId, typed: &str) -> Result<ArmyId, Problem> {
        let player = &self.players[player];
        let armies = player.armies.iter().map(|army| army.name.as_str());
        names::pick(&format!("army of {}", player.name), typed, armies).map(ArmyId::new)
    }

    /// The turn of this number. The set-up, which is 0, is none.
    pub fn turn(&self, number: usize) -> Option<&Turn> {
        self.turns.get(number.checked_sub(1)?).map(Arc::as_ref)
    }

    /// The latest turn up to this number.
    fn turn_by(&self, number: usize) -> Option<&Turn> {
        self.turn(number.min(self.turns.len()))
    }

    pub fn rules_in(&self, turn: usize) -> &Arc<Rules> {
        self.turn_by(turn).map_or(&self.rules, |turn| &turn.rules)
    }

    pub fn map_in(&self, turn: usize) -> &Arc<Map> {
        self.turn_by(turn).map_or(&self.first_map, |turn| &turn.map)
    }

    /// Whether the turn of this number has a stored result.
    pub fn is_settled(&self, number: usize) -> bool {
        self.turn(number).is_some_and(|turn| turn.result.is_some())
    }

    /// Only the last turn may be open, but one that just changes the map or the settings may wait after it.
    pub fn may_be_open(&self, number: usize) -> bool {
        match &self.turns[number.min(self.turns.len())..] {
            [] => true,
            [next] => next.only_waits(),
            _ => false,
        }
    }

    /// Whether anyone keeps an army pool, or could.
    pub fn has_armies(&self) -> bool {
        self.players.iter().any(|player| !player.armies.is_empty())
    }
}
