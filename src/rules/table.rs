//! Finding a key in one of a pack's tables.

use indexmap::IndexMap;

use crate::input::names;
use crate::problem::Problem;

/// The position in `table` of the key that the user means.
pub fn find<T>(table: &IndexMap<String, T>, typed: &str) -> Option<usize> {
    names::find_keyword(typed, table.keys().map(String::as_str))
}

/// As `find`, with an error that offers the nearest key.
pub fn lookup<T>(table: &IndexMap<String, T>, what: &str, typed: &str) -> Result<usize, Problem> {
    find(table, typed).ok_or_else(|| names::unknown(what, typed, table.keys().map(String::as_str)))
}
