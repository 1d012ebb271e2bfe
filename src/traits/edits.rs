//! A rule set's part in changing a campaign without an editor.

use crate::campaign::edit::Key;
use crate::campaign::{Campaign, PlayerId};
use crate::map::SpaceId;
use crate::organise::{Done, PendingChange, PlayerDetails, Setting};
use crate::play::State;
use crate::rules::Rules;

pub trait Edits {
    /// Those of its own settings that a front end offers. `turns` is how many the campaign has, or is to have.
    fn offered_settings(&self, rules: &Rules, turns: usize) -> Vec<Setting>;

    /// Refuses a change from one lot of rules to another that the file could hold, but that no club would mean.
    fn check_setting(&self, _: &Campaign, _old: &Rules, _new: &Rules, _is_in_play: bool) -> Done {
        Ok(())
    }

    /// What else to consider, now that the setting with this key has been changed.
    fn advice_on(&self, _: &Rules, _key: &str) -> Option<&'static str> {
        None
    }

    /// The setting that is a list with a row for each turn.
    fn turn_rows(&self) -> Option<Key> {
        None
    }

    /// Whether a newcomer can enter a turn that has play in it.
    fn admits_to_open_turn(&self) -> bool {
        false
    }

    /// Changes those of a player's details that are among its `file_keys`.
    fn set_own_details(&self, _: &mut PendingChange, _: PlayerId, _: &PlayerDetails) -> Done {
        Ok(())
    }

    /// Whether a player is shut in who can reach only these spaces.
    fn is_dead_end(&self, _: &State<'_>, _reach: &[SpaceId]) -> bool {
        true
    }
}
