//! The room on a page, in millimetres. The templates get the same figures in `kit.json`.

use serde::Serialize;

use super::heraldry::Arms;
use super::lettering;
use crate::campaign::print::{Ink, Paper};

const SIDE: f64 = 12.0;
const TOP: f64 = 11.0;
/// Home printers leave this much of the bottom edge blank, and a little more.
const CLEAR: f64 = 11.0;
const FOOTER_LINE: f64 = 3.3;
/// The room that the footer keeps for the turn, the sheet's name and the page number.
const FOOTER_REST: f64 = 94.0;
pub const FOOTER_TITLE: f64 = 48.0;
pub const HEADER: f64 = 13.0;
pub const RULER: f64 = 8.0;

#[derive(Clone, Copy, Debug)]
pub struct Page {
    paper: Paper,
    ink: Ink,
    bottom: f64,
}

/// What every template reads as `kit.json`.
#[derive(Serialize)]
pub struct Shared<'a> {
    campaign: &'a str,
    /// The campaign's name does not fit a header.
    long: bool,
    turn: Option<&'a str>,
    undated: bool,
    ink: Ink,
    players: Vec<Arms>,
    page: Measures,
}

#[derive(Serialize)]
struct Measures {
    paper: Paper,
    width: f64,
    height: f64,
    side: f64,
    top: f64,
    bottom: f64,
    clear: f64,
    header: f64,
    ruler: f64,
}

impl Page {
    /// The footer holds the whole of `title`, so a long one takes more room.
    pub fn new(paper: Paper, ink: Ink, title: &str) -> Self {
        let column = paper.size().0 - 2.0 * SIDE - FOOTER_REST;
        Self {
            paper,
            ink,
            bottom: CLEAR + 2.0 + FOOTER_LINE * lettering::lines(title, 7.5, column),
        }
    }

    pub fn width(&self) -> f64 {
        self.paper.size().0 - 2.0 * SIDE
    }

    /// Below the header.
    pub fn height(&self) -> f64 {
        self.paper.size().1 - TOP - self.bottom - HEADER
    }

    /// What every template is told. `turn` is as in "Phase 4", or "Phase" on a sheet that is dated by hand.
    pub fn shared<'a>(
        &self,
        title: &'a str,
        turn: Option<&'a str>,
        undated: bool,
        players: Vec<Arms>,
    ) -> Shared<'a> {
        let (width, height) = self.paper.size();
        Shared {
            campaign: title,
            long: lettering::width(title, 8.5) > self.width() - 95.0,
            turn,
            undated,
            ink: self.ink,
            players,
            page: Measures {
                paper: self.paper,
                width,
                height,
                side: SIDE,
                top: TOP,
                bottom: self.bottom,
                clear: CLEAR,
                header: HEADER,
                ruler: RULER,
            },
        }
    }
}
