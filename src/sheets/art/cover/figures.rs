//! What the covers are composed of. `side` is 1 where the light comes from the left, and -1 from the right.

use crate::sheets::art::canvas::{Canvas, Paint, Stroke};
use crate::sheets::art::chance::Chance;
use crate::sheets::art::globe::{Globe, shadow, terrain, weather};
use crate::sheets::art::path::{Path, Point, Pose, polar};

/// How flat the rings and orbits look.
pub const FLATNESS: f64 = 0.29;
/// From one engraved line to the next, in millimetres.
pub const PITCH: f64 = 1.15;

/// A warship in profile, heading right, in a length of 2.
#[rustfmt::skip]
const SHIP: [Point; 22] = [
    (1.0, 0.05), (0.7, -0.09), (0.5, -0.09), (0.46, -0.05), (0.1, -0.05), (0.08, -0.12),
    (-0.1, -0.12), (-0.12, -0.07), (-0.34, -0.07), (-0.38, -0.22), (-0.46, -0.22), (-0.5, -0.38),
    (-0.54, -0.22), (-0.66, -0.22), (-0.72, -0.11), (-1.0, -0.13), (-0.92, 0.0), (-1.0, 0.13),
    (-0.6, 0.11), (-0.56, 0.24), (-0.36, 0.09), (0.6, 0.13),
];

pub fn sun(canvas: &mut Canvas, centre: Point, radius: f64) {
    let ray = |path: Path, index: u32| {
        let degrees = 7.5 * f64::from(index);
        let reach = [3.6, 1.9, 2.6, 1.9][index as usize % 4];
        path.polygon([
            polar(centre, radius * 1.25, degrees - 2.0),
            polar(centre, radius * reach, degrees),
            polar(centre, radius * 1.25, degrees + 2.0),
        ])
    };
    canvas.fill(&Path::new().circle(centre, radius * 2.6), Paint::Paper);
    canvas.fill(&(0..48).fold(Path::new(), ray), Paint::Solid);
    canvas.outline(&Path::new().circle(centre, radius), Paint::Lit, 0.3);
}

/// The reach and the weight of each line of the rings. Some worlds have none.
pub fn rings(chance: &mut Chance) -> Vec<(f64, f64)> {
    if chance.share() < 0.3 {
        return Vec::new();
    }
    let gap = 5 + chance.below(6);
    (0..15 + chance.below(5))
        .filter(|line| !(gap..gap + 2).contains(line))
        .map(|line| (1.28 + 0.032 * line as f64, chance.between(0.08, 0.3)))
        .collect()
}

pub fn draw_rings(canvas: &mut Canvas, pose: Pose, rings: &[(f64, f64)], degrees: (f64, f64)) {
    let (Some(&(inner, _)), Some(&(outer, _))) = (rings.first(), rings.last()) else {
        return;
    };
    let edge = |reach: f64| {
        (0..=60).map(move |step| {
            let angle = degrees.0 + (degrees.1 - degrees.0) * f64::from(step) / 60.0;
            let (x, y) = polar((0.0, 0.0), reach, angle);
            pose.place((x, y * FLATNESS))
        })
    };
    let band = Path::new().polygon(edge(inner - 0.04).chain(edge(outer + 0.04).rev()));
    canvas.fill(&band, Paint::Paper);
    for &(reach, weight) in rings {
        let line = Path::new().arc(pose, (reach, reach * FLATNESS), degrees);
        canvas.stroke(&line, Stroke::new(Paint::Pen, weight));
    }
}

/// Night falls to the right if `side` is 1, and to the left if it is -1.
fn shadow_to(side: f64, [x, y, z]: [f64; 3]) -> f64 {
    shadow([side * x, y, z])
}

/// A world of continents, or one of belted cloud.
pub fn world(
    canvas: &mut Canvas,
    centre: Point,
    radius: f64,
    lean: f64,
    side: f64,
    chance: &mut Chance,
) {
    let globe = Globe {
        centre,
        radius,
        lean,
        lines: (2.0 * radius / PITCH) as u32,
    };
    let markings = weather(chance);
    globe.draw_finely(canvas, 0.4, |point, latitude| {
        let night = shadow_to(side, point).max(0.0);
        night * 0.85 + markings(point, latitude) * 0.3 * (1.0 - 0.5 * night)
    });
}

pub fn moon(canvas: &mut Canvas, centre: Point, radius: f64, side: f64, chance: &mut Chance) {
    canvas.fill(&Path::new().circle(centre, radius + 1.0), Paint::Paper);
    let globe = Globe::new(centre, radius, (2.6 * radius / PITCH).max(7.0) as u32);
    chance.share();
    let chance = *chance;
    globe.draw_finely(canvas, 0.3, |point, _| {
        shadow_to(side, point) + (terrain(chance, point, 3.0) - 0.5) * 0.7
    });
}

/// In a wedge behind the flagship, making for the world.
pub fn fleet(canvas: &mut Canvas, flagship: Point, side: f64, unit: f64, chance: &mut Chance) {
    let stations = [
        (0.0, 0.0, 1.0),
        (-1.5, 1.0, 0.62),
        (-0.7, -0.95, 0.5),
        (-2.6, 1.75, 0.42),
        (-0.3, 1.7, 0.36),
    ];
    let formation = Pose::new(flagship, unit * 0.07, side * 12.0);
    for &(behind, aside, size) in &stations[..3 + chance.below(3)] {
        let place = |(x, y): Point| formation.place((side * (behind + x * size), aside + y * size));
        let wake = [-0.07, 0.07].into_iter().fold(Path::new(), |path, y| {
            path.lines([place((-1.12, y)), place((-1.9, y))])
        });
        let hull = Path::new().polygon(SHIP.map(place));
        canvas.stroke(&hull, Stroke::new(Paint::Paper, 1.4));
        canvas.outline(&hull, Paint::Solid, 0.15);
        canvas.stroke(&wake, Stroke::new(Paint::Soft, 0.13));
    }
}

/// Near enough to show its plating. It heads to the right if `side` is 1.
pub fn flagship(canvas: &mut Canvas, pose: Pose, side: f64) {
    let place = |(x, y): Point| pose.place((side * x, y));
    let level =
        |path: Path, (from, to, y): (f64, f64, f64)| path.lines([place((from, y)), place((to, y))]);
    let wake = (-4..=4).map(|line: i32| {
        (
            -1.04,
            -1.75 + 0.09 * f64::from(line.abs()),
            0.026 * f64::from(line),
        )
    });
    canvas.stroke(
        &wake.fold(Path::new(), level),
        Stroke::new(Paint::Soft, 0.16),
    );
    let hull = Path::new().polygon(SHIP.map(place));
    canvas.stroke(&hull, Stroke::new(Paint::Paper, 2.4));
    canvas.outline(&hull, Paint::Lit, 0.5);
    for line in 0..9 {
        let y = 0.105 - 0.016 * f64::from(line);
        let bow = if y > 0.05 {
            1.0 - (y - 0.05) * 5.0
        } else {
            0.98 - (0.05 - y) * 2.15
        };
        let plating = level(Path::new(), (-0.92, bow, y));
        canvas.stroke(
            &plating,
            Stroke::new(Paint::Shade, 0.62 - 0.06 * f64::from(line)),
        );
    }
    let ribs = (0..9).fold(Path::new(), |path, rib| {
        let x = -0.72 + 0.15 * f64::from(rib);
        path.lines([place((x, -0.045)), place((x - 0.02, 0.11))])
    });
    canvas.stroke(&ribs, Stroke::new(Paint::Paper, 0.55));
    let decks = [
        (-0.64, -0.4, -0.18),
        (-0.66, -0.38, -0.13),
        (-0.88, -0.38, -0.075),
        (-0.07, 0.06, -0.085),
    ];
    let ports = decks.into_iter().fold(Path::new(), level);
    canvas.stroke(&ports, Stroke::new(Paint::Pen, 0.7).dashed(0.7, 0.7));
}

pub fn flash(canvas: &mut Canvas, centre: Point, radius: f64) {
    let spikes = [1.0, 0.12, 0.45, 0.12, 0.7, 0.12, 0.45, 0.12].map(|reach| reach * radius);
    canvas.fill(&Path::new().circle(centre, 0.55 * radius), Paint::Paper);
    canvas.fill(&Path::new().star(centre, 32, &spikes, 0.0), Paint::Solid);
    canvas.fill(&Path::new().circle(centre, 0.15 * radius), Paint::Paper);
}

/// One tapering ray from each angle of `degrees`, between the radii that `reach` gives for it.
pub fn rays(
    centre: Point,
    degrees: impl Iterator<Item = f64>,
    root: f64,
    mut reach: impl FnMut(f64) -> (f64, f64),
) -> Path {
    degrees.fold(Path::new(), |path, angle| {
        let (from, to) = reach(angle);
        let spread = (root / 2.0 / from).to_degrees();
        path.polygon([
            polar(centre, from, angle - spread),
            polar(centre, to, angle),
            polar(centre, from, angle + spread),
        ])
    })
}

/// It stands on `foot`, with a spire or battlements, and is hatched on the side away from the light.
pub fn tower(
    canvas: &mut Canvas,
    foot: Point,
    (width, height): Point,
    side: f64,
    chance: &mut Chance,
) {
    let at = |across: f64, up: f64| (foot.0 + side * across * width / 2.0, foot.1 - up);
    let has_spire = chance.share() < 0.65;
    let eaves = height - width * if has_spire { 1.9 } else { 0.5 };
    let roof: &[Point] = if has_spire {
        &[(1.25, 0.0), (0.55, 0.55), (0.0, 1.9)]
    } else {
        &[
            (1.25, 0.15),
            (1.25, 0.5),
            (0.75, 0.5),
            (0.75, 0.32),
            (0.25, 0.32),
            (0.25, 0.5),
        ]
    };
    let roof = roof
        .iter()
        .map(|&(across, up)| (across, eaves + up * width));
    let half: Vec<Point> = [(1.0, 0.0), (1.0, eaves)].into_iter().chain(roof).collect();
    let mirrored = half.iter().rev().map(|&(across, up)| (-across, up));
    let outline = half
        .iter()
        .copied()
        .chain(mirrored)
        .map(|(across, up)| at(across, up));
    let outline = Path::new().polygon(outline);
    canvas.stroke(&outline, Stroke::new(Paint::Paper, 1.5));
    canvas.outline(&outline, Paint::Lit, 0.35);
    let shaded_roof = half[1..]
        .iter()
        .copied()
        .chain([(0.1, eaves + 0.02 * width)]);
    if has_spire {
        canvas.fill(
            &Path::new().polygon(shaded_roof.map(|(across, up)| at(across, up))),
            Paint::Shade,
        );
        let pennant = [(0.0, 0.0), (0.0, 4.5), (5.0, 3.6), (0.0, 2.7)];
        let (x, y) = at(0.0, height);
        let pennant = pennant.map(|(across, up)| (x + side * across, y - up));
        canvas.outline(&Path::new().polygon(pennant), Paint::Solid, 0.2);
    }
    let lines = (0.45 * width / 0.8) as u32;
    for line in 0..lines {
        let share = f64::from(line) / f64::from(lines);
        let across = 0.94 - 0.85 * share;
        let hatch = Path::new().lines([at(across, 0.0), at(across, eaves - 0.3)]);
        canvas.stroke(&hatch, Stroke::new(Paint::Shade, 0.5 - 0.4 * share));
    }
    canvas.stroke(
        &Path::new().lines([at(-1.0, eaves), at(1.0, eaves)]),
        Stroke::new(Paint::Pen, 0.3),
    );
    let slits = Path::new().lines([at(-0.4, eaves - 2.5), at(-0.4, 0.3 * eaves)]);
    canvas.stroke(
        &slits,
        Stroke::new(Paint::Pen, 0.1 * width).dashed(2.2, 4.5),
    );
}
