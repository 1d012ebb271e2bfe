//! A turn's own keys.

use std::sync::Arc;

use super::binder::Binder;
use crate::campaign::Turn;
use crate::campaign::file::{File, TurnKeys};
use crate::input::field::{At, Field};
use crate::input::tree::Node;
use crate::limits;
use crate::problem::{Problem, Problems};
use crate::rules::Rules;

/// The settings that a turn cannot change.
pub const SET_UP_ONLY: [&str; 3] = ["armies", "starting_claims", "default_kind"];

impl Binder {
    pub fn turns(&mut self, file: &File, tree: &Node) {
        let (Some(list), Some(nodes)) = (self.get(&file.turn), tree.get("turn")) else {
            return;
        };
        let beyond = nodes
            .items()
            .get(limits::TURNS)
            .map(|node| node.place.span)
            .unwrap_or_default();
        if !self.within_limit(beyond, list.value.len(), limits::TURNS, "turns")
            || self.campaign.players.is_empty()
        {
            return;
        }
        let earlier = self.campaign.turns.len();
        let mut rules = Arc::clone(self.campaign.rules_in(earlier));
        for (field, node) in list.value.iter().zip(nodes.items()) {
            let Some(table) = self.get(field) else {
                continue;
            };
            let turn = self.turn(table, node, rules);
            rules = Arc::clone(&turn.rules);
            self.warn_of_steps_below_result(&turn, node);
            self.campaign.turns.push(Arc::new(turn));
        }
        for number in earlier + 1..self.campaign.turns.len() {
            if !self.campaign.may_be_open(number) {
                self.warn_if_idle(number);
            }
        }
    }

    /// `resolve` puts the result last, so a step below it has usually lost its `[[turn]]` line.
    fn warn_of_steps_below_result(&mut self, turn: &Turn, node: &Node) {
        let Some(result) = node.get("result").map(|result| result.place.span) else {
            return;
        };
        let has_header = self.campaign.source.text[result.start as usize..].starts_with('[');
        if let Some(step) = turn
            .steps
            .iter()
            .find(|step| has_header && step.span.start > result.start)
        {
            let number = self.campaign.turns.len() + 1;
            let label = turn.rules.turn_label(number);
            let next = turn.rules.turn_label(number + 1);
            let problem = Problem::warning(format!(
                "this step is below the result of {label}, but still counts in it"
            ))
            .hint(format!("if it begins {next}, add a [[turn]] line above it"))
            .hint(format!(
                "if it belongs to {label}, move it above [turn.result]"
            ));
            self.report(step.span, problem);
        }
    }

    /// Such a turn stays open only while it is the last.
    fn warn_if_idle(&mut self, number: usize) {
        let turn = Arc::clone(&self.campaign.turns[number - 1]);
        if !(turn.has_play() || turn.broken || turn.result.is_some() || turn.open.is_some()) {
            let label = turn.rules.turn_label(number);
            let problem = Problem::warning(format!(
                "nothing was played in {label}, but it counts, since another follows"
            ))
            .hint("to make the two into one, delete the next [[turn]] line; if resolve has just run, undo that first")
            .hint("if it is meant, add open = false");
            self.report(turn.span, problem);
        }
    }

    fn turn(&mut self, table: &At<TurnKeys>, node: &Node, mut rules: Arc<Rules>) -> Turn {
        let keys = &table.value;
        // Play does not depend on these two, so a typo in them hides nothing else.
        let date = self.value(&keys.date);
        let note = self.value(&keys.note);
        let errors = self.errors;
        if let Some(house) = self.get(&keys.house).and_then(|_| node.get("house")) {
            for entry in SET_UP_ONLY.iter().filter_map(|key| house.entry(key)) {
                let problem = Problem::warning(format!(
                    "{} is part of the set-up, so a turn cannot change it",
                    entry.key
                ));
                self.report(
                    entry.place.span,
                    problem.hint("move it to [house], or remove it"),
                );
            }
            match rules.with_house(house) {
                Ok(changed) => rules = Arc::new(changed),
                Err(Problems(problems)) => {
                    self.errors += 1;
                    self.problems.extend(problems);
                }
            }
        }
        let levels = self.levels_of_new_spaces(&keys.map);
        let map_changes = self
            .get(&keys.map)
            .map(|map| self.change_map(&map.value, &rules));
        let has_gaps = self.errors > errors || matches!(keys.step, Field::Bad);
        self.only_if_known("turn.storm", &keys.storm);
        self.only_if_known("turn.orders", &keys.orders);
        let mut turn = Turn {
            span: table.span,
            map: Arc::clone(&self.map),
            map_changes: map_changes.unwrap_or_default(),
            levels,
            changes_set_up: !(keys.house.is_absent() && keys.map.is_absent()),
            date,
            note,
            open: self.get(&keys.open).copied(),
            last: self.flag(&keys.last),
            allow: self.reason(&keys.allow),
            order: self.each(&keys.order, Self::player),
            special: rules.rule_set.bind_turn(self, keys),
            rolled: self.texts(&keys.rolled),
            result: self.get(&keys.result).cloned(),
            steps: Vec::new(),
            broken: false,
            has_gaps,
            rules,
        };
        let steps = self.get(&keys.step).map_or(&[][..], |steps| &steps.value);
        turn.broken = self.errors > errors;
        self.is_turn_settled = turn.result.is_some();
        for (field, node) in steps
            .iter()
            .zip(node.get("step").map_or(&[][..], Node::items))
        {
            match self
                .get(field)
                .and_then(|table| self.step(table, node, &turn.rules))
            {
                Some(step) => turn.steps.push(step),
                None => {
                    turn.broken = true;
                    turn.has_gaps = true;
                }
            }
        }
        turn
    }
}
