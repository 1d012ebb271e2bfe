//! Sorts the lines of a text export into titles, totals, headings, units and their details.

use std::ops::Range;

use super::line::{self, Bracket, Line};
use crate::import::kinds;
use crate::import::words::Words;
use crate::limits;
use crate::problem::Source;

const BATTLE_SIZES: &[&str] = &[
    "combat patrol",
    "incursion",
    "strike force",
    "onslaught",
    "boarding patrol",
];
const SETTINGS_HEADINGS: &[&str] = &[
    "configuration",
    "stratagem",
    "allegiance",
    "rite of war",
    "army configuration",
];
const SETTINGS: &[&str] = &[
    "battle size",
    "detachment",
    "stratagem",
    "show hide option",
    "gametype",
    "game type",
    "rite of war",
    "allegiance",
];
/// Lines that belong to the unit above although they start at the margin.
const NOTES: &[&str] = &[
    "selections",
    "enhancement",
    "categories",
    "rules",
    "profiles",
    "abilities",
    "attached",
    "attached as",
    "attached to",
    "leading",
    "unit",
    "weapon",
    "psyker",
    "psychic power",
    "ranged weapon",
    "melee weapon",
    "transport",
    "wound track",
];

pub struct Entry {
    pub line: Line,
    pub heading: Words,
    pub details: Vec<Line>,
}

impl Entry {
    pub fn is_setting(&self) -> bool {
        self.heading.is_any(SETTINGS_HEADINGS) || self.line.words.starts_with_any(SETTINGS)
    }

    fn add_detail(&mut self, mut line: Line) {
        // Chat programs strip indents. A line left at the margin goes on from the one before it.
        if line.column <= self.line.column && !line.bulleted && !is_note(&line) {
            line.column = self
                .details
                .last()
                .map_or(line.column, |before| before.column);
        }
        self.details.push(line);
    }

    fn is_bare(&self) -> bool {
        self.details.is_empty() && self.line.rest.is_empty() && self.line.count.is_none()
    }
}

#[derive(Default)]
pub struct Outline {
    pub title: Option<String>,
    pub entries: Vec<Entry>,
    /// Lines where a unit would be, but without points.
    pub strays: Vec<Line>,
    pub total: Option<(f64, Range<usize>)>,
    pub unit_count: Option<usize>,
    /// The app's closing line is there, so nothing was cut from the end.
    pub has_footer: bool,
    /// The first line with points after the closing line: a second list, or chatter.
    pub sequel: Option<Range<usize>>,
    pub format: Option<&'static str>,
    has_ended: bool,
    force_totals: Option<(f64, Range<usize>)>,
    heading: Option<Words>,
    /// The last entry may still take details.
    is_open: bool,
}

impl Outline {
    /// Stops reading at a sequel, or once the list is sure to be refused for its number of units.
    pub fn of(source: &Source) -> Self {
        let mut outline = Self::default();
        let (mut start, mut units) = (0, 0);
        for raw in source.text.split('\n') {
            let before = outline.entries.len();
            if let Some(line) = Line::parse(raw, start) {
                outline.take(line, raw.trim_start().starts_with('#'));
            }
            start += raw.len() + 1;
            units += outline
                .entries
                .iter()
                .skip(before)
                .filter(|entry| !entry.is_setting())
                .count();
            if outline.sequel.is_some() || units > 2 * limits::UNITS_IN_ARMY {
                break;
            }
        }
        outline.find_unmarked_title();
        outline.total = outline.total.take().or(outline.force_totals.take());
        outline
    }

    fn take(&mut self, line: Line, is_markdown: bool) {
        let is_plain = line.rest.is_empty() && line.count.is_none() && !line.bulleted;
        let is_shouted =
            line.cost.is_none() && !line.name.contains(char::is_lowercase) && line.name.len() > 3;
        let open = self.entries.last_mut().filter(|_| self.is_open);
        if line
            .words
            .starts_with_any(&["exported with", "created with", "generated with"])
        {
            (self.has_footer, self.is_open, self.has_ended) =
                (true, false, !self.entries.is_empty());
        } else if self.has_ended && line.points().is_some() {
            self.sequel = Some(line.at);
        } else if let Some(entry) =
            open.filter(|entry| line.frame == 0 && is_detail(&line, &entry.line))
        {
            entry.add_detail(line);
        } else if line.words.is_any(&[
            "total",
            "total points",
            "total army points",
            "army total",
            "grand total",
        ]) {
            self.take_total(&line);
        } else if line.frame > 0 {
            self.take_framed(line, is_markdown);
        } else if is_plain
            && (is_shouted
                || kinds::is_heading(&line.words)
                || line.words.is_any(SETTINGS_HEADINGS))
        {
            self.start_section(line.words);
        } else if is_plain
            && line.points().is_some()
            && line.words.is_any(BATTLE_SIZES)
            && self.is_in_preamble()
        {
            self.format.get_or_insert("official app text");
            // Whatever stands above the title, such as a greeting, is no part of the list.
            if let Some(title) = std::mem::take(&mut self.entries).pop() {
                self.take_title(title.line);
            }
            self.start_section(Words::default());
        } else if line.points().is_some() && !line.name.starts_with('&') && !is_limit(&line) {
            self.is_open = true;
            self.entries.push(Entry {
                line,
                heading: self.heading.clone().unwrap_or_default(),
                details: Vec::new(),
            });
        } else {
            self.is_open = false;
            let among_units =
                self.heading.as_ref().is_some_and(kinds::is_heading) && !self.has_footer;
            let is_known =
                line.words.starts_with_any(SETTINGS) || line.words.starts_with_any(NOTES);
            if among_units && !line.bulleted && line.column == 0 && !is_known {
                self.strays.push(line);
            }
        }
    }

    fn is_in_preamble(&self) -> bool {
        self.entries.len() <= 1
            || (self.heading.is_none() && self.entries.iter().all(Entry::is_bare))
    }

    fn take_total(&mut self, line: &Line) {
        let points = line
            .points()
            .or_else(|| line::points(&line.rest))
            .or_else(|| line.rest.parse().ok());
        self.total = points
            .map(|points| (points, line.at.clone()))
            .or(self.total.take());
        self.has_footer |= !self.entries.is_empty();
        self.is_open = false;
        if line.words.has("army points") {
            self.format = Some("New Recruit text");
        }
    }

    fn take_framed(&mut self, line: Line, is_markdown: bool) {
        self.is_open = false;
        if line.words.is("number of units") {
            self.unit_count = line.rest.parse().ok();
        } else if line.frame == 1 && (!line.rest.is_empty() || line.name.contains(':')) {
            // A tournament header, such as "+ DETACHMENT: ...".
            self.format = Some("New Recruit text");
        } else {
            self.start_section(if line.frame == 1 {
                line.words.clone()
            } else {
                Words::default()
            });
            if line.frame > 1 {
                self.format.get_or_insert(if is_markdown {
                    "New Recruit text"
                } else {
                    "BattleScribe text"
                });
            }
            match (line.frame, line.points()) {
                (2, Some(points)) => self.force_totals.get_or_insert((0.0, line.at)).0 += points,
                (3.., _) if self.title.is_none() => self.take_title(line),
                _ => {}
            }
        }
    }

    /// A line with points before the first heading is the title, though it looks like a unit.
    fn start_section(&mut self, heading: Words) {
        if self.heading.is_none()
            && self.entries.len() <= 2
            && self.entries.iter().all(Entry::is_bare)
        {
            // A second such line is the size of the battle, in whatever language.
            if let Some(first) = std::mem::take(&mut self.entries).into_iter().next() {
                self.take_title(first.line);
            }
        }
        (self.heading, self.is_open) = (Some(heading), false);
    }

    /// With no headings, a title is known only by being the sum of the rest.
    fn find_unmarked_title(&mut self) {
        if let [first, rest @ ..] = self.entries.as_slice()
            && self.heading.is_none()
            && first.is_bare()
            && (rest.len() > 1 || rest.iter().any(|entry| !entry.is_bare()))
            && first.line.points() == rest.iter().map(|entry| entry.line.points()).sum()
        {
            let first = self.entries.remove(0);
            self.take_title(first.line);
        }
    }

    fn take_title(&mut self, line: Line) {
        self.total = self
            .total
            .take()
            .or(line.points().map(|points| (points, line.at)));
        if line.frame == 0
            && line
                .cost
                .is_some_and(|cost| cost.bracket == Bracket::Square)
        {
            self.format.get_or_insert("New Recruit text");
        }
        self.title = Some(line.name);
    }
}

/// Its points are what the army may cost, not what anything does.
fn is_limit(line: &Line) -> bool {
    line.words.starts_with_any(&["battle size", "points limit"])
}

fn is_detail(line: &Line, unit: &Line) -> bool {
    let indent = line.column.saturating_sub(unit.column);
    if line.points().is_some() {
        // One stray space before a unit is common in pasted text.
        return indent > usize::from(!line.bulleted)
            || line.words.starts_with_any(&["enhancement"]);
    }
    let is_counted = line.count.is_some() || line.name.starts_with(|c: char| c.is_ascii_digit());
    indent > 0 || line.bulleted || line.cost.is_some() || is_counted || is_note(line)
}

/// A line under a unit that is neither a model nor a piece of wargear.
pub fn is_note(line: &Line) -> bool {
    let label = Words::of(line.name.split(':').next().unwrap_or_default());
    let has_colon = !line.rest.is_empty() || line.name.contains(':');
    (line.words.is("warlord") && line.frame == 0) || (has_colon && label.is_any(NOTES))
}
