//! The shapes that players' letters stand on, in a square of side 1.

use super::path::{Point, polar};

/// Its corners, or none for a circle, and how far below the middle its letter sits.
pub type Outline = (Option<Vec<Point>>, f64);

fn round(corners: u32, radii: [f64; 2]) -> Option<Vec<Point>> {
    let corner = |index: u32| {
        let degrees = 360.0 * f64::from(index) / f64::from(corners);
        polar((0.5, 0.5), radii[index as usize % 2], degrees)
    };
    Some((0..corners).map(corner).collect())
}

/// One for each `MarkShape`, in order. Tokens have been cut out in these shapes, so they stay as they are.
#[rustfmt::skip]
pub fn outlines() -> [Outline; 10] {
    let cross = vec![
        (0.24, 0.0), (0.76, 0.0), (0.76, 0.24), (1.0, 0.24), (1.0, 0.76), (0.76, 0.76),
        (0.76, 1.0), (0.24, 1.0), (0.24, 0.76), (0.0, 0.76), (0.0, 0.24), (0.24, 0.24),
    ];
    let spool = vec![(0.0, 0.04), (1.0, 0.04), (0.8, 0.5), (1.0, 0.96), (0.0, 0.96), (0.2, 0.5)];
    [
        (Some(vec![(0.04, 0.0), (0.96, 0.0), (0.96, 0.62), (0.5, 1.04), (0.04, 0.62)]), -0.06),
        (Some(vec![(0.05, 0.05), (0.95, 0.05), (0.95, 0.95), (0.05, 0.95)]), 0.0),
        (None, 0.0),
        (round(4, [0.6, 0.6]), 0.0),
        (Some(vec![(0.5, -0.06), (0.98, 0.4), (0.98, 0.96), (0.02, 0.96), (0.02, 0.4)]), 0.06),
        (round(16, [0.57, 0.41]), 0.0),
        (Some(cross), 0.0),
        (Some(vec![(-0.04, 0.05), (1.04, 0.05), (0.74, 0.95), (0.26, 0.95)]), -0.04),
        (Some(spool), 0.0),
        (Some(vec![(0.22, 0.07), (1.06, 0.07), (0.78, 0.93), (-0.06, 0.93)]), 0.0),
    ]
}
