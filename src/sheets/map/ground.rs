//! What lies under a map's worlds and labels: stars, the grid or the lanes, territories, routes and walls.

use super::frame::{self, Frame, HALF_HEIGHT};
use super::routes;
use super::territory::{self, Holder};
use crate::campaign::{Campaign, PlayerId};
use crate::map::{Map, SpaceId};
use crate::sheets::art::{
    Canvas, Chance, Paint, Path, Point, Stroke, distance, polar, scatter_stars,
};

const ORIGIN: Point = (0.0, 0.0);
/// On a smaller star chart, the navigator's rings would be taken for lanes.
const CHARTED: f64 = 8.0;

/// Some of a map's spaces, as they were owned at some time.
pub struct Scene<'a> {
    pub map: &'a Map,
    pub frame: &'a Frame,
    pub spaces: &'a [SpaceId],
    pub owners: &'a [Option<PlayerId>],
    pub holders: Vec<Holder>,
}

impl<'a> Scene<'a> {
    pub fn new(
        campaign: &Campaign,
        map: &'a Map,
        frame: &'a Frame,
        spaces: &'a [SpaceId],
        owners: &'a [Option<PlayerId>],
    ) -> Self {
        Self {
            map,
            frame,
            spaces,
            owners,
            holders: territory::holders(campaign, map, owners),
        }
    }

    pub fn holder(&self, space: SpaceId) -> Option<Holder> {
        let mut holders = self.holders.iter().copied();
        holders.find(|holder| Some(holder.player) == self.owners[space])
    }

    pub fn centre(&self, space: SpaceId) -> Point {
        self.frame.centre(self.map.hex(space))
    }

    /// The width of a border.
    pub fn weight(&self) -> f64 {
        (0.14 + self.frame.radius * 0.04).min(0.9)
    }

    pub fn hexes(&self, spaces: &[SpaceId]) -> Path {
        let outlines = spaces
            .iter()
            .map(|&space| self.frame.outline(self.map.hex(space)));
        outlines.fold(Path::new(), Path::polygon)
    }

    pub fn lane(&self, path: Path, (one, other): (SpaceId, SpaceId)) -> Path {
        let bend = self.frame.place(frame::bend(self.map, one, other));
        path.start(self.centre(one)).curve(bend, self.centre(other))
    }

    /// A star chart has stars all over, and a hex map only round its edge.
    pub fn stars(&self, canvas: &mut Canvas, seed: &str) {
        let is_chart = self.map.lanes().is_some();
        let reach = self.frame.radius * if is_chart { 0.45 } else { 1.0 } + 1.6;
        let centres: Vec<Point> = self
            .spaces
            .iter()
            .map(|&space| self.centre(space))
            .collect();
        let is_clear = |star| centres.iter().all(|&centre| distance(star, centre) > reach);
        let size = (self.frame.width, self.frame.height);
        // On a star chart, a sparkle is the sign of empty space.
        scatter_stars(
            canvas,
            &mut Chance::of(seed),
            size,
            120.0,
            !is_chart,
            is_clear,
        );
    }

    /// `halo` is the radius of the disc round a world of a star chart.
    pub fn ground(&self, canvas: &mut Canvas, shaded: &[SpaceId], halo: f64) {
        match self.map.lanes() {
            Some(lanes) => self.chart(canvas, lanes, shaded, halo),
            None => self.grid(canvas, shaded),
        }
    }

    fn grid(&self, canvas: &mut Canvas, shaded: &[SpaceId]) {
        canvas.stroke(&self.hexes(self.spaces), Stroke::new(Paint::Faint, 0.16));
        self.territories(canvas);
        let mut shown = shaded.to_vec();
        shown.retain(|space| self.spaces.contains(space));
        // A fill would be taken for one more territory.
        let weight = 1.6 * self.weight();
        let is_shaded = |space| shaded.contains(&space);
        let sides = frame::border(self.map, self.frame, &shown, is_shaded, weight / 2.0);
        let border = sides.into_iter().fold(Path::new(), Path::lines);
        canvas.stroke(&border, Stroke::new(Paint::Paper, weight));
        canvas.stroke(&border, shade_pen(weight));
        routes::draw(self, canvas);
    }

    fn chart(
        &self,
        canvas: &mut Canvas,
        lanes: &[(SpaceId, SpaceId)],
        shaded: &[SpaceId],
        halo: f64,
    ) {
        let weight = self.weight();
        let is_whole = self.spaces.len() == self.map.spaces().len();
        if is_whole && self.frame.radius >= CHARTED {
            self.graticule(canvas);
        }
        self.realms(canvas, lanes);
        for &(one, other) in lanes {
            if !(is_whole || self.spaces.contains(&one) || self.spaces.contains(&other)) {
                continue;
            }
            let lane = self.lane(Path::new(), (one, other));
            let owner = self.owners[one].filter(|_| self.owners[one] == self.owners[other]);
            let stroke = match owner {
                Some(player) => Stroke::new(Paint::Line(player.index()), weight),
                None => Stroke::new(Paint::Soft, weight * 0.6),
            };
            canvas.stroke(&lane, stroke);
        }
        for &space in self.spaces {
            let centre = self.centre(space);
            if shaded.contains(&space) {
                let ring = Path::new().circle(centre, halo + 0.9);
                canvas.draw(&ring, Some(Paint::Shaded), Some(shade_pen(weight)));
            }
            if let Some(holder) = self.holder(space) {
                let name = format!("halo-{}", holder.player.index());
                canvas.stamp(&name, centre, 10.0, |canvas| {
                    self.halo(canvas, holder, halo)
                });
            }
        }
    }

    /// A navigator's rings, with degrees marked on the outermost.
    fn graticule(&self, canvas: &mut Canvas) {
        let outer = self.frame.width.min(self.frame.height) / 2.0 - 0.5;
        let step = 2.0 * HALF_HEIGHT * self.frame.radius;
        let rings = (1..)
            .map(|ring| outer - step * f64::from(ring))
            .take_while(|&radius| radius > step / 2.0);
        let rings = rings.fold(Path::new(), |path, radius| path.circle(ORIGIN, radius));
        canvas.stroke(&rings, Stroke::new(Paint::Graticule, 0.22).dotted(1.1));
        let tick = |path: Path, index: u32| {
            let length = if index.is_multiple_of(5) { 2.0 } else { 0.9 };
            let degrees = 2.0 * f64::from(index);
            path.lines([outer, outer - length].map(|radius| polar(ORIGIN, radius, degrees)))
        };
        let dial = (0..180).fold(Path::new().circle(ORIGIN, outer), tick);
        canvas.stroke(&dial, Stroke::new(Paint::Graticule, 0.12));
    }
}

fn shade_pen(weight: f64) -> Stroke {
    Stroke::new(Paint::Pen, weight).dashed(1.5, 0.9)
}
