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

    /// A name on a tablet, for a star chart, whose lanes pass behind it.
    pub fn nameplate(&mut self, (x, top): Point, name: &Fitted) {
        let widths = name
            .lines
            .iter()
            .map(|line| lettering::width(line, name.size));
        let width = widths.fold(0.0, f64::max) + 1.8;
        let height = lettering::pitch(name.size) * name.lines.len() as f64 + 0.6;
        let rim = Stroke::new(Paint::Faint, 0.14);
        self.tablet(
            (x, top + height / 2.0 - 0.3),
            (width, height),
            Paint::Paper,
            Some(rim),
        );
        self.name((x, top), name);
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
