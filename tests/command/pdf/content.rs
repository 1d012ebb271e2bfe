//! Follows a page's drawing operators. One that is not known here fails the test, so that no ink goes unseen.

use std::collections::HashMap;

use pdf_extract::content::{Content, Operation};
use pdf_extract::{Dictionary, Object, Stream, decode_text_string};

use super::font::Font;
use super::{Area, File, POINT, Page, Paint, Path, Run, numbers};

/// How far letters reach above and below the baseline, in ems.
const ASCENT: f64 = 0.69;
const DESCENT: f64 = 0.19;
const DESCENDERS: &str = "gjpqyQ(),;[]";

#[derive(Clone, Copy)]
struct Matrix([f64; 6]);

impl Matrix {
    fn of(numbers: &[f64]) -> Self {
        Self(numbers.try_into().unwrap())
    }

    fn apply(self, x: f64, y: f64) -> (f64, f64) {
        let [a, b, c, d, e, f] = self.0;
        (a * x + c * y + e, b * x + d * y + f)
    }

    fn then(self, outer: Self) -> Self {
        let ([a, b, c, d, e, f], [p, q, r, s, ..]) = (self.0, outer.0);
        let (e, f) = outer.apply(e, f);
        Self([
            a * p + b * r,
            a * q + b * s,
            c * p + d * r,
            c * q + d * s,
            e,
            f,
        ])
    }

    fn scale(self) -> f64 {
        self.0[2].hypot(self.0[3])
    }
}

#[derive(Clone)]
struct Pen {
    matrix: Matrix,
    clip: Option<Area>,
    fill: Paint,
    width: f64,
    is_dashed: bool,
    font: (Vec<u8>, f64),
}

struct Reader<'a> {
    file: File<'a>,
    resources: &'a Dictionary,
    page: &'a mut Page,
    pen: Pen,
    saved: Vec<Pen>,
    fonts: HashMap<Vec<u8>, Font>,
    text_matrix: Matrix,
    /// The text that stands for the glyphs of a marked span. It is emptied once used.
    actual_text: Option<String>,
    corners: Vec<(f64, f64)>,
    edges: Vec<[(f64, f64); 2]>,
    /// Points along the path's curves.
    bends: Vec<(f64, f64)>,
    trace: Vec<[(f64, f64); 2]>,
    /// Where the present part of the path began.
    origin: (f64, f64),
}

pub fn page<'a>(file: File<'a>, table: &'a Dictionary, content: &[u8]) -> Page {
    let media = file.numbers(table, "MediaBox").unwrap();
    let mut page = Page {
        size: (media[2] * POINT, media[3] * POINT),
        ..Page::default()
    };
    let pen = Pen {
        matrix: Matrix([POINT, 0.0, 0.0, -POINT, 0.0, page.size.1]),
        clip: Some(Area::around(&[(f64::MIN, f64::MIN), (f64::MAX, f64::MAX)])),
        fill: Paint::Colour(vec![0.0]),
        width: 1.0,
        is_dashed: false,
        font: (Vec::new(), 0.0),
    };
    draw(file, table, content, pen, &mut page);
    page
}

fn draw<'a>(file: File<'a>, holder: &'a Dictionary, content: &[u8], pen: Pen, page: &'a mut Page) {
    let mut reader = Reader {
        file,
        resources: file.table(holder, "Resources").unwrap_or(holder),
        page,
        text_matrix: pen.matrix,
        pen,
        saved: Vec::new(),
        fonts: HashMap::new(),
        actual_text: None,
        corners: Vec::new(),
        edges: Vec::new(),
        bends: Vec::new(),
        trace: Vec::new(),
        origin: (0.0, 0.0),
    };
    Content::decode(content)
        .unwrap()
        .operations
        .iter()
        .for_each(|operation| reader.obey(operation));
}

impl<'a> Reader<'a> {
    fn obey(&mut self, Operation { operator, operands }: &Operation) {
        let (given, matrix) = (numbers(operands), self.pen.matrix);
        match operator.as_str() {
            "q" => self.saved.push(self.pen.clone()),
            "Q" => self.pen = self.saved.pop().unwrap(),
            "cm" => self.pen.matrix = Matrix::of(&given).then(matrix),
            "w" => self.pen.width = given[0],
            "d" => self.pen.is_dashed = !operands[0].as_array().unwrap().is_empty(),
            "scn" if given.is_empty() => self.pen.fill = self.pattern(&operands[0]),
            "scn" | "g" | "rg" | "k" => {
                self.pen.fill = Paint::Colour(given.clone());
                self.page.colours.push(given);
            }
            "SCN" | "G" | "RG" | "K" => self.page.colours.push(given),
            "m" => {
                self.origin = matrix.apply(given[0], given[1]);
                self.corners.push(self.origin);
            }
            "h" => self
                .trace
                .extend(self.corners.last().map(|&last| [last, self.origin])),
            "l" => {
                self.corners.push(matrix.apply(given[0], given[1]));
                self.edges.extend(self.corners.last_chunk());
                self.trace.extend(self.corners.last_chunk());
            }
            "c" => self.curve(&given),
            "re" => {
                let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
                    .map(|(x, y)| matrix.apply(given[0] + x * given[2], given[1] + y * given[3]));
                self.corners.extend(corners);
                self.trace
                    .extend((0..4).map(|side| [corners[side], corners[(side + 1) % 4]]));
            }
            "W" | "W*" => {
                self.pen.clip = self.pen.clip.and_then(|clip| clip.shared_with(self.area()))
            }
            "n" => (self.corners, self.edges, self.bends, self.trace) = Default::default(),
            "f" | "f*" => self.paint(true, false),
            "S" => self.paint(false, true),
            "B" | "B*" => self.paint(true, true),
            "Tf" => self.choose_font(&operands[0], given[0]),
            "Tm" => self.text_matrix = Matrix::of(&given),
            "TJ" => self.write(operands[0].as_array().unwrap()),
            "Tj" => self.write(operands),
            "BDC" => {
                let actual = operands[1]
                    .as_dict()
                    .and_then(|span| span.get(b"ActualText"));
                self.actual_text = actual.and_then(decode_text_string).ok();
            }
            "EMC" => self.actual_text = None,
            "Do" => self.form(self.resource("XObject", &operands[0]).as_stream().unwrap()),
            "j" | "J" | "M" | "cs" | "CS" | "gs" | "BT" | "ET" | "Tr" | "BMC" => {}
            other => panic!("the reader does not know the operator {other}"),
        }
    }

    fn resource(&self, kind: &str, name: &Object) -> &'a Object {
        self.file
            .get(
                self.file.table(self.resources, kind).unwrap(),
                name.as_name().unwrap(),
            )
            .unwrap()
    }

    fn form(&mut self, form: &'a Stream) {
        if let Some(space) = self.file.get(&form.dict, "ColorSpace") {
            let profile = space
                .as_array()
                .ok()
                .and_then(|parts| self.file.follow(parts.get(1)?).as_stream().ok());
            let is_grey = match profile {
                Some(profile) => profile.dict.get(b"N").unwrap().as_i64().unwrap() == 1,
                None => space.as_name().unwrap() == b"DeviceGray",
            };
            return self.page.pictures.push(!is_grey);
        }
        let mut pen = self.pen.clone();
        if let Some(own) = self.file.numbers(&form.dict, "Matrix") {
            pen.matrix = Matrix::of(&own).then(pen.matrix);
        }
        draw(
            self.file,
            &form.dict,
            &form.get_plain_content().unwrap(),
            pen,
            self.page,
        );
    }

    fn pattern(&mut self, name: &Object) -> Paint {
        let (stream, mut tile) = (
            self.resource("Pattern", name).as_stream().unwrap(),
            Page::default(),
        );
        let pen = Pen {
            matrix: Matrix([POINT, 0.0, 0.0, POINT, 0.0, 0.0]),
            ..self.pen.clone()
        };
        draw(
            self.file,
            &stream.dict,
            &stream.get_plain_content().unwrap(),
            pen,
            &mut tile,
        );
        self.page.colours.extend(tile.colours);
        Paint::Pattern(
            tile.paths
                .iter()
                .map(|path| format!("{:.2?}", path.corners))
                .collect(),
        )
    }

    fn curve(&mut self, given: &[f64]) {
        let [b, c, d] = [0, 2, 4].map(|at| self.pen.matrix.apply(given[at], given[at + 1]));
        let a = *self.corners.last().unwrap();
        self.bends.extend((1..8).map(|step| {
            let (t, u) = (f64::from(step) / 8.0, f64::from(8 - step) / 8.0);
            let mix = |a, b, c, d| {
                u * u * u * a + 3.0 * u * u * t * b + 3.0 * u * t * t * c + t * t * t * d
            };
            (mix(a.0, b.0, c.0, d.0), mix(a.1, b.1, c.1, d.1))
        }));
        let along = [&[a], &self.bends[self.bends.len() - 7..], &[d]].concat();
        self.trace
            .extend(along.windows(2).map(|pair| [pair[0], pair[1]]));
        self.corners.push(d);
    }

    fn area(&self) -> Area {
        Area::around(&[&self.corners[..], &self.bends].concat())
    }

    fn paint(&mut self, is_filled: bool, is_stroked: bool) {
        let (area, pen) = (self.area(), &self.pen);
        let reach = if is_stroked {
            pen.width * pen.matrix.scale() / 2.0
        } else {
            0.0
        };
        self.page.paths.push(Path {
            corners: std::mem::take(&mut self.corners),
            edges: std::mem::take(&mut self.edges),
            trace: std::mem::take(&mut self.trace),
            is_stroked,
            is_curved: !std::mem::take(&mut self.bends).is_empty(),
            is_dashed: is_stroked && pen.is_dashed,
            area,
            inked: pen
                .clip
                .and_then(|clip| clip.shared_with(area.grown(reach))),
            fill: is_filled.then(|| pen.fill.clone()),
        });
    }

    fn choose_font(&mut self, name: &Object, size: f64) {
        let (file, table) = (self.file, self.resource("Font", name).as_dict().unwrap());
        self.pen.font = (name.as_name().unwrap().to_vec(), size);
        self.fonts
            .entry(self.pen.font.0.clone())
            .or_insert_with(|| Font::read(file, table));
    }

    /// `pieces` are strings of glyphs, with kerning between them.
    fn write(&mut self, pieces: &[Object]) {
        let (font, size) = (&self.fonts[&self.pen.font.0], self.pen.font.1);
        let (mut text, mut x, mut inked) = (String::new(), 0.0, None::<(f64, f64)>);
        for piece in pieces {
            let Ok(glyphs) = piece.as_str() else {
                x -= f64::from(piece.as_float().unwrap()) / 1000.0;
                continue;
            };
            for (says, width) in glyphs
                .chunks(2)
                .map(|id| font.glyph(u16::from_be_bytes([id[0], id[1]])))
            {
                if !says.trim().is_empty() {
                    inked = Some((inked.map_or(x, |(from, _)| from), x + width));
                }
                text.push_str(says);
                x += width;
            }
        }
        let matrix = Matrix([size, 0.0, 0.0, size, 0.0, 0.0])
            .then(self.text_matrix)
            .then(self.pen.matrix);
        self.text_matrix = Matrix([1.0, 0.0, 0.0, 1.0, x * size, 0.0]).then(self.text_matrix);
        let text = self.actual_text.as_mut().map_or(text, std::mem::take);
        let Some((from, to)) = inked else { return };
        let foot = if text.contains(|letter| DESCENDERS.contains(letter)) {
            -DESCENT
        } else {
            0.0
        };
        let corners = [(from, foot), (from, ASCENT), (to, foot), (to, ASCENT)]
            .map(|(x, y)| matrix.apply(x, y));
        self.page.runs.push(Run {
            text,
            points: matrix.scale() / POINT,
            start: matrix.apply(0.0, 0.0),
            end: matrix.apply(x, 0.0),
            area: Area::around(&corners),
            depth: self.page.paths.len(),
        });
    }
}
