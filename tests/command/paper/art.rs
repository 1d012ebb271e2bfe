//! Finds text that has to be read through a line, a figure's edge or hatching.

use crate::pdf::{Area, Page, Paint, Path, Run};

/// A run's box is larger than its letters, so a line may graze it by this much.
const GRAZE: f64 = 0.35;
/// A fill that is paler than this hides nothing.
const WASH: f64 = 0.8;

pub fn is_crossed(page: &Page, run: &Run) -> bool {
    let letters = run.area.grown(-GRAZE);
    let near = |path: &&Path| {
        let shared = path.inked.and_then(|inked| inked.shared_with(letters));
        shared.is_some()
    };
    // Whatever lies under a plain backing cannot be seen.
    let backing = page.paths[..run.depth].iter().rposition(|path| {
        matches!(path.fill, Some(Paint::Colour(_)))
            && path.area.encloses(letters)
            && !cuts(path, letters)
            && covers(path, letters.centre())
    });
    let mut visible = page.paths[backing.map_or(0, |index| index + 1)..].iter();
    visible.any(|path| near(&path) && spoils(path, letters))
}

fn spoils(path: &Path, letters: Area) -> bool {
    match &path.fill {
        _ if path.is_stroked && cuts(path, letters) => true,
        Some(Paint::Pattern(_)) => cuts(path, letters) || covers(path, letters.centre()),
        Some(Paint::Colour(channels)) => {
            channels.iter().any(|&channel| channel < WASH) && cuts(path, letters)
        }
        None => false,
    }
}

/// Whether any of the path's outline passes through the area.
fn cuts(path: &Path, area: Area) -> bool {
    let corners = [
        (area.left, area.top),
        (area.right, area.top),
        (area.right, area.bottom),
        (area.left, area.bottom),
    ];
    path.trace.iter().any(|&[from, to]| {
        let side =
            |(x, y): (f64, f64)| (to.0 - from.0) * (y - from.1) - (to.1 - from.1) * (x - from.0);
        let sides = corners.map(side);
        Area::around(&[from, to]).shared_with(area).is_some()
            && sides.iter().any(|&side| side > 0.0)
            && sides.iter().any(|&side| side < 0.0)
    })
}

/// A point is inside if a ray from it leaves through an odd number of edges.
fn covers(path: &Path, (x, y): (f64, f64)) -> bool {
    let crosses = |&&[(x1, y1), (x2, y2)]: &&[(f64, f64); 2]| {
        (y1 > y) != (y2 > y) && x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
    };
    path.trace.iter().filter(crosses).count() % 2 == 1
}
