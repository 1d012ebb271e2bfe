//! Small signs on a map.

use super::canvas::{Canvas, Paint, Stroke};
use super::path::Path;

/// Says that the figure beside it is a roll.
pub fn die(canvas: &mut Canvas) {
    // A map has dozens, and a filled shape costs the press far less than a stroked one.
    let face = "M-4.7-4.7h9.4v9.4h-9.4ZM-3.9-3.9h7.8v7.8h-7.8Z\
                M-2.9-2.9h1.7v1.7h-1.7ZM-.85-.85h1.7v1.7h-1.7ZM1.2 1.2h1.7v1.7h-1.7Z";
    canvas.fill(&Path::of(face), Paint::Soft);
}

/// A battle that is waiting to be played.
pub fn crossed_swords(canvas: &mut Canvas) {
    canvas.outline(&Path::new().circle((0.0, 0.0), 4.7), Paint::Paper, 0.5);
    let swords = Path::of("M-2.5 2.5L2.6-2.6M2.5 2.5L-2.6-2.6M-2.6.5L-.5 2.6M2.6.5L.5 2.6");
    canvas.stroke(&swords, Stroke::new(Paint::Pen, 0.85));
}

pub fn bolt(canvas: &mut Canvas) {
    canvas.outline(&Path::new().circle((0.0, 0.0), 4.7), Paint::Paper, 0.5);
    canvas.fill(&Path::of("M1-4.2L-2.4.6H-.3L-1 4.2 2.4-.8H.3Z"), Paint::Pen);
}

/// It stands before a world's value.
pub fn worth(canvas: &mut Canvas) {
    let star = Path::new().star((0.0, 0.3), 10, &[4.9, 2.1], 0.0);
    canvas.fill(&star, Paint::Pen);
}
