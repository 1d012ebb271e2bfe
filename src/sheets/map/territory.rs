//! What one holder has, as one shape: a shade that no neighbour has, inside a border with the holder's pattern.

use std::collections::BTreeSet;

use super::frame;
use super::ground::Scene;
use crate::campaign::marks::MarkShape;
use crate::campaign::{Campaign, PlayerId};
use crate::map::{Map, SpaceId};
use crate::sheets::art::{Canvas, Drawing, Fringe, Paint, Path, Point, Stroke, distance, polar};

const ORIGIN: Point = (0.0, 0.0);
/// The darkest shade takes the most ink, so it is only for a holder whose neighbours have all the others.
const USUAL_SHADES: usize = 3;
const SHADES: usize = 4;
/// The share of a side that each corner of a realm takes. A rounder one would have no room for the marks.
const ROUNDING: f64 = 0.36;

/// A player or a side, as their ground is drawn.
#[derive(Clone, Copy)]
pub struct Holder {
    pub player: PlayerId,
    shape: MarkShape,
    shade: usize,
}

impl Holder {
    fn new(player: PlayerId, shape: MarkShape) -> Self {
        let shade = shape.index() % USUAL_SHADES;
        Self {
            player,
            shape,
            shade,
        }
    }

    pub fn wash(self) -> Paint {
        Paint::Wash(self.player.index(), self.shade)
    }

    fn line(self) -> Paint {
        Paint::Line(self.player.index())
    }

    fn fringe(self, depth: f64) -> Fringe {
        Fringe::new(self.shape, self.line(), depth)
    }
}

/// Everyone who holds a space. Each keeps their usual shade, unless an earlier neighbour has it.
pub fn holders(campaign: &Campaign, map: &Map, owners: &[Option<PlayerId>]) -> Vec<Holder> {
    let marks = campaign.marks();
    let beside = |space: SpaceId| {
        let lanes = map.lanes().map_or(&[][..], |_| map.neighbours(space));
        [&map.touching(space), lanes].concat()
    };
    let mut holders: Vec<Holder> = Vec::new();
    for &player in BTreeSet::from_iter(owners.iter().flatten()) {
        let held = map.ids().filter(|&space| owners[space] == Some(player));
        let near: Vec<_> = held.flat_map(beside).map(|space| owners[space]).collect();
        let clashes = |&shade: &usize| {
            let alike = holders.iter().filter(|other| other.shade == shade);
            alike
                .filter(|other| near.contains(&Some(other.player)))
                .count()
        };
        let usual = Holder::new(player, marks[player].shape);
        let shades = [usual.shade].into_iter().chain(0..SHADES);
        let shade = shades.min_by_key(clashes).unwrap_or(usual.shade);
        holders.push(Holder { shade, ..usual });
    }
    holders
}

/// A border of this `weight` along clockwise `sides`, with the holder's pattern inside it.
fn border(canvas: &mut Canvas, holder: Holder, sides: &[[Point; 2]], weight: f64, depth: f64) {
    let inside = |fringe: Fringe, &[from, to]: &[Point; 2]| {
        let length = distance(from, to);
        let way = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        // Clear of the corners, where it would cross the next side's.
        let gap = 0.04 * length;
        fringe.along(length - 2.0 * gap, |share, depth| {
            let along = gap + share * (length - 2.0 * gap);
            let depth = depth + weight / 3.0;
            (
                from.0 + way.0 * along - way.1 * depth,
                from.1 + way.1 * along + way.0 * depth,
            )
        })
    };
    let fringe = holder.fringe(depth);
    sides.iter().fold(fringe, inside).draw(canvas);
    let line = sides.iter().copied().fold(Path::new(), Path::lines);
    canvas.stroke(&line, Stroke::new(holder.line(), weight));
}

/// Joins a border's sides into closed curves, with no corner that could be taken for a bend in a lane.
fn rounded(sides: &[[Point; 2]]) -> Path {
    let along = |[from, to]: [Point; 2], share: f64| {
        (
            from.0 + (to.0 - from.0) * share,
            from.1 + (to.1 - from.1) * share,
        )
    };
    let mut left = sides.to_vec();
    let mut path = Path::new();
    while let Some(&first) = left.first() {
        path = path.start(along(first, 1.0 - ROUNDING));
        let mut corner = first[1];
        loop {
            let gap = |index: &usize| distance(left[*index][0], corner);
            let nearest = (0..left.len()).min_by(|a, b| gap(a).total_cmp(&gap(b)));
            let side = left.swap_remove(nearest.unwrap_or(0));
            path = path.curve(corner, along(side, ROUNDING));
            path = path.line(along(side, 1.0 - ROUNDING));
            corner = side[1];
            if side == first {
                break;
            }
        }
        path = path.close();
    }
    path
}

/// A square of the holder's territory, for a token.
pub fn swatch(campaign: &Campaign, player: PlayerId, side: f64) -> Drawing {
    let holder = Holder::new(player, campaign.marks()[player].shape);
    let reach = side / 2.0 - 0.9;
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let corners = corners.map(|(x, y)| (x * reach, y * reach));
    let sides = [0, 1, 2, 3].map(|index| [corners[index], corners[(index + 1) % 4]]);
    let mut canvas = Canvas::default();
    canvas.fill(&Path::new().polygon(corners), holder.wash());
    border(&mut canvas, holder, &sides, 0.5, 0.085 * side);
    canvas.centred(side, side)
}

impl Scene<'_> {
    fn pattern_depth(&self) -> f64 {
        (self.frame.radius * 0.062).clamp(0.5, 1.8)
    }

    /// Those of the spaces shown that are the holder's.
    fn held_by(&self, holder: Holder) -> Vec<SpaceId> {
        let spaces = self.spaces.iter().copied();
        spaces
            .filter(|&space| self.owners[space] == Some(holder.player))
            .collect()
    }

    /// On a hex map. A strip of bare paper parts each territory from the next.
    pub fn territories(&self, canvas: &mut Canvas) {
        let weight = 1.35 * self.weight();
        let strip = 0.18 * weight;
        let sides = |holder: Holder, inset: f64| {
            let is_held = |space: SpaceId| self.owners[space] == Some(holder.player);
            frame::border(self.map, self.frame, &self.held_by(holder), is_held, inset)
        };
        for &holder in &self.holders {
            let grid = Stroke::new(holder.line(), 0.1);
            canvas.draw(
                &self.hexes(&self.held_by(holder)),
                Some(holder.wash()),
                Some(grid),
            );
        }
        let edges = self.holders.iter().flat_map(|&holder| sides(holder, 0.0));
        let edges = edges.fold(Path::new(), Path::lines);
        canvas.stroke(&edges, Stroke::new(Paint::Paper, 2.0 * strip));
        for &holder in &self.holders {
            let sides = sides(holder, strip + weight / 2.0);
            border(canvas, holder, &sides, weight, self.pattern_depth());
        }
    }

    /// On a star chart: the space round a holder's worlds, with a neck along each long lane between them.
    pub fn realms(&self, canvas: &mut Canvas, lanes: &[(SpaceId, SpaceId)]) {
        let weight = 1.3 * self.weight();
        let neck = 0.8 * self.frame.radius;
        for &holder in &self.holders {
            let is_held = |space: SpaceId| self.owners[space] == Some(holder.player);
            let is_long = |&&(one, other): &&(SpaceId, SpaceId)| {
                is_held(one) && is_held(other) && !self.map.touching(one).contains(&other)
            };
            let long = lanes.iter().filter(is_long);
            let necks = long.fold(Path::new(), |path, &lane| self.lane(path, lane));
            // A curve must close, so a tile has the whole of it, cut off at its edge.
            let held = Vec::from_iter(self.map.ids().filter(|&space| is_held(space)));
            let sides = frame::border(self.map, self.frame, &held, is_held, 1.2 * weight);
            let shape = rounded(&sides);
            // The fills cover the inner half of the border, and all of it where a neck joins.
            canvas.stroke(&shape, Stroke::new(holder.line(), 2.0 * weight));
            canvas.stroke(&necks, Stroke::new(holder.line(), neck + 2.0 * weight));
            for paint in [Paint::Paper, holder.wash()] {
                canvas.fill(&shape, paint);
                canvas.stroke(&necks, Stroke::new(paint, neck));
            }
        }
    }

    /// The disc that a held world of a star chart stands on.
    pub fn halo(&self, canvas: &mut Canvas, holder: Holder, radius: f64) {
        let rim = Stroke::new(holder.line(), self.weight() * 0.6);
        let disc = Path::new().circle(ORIGIN, radius);
        canvas.draw(&disc, Some(Paint::Paper), Some(rim));
        let round = |share: f64, depth: f64| polar(ORIGIN, radius - depth, share * 360.0);
        let fringe = holder.fringe(self.pattern_depth());
        let length = std::f64::consts::TAU * radius;
        fringe.along(length, round).draw(canvas);
    }
}
