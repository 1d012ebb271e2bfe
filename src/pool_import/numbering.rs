//! The numbers that tell units of one name apart.

use std::collections::HashSet;

use super::report::Remark;
use crate::input::names;
use crate::limits;

/// A name that the list itself gave is never handed to another unit.
pub fn renumber(listed: Vec<&mut String>, taken: &HashSet<String>, remarks: &mut Vec<Remark>) {
    let mut used = taken.clone();
    used.extend(listed.iter().map(|name| names::fold(name)));
    for name in listed {
        if !taken.contains(&names::fold(name)) {
            continue;
        }
        let stem: String = stem(name, &used)
            .chars()
            .take(limits::NAME_CHARACTERS - " 10000".len())
            .collect();
        let numbered = (2_u32..)
            .map(|number| format!("{stem} {number}"))
            .find(|new| used.insert(names::fold(new)));
        let to = numbered.unwrap_or(stem);
        remarks.push(Remark::Renumbered {
            from: std::mem::replace(name, to.clone()),
            to,
        });
    }
}

/// The number in "Squad 7" is part of its name, unless `folded` has a plain "Squad" too.
pub fn stem<'n>(name: &'n str, folded: &HashSet<String>) -> &'n str {
    Some(unnumbered(name))
        .filter(|stem| folded.contains(&names::fold(stem)))
        .unwrap_or(name)
}

/// "Gate Wardens" for "Gate Wardens 2".
pub fn unnumbered(name: &str) -> &str {
    name.rsplit_once(' ')
        .filter(|(_, number)| number.parse::<u32>().is_ok())
        .map_or(name, |(stem, _)| stem)
}
