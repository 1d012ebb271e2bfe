//! Sorts the lines of a text list into headings, entries with their details, and totals, by how they are laid out.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::line::Line;
use super::mail::Typed;
use super::price::{self, Amount, Notation, Setting, has_points, pattern};
use super::{markup, sums};
use crate::import::vocabulary::KNOWN;
use crate::import::words::Words;

/// Few units have options that cost as much.
const LEAST_ARMY: f64 = 400.0;

/// An app signs off with its version, in every language.
static VERSION: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bv[0-9]+\.[0-9]+\.[0-9]+"));

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A unit, if it has points and its sums do not show it to be something else.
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

    /// Nothing shows that it is a unit: no count, models, wargear or keywords.
    pub fn is_bare(&self) -> bool {
        let describes = |detail: &Line| {
            detail.bulleted
                || detail.count.is_some()
                || (detail.is_note() && !detail.words.is("rules"))
        };
        self.line.count.is_none()
            && self.line.slot.is_empty()
            && !self.details.iter().any(describes)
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
            is_indented && self.line.cost.is_some() && !(line.follows_gap && self.is_bare())
        } else {
            let runs_on = !line.follows_gap && !line.has_amount;
            indent > 0 || line.bulleted || line.cost.is_some() || line.count.is_some() || runs_on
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

pub struct Total {
    pub points: f64,
    pub at: Range<usize>,
}

#[derive(Default)]
pub struct Outline {
    pub blocks: Vec<Block>,
    /// The greatest that a line calls a total. Any other is a section's, or of something else.
    pub total: Option<Total>,
    /// Every number in a tournament header, where a total may have any name.
    pub header_numbers: Vec<f64>,
    /// The first line with points after the closing line: a second list, or chatter.
    pub sequel: Option<Range<usize>>,
    /// The app's closing line.
    pub footer: Option<Words>,
    /// The last block may still take details.
    is_open: bool,
}

impl Outline {
    pub fn of(lines: &[Typed], notation: Notation) -> Self {
        let mut outline = Self::default();
        let mut follows_gap = true;
        for (at, raw) in lines {
            if raw.trim().is_empty() || raw.trim() == "```" {
                follows_gap = true;
            } else if let Some(line) = Line::parse(raw, notation) {
                outline.take(
                    Line {
                        at: at.clone(),
                        follows_gap,
                        ..line
                    },
                    raw,
                );
                follows_gap = false;
            }
            if outline.sequel.is_some() {
                break;
            }
        }
        outline.lift_units_from_title(lines);
        outline
    }

    /// Units in bullets, straight under a title with points, look like the options of one huge unit.
    fn lift_units_from_title(&mut self, lines: &[Typed]) {
        let [title] = &mut self.blocks[..] else {
            return;
        };
        let priced = title.details.iter().filter_map(Line::points);
        let (count, sum) = (priced.clone().count(), priced.sum());
        let is_size = |points| sums::same(points, sum) || sums::is_game_size(points);
        let is_title = title.line.count.is_none() && title.price().is_some_and(is_size);
        if is_title && count > 2 && sum >= LEAST_ARMY {
            self.is_open = false;
            let mut details = std::mem::take(&mut title.details).into_iter().peekable();
            for (at, raw) in lines {
                if let Some(line) = details.next_if(|line| line.at == *at) {
                    self.take(line, raw);
                }
            }
        }
    }

    fn take(&mut self, line: Line, raw: &str) {
        let is_open = std::mem::take(&mut self.is_open);
        let is_label = line.frame > 0 || (line.has_colon && Amount::parse(&line.rest).is_some());
        let is_total =
            KNOWN.is_total(&line.words) || (is_label && KNOWN.mentions_total(&line.words));
        let signs_off =
            KNOWN.footers.begin(&line.words) || (VERSION.is_match(raw) && !has_points(raw));
        if signs_off {
            let has_units = self.blocks.iter().any(|block| block.price().is_some());
            self.footer = has_units.then_some(line.words);
        } else if self.footer.is_some() {
            self.sequel = line.points().map(|_| line.at);
        } else if is_total || line.words.is_empty() {
            self.take_amount(&line, raw, is_open);
        } else if line.frame == 1 && is_header(&line, raw) {
            self.header_numbers.extend(stated_number(&line, raw));
        } else if line.name.starts_with('&') || is_limit(&line) {
            // The header goes on, or says what the army may cost.
        } else if let Some(open) = self.blocks.last_mut().filter(|open| {
            is_open
                && open.takes(&line)
                && (role(&line, raw) == Role::Entry
                    || line.column > open.line.column + 1
                    || line.is_note())
        }) {
            open.add_detail(line);
            self.is_open = true;
        } else if !line.is_note() || line.points().is_some() {
            let role = role(&line, raw);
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
        let Some(points) = stated_number(line, raw) else {
            return;
        };
        let is_first_line = self.blocks.len() == 1;
        match self.blocks.last_mut() {
            Some(open)
                if is_open
                    && line.frame == 0
                    && !line.follows_gap
                    && open.line.cost.is_none()
                    && !(is_first_line && open.is_bare() && !line.words.is_empty()) =>
            {
                open.line.set_cost(points);
                self.is_open = true;
            }
            _ if self
                .total
                .as_ref()
                .is_some_and(|total| total.points > points) => {}
            _ => {
                self.total = Some(Total {
                    points,
                    at: line.at.clone(),
                })
            }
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

fn stated_number(line: &Line, raw: &str) -> Option<f64> {
    let plain = markup::plain(raw);
    let after_colon = plain
        .rsplit_once(':')
        .and_then(|(_, value)| Amount::parse(value.trim_end_matches(['+', ' '])));
    let amounts = after_colon.into_iter().chain(price::amounts(&plain));
    let mut points = amounts.filter(|amount| amount.is_points(Notation::Unnamed));
    points.next().map(|amount| amount.number).or(line.points())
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
