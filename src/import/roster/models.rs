//! Which selections are models, and how many there are.

use std::cmp::Reverse;

use super::block::Block;
use super::tree::{Declared, Selection};
use crate::import::draft::Reading;
use crate::import::vocabulary::KNOWN;
use crate::import::words::{self, Words};
use crate::rules::UnitKind;

/// No unit has more stat lines, and the bound keeps the matching of names cheap.
const MOST_LINES: usize = 24;

/// Models that were chosen together.
pub struct Figure<'a> {
    pub selection: &'a Selection,
    pub count: u64,
    /// Its own, or the best of those above it.
    pub line: Option<&'a Block>,
}

pub struct Census<'a> {
    /// Parents first.
    pub figures: Vec<Figure<'a>>,
    /// Something was taken for a model on weak evidence.
    guessed: bool,
}

impl<'a> Census<'a> {
    pub fn of(unit: &'a Selection) -> Self {
        let mut census = Self {
            figures: Vec::new(),
            guessed: false,
        };
        census.visit(unit, &[]);
        census
    }

    fn visit(&mut self, part: &'a Selection, above: &[&'a Block]) {
        let lines: Vec<&Block> = part
            .stat_lines()
            .chain(above.iter().copied())
            .take(MOST_LINES)
            .collect();
        let first = self.figures.len();
        let counts = |child: &&Selection| child.number > 0 && child.declared != Declared::Attendant;
        for child in part.children.iter().filter(counts) {
            self.visit(child, &lines);
        }
        let name = Words::of_model(&part.name);
        let is_declared = part.declared == Declared::Model;
        let inside = &self.figures[first..];
        let is_model = if !inside.is_empty() {
            part.has_stats() && !inside.iter().any(|figure| uses_line_of(figure, part))
        } else {
            part.has_stats()
                || (is_declared && !is_weapon(part))
                || is_named_as_model(part, &name, above)
        };
        if is_model {
            self.guessed |= !is_declared && (!inside.is_empty() || !part.has_stats());
            let count = part
                .number
                .max(1)
                .saturating_mul(words::counted(&part.name).0.unwrap_or(1));
            let own = part.stat_lines().count().min(MOST_LINES);
            let line = best_line(&name, if own > 0 { &lines[..own] } else { &lines });
            self.figures.insert(
                first,
                Figure {
                    selection: part,
                    count,
                    line,
                },
            );
        }
    }

    pub fn count(&self) -> u64 {
        self.figures
            .iter()
            .fold(0, |sum, figure| sum.saturating_add(figure.count))
    }

    pub fn models(&self, unit: &Selection, kind: UnitKind) -> Reading<u64> {
        let is_squad = matches!(kind, UnitKind::Infantry | UnitKind::Other);
        let is_undivided = self
            .figures
            .iter()
            .all(|figure| std::ptr::eq(figure.selection, unit));
        match unit.all().find_map(stated_size) {
            Some(size) if is_undivided => Reading::guess(size),
            None if is_undivided && is_squad && unit.declared != Declared::Model => {
                Reading::guess(self.count())
            }
            _ => Reading {
                value: self.count(),
                guessed: self.guessed,
            },
        }
    }

    /// The model whose stats stand for the unit: a squad's commonest, or the mightiest among its escorts.
    pub fn main(&self, kind: UnitKind) -> Option<&Figure<'a>> {
        if matches!(kind, UnitKind::Infantry | UnitKind::Other) {
            return self.commonest();
        }
        let is_character =
            |figure: &Figure| figure.selection.has_keyword(&["independent character"]);
        let bulk = |line: &Block| {
            (
                line.armour.is_some() && kind != UnitKind::Character,
                line.stat("W"),
            )
        };
        self.figures
            .iter()
            .min_by_key(|figure| Reverse((is_character(figure), figure.line.map(bulk))))
    }

    pub fn commonest(&self) -> Option<&Figure<'a>> {
        let mut counts = indexmap::IndexMap::new();
        for figure in &self.figures {
            let (count, _) = counts
                .entry(figure.line.map(|line| &line.name))
                .or_insert((0_u64, figure));
            *count = count.saturating_add(figure.count);
        }
        let rank = |line: Option<&Block>, count| {
            Reverse((
                line.is_some(),
                count,
                !line.is_some_and(|line| KNOWN.is_leader(&line.model)),
            ))
        };
        counts
            .into_values()
            .min_by_key(|&(count, figure)| rank(figure.line, count))
            .map(|(_, figure)| figure)
    }
}

/// Whether the stat line on `parent` is really that of a model inside it, which makes the parent a mere wrapper.
fn uses_line_of(figure: &Figure, parent: &Selection) -> bool {
    let name = Words::of_model(&figure.selection.name);
    let is_named = |line: &Block| {
        line.model == name || figure.line.is_some_and(|known| known.model == line.model)
    };
    let lines = || {
        parent
            .blocks
            .iter()
            .take(MOST_LINES)
            .filter(|block| block.is_stat_line)
    };
    if figure.selection.has_stats() {
        lines().any(is_named)
    } else {
        parent.declared != Declared::Model || lines().any(|line| line.model.shares_a_word(&name))
    }
}

fn is_weapon(part: &Selection) -> bool {
    part.children.is_empty()
        && part
            .blocks
            .iter()
            .any(|block| block.is_weapon() && block.name == part.name)
}

/// Some data keeps every stat line on the unit, and types the models as upgrades.
fn is_named_as_model(part: &Selection, name: &Words, above: &[&Block]) -> bool {
    let is_equipped_leader = KNOWN.is_leader(name) && !part.children.is_empty();
    !is_weapon(part)
        && above
            .iter()
            .any(|line| is_equipped_leader || line.model.names_same_model(name))
}

/// Of lines that suit the name equally, as in a damage table, the undamaged one.
fn best_line<'a>(name: &Words, lines: &[&'a Block]) -> Option<&'a Block> {
    lines.iter().copied().min_by_key(|line| {
        let fit = (
            line.model == *name,
            KNOWN.is_leader(&line.model) == KNOWN.is_leader(name),
            line.model.shares_a_word(name),
        );
        Reverse((fit, line.stat("W"), line.stat("M")))
    })
}

/// From an option called "10 models".
fn stated_size(part: &Selection) -> Option<u64> {
    let (number, noun) = part.name.split_once(' ')?;
    number.parse().ok().filter(|_| Words::of(noun).is("model"))
}

/// An option such as "Jump packs" may carry the stat line of those who take it. It is no model, so the line moves up.
pub fn lift_stat_lines(parent: &mut Selection) {
    let mut lifted = Vec::new();
    for child in &mut parent.children {
        lift_stat_lines(child);
        let name = Words::of(&child.name);
        let is_option =
            child.declared == Declared::Upgrade && child.number == 1 && child.children.is_empty();
        if is_option
            && !child
                .stat_lines()
                .any(|line| line.model.shares_a_word(&name))
        {
            lifted.extend(child.blocks.extract_if(.., |block| block.is_stat_line));
        }
    }
    parent.blocks.splice(..0, lifted);
}
