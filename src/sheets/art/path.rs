//! Outlines, as SVG writes them. The y axis points down, and angles go clockwise from up.

use std::fmt::{self, Display, Write};

pub type Point = (f64, f64);

/// Prints to two decimal places, with no needless zero.
#[derive(Clone, Copy)]
pub struct Number(pub f64);

impl Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.0 * 100.0).round() as i64;
        if hundredths < 0 {
            out.write_char('-')?;
        }
        let whole = hundredths.abs() / 100;
        match hundredths.abs() % 100 {
            0 => write!(out, "{whole}"),
            rest if rest % 10 == 0 => write!(out, "{whole}.{}", rest / 10),
            rest => write!(out, "{whole}.{rest:02}"),
        }
    }
}

pub fn polar((x, y): Point, radius: f64, degrees: f64) -> Point {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    (x + radius * sine, y - radius * cosine)
}

pub fn distance(one: Point, other: Point) -> f64 {
    let across = one.0 - other.0;
    let down = one.1 - other.1;
    (across * across + down * down).sqrt()
}

/// A turn about the origin, and then a move.
#[derive(Clone, Copy)]
pub struct Pose {
    origin: Point,
    sine: f64,
    cosine: f64,
}

impl Pose {
    pub fn new(origin: Point, scale: f64, degrees: f64) -> Self {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        Self {
            origin,
            sine: scale * sine,
            cosine: scale * cosine,
        }
    }

    pub fn place(self, (x, y): Point) -> Point {
        (
            self.origin.0 + x * self.cosine - y * self.sine,
            self.origin.1 + x * self.sine + y * self.cosine,
        )
    }
}

#[derive(Clone, Default)]
pub struct Path(String);

impl Path {
    pub fn new() -> Self {
        Self::default()
    }

    /// From SVG's own notation.
    pub fn of(notation: &str) -> Self {
        Self(notation.to_owned())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn step(mut self, letter: char, (x, y): Point) -> Self {
        // Writing to a string cannot fail.
        let _ = write!(self.0, "{letter}{} {}", Number(x), Number(y));
        self
    }

    pub fn start(self, at: Point) -> Self {
        self.step('M', at)
    }

    pub fn line(self, to: Point) -> Self {
        self.step('L', to)
    }

    pub fn curve(self, control: Point, to: Point) -> Self {
        self.step('Q', control).step(' ', to)
    }

    /// A curve from `from`, where the path is now, that passes through `middle`.
    pub fn bow(self, from: Point, middle: Point, to: Point) -> Self {
        let control = (
            2.0 * middle.0 - from.0.midpoint(to.0),
            2.0 * middle.1 - from.1.midpoint(to.1),
        );
        self.curve(control, to)
    }

    pub fn close(mut self) -> Self {
        self.0.push('Z');
        self
    }

    pub fn lines(self, points: impl IntoIterator<Item = Point>) -> Self {
        let letters = std::iter::once('M').chain(std::iter::repeat('L'));
        letters
            .zip(points)
            .fold(self, |path, (letter, point)| path.step(letter, point))
    }

    pub fn polygon(self, points: impl IntoIterator<Item = Point>) -> Self {
        self.lines(points).close()
    }

    pub fn rectangle(self, (x, y): Point, width: f64, height: f64) -> Self {
        let across = width / 2.0;
        let down = height / 2.0;
        self.polygon([
            (x - across, y - down),
            (x + across, y - down),
            (x + across, y + down),
            (x - across, y + down),
        ])
    }

    /// A rectangle whose corners are cut to a curve of this reach.
    pub fn rounded(self, (x, y): Point, width: f64, height: f64, reach: f64) -> Self {
        let [left, right] = [x - width / 2.0, x + width / 2.0];
        let [top, bottom] = [y - height / 2.0, y + height / 2.0];
        self.start((left + reach, top))
            .line((right - reach, top))
            .curve((right, top), (right, top + reach))
            .line((right, bottom - reach))
            .curve((right, bottom), (right - reach, bottom))
            .line((left + reach, bottom))
            .curve((left, bottom), (left, bottom - reach))
            .line((left, top + reach))
            .curve((left, top), (left + reach, top))
            .close()
    }

    /// A polygon whose corners take each of `radii` in turn.
    pub fn star(self, centre: Point, corners: usize, radii: &[f64], degrees: f64) -> Self {
        let corner = |(index, &radius): (usize, &f64)| {
            let angle = degrees + 360.0 * index as f64 / corners as f64;
            polar(centre, radius, angle)
        };
        self.polygon(radii.iter().cycle().take(corners).enumerate().map(corner))
    }

    pub fn circle(self, (x, y): Point, radius: f64) -> Self {
        let mut path = self.start((x - radius, y));
        // Rounded first, so that each arc is exactly half of the circle.
        let radius = (radius * 100.0).round() / 100.0;
        for across in [2.0 * radius, -2.0 * radius] {
            let _ = write!(
                path.0,
                "a{0} {0} 0 0 1 {1} 0",
                Number(radius),
                Number(across)
            );
        }
        path.close()
    }

    /// Part of an ellipse round the pose's origin, from one angle to another.
    pub fn arc(self, pose: Pose, (across, down): Point, degrees: (f64, f64)) -> Self {
        let pieces = ((degrees.1 - degrees.0).abs() / 24.0).ceil().max(1.0);
        let point = |piece: f64| {
            let angle = degrees.0 + (degrees.1 - degrees.0) * piece / pieces;
            let (x, y) = polar((0.0, 0.0), 1.0, angle);
            pose.place((x * across, y * down))
        };
        (0..pieces as u32)
            .map(f64::from)
            .fold(self.start(point(0.0)), |path, piece| {
                path.bow(point(piece), point(piece + 0.5), point(piece + 1.0))
            })
    }
}

impl Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}
