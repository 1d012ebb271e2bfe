//! A map to look at: who held what when some turn closed.

use super::frame::Frame;
use super::ground::Scene;
use super::plate::{Engraver, Plate};
use crate::map::SpaceId;
use crate::rules::Icon;
use crate::sheets::art::worlds::World;
use crate::sheets::art::{Paint, Path, Stroke};
use crate::sheets::lettering;
use crate::sheets::view::View;
use crate::words::story::Snapshot;

/// The least radii of a hex that has room for a name, for an owner's mark, and for a world.
const NAMED: f64 = 6.6;
const MARKED: f64 = 5.6;
const PICTURED: f64 = 3.0;
const SMALLEST_MARK: f64 = 3.1;

/// `ringed` are the worlds to draw the eye to. `room` is a width and a height.
pub fn figure(view: &View<'_>, snapshot: &Snapshot, ringed: &[SpaceId], room: (f64, f64)) -> Plate {
    draw(view, snapshot, ringed, room, true)
}

/// The territories alone, for a map that something else is written on.
pub fn outline(view: &View<'_>, snapshot: &Snapshot, room: (f64, f64)) -> Plate {
    draw(view, snapshot, &[], room, false)
}

fn draw(
    view: &View<'_>,
    snapshot: &Snapshot,
    ringed: &[SpaceId],
    room: (f64, f64),
    has_worlds: bool,
) -> Plate {
    let map = view.campaign.map_in(snapshot.turn);
    let rules = view.campaign.rules_in(snapshot.turn);
    let frame = Frame::within(map, room.0, room.1);
    let radius = frame.radius;
    let spaces: Vec<SpaceId> = map.ids().collect();
    let scene = Scene {
        map,
        frame: &frame,
        spaces: &spaces,
        owners: &snapshot.owners,
    };
    let is_chart = map.lanes().is_some();
    let icon = radius * if is_chart { 0.72 } else { 0.8 };
    let halo = icon / 2.0 + if is_chart { 0.08 * radius } else { 0.0 };
    let lift = if radius >= NAMED && !is_chart {
        0.24 * radius
    } else {
        0.0
    };
    let mark = (0.34 * radius).max(SMALLEST_MARK);
    let mut engraver = Engraver::default();
    if radius >= NAMED && has_worlds {
        scene.stars(&mut engraver.canvas, &view.campaign.name);
    }
    scene.ground(&mut engraver.canvas, &[], halo);
    let mut marked = Vec::new();
    for &space in spaces.iter().filter(|_| has_worlds) {
        let (x, y) = scene.centre(space);
        let kind = rules.kind(snapshot.kinds[space]);
        let owner = snapshot.owners[space];
        if is_chart && owner.is_none() && radius >= PICTURED {
            let reach = if kind.icon == Icon::Dot {
                icon / 4.0
            } else {
                halo
            };
            engraver
                .canvas
                .fill(&Path::new().circle((x, y), reach), Paint::Paper);
        }
        if ringed.contains(&space) {
            let ring = if is_chart {
                Path::new().circle((x, y), halo + 0.9)
            } else {
                let inside = |(cx, cy): (f64, f64)| (x + (cx - x) * 0.97, y + (cy - y) * 0.97);
                Path::new().polygon(frame.outline(map.hex(space)).into_iter().map(inside))
            };
            let pen = Stroke::new(Paint::Accent, scene.weight() * 1.3).dashed(1.2, 0.8);
            engraver.canvas.stroke(&ring, pen);
        }
        // A small map has one mark for each player, in place of a world.
        let stands_in = owner.filter(|owner| radius < MARKED && !marked.contains(owner));
        if let Some(player) = stands_in {
            marked.push(player);
            engraver.mark((x, y), player, mark);
        } else if radius >= PICTURED {
            let world = World::varied(kind.icon, &map.hex(space).to_string());
            let aside = if owner.is_some() && radius >= MARKED && !is_chart {
                mark * 0.42
            } else {
                0.0
            };
            world.stamp(&mut engraver.canvas, (x + aside, y - lift), icon);
            if let Some(player) = owner.filter(|_| radius >= MARKED) {
                let gap = if is_chart { 0.5 } else { 0.0 };
                engraver.mark(
                    (x + aside - halo - mark / 2.0 - gap, y - lift),
                    player,
                    mark,
                );
            }
        }
        let width = if is_chart {
            // It stops short of the next column's marks.
            let pitch = 1.5 * radius * frame.stretch;
            pitch.min(2.0 * (pitch - halo - mark - 0.5))
        } else {
            1.36 * radius
        };
        let name = map.space(space).name.as_deref().filter(|_| radius >= NAMED);
        let largest = (0.8 * radius).clamp(lettering::SMALLEST, 10.0);
        // The smallest print may have the whole of the hex's width.
        let room = |size: f64| {
            vec![if is_chart || size > lettering::SMALLEST {
                width
            } else {
                width * 1.14
            }]
        };
        match name.and_then(|name| lettering::fit(name, largest, room)) {
            Some(name) if is_chart => engraver.nameplate((x, y + halo + 0.6), &name),
            Some(name) => {
                let top = y - lift + halo;
                // A long name breaks the border that it would otherwise run into.
                let size = (
                    lettering::width(&name.lines[0], name.size) + 0.3,
                    lettering::pitch(name.size) - 0.3,
                );
                let wash = owner.map(|player| Paint::Wash(player.index()));
                for paint in [Paint::Paper]
                    .into_iter()
                    .chain(wash)
                    .filter(|_| size.0 > radius)
                {
                    engraver.tablet((x, top + size.1 / 2.0 + 0.2), size, paint, None);
                }
                engraver.name((x, top), &name);
            }
            None => {}
        }
    }
    engraver.finish(&frame)
}
