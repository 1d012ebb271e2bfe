//! On a hex map: routes between linked spaces that do not touch, and walls between unlinked ones that do.

use super::frame::HALF_HEIGHT;
use super::ground::Scene;
use crate::map::{Hex, Map, SpaceId};
use crate::sheets::art::{Canvas, Paint, Path, Point, Stroke, distance};

/// A corner of the grid, in half radii across and half heights down.
type Corner = (i32, i32);

/// How far a route's end reaches into its space, in half radii.
const STUB: f64 = 0.36;

fn pairs(map: &Map, others: impl Fn(SpaceId) -> Vec<SpaceId>) -> Vec<(SpaceId, SpaceId)> {
    let spaces = map.ids().filter(|_| map.lanes().is_none());
    let pairs = spaces.flat_map(|one| others(one).into_iter().map(move |other| (one, other)));
    pairs.filter(|(one, other)| one < other).collect()
}

pub fn routes(map: &Map) -> Vec<(SpaceId, SpaceId)> {
    pairs(map, |space| {
        let touching = map.touching(space);
        let mut linked = map.neighbours(space).to_vec();
        linked.retain(|other| !touching.contains(other));
        linked
    })
}

pub fn walls(map: &Map) -> Vec<(SpaceId, SpaceId)> {
    pairs(map, |space| {
        let mut touching = map.touching(space);
        touching.retain(|&other| !map.adjacent(space, other));
        touching
    })
}

fn in_radii((across, down): Corner) -> Point {
    (f64::from(across) / 2.0, f64::from(down) * HALF_HEIGHT)
}

/// A hex's right corner if `side` is 1, and its left if it is -1.
fn tip(hex: Hex, side: i32) -> Corner {
    let column = i32::from(hex.column);
    (3 * column + 2 * side, 2 * i32::from(hex.row) + column % 2)
}

/// It keeps to the hexes' edges, so that it crosses no name.
fn way(from: Corner, to: Corner) -> impl Iterator<Item = Corner> {
    let nearer = move |&(x, y): &Corner| {
        let side = if x.rem_euclid(3) == 2 { 1 } else { -1 };
        let next = [(x + 2 * side, y), (x - side, y - 1), (x - side, y + 1)];
        let left = |&(x, y): &Corner| (x - to.0).pow(2) + 3 * (y - to.1).pow(2);
        next.into_iter().min_by_key(left).filter(|_| (x, y) != to)
    };
    std::iter::successors(Some(from), nearer)
}

pub fn draw(scene: &Scene<'_>, canvas: &mut Canvas) {
    let frame = scene.frame;
    let map = scene.map;
    let weight = scene.weight();
    let is_shown = |(one, other): &(SpaceId, SpaceId)| {
        scene.spaces.contains(one) || scene.spaces.contains(other)
    };
    for (one, other) in walls(map).into_iter().filter(is_shown) {
        let beyond = scene.centre(other);
        let mut corners = frame.outline(map.hex(one));
        corners.sort_by(|&a, &b| distance(a, beyond).total_cmp(&distance(b, beyond)));
        let wall = Path::new().lines([corners[0], corners[1]]);
        canvas.stroke(&wall, Stroke::new(Paint::Pen, weight * 2.8));
        canvas.stroke(
            &wall,
            Stroke::new(Paint::Paper, weight * 1.3).dashed(0.3, 1.3),
        );
    }
    for (one, other) in routes(map) {
        let [from, to] = [one, other].map(|space| map.hex(space));
        let inwards = if from.centre().0 <= frame.middle.0 {
            1
        } else {
            -1
        };
        let sides = match from.column.cmp(&to.column) {
            std::cmp::Ordering::Less => [1, -1],
            std::cmp::Ordering::Greater => [-1, 1],
            std::cmp::Ordering::Equal => [inwards; 2],
        };
        let end = |hex: Hex, side: i32| {
            let (x, y) = in_radii(tip(hex, side));
            frame.place((x - f64::from(side) * STUB / 2.0, y))
        };
        let ends = [end(from, sides[0]), end(to, sides[1])];
        let corners =
            way(tip(from, sides[0]), tip(to, sides[1])).map(|corner| frame.place(in_radii(corner)));
        let route = Path::new().lines([ends[0]].into_iter().chain(corners).chain([ends[1]]));
        canvas.stroke(&route, Stroke::new(Paint::Pen, weight * 1.7));
        canvas.stroke(&route, Stroke::new(Paint::Paper, weight * 0.9));
        for end in ends {
            canvas.outline(
                &Path::new().circle(end, weight * 1.3),
                Paint::Paper,
                weight * 0.6,
            );
        }
    }
}
