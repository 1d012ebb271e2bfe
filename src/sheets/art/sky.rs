//! Star fields.

use super::canvas::{Canvas, Paint, Stroke};
use super::chance::Chance;
use super::path::{Path, Point};

/// The reach of the brightest star, in millimetres.
const SPARKLE: f64 = 1.5;

/// A star for every `sparseness` square millimetres, but only where `is_clear` allows.
pub fn scatter_stars(
    canvas: &mut Canvas,
    chance: &mut Chance,
    (width, height): Point,
    sparseness: f64,
    has_sparkles: bool,
    is_clear: impl Fn(Point) -> bool,
) {
    // A star is a line too short to see, with round ends: far less to store than a circle.
    let mut dots = [Path::new(), Path::new(), Path::new()];
    let mut sparkles = Path::new();
    for _ in 0..(width * height / sparseness) as usize {
        let x = chance.between(-0.5, 0.5) * (width - 2.0 * SPARKLE);
        let y = chance.between(-0.5, 0.5) * (height - 2.0 * SPARKLE);
        let brightness = chance.share();
        if !is_clear((x, y)) {
            continue;
        }
        if has_sparkles && brightness > 0.95 {
            sparkles = sparkles.star((x, y), 8, &[SPARKLE, 0.28], 0.0);
        } else {
            let class = &mut dots[(brightness * brightness * 3.0) as usize];
            *class = std::mem::take(class).lines([(x, y), (x + 0.01, y)]);
        }
    }
    for (path, size) in dots.iter().zip([0.25, 0.42, 0.62]) {
        canvas.stroke(path, Stroke::new(Paint::Stars, size));
    }
    canvas.fill(&sparkles, Paint::Stars);
}
