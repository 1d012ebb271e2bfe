//! The picture on a campaign's cover. The name chooses one of several compositions, and all that is in it.

mod figures;

use figures::{
    FLATNESS, PITCH, draw_rings, flagship, flash, fleet, moon, rays, rings, sun, tower, world,
};

use super::canvas::{Canvas, Drawing, Paint, Stroke};
use super::chance::Chance;
use super::globe::terrain;
use super::path::{Path, Point, Pose, distance, polar};
use super::sky::scatter_stars;

type Composition = fn(&mut Canvas, &mut Chance, Stage);

/// The first three have no starships.
const COMPOSITIONS: [Composition; 6] = [citadel, eclipse, orrery, approach, dawn, broadside];

#[derive(Clone, Copy)]
struct Stage {
    width: f64,
    height: f64,
    /// What figures are measured in, so that they fit a low picture too.
    unit: f64,
    /// -1 mirrors the composition.
    side: f64,
}

impl Stage {
    /// By shares of the width and the height, from the middle.
    fn at(self, across: f64, down: f64) -> Point {
        (self.side * across * self.width, down * self.height)
    }
}

/// A campaign that is not `among_stars` may be of any age.
pub fn cover(name: &str, width: f64, height: f64, among_stars: bool) -> Drawing {
    let mut chance = Chance::of(name);
    let mut canvas = Canvas::default();
    let compose = COMPOSITIONS[chance.below(if among_stars { 6 } else { 3 })];
    let stage = Stage {
        width,
        height,
        unit: height.min(width * 0.75),
        side: if chance.share() < 0.5 { -1.0 } else { 1.0 },
    };
    scatter_stars(
        &mut canvas,
        &mut chance,
        (width, height),
        75.0,
        true,
        |_| true,
    );
    compose(&mut canvas, &mut chance, stage);
    canvas.centred(width, height)
}

/// A fleet makes for a world with rings and moons.
fn approach(canvas: &mut Canvas, chance: &mut Chance, stage: Stage) {
    let Stage { unit, side, .. } = stage;
    let radius = unit * chance.between(0.3, 0.35);
    let centre = stage.at(chance.between(0.08, 0.14), 0.03);
    let lean = side * -chance.between(12.0, 22.0);
    sun(canvas, stage.at(-0.37, -0.3), unit * 0.035);
    let pose = Pose::new(centre, radius, lean);
    let rings = rings(chance);
    let orbits = [2.15, 2.75, 3.5];
    for reach in orbits {
        let orbit = Path::new().arc(pose, (reach, reach * FLATNESS * 1.25), (0.0, 360.0));
        canvas.stroke(&orbit, Stroke::new(Paint::Soft, 0.13));
    }
    draw_rings(canvas, pose, &rings, (-90.0, 90.0));
    world(canvas, centre, radius, lean, side, chance);
    draw_rings(canvas, pose, &rings, (90.0, 270.0));
    let places = [
        (orbits[0], 180.0 + side * chance.between(38.0, 52.0), 0.075),
        (orbits[1], side * chance.between(16.0, 24.0), 0.035),
    ];
    for (reach, degrees, size) in places {
        let (x, y) = polar((0.0, 0.0), reach, degrees);
        let at = pose.place((x, y * FLATNESS * 1.25));
        let size = unit * size * chance.between(0.85, 1.15);
        if distance(at, centre) > radius + size {
            moon(canvas, at, size, side, chance);
        }
    }
    fleet(canvas, stage.at(-0.2, -0.2), side, unit, chance);
}

/// The sun rises over the edge of a world, as seen from a low orbit.
fn dawn(canvas: &mut Canvas, chance: &mut Chance, stage: Stage) {
    let Stage {
        width,
        height,
        unit,
        side,
    } = stage;
    let radius = width * chance.between(0.85, 1.05);
    let centre = (side * -0.1 * width, radius + 0.1 * height);
    let sunrise = polar(centre, radius, side * chance.between(10.0, 16.0));
    let beams = rays(
        sunrise,
        (0..90).map(|ray| 4.0 * f64::from(ray)),
        0.6,
        |angle| {
            let reach = [0.62, 0.25, 0.42, 0.25][(angle / 4.0) as usize % 4];
            (0.11 * unit, reach * unit * chance.between(0.85, 1.1))
        },
    );
    canvas.fill(&Path::new().circle(sunrise, 0.26 * unit), Paint::Paper);
    canvas.fill(&beams, Paint::Solid);
    canvas.outline(&Path::new().circle(sunrise, 0.095 * unit), Paint::Lit, 0.35);
    canvas.fill(&Path::new().circle(centre, radius + 2.4), Paint::Paper);
    canvas.stroke(
        &Path::new().circle(centre, radius + 1.5),
        Stroke::new(Paint::Soft, 0.13),
    );
    canvas.stroke(
        &Path::new().circle(centre, radius),
        Stroke::new(Paint::Pen, 0.45),
    );
    let mut engraving = Path::new();
    for line in 1..(0.42 * height / PITCH) as u32 {
        let reach = radius - PITCH * f64::from(line);
        let depth = (1.0 - (reach / radius).powi(2)).sqrt();
        let edge = |outwards: f64| {
            let chance = *chance;
            (-105..=105).map(move |step| {
                let angle = 0.55 * f64::from(step);
                let at = polar(centre, reach, angle);
                let ground = terrain(chance, [at.0 / radius, depth, 0.0], 9.0);
                let land = ((ground - 0.5) * 30.0).clamp(0.0, 1.0);
                let night = distance(at, sunrise) / width;
                let darkness = 0.03 + 0.26 * night + land * (0.2 + 0.3 * night);
                polar(centre, reach + outwards * darkness * PITCH / 2.0, angle)
            })
        };
        engraving = engraving.polygon(edge(1.0).chain(edge(-1.0).rev()));
    }
    canvas.fill(&engraving, Paint::Shade);
    moon(canvas, stage.at(-0.36, -0.31), 0.09 * unit, -side, chance);
    fleet(canvas, stage.at(-0.17, -0.11), side, 0.85 * unit, chance);
}

/// Two fleets trade fire.
fn broadside(canvas: &mut Canvas, chance: &mut Chance, stage: Stage) {
    let Stage { unit, side, .. } = stage;
    world(
        canvas,
        stage.at(-0.33, -0.27),
        0.17 * unit,
        side * -16.0,
        side,
        chance,
    );
    moon(canvas, stage.at(0.4, 0.34), 0.05 * unit, side, chance);
    let near = Pose::new(
        stage.at(-0.12, 0.25),
        0.4 * unit,
        side * -chance.between(8.0, 14.0),
    );
    let far = Pose::new(
        stage.at(0.23, -0.24),
        0.24 * unit,
        side * -chance.between(4.0, 12.0),
    );
    let shots = [(-0.2, 0.55), (0.1, 0.1), (0.35, -0.35), (0.6, -0.7)].map(|(gun, hit)| {
        let miss = chance.between(0.1, 0.3);
        [
            near.place((side * gun, 0.0)),
            far.place((-side * hit, miss)),
        ]
    });
    let fire = shots.into_iter().fold(Path::new(), Path::lines);
    canvas.stroke(&fire, Stroke::new(Paint::Pen, 0.25).dashed(9.0, 2.0));
    fleet(canvas, stage.at(0.3, 0.03), -side, 0.7 * unit, chance);
    flagship(canvas, far, -side);
    flagship(canvas, near, side);
    for [_, hit] in shots {
        flash(canvas, hit, unit * chance.between(0.035, 0.075));
    }
}

/// A world covers its sun.
fn eclipse(canvas: &mut Canvas, chance: &mut Chance, stage: Stage) {
    let Stage { unit, side, .. } = stage;
    let centre = (0.0, 0.0);
    let radius = 0.22 * unit;
    let streamers = *chance;
    let corona = rays(
        centre,
        (0..240).map(|ray| 1.5 * f64::from(ray)),
        0.62,
        |angle| {
            let (x, y) = polar(centre, 1.0, angle);
            let swell = streamers.noise([2.2 * x, 2.2 * y, 0.0]) * (0.7 + 1.6 * x.powi(4));
            (
                radius,
                radius * (1.2 + (0.3 + swell) * chance.between(0.25, 1.0)),
            )
        },
    );
    canvas.fill(&Path::new().circle(centre, 1.7 * radius), Paint::Paper);
    canvas.fill(&corona, Paint::Solid);
    canvas.fill(&Path::new().circle(centre, radius + 0.9), Paint::Paper);
    world(canvas, centre, radius, side * -18.0, side, chance);
    flash(
        canvas,
        polar(centre, radius, side * -chance.between(40.0, 65.0)),
        0.15 * unit,
    );
    moon(canvas, stage.at(0.39, 0.33), 0.055 * unit, side, chance);
    moon(canvas, stage.at(-0.4, -0.34), 0.03 * unit, -side, chance);
}

/// A sun and its worlds from above, inside a graduated ring.
fn orrery(canvas: &mut Canvas, chance: &mut Chance, stage: Stage) {
    let centre = (0.0, 0.0);
    let rim = 0.46 * stage.height.min(stage.width);
    let ring = |reach: f64| Path::new().circle(centre, reach * rim);
    let spokes = |count: u32, from: f64, to: f64| {
        (0..count).fold(Path::new(), |path, spoke| {
            let angle = 360.0 * f64::from(spoke) / f64::from(count);
            path.lines([from, to].map(|reach| polar(centre, reach * rim, angle)))
        })
    };
    canvas.stroke(&spokes(24, 1.0, 3.0), Stroke::new(Paint::Faint, 0.13));
    canvas.outline(&ring(1.0), Paint::Paper, 0.6);
    for reach in [0.975, 0.91] {
        canvas.stroke(&ring(reach), Stroke::new(Paint::Pen, 0.2));
    }
    canvas.stroke(&spokes(180, 0.945, 0.975), Stroke::new(Paint::Pen, 0.16));
    canvas.stroke(&spokes(36, 0.91, 0.975), Stroke::new(Paint::Pen, 0.35));
    canvas.stroke(
        &spokes(12, 0.24, 0.91),
        Stroke::new(Paint::Soft, 0.25).dotted(1.2),
    );
    sun(canvas, centre, 0.075 * rim);
    let orbits = [
        (0.35, 0.045),
        (0.47, 0.075),
        (0.6, 0.055),
        (0.75, 0.125),
        (0.86, 0.04),
    ];
    for (reach, _) in orbits {
        canvas.stroke(&ring(reach), Stroke::new(Paint::Pen, 0.16));
    }
    let mut angle = chance.between(0.0, 360.0);
    for (reach, size) in orbits {
        angle += chance.between(115.0, 160.0);
        let at = polar(centre, reach * rim, angle);
        moon(
            canvas,
            at,
            size * rim * chance.between(0.9, 1.2),
            at.0.signum(),
            chance,
        );
    }
}

/// Towers under a great moon.
fn citadel(canvas: &mut Canvas, chance: &mut Chance, stage: Stage) {
    let Stage {
        width,
        height,
        unit,
        side,
    } = stage;
    let ground = 0.37 * height;
    world(
        canvas,
        stage.at(-0.22, -0.13),
        0.3 * unit,
        side * -16.0,
        -side,
        chance,
    );
    moon(canvas, stage.at(0.41, -0.34), 0.04 * unit, -side, chance);
    let keep = stage.at(chance.between(0.1, 0.18), 0.0).0;
    // The tallest stand at the back.
    for (count, tallest, breadth) in [
        (1, 0.76, 0.085),
        (4, 0.66, 0.062),
        (7, 0.46, 0.058),
        (12, 0.26, 0.055),
    ] {
        for place in 0..count {
            let aside = f64::from(place) - f64::from(count - 1) / 2.0;
            let x = keep + (aside + chance.between(-0.12, 0.12)) * unit * (breadth + 0.022);
            let fall = 1.0 - 0.75 * aside.abs() / f64::from(count);
            let size = (
                breadth * unit,
                (tallest * fall * chance.between(0.85, 1.0) * height).max(2.6 * breadth * unit),
            );
            tower(canvas, (x, ground + 3.0), size, side, chance);
        }
    }
    let land = *chance;
    let ridge = |line: u32| {
        let down = f64::from(line);
        (-60..=60).map(move |step| {
            let x = width * f64::from(step) / 118.0;
            let swell = land.noise([x / 26.0, down / 9.0, 0.0]) * (2.5 + down / 3.0);
            (x, ground + 1.25 * down + 2.0 - swell)
        })
    };
    let plain = ridge(0).chain([(width, height), (-width, height)]);
    canvas.outline(&Path::new().polygon(plain), Paint::Paper, 0.5);
    let furrows =
        (1..(0.13 * height) as u32 + 4).fold(Path::new(), |path, line| path.lines(ridge(line)));
    canvas.stroke(&furrows, Stroke::new(Paint::Shade, 0.18));
}
