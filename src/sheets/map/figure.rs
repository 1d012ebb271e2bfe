//! A map to look at: who held what when some turn closed.

use super::callouts::Callout;
use super::frame::Frame;
use super::ground::Scene;
use super::plate::{Engraver, Patch, Plate};
use super::territory::Holder;
use crate::map::SpaceId;
use crate::rules::Icon;
use crate::sheets::art::worlds::World;
use crate::sheets::art::{Paint, Path, Point, Stroke};
use crate::sheets::lettering::{self, Fitted};
use crate::sheets::view::View;
use crate::words::story::Snapshot;

/// The least radii of a hex that has room for a name, for an owner's mark, and for a world.
const NAMED: f64 = 6.6;
const MARKED: f64 = 5.6;
const PICTURED: f64 = 3.0;
const SMALLEST_MARK: f64 = 3.1;

/// The territories alone, for a map that something else is written on.
pub fn outline(view: &View<'_>, room: (f64, f64)) -> Plate {
    let frame = Frame::within(view.map, room.0, room.1);
    let spaces: Vec<SpaceId> = view.map.ids().collect();
    let owners = view.state.owners();
    let scene = Scene::new(view.campaign, view.map, &frame, &spaces, &owners);
    let mut engraver = Engraver::default();
    scene.ground(&mut engraver.canvas, &[], Sizes::of(&scene).halo);
    engraver.finish(&frame)
}

/// In millimetres.
struct Sizes {
    radius: f64,
    is_chart: bool,
    icon: f64,
    halo: f64,
    mark: f64,
    /// How far a world stands above the middle of its hex, to leave room for its name.
    lift: f64,
}

impl Sizes {
    fn of(scene: &Scene<'_>) -> Self {
        let radius = scene.frame.radius;
        let is_chart = scene.map.lanes().is_some();
        let icon = radius * if is_chart { 0.72 } else { 0.8 };
        let has_names_inside = radius >= NAMED && !is_chart;
        Self {
            radius,
            is_chart,
            icon,
            halo: icon / 2.0 + if is_chart { 0.08 * radius } else { 0.0 },
            mark: (0.34 * radius).max(SMALLEST_MARK),
            lift: if has_names_inside { 0.24 * radius } else { 0.0 },
        }
    }

    /// The middles of a held world and of its owner's mark beside it.
    fn world_and_mark(&self, (x, y): Point) -> [Point; 2] {
        let (aside, gap) = if self.is_chart {
            (0.0, 0.5)
        } else {
            (self.mark * 0.42, 0.0)
        };
        let mark = x + aside - self.halo - self.mark / 2.0 - gap;
        [(x + aside, y - self.lift), (mark, y - self.lift)]
    }

    /// A name on one line under its world, if there is room.
    fn name(&self, name: &str, (x, y): Point, frame: &Frame) -> Option<(Fitted, Patch)> {
        let width = |size: f64| match self.is_chart {
            // It stops short of the next column's marks.
            true => {
                let pitch = 1.5 * self.radius * frame.stretch;
                pitch.min(2.0 * (pitch - self.halo - self.mark - 0.5))
            }
            false if size > lettering::SMALLEST => 1.3 * self.radius,
            false => 1.55 * self.radius,
        };
        let largest = (0.8 * self.radius).clamp(lettering::SMALLEST, 10.0);
        let name = lettering::fit(name, largest, |size| vec![width(size)])?;
        let top = y - self.lift + self.halo + if self.is_chart { 0.6 } else { 0.0 };
        let patch = Patch::of_name((x, top), &name);
        (self.radius >= NAMED).then_some((name, patch))
    }
}

/// `ringed` are the worlds to draw the eye to. The `named` have their names, however small the map.
/// `room` is a width and a height.
pub fn figure(
    view: &View<'_>,
    snapshot: &Snapshot,
    ringed: &[SpaceId],
    named: &[SpaceId],
    room: (f64, f64),
) -> Plate {
    let map = view.campaign.map_in(snapshot.turn);
    let rules = view.campaign.rules_in(snapshot.turn);
    let frame = Frame::within(map, room.0, room.1);
    let spaces: Vec<SpaceId> = map.ids().collect();
    let scene = Scene::new(view.campaign, map, &frame, &spaces, &snapshot.owners);
    let sizes = Sizes::of(&scene);
    let mut engraver = Engraver::default();
    if sizes.radius >= NAMED {
        scene.stars(&mut engraver.canvas, &view.campaign.name);
    }
    scene.ground(&mut engraver.canvas, &[], sizes.halo);
    let name_in = |space: SpaceId| sizes.name(map.label(space), scene.centre(space), &frame);
    let callouts = callouts(&scene, &sizes, named, |space| Some(name_in(space)?.1));
    let covered: Vec<Patch> = callouts.iter().map(|callout| callout.patch).collect();
    let is_clear = |at: Point| !Patch::square(at, sizes.mark).meets_any(&covered);
    let mut marked = Vec::new();
    for &space in &spaces {
        let centre = scene.centre(space);
        let icon = rules.kind(snapshot.kinds[space]).icon;
        let owner = snapshot.owners[space];
        let canvas = &mut engraver.canvas;
        if sizes.is_chart && owner.is_none() && sizes.radius >= PICTURED {
            let reach = match icon {
                Icon::Dot => sizes.icon / 4.0,
                _ => sizes.halo,
            };
            canvas.fill(&Path::new().circle(centre, reach), Paint::Paper);
        }
        if ringed.contains(&space) {
            let ring = match sizes.is_chart {
                true => Path::new().circle(centre, sizes.halo + 0.9),
                false => Path::new().polygon(frame.outline(map.hex(space))),
            };
            let weight = scene.weight() * 1.2;
            canvas.stroke(&ring, Stroke::new(Paint::Paper, weight));
            canvas.stroke(&ring, Stroke::new(Paint::Accent, weight).dashed(1.2, 0.8));
        }
        let world = World::varied(icon, &map.hex(space).to_string());
        let has_room_for_mark = !named.contains(&space) && is_clear(centre);
        match owner {
            Some(player) if sizes.radius >= MARKED => {
                let [at, mark_at] = sizes.world_and_mark(centre);
                world.stamp(canvas, at, sizes.icon);
                if is_clear(mark_at) {
                    engraver.mark(mark_at, player, sizes.mark);
                }
            }
            // A small map has one mark for each player, in place of a world.
            Some(player) if has_room_for_mark && !marked.contains(&player) => {
                marked.push(player);
                engraver.mark(centre, player, sizes.mark);
            }
            _ if sizes.radius < PICTURED => {}
            _ => world.stamp(canvas, (centre.0, centre.1 - sizes.lift), sizes.icon),
        }
    }
    let is_wanted = |&&space: &&SpaceId| map.space(space).name.is_some() || named.contains(&space);
    for &space in spaces.iter().filter(is_wanted) {
        if let Some((name, patch)) = name_in(space).filter(|(_, patch)| !patch.meets_any(&covered))
        {
            write_name(&mut engraver, &scene, space, &name, patch);
        }
    }
    Callout::draw_all(&callouts, &mut engraver);
    engraver.finish(&frame)
}

/// One for each of the `named` worlds that has no `own_room` for its name.
fn callouts(
    scene: &Scene<'_>,
    sizes: &Sizes,
    named: &[SpaceId],
    own_room: impl Fn(SpaceId) -> Option<Patch>,
) -> Vec<Callout> {
    let named = || scene.spaces.iter().filter(|space| named.contains(space));
    let world = |space: SpaceId| {
        let (x, y) = scene.centre(space);
        Patch::square((x, y - sizes.lift), sizes.icon)
    };
    let worlds = named().map(|&space| world(space));
    let mut taken: Vec<Patch> = worlds
        .chain(named().filter_map(|&space| own_room(space)))
        .collect();
    let mut callouts = Vec::new();
    for &space in named().filter(|&&space| own_room(space).is_none()) {
        let callout = Callout::new(scene.map.label(space), world(space), scene.frame, &taken);
        taken.push(callout.patch);
        callouts.push(callout);
    }
    callouts
}

fn write_name(
    engraver: &mut Engraver,
    scene: &Scene<'_>,
    space: SpaceId,
    name: &Fitted,
    patch: Patch,
) {
    let wash = scene.holder(space).map(Holder::wash);
    if scene.map.lanes().is_some() {
        return engraver.chart_name(patch.top(), name, wash);
    }
    // A long name breaks the border that it would otherwise run into.
    let size = (patch.size.0 - 1.4, patch.size.1 - 0.9);
    if size.0 > 0.8 * scene.frame.radius {
        engraver.clear(patch.centre, size, wash);
    }
    engraver.name(patch.top(), name);
}
