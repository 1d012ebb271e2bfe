//! The models and wargear in the lines under a unit.

use super::line::{Count, Line};
use super::price::{self, Measure, Setting};
use crate::import::draft::Reading;
use crate::import::kinds;
use crate::import::vocabulary::KNOWN;
use crate::import::wargear::Wargear;
use crate::import::words::{self, Words};

/// How a list tells models from wargear.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// Models and options are written alike, and "1x" is left out.
    BattleScribe,
    /// A model is a line with wargear under it, so a unit with none is one model.
    Nested,
    /// The same without its indents. Only a model and its first piece of wargear have bullets.
    Flattened,
    Free,
}

/// Puts back the indents that a flattened list has lost.
pub fn renested(details: &[Line], layout: Layout) -> Vec<Line> {
    let mut details = details.to_vec();
    // "Warlord" can come between a model and its wargear, and heads nothing.
    for index in 1..details.len() {
        if KNOWN.warlords.name(&details[index - 1].words) && index > 1 {
            details[index - 1].column = details[index - 1].column.max(details[index].column);
        }
    }
    let mut counted: Vec<&mut Line> = details
        .iter_mut()
        .filter(|line| line.count.is_some())
        .collect();
    if layout == Layout::Flattened && counted.get(1).is_some_and(|second| second.bulleted) {
        let mut follows_model = false;
        for line in &mut counted {
            follows_model = line.bulleted && !follows_model;
            line.column += if follows_model { 0 } else { 2 };
        }
    }
    details
}

/// A line, and those indented under it.
#[derive(Clone, Copy)]
pub struct Branch<'a> {
    pub line: &'a Line,
    pub under: &'a [Line],
}

/// The outermost lines of `lines`.
fn branches(mut lines: &[Line]) -> impl Iterator<Item = Branch<'_>> {
    std::iter::from_fn(move || {
        let (line, after) = lines.split_first()?;
        // A note at the margin has no lines of its own, whatever follows it.
        let is_under =
            |next: &&Line| next.column > line.column && (line.bulleted || !line.is_note());
        let under;
        (under, lines) = after.split_at(after.iter().take_while(is_under).count());
        Some(Branch { line, under })
    })
}

pub struct Squad<'a> {
    pub line: &'a Line,
    parts: Vec<Branch<'a>>,
    layout: Layout,
}

impl<'a> Squad<'a> {
    pub fn new(line: &'a Line, details: &'a [Line], layout: Layout) -> Self {
        // The app sets "Attached as: Bodyguard" further left than the models, which are not under it.
        let is_remark =
            |first: &Line| layout == Layout::Nested && first.count.is_none() && first.has_colon;
        let (remark, others) =
            details.split_at(usize::from(details.first().is_some_and(is_remark)));
        Self {
            line,
            parts: branches(remark).chain(branches(others)).collect(),
            layout,
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = &'a Line> {
        self.parts
            .iter()
            .flat_map(|part| [part.line].into_iter().chain(part.under))
    }

    pub fn take_parts(&mut self, wanted: impl Fn(&Line) -> bool) -> Vec<Branch<'a>> {
        self.parts
            .extract_if(.., |part| wanted(part.line))
            .collect()
    }

    /// `is_squad` is false for characters and vehicles, whose lines are mostly options.
    pub fn models(&self, is_squad: bool) -> Reading<u64> {
        match self.line.count {
            Some(Count::Times(count) | Count::Plain(count)) => return Reading::sure(count),
            Some(Count::Doubtful(count)) => return Reading::guess(count),
            None => {}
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
        let has_counts = self.parts.iter().any(|part| part.line.count.is_some());
        let is_plain = |part: &Branch| {
            part.line.count.is_some() && (self.layout != Layout::Free || has_gear(part))
        };
        match listed.saturating_add(inline) {
            companions if !is_squad && self.has_unlisted_leader() => {
                Reading::guess(companions.saturating_add(1))
            }
            0 if self.layout == Layout::Nested && has_counts => Reading::sure(1),
            found @ (0 | 1)
                if is_squad && self.layout == Layout::Free && kinds::is_plural(&self.line.name) =>
            {
                Reading::guess(found.saturating_add(self.largest_count()))
            }
            0 => Reading::guess(1),
            value => Reading {
                value,
                guessed: inline > 0 || self.layout == Layout::Flattened || !models().all(is_plain),
            },
        }
    }

    /// Where no name shows the models, the commonest thing in a squad is carried by all, or is the models themselves.
    fn largest_count(&self) -> u64 {
        let inline = self.inline().filter_map(|item| words::numbered(item).0);
        let counts = self.lines().filter_map(Line::number).chain(inline);
        counts.filter(|&count| count > 2).max().unwrap_or_default()
    }

    fn is_model(&self, part: &Branch, is_squad: bool) -> bool {
        let line = part.line;
        let is_named =
            self.names_a_model(&line.name, is_squad) || self.leads_flat_squad(part, is_squad);
        match (self.layout, line.count) {
            _ if line.is_note() => false,
            (Layout::BattleScribe, Some(Count::Times(_))) => is_named || is_squad,
            (Layout::BattleScribe, _) => {
                is_named || (is_squad && (line.bulleted || line.column > self.line.column + 2))
            }
            (_, Some(Count::Times(_))) => {
                is_named || has_gear(part) || (self.line.is_set(Setting::Square) && line.bulleted)
            }
            // "2 cannons" over "2x Cannon" is a choice that is spelt out.
            (_, Some(_)) => {
                let is_choice = part
                    .under
                    .first()
                    .is_some_and(|first| matches!(first.count, Some(Count::Times(_))));
                let carries =
                    !part.under.is_empty() || line.has_colon || line.rest.starts_with("with ");
                is_named || (carries && !is_choice && !line.name.contains(','))
            }
            (_, None) => is_named || (is_squad && !part.under.is_empty()),
        }
    }

    /// The app opens a squad with a model, which only its place shows once the indents are lost.
    fn leads_flat_squad(&self, part: &Branch, is_squad: bool) -> bool {
        let lines = self.parts.iter().map(|part| part.line);
        let mut counted = lines.filter(|line| matches!(line.count, Some(Count::Times(_))));
        let is_first = |first: &Line| std::ptr::eq(first, part.line) && first.number() == Some(1);
        is_squad
            && self.layout == Layout::Free
            && counted.next().is_some_and(is_first)
            && counted
                .skip(1)
                .any(|line| self.names_a_model(&line.name, true))
    }

    /// New Recruit arms a character on the unit's own line, and lists only the companions.
    fn has_unlisted_leader(&self) -> bool {
        let is_armed = self
            .inline()
            .any(|item| !KNOWN.warlords.name(&Words::of(item)));
        let is_companions = |part: &Branch| {
            part.line.number() > Some(1)
                && part.line.has_colon
                && !self.names_a_model(&part.line.name, true)
        };
        is_armed
            && self.layout == Layout::Free
            && !self.parts.is_empty()
            && self.parts.iter().all(is_companions)
    }

    /// WarOrgan has no headings, and gives a lone model one line that lists all its wargear.
    pub fn is_one_armed_model(&self) -> bool {
        let mut lines = self.lines().filter(|line| !line.is_note());
        let is_wargear = |line: &Line| line.bulleted && line.count.is_none() && !line.has_colon;
        self.line.is_set(Setting::Square)
            && self.layout == Layout::Free
            && lines.next().is_some_and(is_wargear)
            && lines.next().is_none()
    }

    /// Some models are wrapped in an uncounted choice, such as "Unit size".
    fn size(&self, part: &Branch) -> u64 {
        let inside = branches(part.under).filter(|inner| has_gear(inner) && !inner.line.is_note());
        let sizes = inside.filter_map(|inner| {
            inner
                .line
                .number()
                .or(self.names_a_model(&inner.line.name, true).then_some(1))
        });
        part.line.number().unwrap_or_else(|| sum(sizes).max(1))
    }

    fn names_a_model(&self, name: &str, is_squad: bool) -> bool {
        let (model, unit) = (Words::of_model(name), Words::of_model(&self.line.name));
        let is_named = model.is_part_of(&unit) || model.names_same_model(&unit);
        (is_named && !name.contains(','))
            || KNOWN.models.name(&model)
            || (is_squad && KNOWN.is_leader(&model))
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
        let (count, name) = words::numbered(item);
        self.names_a_model(name, is_squad)
            .then_some(count.unwrap_or(1))
    }

    pub fn enhancements(&self) -> impl Iterator<Item = &'a Line> {
        self.lines()
            .filter(|line| KNOWN.enhancements.name(&line.words))
    }

    pub fn wargear(&self, is_squad: bool) -> String {
        let mut wargear = Wargear::default();
        for line in self.enhancements() {
            add_items(&mut wargear, &line.rest, 1);
        }
        for item in self
            .inline()
            .filter(|item| self.inline_models(item, is_squad).is_none())
        {
            add_items(&mut wargear, item, 1);
        }
        // In the app, an uncounted line with a colon is a remark, in any language.
        let is_app = matches!(self.layout, Layout::Nested | Layout::Flattened);
        let is_remark = |line: &Line| {
            line.is_note() || (is_app && line.has_colon && line.count.is_none() && line.column <= 2)
        };
        for part in self.parts.iter().filter(|part| !is_remark(part.line)) {
            let is_model = self.is_model(part, is_squad);
            // BattleScribe's counts are totals, but New Recruit gives what each model has.
            let each = part
                .line
                .number()
                .filter(|_| self.layout != Layout::BattleScribe);
            // An unbulleted line in a squad is a choice such as "1 flamer, 7 rifles", which the models repeat.
            let is_choice = self.line.is_set(Setting::Square) && is_squad && !part.line.bulleted;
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
                .filter(|(_, line)| !line.is_note() || line.words.is("selections"))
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

    /// The items of a note such as "Categories:" in a full export.
    pub fn noted(&self, label: &str) -> Vec<Words> {
        let lines = self
            .parts
            .iter()
            .map(|part| part.line)
            .filter(|line| line.words.is(label));
        lines
            .flat_map(|line| words::items(&line.rest))
            .map(Words::of)
            .collect()
    }
}

fn has_gear(part: &Branch) -> bool {
    !part.under.is_empty() || !part.line.rest.is_empty()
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
    // A cost in the middle of a list of items parts it into a name and a rest.
    let is_list = line.cost.is_some() && !line.has_colon && !line.rest.starts_with("with ");
    let rest = unbracketed(&line.rest);
    if !rest.is_empty() && (is_holder || !is_list) {
        add_items(wargear, rest, each);
    } else if line.name.starts_with("with ") {
        add_items(wargear, &line.name, line.number().unwrap_or(1));
    } else if !is_holder {
        // The count of "2 cannons, tracks" is the first item's alone.
        let (first, others) = line
            .name
            .split_once(',')
            .filter(|_| !line.name.contains('('))
            .unwrap_or((&line.name, ""));
        add_items(wargear, first, line.number().unwrap_or(1));
        add_items(wargear, others, 1);
        add_items(wargear, rest.trim_start_matches("and "), 1);
    }
}

fn add_items(wargear: &mut Wargear, text: &str, each: u64) {
    // A tournament list says who carries what: "3 with Rifle, Knife".
    let (carriers, after) = words::numbered(text);
    let (each, text) = after
        .strip_prefix("with ")
        .map_or((each, text), |items| (carriers.unwrap_or(each), items));
    for item in words::items(text) {
        let mut amounts = price::amounts(item).into_iter();
        let cost = amounts
            .find(|amount| amount.setting != Setting::Loose || amount.measure == Measure::Points);
        let item = cost.map_or(item, |cost| &item[..cost.at.start]);
        // New Recruit spells a choice out after its name: "Two cannons (2x Cannon)".
        let spelt_out = item
            .strip_suffix(')')
            .and_then(|item| item.split_once(" ("))
            .map(|(_, inside)| inside);
        let parts =
            spelt_out.filter(|inside| inside.contains(',') || words::counted(inside).0.is_some());
        for part in words::items(parts.unwrap_or(item)) {
            wargear.add(part.split('[').next().unwrap_or_default(), each);
        }
    }
}
