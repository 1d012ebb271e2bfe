//! What is written in each space. Every part keeps inside its own hex, so no two can collide.

use serde::Serialize;

use super::drawing::{Frame, HALF_HEIGHT, Point};
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::rules::Icon;
use crate::sheets::view::numeral;
use crate::sheets::{View, lettering};

const CHIP_HEIGHT: f64 = 3.4;
/// From this radius, a value has a line of its own.
const ROOMY: f64 = 13.5;

/// Sizes, and distances below the centre of a hex, in millimetres.
#[derive(Serialize)]
pub struct Layout {
    icon: f64,
    /// The radius of the disc round a world on a star chart.
    halo: f64,
    mark: f64,
    /// In points.
    text: f64,
    top_y: f64,
    icon_y: f64,
    name_y: f64,
    bottom_y: f64,
    #[serde(skip)]
    radius: f64,
    #[serde(skip)]
    stretch: f64,
}

#[derive(Serialize)]
pub struct Cell {
    at: Point,
    hex: String,
    /// The world's value, in one of these two places.
    beside: Option<String>,
    below: Option<String>,
    icon: Icon,
    rift: Option<usize>,
    name: Option<lettering::Fitted>,
    ownable: bool,
    owner: Option<PlayerId>,
    garrison: Option<String>,
    toll: bool,
    raided: bool,
    chips: Vec<Chip>,
}

#[derive(Serialize)]
struct Chip {
    player: Option<PlayerId>,
    text: String,
}

impl Layout {
    pub fn new(
        view: &View<'_>,
        &Frame {
            radius, stretch, ..
        }: &Frame,
    ) -> Self {
        let icon = (0.52 * radius).max(5.4);
        let text = (0.5 * radius).max(lettering::SMALLEST);
        let mark = (0.28 * radius).max(4.0);
        let edge = HALF_HEIGHT * radius - (0.2 * radius).max(2.4);
        if view.map.lanes().is_some() {
            let icon = (0.46 * radius).max(5.4);
            let halo = icon / 2.0 + 0.1 * radius;
            Self {
                icon,
                halo,
                mark,
                text,
                top_y: -halo - 2.1,
                icon_y: 0.0,
                name_y: halo + 1.1,
                bottom_y: edge,
                radius,
                stretch,
            }
        } else {
            let icon_y = -0.17 * radius;
            let name_y = icon_y + icon / 2.0 + 0.06 * radius;
            Self {
                icon,
                halo: icon / 2.0,
                mark,
                text,
                top_y: -edge,
                icon_y,
                name_y,
                bottom_y: edge,
                radius,
                stretch,
            }
        }
    }

    pub fn cell(
        &self,
        view: &View<'_>,
        frame: &Frame,
        space: SpaceId,
        key: &mut Vec<SpaceId>,
    ) -> Cell {
        let state = view.state;
        let map = view.map;
        let is_chart = view.map.lanes().is_some();
        let kind = state.kind(space);
        let holding = state.spaces[space];
        let is_live = view.is_dated() && state.ending.is_none();
        let stellar = state.stellar();
        let storm = view
            .storm()
            .filter(|storm| is_live && storm.contains(&space))
            .map(|storm| {
                if storm.get(1) == Some(&space) {
                    "eye"
                } else {
                    "storm"
                }
            });
        let worth = (kind.score > 0).then(|| {
            if stellar.is_none() && !is_chart {
                format!("{} VP", kind.score)
            } else {
                kind.score.to_string()
            }
        });
        let chips = self.chips(view, space, storm, is_chart);
        let has_own_line = self.radius >= ROOMY && !is_chart && chips.is_empty();
        let (beside, below) = if has_own_line {
            (None, worth)
        } else {
            (worth, None)
        };
        let floor = if is_chart {
            HALF_HEIGHT * self.radius + 1.0
        } else if below.is_some() || !chips.is_empty() {
            self.bottom_y - CHIP_HEIGHT / 2.0
        } else {
            HALF_HEIGHT * self.radius - 1.0
        };
        let name = map.space(space).name.as_ref().map(|name| {
            self.name(name, floor, is_chart)
                .unwrap_or_else(|| keyed(space, key))
        });
        Cell {
            at: frame.centre(map.hex(space)),
            hex: view.hex(space),
            beside,
            below,
            icon: kind.icon,
            rift: stellar
                .and_then(|stellar| Some(stellar.rifts().position(|rift| rift == space)? + 1)),
            name,
            ownable: !kind.unownable,
            owner: holding.owner,
            garrison: holding
                .owner
                .filter(|_| stellar.is_some())
                .map(|_| numeral(holding.garrison)),
            toll: is_live
                && stellar.is_some_and(|stellar| stellar.toll_takers(space).next().is_some()),
            raided: is_live
                && stellar.is_some_and(|stellar| {
                    stellar.sector.raided.iter().any(|raid| raid.0 == space)
                }),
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
                    2.0 * self.radius - foot / HALF_HEIGHT - 1.2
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
