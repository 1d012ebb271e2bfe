//! The map, the players and the print defaults.

use std::collections::HashSet;

use super::{Binder, twice};
use crate::campaign::file::{File, MapKeys, PlayerKeys, PrintKeys, SpaceKeys};
use crate::campaign::print::{self, Defaults};
use crate::campaign::{Player, SpaceSetup};
use crate::input::field::{At, Field};
use crate::input::names;
use crate::limits;
use crate::map::{Hex, Map, Space, SpaceId};
use crate::problem::{Problem, Span};
use crate::rules::{self, Shape};

impl Binder {
    pub(super) fn setup(&mut self, file: &File) {
        let top = At {
            span: Span::default(),
            value: "campaign",
        };
        let name = self
            .need(&file.name, top, "name = \"The campaign's name\"")
            .and_then(|name| self.new_name(name));
        self.campaign.name = name.map(|name| name.value).unwrap_or_default();
        if let Some(print) = self.get(&file.print) {
            self.campaign.print = self.print(&print.value);
        }
        let spaces = self
            .need(&file.map, top, "map as a [map] table, with its spaces")
            .map(|map| self.map(map));
        let Some(spaces) = spaces.filter(|spaces| !spaces.is_empty()) else {
            return;
        };
        let players = self.items(&file.player);
        if !limits::PLAYERS.contains(&players.len()) && !matches!(file.player, Field::Bad) {
            let span = players
                .get(*limits::PLAYERS.end())
                .or(players.first())
                .map_or(top.span, |player| player.span);
            let problem = Problem::error(format!(
                "a campaign has from two to ten players, and this one has {}",
                players.len()
            ));
            self.report(
                span,
                problem.hint("each player is a [[player]] table with a name and a home"),
            );
        }
        for keys in players.into_iter().take(2 * limits::PLAYERS.end()) {
            match self.new_player(keys) {
                Some(player) => self.campaign.players.push(player),
                None => self
                    .lost_names
                    .extend(keys.value.name.given().map(|name| names::fold(&name.value))),
            }
        }
        for (id, keys) in spaces.into_iter().enumerate() {
            self.holder(id, keys);
        }
    }

    fn print(&mut self, keys: &PrintKeys) -> Defaults {
        Defaults {
            paper: self.value(&keys.paper),
            ink: self.value(&keys.ink),
            spare: self.checked(&keys.spare, print::check_spare),
            templates: self.get(&keys.templates).cloned(),
            small: self.checked(&keys.small, print::check_blip),
            large: self.checked(&keys.large, print::check_blip),
            bleed: self.checked(&keys.bleed, print::check_bleed),
            shape: self.value(&keys.shape),
        }
    }

    fn checked<T: Copy>(
        &mut self,
        field: &Field<T>,
        check: fn(T) -> Result<T, Problem>,
    ) -> Option<T> {
        let given = self.get(field)?;
        check(given.value)
            .map_err(|problem| self.report(given.span, problem))
            .ok()
    }

    /// Returns the keys of each space that was placed, since owners are bound after the players.
    fn map<'f>(&mut self, map: &'f At<MapKeys>) -> Vec<&'f SpaceKeys> {
        let listed = self.items(&map.value.spaces);
        if listed.is_empty() && !matches!(map.value.spaces, Field::Bad) {
            let problem = Problem::error("this map has no spaces");
            self.report(
                map.span,
                problem.hint("add spaces = [{ at = \"A1\" }, { at = \"A2\" }], or let `warledger new` draw a map"),
            );
        }
        if !self.within_limit(map.span, listed.len(), limits::SPACES, "spaces") {
            return Vec::new();
        }
        let (mut spaces, mut placed, mut taken) = (Vec::new(), Vec::new(), HashSet::new());
        for keys in listed {
            if let Some(space) = self.new_space(keys, &mut taken) {
                let setup = self.space_setup(keys);
                self.campaign.spaces.push(setup);
                spaces.push(space);
                placed.push(&keys.value);
            } else {
                let given = [&keys.value.name, &keys.value.at]
                    .into_iter()
                    .filter_map(Field::given);
                self.lost_names
                    .extend(given.map(|name| names::fold(&name.value)));
            }
        }
        self.campaign.map = Map::new(spaces);
        if self.get(&map.value.lanes).is_some() {
            let lanes = self.lanes(&map.value);
            self.campaign.map = std::mem::take(&mut self.campaign.map).with_lanes(lanes);
        }
        placed
    }

    /// `taken` holds both hexes and names, since either names a space.
    fn new_space(&mut self, keys: &At<SpaceKeys>, taken: &mut HashSet<String>) -> Option<Space> {
        let at = self.need(&keys.value.at, keys.with("space"), "at = \"its hex\"")?;
        let hex = self.check(at.span, Hex::parse(&at.value))?;
        let own_hex = names::fold(&hex.to_string());
        if !taken.insert(own_hex.clone()) {
            self.report(
                at.span,
                Problem::error(format!(
                    "another space already has {hex} as its hex or its name"
                ))
                .hint("give each space its own hex"),
            );
            return None;
        }
        let name = self
            .get(&keys.value.name)
            .and_then(|name| self.new_name(name));
        if let Some(name) = &name
            && names::fold(&name.value) != own_hex
            && !taken.insert(names::fold(&name.value))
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
        Some(Space {
            hex,
            name: name.map(|name| name.value),
        })
    }

    fn space_setup(&mut self, keys: &At<SpaceKeys>) -> SpaceSetup {
        let rules = self.campaign.rules.clone();
        self.only_in(Shape::Stellar, "garrison", &keys.value.garrison);
        self.only_in(Shape::Stellar, "rule", &keys.value.rule);
        let kind = self.get(&keys.value.kind).and_then(|kind| {
            let printed = || {
                names::find_keyword(
                    &kind.value,
                    rules.kinds.values().map(|kind| kind.name.as_str()),
                )
            };
            self.check(
                kind.span,
                rules::lookup(&rules.kinds, "kind of space", &kind.value)
                    .or_else(|problem| printed().ok_or(problem)),
            )
        });
        let rule = self.get(&keys.value.rule).filter(|_| !rules.is_conquest());
        SpaceSetup {
            kind: kind
                .or_else(|| rules::find(&rules.kinds, &rules.default_kind))
                .unwrap_or(0),
            owner: None,
            garrison: 0,
            rule: rule.and_then(|rule| {
                self.check(
                    rule.span,
                    rules::lookup(&rules.starts, "starting-world rule", &rule.value),
                )
            }),
        }
    }

    fn lanes(&mut self, map: &MapKeys) -> Vec<(SpaceId, SpaceId)> {
        let (mut lanes, mut seen) = (Vec::new(), HashSet::new());
        for lane in self.items(&map.lanes) {
            let (Some(one), Some(other)) =
                (self.space_in(&lane.value.0), self.space_in(&lane.value.1))
            else {
                continue;
            };
            let (one, other) = (one.value, other.value);
            if one == other {
                self.report(
                    lane.span,
                    Problem::error("this lane leads from a space to itself")
                        .hint("change one of its ends"),
                );
            } else if seen.insert((one.min(other), one.max(other))) {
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

    fn new_player(&mut self, table: &At<PlayerKeys>) -> Option<Player> {
        let keys = &table.value;
        self.only_in(Shape::Conquest, "claims", &keys.claims);
        self.only_in(Shape::Conquest, "war_master", &keys.war_master);
        let name = self
            .need(
                &keys.name,
                table.with("player"),
                "name = \"the player's name\"",
            )
            .and_then(|name| self.new_name(name));
        if let Some(name) = name
            .as_ref()
            .filter(|name| self.campaign.find_player(&name.value).is_ok())
        {
            self.report(
                name.span,
                twice(
                    "a player called",
                    &name.value,
                    "rename one: case and spacing do not tell names apart",
                ),
            );
        }
        let home = self
            .need(
                &keys.home,
                table.with("player"),
                "home = \"a world's name or hex\"",
            )
            .and_then(|home| self.space(home));
        if let Some(home) = home {
            self.check_home(home);
        }
        let (joins, leaves) = (
            self.turn_number(&keys.joins),
            self.turn_number(&keys.leaves),
        );
        let first = joins.map_or(1, |joins| joins.value);
        if let Some(leaves) = leaves.filter(|leaves| joins.is_some() && leaves.value <= first) {
            self.report(
                leaves.span,
                Problem::error("a player cannot leave before playing")
                    .hint("make leaves later than joins"),
            );
        }
        let (armies, units) = self.forces(table);
        Some(Player {
            span: table.span,
            faction: self.value(&keys.faction).unwrap_or_default(),
            colour: self.value(&keys.colour),
            claims: self
                .each(&keys.claims, Self::space)
                .map(|claims| claims.value)
                .unwrap_or_default(),
            joins: first,
            leaves: leaves.map(|leaves| leaves.value),
            score: self.value(&keys.score).unwrap_or(0).into(),
            name: name?.value,
            home: home?,
            armies,
            units,
        })
    }

    fn turn_number(&mut self, field: &Field<u32>) -> Option<At<usize>> {
        let number = self.get(field)?;
        if number.value == 0 {
            self.report(
                number.span,
                Problem::error("there is no turn 0").hint("the first turn is 1"),
            );
        }
        Some(number.with(number.value as usize))
    }

    fn check_home(&mut self, home: At<SpaceId>) {
        if self
            .campaign
            .rules
            .kind(self.campaign.spaces[home.value].kind)
            .unownable
        {
            let problem = Problem::error(format!(
                "nobody can own {}, so it cannot be a home",
                self.campaign.map.label(home.value)
            ));
            self.report(
                home.span,
                problem.hint("choose a world, or change this space's kind"),
            );
        }
    }

    fn holder(&mut self, id: SpaceId, keys: &SpaceKeys) {
        let campaign = &self.campaign;
        let (label, rules) = (campaign.map.label(id).to_owned(), campaign.rules.clone());
        let kind = campaign.spaces[id].kind;
        let native = campaign
            .player_ids()
            .find(|&player| campaign.players[player].home.value == id);
        let owner = self.player_in(&keys.owner);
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
            } else if is_others_home && rules.is_conquest() {
                self.report(
                    span,
                    Problem::error(format!("{label} is another player's home"))
                        .hint("remove its owner"),
                );
            }
        }
        self.campaign.spaces[id].owner = owner;
        if let Some(garrison) = self.get(&keys.garrison).filter(|_| !rules.is_conquest()) {
            match owner.or(native) {
                Some(holder) => {
                    self.campaign.spaces[id].garrison = self.army(holder, garrison).unwrap_or(0)
                }
                None if !keys.owner.is_absent() => {}
                None => self.report(
                    garrison.span,
                    Problem::error(format!("{label} has a garrison but no owner"))
                        .hint("add its owner"),
                ),
            }
        }
        let is_home = native.is_some() || Some(kind) == rules::find(&rules.kinds, &rules.home_kind);
        if let Some(rule) = keys
            .rule
            .given()
            .filter(|_| !is_home && !rules.is_conquest() && self.lost_names.is_empty())
        {
            let problem = Problem::error(format!(
                "{label} is not a home, so it cannot carry a starting-world rule"
            ));
            self.report(rule.span, problem.hint("move the rule to a home"));
        }
    }
}
