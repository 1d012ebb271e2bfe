//! The map, and the changes that turns make to it.

use std::collections::HashSet;
use std::sync::Arc;

use super::binder::{Binder, twice};
use crate::army::ArmyId;
use crate::campaign::file::{File, MapChangeKeys, MapKeys, PairKeys, SpaceKeys};
use crate::campaign::{MapChange, PlayerId, SpaceSetup};
use crate::input::field::{At, Field, List};
use crate::input::names;
use crate::limits;
use crate::map::{Hex, Map, Space, SpaceId};
use crate::problem::{Problem, Remedy};
use crate::rules::{self, KindId, Rules, StartId};

impl Binder {
    /// Returns the keys of each space that was placed, since owners are bound after the players.
    pub fn map<'f>(&mut self, map: &'f At<MapKeys>) -> Vec<&'f SpaceKeys> {
        let listed = self.items(&map.value.spaces);
        if listed.is_empty() && !matches!(map.value.spaces, Field::Bad) {
            let problem = Problem::error("this map has no spaces");
            self.report(
                map.span,
                problem
                    .hint("add spaces = [{ at = \"A1\" }, { at = \"A2\" }]")
                    .remedy(Remedy::Create),
            );
        }
        if !self.within_limit(map.span, listed.len(), limits::SPACES, "spaces") {
            return Vec::new();
        }
        let mut placed = Vec::new();
        for keys in listed {
            if self.name_space(keys) {
                let setup = self.space_setup(keys);
                self.campaign.spaces.push(setup);

                placed.push(&keys.value);
            } else {
                let given = [&keys.value.name, &keys.value.at]
                    .into_iter()
                    .filter_map(Field::given);
                self.lost_names
                    .extend(given.map(|name| names::fold(&name.value)));
            }
        }
        self.map = Arc::new(Map::new(self.campaign.atlas.spaces().to_vec()));
        if self.get(&map.value.lanes).is_some() {
            let lanes = self.lanes(&map.value);
            self.map = Arc::new(Map::clone(&self.map).with_lanes(lanes));
        }
        self.relink(&map.value.unlink, &map.value.link);
        self.campaign.first_map = Arc::clone(&self.map);
        placed
    }

    /// Puts the space in the atlas, unless its hex cannot be had. Either a hex or a name stands for a space.
    fn name_space(&mut self, keys: &At<SpaceKeys>) -> bool {
        let Some(at) = self.need(&keys.value.at, keys.with("space"), "at = \"its hex\"") else {
            return false;
        };
        let Some(hex) = self.check(at.span, Hex::parse(&at.value)) else {
            return false;
        };
        if self.campaign.atlas.find(&hex.to_string()).is_some() {
            let problem = Problem::error(format!(
                "another space already has {hex} as its hex or its name"
            ));
            self.report(at.span, problem.hint("give each space its own hex"));
            return false;
        }
        let name = self
            .get(&keys.value.name)
            .and_then(|name| self.new_name(name));
        if let Some(name) = &name
            && self.is_taken(&name.value)
        {
            self.report(
                name.span,
                twice(
                    "a space called",
                    &name.value,
                    "rename one: case and spacing do not tell names apart",
                ),
            );
        }
        let space = Space {
            hex,
            name: name.map(|name| name.value),
            note: self.value(&keys.value.note),
        };
        Arc::make_mut(&mut self.campaign.atlas).add(space);
        true
    }

    fn is_taken(&self, name: &str) -> bool {
        let atlas = &self.campaign.atlas;
        atlas.find(name).is_some_and(|id| {
            names::same(atlas.label(id), name) || names::same(&atlas.hex(id).to_string(), name)
        })
    }

    /// The spaces that turns add are named before the players are bound, since one may be a joiner's home.
    pub fn name_later_spaces(&mut self, file: &File) {
        let maps = given(&file.turn).filter_map(|turn| turn.value.map.given());
        for keys in maps.flat_map(|map| given(&map.value.spaces)) {
            let hex = keys
                .value
                .at
                .given()
                .and_then(|at| Hex::parse(&at.value).ok());
            if hex.is_some_and(|hex| self.campaign.atlas.at(hex).is_some()) {
                continue;
            }
            let count = self.campaign.atlas.spaces().len() + 1;
            if !self.within_limit(keys.span, count, limits::SPACES, "spaces") {
                return;
            }
            self.name_space(keys);
        }
    }

    /// Changes the map in force: its spaces first, then what is parted, then what is linked.
    pub fn change_map(&mut self, keys: &MapChangeKeys, rules: &Rules) -> Vec<At<MapChange>> {
        let mut changes = Vec::new();
        for space in self.items(&keys.spaces) {
            changes.extend(
                self.change_space(space, rules)
                    .into_iter()
                    .map(|change| space.with(change)),
            );
        }
        changes.extend(self.relink(&keys.unlink, &keys.link));
        changes
    }

    fn change_space(&mut self, table: &At<SpaceKeys>, rules: &Rules) -> Vec<MapChange> {
        let keys = &table.value;
        for holder in [&keys.owner, &keys.garrison]
            .into_iter()
            .filter_map(Field::given)
        {
            let problem = Problem::error("a change to the map gives no world to a player");
            self.report(
                holder.span,
                problem.hint("remove this, and hand the world over in an adjust step"),
            );
        }
        let hex = keys.at.given().and_then(|at| Hex::parse(&at.value).ok());
        let Some(space) = hex.and_then(|hex| self.campaign.atlas.at(hex)) else {
            return Vec::new();
        };
        let kind = self.kind(keys, rules);
        let rule = self.start_rule(keys, rules);
        let first_listed = self.campaign.atlas.space(space).clone();
        if !self.map.has(space) {
            Arc::make_mut(&mut self.map).add(first_listed);
            let kind = kind.unwrap_or_else(|| rules.usual_kind());
            return vec![MapChange::Add { space, kind, rule }];
        }
        for (field, first) in [
            (&keys.name, &first_listed.name),
            (&keys.note, &first_listed.note),
        ] {
            if let Some(typed) = self.get(field)
                && !first
                    .as_ref()
                    .is_some_and(|first| names::same(first, &typed.value))
            {
                let problem = Problem::error(format!(
                    "{} is on the map already, and a turn changes only its kind or its rule",
                    self.map.label_and_hex(space)
                ));
                self.report(
                    typed.span,
                    problem.hint(
                        "choose an empty hex for a new space, or change this where \
                 the space is first listed",
                    ),
                );
            }
        }
        let kind = kind.map(|kind| MapChange::Kind(space, kind));
        kind.into_iter()
            .chain(rule.map(|rule| MapChange::Rule(space, rule)))
            .collect()
    }

    /// Returns the changes that did something.
    fn relink(&mut self, unlink: &List<PairKeys>, link: &List<PairKeys>) -> Vec<At<MapChange>> {
        let mut changes = Vec::new();
        for keys in self.items(unlink) {
            if let Some((one, other)) = self.pair(keys, "pair")
                && self.map.adjacent(one, other)
            {
                Arc::make_mut(&mut self.map).unlink(one, other);
                changes.push(keys.with(MapChange::Unlink(one, other)));
            }
        }
        for keys in self.items(link) {
            if let Some((one, other)) = self.pair(keys, "link")
                && !self.map.adjacent(one, other)
            {
                Arc::make_mut(&mut self.map).link(one, other);
                changes.push(keys.with(MapChange::Link(one, other)));
            }
        }
        changes
    }

    fn pair(&mut self, keys: &At<PairKeys>, what: &str) -> Option<(SpaceId, SpaceId)> {
        let one = self.space_in(&keys.value.0);
        let other = self.space_in(&keys.value.1);
        let pair = (one?.value, other?.value);
        if pair.0 == pair.1 {
            self.report(
                keys.span,
                Problem::error(format!("this {what} leads from a space to itself"))
                    .hint("change one of its ends"),
            );
            return None;
        }
        Some(pair)
    }

    fn kind(&mut self, keys: &SpaceKeys, rules: &Rules) -> Option<KindId> {
        let typed = self.get(&keys.kind)?;
        self.check(typed.span, rules.kind_called(&typed.value))
    }

    fn start_rule(&mut self, keys: &SpaceKeys, rules: &Rules) -> Option<StartId> {
        self.only_if_known("space.rule", &keys.rule);
        let typed = self.get(&keys.rule)?;
        let starts = rules.rule_set.starts(rules)?;
        let found = rules::lookup(starts, "starting-world rule", &typed.value);
        self.check(typed.span, found).map(StartId::new)
    }

    /// A player's places must be on the map when that player joins.
    pub fn check_joiners_places(&mut self) {
        for id in self.campaign.contenders() {
            let player = self.campaign.players[id].clone();
            let map =
                Arc::clone(
                    self.campaign
                        .map_in(if player.joins == 1 { 0 } else { player.joins }),
                );
            let armies = player.armies.iter().filter_map(|army| army.at);
            let places = player.home.into_iter().chain(player.claims).chain(armies);
            for place in places.filter(|place| !map.has(place.value)) {
                let label = self.campaign.atlas.label(place.value);
                let problem = Problem::error(format!(
                    "{label} is not on the map yet when {} joins",
                    player.name
                ));
                self.report(
                    place.span,
                    problem.hint("make joins later, or add the space sooner"),
                );
            }
        }
    }

    fn space_setup(&mut self, keys: &At<SpaceKeys>) -> SpaceSetup {
        let rules = Arc::clone(&self.campaign.rules);
        self.only_if_known("space.garrison", &keys.value.garrison);
        let rule = self.start_rule(&keys.value, &rules);
        SpaceSetup {
            kind: self
                .kind(&keys.value, &rules)
                .unwrap_or_else(|| rules.usual_kind()),
            owner: None,
            garrison: ArmyId::FIRST,
            rule,
        }
    }

    fn lanes(&mut self, map: &MapKeys) -> Vec<(SpaceId, SpaceId)> {
        let mut lanes = Vec::new();
        let mut seen = HashSet::new();
        for lane in self.items(&map.lanes) {
            let Some((one, other)) = self.pair(lane, "lane") else {
                continue;
            };
            if seen.insert((one.min(other), one.max(other))) {
                lanes.push((one, other));
            } else {
                self.report(
                    lane.span,
                    Problem::warning("this lane is listed twice")
                        .hint("a lane runs both ways, so list it once"),
                );
            }
        }
        lanes
    }

    pub fn holder(&mut self, id: SpaceId, keys: &SpaceKeys) {
        let campaign = &self.campaign;
        let label = campaign.atlas.label(id).to_owned();
        let rules = Arc::clone(&campaign.rules);
        let kind = campaign.spaces[id].kind;
        let native = campaign
            .contenders()
            .find(|&player| campaign.players[player].lives_at(id));
        let owner = self
            .get(&keys.owner)
            .and_then(|owner| self.contender(owner));
        if let Some((owner, span)) = owner.zip(keys.owner.given().map(|owner| owner.span)) {
            let player = &self.campaign.players[owner];
            let is_others_home = native
                .is_some_and(|native| native != owner && self.campaign.players[native].joins == 1);
            if rules.kind(kind).unownable {
                self.report(
                    span,
                    Problem::error(format!("nobody can own {label}"))
                        .hint("remove its owner, or change its kind"),
                );
            } else if player.joins > 1 {
                let problem = Problem::error(format!(
                    "{} joins later, and cannot hold {label} from the start",
                    player.name
                ));
                self.report(
                    span,
                    problem.hint("remove its owner; an adjust step can hand it over later"),
                );
            } else if is_others_home && !rules.rule_set.homes_can_fall() {
                self.report(
                    span,
                    Problem::error(format!("{label} is another player's home"))
                        .hint("remove its owner"),
                );
            }
        }

        self.campaign.spaces[id].owner = owner;
        let levels = self.levels(id, &keys.levels);
        self.campaign.levels.extend(levels);
        if rules.rule_set.has_key("space.garrison") {
            self.garrison_and_rule(id, keys, native);
        }
    }

    fn garrison_and_rule(&mut self, id: SpaceId, keys: &SpaceKeys, native: Option<PlayerId>) {
        let label = self.campaign.atlas.label(id).to_owned();
        let SpaceSetup { kind, owner, .. } = self.campaign.spaces[id];
        if let Some(garrison) = self.get(&keys.garrison) {
            match owner.or(native) {
                Some(holder) => {
                    self.campaign.spaces[id].garrison =
                        self.army(holder, garrison).unwrap_or(ArmyId::FIRST)
                }
                None if !keys.owner.is_absent() => {}
                None => self.report(
                    garrison.span,
                    Problem::error(format!("{label} has a garrison but no owner"))
                        .hint("add its owner"),
                ),
            }
        }
        let is_home = native.is_some() || kind == self.campaign.rules.kind_of_home();
        if let Some(rule) = keys
            .rule
            .given()
            .filter(|_| !is_home && self.lost_names.is_empty())
        {
            let problem = Problem::error(format!(
                "{label} is not a home, so it cannot carry a starting-world rule"
            ));
            self.report(rule.span, problem.hint("move the rule to a home"));
        }
    }
}

/// The items that could be read. The others are counted when their turn is bound.
fn given<T>(list: &List<T>) -> impl Iterator<Item = &At<T>> {
    list.given()
        .into_iter()
        .flat_map(|list| &list.value)
        .filter_map(Field::given)
}
