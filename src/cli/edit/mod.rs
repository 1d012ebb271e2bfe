//! The commands that change a campaign without an editor.

pub mod map;
pub mod marks;
pub mod player;
pub mod rename;
pub mod set;
pub mod side;
pub mod target;
