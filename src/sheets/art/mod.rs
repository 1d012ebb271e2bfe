//! All the art, worked out here and drawn as SVG, so that Typst only has to place it.
//!
//! The same name always gives the same picture: chance is our own, and every figure is rounded.

pub mod badges;
mod canvas;
mod chance;
mod cover;
pub mod emblems;
mod fringe;
mod globe;
mod path;
mod planet;
pub mod signs;
mod sky;
pub mod worlds;

pub use canvas::{Canvas, Drawing, Paint, Stroke};
pub use chance::Chance;
pub use cover::cover;
pub use fringe::Fringe;
pub use path::{Number, Path, Point, distance, polar};
pub use planet::Planet;
pub use sky::scatter_stars;

use crate::rules::Icon;

/// What a template gets when it reads `art/NAME.json`.
pub fn file(path: &str) -> Option<String> {
    let name = path.strip_prefix("art/")?.strip_suffix(".json")?;
    let drawing = match name {
        "outlines" => return serde_json::to_string(&badges::outlines()).ok(),
        "die" => Canvas::figure(signs::die),
        "worth" => Canvas::figure(signs::worth),
        "battle" => Canvas::figure(signs::crossed_swords),
        _ => {
            let icon: Icon = serde_json::from_value(name.into()).ok()?;
            Canvas::figure(|canvas| worlds::World::of(icon).draw(canvas))
        }
    };
    serde_json::to_string(&drawing).ok()
}
