//! Changing one key of a setting that has a row for each turn.

use super::pending::{Done, PendingChange};
use crate::campaign::edit::{self, Address, Edit, Key, Table, Value};
use crate::input::tree::{self, Node};
use crate::limits;
use crate::problem::{Problem, Remedy};
use crate::words::consequences;

fn copy(node: &Node) -> Value {
    match &node.value {
        tree::Value::Text(text) => text.into(),
        tree::Value::Integer(number) => (*number).into(),
        tree::Value::Bool(truth) => (*truth).into(),
        tree::Value::List(items) => edit::list(items.iter().map(copy)),
        tree::Value::Table(_) => copy_row(node, true).into(),
    }
}

fn copy_row(row: &Node, with_words: bool) -> Table {
    let entries = row.entries().iter();
    let entries = entries.map(|entry| (&entry.key, copy(&entry.node)));
    edit::by_name(entries.filter(|(_, value)| with_words || !matches!(value, Value::Text(_))))
}

impl PendingChange {
    /// A row is about its own turn, so it is changed where it stands. Only its words can change once that turn is over.
    pub fn set_in_row(
        &mut self,
        list: Key,
        number: &str,
        key: &str,
        value: Option<Value>,
        is_words: bool,
    ) -> Done {
        let before = self.journal.clone();
        let present = before.replay();
        let rules = present.state.rules;
        let is_turn = |number: &usize| (1..=limits::TURNS).contains(number);
        let Some(number) = number.parse().ok().filter(is_turn) else {
            let problem = Problem::error(format!("there is no {} {number}", rules.turn_name));
            let hint = format!("give its number, as in house.{list}.3.{key}");
            return Err(problem.hint(hint).into());
        };
        let is_in_play = !is_words && !self.from_start;
        if is_in_play && number < present.state.turn {
            let problem = Problem::error(format!("{} has been played", rules.turn_label(number)));
            return Err(problem.remedy(Remedy::FromStart).into());
        }
        let house = self.make_rows(list, number)?;
        let row = house.then(list, number - 1);
        self.apply(&[Edit::Named(row, key.to_owned(), value)])?;
        if is_in_play && number < self.coming_turn() {
            let effects = consequences::of(&present, &self.journal.replay());
            self.sentences.extend(effects);
        }
        Ok(())
    }

    /// Sees that the list in force in this turn is in the file and has a row for it, and gives the table that holds it.
    fn make_rows(&mut self, list: Key, number: usize) -> Done<Address> {
        let campaign = self.campaign();
        let tree = self.tree()?;
        let holder = Self::scopes(&tree)
            .take(number + 1)
            .filter(|(.., scope)| scope.at(["house", list.word()]).is_some())
            .last();
        let rows = campaign.rules_in(number).setting([list.word()]);
        let rows = rows.map_or(&[][..], Node::listed);
        let in_file = if holder.is_some() { rows.len() } else { 0 };
        let scope = holder.map(|(_, scope, _)| scope).unwrap_or_default();
        let house = scope.table(Key::House);
        let new_row = |index: usize| match (rows.get(index), rows.last()) {
            (Some(row), _) => copy_row(row, true),
            // The last row's numbers went on, and still do.
            (None, Some(last)) => copy_row(last, false),
            (None, None) => Table::default(),
        };
        let missing = (in_file..number.max(rows.len())).map(new_row);
        let edits = missing.map(|row| Edit::Insert(house.clone(), list, None, row));
        self.apply(&edits.collect::<Vec<_>>())?;
        Ok(house)
    }
}
