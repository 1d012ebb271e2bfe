//! What a picture of the map shows.

use super::drawing::Frame;
use crate::campaign::PlayerId;
use crate::map::{Map, SpaceId};
use crate::sheets::art::Point;

/// Some of a map's spaces, as they were owned at some time.
pub struct Scene<'a> {
    pub map: &'a Map,
    pub frame: &'a Frame,
    pub spaces: &'a [SpaceId],
    pub owners: &'a [Option<PlayerId>],
}

impl Scene<'_> {
    pub fn centre(&self, space: SpaceId) -> Point {
        self.frame.centre(self.map.hex(space))
    }

    /// The width of a border.
    pub fn weight(&self) -> f64 {
        (0.14 + self.frame.radius * 0.04).min(0.9)
    }
}
