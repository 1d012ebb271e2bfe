//! An engraved sphere: lines of latitude that swell towards the night side.

use super::canvas::{Canvas, Paint};
use super::chance::Chance;
use super::path::{Path, Point, Pose};

/// The sine and cosine of the angle by which the north pole is tipped towards us.
const TIP: (f64, f64) = (0.28, 0.96);

pub struct Globe {
    pub centre: Point,
    pub radius: f64,
    /// How far the axis leans, in degrees.
    pub lean: f64,
    pub lines: u32,
}

/// A point of the unit sphere as we see it, with z towards us. `height` is from -1 at the north
/// pole to 1, and `along` from -1 to 1 across the part of that latitude which shows.
fn surface(height: f64, along: f64) -> [f64; 3] {
    let height = height.clamp(-1.0, 1.0);
    let ring = (1.0 - height * height).sqrt();
    let hidden = (height * TIP.0 / TIP.1).clamp(-ring, ring);
    let widest = (hidden / ring.max(1e-9)).acos();
    let (sine, cosine) = (along * widest).sin_cos();
    let depth = ring * cosine;
    [
        ring * sine,
        height * TIP.1 + depth * TIP.0,
        depth * TIP.1 - height * TIP.0,
    ]
}

/// From 0 in full sun to 1 in the night.
pub fn shadow([x, y, z]: [f64; 3]) -> f64 {
    0.68 + 0.62 * x + 0.26 * y - 0.62 * z
}

/// Noise at three scales, from 0 to 1.
pub fn terrain(chance: Chance, point: [f64; 3], scale: f64) -> f64 {
    [(1.0, 0.58), (2.3, 0.28), (5.1, 0.14)]
        .into_iter()
        .map(|(octave, weight)| weight * chance.noise(point.map(|along| along * scale * octave)))
        .sum()
}

/// Continents, or belts of cloud: from 0 to 1 for each point of the surface and its latitude.
pub fn weather(chance: &mut Chance) -> impl Fn([f64; 3], f64) -> f64 + use<> {
    let has_land = chance.share() < 0.6;
    let chance = *chance;
    move |point, latitude| {
        if has_land {
            ((terrain(chance, point, 2.9) - 0.52) * 30.0).clamp(0.0, 1.0)
        } else {
            let swirled = latitude * 5.0 + terrain(chance, point, 2.4) * 1.5;
            ((chance.noise([swirled * 1.4, 0.0, 0.0]) - 0.4) * 4.0).clamp(0.0, 1.0)
        }
    }
}

impl Globe {
    pub fn new(centre: Point, radius: f64, lines: u32) -> Self {
        Self {
            centre,
            radius,
            lean: -18.0,
            lines,
        }
    }

    fn heights(&self) -> impl Iterator<Item = f64> {
        let lines = f64::from(self.lines);
        (0..self.lines).map(move |line| (2.0 * f64::from(line) + 1.0) / lines - 1.0)
    }

    /// The two edges of a line at one place along it. At a darkness of 1 it meets its neighbours.
    fn edges(&self, pose: Pose, height: f64, along: f64, darkness: f64) -> [Point; 2] {
        let half = darkness.clamp(0.0, 0.98) / f64::from(self.lines);
        [height - half, height + half].map(|height| {
            let [x, y, _] = surface(height, along);
            pose.place((x, y))
        })
    }

    fn paint(&self, canvas: &mut Canvas, engraving: &Path, outline: f64) {
        let disc = Path::new().circle(self.centre, self.radius);
        // The engraving ends under the inner half of the outline.
        canvas.outline(&disc, Paint::Lit, outline);
        canvas.fill(engraving, Paint::Shade);
    }

    /// For a map, which has dozens: each line is one wedge of three strokes.
    pub fn draw(&self, canvas: &mut Canvas, outline: f64) {
        let pose = Pose::new(self.centre, self.radius - outline / 4.0, self.lean);
        let wedge = |path: Path, height: f64| {
            let steps = (-6..=9).map(|step| f64::from(step) / 10.0);
            let mut shaded = steps.filter(|&along| shadow(surface(height, along)) > 0.16);
            let Some(from) = shaded.next() else {
                return path;
            };
            let along = from + (1.0 - from) * 0.42;
            let [tip, _] = self.edges(pose, height, from, 0.0);
            let middle = self.edges(pose, height, along, shadow(surface(height, along)));
            let end = self.edges(pose, height, 1.0, 1.0);
            path.start(tip)
                .bow(tip, middle[0], end[0])
                .line(end[1])
                .bow(end[1], middle[1], tip)
                .close()
        };
        self.paint(canvas, &self.heights().fold(Path::new(), wedge), outline);
    }

    /// For a large picture. `darkness` is asked for points of the surface, with their latitude.
    pub fn draw_finely(
        &self,
        canvas: &mut Canvas,
        outline: f64,
        darkness: impl Fn([f64; 3], f64) -> f64,
    ) {
        self.paint(canvas, &self.engraving(darkness), outline);
    }

    /// The lines alone.
    pub fn engraving(&self, darkness: impl Fn([f64; 3], f64) -> f64) -> Path {
        let pose = Pose::new(self.centre, self.radius, self.lean);
        let steps = (self.radius * 1.1).clamp(12.0, 60.0) as i32;
        let mut engraving = Path::new();
        for height in self.heights() {
            let samples: Vec<(f64, f64)> = (-steps..=steps)
                .map(|step| f64::from(step) / f64::from(steps))
                .map(|along| (along, darkness(surface(height, along), height)))
                .collect();
            let strokes = samples.chunk_by(|one, next| one.1.max(next.1) > 0.03);
            for stroke in strokes.filter(|stroke| stroke.len() > 2) {
                let edges: Vec<[Point; 2]> = stroke
                    .iter()
                    .map(|&(along, dark)| self.edges(pose, height, along, dark))
                    .collect();
                let upper = edges.iter().map(|edge| edge[0]);
                let lower = edges.iter().rev().map(|edge| edge[1]);
                engraving = engraving.polygon(upper.chain(lower));
            }
        }
        engraving
    }
}
