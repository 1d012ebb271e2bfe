//! A few worlds, drawn large among the stars. Points are in millimetres from the middle.

use super::table::evenly;
use crate::campaign::PlayerId;
use crate::campaign::print::Ink;
use crate::map::SpaceId;
use crate::sheets::View;
use crate::sheets::art::{Canvas, Chance, Paint, Path, Planet, Point, Stroke};
use crate::sheets::art::{distance, polar, scatter_stars};
use crate::sheets::lettering::{self, Fitted};
use crate::sheets::map::{Engraver, Plate};
use crate::words::story::Snapshot;

const LARGEST: f64 = 27.0;
/// Under each caption.
const GAP: f64 = 3.0;
/// Between two captions.
const GUTTER: f64 = 3.0;
/// The holder's mark, in radii.
const MARK: f64 = 0.78;

/// Rows of worlds, each with room for a caption under it, and for a panel to its right.
#[derive(Clone, Copy)]
pub struct Sky {
    count: usize,
    rows: usize,
    room: Point,
    /// It is negative if the captions and panels do not fit.
    pub radius: f64,
    /// Each of these is a width and a height.
    pub caption: Point,
    panel: Point,
}

impl Sky {
    /// With the worlds as large as they can be. `caption` gives a caption's height at a width.
    pub fn within(count: usize, room: Point, panel: Point, caption: impl Fn(f64) -> f64) -> Self {
        let with = |across: usize| {
            let rows = count.div_ceil(across).max(1);
            let width = room.0 / evenly(count, across) as f64 - GUTTER;
            let height = caption(width);
            let free = room.1 / rows as f64 - height - GAP;
            let down = if free < panel.1 {
                -1.0
            } else {
                free / Planet::REACH.1
            };
            let across = (width - panel.0) / Planet::REACH.0;
            Self {
                count,
                rows,
                room,
                radius: (down.min(across) / 2.0).min(LARGEST),
                caption: (width, height),
                panel,
            }
        };
        let larger = |best: Self, next: Self| {
            if next.radius > best.radius {
                next
            } else {
                best
            }
        };
        (2..=count).map(with).fold(with(1), larger)
    }

    fn figure_height(&self) -> f64 {
        (2.0 * Planet::REACH.1 * self.radius).max(self.panel.1)
    }

    /// Longer and shorter rows take turns where they can, so that the worlds do not stand in files.
    pub fn centres(&self) -> Vec<Point> {
        let mut lengths = vec![self.count / self.rows; self.rows];
        let longer = self.count % self.rows;
        let mut order: Vec<usize> = (0..self.rows).collect();
        order.sort_by_key(|row| (row % 2 == 0) != (2 * longer > self.rows));
        order[..longer].iter().for_each(|&row| lengths[row] += 1);
        let pitch = self.room.1 / self.rows as f64;
        let slack = pitch - self.figure_height() - self.caption.1 - GAP;
        let row = |(row, &length): (usize, &usize)| {
            let y = pitch * row as f64 + (slack + self.figure_height() - self.room.1) / 2.0;
            (0..length).map(move |place| {
                let x = (place as f64 - (length - 1) as f64 / 2.0) * (self.caption.0 + GUTTER);
                (x - self.panel.0 / 2.0, y)
            })
        };
        lengths.iter().enumerate().flat_map(row).collect()
    }

    /// The middle of the top of a world's caption.
    pub fn under(&self, (x, y): Point) -> Point {
        (x + self.panel.0 / 2.0, y + self.figure_height() / 2.0)
    }

    /// The middle of a world's panel.
    pub fn beside(&self, (x, y): Point) -> Point {
        (x + Planet::REACH.0 * self.radius + self.panel.0 / 2.0, y)
    }

    /// Each world is engraved in its holder's colour, and bears their mark.
    pub fn draw(&self, view: &View<'_>, snapshot: &Snapshot, worlds: &[SpaceId]) -> Engraver {
        let map = view.campaign.map_in(snapshot.turn);
        let rules = view.campaign.rules_in(snapshot.turn);
        let centres = self.centres();
        let mut engraver = Engraver::default();
        self.stars(&mut engraver.canvas, &view.campaign.name, &centres);
        for (&world, &centre) in worlds.iter().zip(&centres) {
            let holder = snapshot.owners[world];
            let planet = Planet {
                centre,
                radius: self.radius,
                icon: rules.kind(snapshot.kinds[world]).icon,
                holder: holder.map(PlayerId::index),
                is_engraved: view.options.ink != Ink::Low,
            };
            planet.draw(&mut engraver.canvas, map.label(world));
            if let Some(holder) = holder {
                let size = (MARK * self.radius).max(4.0);
                let at = polar(centre, 0.92 * self.radius, 236.0);
                let rim = Stroke::new(Paint::Line(holder.index()), 0.3);
                let seal = Path::new().circle(at, 0.66 * size);
                engraver.canvas.draw(&seal, Some(Paint::Paper), Some(rim));
                engraver.mark(at, holder, size);
            }
        }
        engraver
    }

    fn stars(&self, canvas: &mut Canvas, name: &str, centres: &[Point]) {
        let is_clear = |star: Point| {
            let is_on = |(x, y): Point, (width, height): Point| {
                (star.0 - x).abs() < width / 2.0 + 1.5 && (star.1 - y).abs() < height / 2.0 + 2.0
            };
            !centres.iter().any(|&centre| {
                let (x, top) = self.under(centre);
                is_on((x, top + self.caption.1 / 2.0), self.caption)
                    || is_on(self.beside(centre), self.panel)
                    || distance(star, centre) < 1.4 * self.radius
            })
        };
        scatter_stars(
            canvas,
            &mut Chance::of(name),
            self.room,
            42.0,
            true,
            is_clear,
        );
    }
}

/// Who held each world, for the news, the chronicle and the book. `None` if they would be too small.
pub fn figure(
    view: &View<'_>,
    snapshot: &Snapshot,
    ringed: &[SpaceId],
    room: Point,
) -> Option<Plate> {
    let map = view.campaign.map_in(snapshot.turn);
    let worlds: Vec<SpaceId> = map.ids().collect();
    let name = |world: SpaceId, width: f64| {
        let largest = (width / 3.2).clamp(8.0, 13.0).floor();
        let fitted = lettering::fit(map.label(world), largest, |_| vec![width; 3]);
        fitted.unwrap_or_else(|| Fitted {
            lines: vec![map.hex(world).to_string()],
            size: largest,
        })
    };
    let height = |name: Fitted| name.lines.len() as f64 * lettering::pitch(name.size);
    let tallest = |width| {
        worlds
            .iter()
            .map(|&world| height(name(world, width)))
            .fold(0.0, f64::max)
    };
    let sky = Some(worlds.len())
        .filter(|&count| count <= 30)
        .map(|count| Sky::within(count, room, (0.0, 0.0), tallest))
        .filter(|sky| sky.radius >= 3.5)?;
    let mut engraver = sky.draw(view, snapshot, &worlds);
    for (&world, centre) in worlds.iter().zip(sky.centres()) {
        let (x, top) = sky.under(centre);
        let name = name(world, sky.caption.0);
        engraver.name((x, top), &name);
        if ringed.contains(&world) {
            let reach = lettering::width(&name.lines[0], name.size) / 2.0;
            let y = top + height(name) + 0.5;
            let line = Path::new().lines([(x - reach, y), (x + reach, y)]);
            engraver
                .canvas
                .stroke(&line, Stroke::new(Paint::Accent, 0.5).dashed(1.2, 0.8));
        }
    }
    Some(engraver.sized(room))
}
