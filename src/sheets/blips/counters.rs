//! Counters laid out on pages, in millimetres from the top left of the room under the header.

use serde::Serialize;

use super::lists::Side;
use crate::campaign::print::BlipShape;
use crate::problem::Problem;
use crate::rules::Rules;
use crate::sheets::kit::Sheet;
use crate::sheets::options::BlipSettings;
use crate::sheets::page::Page;
use crate::sheets::{heraldry, lettering, page};

const HEADING: f64 = 6.0;
/// Between one round counter's bleed and the next one's.
const GAP: f64 = 0.4;
/// Crop marks start this far outside the bleed, and are this long.
const MARK_GAP: f64 = 0.7;
const MARK: f64 = 2.5;

struct Counter<'a> {
    number: usize,
    /// The unit, for a fold-over counter.
    name: Option<&'a str>,
}

#[derive(Serialize)]
struct CounterPage {
    title: &'static str,
    first: bool,
    player: usize,
    shape: BlipShape,
    bleed: f64,
    blocks: Vec<Block>,
}

/// Counters of one size.
#[derive(Serialize)]
struct Block {
    heading: Heading,
    y: f64,
    size: f64,
    strips: Vec<Strip>,
    marks: Vec<[(f64, f64); 2]>,
}

#[derive(Clone, Serialize)]
struct Heading {
    title: String,
    note: String,
}

#[derive(Serialize)]
struct Strip {
    left: f64,
    width: f64,
    front: f64,
    fold: Option<f64>,
    back: Option<f64>,
    counters: Vec<Placed>,
}

#[derive(Serialize)]
struct Placed {
    x: f64,
    number: usize,
    underline: bool,
    name: Option<lettering::Fitted>,
}

pub fn plain(
    side: &Side<'_>,
    [small, large]: [usize; 2],
    settings: &BlipSettings,
    page: &Page,
    rules: &Rules,
) -> Result<Vec<Sheet>, Problem> {
    let numbered = |numbers: std::ops::RangeInclusive<usize>| {
        numbers
            .map(|number| Counter { number, name: None })
            .collect()
    };
    Sheets::new(side, settings, page, false).lay(
        [numbered(1..=small), numbered(small + 1..=small + large)],
        rules,
    )
}

/// In the order of their numbers, so that the page itself does not follow the list.
pub fn folded(
    side: &Side<'_>,
    settings: &BlipSettings,
    page: &Page,
    rules: &Rules,
) -> Result<Vec<Sheet>, Problem> {
    let of_size = |is_large: bool| {
        let units = side
            .lists
            .iter()
            .flat_map(|list| &list.units)
            .filter(|unit| unit.large == is_large);
        let mut counters: Vec<Counter<'_>> = units
            .filter_map(|unit| {
                Some(Counter {
                    number: unit.number?,
                    name: Some(&unit.name),
                })
            })
            .collect();
        counters.sort_by_key(|counter| counter.number);
        counters
    };
    Sheets::new(side, settings, page, true).lay([of_size(false), of_size(true)], rules)
}

/// Whether a number reads as a different one upside down.
fn needs_underline(number: usize) -> bool {
    let upright = number.to_string();
    let turned = |digit: char| Some(['0', '1', '9', '8', '6']["01689".find(digit)?]);
    let turned: Option<String> = upright.chars().rev().map(turned).collect();
    turned.is_some_and(|turned| turned != upright && !turned.starts_with('0'))
}

struct Sheets<'a> {
    settings: &'a BlipSettings,
    player: usize,
    is_folded: bool,
    width: f64,
    height: f64,
    /// The blocks of each page, and how far down the last page is filled.
    pages: Vec<Vec<Block>>,
    y: f64,
}

impl<'a> Sheets<'a> {
    fn new(side: &Side<'_>, settings: &'a BlipSettings, page: &Page, is_folded: bool) -> Self {
        let name = if heraldry::fits_header(side.name) {
            0.0
        } else {
            2.0 + 4.6 * lettering::lines(side.name, 10.0, page.width() - 10.0)
        };
        let height = page.height() - page::RULER - name - 0.5;
        Self {
            settings,
            player: side.player,
            is_folded,
            width: page.width(),
            height,
            pages: Vec::new(),
            y: f64::MAX,
        }
    }

    fn lay(mut self, groups: [Vec<Counter<'_>>; 2], rules: &Rules) -> Result<Vec<Sheet>, Problem> {
        let kinds: Vec<&str> = rules
            .fog
            .large_kinds
            .iter()
            .map(|kind| kind.key())
            .collect();
        let notes = [
            format!("up to {} models", rules.fog.large_over),
            format!(
                "more than {} models, or a {} unit",
                rules.fog.large_over,
                kinds.join(" or ")
            ),
        ];
        for (((counters, size), word), note) in groups
            .iter()
            .zip(self.settings.sizes)
            .zip(["Small", "Large"])
            .zip(notes)
        {
            let note = if self.is_folded {
                "cut out each strip, fold it on the dashed line, glue it, then cut".to_owned()
            } else {
                note
            };
            self.lay_size(
                counters,
                size,
                Heading {
                    title: format!("{word} · {} mm", (size * 100.0).round() / 100.0),
                    note,
                },
            )?;
        }
        let settings = self.settings;
        let title = if self.is_folded {
            "Fold-over blips"
        } else {
            "Blips"
        };
        let sheet = |(index, blocks): (usize, Vec<Block>)| {
            let data = &CounterPage {
                title,
                first: index == 0,
                player: self.player,
                shape: settings.shape,
                bleed: settings.bleed,
                blocks,
            };
            Sheet::new("blips", title, data)
        };
        Ok(self.pages.into_iter().enumerate().map(sheet).collect())
    }

    fn lay_size(
        &mut self,
        mut counters: &[Counter<'_>],
        size: f64,
        heading: Heading,
    ) -> Result<(), Problem> {
        let bleed = self.settings.bleed;
        let is_square = self.settings.shape == BlipShape::Square;
        // Squares share their cut lines, so their bleed and crop marks go round a whole block.
        let (pitch, border) = if is_square {
            (size, bleed + MARK_GAP + MARK)
        } else {
            (size + 2.0 * bleed + GAP, 0.0)
        };
        let row = if self.is_folded {
            2.0 * pitch + if is_square { 0.0 } else { 2.0 }
        } else {
            pitch
        };
        let rows_in = |room: f64| ((room - HEADING - 2.0 * border) / row).max(0.0) as usize;
        let across = ((self.width - 2.0 * border) / pitch) as usize;
        if !counters.is_empty() && (across == 0 || rows_in(self.height) == 0) {
            return Err(
                Problem::error(format!("a blip of {size} mm is too big for this paper"))
                    .hint("choose a smaller size of blip, or bigger paper"),
            );
        }
        while !counters.is_empty() {
            if rows_in(self.height - self.y) == 0 {
                self.pages.push(Vec::new());
                self.y = 0.0;
            }
            let (now, later) =
                counters.split_at((across * rows_in(self.height - self.y)).min(counters.len()));
            let left = (self.width - across as f64 * pitch) / 2.0;
            let top = self.y + HEADING + border;
            let strips: Vec<Strip> = now
                .chunks(across)
                .zip(0..)
                .map(|(strip, index)| {
                    self.strip(strip, size, pitch, (left, top + f64::from(index) * row))
                })
                .collect();
            let bottom = top + strips.len() as f64 * row;
            let marks = if is_square {
                crop_marks(
                    (left, top),
                    size,
                    bleed,
                    across.min(now.len()),
                    ((bottom - top) / size).round() as usize,
                )
            } else {
                Vec::new()
            };
            let block = Block {
                heading: heading.clone(),
                y: self.y,
                size,
                strips,
                marks,
            };
            if let Some(page) = self.pages.last_mut() {
                page.push(block);
            }
            self.y = bottom + border + 1.0;
            counters = later;
        }
        Ok(())
    }

    /// A row of counters. Folded, each back is its own front mirrored in the fold line.
    fn strip(
        &self,
        counters: &[Counter<'_>],
        size: f64,
        pitch: f64,
        (left, top): (f64, f64),
    ) -> Strip {
        let counter = |(counter, index): (&Counter<'_>, u32)| Placed {
            x: left + (f64::from(index) + 0.5) * pitch,
            number: counter.number,
            underline: needs_underline(counter.number),
            name: counter.name.map(|name| self.name(name, size)),
        };
        Strip {
            left,
            width: counters.len() as f64 * pitch,
            front: top + pitch / 2.0,
            fold: self.is_folded.then_some(top + pitch),
            back: self.is_folded.then_some(top + 1.5 * pitch),
            counters: counters.iter().zip(0..).map(counter).collect(),
        }
    }

    /// A name too long for its counter keeps its start and its end, which is where repeats are numbered.
    fn name(&self, name: &str, size: f64) -> lettering::Fitted {
        let (width, height) = if self.settings.shape == BlipShape::Square {
            (size - 3.0, size - 3.0)
        } else {
            (0.76 * size, 0.58 * size)
        };
        let room = |points: f64| vec![width; (height / lettering::pitch(points)) as usize];
        let characters: Vec<char> = name.chars().collect();
        let shortened = (1..characters.len() / 2).rev().map(|keep| {
            characters[..keep]
                .iter()
                .chain(&['…'])
                .chain(&characters[characters.len() - keep..])
                .collect()
        });
        let fitted = [name.to_owned()]
            .into_iter()
            .chain(shortened)
            .find_map(|text: String| {
                lettering::fit(&text, 0.34 * size, |points| {
                    if points > 0.3 * size {
                        room(points)
                    } else {
                        Vec::new()
                    }
                })
                .or_else(|| lettering::fit(&text, 0.3 * size, room))
            });
        fitted.unwrap_or(lettering::Fitted {
            lines: vec!["…".to_owned()],
            size: lettering::SMALLEST,
        })
    }
}

/// A mark at both ends of every cut, clear of the bleed.
fn crop_marks(
    (left, top): (f64, f64),
    size: f64,
    bleed: f64,
    across: usize,
    down: usize,
) -> Vec<[(f64, f64); 2]> {
    let right = left + across as f64 * size;
    let bottom = top + down as f64 * size;
    let near = bleed + MARK_GAP;
    let upright = (0..=across)
        .map(|cut| left + cut as f64 * size)
        .flat_map(|x| {
            [
                [(x, top - near), (x, top - near - MARK)],
                [(x, bottom + near), (x, bottom + near + MARK)],
            ]
        });
    let level = (0..=down).map(|cut| top + cut as f64 * size).flat_map(|y| {
        [
            [(left - near, y), (left - near - MARK, y)],
            [(right + near, y), (right + near + MARK, y)],
        ]
    });
    upright.chain(level).collect()
}
