//! Names that a small map must show, though their spaces have no room for them.

use super::frame::Frame;
use super::plate::{Engraver, Patch};
use crate::sheets::art::{Paint, Path, Point, Stroke, polar};
use crate::sheets::lettering::{self, Fitted};
use crate::words::shortened;

/// The width of each line that a name may take, in millimetres.
const LINES: [f64; 3] = [24.0; 3];
/// As many characters as always fit those lines.
const SHORTENED: usize = 24;
/// From the south, which is where the other names are, to the sides.
const BEARINGS: [f64; 8] = [180.0, 0.0, 135.0, 225.0, 45.0, 315.0, 90.0, 270.0];
const STEP: f64 = 1.6;
const MOST_STEPS: u32 = 14;

/// A name on a tablet, with a line to its world.
pub struct Callout {
    world: Point,
    /// There it needs no line.
    is_under_world: bool,
    name: Fitted,
    pub patch: Patch,
}

impl Callout {
    /// As near to `world` as it can lie without covering anything that is `taken`.
    pub fn new(name: &str, world: Patch, frame: &Frame, taken: &[Patch]) -> Self {
        let fit = |name: &str| lettering::fit(name, lettering::SMALLEST, |_| LINES.to_vec());
        let name = fit(name).unwrap_or_else(|| Fitted {
            lines: vec![shortened(name, SHORTENED)],
            size: lettering::SMALLEST,
        });
        let size = Patch::of_name(world.centre, &name).size;
        let place = |step: u32, bearing: f64| {
            let (across, down) = polar((0.0, 0.0), 1.0, bearing);
            let along = |centre: f64, way: f64, sizes: f64, room: f64, own: f64| {
                let most = ((room - own) / 2.0).max(0.0);
                let reach = sizes / 2.0 + 0.2 + STEP * f64::from(step);
                (centre + way * reach).clamp(-most, most)
            };
            let (x, y) = world.centre;
            let centre = (
                along(x, across, world.size.0 + size.0, frame.width, size.0),
                along(y, down, world.size.1 + size.1, frame.height, size.1),
            );
            Patch { centre, size }
        };
        let mut places = (0..MOST_STEPS).flat_map(|step| BEARINGS.map(|way| place(step, way)));
        let under = place(0, BEARINGS[0]);
        let patch = places
            .find(|place| !place.meets_any(taken))
            .unwrap_or(under);
        Self {
            world: world.centre,
            is_under_world: patch.centre == under.centre,
            name,
            patch,
        }
    }

    /// The lines come first, so that none crosses a name.
    pub fn draw_all(callouts: &[Self], engraver: &mut Engraver) {
        let mut lines = Path::new();
        let mut dots = Path::new();
        for callout in callouts.iter().filter(|callout| !callout.is_under_world) {
            lines = lines.lines([callout.world, callout.patch.centre]);
            dots = dots.circle(callout.world, 0.55);
        }
        let canvas = &mut engraver.canvas;
        canvas.stroke(&lines, Stroke::new(Paint::Paper, 0.7));
        canvas.stroke(&lines, Stroke::new(Paint::Accent, 0.25));
        let rim = Stroke::new(Paint::Paper, 0.2);
        canvas.draw(&dots, Some(Paint::Accent), Some(rim));
        for callout in callouts {
            engraver.nameplate(callout.patch.top(), &callout.name, Paint::Accent);
        }
    }
}
