//! Sorts the lines of a text list into headings, entries with their details, and totals, by how they are laid out.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::line::{Count, Line};
use super::markup;
use super::price::{self, Amount, Notation, Setting, has_points};
use crate::import::pattern;
use crate::import::vocabulary::KNOWN;

static QUOTING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:>\s?)+"));
static STRUCK_OUT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[-*• ]*~~\w[^~]*\S~~\s*$"));
/// An app signs off with its version, in every language.
static VERSION: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bv[0-9]+\.[0-9]+\.[0-9]+"));

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A unit, if it has points.
    Entry,
    Heading,
    /// A title or a detachment: a heading over headings.
    Banner,
}

pub struct Block {
    pub role: Role,
    pub line: Line,
    pub details: Vec<Line>,
}

impl Block {
    /// The points of an entry.
    pub fn price(&self) -> Option<f64> {
        self.line.points().filter(|_| self.role == Role::Entry)
    }

    pub fn is_unit(&self) -> bool {
        self.price().is_some()
    }

    /// Its points, as those of a title or a heading.
    pub fn total(&self) -> Option<Total> {
        Some(Total {
            points: self.line.points()?,
            at: self.line.at.clone(),
        })
    }

    /// It has models, wargear or keywords under it.
    pub fn is_described(&self) -> bool {
        self.details.iter().any(|detail| {
            detail.bulleted
                || detail.count.is_some()
                || (detail.is_note() && !detail.words.is("rules"))
        })
    }

    /// Nothing shows that it is a unit.
    pub fn is_bare(&self) -> bool {
        self.line.count.is_none() && self.line.slot.is_empty() && !self.is_described()
    }

    /// The points on the lines under it.
    pub fn options_cost(&self) -> f64 {
        let cost = |line: &Line| Some(line.cost.as_ref()?.number + line.other_costs);
        self.details.iter().filter_map(cost).sum()
    }

    pub fn has_keywords(&self) -> bool {
        self.details.iter().any(|line| line.words.is("categories"))
    }

    fn takes(&self, line: &Line) -> bool {
        let indent = line.column.saturating_sub(self.line.column);
        if line.is_note() {
            true
        } else if line.points().is_some() {
            // One stray space before a unit is common in pasted text.
            let is_indented =
                indent > usize::from(!line.bulleted) || (line.bulleted && !self.line.bulleted);
            // "+ 10x Wardens (150pts)" under their leader costs too much to be part of the leader.
            let is_attached = line.count.is_some() && line.points() > self.line.points();
            is_indented
                && self.line.cost.is_some()
                && !is_attached
                && !(line.follows_gap && self.is_bare())
        } else {
            let runs_on = !line.follows_gap && !line.has_amount;
            // "10 Wardens" in a paragraph of its own is a unit that lacks its points.
            let stands_alone = line.follows_gap
                && self.details.is_empty()
                && matches!(line.count, Some(Count::Plain(_)));
            let is_counted = line.count.is_some() && !stands_alone;
            indent > 0 || line.bulleted || line.cost.is_some() || is_counted || runs_on
        }
    }

    fn add_detail(&mut self, mut line: Line) {
        // Chat programs strip indents. A line left at the margin goes on from the one before it.
        if line.column <= self.line.column && !line.bulleted && !line.is_note() {
            line.column = self
                .details
                .last()
                .map_or(line.column, |before| before.column);
        }
        if !line.is_prose() {
            self.details.push(line);
        }
    }
}

#[derive(Clone)]
pub struct Total {
    pub points: f64,
    pub at: Range<usize>,
}

#[derive(Default)]
pub struct Outline {
    pub blocks: Vec<Block>,
    /// The lines that are called a total, or hold points alone.
    pub totals: Vec<Total>,
    /// Every number in a tournament header, where a total may have any name.
    pub header_numbers: Vec<Total>,
    /// How many blocks come before that header.
    pub header_at: Option<usize>,
    /// The closing lines of an app. Nothing after the first is read.
    pub sign_offs: Vec<Line>,
    /// The lines that seem to have points, and were given none.
    pub unused: Vec<Range<usize>>,
    /// The last block may still take details.
    is_open: bool,
}

impl Outline {
    pub fn of(text: &str, notation: Notation) -> Self {
        let mut outline = Self::default();
        let first_cost = text.lines().find(|line| has_points(line));
        let is_quoted = first_cost.is_none_or(|line| line.starts_with('>'));
        let mut start = 0;
        let mut follows_gap = true;
        for raw in text.split('\n') {
            let at = start..start + raw.len();
            start = at.end + 1;
            let marks = QUOTING.find(raw).filter(|_| is_quoted);
            let raw = &raw[marks.map_or(0, |marks| marks.end())..];
            if raw.trim().is_empty() || raw.trim() == "```" {
                follows_gap = true;
            } else if STRUCK_OUT.is_match(raw) && has_points(raw) {
                outline.unused.push(at);
            } else if let Some(mut line) = Line::parse(raw, notation) {
                line.at = at;
                line.is_quoted = raw.starts_with('>');
                line.follows_gap = std::mem::take(&mut follows_gap);
                outline.take(line, raw);
            }
        }
        outline
    }

    pub fn units(&self) -> impl Iterator<Item = &Block> + Clone {
        self.blocks.iter().filter(|block| block.is_unit())
    }

    pub fn is_signed(&self) -> bool {
        !self.sign_offs.is_empty()
    }

    /// A bare line with no points, straight above a unit, may be a heading in any language.
    pub fn may_be_heading(&self, index: usize) -> bool {
        let block = &self.blocks[index];
        let leads_on = self.blocks.get(index + 1).is_some_and(Block::is_unit);
        leads_on && block.is_bare() && !block.line.has_amount
    }

    fn take(&mut self, line: Line, raw: &str) {
        let is_label = line.frame > 0 || (line.has_colon && Amount::parse(&line.rest).is_some());
        let is_total =
            KNOWN.is_total(&line.words) || (is_label && KNOWN.mentions_total(&line.words));
        let is_header = line.frame == 1 && is_header(&line, raw);
        let has_version = VERSION.is_match(raw) && !has_points(raw);
        let is_open = std::mem::take(&mut self.is_open);
        if is_header {
            self.header_at.get_or_insert(self.blocks.len());
        }
        if KNOWN.footers.begin(&line.words) || (has_version && !self.is_signed()) {
            if self.units().next().is_some() {
                self.sign_offs.push(line);
            }
        } else if self.is_signed() {
            self.unused.extend(line.looks_priced.then_some(line.at));
        } else if is_total || line.words.is_empty() || KNOWN.points.name(&line.words) {
            self.take_amount(&line, raw, is_open);
        } else if is_header {
            self.header_numbers.extend(stated(&line, raw));
        } else if !line.name.starts_with('&') && !is_limit(&line) {
            // Neither the rest of a header, nor what the army may cost.
            self.take_entry(line, raw, is_open);
        }
    }

    fn take_entry(&mut self, line: Line, raw: &str, is_open: bool) {
        let role = role(&line, raw);
        let owner = self.blocks.last_mut().filter(|open| {
            let is_inside = role == Role::Entry || line.column > open.line.column + 1;
            is_open && open.takes(&line) && (is_inside || line.is_note())
        });
        let is_in_unit = owner.as_ref().is_some_and(|owner| owner.is_unit());
        let is_counted = line.points().is_some() || (line.cost.is_some() && is_in_unit);
        if line.looks_priced && !is_counted {
            self.unused.push(line.at.clone());
        }
        if line.is_stats {
            self.is_open = is_open;
        } else if let Some(owner) = owner {
            owner.add_detail(line);
            self.is_open = true;
        } else if !line.is_note() || line.points().is_some() {
            self.is_open = role == Role::Entry;
            self.blocks.push(Block {
                role,
                line,
                details: Vec::new(),
            });
        }
    }

    /// A total, or points on a line of their own. Under a name that has no points yet, they are that unit's.
    fn take_amount(&mut self, line: &Line, raw: &str, is_open: bool) {
        let Some(total) = stated(line, raw) else {
            return;
        };
        let is_first_line = self.blocks.len() == 1;
        let unpriced = self.blocks.last_mut().filter(|open| {
            let is_title = is_first_line && open.is_bare() && !line.words.is_empty();
            let is_joined = is_open && line.frame == 0 && !line.follows_gap;
            is_joined && open.line.cost.is_none() && !is_title
        });
        match unpriced {
            Some(unit) => {
                unit.line.set_cost(total.points);
                self.is_open = true;
            }
            None => self.totals.push(total),
        }
    }
}

/// A line of a tournament header, such as "+ DETACHMENT: ...", is not closed as a heading is.
fn is_header(line: &Line, raw: &str) -> bool {
    line.has_colon && raw.trim_start().starts_with('+') && !raw.trim_end().ends_with('+')
}

fn is_limit(line: &Line) -> bool {
    let is_label = line.has_colon && line.rest.is_empty() && line.slot.is_empty();
    KNOWN.limits.begin(&line.words) || (is_label && KNOWN.limits.occur_in(&line.words))
}

fn stated(line: &Line, raw: &str) -> Option<Total> {
    let plain = markup::plain(raw);
    let after_colon = plain
        .rsplit_once(':')
        .and_then(|(_, value)| Amount::parse(value.trim_end_matches(['+', ' '])));
    let amounts = after_colon.into_iter().chain(price::amounts(&plain));
    let mut points = amounts.filter(|amount| amount.is_points(Notation::Unnamed));
    Some(Total {
        points: points
            .next()
            .map(|amount| amount.number)
            .or(line.points())?,
        at: line.at.clone(),
    })
}

fn role(line: &Line, raw: &str) -> Role {
    let is_plain = line.rest.is_empty() && line.count.is_none() && line.slot.is_empty();
    let is_known = KNOWN.is_heading(&line.words) || KNOWN.settings_headings.name(&line.words);
    let is_shouted = line.name.chars().all(|c| c.is_uppercase() || c == ' ') && line.name.len() > 3;
    let is_set_off = is_shouted || (line.has_colon && line.follows_gap);
    // A forum post may set each unit as a Markdown heading, but puts no sum in square brackets.
    let is_styled_unit =
        raw.starts_with('#') && line.cost.is_some() && !line.is_set(Setting::Square) && !is_known;
    match line.frame {
        2.. => Role::Banner,
        1 if !is_styled_unit => Role::Heading,
        0 if is_plain && (is_known || (is_set_off && line.cost.is_none() && !line.bulleted)) => {
            Role::Heading
        }
        _ => Role::Entry,
    }
}
