//! What every part of binding shares: the problems so far, and finding names.

use std::sync::Arc;

use crate::army::ArmyId;
use crate::campaign::file::NameOrFalse;
use crate::campaign::{Campaign, PlayerId};
use crate::dice::D66;
use crate::input::field::{At, Field, List};
use crate::input::{names, numbers};
use crate::map::{Hex, Map, SpaceId};
use crate::problem::{Problem, Span};

pub struct Binder {
    pub campaign: Campaign,
    pub problems: Vec<Problem>,
    /// Errors met so far, the reader's included. Whatever adds to it is not replayed.
    pub errors: usize,
    /// Names whose own table was refused. Using one is no further problem.
    pub lost_names: Vec<String>,
    /// The map of the turn being bound, on which its names must be.
    pub map: Arc<Map>,
    /// The turn being bound has its result stored.
    pub is_turn_settled: bool,
}

impl Binder {
    pub fn new(campaign: Campaign, problems: Vec<Problem>) -> Self {
        let map = Arc::clone(campaign.map_in(campaign.turns.len()));
        Self {
            campaign,
            problems,
            errors: 0,
            lost_names: Vec::new(),
            is_turn_settled: false,
            map,
        }
    }

    pub fn report(&mut self, span: Span, problem: Problem) {
        self.errors += usize::from(problem.is_error());
        // No number of warnings may crowd out the errors.
        let earlier = if problem.is_error() {
            self.errors
        } else {
            self.problems.len()
        };
        if earlier < crate::limits::PROBLEMS {
            self.problems.push(problem.at(self.campaign.place(span)));
        }
    }

    pub fn check<T>(&mut self, span: Span, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.report(span, problem)).ok()
    }

    pub fn get<'f, T>(&mut self, field: &'f Field<T>) -> Option<&'f At<T>> {
        self.errors += usize::from(matches!(field, Field::Bad));
        field.given()
    }

    pub fn value<T: Clone>(&mut self, field: &Field<T>) -> Option<T> {
        self.get(field).map(|at| at.value.clone())
    }

    pub fn flag(&mut self, field: &Field<bool>) -> bool {
        self.value(field).unwrap_or(false)
    }

    /// `example` is the line to add, as in `home = "its name or hex"`.
    pub fn need<'f, T>(
        &mut self,
        field: &'f Field<T>,
        table: At<&str>,
        example: &str,
    ) -> Option<&'f At<T>> {
        if field.is_absent() {
            let key = example.split(' ').next().unwrap_or(example);
            self.report(
                table.span,
                Problem::error(format!("this {} has no \"{key}\"", table.value))
                    .hint(format!("add {example}")),
            );
        }
        self.get(field)
    }

    pub fn items<'f, T>(&mut self, list: &'f List<T>) -> Vec<&'f At<T>> {
        let list = self.get(list).map_or(&[][..], |list| &list.value);
        list.iter().filter_map(|item| self.get(item)).collect()
    }

    pub fn texts(&mut self, list: &List<String>) -> Vec<String> {
        self.items(list)
            .into_iter()
            .map(|item| item.value.clone())
            .collect()
    }

    /// The list's items, each bound by `bind`. `None` if it is absent or empty.
    pub fn each<T, U>(
        &mut self,
        list: &List<T>,
        bind: impl Fn(&mut Self, &At<T>) -> Option<U>,
    ) -> Option<At<Vec<U>>> {
        let bound: Vec<U> = self
            .items(list)
            .into_iter()
            .filter_map(|item| bind(self, item))
            .collect();
        list.given()
            .filter(|_| !bound.is_empty())
            .map(|list| list.with(bound))
    }

    /// Refuses a key that only other rule sets have. `path` is as in "player.claims".
    pub fn only_if_known<T>(&mut self, path: &str, field: &Field<T>) {
        if let Some(at) = field
            .given()
            .filter(|_| !self.campaign.rules.rule_set.has_key(path))
        {
            let key = path.rsplit('.').next().unwrap_or(path);
            let rules = &self.campaign.rules.name;
            self.report(
                at.span,
                Problem::error(format!("{key} has no meaning in the {rules} rules"))
                    .hint("remove it"),
            );
        }
    }

    pub fn within_limit(&mut self, span: Span, count: usize, limit: usize, what: &str) -> bool {
        if count > limit {
            let [count, limit] = [count, limit].map(|number| numbers::grouped(number as i64));
            self.report(
                span,
                Problem::error(format!(
                    "there are {count} {what}, and the limit is {limit}"
                ))
                .hint("remove some"),
            );
        }
        count <= limit
    }

    /// A name that something is given, as opposed to one that refers to it.
    pub fn new_name(&mut self, name: &At<String>) -> Option<At<String>> {
        self.check(name.span, names::check_stored(&name.value))
            .map(|()| name.with(name.value.trim().to_owned()))
    }

    pub fn found<T>(&mut self, typed: &At<String>, found: Result<T, Problem>) -> Option<At<T>> {
        if found.is_err() && self.lost_names.contains(&names::fold(&typed.value)) {
            self.errors += 1;
            return None;
        }
        self.check(typed.span, found).map(|value| typed.with(value))
    }

    pub fn space(&mut self, typed: &At<String>) -> Option<At<SpaceId>> {
        let space = self.space_of_any_turn(typed)?;
        if !self.map.has(space.value) {
            let problem = Problem::error(format!(
                "{} is not on the map yet",
                self.campaign.atlas.label(space.value)
            ));
            self.report(
                space.span,
                problem.hint("a later turn adds it: choose another space, or add this one sooner"),
            );
            return None;
        }
        Some(space)
    }

    pub fn space_of_any_turn(&mut self, typed: &At<String>) -> Option<At<SpaceId>> {
        if let Err(problem) = self.campaign.require_map() {
            self.report(typed.span, problem.hint("remove this"));
            return None;
        }
        let map = &self.campaign.atlas;
        let found = map
            .find(&typed.value)
            .ok_or_else(|| match Hex::parse(&typed.value) {
                Ok(hex) if hex.to_string().len() == typed.value.trim().len() => {
                    Problem::error(format!("the map has no space at {hex}"))
                        .hint("check the hex on the printed map, or use the name")
                }
                _ => names::unknown(
                    "space",
                    &typed.value,
                    self.map.ids().map(|id| map.label(id)),
                ),
            });
        self.found(typed, found)
    }

    pub fn space_in(&mut self, field: &Field<String>) -> Option<At<SpaceId>> {
        self.get(field).and_then(|typed| self.space(typed))
    }

    pub fn space_or_none(&mut self, typed: &At<NameOrFalse>) -> Option<At<Option<SpaceId>>> {
        match typed
            .value
            .name(|name| self.campaign.atlas.find(name).is_some())
        {
            Some(name) => self
                .space(&typed.with(name.to_owned()))
                .map(|space| space.with(Some(space.value))),
            None => Some(typed.with(None)),
        }
    }

    pub fn player(&mut self, typed: &At<String>) -> Option<PlayerId> {
        self.found(typed, self.campaign.find_player(&typed.value))
            .map(|found| found.value)
    }

    /// `None` if the list is absent or empty.
    pub fn players_in(&mut self, list: &List<String>) -> Option<At<Vec<At<PlayerId>>>> {
        self.each(list, |binder, name| Some(name.with(binder.player(name)?)))
    }

    pub fn player_in(&mut self, field: &Field<String>) -> Option<PlayerId> {
        self.get(field).and_then(|typed| self.player(typed))
    }

    /// A side, or a player where there are no sides.
    pub fn contender(&mut self, typed: &At<String>) -> Option<PlayerId> {
        self.found(typed, self.campaign.find_contender(&typed.value))
            .map(|found| found.value)
    }

    pub fn contender_or_none(&mut self, typed: &At<NameOrFalse>) -> Option<Option<PlayerId>> {
        match typed
            .value
            .name(|name| self.campaign.find_contender(name).is_ok())
        {
            Some(name) => self.contender(&typed.with(name.to_owned())).map(Some),
            None => Some(None),
        }
    }

    pub fn army(&mut self, player: PlayerId, typed: &At<String>) -> Option<ArmyId> {
        self.found(typed, self.campaign.find_army(player, &typed.value))
            .map(|found| found.value)
    }

    pub fn d66(&mut self, number: &At<u32>) -> Option<D66> {
        let impossible = || {
            Problem::error(format!("{} cannot be rolled on a d66", number.value))
                .hint("a d66 is two dice read as tens and ones, so each digit is from 1 to 6")
        };
        self.check(number.span, D66::new(number.value).ok_or_else(impossible))
    }

    /// The total of `dice` d6.
    pub fn roll(&mut self, number: &At<u32>, dice: u32) -> Option<u32> {
        if !(dice..=6 * dice).contains(&number.value) {
            let name = if dice == 1 {
                "a d6".to_owned()
            } else {
                format!("{dice}d6")
            };
            let problem = Problem::error(format!("{} cannot be rolled on {name}", number.value));
            self.report(
                number.span,
                problem.hint(format!("give a number from {dice} to {}", 6 * dice)),
            );
        }
        Some(number.value)
    }

    pub fn roll_in(&mut self, field: &Field<u32>, dice: u32) -> Option<u32> {
        self.get(field).and_then(|number| self.roll(number, dice))
    }

    /// Free text that must say something, such as `allow`.
    pub fn reason(&mut self, field: &Field<String>) -> Option<String> {
        let reason = self.get(field)?;
        if reason.value.trim().is_empty() {
            self.report(
                reason.span,
                Problem::error("this reason is empty").hint("say why, so that the log can show it"),
            );
        }
        Some(reason.value.clone())
    }
}

pub fn twice(what: &str, name: &str, hint: &str) -> Problem {
    Problem::error(format!("there is already {what} \"{name}\"")).hint(hint)
}
