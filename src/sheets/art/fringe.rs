//! The pattern along the inside of a player's border, which tells territories apart without colour.

use super::canvas::{Canvas, Paint, Stroke};
use super::path::{Path, Point};
use crate::campaign::marks::MarkShape;

/// One repeat of a pattern. Its strokes run from 0 to 1 along the border, and from 0 to 1 inwards.
struct Motif {
    /// Its length and its pen, as shares of the fringe's depth.
    length: f64,
    pen: f64,
    strokes: &'static [&'static [Point]],
}

const fn motif(length: f64, pen: f64, strokes: &'static [&'static [Point]]) -> Motif {
    Motif {
        length,
        pen,
        strokes,
    }
}

/// One for each `MarkShape`, in order.
#[rustfmt::skip]
const MOTIFS: [Motif; 10] = [
    motif(0.8, 0.16, &[&[(0.5, 0.0), (0.5, 1.0)]]),
    motif(3.0, 0.18, &[&[(0.0, 0.7), (1.0, 0.7)]]),
    motif(0.9, 0.42, &[&[(0.49, 0.7), (0.51, 0.7)]]),
    motif(1.5, 0.16, &[&[(0.0, 0.0), (0.5, 1.0), (1.0, 0.0)]]),
    motif(2.4, 0.34, &[&[(0.22, 0.72), (0.78, 0.72)]]),
    motif(2.0, 0.16, &[&[(0.25, 0.0), (0.25, 0.9), (0.75, 0.9), (0.75, 0.0)]]),
    motif(0.9, 0.16, &[&[(0.0, 0.0), (1.0, 1.0)]]),
    motif(2.2, 0.16, &[&[(0.3, 0.2), (0.7, 1.0)], &[(0.7, 0.2), (0.3, 1.0)]]),
    motif(2.2, 0.85, &[&[(0.49, 0.4), (0.51, 0.4)]]),
    motif(3.0, 0.22, &[&[(0.4, 0.0), (0.4, 0.95)], &[(0.6, 0.0), (0.6, 0.95)]]),
];

pub struct Fringe {
    motif: &'static Motif,
    paint: Paint,
    depth: f64,
    path: Path,
}

impl Fringe {
    pub fn new(shape: MarkShape, paint: Paint, depth: f64) -> Self {
        Self {
            motif: &MOTIFS[shape.index()],
            paint,
            depth,
            path: Path::new(),
        }
    }

    /// Adds a stretch of border. `place` is given a share of its length, and a distance inwards.
    pub fn along(mut self, length: f64, place: impl Fn(f64, f64) -> Point) -> Self {
        let motif = self.motif;
        let repeats = (length / (motif.length * self.depth)).round().max(1.0);
        for repeat in 0..repeats as u32 {
            let point = |&(along, inwards): &Point| {
                place((f64::from(repeat) + along) / repeats, inwards * self.depth)
            };
            for stroke in motif.strokes {
                self.path = self.path.lines(stroke.iter().map(point));
            }
        }
        self
    }

    pub fn draw(self, canvas: &mut Canvas) {
        let pen = self.motif.pen * self.depth;
        canvas.stroke(&self.path, Stroke::new(self.paint, pen));
    }
}
