//! Small signs on a map.

use super::canvas::{Canvas, Paint, Stroke};
use super::path::Path;

/// Says that the figure beside it is a roll.
pub fn die(canvas: &mut Canvas) {
    let face = Path::new().rectangle((0.0, 0.0), 8.6, 8.6);
    canvas.stroke(&face, Stroke::new(Paint::Soft, 0.9));
    // Each pip is a line too short to see, with round ends.
    let pips = Path::of("M-2.1-2.1h.01M0 0h.01M2.1 2.1h.01");
    canvas.stroke(&pips, Stroke::new(Paint::Soft, 1.9));
}

/// A battle that is waiting to be played.
pub fn crossed_swords(canvas: &mut Canvas) {
    canvas.outline(&Path::new().circle((0.0, 0.0), 4.7), Paint::Paper, 0.5);
    let swords = Path::of("M-2.5 2.5L2.6-2.6M2.5 2.5L-2.6-2.6M-2.6.5L-.5 2.6M2.6.5L.5 2.6");
    canvas.stroke(&swords, Stroke::new(Paint::Pen, 0.85));
}

pub fn raid(canvas: &mut Canvas) {
    canvas.outline(&Path::new().circle((0.0, 0.0), 4.7), Paint::Paper, 0.5);
    canvas.fill(&Path::of("M1-4.2L-2.4.6H-.3L-1 4.2 2.4-.8H.3Z"), Paint::Pen);
}
