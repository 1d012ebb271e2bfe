//! The present position on a map, or on a part of one.

use serde::Serialize;

use super::cells::{Cell, Layout};
use super::drawing::{self, Frame, Ground, Region};
use super::plate::{Engraver, Plate};
use super::scene::Scene;
use super::spaces::Painter;
use crate::map::SpaceId;
use crate::sheets::heraldry::{self, Bearer};
use crate::sheets::view::View;

/// The built-in templates need only `plate`. The rest is for a `board.typ` that does its own drawing.
#[derive(Serialize)]
pub struct Board {
    pub plate: Plate,
    #[serde(flatten)]
    ground: Ground,
    storm: Region,
    cells: Vec<Cell>,
    sizes: Layout,
}

/// `key` gathers the spaces whose names do not fit their hex.
pub fn board(view: &View<'_>, frame: &Frame, spaces: &[SpaceId], key: &mut Vec<SpaceId>) -> Board {
    let owners = view.state.owners();
    let storm = view.storm().filter(|_| view.is_dated()).unwrap_or_default();
    let layout = Layout::new(view, frame);
    let cells: Vec<Cell> = spaces
        .iter()
        .map(|&space| layout.cell(view, frame, space, key))
        .collect();
    let scene = Scene {
        map: view.map,
        frame,
        spaces,
        owners: &owners,
    };
    let mut engraver = Engraver::default();
    if spaces.len() == owners.len() {
        scene.stars(&mut engraver.canvas, &view.campaign.name);
    }
    scene.ground(&mut engraver.canvas, storm, layout.halo);
    let mut painter = Painter {
        engraver: &mut engraver,
        layout: &layout,
        letters: &heraldry::letters(&Bearer::all(view.campaign)),
    };
    cells.iter().for_each(|cell| painter.cell(cell));
    let in_storm = |space: SpaceId| storm.contains(&space);
    let shown: Vec<SpaceId> = spaces
        .iter()
        .copied()
        .filter(|&space| in_storm(space))
        .collect();
    Board {
        plate: engraver.finish(frame),
        ground: drawing::ground(view.campaign, view.map, frame, spaces, &owners),
        storm: drawing::region(view.map, frame, &shown, in_storm, 0.07 * frame.radius),
        cells,
        sizes: layout,
    }
}
