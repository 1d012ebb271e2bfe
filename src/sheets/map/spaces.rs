//! Draws what `cells` has put in a space.

use super::cells::{CHIP_HEIGHT, Cell, Chip, Layout};
use super::plate::Engraver;
use crate::rules::Icon;
use crate::sheets::art::worlds::World;
use crate::sheets::art::{Paint, Path, Point, Stroke, signs};
use crate::sheets::lettering;

const GAP: f64 = 0.8;
const SIGN: f64 = 3.8;

/// One of the things that stand side by side on a line of small print.
enum Piece<'a> {
    Text(&'a str, Paint),
    Die,
    /// It stands before a value that has no unit, which would otherwise read as a part of the hex's code.
    Star,
    Chip(&'a Chip),
}

pub struct Painter<'a> {
    pub engraver: &'a mut Engraver,
    pub layout: &'a Layout,
    /// Each player's.
    pub letters: &'a [String],
    /// Of the space that is being drawn, if it is held.
    pub wash: Option<Paint>,
    /// To pencil new owners in. One path for all costs the press far less than one for each.
    pub boxes: Path,
}

impl Painter<'_> {
    fn chip_text(&self, chip: &Chip) -> String {
        match chip.player {
            Some(player) => format!("{} {}", self.letters[player], chip.text),
            None => chip.text.to_uppercase(),
        }
    }

    fn width(&self, piece: &Piece<'_>) -> f64 {
        match piece {
            Piece::Text(text, _) => lettering::width(text, self.layout.text),
            Piece::Die | Piece::Star => self.layout.die() - GAP / 2.0,
            Piece::Chip(chip) => lettering::width(&self.chip_text(chip), lettering::SMALLEST) + 1.5,
        }
    }

    /// `lean` is 0 to centre the line on `x`, -1 to end it there, and 1 to start it there.
    fn line(&mut self, (x, y): Point, lean: f64, pieces: &[Piece<'_>]) {
        if pieces.is_empty() {
            return;
        }
        let whole = pieces
            .iter()
            .map(|piece| self.width(piece) + GAP)
            .sum::<f64>()
            - GAP;
        let mut left = x + (lean - 1.0) * whole / 2.0;
        if self.layout.is_chart {
            let size = (whole + 0.8, self.layout.die() + 0.5);
            self.engraver
                .clear((left + whole / 2.0, y), size, self.wash);
        }
        for piece in pieces {
            let width = self.width(piece);
            let at = (left + width / 2.0, y);
            match piece {
                Piece::Text(text, paint) => self.engraver.label(at, text, self.layout.text, *paint),
                Piece::Die => {
                    let at = (at.0 + GAP / 4.0, y);
                    self.engraver
                        .canvas
                        .stamp("die", at, self.layout.die(), signs::die);
                }
                Piece::Star => {
                    let at = (at.0 + GAP / 2.0, y);
                    let canvas = &mut self.engraver.canvas;
                    canvas.stamp("worth", at, self.layout.die(), signs::worth);
                }
                Piece::Chip(chip) => {
                    let (fill, letter) = match chip.player.map(|player| player.index()) {
                        Some(player) => (Paint::Fill(player), Paint::Letter(player)),
                        None => (Paint::Paper, Paint::Pen),
                    };
                    let rim = Stroke::new(Paint::Pen, 0.22);
                    self.engraver
                        .tablet(at, (width, CHIP_HEIGHT - 0.3), fill, Some(rim));
                    let text = self.chip_text(chip);
                    self.engraver.label(at, &text, lettering::SMALLEST, letter);
                }
            }
            left += width + GAP;
        }
    }

    pub fn cell(&mut self, cell: &Cell) {
        self.world(cell);
        self.owner(cell);
        let layout = self.layout;
        let (x, y) = cell.at;
        // Grey print would be lost on a territory's shade.
        let muted = self.wash.map_or(Paint::Soft, |_| Paint::Pen);
        let mut top = vec![Piece::Text(&cell.hex, muted)];
        if let Some(worth) = &cell.beside {
            top.extend([Piece::Star, Piece::Text(worth, Paint::Pen)]);
        }
        // The foot of a hex is too narrow for the die as well.
        let has_die = layout.rolls_on_top || layout.is_chart;
        let die = cell.roll.iter().filter(|_| has_die).map(|_| Piece::Die);
        let roll = die.chain(cell.roll.as_deref().map(|roll| Piece::Text(roll, muted)));
        let chips = cell.chips.iter().map(Piece::Chip);
        if layout.is_chart {
            // A lane from the north runs between the two sides.
            self.line((x - 1.2, y + layout.top_y), -1.0, &top);
            self.line((x + 1.2, y + layout.top_y), 1.0, &Vec::from_iter(roll));
            for (chip, index) in chips.zip(0..) {
                let lift = 0.3 + f64::from(index) * CHIP_HEIGHT;
                self.line((x + 1.2, y + layout.top_y - lift), 1.0, &[chip]);
            }
        } else {
            let mut bottom: Vec<Piece<'_>> = chips.collect();
            if let Some(worth) = &cell.below {
                bottom.extend((!layout.has_unit).then_some(Piece::Star));
                bottom.push(Piece::Text(worth, Paint::Pen));
            }
            if layout.rolls_on_top {
                top.extend(roll)
            } else {
                bottom.extend(roll)
            }
            self.line((x, y + layout.top_y), 0.0, &top);
            self.line((x, y + layout.bottom_y - 0.2), 0.0, &bottom);
        }
        match &cell.name {
            Some(name) if layout.is_chart => {
                self.engraver
                    .chart_name((x, y + layout.name_y), name, self.wash)
            }
            Some(name) => self.engraver.name((x, y + layout.name_y), name),
            None => {}
        }
    }

    pub fn finish(self) {
        let rim = Stroke::new(Paint::Soft, 0.16);
        let canvas = &mut self.engraver.canvas;
        canvas.draw(&self.boxes, Some(Paint::Paper), Some(rim));
    }

    fn world(&mut self, cell: &Cell) {
        let layout = self.layout;
        let canvas = &mut self.engraver.canvas;
        let at = (cell.at.0, cell.at.1 + layout.icon_y);
        if layout.is_chart && cell.owner.is_none() {
            let radius = if cell.icon == Icon::Dot {
                layout.icon / 4.0
            } else {
                layout.halo
            };
            let rim = cell.ownable.then_some(Stroke::new(Paint::Soft, 0.18));
            canvas.draw(&Path::new().circle(at, radius), Some(Paint::Paper), rim);
        }
        if cell.annotation.is_ringed {
            let ring =
                Path::new().circle(at, layout.halo + if layout.is_chart { 0.7 } else { 0.0 });
            canvas.stroke(&ring, Stroke::new(Paint::Pen, 0.35).dashed(0.85, 0.55));
        }
        World::varied(cell.icon, &cell.hex).stamp(canvas, at, layout.icon);
        let corner = |side: f64| {
            (
                at.0 + side * layout.halo * 0.62,
                at.1 + layout.halo - SIGN * 0.42,
            )
        };
        if cell.annotation.has_bolt {
            canvas.stamp("bolt", corner(1.0), SIGN, signs::bolt);
        }
        if cell.contested {
            canvas.stamp("battle", corner(-1.0), SIGN, signs::crossed_swords);
        }
        if let Some(number) = cell.annotation.number {
            let size = (layout.icon * 0.9).max(lettering::SMALLEST);
            self.engraver
                .label(at, &number.to_string(), size, Paint::Pen);
        }
    }

    fn owner(&mut self, cell: &Cell) {
        let layout = self.layout;
        let (x, y) = (cell.at.0, cell.at.1 + layout.icon_y);
        let beside = layout.halo + layout.mark / 2.0 + if layout.is_chart { 1.1 } else { 0.4 };
        if let Some(player) = cell.owner {
            let under_mark = cell.annotation.under_mark.as_deref();
            let lift = if under_mark.is_some() {
                layout.text * 0.15
            } else {
                0.0
            };
            // A realm's border passes close, and in the same colour.
            if let Some(wash) = self.wash.filter(|_| layout.is_chart) {
                let clearing = Path::new().circle((x - beside, y - lift), 0.64 * layout.mark);
                self.engraver.canvas.fill(&clearing, wash);
            }
            self.engraver
                .mark((x - beside, y - lift), player, layout.mark);
            let under = (x - beside, y + layout.mark / 2.0 + layout.text * 0.06);
            let text = under_mark.map(|text| Piece::Text(text, Paint::Pen));
            self.line(under, 0.0, text.as_slice());
        }
        if cell.ownable && layout.has_boxes {
            let boxes = std::mem::take(&mut self.boxes);
            self.boxes = boxes.rectangle((x + beside, y), layout.mark, layout.mark);
        }
    }
}
