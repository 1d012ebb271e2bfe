//! A map spread over several pages. Neighbouring tiles share a column or a row, to lay one over the other.

use serde::Serialize;

use super::board::Board;
use super::figure;
use super::frame::{Frame, HALF_HEIGHT};
use crate::map::{Hex, SpaceId};
use crate::sheets::art::Point;
use crate::sheets::page;
use crate::sheets::view::View;

/// The smallest radius of a hex that holds a name, an icon and two marks.
pub const READABLE: f64 = 10.4;
/// Round each tile, for its join marks.
const GUTTER: f64 = 4.0;
const LARGEST: f64 = 45.0;

pub struct Tiling {
    pub radius: f64,
    pub tiles: Vec<Tile>,
    /// The columns and rows from one tile's start to the next one's.
    stride: (usize, usize),
}

pub struct Tile {
    /// "1-2" is the second from the left in the top row.
    pub name: String,
    position: (usize, usize),
    pub frame: Frame,
    pub spaces: Vec<SpaceId>,
}

#[derive(Serialize)]
pub struct Join {
    side: &'static str,
    tile: String,
    at: Point,
    crosses: [Point; 2],
}

#[derive(Serialize)]
pub struct Overview {
    #[serde(flatten)]
    board: Board,
    tiles: Vec<TileOutline>,
}

#[derive(Serialize)]
struct TileOutline {
    name: Option<String>,
    at: Point,
    size: Point,
}

impl Tiling {
    /// At least as many pages across and down as `asked`, and more if the hexes would be too small to read.
    pub fn new(view: &View<'_>, asked: (usize, usize)) -> Self {
        let map = view.map;
        let span = |part: fn(Hex) -> u16| {
            let all = || map.ids().map(|space| usize::from(part(map.hex(space))));
            let least = all().min().unwrap_or(0);
            (least, all().max().unwrap_or(0) - least)
        };
        let columns = span(|hex| hex.column);
        let rows = span(|hex| hex.row);
        let room = (
            view.page.width() - 2.0 * GUTTER,
            view.page.height() - page::RULER - 2.0 * GUTTER - 1.0,
        );
        let size = |stride: (usize, usize)| {
            (
                1.5 * stride.0 as f64 + 2.0,
                (stride.1 as f64 + 1.5) * 2.0 * HALF_HEIGHT,
            )
        };
        let longest = (
            ((room.0 / READABLE - 2.0) / 1.5) as usize,
            (room.1 / READABLE / (2.0 * HALF_HEIGHT) - 1.5) as usize,
        );
        let stride = |steps: usize, asked: usize, longest: usize| {
            steps
                .div_ceil(asked.max(steps.div_ceil(longest.max(1))))
                .max(1)
        };
        let stride = (
            stride(columns.1, asked.0, longest.0),
            stride(rows.1, asked.1, longest.1),
        );
        let (across, down) = size(stride);
        let radius = (room.0 / across).min(room.1 / down).min(LARGEST);
        let tile = |(x, y): (usize, usize)| {
            let column = columns.0 + x * stride.0;
            let row = rows.0 + y * stride.1;
            let is_in = |hex: Hex| {
                (column..=column + stride.0).contains(&hex.column.into())
                    && (row..=row + stride.1).contains(&hex.row.into())
            };
            let middle = (
                1.5 * column as f64 - 1.0 + across / 2.0,
                (2.0 * row as f64 - 1.0) * HALF_HEIGHT + down / 2.0,
            );
            let frame = Frame {
                radius,
                stretch: 1.0,
                middle,
                width: across * radius,
                height: down * radius,
            };
            Tile {
                name: format!("{}-{}", y + 1, x + 1),
                position: (x, y),
                frame,
                spaces: map.ids().filter(|&space| is_in(map.hex(space))).collect(),
            }
        };
        let counts = (
            columns.1.div_ceil(stride.0).max(1),
            rows.1.div_ceil(stride.1).max(1),
        );
        let tiles = (0..counts.1)
            .flat_map(|y| (0..counts.0).map(move |x| (x, y)))
            .map(tile);
        Self {
            radius,
            stride,
            tiles: tiles.filter(|tile| !tile.spaces.is_empty()).collect(),
        }
    }

    /// For each side that meets another tile: its name, and two crosses that fall on that tile's own two.
    pub fn joins(&self, tile: &Tile) -> Vec<Join> {
        let half: Point = (
            0.75 * self.stride.0 as f64 * self.radius,
            HALF_HEIGHT * self.stride.1 as f64 * self.radius,
        );
        let edge: Point = (
            (tile.frame.width + GUTTER) / 2.0,
            (tile.frame.height + GUTTER) / 2.0,
        );
        let join = |(side, dx, dy): (&'static str, isize, isize)| {
            let wanted = (
                tile.position.0.checked_add_signed(dx)?,
                tile.position.1.checked_add_signed(dy)?,
            );
            let other = self.tiles.iter().find(|other| other.position == wanted)?;
            let dx = dx as f64;
            let dy = dy as f64;
            let crosses = [-1.0, 1.0].map(|end| {
                if dy == 0.0 {
                    (dx * half.0, end * edge.1)
                } else {
                    (end * edge.0, dy * half.1)
                }
            });
            Some(Join {
                side,
                tile: other.name.clone(),
                at: (dx * edge.0, dy * edge.1),
                crosses,
            })
        };
        [
            ("left", -1, 0),
            ("right", 1, 0),
            ("top", 0, -1),
            ("bottom", 0, 1),
        ]
        .into_iter()
        .filter_map(join)
        .collect()
    }

    /// The whole map, small, with the outline of each tile.
    pub fn overview(&self, view: &View<'_>) -> Overview {
        let map = view.map;
        let room = (view.page.width() - 4.0, 0.42 * view.page.height());
        let frame = Frame::within(map, room.0, room.1);
        let size: Point = (
            1.5 * self.stride.0 as f64 * frame.radius * frame.stretch,
            2.0 * HALF_HEIGHT * self.stride.1 as f64 * frame.radius,
        );
        // The last tiles reach past the map, and their outlines must not.
        let cut = |middle: f64, length: f64, whole: f64| {
            let from = (middle - length / 2.0).max(-whole / 2.0);
            let to = (middle + length / 2.0).min(whole / 2.0);
            (from.midpoint(to), (to - from).max(0.0))
        };
        let outline = |tile: &Tile| {
            let middle = frame.place(tile.frame.middle);
            let x = cut(middle.0, size.0, frame.width);
            let y = cut(middle.1, size.1, frame.height);
            let has_room = x.1 >= 10.0 && y.1 >= 6.0;
            TileOutline {
                name: has_room.then(|| tile.name.clone()),
                at: (x.0, y.0),
                size: (x.1, y.1),
            }
        };
        Overview {
            board: figure::outline(view, room).into(),
            tiles: self.tiles.iter().map(outline).collect(),
        }
    }
}
