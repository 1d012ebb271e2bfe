//! What is written in each space. Every part keeps inside its own hex, so no two can collide.

use super::frame::{Frame, HALF_HEIGHT};
use super::overlay::{Annotation, Overlay};
use super::rolls;
use crate::campaign::PlayerId;
use crate::dice::PickTable;
use crate::map::SpaceId;
use crate::rules::Icon;
use crate::sheets::art::Point;
use crate::sheets::lettering;
use crate::sheets::view::View;

pub const CHIP_HEIGHT: f64 = 3.4;
/// From this radius, a value has a line of its own.
const ROOMY: f64 = 13.5;

/// Sizes, and distances below the centre of a hex, in millimetres.
pub struct Layout {
    pub icon: f64,
    /// The radius of the disc round a world on a star chart.
    pub halo: f64,
    pub mark: f64,
    /// In points.
    pub text: f64,
    pub top_y: f64,
    pub icon_y: f64,
    pub name_y: f64,
    pub bottom_y: f64,
    pub is_chart: bool,
    /// To pencil a new owner in.
    pub has_boxes: bool,
    /// A space's throws fit beside the hex's code.
    pub rolls_on_top: bool,
    /// A value under a name is followed by its unit.
    pub has_unit: bool,
    numbered: Vec<SpaceId>,
    contested: Vec<SpaceId>,
    frame: Frame,
}

pub struct Cell {
    pub at: Point,
    pub hex: String,
    /// The world's value, in one of these two places.
    pub beside: Option<String>,
    pub below: Option<String>,
    /// The throws that pick it.
    pub roll: Option<String>,
    pub icon: Icon,
    pub name: Option<lettering::Fitted>,
    pub ownable: bool,
    pub owner: Option<PlayerId>,
    pub annotation: Annotation,
    /// A battle for it is still to be played.
    pub contested: bool,
    pub chips: Vec<Chip>,
}

pub struct Chip {
    pub player: Option<PlayerId>,
    pub text: String,
}

/// Whether these armies can have a chip for each player, where there is room for `most` chips.
pub fn fits_chips(armies: &[(PlayerId, Vec<String>)], most: usize) -> bool {
    let is_short = |(_, numerals): &(PlayerId, Vec<String>)| numerals.concat().len() <= 3;
    armies.len() <= most && armies.iter().all(is_short)
}

/// The worlds with a battle that is declared or postponed.
pub fn contested(view: &View<'_>) -> Vec<SpaceId> {
    let games = view.state.games();
    let games = games.iter().filter(|_| view.is_dated());
    games.filter_map(|battle| battle.world).collect()
}

impl Layout {
    pub fn new(view: &View<'_>, overlay: &Overlay, frame: &Frame) -> Self {
        let radius = frame.radius;
        let is_chart = view.map.lanes().is_some();
        let text = (0.46 * radius).max(lettering::SMALLEST);
        let edge = HALF_HEIGHT * radius - (0.22 * radius).max(2.8);
        // In a small hex the world gives way to the three lines of text.
        let icon = if is_chart {
            0.58 * radius
        } else {
            (0.64 * radius).min(0.9 * radius - 3.4)
        };
        let halo = icon / 2.0 + if is_chart { 0.07 * radius } else { 0.0 };
        let icon_y = if is_chart { 0.0 } else { -0.11 * radius - 0.6 };
        let numbered = rolls::numbered(view.map, overlay).to_vec();
        let roll = PickTable::among(numbered.len()).range(0);
        let codes = numbered
            .iter()
            .map(|&space| lettering::width(&view.hex(space), text));
        let top_line = codes.fold(0.0, f64::max) + lettering::width(&roll, text) + 0.5 * text;
        Self {
            icon,
            halo,
            mark: (0.27 * radius).max(4.0),
            text,
            top_y: if is_chart { -halo - 1.9 } else { -edge },
            icon_y,
            name_y: icon_y + halo + if is_chart { 1.2 } else { 0.03 * radius },
            bottom_y: edge,
            is_chart,
            has_boxes: view.is_for_pencil(),
            rolls_on_top: radius >= ROOMY && top_line <= radius - 0.5,
            has_unit: !overlay.worth_unit.is_empty(),
            numbered,
            contested: contested(view),
            frame: *frame,
        }
    }

    /// The side of the die that stands before a roll.
    pub fn die(&self) -> f64 {
        self.text * 0.32
    }

    pub fn cell(
        &self,
        view: &View<'_>,
        overlay: &Overlay,
        space: SpaceId,
        key: &mut Vec<SpaceId>,
    ) -> Cell {
        let state = view.state;
        let is_chart = self.is_chart;
        let kind = state.kind(space);
        let holding = state.spaces[space];
        let annotation = overlay.spaces.get(&space).cloned().unwrap_or_default();
        let worth = (kind.score > 0).then(|| kind.score.to_string());
        let place = self.numbered.iter().position(|&listed| listed == space);
        let roll = place.map(|place| PickTable::among(self.numbered.len()).range(place));
        let chips = self.chips(&annotation);
        let has_bottom_line = !chips.is_empty() || (roll.is_some() && !self.rolls_on_top);
        let (beside, mut below) = if self.frame.radius >= ROOMY && !is_chart && !has_bottom_line {
            (None, worth.map(|worth| worth + overlay.worth_unit))
        } else {
            (worth, None)
        };
        let floor = |has_bottom_line: bool| match has_bottom_line {
            _ if is_chart => HALF_HEIGHT * self.frame.radius + 1.0,
            true => self.bottom_y - CHIP_HEIGHT / 2.0,
            false => HALF_HEIGHT * self.frame.radius - 1.4,
        };
        let name = view.map.space(space).name.as_ref().map(|name| {
            let fitted = self.name(name, floor(has_bottom_line || below.is_some()), is_chart);
            // The legend has the value too, so it gives way to a long name.
            let fitted = fitted.or_else(|| {
                let longer = self.name(name, floor(has_bottom_line), is_chart)?;
                below = None;
                Some(longer)
            });
            fitted.unwrap_or_else(|| keyed(space, key))
        });
        Cell {
            at: self.frame.centre(view.map.hex(space)),
            hex: view.hex(space),
            beside,
            below,
            roll,
            icon: kind.icon,
            name,
            ownable: !kind.unownable,
            owner: holding.owner,
            annotation,
            contested: self.contested.contains(&space),
            chips,
        }
    }

    /// A chip for each player with armies here, as many as there is room for. The standings list them all.
    fn chips(&self, annotation: &Annotation) -> Vec<Chip> {
        let armies = &annotation.armies;
        let roomy = if self.is_chart { 12.0 } else { ROOMY };
        let most = if self.frame.radius >= roomy { 2 } else { 1 };
        let plain = |text| Chip { player: None, text };
        if let Some(tag) = annotation.tag {
            return vec![plain(tag.to_owned())];
        }
        if !fits_chips(armies, most) {
            let count: usize = armies.iter().map(|(_, numerals)| numerals.len()).sum();
            return vec![plain(format!("×{count}"))];
        }
        let chip = |(player, numerals): &(PlayerId, Vec<String>)| Chip {
            player: Some(*player),
            text: numerals.join("+"),
        };
        armies.iter().map(chip).collect()
    }

    fn name(&self, name: &str, floor: f64, is_chart: bool) -> Option<lettering::Fitted> {
        let room = |size: f64| {
            // The smallest print may come nearer the border, rather than break in mid-word.
            let margin = if size > lettering::SMALLEST { 1.0 } else { 0.3 };
            let feet = (1..=3)
                .map(|line| self.name_y + f64::from(line) * lettering::pitch(size))
                .take_while(|&foot| foot <= floor);
            feet.map(|foot| {
                if is_chart {
                    1.55 * self.frame.radius * self.frame.stretch
                } else {
                    1.88 * self.frame.radius - foot / HALF_HEIGHT - margin
                }
            })
            .collect()
        };
        lettering::fit(
            name,
            (0.58 * self.frame.radius * self.frame.stretch.sqrt()).clamp(7.5, 18.0),
            room,
        )
    }
}

fn keyed(space: SpaceId, key: &mut Vec<SpaceId>) -> lettering::Fitted {
    if !key.contains(&space) {
        key.push(space);
    }
    let number = key.iter().take_while(|&&listed| listed != space).count() + 1;
    lettering::Fitted {
        lines: vec![format!("key {number}")],
        size: lettering::SMALLEST,
    }
}
