//! The story, the players and the print defaults.

use std::ops::Range;

use super::binder::{Binder, twice};
use crate::campaign::Player;
use crate::campaign::file::{File, PlayerKeys, PrintKeys, SpaceKeys};
use crate::campaign::marks::ChosenMarks;
use crate::campaign::print::{self, Defaults};
use crate::input::field::{At, Field, LongText};
use crate::input::{names, numbers};
use crate::limits;
use crate::map::SpaceId;
use crate::problem::{Problem, Span};

impl Binder {
    pub fn setup(&mut self, file: &File) {
        let top = At {
            span: Span::default(),
            value: "campaign",
        };
        let name = self
            .need(&file.name, top, "name = \"The campaign's name\"")
            .and_then(|name| self.new_name(name));
        self.campaign.name = name.map(|name| name.value).unwrap_or_default();
        self.campaign.story = self.story(&file.story);
        self.pictures(&file.pictures);
        if let Some(print) = self.get(&file.print) {
            self.campaign.print = self.print(&print.value);
        }
        let Some(spaces) = self.first_spaces(file, top) else {
            return;
        };
        self.name_later_spaces(file);
        let players = self.items(&file.player);
        let rule_set = self.campaign.rules.rule_set;
        let allowed = rule_set.player_count();
        if !allowed.contains(&players.len()) && !matches!(file.player, Field::Bad) {
            let span = players
                .get(*allowed.end())
                .or(players.first())
                .map_or(top.span, |player| player.span);
            let problem = Problem::error(format!(
                "a campaign has from {} to {} players, and this one has {}",
                numbers::spelled(*allowed.start()),
                numbers::spelled(*allowed.end()),
                players.len()
            ));
            let and_home = if rule_set.needs_homes() {
                " and a home"
            } else {
                ""
            };
            self.report(
                span,
                problem.hint(format!(
                    "each player is a [[player]] table with a name{and_home}"
                )),
            );
        }
        let mut bound = Vec::new();
        for keys in players.into_iter().take(2 * allowed.end()) {
            match self.new_player(keys) {
                Some(player) => {
                    self.campaign.players.push(player);
                    bound.push(keys);
                }
                None => self
                    .lost_names
                    .extend(keys.value.name.given().map(|name| names::fold(&name.value))),
            }
        }
        self.sides(&file.side, &bound);
        for (id, keys) in SpaceId::each(spaces) {
            self.holder(id, keys);
        }
    }

    /// `None` if there should be a map, and there is none.
    fn first_spaces<'f>(&mut self, file: &'f File, top: At<&str>) -> Option<Vec<&'f SpaceKeys>> {
        let rules = &self.campaign.rules;
        if rules.rule_set.has_map(rules) {
            let map = self.need(&file.map, top, "map as a [map] table, with its spaces")?;
            return Some(self.map(map)).filter(|spaces| !spaces.is_empty());
        }
        if let Some(map) = self.get(&file.map) {
            let problem = Problem::error("these rules are played without a map");
            self.report(
                map.span,
                problem.hint("remove the map, or choose rules that have one"),
            );
        }
        Some(Vec::new())
    }

    fn story(&mut self, field: &Field<LongText>) -> String {
        let Some(story) = self.get(field) else {
            return String::new();
        };
        if story.value.0.chars().count() > limits::STORY_CHARACTERS {
            let limit = numbers::counted(limits::STORY_CHARACTERS, "character");
            self.report(
                story.span,
                Problem::error(format!("this story is too long: the limit is {limit}"))
                    .hint("shorten it"),
            );
        }
        story.value.0.replace("\r\n", "\n")
    }

    fn print(&mut self, keys: &PrintKeys) -> Defaults {
        Defaults {
            paper: self.value(&keys.paper),
            ink: self.value(&keys.ink),
            only: self.items(&keys.only).into_iter().cloned().collect(),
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

    fn new_player(&mut self, table: &At<PlayerKeys>) -> Option<Player> {
        let keys = &table.value;
        self.only_if_known("player.side", &keys.side);
        self.only_if_known("player.claims", &keys.claims);
        self.only_if_known("player.war_master", &keys.war_master);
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
        let needs_home = self.campaign.rules.rule_set.needs_homes();
        if needs_home {
            self.need(
                &keys.home,
                table.with("player"),
                "home = \"a world's name or hex\"",
            );
        }
        let home = self.home(&keys.home);
        let joins = self.get(&keys.joins).map(|joins| self.turn_number(joins));
        let (breaks, leaves) = self.breaks(keys, joins);
        let (armies, units) = self.forces(table);
        Some(Player {
            span: table.span,
            faction: self.value(&keys.faction).unwrap_or_default(),
            marks: ChosenMarks {
                colour: self.value(&keys.colour),
                letter: self.letter(&keys.letter, self.campaign.player_ids()),
                shape: self.value(&keys.shape),
            },
            emblem: self.emblem(&keys.emblem),
            claims: self
                .each(&keys.claims, Self::space_of_any_turn)
                .map(|claims| claims.value)
                .unwrap_or_default(),
            joins: joins.unwrap_or(1),
            breaks,
            leaves,
            score: self.value(&keys.score).unwrap_or(0).into(),
            name: name?.value,
            side: None,
            home: if needs_home { Some(home?) } else { home },
            armies,
            units,
        })
    }

    /// The times that a player is away, and the turn in which they leave for good.
    fn breaks(
        &mut self,
        keys: &PlayerKeys,
        joins: Option<usize>,
    ) -> (Vec<Range<usize>>, Option<usize>) {
        let mut returns = self.items(&keys.returns).into_iter();
        let mut breaks: Vec<Range<usize>> = Vec::new();
        let mut gone: Option<usize> = None;
        for leaves in self.items(&keys.leaves) {
            let start = self.turn_number(leaves);
            let arrived = breaks.last().map(|away| away.end).or(joins);
            if gone.is_some() {
                let problem = Problem::error("a player cannot leave twice without coming back");
                self.report(
                    leaves.span,
                    problem.hint("add a turn to returns, or remove this one"),
                );
            } else if arrived.is_some_and(|arrived| start <= arrived) {
                let key = if breaks.is_empty() {
                    "joins"
                } else {
                    "returns"
                };
                let problem = Problem::error("a player cannot leave before playing");
                self.report(
                    leaves.span,
                    problem.hint(format!("make leaves later than {key}")),
                );
            }
            match returns.next() {
                Some(back) if back.value as usize <= start => self.refuse_return(back),
                Some(back) => breaks.push(start..back.value as usize),
                None => gone = Some(start),
            }
        }
        returns.for_each(|back| self.refuse_return(back));
        (breaks, gone)
    }

    fn refuse_return(&mut self, back: &At<u32>) {
        let problem = Problem::error("a player cannot come back before leaving");
        self.report(
            back.span,
            problem.hint("make returns later than leaves, or remove it"),
        );
    }

    pub fn turn_number(&mut self, number: &At<u32>) -> usize {
        if number.value == 0 {
            self.report(
                number.span,
                Problem::error("there is no turn 0").hint("the first turn is 1"),
            );
        }
        number.value as usize
    }

    pub fn home(&mut self, field: &Field<String>) -> Option<At<SpaceId>> {
        let home = self
            .get(field)
            .and_then(|home| self.space_of_any_turn(home))?;
        let setup = self.campaign.spaces.get(home.value.index());
        if setup.is_some_and(|setup| self.campaign.rules.kind(setup.kind).unownable) {
            let problem = Problem::error(format!(
                "nobody can own {}, so it cannot be a home",
                self.campaign.atlas.label(home.value)
            ));
            self.report(
                home.span,
                problem.hint("choose a world, or change this space's kind"),
            );
        }
        Some(home)
    }
}
