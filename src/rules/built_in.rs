//! The rule data that is embedded in the program.

use std::sync::LazyLock;

use super::pack::Shape;
use crate::input::tree::{Node, Value};
use crate::problem::Source;

/// Files of `campaigns/rules/`, as one text.
macro_rules! joined {
    ($first:literal $(, $more:literal)*) => {
        concat!(
            include_str!(concat!("../../campaigns/rules/", $first)),
            $("\n", include_str!(concat!("../../campaigns/rules/", $more)),)*
        )
    };
}

const CONQUEST: &str = joined!("conquest.toml", "armies.toml", "missions.toml");
const STELLAR: &str = joined!("stellar.toml", "armies.toml", "missions.toml");

/// Each built-in pack, whole.
pub const BUILT_IN: [(&str, &str); 2] = [("conquest", CONQUEST), ("stellar", STELLAR)];

/// A rule set's texts in 10th edition, and those that they take the place of.
pub(super) struct Conversion {
    pub converted: Node,
    /// The built-in pack, and what earlier versions of it said.
    pub originals: [Node; 2],
}

pub(super) fn tenth(shape: Shape) -> &'static Conversion {
    static OF_CONQUEST: LazyLock<Conversion> = LazyLock::new(|| Conversion {
        converted: parse(joined!("10th/conquest.toml", "10th/armies.toml")),
        originals: [
            parse(CONQUEST),
            parse(joined!("earlier/conquest.toml", "earlier/armies.toml")),
        ],
    });
    static OF_STELLAR: LazyLock<Conversion> = LazyLock::new(|| Conversion {
        converted: parse(joined!("10th/stellar.toml", "10th/armies.toml")),
        originals: [
            parse(STELLAR),
            parse(joined!("earlier/stellar.toml", "earlier/armies.toml")),
        ],
    });
    match shape {
        Shape::Conquest => &OF_CONQUEST,
        Shape::Stellar => &OF_STELLAR,
    }
}

/// Gives our missions to a group's own pack that has none.
pub(super) fn supply_missions(pack: &mut Node) {
    if pack.get("mission_cards").is_some() {
        return;
    }
    let mut ours = missions().entries().to_vec();
    ours.retain(|entry| pack.get(&entry.key).is_none());
    if let Value::Table(entries) = &mut pack.value {
        entries.extend(ours);
    }
}

pub(super) fn has_mission(name: &str) -> bool {
    missions().at(["mission_cards", name]).is_some()
}

fn missions() -> &'static Node {
    static MISSIONS: LazyLock<Node> = LazyLock::new(|| parse(joined!("missions.toml")));
    &MISSIONS
}

fn parse(text: &'static str) -> Node {
    Node::parse(&Source::new("the built-in rules", text)).expect("the built-in rules are TOML")
}
