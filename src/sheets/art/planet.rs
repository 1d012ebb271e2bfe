//! One world drawn large, in its holder's colour. Each kind has an outline of its own, as on the hex map.

use super::canvas::{Canvas, Paint, Stroke};
use super::chance::Chance;
use super::globe::{Globe, shadow, weather};
use super::path::{Path, Point, Pose, polar};
use super::worlds::World;
use crate::rules::Icon;

/// From one engraved line to the next, in millimetres.
const PITCH: f64 = 1.25;

/// Each seen from the middle of the world, in radii.
#[rustfmt::skip]
const CROWN: [Point; 9] = [
    (-0.42, -0.8), (-0.6, -1.2), (-0.34, -1.08), (-0.27, -1.24), (0.0, -1.1),
    (0.27, -1.24), (0.34, -1.08), (0.6, -1.2), (0.42, -0.8),
];

pub struct Planet {
    pub centre: Point,
    pub radius: f64,
    pub icon: Icon,
    /// By position.
    pub holder: Option<usize>,
    pub is_engraved: bool,
}

impl Planet {
    /// How far the drawing goes to each side, and up and down, in radii.
    pub const REACH: Point = (1.42, 1.24);

    /// Its name picks its seas or its clouds.
    pub fn draw(&self, canvas: &mut Canvas, name: &str) {
        let Self { centre, radius, .. } = *self;
        if matches!(self.icon, Icon::Wreck | Icon::Rift | Icon::Dot) {
            return World::of(self.icon).stamp(canvas, centre, 2.2 * radius);
        }
        let mut chance = Chance::of(name);
        let globe = Globe {
            centre,
            radius,
            lean: -chance.between(10.0, 24.0),
            lines: (2.0 * radius / PITCH).max(9.0) as u32,
        };
        let pose = Pose::new(centre, radius, globe.lean);
        let rings: &[f64] = match self.icon {
            Icon::Planet if chance.share() < 0.5 => &[1.28, 1.35, 1.42],
            Icon::Station => &[1.22],
            _ => &[],
        };
        let ring = |degrees| {
            let arc = |path: Path, &reach: &f64| path.arc(pose, (reach, 0.27 * reach), degrees);
            rings.iter().fold(Path::new(), arc)
        };
        let fine = Stroke::new(self.pen(), self.weight() * 0.6);
        canvas.stroke(&ring((-90.0, 90.0)), fine);
        self.solid(canvas, &self.silhouette(&mut chance), self.weight() * 0.6);
        self.solid(canvas, &Path::new().circle(centre, radius), self.weight());
        if self.is_engraved {
            let markings = weather(&mut chance);
            let darkness = |point, latitude| {
                let night = shadow(point).max(0.0);
                night * 0.6 + markings(point, latitude) * 0.28 * (1.0 - 0.5 * night)
            };
            canvas.fill(&globe.engraving(darkness), self.pen());
        }
        canvas.stroke(
            &ring((128.0, 232.0)),
            Stroke::new(Paint::Paper, 0.07 * radius),
        );
        canvas.stroke(&ring((90.0, 270.0)), fine);
        match self.icon {
            Icon::Station => self.dock(canvas, pose),
            Icon::Moon => self.beacon(canvas),
            _ => {}
        }
    }

    fn pen(&self) -> Paint {
        self.holder.map_or(Paint::Soft, Paint::Line)
    }

    fn weight(&self) -> f64 {
        (self.radius / if self.holder.is_some() { 24.0 } else { 44.0 }).max(0.25)
    }

    fn solid(&self, canvas: &mut Canvas, outline: &Path, weight: f64) {
        canvas.fill(outline, Paint::Paper);
        canvas.draw(
            outline,
            self.holder.map(|holder| Paint::Wash(holder, 0)),
            Some(Stroke::new(self.pen(), weight)),
        );
    }

    /// What stands out from behind the globe.
    fn silhouette(&self, chance: &mut Chance) -> Path {
        let Self { centre, radius, .. } = *self;
        let star = |corners, reaches: &[f64], degrees| {
            let radii: Vec<f64> = reaches.iter().map(|reach| reach * radius).collect();
            Path::new().star(centre, corners, &radii, degrees)
        };
        let upright = Pose::new(centre, radius, 0.0);
        match self.icon {
            Icon::Star => star(96, &[1.24, 1.02, 1.14, 1.02], 0.0),
            Icon::Cog => star(56, &[1.2, 1.2, 1.07, 1.07], 0.0),
            Icon::Skull => star(30, &[1.3, 1.17, 1.05, 1.05, 1.17], 30.0),
            Icon::Flag => Path::new().polygon(CROWN.map(|point| upright.place(point))),
            Icon::Spire => (-7..=7).fold(Path::new(), |path, tower: i32| {
                let pose = Pose::new(centre, radius, 8.0 * f64::from(tower));
                let top = 1.24 - 0.012 * f64::from(tower.abs()) - chance.between(0.0, 0.09);
                let half = [
                    (0.055, 0.9),
                    (0.055, top - 0.07),
                    (0.025, top - 0.07),
                    (0.0, top),
                ];
                let right = half.map(|(x, y)| (x, -y));
                let left = half.into_iter().rev().map(|(x, y)| (-x, -y));
                path.polygon(right.into_iter().chain(left).map(|point| pose.place(point)))
            }),
            Icon::Wheat => (-9..=9).fold(Path::new(), |path, leaf: i32| {
                let at = |reach: f64, degrees: f64| {
                    polar(centre, reach * radius, 19.0 * f64::from(leaf) + degrees)
                };
                let [root, tip] = [at(1.0, 0.0), at(1.22, 14.0)];
                path.start(root)
                    .bow(root, at(1.16, 3.0), tip)
                    .bow(tip, at(1.08, 11.0), root)
                    .close()
            }),
            _ => Path::new(),
        }
    }

    /// A station with two wings, on the ring.
    fn dock(&self, canvas: &mut Canvas, pose: Pose) {
        let part = |path: Path, (y, across, down): (f64, f64, f64)| {
            let corners = [
                (-across, -down),
                (across, -down),
                (across, down),
                (-across, down),
            ];
            path.polygon(corners.map(|(x, up)| pose.place((1.2 + x, y + up))))
        };
        let mast = part(Path::new(), (0.0, 0.012, 0.5));
        canvas.fill(&mast, self.pen());
        let panels = [-0.42, -0.24, 0.24, 0.42].map(|y| (y, 0.13, 0.065));
        let station = panels
            .into_iter()
            .fold(Path::new(), part)
            .circle(pose.place((1.2, 0.0)), 0.11 * self.radius);
        self.solid(canvas, &station, self.weight() * 0.7);
    }

    /// A moon that sends out waves.
    fn beacon(&self, canvas: &mut Canvas) {
        let at = polar(self.centre, 1.2 * self.radius, 50.0);
        let pose = Pose::new(at, self.radius, 0.0);
        let wave = |path: Path, reach: f64| path.arc(pose, (reach, reach), (5.0, 95.0));
        let waves = [0.27, 0.35, 0.43].into_iter().fold(Path::new(), wave);
        canvas.stroke(&waves, Stroke::new(self.pen(), self.weight() * 0.6));
        self.solid(
            canvas,
            &Path::new().circle(at, 0.16 * self.radius),
            self.weight(),
        );
    }
}
