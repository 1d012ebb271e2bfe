//! The present position on a map, or on a part of one.

use serde::Serialize;

use super::cells::Layout;
use super::frame::Frame;
use super::ground::Scene;
use super::overlay::Overlay;
use super::plate::{Engraver, Plate};
use super::spaces::Painter;
use super::territory::Holder;
use crate::map::SpaceId;
use crate::sheets::art::Path;
use crate::sheets::heraldry::{self, Bearer};
use crate::sheets::view::View;

/// What `draw-board` takes.
#[derive(Serialize)]
pub struct Board {
    width: f64,
    height: f64,
    pub plate: Plate,
}

impl From<Plate> for Board {
    fn from(plate: Plate) -> Self {
        Self {
            width: plate.art.width,
            height: plate.art.height,
            plate,
        }
    }
}

/// `key` gathers the spaces whose names do not fit their hex.
pub fn board(
    view: &View<'_>,
    overlay: &Overlay,
    frame: &Frame,
    spaces: &[SpaceId],
    key: &mut Vec<SpaceId>,
) -> Board {
    let owners = view.state.owners();
    let layout = Layout::new(view, overlay, frame);
    let scene = Scene::new(view.campaign, view.map, frame, spaces, &owners);
    let mut engraver = Engraver::default();
    if spaces.len() == owners.len() {
        scene.stars(&mut engraver.canvas, &view.campaign.name);
    }
    scene.ground(&mut engraver.canvas, &overlay.shaded, layout.halo);
    let mut painter = Painter {
        engraver: &mut engraver,
        layout: &layout,
        letters: &heraldry::letters(&Bearer::all(view.campaign)),
        wash: None,
        boxes: Path::new(),
    };
    for &space in spaces {
        painter.wash = scene.holder(space).map(Holder::wash);
        painter.cell(&layout.cell(view, overlay, space, key));
    }
    painter.finish();
    engraver.finish(frame).into()
}
