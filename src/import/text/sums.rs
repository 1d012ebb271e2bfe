//! Finds the lines that look like units but are not. A title, a size line, a heading and a total are known by their place
//! and their sums, in any language.

use super::line::Line;
use super::outline::{Block, Outline, Role, Total};
use crate::import::vocabulary::KNOWN;

/// Games are agreed in steps of this many points, from twice as many.
const SIZE_STEP: f64 = 250.0;
/// The search for sections gives up after this many tries.
const MOST_TRIES: usize = 20_000;
/// It recurses for each line with points, and no list with sections has more.
const MOST_LINES: usize = 600;

#[derive(Default)]
pub struct Findings {
    pub title: Option<String>,
    /// Lines that only their sum shows to be no unit, which might be chance.
    pub doubtful: Vec<Line>,
}

pub fn sum(blocks: &[Block]) -> f64 {
    blocks.iter().filter_map(Block::price).sum()
}

pub fn same(one: f64, other: f64) -> bool {
    (one - other).abs() < 0.5
}

/// Gives each block its true role, and the outline its total if no line was called one.
pub fn settle(outline: &mut Outline) -> Findings {
    let mut findings = Findings::default();
    let blocks = &mut outline.blocks;
    let mut stated = outline
        .header_numbers
        .iter()
        .copied()
        .chain(outline.total.as_ref().map(|total| total.points));
    if let Some(points) = stated.find(|&points| same(points, sum(blocks))) {
        outline.total = Some(Total { points, at: 0..0 });
    } else {
        find_sections(blocks);
        find_preamble(blocks, &mut findings);
        if outline.total.is_none() {
            outline.total = find_last_total(blocks, &mut findings);
        }
    }
    let title = title(blocks);
    findings.title = title.map(|title| title.name.clone());
    let in_title = title.and_then(|title| {
        Some(Total {
            points: title.points()?,
            at: title.at.clone(),
        })
    });
    let totals = [outline.total.take(), in_title, forces_total(blocks)];
    let mut totals: Vec<Total> = totals.into_iter().flatten().collect();
    // A title may give the size of the game, and a total may be a section's.
    totals.sort_by_key(|total| !same(total.points, sum(blocks)));
    outline.total = totals.into_iter().next();
    findings
}

/// Of the banners above the first unit, the one with the army's points. Or else the one before the size line.
fn title(blocks: &[Block]) -> Option<&Line> {
    let above = blocks.iter().take_while(|block| block.price().is_none());
    let banners = above.filter(|block| block.role == Role::Banner && block.line.frame != 2);
    let lines: Vec<&Line> = banners
        .map(|block| &block.line)
        .filter(|line| !KNOWN.battle_sizes.name(&line.words))
        .collect();
    let exact = lines.iter().find(|line| {
        line.points()
            .is_some_and(|points| same(points, sum(blocks)))
    });
    exact.or(lines.first()).copied()
}

fn forces_total(blocks: &[Block]) -> Option<Total> {
    let forces = || {
        blocks
            .iter()
            .map(|block| &block.line)
            .filter(|line| line.frame == 2 && line.points().is_some())
    };
    Some(Total {
        at: forces().next()?.at.clone(),
        points: forces().filter_map(Line::points).sum(),
    })
}

pub fn is_game_size(points: f64) -> bool {
    points >= 2.0 * SIZE_STEP && points % SIZE_STEP == 0.0
}

/// The bare lines at the top are a title or a size line if they are worth about as much as all that follows.
fn find_preamble(blocks: &mut [Block], findings: &mut Findings) {
    let is_opening = |block: &&Block| {
        block.role != Role::Heading && (block.price().is_none() || block.is_bare())
    };
    let opening = blocks.iter().take_while(is_opening).count();
    let priced: Vec<usize> = (0..opening)
        .filter(|&index| blocks[index].price().is_some())
        .take(3)
        .collect();
    let last = priced.iter().rev().find(|&&index| {
        let (block, below) = (&blocks[index], &blocks[index + 1..]);
        let (points, rest) = (block.price().unwrap_or_default(), sum(below));
        let units = || below.iter().filter(|block| block.price().is_some());
        let next = below
            .iter()
            .find(|next| next.role == Role::Heading || next.price().is_some());
        let stands_apart = next.is_some_and(|next| {
            next.role == Role::Heading || (next.line.follows_gap && !next.is_bare())
        });
        let is_first = index == priced[0];
        let is_sum = same(points, rest) && (stands_apart || (is_first && units().count() > 1));
        let is_near = points >= 0.75 * rest
            && (is_game_size(points) || stands_apart && is_first && points >= 2.0 * SIZE_STEP);
        let is_unit = KNOWN.characters.occur_in(&block.line.words) && !block.line.rest.is_empty();
        if is_sum && !stands_apart && !next.is_some_and(|next| next.line.follows_gap) && !is_unit {
            findings.doubtful.push(block.line.clone());
        }
        KNOWN.battle_sizes.name(&block.line.words)
            || (next.is_some() && !is_unit && (is_sum || is_near))
    });
    for &index in priced.iter().filter(|&index| Some(index) <= last) {
        blocks[index].role = Role::Banner;
    }
}

/// The last line is a total if it is the sum of two or more above it.
fn find_last_total(blocks: &mut [Block], findings: &mut Findings) -> Option<Total> {
    let index = blocks.iter().rposition(|block| block.price().is_some())?;
    let (above, [last, ..]) = blocks.split_at_mut(index) else {
        return None;
    };
    let points = last.price()?;
    let units = above.iter().filter(|block| block.price().is_some()).count();
    let is_confirmed = above
        .iter()
        .any(|block| block.role == Role::Banner && block.line.points() == Some(2.0 * points));
    if units < 2
        || !last.is_bare()
        || last.line.rest.contains(char::is_alphabetic)
        || !same(points, sum(above))
        || is_confirmed
    {
        return None;
    }
    last.role = Role::Banner;
    findings.doubtful.push(last.line.clone());
    Some(Total {
        points,
        at: last.line.at.clone(),
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Banner,
    Heading,
    Unit,
    /// A model or an option whose indent was lost.
    Part,
}

/// Looks for a reading in which every heading with points is the sum of the units under it.
struct Search<'a> {
    lines: Vec<&'a Block>,
    /// Without a heading that is known as one, the freedom to make parts would let any list fit.
    has_headings: bool,
    fits: Vec<Fit>,
    tries: usize,
}

fn find_sections(blocks: &mut Vec<Block>) {
    let is_priced = |block: &Block| block.role != Role::Banner && block.line.points().is_some();
    let lines: Vec<&Block> = blocks.iter().filter(|block| is_priced(block)).collect();
    let has_headings = lines.iter().any(|block| block.role == Role::Heading);
    let mut search = Search {
        lines,
        has_headings,
        fits: Vec::new(),
        tries: 0,
    };
    if search.lines.len() > MOST_LINES || !search.extend(0.0, 0.0) {
        return;
    }
    let mut fits = search.fits.into_iter();
    let mut unit = 0;
    for mut block in std::mem::take(blocks) {
        match is_priced(&block).then(|| fits.next()).flatten() {
            Some(Fit::Part) => {
                let column = blocks[unit].line.column + 4;
                let notes = block.details.iter_mut().filter(|line| line.is_note());
                notes.for_each(|line| line.column = column + 2);
                blocks[unit].details.push(Line {
                    column,
                    bulleted: true,
                    ..block.line
                });
                blocks[unit].details.append(&mut block.details);
                continue;
            }
            Some(Fit::Banner) => block.role = Role::Banner,
            Some(Fit::Heading) => block.role = Role::Heading,
            Some(Fit::Unit) => unit = blocks.len(),
            None => {}
        }
        blocks.push(block);
    }
}

impl Search<'_> {
    /// `left` is what the open section still lacks, and `room` what the last unit's parts may still cost.
    fn extend(&mut self, left: f64, room: f64) -> bool {
        let index = self.fits.len();
        let Some(&block) = self.lines.get(index) else {
            return same(left, 0.0) && self.is_convincing();
        };
        self.tries += 1;
        let points = self.points(index);
        let is_entry = block.role == Role::Entry;
        let may_head =
            same(left, 0.0) && (!is_entry || (block.is_bare() && block.line.rest.is_empty()));
        let repeats_heading = self.fits.last() == Some(&Fit::Heading)
            && self.lines[index - 1].line.words == block.line.words;
        // A browser's copy may have empty lines anywhere. Elsewhere one starts a new unit.
        let is_joined =
            !block.line.follows_gap || self.last_unit().is_some_and(Block::has_keywords);
        let may_be_part = self.has_headings && is_entry && is_joined && points <= room;
        let unit = (
            Fit::Unit,
            is_entry && points < left + 0.5 && !repeats_heading,
            left - points,
            points,
        );
        let part = (Fit::Part, may_be_part, left, room - points);
        // Where units list their keywords, a line without any is more likely a part.
        let is_lesser = !block.has_keywords() && self.last_unit().is_some_and(Block::has_keywords);
        let [first, second] = if is_lesser {
            [part, unit]
        } else {
            [unit, part]
        };
        let heading = (Fit::Heading, may_head, points, 0.0);
        let banner = (Fit::Banner, may_head && is_entry, 0.0, 0.0);
        let choices = if self.opens_force(index) {
            [banner, heading, first, second]
        } else {
            [heading, first, second, banner]
        };
        for (fit, is_possible, left, room) in choices {
            if is_possible && self.tries < MOST_TRIES {
                self.fits.push(fit);
                if self.extend(left, room) {
                    return true;
                }
                self.fits.pop();
            }
        }
        false
    }

    fn points(&self, index: usize) -> f64 {
        self.lines[index].line.points().unwrap_or_default()
    }

    fn last_unit(&self) -> Option<&Block> {
        Some(self.lines[self.fits.iter().rposition(|&fit| fit == Fit::Unit)?])
    }

    fn opens_force(&self, index: usize) -> bool {
        let is_on_top = self.has_headings && self.fits.iter().all(|&fit| fit == Fit::Banner);
        is_on_top
            || self.lines.get(index + 1).is_some_and(|next| {
                next.role == Role::Heading && self.points(index + 1) <= self.points(index)
            })
    }

    /// Each banner must be the sum of the next few headings, or a game's size. Unknown headings must come in numbers.
    fn is_convincing(&self) -> bool {
        let of =
            |wanted: Fit| (0..self.fits.len()).filter(move |&index| self.fits[index] == wanted);
        let banners_add_up = of(Fit::Banner).all(|banner| {
            let mut running =
                of(Fit::Heading)
                    .filter(|&heading| heading > banner)
                    .scan(0.0, |sum, heading| {
                        *sum += self.points(heading);
                        Some(*sum)
                    });
            let is_on_top = self.fits[..banner].iter().all(|&fit| fit == Fit::Banner);
            (is_on_top && is_game_size(self.points(banner)))
                || running.any(|sum| same(sum, self.points(banner)))
        });
        let headings = of(Fit::Heading).count();
        banners_add_up && (self.has_headings || (headings > 1 && of(Fit::Unit).count() > headings))
    }
}
