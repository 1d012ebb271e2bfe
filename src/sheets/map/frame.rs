//! Where a map's spaces and lanes lie. Points are in millimetres from the middle of the frame.

use crate::map::{Hex, Map, SpaceId};
use crate::sheets::art::Point;

/// Half the height of a hex whose radius is 1.
pub const HALF_HEIGHT: f64 = 0.866_025_403_784_438_6;
/// A lane that passes nearer than this to another space, in radii, is bent round it.
const CLEARANCE: f64 = 0.62;
/// Keeps a border's stroke inside the frame.
const STROKE_ROOM: f64 = 0.1;
const MOST_STRETCH: f64 = 1.4;

/// The part of the map that a page shows.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub radius: f64,
    /// How much wider than true the map is drawn. Only a star chart, which shows no hexes, is stretched.
    pub stretch: f64,
    /// The point of the map that is in the middle, in radii.
    pub middle: Point,
    pub width: f64,
    pub height: f64,
}

/// The least and the greatest of the centres.
fn bounds(map: &Map) -> (Point, Point) {
    let centres = || map.ids().map(|space| map.hex(space).centre());
    let least = centres().fold((f64::MAX, f64::MAX), |a, b| (a.0.min(b.0), a.1.min(b.1)));
    (
        least,
        centres().fold(least, |a, b| (a.0.max(b.0), a.1.max(b.1))),
    )
}

/// The map's width and height, in radii.
pub fn extent(map: &Map) -> Point {
    let (least, most) = bounds(map);
    (
        most.0 - least.0 + 2.0 + STROKE_ROOM,
        most.1 - least.1 + 2.0 * HALF_HEIGHT + STROKE_ROOM,
    )
}

/// To a hundredth of a millimetre, which keeps the data and the PDF small.
pub fn tidy((x, y): Point) -> Point {
    ((x * 100.0).round() / 100.0, (y * 100.0).round() / 100.0)
}

impl Frame {
    pub fn around(map: &Map, radius: f64) -> Self {
        let (least, most) = bounds(map);
        let (across, down) = extent(map);
        Self {
            radius,
            stretch: 1.0,
            middle: (least.0.midpoint(most.0), least.1.midpoint(most.1)),
            width: across * radius,
            height: down * radius,
        }
    }

    /// The whole map, as large as fits. A star chart is stretched to use the width.
    pub fn within(map: &Map, width: f64, height: f64) -> Self {
        let (across, down) = extent(map);
        Self::around(map, (width / across).min(height / down).min(width / 9.0)).widened(map, width)
    }

    pub fn widened(self, map: &Map, width: f64) -> Self {
        let most = if map.lanes().is_some() {
            MOST_STRETCH
        } else {
            1.0
        };
        Self {
            width,
            stretch: (width / self.width).min(most),
            ..self
        }
    }

    pub fn place(&self, (x, y): Point) -> Point {
        tidy((
            (x - self.middle.0) * self.radius * self.stretch,
            (y - self.middle.1) * self.radius,
        ))
    }

    pub fn centre(&self, hex: Hex) -> Point {
        self.place(hex.centre())
    }

    /// Corner 0 is the top left, and side `n` of the compass runs from corner `n` to the next.
    fn corner(&self, hex: Hex, index: usize, inset: f64) -> Point {
        let angle = (60.0 * index as f64 - 120.0).to_radians();
        let (x, y) = hex.centre();
        let reach = 1.0 - inset / HALF_HEIGHT / self.radius;
        self.place((x + reach * angle.cos(), y + reach * angle.sin()))
    }

    pub fn outline(&self, hex: Hex) -> Vec<Point> {
        (0..6).map(|index| self.corner(hex, index, 0.0)).collect()
    }
}

/// The sides of an area's border, drawn `inset` millimetres inside it.
pub fn border(
    map: &Map,
    frame: &Frame,
    spaces: &[SpaceId],
    is_inside: impl Fn(SpaceId) -> bool,
    inset: f64,
) -> Vec<[Point; 2]> {
    let mut border: Vec<[Point; 2]> = Vec::new();
    for hex in spaces.iter().map(|&space| map.hex(space)) {
        let is_open = hex
            .around()
            .map(|next| !next.and_then(|next| map.at(next)).is_some_and(&is_inside));
        for side in (0..6).filter(|&side| is_open[side]) {
            let from = frame.corner(hex, side, inset);
            let to = frame.corner(hex, side + 1, inset);
            // Where the border goes on into the next hex, it is lengthened to meet that hex's stretch.
            let stretch = |is_corner: bool| {
                if is_corner {
                    0.0
                } else {
                    inset / HALF_HEIGHT / (to.0 - from.0).hypot(to.1 - from.1)
                }
            };
            let along = |share: f64| {
                tidy((
                    from.0 + (to.0 - from.0) * share,
                    from.1 + (to.1 - from.1) * share,
                ))
            };
            border.push([
                along(-stretch(is_open[(side + 5) % 6])),
                along(1.0 + stretch(is_open[(side + 1) % 6])),
            ]);
        }
    }
    border
}

/// The control point of a lane's curve. A straight lane through a third space would seem to stop there.
pub fn bend(map: &Map, one: SpaceId, other: SpaceId) -> Point {
    let from = map.hex(one).centre();
    let to = map.hex(other).centre();
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let middle = (from.0.midpoint(to.0), from.1.midpoint(to.1));
    let control = |aside: f64| {
        (
            middle.0 - (to.1 - from.1) / length * aside,
            middle.1 + (to.0 - from.0) / length * aside,
        )
    };
    if length < 2.0 {
        return middle;
    }
    // Each other space as how far along the lane it lies, and how far to its side.
    let beside = |space: SpaceId| {
        let x = map.hex(space).centre().0 - from.0;
        let y = map.hex(space).centre().1 - from.1;
        (
            (x * (to.0 - from.0) + y * (to.1 - from.1)) / length.powi(2),
            (y * (to.0 - from.0) - x * (to.1 - from.1)) / length,
        )
    };
    let others: Vec<Point> = map
        .ids()
        .filter(|&space| space != one && space != other)
        .map(beside)
        .filter(|(along, _)| (0.0..=1.0).contains(along))
        .collect();
    let clearance = |aside: f64| {
        others
            .iter()
            .map(|(along, side)| (side - 2.0 * along * (1.0 - along) * aside).abs())
            .fold(CLEARANCE, f64::min)
    };
    let best = [-2.2, 2.2, -1.7, 1.7, -1.0, 1.0, 0.0]
        .into_iter()
        .max_by(|&a, &b| clearance(a).total_cmp(&clearance(b)));
    control(best.unwrap_or(0.0))
}
