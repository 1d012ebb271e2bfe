//! From the file's keys to a checked `Campaign`: every name found, every die possible, every typo reported.

mod battles;
mod misplaced;
mod setup;
mod steps;
mod tidying;
mod turns;
mod units;

use std::path::Path;
use std::sync::Arc;

use super::file::{File, NameOrFalse};
use super::{Campaign, FORMAT, PlayerId};
use crate::army::ArmyId;
use crate::dice::D66;
use crate::input::field::{At, Field, List};
use crate::input::tree::Node;
use crate::input::{files, names, numbers, reader};
use crate::limits;
use crate::map::{Hex, SpaceId};
use crate::problem::{Problem, Problems, Source, Span};
use crate::rules::{self, Rules, Shape};

const BIG_FILE: usize = 100_000;

impl Campaign {
    /// Fails if the set-up is unsound. Problems in the turns come with the campaign, so that play can add its own.
    pub fn read(source: &Arc<Source>, folder: &Path) -> Result<(Self, Vec<Problem>), Problems> {
        let tree = Node::parse(source)?;
        check_format(&tree)?;
        let mut problems = Vec::new();
        let file: File = reader::read(&tree, &mut problems).unwrap_or_default();
        misplaced::point_home(&tree, &mut problems);
        let rules = match read_rules(&file, &tree, folder) {
            Ok(rules) => Arc::new(rules),
            Err(Problems(more)) => return Err(Problems([problems, more].concat())),
        };
        let (name, print, map, spaces, players, turns) = Default::default();
        let campaign = Self {
            source: Arc::clone(source),
            name,
            rules,
            print,
            map,
            spaces,
            players,
            turns,
        };
        let mut binder = Binder {
            campaign,
            problems,
            typos: 0,
            lost_names: Vec::new(),
        };
        binder.setup(&file);
        let is_sound = binder.typos == 0;
        binder.turns(&file, &tree);
        if source.text.len() > BIG_FILE {
            // Freeing these takes a tenth of the time, and another core can do it. If none can, they are freed here.
            let _ = std::thread::Builder::new().spawn(move || drop((file, tree)));
        }
        let Binder {
            campaign, problems, ..
        } = binder;
        if is_sound {
            Ok((campaign, problems))
        } else {
            Err(Problems(problems))
        }
    }
}

fn check_format(tree: &Node) -> Result<(), Problem> {
    let Some(node) = tree.get("format") else {
        let problem =
            Problem::error("this file does not say its format, so it may not be a campaign");
        return Err(problem
            .hint(format!(
                "a campaign starts with format = {FORMAT}; `warledger new` writes one"
            ))
            .at(tree.place.clone()));
    };
    match numbers::parse(&node.text()) {
        Ok(FORMAT) => Ok(()),
        Ok(newer) if newer > FORMAT => Err(Problem::error(format!(
            "this campaign has format {newer}, and this program reads format {FORMAT}"
        ))
        .hint("update warledger to open it")),
        _ => Err(
            Problem::error(format!("there is no format {}", node.text()))
                .hint(format!("write format = {FORMAT}")),
        ),
    }
    .map_err(|problem| problem.at(node.place.clone()))
}

fn read_rules(file: &File, tree: &Node, folder: &Path) -> Result<Rules, Problems> {
    let name = match &file.rules {
        Field::Given(name) => name,
        Field::Bad => return Err(Problems::default()),
        Field::Absent => {
            let problem = Problem::error("this campaign names no rules").at(tree.place.clone());
            return Err(problem
                .hint("add rules = \"conquest\" or rules = \"stellar\" at the top")
                .into());
        }
    };
    let source = Rules::built_in(&name.value).map_or_else(|| pack_file(&name.value, folder), Ok);
    Rules::read(
        &source.map_err(|problem| problem.at(tree.place.source.place(name.span)))?,
        tree.get("house"),
    )
}

fn pack_file(name: &str, folder: &Path) -> Result<Arc<Source>, Problem> {
    let is_path = name.trim_end_matches('.').contains(['.', '/', '\\']);
    if !is_path && !folder.join(name).is_file() {
        return Err(names::unknown(
            "rule set",
            name,
            rules::BUILT_IN.map(|(name, _)| name),
        ));
    }
    let bytes = files::read(
        &files::within(folder, name)?,
        limits::CAMPAIGN_BYTES,
        "rule pack",
    )?;
    let shown = if folder == Path::new(".") {
        name.to_owned()
    } else {
        folder.join(name).display().to_string()
    };
    Ok(Source::new(shown, files::decode(&bytes, name)?.0))
}

struct Binder {
    campaign: Campaign,
    problems: Vec<Problem>,
    /// Errors met so far, the reader's included. Whatever adds to it is not replayed.
    typos: usize,
    /// Names whose own table was refused. Using one is no further problem.
    lost_names: Vec<String>,
}

impl Binder {
    fn report(&mut self, span: Span, problem: Problem) {
        self.typos += usize::from(problem.is_error());
        self.problems.push(problem.at(self.campaign.place(span)));
    }

    fn check<T>(&mut self, span: Span, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.report(span, problem)).ok()
    }

    fn get<'f, T>(&mut self, field: &'f Field<T>) -> Option<&'f At<T>> {
        self.typos += usize::from(matches!(field, Field::Bad));
        field.given()
    }

    fn value<T: Clone>(&mut self, field: &Field<T>) -> Option<T> {
        self.get(field).map(|at| at.value.clone())
    }

    fn flag(&mut self, field: &Field<bool>) -> bool {
        self.value(field).unwrap_or(false)
    }

    /// `example` is the line to add, as in `home = "its name or hex"`.
    fn need<'f, T>(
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

    fn items<'f, T>(&mut self, list: &'f List<T>) -> Vec<&'f At<T>> {
        let list = self.get(list).map_or(&[][..], |list| &list.value);
        list.iter().filter_map(|item| self.get(item)).collect()
    }

    fn texts(&mut self, list: &List<String>) -> Vec<String> {
        self.items(list)
            .into_iter()
            .map(|item| item.value.clone())
            .collect()
    }

    /// The list's items, each bound by `bind`. `None` if it is absent or empty.
    fn each<T, U>(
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

    /// Refuses a key that belongs to the other rule set.
    fn only_in<T>(&mut self, shape: Shape, key: &str, field: &Field<T>) {
        if let Some(at) = field.given().filter(|_| self.campaign.rules.shape != shape) {
            let rules = &self.campaign.rules.name;
            self.report(
                at.span,
                Problem::error(format!("{key} has no meaning in the {rules} rules"))
                    .hint("remove it"),
            );
        }
    }

    fn within_limit(&mut self, span: Span, count: usize, limit: usize, what: &str) -> bool {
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
    fn new_name(&mut self, name: &At<String>) -> Option<At<String>> {
        self.check(name.span, names::check(&name.value))
            .map(|()| name.with(name.value.trim().to_owned()))
    }

    fn found<T>(&mut self, typed: &At<String>, found: Result<T, Problem>) -> Option<At<T>> {
        if found.is_err() && self.lost_names.contains(&names::fold(&typed.value)) {
            self.typos += 1;
            return None;
        }
        self.check(typed.span, found).map(|value| typed.with(value))
    }

    fn space(&mut self, typed: &At<String>) -> Option<At<SpaceId>> {
        let map = &self.campaign.map;
        let found = map
            .find(&typed.value)
            .ok_or_else(|| match Hex::parse(&typed.value) {
                Ok(hex) if hex.to_string().len() == typed.value.trim().len() => {
                    Problem::error(format!("the map has no space at {hex}"))
                        .hint("check the hex on the printed map, or use the name")
                }
                _ => names::unknown("space", &typed.value, map.ids().map(|id| map.label(id))),
            });
        self.found(typed, found)
    }

    fn space_in(&mut self, field: &Field<String>) -> Option<At<SpaceId>> {
        self.get(field).and_then(|typed| self.space(typed))
    }

    fn space_or_none(&mut self, typed: &At<NameOrFalse>) -> Option<At<Option<SpaceId>>> {
        match typed
            .value
            .name(|name| self.campaign.map.find(name).is_some())
        {
            Some(name) => self
                .space(&typed.with(name.to_owned()))
                .map(|space| space.with(Some(space.value))),
            None => Some(typed.with(None)),
        }
    }

    fn player(&mut self, typed: &At<String>) -> Option<PlayerId> {
        self.found(typed, self.campaign.find_player(&typed.value))
            .map(|found| found.value)
    }

    fn player_in(&mut self, field: &Field<String>) -> Option<PlayerId> {
        self.get(field).and_then(|typed| self.player(typed))
    }

    fn player_or_none(&mut self, typed: &At<NameOrFalse>) -> Option<Option<PlayerId>> {
        match typed
            .value
            .name(|name| self.campaign.find_player(name).is_ok())
        {
            Some(name) => self.player(&typed.with(name.to_owned())).map(Some),
            None => Some(None),
        }
    }

    fn army(&mut self, player: PlayerId, typed: &At<String>) -> Option<ArmyId> {
        let player = &self.campaign.players[player];
        let armies = player.armies.iter().map(|army| army.name.as_str());
        let found = names::position(&typed.value, armies.clone());
        let found = found.ok_or_else(|| {
            names::unknown(&format!("army of {}", player.name), &typed.value, armies)
        });
        self.found(typed, found).map(|found| found.value)
    }

    fn d66(&mut self, number: &At<u32>) -> Option<D66> {
        let impossible = || {
            Problem::error(format!("{} cannot be rolled on a d66", number.value))
                .hint("a d66 is two dice read as tens and ones, so each digit is from 1 to 6")
        };
        self.check(number.span, D66::new(number.value).ok_or_else(impossible))
    }

    /// The total of `dice` d6.
    fn roll(&mut self, number: &At<u32>, dice: u32) -> Option<u32> {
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

    fn roll_in(&mut self, field: &Field<u32>, dice: u32) -> Option<u32> {
        self.get(field).and_then(|number| self.roll(number, dice))
    }

    /// Free text that must say something, such as `allow`.
    fn reason(&mut self, field: &Field<String>) -> Option<String> {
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

fn twice(what: &str, name: &str, hint: &str) -> Problem {
    Problem::error(format!("there is already {what} \"{name}\"")).hint(hint)
}
