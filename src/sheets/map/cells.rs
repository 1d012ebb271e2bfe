//! What is written in each space. Every part keeps inside its own hex, so no two can collide.

use serde::Serialize;

use super::drawing::{Frame, HALF_HEIGHT, Point};
use crate::campaign::PlayerId;
use crate::dice::PickTable;
use crate::map::SpaceId;
use crate::play::conquest::storm;
use crate::rules::Icon;
use crate::sheets::lettering;
use crate::sheets::view::{View, numeral};

pub const CHIP_HEIGHT: f64 = 3.4;
/// From this radius, a value has a line of its own.
const ROOMY: f64 = 13.5;

/// Sizes, and distances below the centre of a hex, in millimetres.
#[derive(Serialize)]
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
    /// The storm's dice fit beside the hex's code.
    pub rolls_on_top: bool,
    #[serde(skip)]
    storm_firsts: Vec<SpaceId>,
    #[serde(skip)]
    contested: Vec<SpaceId>,
    #[serde(skip)]
    radius: f64,
    #[serde(skip)]
    stretch: f64,
}

#[derive(Serialize)]
pub struct Cell {
    pub at: Point,
    pub hex: String,
    /// The world's value, in one of these two places.
    pub beside: Option<String>,
    pub below: Option<String>,
    /// The throws that start the storm here.
    pub roll: Option<String>,
    pub icon: Icon,
    pub rift: Option<usize>,
    pub name: Option<lettering::Fitted>,
    pub ownable: bool,
    pub owner: Option<PlayerId>,
    pub garrison: Option<String>,
    pub toll: bool,
    pub raided: bool,
    /// A battle for it is still to be played.
    pub contested: bool,
    pub chips: Vec<Chip>,
}

#[derive(Serialize)]
pub struct Chip {
    pub player: Option<PlayerId>,
    pub text: String,
}

/// Whether the map is to be played on, and not only looked at.
pub fn is_for_pencil(view: &View<'_>) -> bool {
    !view.options.as_picture && view.state.ending.is_none()
}

/// Whether the spaces show the storm's dice, which they do until it is rolled.
pub fn has_dice(view: &View<'_>) -> bool {
    let is_rolled = view.is_dated() && view.storm().is_some();
    let is_due = is_for_pencil(view) && view.state.conquest().is_some() && !is_rolled;
    is_due && storm::firsts(view.map).next().is_some()
}

pub fn storm_firsts(view: &View<'_>) -> Vec<SpaceId> {
    if has_dice(view) {
        storm::firsts(view.map).collect()
    } else {
        Vec::new()
    }
}

/// The worlds with a battle that is declared or postponed.
pub fn contested(view: &View<'_>) -> Vec<SpaceId> {
    let games = view.state.games();
    let games = games.iter().filter(|_| view.is_dated());
    games.filter_map(|battle| battle.world).collect()
}

impl Layout {
    pub fn new(
        view: &View<'_>,
        &Frame {
            radius, stretch, ..
        }: &Frame,
    ) -> Self {
        let is_chart = view.map.lanes().is_some();
        let text = (0.46 * radius).max(lettering::SMALLEST);
        let edge = HALF_HEIGHT * radius - (0.19 * radius).max(2.7);
        // In a small hex the world gives way to the three lines of text.
        let icon = if is_chart {
            0.58 * radius
        } else {
            (0.64 * radius).min(0.9 * radius - 3.4)
        };
        let halo = icon / 2.0 + if is_chart { 0.07 * radius } else { 0.0 };
        let icon_y = if is_chart { 0.0 } else { -0.11 * radius - 0.6 };
        let storm_firsts = storm_firsts(view);
        let roll = PickTable::among(storm_firsts.len()).range(0);
        let codes = storm_firsts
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
            has_boxes: is_for_pencil(view),
            rolls_on_top: radius >= ROOMY && top_line <= radius - 0.5,
            storm_firsts,
            contested: contested(view),
            radius,
            stretch,
        }
    }

    /// The side of the die that stands before a roll.
    pub fn die(&self) -> f64 {
        self.text * 0.32
    }

    pub fn cell(
        &self,
        view: &View<'_>,
        frame: &Frame,
        space: SpaceId,
        key: &mut Vec<SpaceId>,
    ) -> Cell {
        let state = view.state;
        let is_chart = self.is_chart;
        let kind = state.kind(space);
        let holding = state.spaces[space];
        let is_live = view.is_dated() && state.ending.is_none();
        let stellar = state.stellar();
        let storm = view
            .storm()
            .filter(|storm| is_live && storm.contains(&space));
        let storm = storm.map(|storm| {
            if storm.get(1) == Some(&space) {
                "eye"
            } else {
                "storm"
            }
        });
        let unit = if stellar.is_none() && !is_chart {
            " VP"
        } else {
            ""
        };
        let worth = (kind.score > 0).then(|| format!("{}{unit}", kind.score));
        let place = self.storm_firsts.iter().position(|&first| first == space);
        let roll = place.map(|place| PickTable::among(self.storm_firsts.len()).range(place));
        let chips = self.chips(view, space, storm, is_chart);
        let has_bottom_line = !chips.is_empty() || (roll.is_some() && !self.rolls_on_top);
        let (beside, mut below) = if self.radius >= ROOMY && !is_chart && !has_bottom_line {
            (None, worth)
        } else {
            (worth, None)
        };
        let floor = |has_bottom_line: bool| match has_bottom_line {
            _ if is_chart => HALF_HEIGHT * self.radius + 1.0,
            true => self.bottom_y - CHIP_HEIGHT / 2.0,
            false => HALF_HEIGHT * self.radius - 1.4,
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
        let stellar_now = stellar.filter(|_| is_live);
        Cell {
            at: frame.centre(view.map.hex(space)),
            hex: view.hex(space),
            beside,
            below,
            roll,
            icon: kind.icon,
            rift: stellar
                .and_then(|stellar| Some(stellar.rifts().position(|rift| rift == space)? + 1)),
            name,
            ownable: !kind.unownable,
            owner: holding.owner,
            garrison: holding
                .owner
                .and(stellar)
                .map(|_| numeral(holding.garrison)),
            toll: stellar_now.is_some_and(|stellar| stellar.toll_takers(space).next().is_some()),
            raided: stellar_now
                .is_some_and(|stellar| stellar.sector.raided.iter().any(|raid| raid.0 == space)),
            contested: self.contested.contains(&space),
            chips,
        }
    }

    /// A chip for each player with armies here, as many as there is room for. The standings list them all.
    fn chips(
        &self,
        view: &View<'_>,
        space: SpaceId,
        storm: Option<&str>,
        is_chart: bool,
    ) -> Vec<Chip> {
        let state = view.state;
        if state.conquest().is_some() {
            return storm
                .map(|storm| Chip {
                    player: None,
                    text: storm.to_owned(),
                })
                .into_iter()
                .collect();
        }
        let here = |player: PlayerId| {
            let armies = state.players[player]
                .armies_at
                .iter()
                .zip(view.campaign.army_ids(player))
                .filter(|&(&at, _)| at == space);
            Some((
                player,
                armies.map(|(_, army)| numeral(army)).collect::<Vec<_>>(),
            ))
            .filter(|(_, numbers)| !numbers.is_empty())
        };
        let present: Vec<_> = state.playing().filter_map(here).collect();
        let room = if self.radius >= if is_chart { 12.0 } else { ROOMY } {
            2
        } else {
            1
        };
        if present.len() > room
            || present
                .iter()
                .any(|(_, numbers)| numbers.concat().len() > 3)
        {
            return vec![Chip {
                player: None,
                text: format!(
                    "×{}",
                    present
                        .iter()
                        .map(|(_, numbers)| numbers.len())
                        .sum::<usize>()
                ),
            }];
        }
        present
            .into_iter()
            .map(|(player, numbers)| Chip {
                player: Some(player),
                text: numbers.join("+"),
            })
            .collect()
    }

    fn name(&self, name: &str, floor: f64, is_chart: bool) -> Option<lettering::Fitted> {
        let room = |size: f64| {
            let feet = (1..=3)
                .map(|line| self.name_y + f64::from(line) * lettering::pitch(size))
                .take_while(|&foot| foot <= floor);
            feet.map(|foot| {
                if is_chart {
                    1.55 * self.radius * self.stretch
                } else {
                    1.88 * self.radius - foot / HALF_HEIGHT - 1.0
                }
            })
            .collect()
        };
        lettering::fit(
            name,
            (0.58 * self.radius * self.stretch.sqrt()).clamp(7.5, 18.0),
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
