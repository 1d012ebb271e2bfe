//! The four built-in packs. The last three lay a few keys over the first.

use toml_edit::{DocumentMut, Item, Table};

use crate::rules::joined_files;
use crate::traits::BuiltInPack;

pub const PACKS: &[BuiltInPack] = &[
    BuiltInPack {
        name: "league",
        text: || joined_files(&["league.toml", "armies.toml"]),
    },
    BuiltInPack {
        name: "fronts",
        text: || league_with("fronts.toml"),
    },
    BuiltInPack {
        name: "sieges",
        text: || league_with("sieges.toml"),
    },
    BuiltInPack {
        name: "empires",
        text: || league_with("empires.toml"),
    },
];

/// One text, with the first pack's comments, so that a club can take it as its own.
fn league_with(overlay: &str) -> String {
    let parse = |file: &str| -> DocumentMut {
        let parsed = joined_files(&[file]).parse();
        parsed.expect("the built-in rules are TOML")
    };
    let mut pack = parse("league.toml");
    lay_over(&mut pack, &parse(overlay));
    format!("{pack}\n{}", joined_files(&["armies.toml"]))
}

fn lay_over(base: &mut Table, overlay: &Table) {
    for (key, item) in overlay {
        match (base.get_mut(key), item) {
            (Some(Item::Table(old)), Item::Table(new)) => lay_over(old, new),
            (Some(Item::Value(old)), Item::Value(new)) => {
                let comment = old.decor().clone();
                *old = new.clone();
                *old.decor_mut() = comment;
            }
            _ => base[key] = item.clone(),
        }
    }
}
