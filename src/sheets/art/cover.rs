//! The picture on a campaign's cover: a world, its moons and a fleet, all chosen by the name.

use super::canvas::{Canvas, Drawing, Paint, Stroke};
use super::chance::Chance;
use super::globe::{Globe, shadow};
use super::path::{Path, Point, Pose, distance, polar};
use super::sky::scatter_stars;

/// How flat the rings and orbits look.
const FLATNESS: f64 = 0.29;
/// From one engraved line to the next, in millimetres.
const PITCH: f64 = 1.15;

/// A warship in profile, heading right, in a length of 2.
#[rustfmt::skip]
const SHIP: [Point; 22] = [
    (1.0, 0.05), (0.7, -0.09), (0.5, -0.09), (0.46, -0.05), (0.1, -0.05), (0.08, -0.12),
    (-0.1, -0.12), (-0.12, -0.07), (-0.34, -0.07), (-0.38, -0.22), (-0.46, -0.22), (-0.5, -0.38),
    (-0.54, -0.22), (-0.66, -0.22), (-0.72, -0.11), (-1.0, -0.13), (-0.92, 0.0), (-1.0, 0.13),
    (-0.6, 0.11), (-0.56, 0.24), (-0.36, 0.09), (0.6, 0.13),
];

pub fn cover(name: &str, width: f64, height: f64) -> Drawing {
    let mut chance = Chance::of(name);
    let mut canvas = Canvas::default();
    let unit = height.min(width * 0.75);
    // The world stands to one side, and the sun and the fleet to the other.
    let side = if chance.share() < 0.5 { -1.0 } else { 1.0 };
    let radius = unit * chance.between(0.3, 0.35);
    let world = Globe {
        centre: (side * width * chance.between(0.08, 0.14), unit * 0.03),
        radius,
        lean: side * -chance.between(12.0, 22.0),
        lines: (2.0 * radius / PITCH) as u32,
    };
    scatter_stars(
        &mut canvas,
        &mut chance,
        (width, height),
        75.0,
        true,
        |_| true,
    );
    sun(
        &mut canvas,
        (-side * width * 0.37, -height * 0.3),
        unit * 0.035,
    );
    let pose = Pose::new(world.centre, radius, world.lean);
    let rings = rings(&mut chance);
    let orbits = [2.15, 2.75, 3.5];
    for reach in orbits {
        let orbit = Path::new().arc(pose, (reach, reach * FLATNESS * 1.25), (0.0, 360.0));
        canvas.stroke(&orbit, Stroke::new(Paint::Soft, 0.13));
    }
    draw_rings(&mut canvas, pose, &rings, (-90.0, 90.0));
    draw_world(&mut canvas, &world, side, &mut chance);
    draw_rings(&mut canvas, pose, &rings, (90.0, 270.0));
    let places = [
        (orbits[0], 180.0 + side * chance.between(38.0, 52.0), 0.075),
        (orbits[1], side * chance.between(16.0, 24.0), 0.035),
    ];
    for (reach, degrees, size) in places {
        let (x, y) = polar((0.0, 0.0), reach, degrees);
        let centre = pose.place((x, y * FLATNESS * 1.25));
        let size = unit * size * chance.between(0.85, 1.15);
        if distance(centre, world.centre) > radius + size {
            moon(&mut canvas, centre, size, side, &mut chance);
        }
    }
    let flagship = (-side * width * 0.2, -height * 0.2);
    fleet(&mut canvas, flagship, side, unit, &mut chance);
    canvas.centred(width, height)
}

fn sun(canvas: &mut Canvas, centre: Point, radius: f64) {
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
fn rings(chance: &mut Chance) -> Vec<(f64, f64)> {
    if chance.share() < 0.3 {
        return Vec::new();
    }
    let gap = 5 + chance.below(6);
    (0..15 + chance.below(5))
        .filter(|line| !(gap..gap + 2).contains(line))
        .map(|line| (1.28 + 0.032 * line as f64, chance.between(0.08, 0.3)))
        .collect()
}

fn draw_rings(canvas: &mut Canvas, pose: Pose, rings: &[(f64, f64)], degrees: (f64, f64)) {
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

/// Noise at three scales, from 0 to 1.
fn terrain(chance: Chance, point: [f64; 3], scale: f64) -> f64 {
    [(1.0, 0.58), (2.3, 0.28), (5.1, 0.14)]
        .into_iter()
        .map(|(octave, weight)| weight * chance.noise(point.map(|along| along * scale * octave)))
        .sum()
}

/// A world of continents, or one of belted cloud.
fn draw_world(canvas: &mut Canvas, world: &Globe, side: f64, chance: &mut Chance) {
    let has_land = chance.share() < 0.6;
    let chance = *chance;
    world.draw_finely(canvas, 0.4, |point, latitude| {
        let marking = if has_land {
            ((terrain(chance, point, 2.9) - 0.52) * 30.0).clamp(0.0, 1.0)
        } else {
            let swirled = latitude * 5.0 + terrain(chance, point, 2.4) * 1.5;
            ((chance.noise([swirled * 1.4, 0.0, 0.0]) - 0.4) * 4.0).clamp(0.0, 1.0)
        };
        let night = shadow_to(side, point).max(0.0);
        night * 0.85 + marking * 0.3 * (1.0 - 0.5 * night)
    });
}

fn moon(canvas: &mut Canvas, centre: Point, radius: f64, side: f64, chance: &mut Chance) {
    canvas.fill(&Path::new().circle(centre, radius + 1.0), Paint::Paper);
    let globe = Globe::new(centre, radius, (2.6 * radius / PITCH).max(7.0) as u32);
    chance.share();
    let chance = *chance;
    globe.draw_finely(canvas, 0.3, |point, _| {
        shadow_to(side, point) + (terrain(chance, point, 3.0) - 0.5) * 0.7
    });
}

/// In a wedge behind the flagship, making for the world.
fn fleet(canvas: &mut Canvas, flagship: Point, side: f64, unit: f64, chance: &mut Chance) {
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
