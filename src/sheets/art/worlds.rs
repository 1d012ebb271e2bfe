//! A figure for each kind of space. They differ in outline, so they read in grey and at arm's length.

use super::canvas::{Canvas, Paint, Stroke};
use super::chance::Chance;
use super::globe::Globe;
use super::path::{Path, Point, Pose, polar};
use crate::rules::Icon;

const MIDDLE: Point = (0.0, 0.0);
const FINE: f64 = 0.15;
const FIRM: f64 = 0.24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum World {
    Kind(Icon),
    /// Two more looks for a plain world, whose own is ringed.
    Bare,
    Mooned,
}

impl World {
    pub fn of(icon: Icon) -> Self {
        Self::Kind(icon)
    }

    /// Plain worlds vary, each by its hex.
    pub fn varied(icon: Icon, hex: &str) -> Self {
        match icon {
            Icon::Planet => [Self::Bare, Self::Kind(icon), Self::Mooned][Chance::of(hex).below(3)],
            _ => Self::Kind(icon),
        }
    }

    pub fn stamp(self, canvas: &mut Canvas, at: Point, size: f64) {
        let name = match self {
            Self::Kind(icon) => format!("world-{}", icon as u8),
            Self::Bare => "world-bare".to_owned(),
            Self::Mooned => "world-mooned".to_owned(),
        };
        canvas.stamp(&name, at, size, |canvas| self.draw(canvas));
    }

    pub fn draw(self, canvas: &mut Canvas) {
        match self {
            Self::Bare => Globe::new(MIDDLE, 2.5, 7).draw(canvas, FINE),
            Self::Mooned => mooned(canvas),
            Self::Kind(Icon::Planet) => ringed(canvas),
            Self::Kind(Icon::Moon) => crescent(canvas),
            Self::Kind(Icon::Flag) => crowned(canvas),
            Self::Kind(Icon::Star) => radiant(canvas),
            Self::Kind(Icon::Cog) => forge(canvas),
            Self::Kind(Icon::Spire) => hive(canvas),
            Self::Kind(Icon::Wheat) => wreathed(canvas),
            Self::Kind(Icon::Skull) => deathly(canvas),
            Self::Kind(Icon::Station) => station(canvas),
            Self::Kind(Icon::Wreck) => hulk(canvas),
            Self::Kind(Icon::Rift) => rift(canvas),
            Self::Kind(Icon::Dot) => {
                canvas.fill(&Path::new().star(MIDDLE, 8, &[1.9, 0.5], 0.0), Paint::Pen);
            }
        }
    }
}

fn mooned(canvas: &mut Canvas) {
    Globe::new(MIDDLE, 2.7, 7).draw(canvas, FINE);
    canvas.fill(&Path::new().circle((3.2, -2.5), 0.52), Paint::Pen);
}

fn ringed(canvas: &mut Canvas) {
    let pose = Pose::new(MIDDLE, 1.0, -18.0);
    let ring = |degrees| Path::new().arc(pose, (4.7, 1.25), degrees);
    let fine = Stroke::new(Paint::Pen, FINE * 1.2);
    canvas.stroke(&ring((-90.0, 90.0)), fine);
    Globe::new(MIDDLE, 2.6, 7).draw(canvas, FINE);
    canvas.stroke(&ring((152.0, 208.0)), Stroke::new(Paint::Paper, 0.55));
    canvas.stroke(&ring((90.0, 270.0)), fine);
}

fn crescent(canvas: &mut Canvas) {
    let moon = "M.7-3.2A3.25 3.25 0 1 0 2.9 1.45A2.75 2.75 0 0 1 .7-3.2Z";
    canvas.outline(&Path::of(moon), Paint::Lit, FIRM);
    let shadow = "M-2.75-1.7A3.25 3.25 0 0 0 1.9 2.65Q-2.9 2.7-2.75-1.7Z";
    canvas.fill(&Path::of(shadow), Paint::Shade);
    let craters = Path::new()
        .circle((-1.6, -1.1), 0.38)
        .circle((-1.2, 0.6), 0.27)
        .circle((0.0, 1.7), 0.22);
    canvas.stroke(&craters, Stroke::new(Paint::Shade, FINE));
}

fn crowned(canvas: &mut Canvas) {
    let crown = "M-2.2-1.2L-3-4.5-1.35-3.3 0-4.85 1.35-3.3 3-4.5 2.2-1.2Z";
    canvas.outline(&Path::of(crown), Paint::Solid, FINE);
    canvas.outline(&Path::new().circle((0.0, 1.2), 3.6), Paint::Paper, 0.3);
    Globe::new((0.0, 1.2), 3.0, 10).draw(canvas, FINE);
}

fn radiant(canvas: &mut Canvas) {
    let rays = Path::new().star(
        MIDDLE,
        64,
        &[4.95, 2.85, 3.8, 2.85, 4.35, 2.85, 3.8, 2.85],
        0.0,
    );
    canvas.outline(&rays, Paint::Solid, 0.07);
    canvas.outline(&Path::new().circle(MIDDLE, 2.85), Paint::Paper, 0.1);
    Globe::new(MIDDLE, 2.45, 11).draw(canvas, FINE);
}

fn forge(canvas: &mut Canvas) {
    let cog = Path::new().star(MIDDLE, 40, &[4.45, 4.45, 3.55, 3.55], -4.5);
    canvas.outline(&cog, Paint::Solid, FINE);
    canvas.fill(&Path::new().circle(MIDDLE, 3.0), Paint::Paper);
    Globe::new(MIDDLE, 2.55, 8).draw(canvas, FINE);
}

fn hive(canvas: &mut Canvas) {
    let towers = "M-3.5 1.6V-.4H-2.6V-1.7H-1.6V-2.9H-.6V-3.7L0-4.9.6-3.7V-2.9H1.6V-1.7H2.6V-.4\
                  H3.5V1.6Z";
    canvas.outline(&Path::of(towers), Paint::Solid, FINE);
    let windows = Path::of("M-.95-2.1H1M-1.85-1H1.9M-2.75.1H2.8");
    canvas.stroke(&windows, Stroke::new(Paint::Paper, 0.55).dashed(0.3, 0.22));
    // Only the southern half of the world shows under the city.
    let south = "M-3.9 1H3.9A3.95 3.95 0 0 1-3.9 1Z";
    canvas.outline(&Path::of(south), Paint::Lit, FIRM);
    let shadow = "M-.9 1.45L3.85 1.15 3.72 1.75ZM-1.3 2.15L3.68 1.9 3.45 2.5Z\
                  M-1.6 2.85L3.38 2.65 2.9 3.25ZM-1.8 3.5L2.8 3.38 2.1 3.9ZM-1.5 4.05L1.9 4 .3 4.4Z";
    canvas.fill(&Path::of(shadow), Paint::Shade);
}

fn wreathed(canvas: &mut Canvas) {
    let mut ears = Path::new();
    for side in [-1.0, 1.0] {
        for step in 0..5 {
            let angle = 168.0 - 25.0 * f64::from(step);
            let root = polar(MIDDLE, 3.25, side * angle);
            let pose = Pose::new(root, 1.0, side * (angle - 50.0));
            ears = ears
                .start(root)
                .curve(pose.place((-1.05, -1.1)), pose.place((0.0, -2.15)))
                .curve(pose.place((1.05, -1.1)), root)
                .close();
        }
    }
    canvas.outline(&ears, Paint::Solid, 0.1);
    Globe::new(MIDDLE, 2.6, 8).draw(canvas, FINE);
}

fn deathly(canvas: &mut Canvas) {
    canvas.outline(
        &Path::of("M-2 1V3.5L-1.4 4.2H1.4L2 3.5V1Z"),
        Paint::Lit,
        FIRM,
    );
    let teeth = Path::of("M-1 3V4.1M0 3V4.1M1 3V4.1");
    canvas.stroke(&teeth, Stroke::new(Paint::Hollow, FIRM));
    Globe::new((0.0, -0.9), 3.4, 11).draw(canvas, FIRM);
    let face = Path::of("M0 .9L.5 1.9H-.5Z")
        .circle((-1.35, -0.1), 0.95)
        .circle((1.35, -0.1), 0.95);
    canvas.draw(
        &face,
        Some(Paint::Hollow),
        Some(Stroke::new(Paint::Lit, FIRM)),
    );
}

fn station(canvas: &mut Canvas) {
    let spars = Path::of("M-4 0H4M0-4.3V4.3M-.8-3.5H.8M-.8 3.5H.8");
    canvas.stroke(&spars, Stroke::new(Paint::Pen, 0.36));
    let mut panels = Path::new();
    for x in [-3.75, 3.75] {
        for y in [-2.0, 0.0, 2.0] {
            panels = panels.rectangle((x, y), 1.6, 1.62);
        }
    }
    canvas.outline(&panels, Paint::Solid, FINE);
    Globe::new(MIDDLE, 2.05, 6).draw(canvas, 0.3);
}

fn hulk(canvas: &mut Canvas) {
    let hull = "M-4.8 2.6L-3.3.3-1.9-.3-1.8-1.3-1-1.6-.5-.9-.1-1.1-.6.1.4.6.1 1.5.8 2-2 3.1Z\
                M.6-1.5L.9-1.7.5-3.3 1.2-3.6 1.8-2.6 2.2-2.8 2.1-4 2.8-4.2 3.2-2.6 4.1-2.9 \
                4.3-1.9 3.8-1.5 4.7-1.1 4.8-.1 1.8 1.5 1.1 1.1 1.4.1.3-.4Z";
    canvas.outline(&Path::of(hull), Paint::Solid, FINE);
    let ports = Path::of("M-3.2 1.8L-1 .9M2-.5L3.3-1.05");
    canvas.stroke(&ports, Stroke::new(Paint::Paper, 0.36).dashed(0.4, 0.3));
    let debris =
        Path::of("M1.7 2.6L2.6 2.4 2.2 3.3ZM3.3 1.8L3.9 1.9 3.5 2.4ZM-1.3-3L-.7-3.2-.8-2.5Z");
    canvas.fill(&debris, Paint::Pen);
}

/// Its middle is clear, for the rift's number.
fn rift(canvas: &mut Canvas) {
    let arm = |path: Path, arm: u32| {
        let at = |radius, degrees: f64| polar(MIDDLE, radius, degrees + 45.0 * f64::from(arm));
        let root = at(2.3, 0.0);
        let tip = at(4.85, 80.0);
        path.start(root)
            .bow(root, at(3.5, 45.0), tip)
            .bow(tip, at(3.3, 60.0), at(2.3, 36.0))
            .close()
    };
    canvas.outline(&(0..8).fold(Path::new(), arm), Paint::Solid, 0.08);
    canvas.outline(&Path::new().circle(MIDDLE, 2.35), Paint::Paper, FIRM);
}
