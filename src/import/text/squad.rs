//! The models and wargear in the lines under a unit.

use super::line::{self, Bracket, Line};
use super::outline::{Entry, is_note};
use crate::import::draft::Reading;
use crate::import::wargear::Wargear;
use crate::import::words::{self, Words};

/// A line, and those indented under it.
#[derive(Clone, Copy)]
pub struct Branch<'a> {
    pub line: &'a Line,
    pub under: &'a [Line],
}

/// The outermost lines of `lines`.
pub fn branches(mut lines: &[Line]) -> impl Iterator<Item = Branch<'_>> {
    std::iter::from_fn(move || {
        let (line, after) = lines.split_first()?;
        // A note at the margin has no lines of its own, whatever follows it.
        let is_under =
            |next: &&Line| next.column > line.column && (line.bulleted || !is_note(line));
        let under;
        (under, lines) = after.split_at(after.iter().take_while(is_under).count());
        Some(Branch { line, under })
    })
}

pub struct Squad<'a> {
    line: &'a Line,
    parts: Vec<Branch<'a>>,
    /// In the official app and tournament lists, a model is a line with wargear under it.
    nests_wargear: bool,
    /// BattleScribe writes models and options alike, and leaves out "1x".
    is_battlescribe: bool,
}

impl<'a> Squad<'a> {
    pub fn new(line: &'a Line, parts: Vec<Branch<'a>>, is_battlescribe: bool) -> Self {
        let is_round = line.cost.is_some_and(|cost| cost.bracket == Bracket::Round);
        Self {
            line,
            parts,
            nests_wargear: is_round && !is_battlescribe,
            is_battlescribe,
        }
    }

    pub fn of(entry: &'a Entry, is_battlescribe: bool) -> Self {
        Self::new(
            &entry.line,
            branches(&entry.details).collect(),
            is_battlescribe,
        )
    }

    pub fn take_parts(&mut self, wanted: impl Fn(&Line) -> bool) -> Vec<Branch<'a>> {
        self.parts
            .extract_if(.., |part| wanted(part.line))
            .collect()
    }

    /// `is_squad` is false for characters and vehicles, whose lines are mostly options.
    pub fn models(&self, is_squad: bool) -> Reading<u64> {
        if let Some(count) = self.line.count {
            return Reading::sure(count);
        }
        let models = || {
            self.parts
                .iter()
                .filter(|part| self.is_model(part, is_squad))
        };
        let listed = sum(models().map(|part| self.size(part)));
        let inline = sum(self
            .inline()
            .filter_map(|item| self.inline_models(item, is_squad)));
        match listed.saturating_add(inline) {
            0 => Reading {
                value: 1,
                guessed: is_squad,
            },
            value => Reading {
                value,
                guessed: inline > 0 || models().any(|part| part.line.count.is_none()),
            },
        }
    }

    fn is_model(&self, part: &Branch, is_squad: bool) -> bool {
        let line = part.line;
        if is_note(line)
            || !(line.bulleted || line.count.is_some() || line.column > self.line.column + 2)
        {
            false
        } else if self.nests_wargear {
            line.count.is_some() && (!part.under.is_empty() || !line.rest.is_empty())
        } else {
            is_squad
                || self.is_named_as_unit(&line.name)
                || (line.count.is_some() && !self.is_battlescribe)
        }
    }

    /// BattleScribe wraps some models in an uncounted choice, such as "Unit size".
    fn size(&self, part: &Branch) -> u64 {
        let inside = branches(part.under)
            .filter(|inner| !inner.line.rest.is_empty() || !inner.under.is_empty());
        let wrapped = || {
            sum(inside.filter_map(|inner| {
                inner
                    .line
                    .count
                    .or(Words::of_model(&inner.line.name).is_leader().then_some(1))
            }))
        };
        part.line.count.unwrap_or_else(|| wrapped().max(1))
    }

    fn is_named_as_unit(&self, name: &str) -> bool {
        Words::of_model(name).is_part_of(&self.line.words)
            || Words::of_model(name).names_same_model(&self.line.words)
    }

    /// The items on the unit's own line, or on a "Selections:" line under it.
    fn inline(&self) -> impl Iterator<Item = &'a str> {
        let selections = self
            .parts
            .iter()
            .map(|part| part.line)
            .filter(|line| line.words.is("selections"));
        [self.line]
            .into_iter()
            .chain(selections)
            .flat_map(|line| words::items(unbracketed(&line.rest)))
    }

    fn inline_models(&self, item: &str, is_squad: bool) -> Option<u64> {
        let (count, name) = words::counted(item);
        let is_model =
            self.is_named_as_unit(name) || (is_squad && Words::of_model(name).is_leader());
        (is_model && !self.nests_wargear).then_some(count.unwrap_or(1))
    }

    pub fn wargear(&self, is_squad: bool) -> String {
        let mut wargear = Wargear::default();
        let enhancements = self
            .parts
            .iter()
            .filter(|part| part.line.words.starts_with_any(&["enhancement"]));
        for line in enhancements.map(|part| part.line) {
            add_items(
                &mut wargear,
                line.name
                    .split_once(':')
                    .map_or(&line.rest, |(_, name)| name),
                1,
            );
        }
        for item in self
            .inline()
            .filter(|item| self.inline_models(item, is_squad).is_none())
        {
            add_items(&mut wargear, item, 1);
        }
        for part in self.parts.iter().filter(|part| !is_note(part.line)) {
            let is_model = self.is_model(part, is_squad);
            // BattleScribe's counts are totals, but New Recruit gives what each model has.
            let each = part.line.count.filter(|_| !self.is_battlescribe);
            // An unbulleted line in a squad is a choice such as "1 flamer, 7 rifles", which the models repeat.
            let is_choice = !self.nests_wargear && is_squad && !part.line.bulleted;
            add_line(
                &mut wargear,
                part.line,
                each.unwrap_or(1),
                is_model || is_choice || !part.under.is_empty(),
            );
            for (index, line) in part
                .under
                .iter()
                .enumerate()
                .filter(|(_, line)| !is_note(line))
            {
                add_line(
                    &mut wargear,
                    line,
                    1,
                    part.under
                        .get(index + 1)
                        .is_some_and(|next| next.column > line.column),
                );
            }
        }
        // Tournament lists sometimes name the unit among its own wargear.
        wargear.remove(&self.line.name);
        wargear.line()
    }

    /// From the "Categories:" line of a full export.
    pub fn keywords(&self) -> Vec<Words> {
        let lines = self
            .parts
            .iter()
            .map(|part| part.line)
            .filter(|line| line.words.is("categories"));
        lines
            .flat_map(|line| words::items(&line.rest))
            .map(Words::of)
            .collect()
    }

    pub fn is_led_as_character(&self) -> bool {
        let marks = |words: &Words| words.is("warlord") || words.starts_with_any(&["enhancement"]);
        self.parts.iter().any(|part| marks(&part.line.words))
            || self.inline().any(|item| marks(&Words::of(item)))
    }
}

fn sum(counts: impl Iterator<Item = u64>) -> u64 {
    counts.fold(0, u64::saturating_add)
}

/// BattleScribe 1.15 puts a line's options in square brackets.
fn unbracketed(text: &str) -> &str {
    text.strip_prefix('[')
        .and_then(|inside| inside.strip_suffix(']'))
        .unwrap_or(text)
}

fn add_line(wargear: &mut Wargear, line: &Line, each: u64, is_holder: bool) {
    if !line.rest.is_empty() {
        add_items(wargear, unbracketed(&line.rest), each);
    } else if !is_holder {
        add_items(wargear, &line.name, line.count.unwrap_or(1));
    }
}

/// Splits a tournament list's "3 with Rifle, Knife".
fn carriers(text: &str) -> Option<(u64, &str)> {
    let (number, items) = text.split_once(" with ")?;
    Some((number.parse().ok()?, items))
}

fn add_items(wargear: &mut Wargear, text: &str, each: u64) {
    let (each, text) = carriers(text.trim()).unwrap_or((each, text));
    for item in words::items(text) {
        let item = line::find_cost(item).map_or(item, |(cost, _)| &item[..cost.start]);
        // New Recruit spells a choice out after its name: "Two cannons (2x Cannon)".
        let spelt_out = item
            .strip_suffix(')')
            .and_then(|item| item.split_once(" ("))
            .map(|(_, inside)| inside);
        let parts =
            spelt_out.filter(|inside| inside.contains(',') || words::counted(inside).0.is_some());
        for part in words::items(parts.unwrap_or(item)) {
            wargear.add(line::before_bracket(part), each);
        }
    }
}
