//! A drawing in the making. Its colours are only named, so that a theme can choose them.

use std::fmt::{self, Display, Write};

use serde::Serialize;

use super::path::{Number, Path, Point};

/// The side of the square that a figure is drawn in, round the origin.
pub const FIGURE: f64 = 10.0;

/// `templates/drawing.typ` gives each its colour on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Pen,
    Paper,
    Soft,
    Faint,
    Accent,
    /// A world's sunlit side.
    Lit,
    /// Its engraved shadow.
    Shade,
    /// Marks on it that even the least ink must show.
    Hollow,
    /// Its crown, cog or rays.
    Solid,
    Stars,
    Graticule,
    /// Of spaces that are out of play.
    Shaded,
    /// A player's, by position.
    Line(usize),
    /// Of their ground, with how many steps darker than the palest it is.
    Wash(usize, usize),
    Fill(usize),
    /// Of text on `Fill`.
    Letter(usize),
}

impl Display for Paint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Pen => "pen",
            Self::Paper => "paper",
            Self::Soft => "soft",
            Self::Faint => "faint",
            Self::Accent => "accent",
            Self::Lit => "lit",
            Self::Shade => "shade",
            Self::Hollow => "hollow",
            Self::Solid => "solid",
            Self::Stars => "stars",
            Self::Graticule => "graticule",
            Self::Shaded => "storm",
            Self::Line(player) => return write!(out, "line-{player}"),
            Self::Fill(player) => return write!(out, "fill-{player}"),
            Self::Letter(player) => return write!(out, "letter-{player}"),
            Self::Wash(player, shade) => return write!(out, "wash-{player}-{shade}"),
        })
    }
}

impl Serialize for Paint {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Clone, Copy)]
pub struct Stroke {
    paint: Paint,
    width: f64,
    /// The lengths of a dash and of a gap.
    dash: Option<(f64, f64)>,
    is_round: bool,
}

impl Stroke {
    pub fn new(paint: Paint, width: f64) -> Self {
        Self {
            paint,
            width,
            dash: None,
            is_round: true,
        }
    }

    pub fn dashed(self, dash: f64, gap: f64) -> Self {
        Self {
            dash: Some((dash, gap)),
            is_round: false,
            ..self
        }
    }

    pub fn dotted(self, pitch: f64) -> Self {
        Self {
            dash: Some((0.01, pitch)),
            ..self
        }
    }
}

/// SVG with a name in braces for each colour. Its size is in millimetres.
#[derive(Clone, Debug, Serialize)]
pub struct Drawing {
    pub width: f64,
    pub height: f64,
    svg: String,
    paints: Vec<Paint>,
}

impl Drawing {
    /// Finished SVG, with some further elements on top, whose origin is its middle.
    pub fn painted(&self, colour: impl Fn(Paint) -> String, elements: &str) -> String {
        let open = self.svg.trim_end_matches("</svg>").to_owned();
        let open = self.paints.iter().fold(open, |svg, &paint| {
            svg.replace(&format!("{{{paint}}}"), &colour(paint))
        });
        let [x, y] = [self.width, self.height].map(|side| Number(side / 2.0));
        format!("{open}<g transform='translate({x} {y})'>{elements}</g></svg>")
    }
}

/// Writing to a string cannot fail, so those results are dropped.
#[derive(Default)]
pub struct Canvas {
    body: String,
    definitions: String,
    defined: Vec<String>,
    paints: Vec<Paint>,
}

impl Canvas {
    /// One figure, alone in its square.
    pub fn figure(draw: impl FnOnce(&mut Self)) -> Drawing {
        let mut canvas = Self::default();
        draw(&mut canvas);
        canvas.centred(FIGURE, FIGURE)
    }

    fn named(&mut self, paint: Paint) -> Paint {
        if !self.paints.contains(&paint) {
            self.paints.push(paint);
        }
        paint
    }

    /// Where two parts of the path overlap, they leave a hole.
    pub fn draw(&mut self, path: &Path, fill: Option<Paint>, stroke: Option<Stroke>) {
        if path.is_empty() {
            return;
        }
        let _ = write!(self.body, "<path d='{path}'");
        if let Some(fill) = fill.map(|paint| self.named(paint)) {
            let _ = write!(self.body, " fill='{{{fill}}}'");
        }
        if let Some(stroke) = stroke {
            let paint = self.named(stroke.paint);
            let width = Number(stroke.width);
            let _ = write!(self.body, " stroke='{{{paint}}}' stroke-width='{width}'");
            if let Some((dash, gap)) = stroke.dash {
                let _ = write!(
                    self.body,
                    " stroke-dasharray='{} {}'",
                    Number(dash),
                    Number(gap)
                );
            }
            if !stroke.is_round {
                self.body.push_str(" stroke-linecap='butt'");
            }
        }
        self.body.push_str("/>");
    }

    pub fn fill(&mut self, path: &Path, paint: Paint) {
        self.draw(path, Some(paint), None);
    }

    pub fn stroke(&mut self, path: &Path, stroke: Stroke) {
        self.draw(path, None, Some(stroke));
    }

    pub fn outline(&mut self, path: &Path, fill: Paint, width: f64) {
        self.draw(path, Some(fill), Some(Stroke::new(Paint::Pen, width)));
    }

    /// Draws at another place and scale.
    pub fn moved(&mut self, (x, y): Point, scale: f64, draw: impl FnOnce(&mut Self)) {
        let _ = write!(
            self.body,
            "<g transform='translate({} {}) scale({})'>",
            Number(x),
            Number(y),
            Number(scale)
        );
        draw(self);
        self.body.push_str("</g>");
    }

    /// Puts a figure at a place, `size` wide. It is worked out only the first time that `name` is met.
    pub fn stamp(&mut self, name: &str, at: Point, size: f64, draw: impl FnOnce(&mut Self)) {
        if !self.defined.iter().any(|defined| defined == name) {
            let body = std::mem::take(&mut self.body);
            draw(self);
            let figure = std::mem::replace(&mut self.body, body);
            let _ = write!(self.definitions, "<g id='{name}'>{figure}</g>");
            self.defined.push(name.to_owned());
        }
        let _ = write!(
            self.body,
            "<use href='#{name}' transform='translate({} {}) scale({})'/>",
            Number(at.0),
            Number(at.1),
            Number(size / FIGURE)
        );
    }

    /// The drawing, with the origin in its middle.
    pub fn centred(self, width: f64, height: f64) -> Drawing {
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {} {}'><defs>{}</defs>\
             <g transform='translate({} {})' fill='none' fill-rule='evenodd' \
             stroke-linecap='round' stroke-linejoin='bevel'>{}</g></svg>",
            Number(width),
            Number(height),
            self.definitions,
            Number(width / 2.0),
            Number(height / 2.0),
            self.body
        );
        Drawing {
            width,
            height,
            svg,
            paints: self.paints,
        }
    }
}
