//! A mission's map, in millimetres: zones, objectives, and a scale along two edges that measures them all.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::rules::mission::{Edge, MissionCard, Spot, Zone, double_area};

/// The most room that the table takes.
const ROOM: [f64; 2] = [70.0, 52.0];
/// A zone's label, across and down.
const LABEL: [f64; 2] = [13.5, 6.4];
const OBJECTIVE_RADIUS: f64 = 2.5;
/// Figures of a scale that are closer than this would touch.
const FIGURE_PITCH: f64 = 3.4;

type Point = [f64; 2];

#[derive(Serialize)]
pub struct Deployment {
    width: f64,
    height: f64,
    /// As in "60” × 44”".
    size: String,
    zones: Vec<DrawnZone>,
    objectives: Vec<Point>,
    across: Vec<Figure>,
    down: Vec<Figure>,
}

#[derive(Serialize)]
struct DrawnZone {
    side: &'static str,
    outline: Vec<Point>,
    /// As in "12”". A polygon is measured by the scales alone.
    measure: Option<String>,
    /// `None` if no label fits, so that only the key says whose it is.
    label: Option<Label>,
}

#[derive(Serialize)]
struct Label {
    at: Point,
    /// It reads upwards, on one line, in a narrow strip.
    turned: bool,
}

/// A distance from the top left corner.
#[derive(Serialize)]
struct Figure {
    at: f64,
    inches: u32,
    /// How many rows out it stands, to be clear of its neighbours.
    row: usize,
}

impl Deployment {
    pub fn of(card: &MissionCard) -> Self {
        let [width, depth] = card.table;
        let scale = f64::min(ROOM[0] / f64::from(width), ROOM[1] / f64::from(depth));
        let objectives: Vec<Point> = card
            .objectives
            .iter()
            .map(|&spot| scaled(spot, scale))
            .collect();
        let mut measured = card.objectives.clone();
        measured.extend([[0, 0], card.table]);
        let mut taken: Vec<[Point; 2]> = objectives
            .iter()
            .map(|&at| [at, [2.0 * OBJECTIVE_RADIUS; 2]])
            .collect();
        let mut zones = Vec::new();
        for (side, own) in [("attacker", &card.attacker), ("defender", &card.defender)] {
            for zone in own {
                let corners = zone.corners(card.table).unwrap_or_default();
                let (outline, measure) = match *zone {
                    Zone::Circle { centre, radius } => {
                        measured.push(centre);
                        let outline = circle(scaled(centre, scale), f64::from(radius) * scale);
                        (outline, Some(format!("{radius}” radius")))
                    }
                    Zone::Strip { depth, .. } => {
                        measured.extend(&corners);
                        (all_scaled(&corners, scale), Some(format!("{depth}”")))
                    }
                    Zone::Polygon(_) => {
                        measured.extend(&corners);
                        (all_scaled(&corners, scale), None)
                    }
                };
                let middle = centroid(&corners).map(|inches| inches * scale);
                let label = label(zone, &outline, middle, &mut taken);
                zones.push(DrawnZone {
                    side,
                    outline,
                    measure,
                    label,
                });
            }
        }
        Self {
            width: f64::from(width) * scale,
            height: f64::from(depth) * scale,
            size: format!("{width}” × {depth}”"),
            zones,
            objectives,
            across: figures(measured.iter().map(|spot| spot[0]), scale),
            down: figures(measured.iter().map(|spot| spot[1]), scale),
        }
    }
}

fn scaled(spot: Spot, scale: f64) -> Point {
    spot.map(|inches| f64::from(inches) * scale)
}

fn all_scaled(spots: &[Spot], scale: f64) -> Vec<Point> {
    spots.iter().map(|&spot| scaled(spot, scale)).collect()
}

fn circle([x, y]: Point, radius: f64) -> Vec<Point> {
    // Rounded, since the last digits of a sine differ between systems and the PDF must not.
    let rounded = |length: f64| (length * 100.0).round() / 100.0;
    let point = |step: u32| {
        let (sin, cos) = f64::from(step * 5).to_radians().sin_cos();
        [x + radius * cos, y + radius * sin].map(rounded)
    };
    (0..72).map(point).collect()
}

fn centroid(corners: &[Spot]) -> Point {
    let next = corners.iter().cycle().skip(1);
    let mut sums = [0.0; 2];
    for (&corner, &next) in corners.iter().zip(next) {
        let weight = double_area(&[[0, 0], corner, next]) as f64;
        for axis in 0..2 {
            sums[axis] += f64::from(corner[axis] + next[axis]) * weight;
        }
    }
    sums.map(|sum| sum / (3.0 * double_area(corners) as f64))
}

/// The place nearest `middle` where the label is inside the zone, and clear of all that is `taken` (centres and sizes).
fn label(
    zone: &Zone,
    outline: &[Point],
    middle: Point,
    taken: &mut Vec<[Point; 2]>,
) -> Option<Label> {
    let mut shapes = vec![(false, LABEL)];
    if matches!(
        zone,
        Zone::Strip {
            edge: Edge::Left | Edge::Right,
            ..
        }
    ) {
        shapes.push((true, [3.6, 19.0]));
    }
    let mut shifts: Vec<[i32; 2]> = (-12..=12)
        .flat_map(|x| (-12..=12).map(move |y| [x, y]))
        .collect();
    shifts.sort_by_key(|[x, y]| x * x + y * y);
    for (turned, size) in shapes {
        let is_free = |at: &Point| {
            let is_apart = |[other, other_size]: &[Point; 2]| {
                (0..2).any(|axis| {
                    (at[axis] - other[axis]).abs() > (size[axis] + other_size[axis]) / 2.0 + 0.5
                })
            };
            let is_inside =
                |[x, y]: Point| contains(outline, [at[0] + x * size[0], at[1] + y * size[1]]);
            let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
            corners.into_iter().all(is_inside) && taken.iter().all(is_apart)
        };
        let shifted = |&[x, y]: &[i32; 2]| [middle[0] + f64::from(x), middle[1] + f64::from(y)];
        if let Some(at) = shifts.iter().map(shifted).find(is_free) {
            taken.push([at, size]);
            return Some(Label { at, turned });
        }
    }
    None
}

fn contains(outline: &[Point], [x, y]: Point) -> bool {
    let next = outline.iter().cycle().skip(1);
    let is_crossed = |(from, to): &(&Point, &Point)| {
        (from[1] > y) != (to[1] > y)
            && x < from[0] + (to[0] - from[0]) * (y - from[1]) / (to[1] - from[1])
    };
    outline.iter().zip(next).filter(is_crossed).count() % 2 == 1
}

fn figures(distances: impl Iterator<Item = u32>, scale: f64) -> Vec<Figure> {
    let mut figures: Vec<Figure> = Vec::new();
    for inches in distances.collect::<BTreeSet<_>>() {
        let at = f64::from(inches) * scale;
        // A third digit makes a figure half as wide again.
        let pitch = if inches < 100 {
            FIGURE_PITCH
        } else {
            1.5 * FIGURE_PITCH
        };
        let is_free = |row: &usize| {
            figures
                .iter()
                .all(|other| other.row != *row || at - other.at >= pitch)
        };
        let row = (0..figures.len()).find(is_free).unwrap_or(figures.len());
        figures.push(Figure { at, inches, row });
    }
    figures
}
