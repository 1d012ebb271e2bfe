//! Lists as people post them. `tests/lists/posted/index.tsv` has the right values, which are model-labelled.
//!
//! Its last column is the count of a kind, as in `characters=1`, or a word that a doubt or a refusal must have. Any
//! other list must be read without a doubt or a warning. The values of a list in doubt are those that it shows.

use warledger::{ArmyList, Problem};

use crate::support::project;

fn check(row: &str) {
    let [file, points, units, models, also] = row.split('\t').collect::<Vec<_>>()[..] else {
        panic!("{row} lacks a column");
    };
    let bytes = std::fs::read(project("tests/lists/posted").join(file)).unwrap();
    let read = ArmyList::read("list", &bytes);
    let (key, value) = also.split_once('=').unwrap_or_default();
    if key == "refused" {
        return assert!(read.unwrap_err().message.contains(value), "{file}");
    }
    let list = read.unwrap();
    let listed = list.units();
    let found = [
        (points, listed.iter().map(|unit| unit.points).sum::<u32>()),
        (units, listed.len() as u32),
        (models, listed.iter().map(|unit| unit.models).sum()),
    ];
    for (wanted, got) in found.into_iter().filter(|(wanted, _)| !wanted.is_empty()) {
        assert_eq!(got.to_string(), wanted, "{file}");
    }
    let said = [list.doubts(), list.warnings().to_vec()].concat();
    if key == "doubt" {
        let is_meant = |doubt: &Problem| doubt.is_error() && doubt.message.contains(value);
        assert!(said.iter().any(is_meant), "{file}: {said:?}");
    } else {
        assert!(said.is_empty(), "{file}: {}", said[0]);
    }
    if !matches!(key, "" | "doubt") {
        let of_kind = listed
            .iter()
            .filter(|unit| format!("{}s", unit.kind) == key);
        assert_eq!(of_kind.count().to_string(), value, "{file}");
    }
}

#[test]
fn every_posted_list_is_read_as_its_author_meant_or_put_in_doubt() {
    let index = std::fs::read_to_string(project("tests/lists/posted/index.tsv")).unwrap();
    index.lines().skip(1).for_each(check);
}
