//! A finished picture of a map: one drawing, and the few things that a template sets on it.

use serde::Serialize;

use super::frame::{Frame, tidy};
use crate::campaign::PlayerId;
use crate::sheets::art::{Canvas, Drawing, Paint, Path, Point, Stroke};
use crate::sheets::lettering::{self, Fitted};

#[derive(Serialize)]
pub struct Plate {
    pub art: Drawing,
    pub labels: Vec<Label>,
    pub marks: Vec<Mark>,
}

/// One line in the condensed bold face, by its middle.
#[derive(Serialize)]
pub struct Label {
    pub at: Point,
    pub text: String,
    /// In points.
    pub size: f64,
    pub paint: Paint,
}

#[derive(Serialize)]
pub struct Mark {
    pub at: Point,
    pub player: PlayerId,
    pub size: f64,
}

/// The rectangle that something takes up.
#[derive(Clone, Copy)]
pub struct Patch {
    pub centre: Point,
    pub size: Point,
}

impl Patch {
    /// How far a name's tablet reaches above the name.
    const HEADROOM: f64 = 0.3;

    pub fn square(centre: Point, side: f64) -> Self {
        let size = (side, side);
        Self { centre, size }
    }

    /// Of a name on its tablet, downwards from the middle of the name's top.
    pub fn of_name((x, top): Point, name: &Fitted) -> Self {
        let width = |line: &String| lettering::width(line, name.size);
        let width = name.lines.iter().map(width).fold(0.0, f64::max) + 1.8;
        let height = lettering::pitch(name.size) * name.lines.len() as f64 + 2.0 * Self::HEADROOM;
        Self {
            centre: (x, top + height / 2.0 - Self::HEADROOM),
            size: (width, height),
        }
    }

    /// The middle of the top of the name on it.
    pub fn top(self) -> Point {
        let (x, y) = self.centre;
        (x, y - self.size.1 / 2.0 + Self::HEADROOM)
    }

    pub fn meets_any(self, others: &[Self]) -> bool {
        others.iter().any(|other| {
            2.0 * (self.centre.0 - other.centre.0).abs() < self.size.0 + other.size.0
                && 2.0 * (self.centre.1 - other.centre.1).abs() < self.size.1 + other.size.1
        })
    }
}

/// A plate in the making.
#[derive(Default)]
pub struct Engraver {
    pub canvas: Canvas,
    labels: Vec<Label>,
    marks: Vec<Mark>,
}

impl Engraver {
    pub fn label(&mut self, at: Point, text: &str, size: f64, paint: Paint) {
        self.labels.push(Label {
            at: tidy(at),
            text: text.to_owned(),
            size,
            paint,
        });
    }

    pub fn mark(&mut self, at: Point, player: PlayerId, size: f64) {
        self.marks.push(Mark {
            at: tidy(at),
            player,
            size,
        });
    }

    /// A box with round corners.
    pub fn tablet(
        &mut self,
        centre: Point,
        (width, height): Point,
        fill: Paint,
        rim: Option<Stroke>,
    ) {
        self.canvas.draw(
            &Path::new().rounded(centre, width, height, 0.7),
            Some(fill),
            rim,
        );
    }

    /// Wipes the lines from under a label, down to the ground.
    pub fn clear(&mut self, centre: Point, size: Point, wash: Option<Paint>) {
        for paint in [Paint::Paper].into_iter().chain(wash) {
            self.tablet(centre, size, paint, None);
        }
    }

    /// A name, downwards from the middle of its top.
    pub fn name(&mut self, (x, top): Point, name: &Fitted) {
        let pitch = lettering::pitch(name.size);
        for (line, index) in name.lines.iter().zip(0..) {
            self.label(
                (x, top + (f64::from(index) + 0.45) * pitch),
                line,
                name.size,
                Paint::Pen,
            );
        }
    }

    /// A name on a tablet, which hides the lines that pass behind it.
    pub fn nameplate(&mut self, top: Point, name: &Fitted, rim: Paint) {
        let Patch { centre, size } = Patch::of_name(top, name);
        self.tablet(centre, size, Paint::Paper, Some(Stroke::new(rim, 0.14)));
        self.name(top, name);
    }

    /// A name on a star chart. In a realm it has no tablet, which would break up the realm's shade.
    pub fn chart_name(&mut self, top: Point, name: &Fitted, wash: Option<Paint>) {
        if wash.is_none() {
            return self.nameplate(top, name, Paint::Faint);
        }
        let Patch { centre, size } = Patch::of_name(top, name);
        self.clear(centre, (size.0 - 1.0, size.1 - 0.4), wash);
        self.name(top, name);
    }

    pub fn finish(self, frame: &Frame) -> Plate {
        self.sized((frame.width, frame.height))
    }

    pub fn sized(self, (width, height): Point) -> Plate {
        Plate {
            art: self.canvas.centred(width, height),
            labels: self.labels,
            marks: self.marks,
        }
    }
}
