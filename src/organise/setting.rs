//! Changing the campaign's name, its story, or one setting.

use super::pending::{Done, PendingChange, When, new_name, state_at};
use super::settings::Setting;
use crate::campaign::edit::{self, Address, Edit, Key, Value};
use crate::campaign::{Campaign, SET_UP_ONLY};
use crate::input::tree::{self, Node};
use crate::input::{names, numbers};
use crate::play::{self, Cause, Until};
use crate::problem::{Problem, Remedy};
use crate::words::{consequences, status};

/// They decide only when the campaign ends, so the turn that would be the last can still take them.
const ENDINGS: [&str; 2] = ["turns", "victory_points"];

/// A setting such as `kinds.plain.score`, under its table.
struct Path<'a> {
    table: Key,
    parents: &'a [&'a str],
    key: &'a str,
}

impl Path<'_> {
    fn segments(&self) -> impl Iterator<Item = &str> {
        self.parents.iter().copied().chain([self.key])
    }

    fn dotted(&self) -> String {
        self.segments().collect::<Vec<_>>().join(".")
    }

    fn is_among(&self, keys: &[&str]) -> bool {
        self.parents.is_empty() && keys.iter().any(|key| names::same_keyword(key, self.key))
    }

    fn find_in<'n>(&self, scope: &'n Node) -> Option<&'n Node> {
        scope.get(self.table.word())?.at(self.segments())
    }

    fn edit(&self, scope: &Address, value: Option<Value>) -> Edit {
        let table = self
            .parents
            .iter()
            .fold(scope.table(self.table), |table, key| table.table(key));
        Edit::Named(table, self.key.to_owned(), value)
    }
}

/// What was typed, as the kind of value that `old` is. The file's reader judges it afterwards.
fn value_of(typed: &str, is_list: bool) -> Value {
    let typed = typed.trim();
    if is_list {
        let items = typed.trim_matches(['[', ']']).split(',');
        let items = items.filter(|item| !item.trim().is_empty());
        return edit::list(
            items.map(|item| value_of(item.trim().trim_matches(['"', '\'']), false)),
        );
    }
    match typed.to_lowercase().as_str() {
        "true" | "yes" | "on" => true.into(),
        "false" | "no" | "off" => false.into(),
        _ => numbers::parse(typed)
            .ok()
            .filter(|_| !typed.contains(char::is_alphabetic))
            .map_or(typed.into(), Value::from),
    }
}

fn is_list(node: Option<&Node>) -> bool {
    node.is_some_and(|node| matches!(node.value, tree::Value::List(_)))
}

impl PendingChange {
    pub fn set(&mut self, key: &str, value: Option<&str>) -> Done {
        let segments: Vec<&str> = key
            .split('.')
            .map(|segment| segment.trim().trim_matches('"'))
            .collect();
        let tops = [Key::Name, Key::Story, Key::House, Key::Print];
        let top = tops
            .into_iter()
            .find(|top| names::same_keyword(top.word(), segments[0]));
        match (top, &segments[1..]) {
            (Some(Key::Name), []) => {
                let name = new_name(value.unwrap_or_default())?;
                self.say(format!("The campaign is now called {name}."));
                self.apply(&[Edit::Set(Address::default(), Key::Name, name.into())])
            }
            (Some(Key::Story), []) => {
                self.say(if value.is_some() {
                    "The story is set."
                } else {
                    "The story is removed."
                });
                self.apply(&[Edit::text(
                    Address::default(),
                    Key::Story,
                    value.unwrap_or_default(),
                )])
            }
            (Some(table @ (Key::House | Key::Print)), [parents @ .., last]) => {
                let path = Path {
                    table,
                    parents,
                    key: last,
                };
                let since = match self.row_of(&path) {
                    _ if table == Key::Print => self.set_print(&path, value)?,
                    Some((list, number)) => self.set_row(list, number, &path, value)?,
                    None => self.set_house(&path, value)?,
                };
                let sentence = match value.map(str::trim) {
                    None => format!("{key} is back at its default{since}."),
                    Some(words) if words.contains(['.', '!', '?', '\n']) && words.contains(' ') => {
                        format!("{key} is set{since}.")
                    }
                    Some(value) => format!("{key} is {value}{since}."),
                };
                self.sentences.insert(0, sentence);
                Ok(())
            }
            _ => Err(self.unknown_setting(key).into()),
        }
    }

    /// The list that has a row for each turn and the row's number, if the path leads into one.
    fn row_of<'a>(&self, path: &Path<'a>) -> Option<(Key, &'a str)> {
        let list = self.journal.campaign().rules.rule_set.turn_rows()?;
        match path.parents {
            [first, number] if names::same_keyword(first, list.word()) => Some((list, number)),
            _ => None,
        }
    }

    fn set_row(
        &mut self,
        list: Key,
        number: &str,
        path: &Path<'_>,
        typed: Option<&str>,
    ) -> Done<String> {
        let Some(offer) = self.offer_of(path) else {
            return Err(self
                .unknown_setting(&format!("house.{}", path.dotted()))
                .into());
        };
        let typed = typed.filter(|typed| !typed.trim().is_empty());
        let value = typed.map(|typed| self.house_value(path, typed, None));
        self.set_in_row(list, number, path.key, value, offer.is_words())?;
        Ok(String::new())
    }

    /// One value must not take the place of a whole table, or of a list of them.
    fn check_is_plain(&self, path: &Path<'_>) -> Done {
        let campaign = self.journal.campaign();
        let rules = campaign.rules_in(campaign.turns.len());
        let is_table = |node: &Node| matches!(node.value, tree::Value::Table(_));
        let has_parts = rules
            .setting(path.segments())
            .is_some_and(|node| node.listed().iter().any(is_table));
        let first = path.segments().next().unwrap_or_default();
        let is_rows = rules
            .rule_set
            .turn_rows()
            .is_some_and(|list| names::same_keyword(list.word(), first));
        if !has_parts && !is_rows {
            return Ok(());
        }
        let key = format!("house.{}", path.dotted());
        let settings = self.journal.settings();
        let is_part = |setting: &&Setting| setting.key.starts_with(&format!("{key}."));
        let hint = match settings.iter().find(is_part) {
            Some(part) => format!("set one of them, such as {}", part.key),
            None => "set one of them by its own key, or change them in the file".to_owned(),
        };
        Err(Problem::error(format!("{key} holds several settings"))
            .hint(hint)
            .into())
    }

    /// The usual setting with this key. All the rows of a list are alike, so the first stands for any.
    fn offer_of(&self, path: &Path<'_>) -> Option<Setting> {
        let key = match self.row_of(path) {
            Some((list, _)) => format!("house.{list}.1.{}", path.key),
            None => format!("house.{}", path.dotted()),
        };
        let mut settings = self.journal.settings().into_iter();
        settings.find(|setting| names::same_keyword(&setting.key, &key))
    }

    fn house_value(&self, path: &Path<'_>, typed: &str, in_force: Option<&Node>) -> Value {
        match self.offer_of(path) {
            Some(offer) if offer.is_words() => typed.trim().into(),
            offer => value_of(
                typed,
                is_list(in_force) || offer.is_some_and(|offer| offer.is_list),
            ),
        }
    }

    fn unknown_setting(&self, key: &str) -> Problem {
        let settings = self.journal.settings();
        let known = settings.iter().map(|setting| setting.key.as_str());
        names::unknown("setting", key, known)
            .hint("a key is name, story, or starts with house. or print.")
    }

    /// A misspelt key must not pass for one that is at its default already.
    fn check_is_known(&self, path: &Path<'_>) -> Done {
        let key = format!("{}.{}", path.table, path.dotted());
        let mut trial = self.clone();
        match trial.apply(&[path.edit(&Address::default(), Some(1_i64.into()))]) {
            Err(problems)
                if problems
                    .0
                    .iter()
                    .any(|problem| problem.message.contains(&format!("\"{}\"", path.key))) =>
            {
                Err(self.unknown_setting(&key).into())
            }
            _ => Ok(()),
        }
    }

    fn set_print(&mut self, path: &Path<'_>, value: Option<&str>) -> Done<String> {
        if value.is_none() {
            self.check_is_known(path)?;
        }
        let value = value.map(|typed| value_of(typed, path.is_among(&["only"])));
        self.apply(&[path.edit(&Address::default(), value)])?;
        Ok(String::new())
    }

    fn set_house(&mut self, path: &Path<'_>, typed: Option<&str>) -> Done<String> {
        match typed {
            Some(_) => self.check_is_plain(path)?,
            None => self.check_is_known(path)?,
        }
        let is_kinds_name = matches!(path.parents, ["kinds", _]) && path.key == "name";
        let is_cosmetic = is_kinds_name || path.is_among(&["edition"]);
        let when = if is_cosmetic {
            When::SetUp
        } else {
            self.when_for(path, typed)?
        };
        let before = self.campaign();
        let tree = self.tree()?;
        let is_overridden = |&(since, _, scope): &(When, Address, &Node)| {
            since.number() >= when.number() && path.find_in(scope).is_some()
        };
        let later = Self::scopes(&tree)
            .filter(is_overridden)
            .filter(|&(since, ..)| since != when || typed.is_none());
        self.apply(
            &later
                .map(|(_, scope, _)| path.edit(&scope, None))
                .collect::<Vec<_>>(),
        )?;

        let campaign = self.campaign();
        let pack = campaign.rules.without_house()?;
        let default = pack.setting(path.segments());
        let in_force = campaign.rules_in(when.number()).setting(path.segments());
        let wanted = match typed {
            Some(typed) => Some(typed.to_owned()),
            None if when == When::SetUp => None,
            // A turn cannot take a key away, so it says what the pack says.
            None => default
                .map(Node::text)
                .or(in_force.map(|_| "false".to_owned())),
        };
        if let Some(wanted) =
            wanted.filter(|wanted| in_force.is_none_or(|now| now.text() != wanted.trim()))
        {
            let scope = self.scope(when)?;
            self.apply(&[path.edit(&scope, Some(self.house_value(path, &wanted, in_force)))])?;
        }
        let campaign = self.campaign();
        let rules = campaign.rules_in(when.number());
        let old = before.rules_in(when.number());
        rules
            .rule_set
            .check_setting(&campaign, old, rules, when != When::SetUp)?;
        if when != When::SetUp {
            self.say_what_follows(&before, when);
        }
        let advice = rules.rule_set.advice_on(rules, &path.dotted());
        self.sentences.extend(advice.map(str::to_owned));
        Ok(if is_cosmetic {
            String::new()
        } else {
            self.since(when)
        })
    }

    /// A setting may change the scores, or end the campaign, before anything more is played.
    fn say_what_follows(&mut self, before: &Campaign, when: When) {
        let campaign = self.campaign();
        let [old, new] = [before, &campaign].map(|campaign| state_at(campaign, when));
        for player in old.standings() {
            let who = campaign.player(player);
            self.sentences.extend(consequences::of_score(
                who,
                old.score(player),
                new.score(player),
            ));
        }
        let [old, new] =
            [before, &campaign].map(|campaign| play::replay(campaign, Until::End, None).state);
        if old.ending.is_none() && new.ending.is_some() {
            self.say(status::headline(&new));
        }
    }

    fn when_for(&self, path: &Path<'_>, typed: Option<&str>) -> Done<When> {
        let state = self.journal.replay().state;
        if path.is_among(&ENDINGS) && !self.from_start && self.has_begun() {
            let begun = state.coming_turn() - 1;
            let turns = typed.filter(|_| path.is_among(&["turns"]));
            let turns = turns.and_then(|typed| usize::try_from(numbers::parse(typed).ok()?).ok());
            if turns.is_some_and(|turns| turns < begun) && state.ending.is_none() {
                let turn = state.rules.turn_label(begun);
                let problem = Problem::error(format!("{turn} has begun, so that is too few"));
                return Err(problem.hint(format!("give {begun} or more")).into());
            }
            match &state.ending {
                None if turns == Some(begun) => return Ok(When::Turn(begun)),
                Some(ending) if matches!(ending.cause, Cause::Time | Cause::VictoryPoints(_)) => {
                    return Ok(When::Turn(ending.turn));
                }
                // The open turn may be the one that is to be the last.
                None if path.is_among(&["turns"]) || state.expected_end() == Some(state.turn) => {
                    return Ok(When::Turn(state.turn));
                }
                _ => {}
            }
        }
        let when = self.when()?;
        if when != When::SetUp && path.is_among(&SET_UP_ONLY) {
            let problem = Problem::error(format!(
                "{} is part of the set-up, and play has begun",
                path.key
            ));
            return Err(problem.remedy(Remedy::FromStart).into());
        }
        Ok(when)
    }
}
