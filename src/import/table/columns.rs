//! What each column of a spreadsheet holds, by its heading.

use crate::import::stats;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Name,
    Points,
    Kind,
    /// A battlefield role, which only hints at the kind.
    Role,
    Models,
    Wargear,
    Tags,
    Armour,
    Facing(usize),
    Stat(&'static str),
}

/// Where two headings mean one column, the earlier here is used.
const HEADINGS: &[(Column, &[&str])] = &[
    (
        Column::Name,
        &[
            "name",
            "unitname",
            "unit",
            "units",
            "datasheet",
            "squad",
            "entry",
        ],
    ),
    (
        Column::Points,
        &[
            "totalpoints",
            "totalpts",
            "totalcost",
            "points",
            "pts",
            "pt",
            "point",
            "pointscost",
        ],
    ),
    (
        Column::Points,
        &[
            "pointcost",
            "pointsvalue",
            "unitpoints",
            "unitcost",
            "cost",
            "total",
        ],
    ),
    (Column::Kind, &["kind", "unitkind", "unittype", "type"]),
    (
        Column::Role,
        &["role", "battlefieldrole", "slot", "category", "foc"],
    ),
    (
        Column::Models,
        &[
            "models",
            "modelcount",
            "numberofmodels",
            "noofmodels",
            "ofmodels",
            "unitsize",
            "squadsize",
        ],
    ),
    (
        Column::Models,
        &["size", "count", "quantity", "qty", "figures"],
    ),
    (
        Column::Wargear,
        &[
            "wargear",
            "equipment",
            "gear",
            "loadout",
            "weapons",
            "upgrades",
            "options",
        ],
    ),
    (Column::Tags, &["tags", "tag", "keywords"]),
    (
        Column::Armour,
        &["armour", "armor", "av", "armourvalue", "armorvalue"],
    ),
];

/// The column that `heading` names, and a rank that is lower for a surer name.
pub fn named(heading: &str) -> Option<(Column, usize)> {
    let find = |heading: &str| {
        let key = stats::key(heading);
        let mut listed = HEADINGS
            .iter()
            .flat_map(|&(column, keys)| keys.iter().map(move |&key| (column, key)))
            .enumerate();
        let known = listed
            .find(|(_, (_, known))| *known == key)
            .map(|(rank, (column, _))| (column, rank));
        known.or_else(|| {
            Some((
                stats::stat_named(&key)
                    .map(Column::Stat)
                    .or(stats::facing_named(&key).map(Column::Facing))?,
                0,
            ))
        })
    };
    // "Cost (pts)" is the unit's cost, but "Cost (per model)" is not.
    let (before, remark) = heading.split_once(['(', '[']).unwrap_or((heading, ""));
    let is_for_one = ["per", "each", "model"]
        .iter()
        .any(|word| stats::key(remark).contains(word));
    find(heading).or_else(|| find(before).filter(|_| !is_for_one))
}
