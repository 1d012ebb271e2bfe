//! Reads a PDF back as a printer would. Lengths are millimetres from the top left of the page.

mod content;
mod font;

use pdf_extract::{Dictionary, Document, Object, decode_text_string};

pub const POINT: f64 = 25.4 / 72.0;

pub struct Pdf {
    pub title: String,
    pub bookmarks: Vec<String>,
    pub pages: Vec<Page>,
}

#[derive(Default)]
pub struct Page {
    pub size: (f64, f64),
    /// In reading order, which is the order drawn.
    pub runs: Vec<Run>,
    pub paths: Vec<Path>,
    /// The channels of every colour used, inside patterns too. A grey may have just one.
    pub colours: Vec<Vec<f64>>,
    /// For each picture, whether it has colour.
    pub pictures: Vec<bool>,
}

/// Text in one font on one line.
#[derive(Debug)]
pub struct Run {
    pub text: String,
    pub points: f64,
    /// Where its baseline starts and ends.
    pub start: (f64, f64),
    pub end: (f64, f64),
    pub area: Area,
    /// How many of the page's paths lie under it.
    pub depth: usize,
}

#[derive(Debug)]
pub struct Path {
    /// The ends of its lines and curves.
    pub corners: Vec<(f64, f64)>,
    /// Its straight lines.
    pub edges: Vec<[(f64, f64); 2]>,
    /// Its whole outline, with each curve as a few straight lines.
    pub trace: Vec<[(f64, f64); 2]>,
    pub is_stroked: bool,
    pub is_curved: bool,
    pub is_dashed: bool,
    /// Along the middle of its stroke.
    pub area: Area,
    /// With the stroke's width and after clipping. None if nothing shows.
    pub inked: Option<Area>,
    pub fill: Option<Paint>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Paint {
    Colour(Vec<f64>),
    /// The corners of each path in a tile.
    Pattern(String),
}

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Area {
    pub fn around(points: &[(f64, f64)]) -> Self {
        let empty = Self {
            left: f64::MAX,
            top: f64::MAX,
            right: f64::MIN,
            bottom: f64::MIN,
        };
        points.iter().fold(empty, |area, &(x, y)| Self {
            left: area.left.min(x),
            top: area.top.min(y),
            right: area.right.max(x),
            bottom: area.bottom.max(y),
        })
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn centre(self) -> (f64, f64) {
        (
            self.left.midpoint(self.right),
            self.top.midpoint(self.bottom),
        )
    }

    pub fn grown(self, by: f64) -> Self {
        Self {
            left: self.left - by,
            top: self.top - by,
            right: self.right + by,
            bottom: self.bottom + by,
        }
    }

    pub fn shared_with(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left <= right && top <= bottom).then_some(Self {
            left,
            top,
            right,
            bottom,
        })
    }

    pub fn holds(self, (x, y): (f64, f64)) -> bool {
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    pub fn encloses(self, other: Self) -> bool {
        self.holds((other.left, other.top)) && self.holds((other.right, other.bottom))
    }
}

pub fn distance(one: (f64, f64), other: (f64, f64)) -> f64 {
    (one.0 - other.0).hypot(one.1 - other.1)
}

/// Without white space, since a line may break anywhere.
pub fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

/// With one space wherever the page has a gap or a new line.
pub fn text_of<'a>(runs: impl IntoIterator<Item = &'a Run>) -> String {
    let (mut text, mut end) = (String::new(), (0.0, 0.0));
    for run in runs {
        if distance(end, run.start) > 0.3 {
            text.push(' ');
        }
        text.push_str(&run.text);
        end = run.end;
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Run {
    pub fn is(&self, text: &str) -> bool {
        self.text.trim() == text
    }
}

impl Page {
    pub fn runs_of(&self, text: &str) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(move |run| run.is(text))
    }

    #[track_caller]
    pub fn run(&self, text: &str) -> &Run {
        let Some(run) = self.runs_of(text).next() else {
            panic!("{text:?} does not stand alone in: {}", self.text())
        };
        run
    }

    /// The words on a level with `run`, right across the page.
    pub fn row_of(&self, run: &Run) -> Vec<String> {
        let level = self
            .runs
            .iter()
            .filter(|other| other.area.holds((other.area.left, run.area.centre().1)));
        text_of(level).split(' ').map(str::to_owned).collect()
    }

    pub fn text_in(&self, area: Area) -> String {
        text_of(self.runs.iter().filter(|run| area.holds(run.area.centre())))
    }

    /// The unfilled circles or squares of this width, to within a tenth of a millimetre.
    pub fn outlines(&self, width: f64) -> Vec<&Path> {
        let fits =
            |path: &&Path| distance((path.area.width(), path.area.height()), (width, width)) < 0.1;
        self.paths
            .iter()
            .filter(|path| path.fill.is_none())
            .filter(fits)
            .collect()
    }

    pub fn text(&self) -> String {
        text_of(&self.runs)
    }

    pub fn has(&self, words: &str) -> bool {
        squeezed(&self.text()).contains(&squeezed(words))
    }
}

impl Pdf {
    pub fn read(bytes: &[u8]) -> Self {
        let document = Document::load_mem(bytes).unwrap();
        let file = File(&document);
        let title =
            |holder: &Dictionary| decode_text_string(file.get(holder, "Title").unwrap()).unwrap();
        let first = file
            .table(document.catalog().unwrap(), "Outlines")
            .and_then(|all| file.table(all, "First"));
        let page = |id| {
            content::page(
                file,
                document.get_dictionary(id).unwrap(),
                &document.get_page_content(id).unwrap(),
            )
        };
        Self {
            title: title(file.table(&document.trailer, "Info").unwrap()),
            bookmarks: std::iter::successors(first, |mark| file.table(mark, "Next"))
                .map(title)
                .collect(),
            pages: document.page_iter().map(page).collect(),
        }
    }

    pub fn text(&self) -> String {
        self.pages
            .iter()
            .map(Page::text)
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn has(&self, words: &str) -> bool {
        self.pages.iter().any(|page| page.has(words))
    }
}

/// Looks up keys, following references.
#[derive(Clone, Copy)]
struct File<'a>(&'a Document);

impl<'a> File<'a> {
    fn follow(self, object: &'a Object) -> &'a Object {
        self.0.dereference(object).unwrap().1
    }

    fn get(self, table: &'a Dictionary, key: impl AsRef<[u8]>) -> Option<&'a Object> {
        table
            .get(key.as_ref())
            .ok()
            .map(|object| self.follow(object))
    }

    fn table(self, table: &'a Dictionary, key: &str) -> Option<&'a Dictionary> {
        self.get(table, key)?.as_dict().ok()
    }

    fn numbers(self, table: &'a Dictionary, key: &str) -> Option<Vec<f64>> {
        Some(numbers(self.get(table, key)?.as_array().ok()?))
    }
}

fn numbers(objects: &[Object]) -> Vec<f64> {
    objects
        .iter()
        .filter_map(|object| object.as_float().ok())
        .map(f64::from)
        .collect()
}
