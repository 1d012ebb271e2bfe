//! An army list that has been read, and has yet to go into a pool.

use crate::import;
use crate::problem::Problem;
use crate::words::army_list;

/// The units of one army list.
#[derive(Debug)]
pub struct ArmyList {
    /// Without its folder, which has no place in a campaign that gets passed around.
    pub(super) name: String,
    pub(super) list: import::ArmyList,
}

impl ArmyList {
    /// Reads a list of any format. The content decides which: `name` is only what to call it.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let file_name = name.rsplit(['/', '\\']).next().unwrap_or(name);
        Ok(Self {
            name: file_name.replace(char::is_control, " "),
            list: import::read(name, bytes)?,
        })
    }

    /// What was read, with its guesses marked.
    pub fn table(&self) -> String {
        army_list::table(&self.name, &self.list)
    }

    pub fn warnings(&self) -> &[Problem] {
        &self.list.warnings
    }

    /// The names of the units whose kind or size is a guess.
    pub fn guessed(&self) -> Vec<&str> {
        let units = self.list.units.iter();
        units
            .filter(|unit| unit.kind_guessed || unit.models_guessed)
            .map(|unit| unit.profile.name.as_str())
            .collect()
    }
}
